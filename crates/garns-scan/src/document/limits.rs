//! How large a file and its pages may be. With these limits, a run fits in 2 GB of memory.

use std::sync::{Mutex, MutexGuard, PoisonError};

use garns::{Error, ErrorKind};

use super::cannot_decode;
use crate::say;

pub(super) const MOST_PAGES: usize = 10_000;
/// The most pixels in one picture, in millions. An A3 sheet at 600 dpi has 70.
const MOST_MEGAPIXELS: u64 = 120;
/// The most bytes in one decoded picture. That is four for each pixel of the largest.
pub(super) const MOST_PICTURE_BYTES: u64 = 4 * MOST_MEGAPIXELS * 1_000_000;
/// Only one thread at a time decodes a page of more bytes than this.
const LARGE_PAGE_BYTES: u64 = 64_000_000;

/// A guard that lets its holder allocate the memory for a page. Keep it until that memory is freed.
#[must_use]
pub(super) struct Reserved {
    _turn: Option<MutexGuard<'static, ()>>,
}

/// Waits, if the page is large, until no other thread is decoding a large one.
pub(super) fn reserve(bytes: u64) -> Reserved {
    static LARGE_PAGE: Mutex<()> = Mutex::new(());
    let wait = || LARGE_PAGE.lock().unwrap_or_else(PoisonError::into_inner);
    Reserved {
        _turn: (bytes > LARGE_PAGE_BYTES).then(wait),
    }
}

/// Call this with the size that a header states, before any memory is taken for the pixels.
pub(super) fn reserve_pixels(size: (u32, u32), bytes_per_pixel: u64) -> Result<Reserved, Error> {
    picture_bytes(size, bytes_per_pixel).map(reserve)
}

/// The bytes that a picture takes once it is decoded. Fails if it is empty or too large.
pub(super) fn picture_bytes(size: (u32, u32), bytes_per_pixel: u64) -> Result<u64, Error> {
    let (width, height) = size;
    match u64::from(width) * u64::from(height) {
        0 => Err(cannot_decode(())),
        pixels if pixels > MOST_MEGAPIXELS * 1_000_000 => {
            let cause = say::too_many_pixels(width, height, MOST_MEGAPIXELS);
            Err(Error::new(ErrorKind::Limit, cause))
        }
        pixels if pixels * bytes_per_pixel > MOST_PICTURE_BYTES => {
            Err(too_many_bytes(MOST_PICTURE_BYTES))
        }
        pixels => Ok(pixels * bytes_per_pixel),
    }
}

pub(super) fn too_many_bytes(most: u64) -> Error {
    Error::new(ErrorKind::Limit, say::too_many_bytes(most / 1_000_000))
}
