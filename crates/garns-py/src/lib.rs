//! [`garns_bind`] for Python, and the batch kernels for NumPy. `python/garns` wraps them in the
//! interface that users see, and holds their stubs.

mod arrays;
mod board;
mod error;
mod interrupt;
mod picture;
mod reader;

use pyo3::prelude::*;

use crate::error::with_lang;

#[pymodule]
mod _engine {
    #[pymodule_export]
    use super::{
        arrays::{count_solutions_each, is_valid_each},
        ask,
        board::{Draft, Live},
        picture::{Picture, raise_no_grid},
        reader::Reader,
        revise,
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
