//! PDF. A page is drawn as a picture, whether it was typeset or scanned.
//!
//! Like a PDF viewer, the renderer silently leaves out what is damaged, and decompresses data of
//! any size. So before a page is drawn, `page_tree` looks for missing pages, and `inspection`
//! checks all that the page draws, with the help of `streams`.

mod inspection;
mod page_tree;
mod streams;
mod text;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};

use garns::Error;
use hayro::hayro_interpret::{InterpreterSettings, InterpreterWarning};
use hayro::hayro_syntax::page::Page;
use hayro::hayro_syntax::{LoadPdfError, Pdf, PdfData};
use hayro::vello_cpu::color::palette::css::WHITE;
use hayro::{PixmapSettings, RenderCache, RenderSettings};
use memchr::memmem;

use super::limits::{picture_bytes, reserve};
use crate::error::bad_input;
use crate::picture::Picture;
use crate::say;
use inspection::Inspection;

/// The pixels along the longer side of a page, which is about 200 dpi for A4.
const LONGER_SIDE: f32 = 2400.0;
/// Viewers look for the header within this many bytes.
const MOST_BYTES_TO_HEADER: usize = 1024;
/// A file that is not truncated has its `%%EOF` marker within this many bytes of its end.
const MOST_BYTES_AFTER_END: usize = 4096;
/// The parser keeps the unpacked instructions of each page that it has drawn. Once it holds this many
/// bytes of them, each further page gets a parser of its own, which is then dropped.
const MOST_KEPT_BYTES: u64 = 100_000_000;

/// The offset of the `%PDF-` header in the first bytes of a file. A server or a mail program may
/// have put lines before it. In that case a PDF object must follow the header, so that a text which
/// merely mentions `%PDF-` is not taken for a PDF.
pub(super) fn header_in(start: &[u8]) -> Option<usize> {
    let start = &start[..start.len().min(MOST_BYTES_TO_HEADER)];
    let header = memmem::find(start, b"%PDF-")?;
    let (before, rest) = start.split_at(header);
    let before = before.strip_prefix("\u{feff}".as_bytes()).unwrap_or(before);
    let mut lines = rest.split(|byte| b"\r\n".contains(byte));
    let is_followed_by_object = lines
        .find(|line| !line.trim_ascii().is_empty() && !line.starts_with(b"%"))
        .is_some_and(|line| line[0].is_ascii_digit() && memmem::find(line, b" obj").is_some());
    (before.trim_ascii().is_empty() || is_followed_by_object).then_some(header)
}

pub(super) struct PdfFile {
    pdf: Pdf,
    /// For each page, its position among those that the parser found. A lost page has none.
    pages: Vec<Option<usize>>,
    is_cut: bool,
    kept_bytes: AtomicU64,
}

impl PdfFile {
    pub fn open(mut bytes: Vec<u8>) -> Result<Self, Error> {
        // Offsets in a PDF count from its header.
        bytes.drain(..header_in(&bytes).unwrap_or(0));
        let end = bytes.iter().rposition(|&byte| byte != 0).unwrap_or(0);
        let tail = &bytes[end.saturating_sub(MOST_BYTES_AFTER_END)..];
        let is_cut = memmem::find(tail, b"%%EOF").is_none();
        streams::check_tables(&bytes)?;
        let pdf = parse(bytes.into())?;
        Ok(PdfFile {
            pages: page_tree::pages_of(&pdf),
            pdf,
            is_cut,
            kept_bytes: AtomicU64::new(0),
        })
    }

    /// The number of pages. If a file is truncated and does not list the pages that it lost, one more
    /// is counted, and rendering that one reports the cut.
    pub fn page_count(&self) -> usize {
        let lists_lost_pages = self.pages.last().is_some_and(Option::is_none);
        self.pages.len() + usize::from(self.is_cut && !lists_lost_pages)
    }

    pub fn render(&self, page: usize) -> Result<Picture, Error> {
        let position = match self.pages.get(page) {
            Some(&Some(position)) => position,
            _ if self.is_cut => return Err(bad_input(say::cut_pdf())),
            _ => return Err(bad_input(say::lost_page())),
        };
        let found = Inspection::of(&self.pdf.pages()[position])?;
        let _reserved = reserve(found.memory());
        let kept = self
            .kept_bytes
            .fetch_add(found.instruction_bytes, Ordering::Relaxed);
        let mut picture = if kept < MOST_KEPT_BYTES {
            draw(&self.pdf.pages()[position])?
        } else {
            draw(&parse(self.pdf.data().clone())?.pages()[position])?
        };
        picture.is_damaged |= found.is_damaged;
        Ok(picture)
    }
}

fn parse(data: PdfData) -> Result<Pdf, Error> {
    match Pdf::new(data) {
        Ok(pdf) if !pdf.pages().is_empty() => Ok(pdf),
        Err(LoadPdfError::Decryption(_)) => Err(bad_input(say::encrypted_pdf())),
        _ => Err(bad_input(say::damaged_pdf())),
    }
}

fn draw(page: &Page) -> Result<Picture, Error> {
    let (width, height) = page.render_dimensions();
    let scale = LONGER_SIDE / width.max(height);
    picture_bytes(((width * scale) as u32, (height * scale) as u32), 4)?;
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
    let mut picture = Picture::of_samples(pixmap.data_as_u8_slice(), width, height);
    picture.is_damaged = lacks_picture.load(Ordering::Relaxed);
    picture.letters = Some(text::letters_of(page, scale));
    Ok(picture)
}
