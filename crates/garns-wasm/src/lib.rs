//! [`garns_bind`] for JavaScript. `web/package` wraps it in the interface that users see.
//!
//! A failure is thrown as a string of JSON.

use std::io::Cursor;

use garns::{Lang, Solver};
use garns_bind::{Boards, Failure};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

/// Does `work` in the language called `name`.
fn speaking<T>(name: &str, work: impl FnOnce(Lang) -> Result<T, Failure>) -> Result<T, String> {
    let lang = name.parse().map_err(|error| Failure::from(error).to_json(Lang::default()))?;
    work(lang).map_err(|failure| failure.to_json(lang))
}

/// Answers a request that needs no board.
#[wasm_bindgen]
pub fn ask(request: &str, lang: &str) -> Result<String, String> {
    speaking(lang, |lang| garns_bind::ask_alone(request, lang))
}

/// The boards of one input.
#[wasm_bindgen]
pub struct Reader(Boards);

#[wasm_bindgen]
impl Reader {
    /// Starts on `bytes`.
    #[wasm_bindgen(constructor)]
    pub fn new(bytes: Vec<u8>, settings: &str, lang: &str) -> Result<Reader, String> {
        speaking(lang, |_| Boards::new(Cursor::new(bytes), settings).map(Reader))
    }

    /// The next board, if there is one.
    pub fn take(&mut self, lang: &str) -> Result<Option<Draft>, String> {
        speaking(lang, |_| Ok(self.0.take()?.map(Draft)))
    }

    /// The one board in the input.
    pub fn single(self, lang: &str) -> Result<Draft, String> {
        speaking(lang, |_| self.0.single().map(Draft))
    }
}

/// A board as it was read.
#[wasm_bindgen]
pub struct Draft(garns::Draft);

#[wasm_bindgen]
impl Draft {
    /// What could be read, in Garns's JSON.
    pub fn describe(&self, lang: &str) -> Result<String, String> {
        speaking(lang, |_| garns_bind::describe(&self.0))
    }

    /// Whether a cell is unreadable, missing or surplus.
    pub fn damaged(&self) -> bool {
        self.0.is_damaged()
    }

    /// Whether it has no finding.
    pub fn valid(&self) -> bool {
        self.0.is_valid()
    }

    /// Answers a request, with `seconds` for any search.
    pub fn ask(&self, request: &str, lang: &str, seconds: f64) -> Result<String, String> {
        let deadline = now() + 1000.0 * seconds;
        let solver = Solver::new().stop_when(|| now() > deadline);
        speaking(lang, |lang| garns_bind::ask(&self.0, request, lang, &solver))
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
        speaking(lang, |_| garns_bind::live_board(&draft.0).map(Live))
    }

    /// Makes an edit, or answers a question.
    pub fn ask(&mut self, request: &str, lang: &str) -> Result<String, String> {
        speaking(lang, |lang| garns_bind::ask_live(&mut self.0, request, lang))
    }
}
