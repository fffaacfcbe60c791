//! [`garns_bind`] for JavaScript. `web/package` wraps it in the interface that users see.
//!
//! A failure is thrown as a string of JSON.

use std::io::Cursor;

use garns::Solver;
use garns_bind::{Boards, LoadedBoard, with_lang};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

/// Answers a request that needs no board.
#[wasm_bindgen]
pub fn ask(request: &str, lang: &str) -> Result<String, String> {
    with_lang(lang, |lang| garns_bind::ask_standalone(request, lang))
}

/// Answers a request to change boards in the file `bytes`.
#[wasm_bindgen]
pub fn revise(bytes: &[u8], settings: &str, request: &str, lang: &str) -> Result<String, String> {
    with_lang(lang, |_| garns_bind::revise(bytes, settings, request))
}

/// Whether a file that starts with these bytes is a picture or a PDF.
#[wasm_bindgen(js_name = isPicture)]
pub fn is_picture(head: &[u8]) -> bool {
    garns_bind::is_picture(head)
}

/// The boards of one input.
#[wasm_bindgen]
pub struct Reader(Boards);

#[wasm_bindgen]
impl Reader {
    /// Starts on `bytes`.
    #[wasm_bindgen(constructor)]
    pub fn new(bytes: Vec<u8>, settings: &str, lang: &str) -> Result<Reader, String> {
        with_lang(lang, |_| {
            Boards::new(Cursor::new(bytes), settings).map(Reader)
        })
    }

    /// Passes over this many boards.
    pub fn skip(&mut self, count: usize) {
        self.0.skip(count);
    }

    /// The next board, if there is one.
    pub fn take(&mut self, lang: &str) -> Result<Option<Draft>, String> {
        with_lang(lang, |_| Ok(self.0.take()?.map(Draft)))
    }
}

/// A board as it was read.
#[wasm_bindgen]
pub struct Draft(LoadedBoard);

#[wasm_bindgen]
impl Draft {
    /// The one board in `bytes`: the user's own text if `from_text`, or else JSON of the user's data.
    #[wasm_bindgen(constructor)]
    pub fn new(
        bytes: Vec<u8>,
        from_text: bool,
        settings: &str,
        lang: &str,
    ) -> Result<Draft, String> {
        with_lang(lang, |_| {
            Boards::single(bytes, from_text, settings).map(Draft)
        })
    }

    /// Whether it has findings that have a place in the user's own text.
    #[wasm_bindgen(js_name = hasPlacedFindings)]
    pub fn has_placed_findings(&self) -> bool {
        self.0.from_text && !self.0.draft.is_valid()
    }

    /// Answers a request, with `seconds` for any search.
    pub fn ask(
        &self,
        request: &str,
        lang: &str,
        seconds: f64,
        ignore_prose: bool,
    ) -> Result<String, String> {
        with_lang(lang, |lang| {
            self.0.ask(request, lang, &solver(seconds, ignore_prose))
        })
    }
}

/// A solver that has `seconds` from now.
fn solver(seconds: f64, ignore_prose: bool) -> Solver<'static> {
    let deadline = now() + 1000.0 * seconds;
    Solver::new()
        .stop_when(move || now() > deadline)
        .ignore_prose(ignore_prose)
}

/// The boards that `archive` and `diff` gather.
#[wasm_bindgen]
#[derive(Default)]
pub struct Publication(garns_bind::Publication);

#[wasm_bindgen]
impl Publication {
    /// Starts with no board.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Publication {
        Publication::default()
    }

    /// Adds a board. `request` says where it comes from.
    pub fn add(&mut self, draft: &Draft, request: &str, lang: &str) -> Result<(), String> {
        with_lang(lang, |_| self.0.add(&draft.0, request))
    }

    /// Answers a request, with `seconds` for each puzzle.
    pub fn ask(
        &mut self,
        request: &str,
        lang: &str,
        seconds: f64,
        ignore_prose: bool,
    ) -> Result<String, String> {
        with_lang(lang, |lang| {
            self.0.ask(request, lang, || solver(seconds, ignore_prose))
        })
    }
}

/// Puzzles to print.
#[wasm_bindgen]
pub struct Book(garns_bind::Book);

#[wasm_bindgen]
impl Book {
    /// Starts with no puzzle.
    #[wasm_bindgen(constructor)]
    pub fn new(settings: &str, lang: &str) -> Result<Book, String> {
        with_lang(lang, |lang| {
            garns_bind::Book::new(garns_book::Book::for_browser(lang), settings).map(Book)
        })
    }

    /// Starts a new page, and gives the warning about its heading, if there is one.
    #[wasm_bindgen(js_name = startSection)]
    pub fn start_section(&mut self, name: &str, lang: &str) -> Result<Option<String>, String> {
        with_lang(lang, |lang| Ok(self.0.start_section(name, lang)))
    }

    /// Adds a puzzle, and gives the warnings about it.
    pub fn add(
        &mut self,
        draft: &Draft,
        lang: &str,
        seconds: f64,
        ignore_prose: bool,
    ) -> Result<Vec<String>, String> {
        with_lang(lang, |lang| {
            self.0.add(&draft.0, lang, &solver(seconds, ignore_prose))
        })
    }

    /// Each page as SVG.
    pub fn pages(&self) -> Vec<String> {
        self.0.0.svg_pages()
    }
}

/// A board under edit.
#[wasm_bindgen]
pub struct Live(garns::LiveBoard);

#[wasm_bindgen]
impl Live {
    /// Starts from `draft`.
    #[wasm_bindgen(constructor)]
    pub fn new(draft: &Draft, lang: &str) -> Result<Live, String> {
        with_lang(lang, |_| garns_bind::live_board(&draft.0).map(Live))
    }

    /// Makes an edit, or answers a question.
    pub fn ask(&mut self, request: &str, lang: &str) -> Result<String, String> {
        with_lang(lang, |lang| {
            garns_bind::ask_live(&mut self.0, request, lang)
        })
    }
}
