//! The scanner of [`garns_bind`] for JavaScript. It is a module of its own, so that only those who
//! read pictures download it. `web/package/src/scan` wraps it in the interface that users see.
//!
//! A failure is thrown as a string of JSON.

use garns_bind::with_lang;
use wasm_bindgen::prelude::*;

/// A picture, or a file of pages.
#[wasm_bindgen]
pub struct Picture(garns_bind::Picture);

#[wasm_bindgen]
impl Picture {
    /// Opens the file `bytes`.
    #[wasm_bindgen(constructor)]
    pub fn new(bytes: Vec<u8>, lang: &str) -> Result<Picture, String> {
        with_lang(lang, |_| garns_bind::Picture::open(bytes).map(Picture))
    }

    /// At least 1.
    #[wasm_bindgen(js_name = pageCount)]
    pub fn page_count(&self) -> usize {
        self.0.page_count()
    }

    /// Reads the boards on a page, which is counted from 0.
    #[wasm_bindgen(js_name = scanPage)]
    pub fn scan_page(&self, index: usize, lang: &str) -> Result<Page, String> {
        with_lang(lang, |_| self.0.scan_page(index).map(Page))
    }
}

/// What was read on one page.
#[wasm_bindgen]
pub struct Page(garns_bind::ScannedPage);

#[wasm_bindgen]
impl Page {
    /// Its boards in reading order, as an answer.
    pub fn scans(&self, with_close_ups: bool, lang: &str) -> Result<String, String> {
        with_lang(lang, |lang| self.0.scans(with_close_ups, lang))
    }

    /// A PNG of the board at `index`, straightened and upright.
    #[wasm_bindgen(js_name = closeUp)]
    pub fn close_up(&self, index: usize) -> Option<Vec<u8>> {
        self.0.close_up(index)
    }
}

/// Throws the failure of a file in which no page has a grid.
#[wasm_bindgen(js_name = throwNoGrid)]
pub fn throw_no_grid(lang: &str) -> Result<(), String> {
    with_lang(lang, |_| Err(garns_bind::no_grid()))
}

/// Throws the failure of a file, or of the page at `index`, that made the scanner abort.
#[wasm_bindgen(js_name = throwAborted)]
pub fn throw_aborted(index: Option<usize>, lang: &str) -> Result<(), String> {
    with_lang(lang, |_| Err(garns_bind::scanner_aborted(index)))
}
