//! [`garns_bind`] for Python, and the batch kernels for NumPy. `python/garns` wraps them in the
//! interface that users see, and holds their stubs.

mod arrays;
mod board;
mod book;
mod columns;
mod error;
mod interrupt;
mod picture;
mod publication;
mod reader;
mod screen;

use pyo3::prelude::*;

use crate::error::with_lang;

#[pymodule]
mod _engine {
    #[pymodule_export]
    use super::{
        arrays::{count_solutions_each, is_valid_each},
        ask,
        board::{Draft, Live},
        book::{Book, png},
        columns::{
            canonical_column, check_solutions_column, count_solutions_column, is_valid_column,
            solve_column,
        },
        picture::{Picture, is_picture, raise_no_grid},
        publication::Publication,
        reader::Reader,
        revise,
        screen::screen_column,
        sheets,
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}

/// Answers a request that needs no board.
#[pyfunction]
fn ask(py: Python<'_>, request: &str, lang: &str) -> PyResult<String> {
    with_lang(lang, |lang| {
        py.detach(|| garns_bind::ask_standalone(request, lang))
    })
}

/// Answers a request to change boards in the file `text`.
#[pyfunction]
fn revise(
    py: Python<'_>,
    text: &[u8],
    settings: &str,
    request: &str,
    lang: &str,
) -> PyResult<String> {
    with_lang(lang, |_| {
        py.detach(|| garns_bind::revise(text, settings, request))
    })
}

/// The sheets of a workbook that hold boards, each as its name and its CSV.
#[pyfunction]
fn sheets(py: Python<'_>, file: &[u8], lang: &str) -> PyResult<Vec<(String, String)>> {
    with_lang(lang, |_| {
        let mut sheets = py.detach(|| garns_workbook::sheets(file))?;
        sheets.retain(|sheet| !garns::Reader::new(sheet.csv().as_bytes()).holds_no_board());
        Ok(sheets
            .iter()
            .map(|sheet| (sheet.name().into(), sheet.csv().into()))
            .collect())
    })
}
