//! TIFF, which scanners and fax machines write with many pages.

use std::io::Cursor;

use garns::Error;
use tiff::ColorType;
use tiff::decoder::{Decoder, DecodingResult, Limits};

use super::{MOST_PAGES, brightness, cannot_decode, check_size, on_white, to_gray};
use crate::gray::Gray;

/// Four channels of 16 bits, for the largest page that is read.
const MOST_BYTES: usize = 8 * 1_000_000 * super::MOST_MEGAPIXELS as usize;

/// A page whose header is damaged is counted too, so that it is reported in its turn.
pub(super) fn count_pages(bytes: &[u8]) -> Result<usize, Error> {
    let mut decoder = Decoder::new(Cursor::new(bytes)).map_err(cannot_decode)?;
    let mut count = 1;
    while decoder.more_images() && count <= MOST_PAGES {
        count += 1;
        if decoder.next_image().is_err() {
            break;
        }
    }
    Ok(count)
}

pub(super) fn decode(bytes: &[u8], page: usize) -> Result<Gray, Error> {
    let mut limits = Limits::default();
    limits.decoding_buffer_size = MOST_BYTES;
    let decoder = Decoder::new(Cursor::new(bytes)).map_err(cannot_decode)?;
    let mut decoder = decoder.with_limits(limits);
    decoder.seek_to_image(page).map_err(cannot_decode)?;
    let size = decoder.dimensions().map_err(cannot_decode)?;
    check_size(size)?;
    let (width, height) = (size.0 as usize, size.1 as usize);
    let color = decoder.colortype().map_err(cannot_decode)?;
    let samples = match decoder.read_image().map_err(cannot_decode)? {
        DecodingResult::U8(samples) => samples,
        DecodingResult::U16(samples) => samples.iter().map(|sample| (sample >> 8) as u8).collect(),
        _ => return Err(cannot_decode(format!("{color:?}"))),
    };
    match color {
        ColorType::Gray(bits @ (1 | 2 | 4)) => Ok(unpacked(&samples, bits.into(), width, height)),
        ColorType::Gray(_)
        | ColorType::GrayA(_)
        | ColorType::Multiband {
            num_samples: 2,
            bit_depth: 8 | 16,
        }
        | ColorType::RGB(_)
        | ColorType::RGBA(_) => Ok(to_gray(&samples, width, height)),
        ColorType::YCbCr(8) => Ok(Gray::from_fn(width, height, |x, y| {
            samples[3 * (y * width + x)]
        })),
        ColorType::CMYK(_) => Ok(Gray::from_fn(width, height, |x, y| {
            let inks = &samples[4 * (y * width + x)..];
            !on_white(!brightness(!inks[0], !inks[1], !inks[2]), !inks[3])
        })),
        _ => Err(cannot_decode(format!("{color:?}"))),
    }
}

/// Several pixels share each byte, and each row starts with a new byte.
fn unpacked(samples: &[u8], bits: usize, width: usize, height: usize) -> Gray {
    let (row_bytes, white) = ((width * bits).div_ceil(8), (1 << bits) - 1);
    Gray::from_fn(width, height, |x, y| {
        let byte = samples[y * row_bytes + x * bits / 8];
        (byte >> (8 - bits - x * bits % 8) & white) * (255 / white)
    })
}
