//! JPEG.

use garns::Error;
use image::metadata::Orientation;
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

use super::cannot_decode;
use super::limits::reserve_pixels;
use crate::error::bad_input;
use crate::picture::Picture;
use crate::say;

/// Decodes a JPEG file. One that breaks the standard often still shows its boards, so it is decoded
/// again leniently and marked as damaged.
pub(super) fn decode(bytes: &[u8]) -> Result<Picture, Error> {
    if !reaches_its_end(bytes) {
        return Err(bad_input(say::cut_picture()));
    }
    decode_with(bytes, true).or_else(|_| {
        let mut picture = decode_with(bytes, false)?;
        picture.is_damaged = true;
        Ok(picture)
    })
}

/// Whether all of its pixels are there, and are stored as the standard says.
pub(super) fn is_whole(bytes: &[u8]) -> bool {
    reaches_its_end(bytes) && samples_of(bytes, true, ColorSpace::Luma, |_, _| ()).is_ok()
}

fn decode_with(bytes: &[u8], is_strict: bool) -> Result<Picture, Error> {
    samples_of(bytes, is_strict, ColorSpace::YCbCr, |decoder, samples| {
        let (width, height) = decoder.dimensions().unwrap_or_default();
        let picture = match decoder.output_colorspace() {
            Some(ColorSpace::YCbCr) => Picture::of_ycbcr(samples, width, height),
            _ => Picture::of_samples(samples, width, height),
        };
        let exif = decoder.exif();
        picture.oriented(exif.and_then(|exif| Orientation::from_exif_chunk(exif)))
    })
}

/// Decodes the file, and hands its samples to `take`. Most files store brightness and colour apart,
/// and their samples then come in the `wanted` channels, which saves working out red, green and blue.
fn samples_of<T>(
    bytes: &[u8],
    is_strict: bool,
    wanted: ColorSpace,
    take: impl FnOnce(&JpegDecoder<ZCursor<&[u8]>>, &[u8]) -> T,
) -> Result<T, Error> {
    let options = DecoderOptions::default()
        .set_strict_mode(is_strict)
        .set_max_width(usize::MAX)
        .set_max_height(usize::MAX);
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(bytes), options);
    decoder.decode_headers().map_err(cannot_decode)?;
    let (width, height) = decoder.dimensions().unwrap_or_default();
    let _reserved = reserve_pixels((width as u32, height as u32), 3)?;
    let channels = match decoder.input_colorspace() {
        Some(ColorSpace::YCbCr) => wanted,
        Some(ColorSpace::Luma) => ColorSpace::Luma,
        _ => ColorSpace::RGB,
    };
    decoder.set_options(options.jpeg_set_out_colorspace(channels));
    let samples = decoder.decode().map_err(cannot_decode)?;
    Ok(take(&decoder, &samples))
}

/// Whether the file has its end marker. The decoder silently fills in the rest of a truncated file,
/// which would lose boards. The headers are skipped, since a thumbnail in them has an end marker of
/// its own.
fn reaches_its_end(jpeg: &[u8]) -> bool {
    const START_OF_PIXELS: u8 = 0xda;
    const END: [u8; 2] = [0xff, 0xd9];
    let mut rest = jpeg.get(2..).unwrap_or_default();
    while let [0xff, kind, high, low, ..] = *rest
        && kind != START_OF_PIXELS
    {
        // Any number of bytes 0xff may pad the space before a header.
        let length = if kind == 0xff {
            1
        } else {
            2 + usize::from(u16::from_be_bytes([high, low]))
        };
        rest = rest.get(length..).unwrap_or_default();
    }
    rest.windows(2).any(|pair| pair == END)
}
