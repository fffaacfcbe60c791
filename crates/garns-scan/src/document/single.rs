//! PNG, WebP, GIF and BMP. Of an animation, only the first picture is read.

use std::io::Cursor;

use garns::Error;
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader};

use super::cannot_decode;
use super::limits::reserve_pixels;
use crate::picture::Picture;

pub(super) fn decode(bytes: &[u8], format: ImageFormat) -> Result<Picture, Error> {
    // The `image` crate's own limit of 512 MB covers other data, such as a compressed comment.
    let reader = ImageReader::with_format(Cursor::new(bytes), format);
    let mut decoder = reader.into_decoder().map_err(cannot_decode)?;
    let color = decoder.color_type();
    let _reserved = reserve_pixels(decoder.dimensions(), color.bytes_per_pixel().into())?;
    let orientation = decoder.orientation().ok();
    let mut image = DynamicImage::from_decoder(decoder).map_err(cannot_decode)?;
    if color.bytes_per_pixel() != color.channel_count() {
        image = image.into_rgba8().into();
    }
    let (width, height) = (image.width() as usize, image.height() as usize);
    Ok(Picture::of_samples(image.as_bytes(), width, height).oriented(orientation))
}
