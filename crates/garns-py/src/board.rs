//! Boards as they were read, and boards under edit.

use std::hash::{Hash, Hasher};

use garns::{Cell, Rule};
use garns_bind::{Boards, LoadedBoard};
use pyo3::prelude::*;

use crate::error::with_lang;
use crate::interrupt::InterruptWatch;

#[pyclass(frozen, eq, hash, module = "garns._engine")]
pub struct Draft(pub LoadedBoard);

#[pymethods]
impl Draft {
    /// Reads the one board in `text`. That is the user's own text if `from_text`, and otherwise
    /// JSON that was made from the user's Python data.
    #[new]
    fn new(text: &[u8], from_text: bool, settings: &str, lang: &str) -> PyResult<Self> {
        with_lang(lang, |_| {
            Boards::single(text.to_vec(), from_text, settings).map(Draft)
        })
    }

    fn size(&self) -> u16 {
        self.0.draft.board().size()
    }

    fn damaged(&self) -> bool {
        self.0.draft.is_damaged()
    }

    fn valid(&self) -> bool {
        self.0.draft.is_valid()
    }

    /// The board in Garns's JSON format, with its damage.
    fn to_garns_json(&self) -> PyResult<String> {
        with_lang("en", |_| self.0.to_garns_json())
    }

    /// Answers a request, with `seconds` for any search.
    fn ask(
        &self,
        py: Python<'_>,
        request: &str,
        lang: &str,
        seconds: f64,
        ignore_prose: bool,
    ) -> PyResult<String> {
        InterruptWatch::run(py, |watch| {
            with_lang(lang, |lang| {
                self.0.ask(
                    request,
                    lang,
                    &watch.solver(seconds).ignore_prose(ignore_prose),
                )
            })
        })
    }
}

/// Drafts are equal if they have the same board and the same damage, whatever text they came from.
impl PartialEq for Draft {
    fn eq(&self, other: &Self) -> bool {
        let (this, other) = (&self.0.draft, &other.0.draft);
        this.board() == other.board() && damage(this).eq(damage(other))
    }
}

/// Each damaged cell, with what stood in it. These findings come before all others.
fn damage(draft: &garns::Draft) -> impl Iterator<Item = (Cell, Option<String>)> {
    draft
        .findings()
        .take_while(|finding| finding.rule() == Rule::Range)
        .map(|finding| (finding.cell(), finding.token().map(str::to_owned)))
}

impl Hash for Draft {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let board = self.0.draft.board();
        board.geometry().hash(state);
        for clue in board.clues().filled() {
            clue.hash(state);
        }
    }
}

#[pyclass(module = "garns._engine")]
pub struct Live(garns::LiveBoard);

#[pymethods]
impl Live {
    #[new]
    fn new(draft: &Draft, lang: &str) -> PyResult<Self> {
        with_lang(lang, |_| garns_bind::live_board(&draft.0).map(Live))
    }

    /// Makes an edit, or answers a question.
    fn ask(&mut self, request: &str, lang: &str) -> PyResult<String> {
        with_lang(lang, |lang| {
            garns_bind::ask_live(&mut self.0, request, lang)
        })
    }
}
