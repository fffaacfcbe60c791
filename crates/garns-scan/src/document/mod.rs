//! From the bytes of a file to pictures, one page at a time.

mod fax;
mod jpeg;
mod limits;
mod pdf;
mod single;
mod tiff;

use std::panic::{AssertUnwindSafe, catch_unwind};

use garns::{Error, ErrorKind};
use image::ImageFormat;

use crate::close_up;
use crate::error::bad_input;
use crate::page::Page;
use crate::picture::Picture;
use crate::say;
use crate::scan::Scan;
use limits::MOST_PAGES;

/// A picture, or a file of pages. Its pages can be scanned in any order, and on several threads.
pub struct Document {
    pages: Pages,
    page_count: usize,
}

enum Pages {
    Jpeg(Vec<u8>),
    Single(Vec<u8>, ImageFormat),
    Tiff(tiff::TiffFile),
    Pdf(Box<pdf::PdfFile>),
}

enum FileFormat {
    Jpeg,
    Single(ImageFormat),
    Tiff,
    Pdf,
    /// A picture in a format of this name, which is not read.
    Unsupported(&'static str),
}

/// Whether a file that starts with these bytes is a picture or a PDF. Sixteen bytes are enough,
/// except for a PDF with other lines before its header, which needs up to 1,024.
pub fn is_picture(start: &[u8]) -> bool {
    format_of(start).is_some()
}

fn format_of(start: &[u8]) -> Option<FileFormat> {
    use ImageFormat::{Bmp, Gif, Jpeg, Png, Tiff, WebP};
    // This is BigTIFF, in either byte order.
    if start.starts_with(b"II+\0") || start.starts_with(b"MM\0+") {
        return Some(FileFormat::Tiff);
    }
    if let [b'B', b'M', _, _, _, _, 0, 0, 0, 0, ..] = start {
        return Some(FileFormat::Single(Bmp));
    }
    if let Some([b'f', b't', b'y', b'p', brand @ ..]) = start.get(4..12)
        && [b"heic", b"heix", b"mif1", b"msf1", b"avif"]
            .iter()
            .any(|known| *known == brand)
    {
        return Some(FileFormat::Unsupported("HEIC/AVIF"));
    }
    match image::guess_format(start) {
        Ok(Jpeg) => Some(FileFormat::Jpeg),
        Ok(format @ (Gif | Png | WebP)) => Some(FileFormat::Single(format)),
        Ok(Tiff) => Some(FileFormat::Tiff),
        _ => pdf::header_in(start).map(|_| FileFormat::Pdf),
    }
}

impl Document {
    /// Detects the format from the content, and counts the pages. No pixel is decoded yet.
    pub fn open(bytes: Vec<u8>) -> Result<Self, Error> {
        let (page_count, pages) = catching_panics(|| match format_of(&bytes) {
            Some(FileFormat::Jpeg) => Ok((1, Pages::Jpeg(bytes))),
            Some(FileFormat::Single(format)) => Ok((1, Pages::Single(bytes, format))),
            Some(FileFormat::Tiff) => {
                let tiff = tiff::TiffFile::open(bytes)?;
                Ok((tiff.page_count(), Pages::Tiff(tiff)))
            }
            Some(FileFormat::Pdf) => {
                let pdf = pdf::PdfFile::open(bytes)?;
                Ok((pdf.page_count(), Pages::Pdf(Box::new(pdf))))
            }
            Some(FileFormat::Unsupported(name)) => Err(bad_input(say::unsupported(name))),
            None => Err(bad_input(say::not_a_picture())),
        })?;
        if page_count > MOST_PAGES {
            let cause = say::too_many_pages(MOST_PAGES);
            return Err(Error::new(ErrorKind::Limit, cause));
        }
        Ok(Document { pages, page_count })
    }

    /// The number of pages, which is at least 1. It includes pages that a damaged file lists but
    /// does not contain, and one extra page for a truncated PDF. Scanning such a page gives an
    /// error.
    pub fn page_count(&self) -> usize {
        self.page_count
    }

    /// Reads a page, which is counted from 0.
    pub fn scan_page(&self, page: usize) -> Result<Page, Error> {
        catching_panics(|| Page::read(self.decode(page)?, page + 1))
    }

    /// [`Page::close_up_url`] for one of its scans. The page is decoded again, so it need not be kept.
    pub fn close_up_url(&self, scan: &Scan) -> Result<String, Error> {
        catching_panics(|| Ok(close_up::url(&self.decode(scan.page() - 1)?.gray, scan)))
    }

    fn decode(&self, page: usize) -> Result<Picture, Error> {
        if page >= self.page_count {
            let cause = say::no_such_page(page.saturating_add(1), self.page_count);
            return Err(Error::new(ErrorKind::Argument, cause));
        }
        match &self.pages {
            Pages::Jpeg(bytes) => jpeg::decode(bytes),
            Pages::Single(bytes, format) => single::decode(bytes, *format),
            Pages::Tiff(tiff) => tiff.decode(page),
            Pages::Pdf(pdf) => pdf.render(page),
        }
    }
}

/// Turns a decoder's panic on a damaged file into an error, so that the other files are still read.
fn catching_panics<T>(decode: impl FnOnce() -> Result<T, Error>) -> Result<T, Error> {
    catch_unwind(AssertUnwindSafe(decode)).unwrap_or_else(|_| Err(cannot_decode(())))
}

/// A decoder's own words for what went wrong would not help its user, so they are dropped.
fn cannot_decode<Cause>(_: Cause) -> Error {
    bad_input(say::cannot_decode())
}
