//! From the bytes of a file to gray pictures, one page at a time.

mod jpeg;
mod pdf;
mod single;
mod tiff;

use std::panic::{AssertUnwindSafe, catch_unwind};

use garns::phrase::escaped;
use garns::{Error, ErrorKind};
use image::ImageFormat;

use crate::error::bad_input;
use crate::gray::Gray;
use crate::page::Page;
use crate::say;

/// The most pixels in one page, in millions. An A3 sheet at 600 dpi has 70.
const MOST_MEGAPIXELS: u64 = 120;
const MOST_PAGES: usize = 10_000;

/// A picture, or a file of pages. Its pages can be scanned in any order, and on several threads.
pub struct Document {
    pages: Pages,
    page_count: usize,
}

enum Pages {
    Jpeg(Vec<u8>),
    Single(Vec<u8>, ImageFormat),
    Tiff(Vec<u8>),
    Pdf(Box<hayro::hayro_syntax::Pdf>),
}

/// The pixels of one page.
struct Decoded {
    picture: Gray,
    /// Whether a part of it may be missing or garbled.
    is_damaged: bool,
}

impl Decoded {
    fn whole(picture: Gray) -> Self {
        Decoded {
            picture,
            is_damaged: false,
        }
    }
}

enum Kind {
    Jpeg,
    Single(ImageFormat),
    Tiff,
    Pdf,
    /// A picture in a format of this name, which is not read.
    Unsupported(&'static str),
}

/// Whether a file that starts with these bytes is a picture or a PDF. Sixteen are enough.
pub fn is_picture(start: &[u8]) -> bool {
    kind_of(start).is_some()
}

fn kind_of(start: &[u8]) -> Option<Kind> {
    use ImageFormat::{Gif, Jpeg, Png, Tiff, WebP};
    let unmarked = start.strip_prefix("\u{feff}".as_bytes()).unwrap_or(start);
    if unmarked.trim_ascii_start().starts_with(b"%PDF-") {
        return Some(Kind::Pdf);
    }
    // This is BigTIFF, in either byte order.
    if start.starts_with(b"II+\0") || start.starts_with(b"MM\0+") {
        return Some(Kind::Tiff);
    }
    if let [b'B', b'M', _, _, _, _, 0, 0, 0, 0, ..] = start {
        return Some(Kind::Unsupported("BMP"));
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
        _ => None,
    }
}

impl Document {
    /// Knows the format by the content, and counts the pages. No pixel is decoded yet.
    pub fn open(bytes: Vec<u8>) -> Result<Self, Error> {
        let (page_count, pages) = catching_panics(|| match kind_of(&bytes) {
            Some(Kind::Jpeg) => Ok((1, Pages::Jpeg(bytes))),
            Some(Kind::Single(format)) => Ok((1, Pages::Single(bytes, format))),
            Some(Kind::Tiff) => Ok((tiff::count_pages(&bytes)?, Pages::Tiff(bytes))),
            Some(Kind::Pdf) => {
                let (page_count, pdf) = pdf::open(bytes)?;
                Ok((page_count, Pages::Pdf(Box::new(pdf))))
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

    /// At least 1. In a file that is cut off, the place of the cut counts as a page, which fails.
    pub fn page_count(&self) -> usize {
        self.page_count
    }

    /// Reads a page, which is counted from 0.
    pub fn scan_page(&self, page: usize) -> Result<Page, Error> {
        if page >= self.page_count {
            let cause = say::no_such_page(page.saturating_add(1), self.page_count);
            return Err(Error::new(ErrorKind::Argument, cause));
        }
        catching_panics(|| {
            let decoded = self.decode(page)?;
            let page = Page::read(decoded.picture, page + 1);
            if decoded.is_damaged {
                return page.of_damaged_picture();
            }
            Ok(page)
        })
    }

    fn decode(&self, page: usize) -> Result<Decoded, Error> {
        match &self.pages {
            Pages::Jpeg(bytes) => jpeg::decode(bytes),
            Pages::Single(bytes, format) => single::decode(bytes, *format).map(Decoded::whole),
            Pages::Tiff(bytes) => tiff::decode(bytes, page).map(Decoded::whole),
            Pages::Pdf(pdf) => pdf::render(pdf, page),
        }
    }
}

/// A decoder that panics on a damaged file costs that file, and not the whole run.
fn catching_panics<T>(decode: impl FnOnce() -> Result<T, Error>) -> Result<T, Error> {
    catch_unwind(AssertUnwindSafe(decode)).unwrap_or_else(|_| Err(bad_input(say::decoder_failed())))
}

/// Call this with the size that a header states, before any memory is taken for the pixels.
fn check_size((width, height): (u32, u32)) -> Result<(), Error> {
    match u64::from(width) * u64::from(height) {
        0 => Err(cannot_decode(format!("{width} × {height}"))),
        pixels if pixels > MOST_MEGAPIXELS * 1_000_000 => {
            let cause = say::too_many_pixels(width, height, MOST_MEGAPIXELS);
            Err(Error::new(ErrorKind::Limit, cause))
        }
        _ => Ok(()),
    }
}

fn cannot_decode(detail: impl ToString) -> Error {
    bad_input(say::cannot_decode(escaped(detail.to_string().trim())))
}

/// The gray picture of `samples`, which has one byte for each channel of each pixel: gray or red,
/// green and blue, and then perhaps opacity. What is transparent counts as white paper.
fn to_gray(samples: &[u8], width: usize, height: usize) -> Gray {
    let pixels = samples.chunks_exact(samples.len() / (width * height));
    let pixels = pixels.map(|pixel| match *pixel {
        [gray, opacity] => on_white(gray, opacity),
        [red, green, blue] => brightness(red, green, blue),
        [red, green, blue, opacity] => on_white(brightness(red, green, blue), opacity),
        _ => pixel[0],
    });
    Gray {
        width,
        height,
        pixels: pixels.collect(),
    }
}

/// The weights are those of JPEG, in 256ths.
fn brightness(red: u8, green: u8, blue: u8) -> u8 {
    ((77 * u16::from(red) + 150 * u16::from(green) + 29 * u16::from(blue)) >> 8) as u8
}

fn on_white(gray: u8, opacity: u8) -> u8 {
    !((u16::from(!gray) * u16::from(opacity) / 255) as u8)
}
