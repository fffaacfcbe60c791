//! [`garns_bind`] for JavaScript. `web/package` wraps it in the interface that users see.
//!
//! A failure is thrown as a string of JSON.

use std::io::Cursor;

use garns::Solver;
use garns_bind::{Boards, speaking};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

/// Answers a request that needs no board.
#[wasm_bindgen]
pub fn ask(request: &str, lang: &str) -> Result<String, String> {
    speaking(lang, false, |lang| garns_bind::ask_alone(request, lang))
}

/// The boards of one input.
#[wasm_bindgen]
pub struct Reader(Boards);

#[wasm_bindgen]
impl Reader {
    /// Starts on `bytes`.
    #[wasm_bindgen(constructor)]
    pub fn new(bytes: Vec<u8>, settings: &str, lang: &str) -> Result<Reader, String> {
        speaking(lang, true, |_| {
            Boards::new(Cursor::new(bytes), settings).map(Reader)
        })
    }

    /// The next board, if there is one.
    pub fn take(&mut self, lang: &str) -> Result<Option<Draft>, String> {
        speaking(lang, true, |_| {
            Ok(self.0.take()?.map(|draft| Draft {
                draft,
                placed: true,
            }))
        })
    }
}

/// A board as it was read.
#[wasm_bindgen]
pub struct Draft {
    draft: garns::Draft,
    /// Whether it was read from the user's own text.
    #[wasm_bindgen(readonly)]
    pub placed: bool,
}

#[wasm_bindgen]
impl Draft {
    /// The one board in `bytes`.
    #[wasm_bindgen(constructor)]
    pub fn new(bytes: Vec<u8>, placed: bool, settings: &str, lang: &str) -> Result<Draft, String> {
        let draft = speaking(lang, placed, |_| {
            Boards::new(Cursor::new(bytes), settings)?.single()
        })?;
        Ok(Draft { draft, placed })
    }

    /// It in Garns's JSON.
    pub fn describe(&self, lang: &str) -> Result<String, String> {
        speaking(lang, false, |_| garns_bind::describe(&self.draft))
    }

    /// Whether it has no finding.
    pub fn valid(&self) -> bool {
        self.draft.is_valid()
    }

    /// Answers a request, with `seconds` for any search.
    pub fn ask(&self, request: &str, lang: &str, seconds: f64) -> Result<String, String> {
        let deadline = now() + 1000.0 * seconds;
        let solver = Solver::new().stop_when(|| now() > deadline);
        speaking(lang, self.placed, |lang| {
            garns_bind::ask(&self.draft, request, lang, &solver)
        })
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
        speaking(lang, draft.placed, |_| {
            garns_bind::live_board(&draft.draft).map(Live)
        })
    }

    /// Makes an edit, or answers a question.
    pub fn ask(&mut self, request: &str, lang: &str) -> Result<String, String> {
        speaking(lang, false, |lang| {
            garns_bind::ask_live(&mut self.0, request, lang)
        })
    }
}
