//! The boards that `archive` and `diff` gather.

use pyo3::prelude::*;

use crate::board::Draft;
use crate::error::with_lang;
use crate::interrupt::InterruptWatch;

#[pyclass(module = "garns._engine")]
pub struct Publication(garns_bind::Publication);

#[pymethods]
impl Publication {
    #[new]
    fn new() -> Self {
        Publication(garns_bind::Publication::default())
    }

    /// Adds a board. `request` says where it comes from.
    fn add(&mut self, draft: &Draft, request: &str, lang: &str) -> PyResult<()> {
        with_lang(lang, |_| self.0.add(&draft.0, request))
    }

    /// Answers a request, with `seconds` for each puzzle.
    fn ask(
        &mut self,
        py: Python<'_>,
        request: &str,
        lang: &str,
        seconds: f64,
        ignore_prose: bool,
    ) -> PyResult<String> {
        InterruptWatch::run(py, |watch| {
            let solver = || watch.solver(seconds).ignore_prose(ignore_prose);
            with_lang(lang, |lang| self.0.ask(request, lang, solver))
        })
    }
}
