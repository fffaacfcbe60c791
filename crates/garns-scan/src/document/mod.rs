//! From the bytes of a file to pictures, one page at a time.

mod fax;
mod jpeg;
mod limits;
mod pdf;
mod single;
mod tiff;

use std::panic::{AssertUnwindSafe, catch_unwind};

use garns::phrase::escaped;
use garns::{Error, ErrorKind};
use image::ImageFormat;

use crate::error::bad_input;
use crate::page::Page;
use crate::picture::Picture;
use crate::say;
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

enum Kind {
    Jpeg,
    Single(ImageFormat),
    Tiff,
    Pdf,
    /// A picture in a format of this name, which is not read.
    Unsupported(&'static str),
}

/// Whether a file that starts with these bytes is a picture or a PDF. Sixteen are enough, except
/// for a PDF with other lines before its header, which is sought in the first 1,024.
pub fn is_picture(start: &[u8]) -> bool {
    kind_of(start).is_some()
}

fn kind_of(start: &[u8]) -> Option<Kind> {
    use ImageFormat::{Bmp, Gif, Jpeg, Png, Tiff, WebP};
    // This is BigTIFF, in either byte order.
    if start.starts_with(b"II+\0") || start.starts_with(b"MM\0+") {
        return Some(Kind::Tiff);
    }
    if let [b'B', b'M', _, _, _, _, 0, 0, 0, 0, ..] = start {
        return Some(Kind::Single(Bmp));
    }
    if let Some([b'f', b't', b'y', b'p', brand @ ..]) = start.get(4..12)
        && [b"heic", b"heix", b"mif1", b"msf1", b"avif"]
            .iter()
            .any(|known| *known == brand)
    {
        return Some(Kind::Unsupported("HEIC/AVIF"));
    }
    match image::guess_format(start) {
        Ok(Jpeg) => Some(Kind::Jpeg),
        Ok(format @ (Gif | Png | WebP)) => Some(Kind::Single(format)),
        Ok(Tiff) => Some(Kind::Tiff),
        _ => pdf::header_in(start).map(|_| Kind::Pdf),
    }
}

impl Document {
    /// Knows the format by the content, and counts the pages. No pixel is decoded yet.
    pub fn open(bytes: Vec<u8>) -> Result<Self, Error> {
        let (page_count, pages) = catching_panics(|| match kind_of(&bytes) {
            Some(Kind::Jpeg) => Ok((1, Pages::Jpeg(bytes))),
            Some(Kind::Single(format)) => Ok((1, Pages::Single(bytes, format))),
            Some(Kind::Tiff) => {
                let tiff = tiff::TiffFile::open(bytes)?;
                Ok((tiff.page_count(), Pages::Tiff(tiff)))
            }
            Some(Kind::Pdf) => {
                let pdf = pdf::PdfFile::open(bytes)?;
                Ok((pdf.page_count(), Pages::Pdf(Box::new(pdf))))
            }
            Some(Kind::Unsupported(name)) => Err(bad_input(say::unsupported(name))),
            None => Err(bad_input(say::not_a_picture())),
        })?;
        if page_count > MOST_PAGES {
            let cause = say::too_many_pages(MOST_PAGES);
            return Err(Error::new(ErrorKind::Limit, cause));
        }
        Ok(Document { pages, page_count })
    }

    /// At least 1. A page that the file has lost is counted, and so is the place where a file is cut
    /// off. Scanning such a page fails.
    pub fn page_count(&self) -> usize {
        self.page_count
    }

    /// Reads a page, which is counted from 0.
    pub fn scan_page(&self, page: usize) -> Result<Page, Error> {
        if page >= self.page_count {
            let cause = say::no_such_page(page.saturating_add(1), self.page_count);
            return Err(Error::new(ErrorKind::Argument, cause));
        }
        catching_panics(|| Page::read(self.decode(page)?, page + 1))
    }

    fn decode(&self, page: usize) -> Result<Picture, Error> {
        match &self.pages {
            Pages::Jpeg(bytes) => jpeg::decode(bytes),
            Pages::Single(bytes, format) => single::decode(bytes, *format),
            Pages::Tiff(tiff) => tiff.decode(page),
            Pages::Pdf(pdf) => pdf.render(page),
        }
    }
}

/// A decoder that panics on a damaged file costs that file, and not the whole run.
fn catching_panics<T>(decode: impl FnOnce() -> Result<T, Error>) -> Result<T, Error> {
    catch_unwind(AssertUnwindSafe(decode)).unwrap_or_else(|_| Err(bad_input(say::decoder_failed())))
}

fn cannot_decode(detail: impl ToString) -> Error {
    bad_input(say::cannot_decode(escaped(detail.to_string().trim())))
}
