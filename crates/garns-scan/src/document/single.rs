//! PNG, WebP and GIF. Of an animation, only the first picture is read.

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
    let picture = DynamicImage::from_decoder(decoder).map_err(cannot_decode)?;
    let (width, height) = (picture.width() as usize, picture.height() as usize);
    let color = picture.color();
    if color.bytes_per_pixel() == color.channel_count() {
        Ok(to_gray(picture.as_bytes(), width, height))
    } else {
        Ok(to_gray(&picture.into_luma_alpha8(), width, height))
    }
}
