//! TIFF, the usual format for faxes and for scanned documents of many pages.

mod view;

use std::collections::HashSet;
use std::io::Read;

use garns::Error;
use hayro_ccitt::EncodingMode;
use image::metadata::Orientation;
use itertools::Itertools;
use tiff::decoder::ifd::Value;
use tiff::decoder::{DecodingResult, Limits};
use tiff::tags::{CompressionMethod, Tag};
use tiff::{ColorType, TiffResult};

use super::limits::{MOST_PAGES, MOST_PICTURE_BYTES, picture_bytes, reserve_pixels};
use super::{cannot_decode, fax};
use crate::error::bad_input;
use crate::picture::{Picture, on_white, to_ycbcr};
use crate::say;
use view::{Directory, PageView};

type Decoder<'a> = tiff::decoder::Decoder<PageView<'a>>;

/// The bits of `NewSubfileType` that mark a small copy of another picture, or a mask for one.
const PREVIEW_OR_MASK: u32 = 0b101;
/// The value of `FillOrder` for bytes whose lowest bit comes first.
const BITS_BACKWARD: u32 = 2;
/// The tag whose lowest bit says that a Group 3 row may be coded by how it differs from the one above.
const GROUP_3_OPTIONS: Tag = Tag::Unknown(292);
/// A page is stretched to square pixels if the ratio of its two resolutions is in this range. A
/// larger ratio is taken to be a mistake in the tags.
const STRETCHES: std::ops::Range<f64> = 1.1..5.0;

pub(super) struct TiffFile {
    bytes: Vec<u8>,
    /// Where the directory of each page starts.
    pages: Vec<u64>,
}

impl TiffFile {
    /// Lists the pages. One whose directory is damaged is counted too, and fails when it is
    /// decoded.
    pub fn open(bytes: Vec<u8>) -> Result<Self, Error> {
        let mut seen = HashSet::new();
        let chain = std::iter::successors(Directory::first(&bytes), |page| page.next());
        let (extras, pages): (Vec<_>, Vec<_>) = chain
            .map(|directory| directory.start)
            .take_while(|&start| seen.insert(start))
            // Each page may have a preview and a mask. Reading one directory more than that allows
            // is enough for the caller to refuse the file for having too many pages.
            .take(3 * MOST_PAGES + 1)
            .partition(|&start| is_preview_or_mask(Directory::at(&bytes, start)));
        let pages = if pages.is_empty() || extras.len() > 2 * MOST_PAGES {
            extras
        } else {
            pages
        };
        if pages.is_empty() {
            return Err(bad_input(say::cut_picture()));
        }
        Ok(TiffFile { bytes, pages })
    }

    pub fn page_count(&self) -> usize {
        self.pages.len()
    }

    pub fn decode(&self, page: usize) -> Result<Picture, Error> {
        let directory = Directory::at(&self.bytes, self.pages[page]);
        let mut decoder = decoder_of(directory).map_err(cannot_decode)?;
        let size = decoder.dimensions().map_err(cannot_decode)?;
        let color = decoder.colortype().map_err(cannot_decode)?;
        let pixel_bytes = u64::from(color.num_samples()) * u64::from(color.bit_depth().div_ceil(8));
        let _reserved = reserve_pixels(size, pixel_bytes)?;
        let orientation = Orientation::from_exif(number(&mut decoder, Tag::Orientation) as u8);
        let square_size = size_with_square_pixels(&mut decoder, size);
        let picture = read_pixels(decoder, size, color)?.oriented(orientation);
        if square_size == size {
            return Ok(picture);
        }
        picture_bytes(square_size, 1)?;
        Ok(picture.stretched(square_size.0 as usize, square_size.1 as usize))
    }
}

fn decoder_of(page: Directory<'_>) -> TiffResult<Decoder<'_>> {
    let mut limits = Limits::default();
    limits.decoding_buffer_size = MOST_PICTURE_BYTES as usize;
    Ok(Decoder::new(PageView::of(page))?.with_limits(limits))
}

/// The value of a tag, or 0 if it has none.
fn number(decoder: &mut Decoder, tag: Tag) -> u32 {
    decoder.get_tag_u32(tag).unwrap_or(0)
}

fn is_preview_or_mask(page: Directory) -> bool {
    decoder_of(page)
        .is_ok_and(|mut decoder| number(&mut decoder, Tag::NewSubfileType) & PREVIEW_OR_MASK != 0)
}

/// A fax usually has twice as many pixels to the inch across as down.
fn size_with_square_pixels(decoder: &mut Decoder, (width, height): (u32, u32)) -> (u32, u32) {
    let [across, down] =
        [Tag::XResolution, Tag::YResolution].map(|tag| match decoder.get_tag(tag) {
            Ok(Value::Rational(pixels, units)) => f64::from(pixels) / f64::from(units),
            _ => f64::NAN,
        });
    let [wider, higher] = [down / across, across / down].map(|factor| {
        if STRETCHES.contains(&factor) {
            factor
        } else {
            1.0
        }
    });
    (
        (f64::from(width) * wider) as u32,
        (f64::from(height) * higher) as u32,
    )
}

fn read_pixels(mut decoder: Decoder, size: (u32, u32), color: ColorType) -> Result<Picture, Error> {
    let (width, height) = (size.0 as usize, size.1 as usize);
    let compression = number(&mut decoder, Tag::Compression) as u16;
    let compression = CompressionMethod::from_u16_exhaustive(compression);
    if let CompressionMethod::Huffman | CompressionMethod::Fax3 = compression {
        let samples = group_3(decoder, size, compression).map_err(cannot_decode)?;
        let samples = samples.ok_or_else(|| cannot_decode(()))?;
        return Ok(Picture::of_samples(&samples, width, height));
    }
    let palette = decoder.inner().has_palette;
    let palette = palette.then(|| decoder.get_tag_u16_vec(Tag::ColorMap));
    let palette = palette.transpose().map_err(cannot_decode)?;
    apply_fill_order(&mut decoder);
    let samples = match decoder.read_image().map_err(cannot_decode)? {
        DecodingResult::U8(samples) => samples,
        DecodingResult::U16(samples) => samples.iter().map(|sample| (sample >> 8) as u8).collect(),
        _ => return Err(cannot_decode(())),
    };
    match color {
        ColorType::Gray(bits @ (1 | 2 | 4 | 8)) => {
            let colours = colours_of(bits, palette).ok_or_else(|| cannot_decode(()))?;
            let samples = unpacked(samples, bits.into(), width);
            let colour = |[number]: [u8; 1]| colours[usize::from(number)];
            Ok(Picture::new(&samples, width, height, colour))
        }
        ColorType::Gray(16)
        | ColorType::GrayA(_)
        | ColorType::Multiband {
            num_samples: 2,
            bit_depth: 8 | 16,
        }
        | ColorType::RGB(_)
        | ColorType::RGBA(_)
            if palette.is_none() =>
        {
            Ok(Picture::of_samples(&samples, width, height))
        }
        ColorType::YCbCr(8) => Ok(Picture::of_ycbcr(&samples, width, height)),
        ColorType::CMYK(_) => Ok(Picture::new(&samples, width, height, |inks: [u8; 4]| {
            to_ycbcr([0, 1, 2].map(|ink| !on_white(inks[ink], !inks[3])))
        })),
        _ => Err(cannot_decode(())),
    }
}

/// Reverses the bits of every byte read from now on, if the page stores them backward. That would
/// garble the tags, so read those first.
fn apply_fill_order(decoder: &mut Decoder) {
    decoder.inner().reverses_bits = number(decoder, Tag::FillOrder) == BITS_BACKWARD;
}

/// The colour of each value that a pixel of so many bits can have. A palette lists all the reds, then
/// the greens and then the blues. `None` if it is too short.
fn colours_of(bits: u8, palette: Option<Vec<u16>>) -> Option<Vec<[u8; 3]>> {
    let count = 1 << bits;
    let light = |value: usize, channel: usize| match &palette {
        Some(palette) => Some((palette.get(channel * count + value)? >> 8) as u8),
        None => Some((value * 255 / (count - 1)) as u8),
    };
    let colour = |value| {
        Some(to_ycbcr([
            light(value, 0)?,
            light(value, 1)?,
            light(value, 2)?,
        ]))
    };
    (0..count).map(colour).collect()
}

/// Gives each pixel a byte of its own, where several share one. Each row starts with a new byte.
fn unpacked(samples: Vec<u8>, bits: usize, width: usize) -> Vec<u8> {
    if bits == 8 {
        return samples;
    }
    let rows = samples.chunks_exact((width * bits).div_ceil(8));
    let mut pixels = Vec::with_capacity(rows.len() * width);
    for row in rows {
        let value = |x: usize| row[x * bits / 8] << (x * bits % 8) >> (8 - bits);
        pixels.extend((0..width).map(value));
    }
    pixels
}

/// The gray of each pixel of a page in one of the older fax codes, which the TIFF decoder lacks.
/// `None` if the page is damaged.
fn group_3(
    mut decoder: Decoder,
    (width, height): (u32, u32),
    compression: CompressionMethod,
) -> TiffResult<Option<Vec<u8>>> {
    let encoding = match number(&mut decoder, GROUP_3_OPTIONS) & 1 {
        0 => EncodingMode::Group3_1D,
        _ => EncodingMode::Group3_2D,
    };
    let has_padded_rows = compression == CompressionMethod::Huffman;
    let is_white_zero = number(&mut decoder, Tag::PhotometricInterpretation) == 0;
    let grays = if is_white_zero { [255, 0] } else { [0, 255] };
    let starts = decoder.get_tag_u64_vec(Tag::StripOffsets)?;
    let lengths = decoder.get_tag_u64_vec(Tag::StripByteCounts)?;
    apply_fill_order(&mut decoder);

    let mut pixels = Vec::with_capacity(width as usize * height as usize);
    for (strip, (start, length)) in (0..).zip(starts.into_iter().zip(lengths)) {
        let mut data = Vec::new();
        decoder.goto_offset_u64(start)?;
        decoder.inner().take(length).read_to_end(&mut data)?;
        let size = (width, decoder.chunk_data_dimensions(strip).1);
        let add_row = |changes: &[u32]| {
            let ends = itertools::chain!([0], changes.iter().copied(), [width]);
            for (nth, (from, to)) in ends.tuple_windows().enumerate() {
                pixels.resize(pixels.len() + (to - from) as usize, grays[nth % 2]);
            }
        };
        if !fax::decode(&data, size, encoding, has_padded_rows, add_row) {
            return Ok(None);
        }
    }
    Ok(Some(pixels))
}
