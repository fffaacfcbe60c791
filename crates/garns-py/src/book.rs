//! Books of puzzles as PDF, and pictures of boards as PNG.

use pyo3::prelude::*;

use crate::board::Draft;
use crate::error::with_lang;
use crate::interrupt::InterruptWatch;

#[pyclass(module = "garns._engine")]
pub struct Book {
    book: garns_bind::Book,
    lang: String,
}

#[pymethods]
impl Book {
    #[new]
    fn new(settings: &str, lang: String) -> PyResult<Self> {
        let book = with_lang(&lang, |lang| {
            garns_bind::Book::new(garns_book::Book::new(lang), settings)
        })?;
        Ok(Book { book, lang })
    }

    fn start_section(&mut self, name: &str) -> PyResult<Option<String>> {
        with_lang(&self.lang, |lang| Ok(self.book.start_section(name, lang)))
    }

    fn add(
        &mut self,
        py: Python<'_>,
        draft: &Draft,
        seconds: f64,
        ignore_prose: bool,
    ) -> PyResult<Vec<String>> {
        InterruptWatch::run(py, |watch| {
            let solver = watch.solver(seconds).ignore_prose(ignore_prose);
            with_lang(&self.lang, |lang| self.book.add(&draft.0, lang, &solver))
        })
    }

    fn count(&self) -> usize {
        self.book.0.count()
    }

    fn pdf(&self, py: Python<'_>) -> Vec<u8> {
        py.detach(|| self.book.0.pdf())
    }
}

/// `request` is one to convert the board to SVG.
#[pyfunction]
pub fn png(py: Python<'_>, draft: &Draft, request: &str, lang: &str) -> PyResult<Vec<u8>> {
    with_lang(lang, |lang| {
        py.detach(|| Ok(garns_book::png(draft.0.drawn(request, lang)?)?))
    })
}
