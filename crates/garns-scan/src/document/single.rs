//! The formats that hold one picture.
//!
//! A turn that the file asks for is not applied. It is often stale, and the digits show which way is up.

use std::io::Cursor;

use garns::Error;
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader};

use super::{cannot_decode, check_size, to_gray};
use crate::gray::Gray;

pub(super) fn decode(bytes: &[u8], format: ImageFormat) -> Result<Gray, Error> {
    let mut reader = ImageReader::with_format(Cursor::new(bytes), format);
    reader.no_limits();
    let decoder = reader.into_decoder().map_err(cannot_decode)?;
    check_size(decoder.dimensions())?;
    if format == ImageFormat::Jpeg && !reaches_its_end(bytes) {
        return Err(cannot_decode("JPEG"));
    }
    let picture = DynamicImage::from_decoder(decoder).map_err(cannot_decode)?;
    let (width, height) = (picture.width() as usize, picture.height() as usize);
    let color = picture.color();
    if color.bytes_per_pixel() == color.channel_count() {
        Ok(to_gray(picture.as_bytes(), width, height))
    } else {
        Ok(to_gray(&picture.into_luma_alpha8(), width, height))
    }
}

/// The JPEG decoder fills in what a cut file lacks, which would lose boards in silence. So this steps
/// over the headers, which may hold a whole thumbnail, and looks for the mark that ends the pixels.
fn reaches_its_end(jpeg: &[u8]) -> bool {
    const START_OF_PIXELS: u8 = 0xda;
    const END: [u8; 2] = [0xff, 0xd9];
    let mut rest = &jpeg[2..];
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
