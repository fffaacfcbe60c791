//! JPEG.
//!
//! A turn that the file asks for is not applied. It is often stale, and the digits show which way is up.

use garns::Error;
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

use super::{Decoded, cannot_decode, check_size, to_gray};
use crate::error::bad_input;
use crate::gray::Gray;
use crate::say;

/// A file that breaks the standard often still shows its boards, so it is read, and called damaged.
pub(super) fn decode(bytes: &[u8]) -> Result<Decoded, Error> {
    if !reaches_its_end(bytes) {
        return Err(bad_input(say::cut_picture()));
    }
    match decode_with(bytes, true) {
        Ok(picture) => Ok(Decoded::whole(picture)),
        Err(_) => Ok(Decoded {
            picture: decode_with(bytes, false)?,
            is_damaged: true,
        }),
    }
}

fn decode_with(bytes: &[u8], is_strict: bool) -> Result<Gray, Error> {
    let options = DecoderOptions::default()
        .set_strict_mode(is_strict)
        .set_max_width(usize::MAX)
        .set_max_height(usize::MAX);
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(bytes), options);
    decoder.decode_headers().map_err(cannot_decode)?;
    let (width, height) = decoder.dimensions().unwrap_or_default();
    check_size((width as u32, height as u32))?;
    // Most files store the brightness apart, so their colours need not be worked out.
    if let Some(ColorSpace::YCbCr | ColorSpace::Luma) = decoder.input_colorspace() {
        decoder.set_options(options.jpeg_set_out_colorspace(ColorSpace::Luma));
    }
    let samples = decoder.decode().map_err(cannot_decode)?;
    Ok(to_gray(&samples, width, height))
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
