//! Books of puzzles, as PDF.

use garns::phrase::Say;
use garns_book::Puzzle;
use pyo3::prelude::*;

use crate::board::Draft;
use crate::error::with_lang;
use crate::interrupt::InterruptWatch;

#[pyclass(module = "garns._engine")]
pub struct Book {
    book: garns_book::Book,
    lang: String,
}

#[pymethods]
impl Book {
    #[new]
    fn new(
        title: &str,
        paper: &str,
        per_page: usize,
        answers: bool,
        symbols: Option<&str>,
        lang: String,
    ) -> PyResult<Self> {
        let book = with_lang(&lang, |lang| {
            Ok(garns_book::Book::new(lang)
                .title(title)
                .paper(paper.parse()?)
                .per_page(per_page)?
                .answers(answers)
                .symbols(symbols.map(str::parse).transpose()?))
        })?;
        Ok(Book { book, lang })
    }

    /// What to say of the book's title, if anything.
    fn title_warning(&self) -> PyResult<Option<String>> {
        with_lang(&self.lang, |lang| {
            Ok(self
                .book
                .title_warning()
                .map(|warning| warning.get(lang).to_owned()))
        })
    }

    /// Adds a puzzle, and gives the warnings about it. It raises if the puzzle is not fit to print.
    fn add(
        &mut self,
        py: Python<'_>,
        draft: &Draft,
        seconds: f64,
        ignore_prose: bool,
    ) -> PyResult<Vec<String>> {
        InterruptWatch::run(py, |watch| {
            with_lang(&self.lang, |lang| {
                let solver = watch.solver(seconds).ignore_prose(ignore_prose);
                let proved = Puzzle::prove(&draft.0.draft, &solver);
                let warnings = proved.and_then(|puzzle| self.book.add(puzzle));
                let warnings =
                    warnings.map_err(|error| garns::Error::new(error.kind(), error.message()))?;
                Ok(warnings
                    .iter()
                    .map(|warning| warning.in_lang(lang).to_string())
                    .collect())
            })
        })
    }

    fn count(&self) -> usize {
        self.book.count()
    }

    fn pdf(&self, py: Python<'_>) -> Vec<u8> {
        py.detach(|| self.book.pdf())
    }
}
