//! PDF. A page is drawn as a picture, whether it was typeset or scanned.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use garns::Error;
use hayro::hayro_interpret::{InterpreterSettings, InterpreterWarning};
use hayro::hayro_syntax::{LoadPdfError, Pdf};
use hayro::vello_cpu::color::palette::css::WHITE;
use hayro::{PixmapSettings, RenderCache, RenderSettings};

use super::{Decoded, check_size, to_gray};
use crate::error::bad_input;
use crate::say;

/// The pixels along the longer side of a page, which is about 200 dpi for A4.
const LONGER_SIDE: f32 = 2400.0;
/// A whole file has the mark of its end within this many bytes of that end.
const MOST_BYTES_AFTER_END: usize = 4096;

/// Gives the number of pages too. The parser recovers what it can of a cut file, which would lose the
/// rest in silence. So one more page is counted for such a file, and that page reports the cut.
pub(super) fn open(bytes: Vec<u8>) -> Result<(usize, Pdf), Error> {
    let end = bytes.iter().rposition(|&byte| byte != 0).unwrap_or(0);
    let tail = &bytes[end.saturating_sub(MOST_BYTES_AFTER_END)..];
    let is_cut = !tail.windows(5).any(|mark| mark == b"%%EOF");
    match Pdf::new(bytes) {
        Ok(pdf) if !pdf.pages().is_empty() => Ok((pdf.pages().len() + usize::from(is_cut), pdf)),
        Err(LoadPdfError::Decryption(_)) => Err(bad_input(say::encrypted_pdf())),
        _ => Err(bad_input(say::damaged_pdf())),
    }
}

pub(super) fn render(pdf: &Pdf, page: usize) -> Result<Decoded, Error> {
    let Some(page) = pdf.pages().get(page) else {
        return Err(bad_input(say::cut_pdf()));
    };
    let (width, height) = page.render_dimensions();
    let scale = LONGER_SIDE / width.max(height);
    check_size(((width * scale) as u32, (height * scale) as u32))?;
    let lacks_picture = Arc::new(AtomicBool::new(false));
    let flag = Arc::clone(&lacks_picture);
    let settings = InterpreterSettings {
        warning_sink: Arc::new(move |warning| {
            if matches!(warning, InterpreterWarning::ImageDecodeFailure) {
                flag.store(true, Ordering::Relaxed);
            }
        }),
        ..InterpreterSettings::default()
    };
    let pixmap = hayro::render(
        page,
        &RenderCache::new(),
        &settings,
        &RenderSettings::default(),
        &PixmapSettings {
            x_scale: scale,
            y_scale: scale,
            bg_color: WHITE,
        },
    );
    let (width, height) = (pixmap.width().into(), pixmap.height().into());
    Ok(Decoded {
        picture: to_gray(pixmap.data_as_u8_slice(), width, height),
        is_damaged: lacks_picture.load(Ordering::Relaxed),
    })
}
