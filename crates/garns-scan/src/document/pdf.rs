//! PDF. A page is drawn as a picture, whether it was typeset or scanned.

use garns::Error;
use hayro::hayro_interpret::InterpreterSettings;
use hayro::hayro_syntax::{LoadPdfError, Pdf};
use hayro::vello_cpu::color::palette::css::WHITE;
use hayro::{PixmapSettings, RenderCache, RenderSettings};

use super::{check_size, to_gray};
use crate::error::bad_input;
use crate::gray::Gray;
use crate::say;

/// The pixels along the longer side of a page, which is about 200 dpi for A4.
const LONGER_SIDE: f32 = 2400.0;

pub(super) fn open(bytes: Vec<u8>) -> Result<Pdf, Error> {
    match Pdf::new(bytes) {
        Ok(pdf) if !pdf.pages().is_empty() => Ok(pdf),
        Err(LoadPdfError::Decryption(_)) => Err(bad_input(say::encrypted_pdf())),
        _ => Err(bad_input(say::damaged_pdf())),
    }
}

pub(super) fn render(pdf: &Pdf, page: usize) -> Result<Gray, Error> {
    let page = &pdf.pages()[page];
    let (width, height) = page.render_dimensions();
    let scale = LONGER_SIDE / width.max(height);
    check_size(((width * scale) as u32, (height * scale) as u32))?;
    let pixmap = hayro::render(
        page,
        &RenderCache::new(),
        &InterpreterSettings::default(),
        &RenderSettings::default(),
        &PixmapSettings {
            x_scale: scale,
            y_scale: scale,
            bg_color: WHITE,
        },
    );
    let (width, height) = (pixmap.width().into(), pixmap.height().into());
    Ok(to_gray(pixmap.data_as_u8_slice(), width, height))
}
