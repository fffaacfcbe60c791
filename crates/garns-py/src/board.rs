//! Boards as they were read, and boards under edit.

use std::hash::{Hash, Hasher};
use std::io::Cursor;

use garns::{Cell, Rule};
use garns_bind::Boards;
use pyo3::prelude::*;

use crate::speaking;
use crate::watch::Watch;

#[pyclass(frozen, eq, hash, module = "garns._engine")]
pub struct Draft {
    pub draft: garns::Draft,
    /// Whether it was read from the user's own text.
    #[pyo3(get)]
    pub placed: bool,
}

#[pymethods]
impl Draft {
    /// The one board in `text`.
    #[new]
    fn new(text: &[u8], placed: bool, settings: &str, lang: &str) -> PyResult<Self> {
        let read = |_| Boards::new(Cursor::new(text.to_vec()), settings)?.single();
        Ok(Draft {
            draft: speaking(lang, placed, read)?,
            placed,
        })
    }

    fn size(&self) -> u16 {
        self.draft.board().size()
    }

    fn damaged(&self) -> bool {
        self.draft.is_damaged()
    }

    fn valid(&self) -> bool {
        self.draft.is_valid()
    }

    /// It in Garns's JSON.
    fn describe(&self) -> PyResult<String> {
        speaking("en", false, |_| garns_bind::describe(&self.draft))
    }

    /// Answers a request, with `seconds` for any search.
    fn ask(&self, py: Python<'_>, request: &str, lang: &str, seconds: f64) -> PyResult<String> {
        Watch::over(py, |watch| {
            speaking(lang, self.placed, |lang| {
                garns_bind::ask(&self.draft, request, lang, &watch.solver(seconds))
            })
        })
    }
}

/// The same board with the same damage, wherever it stood.
impl PartialEq for Draft {
    fn eq(&self, other: &Self) -> bool {
        fn damage(draft: &garns::Draft) -> impl Iterator<Item = (Cell, Option<String>)> {
            let flaws = draft
                .findings()
                .take_while(|finding| finding.rule() == Rule::Range);
            flaws.map(|flaw| (flaw.cell(), flaw.token().map(str::to_owned)))
        }
        self.draft.board() == other.draft.board() && damage(&self.draft).eq(damage(&other.draft))
    }
}

impl Hash for Draft {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.draft.board().geometry().hash(state);
        self.draft
            .board()
            .clues()
            .filled()
            .for_each(|clue| clue.hash(state));
    }
}

#[pyclass(module = "garns._engine")]
pub struct Live(garns::LiveBoard);

#[pymethods]
impl Live {
    #[new]
    fn new(draft: &Draft, lang: &str) -> PyResult<Self> {
        speaking(lang, draft.placed, |_| {
            garns_bind::live_board(&draft.draft).map(Live)
        })
    }

    /// Makes an edit, or answers a question.
    fn ask(&mut self, request: &str, lang: &str) -> PyResult<String> {
        speaking(lang, false, |lang| {
            garns_bind::ask_live(&mut self.0, request, lang)
        })
    }
}
