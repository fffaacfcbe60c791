//! [`garns_bind`] for Python, and the batch kernels for NumPy. `python/garns` wraps them in the
//! interface that users see, and holds their stubs.

mod arrays;
mod board;
mod reader;
mod watch;

use garns::Lang;
use garns_bind::Failure;
use pyo3::prelude::*;

#[pymodule]
mod _engine {
    #[pymodule_export]
    use super::{
        arrays::{count_solutions_each, is_valid_each},
        ask,
        board::{Draft, Live},
        reader::Reader,
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}

/// Answers a request that needs no board.
#[pyfunction]
fn ask(py: Python<'_>, request: &str, lang: &str) -> PyResult<String> {
    speaking(lang, false, |lang| {
        py.detach(|| garns_bind::ask_alone(request, lang))
    })
}

/// Does `work` in the language called `name`, and makes its failure a `GarnsError`.
fn speaking<T>(
    name: &str,
    is_placed: bool,
    work: impl FnOnce(Lang) -> Result<T, Failure>,
) -> PyResult<T> {
    garns_bind::speaking(name, is_placed, work).map_err(|json| {
        Python::attach(|py| {
            let error = py
                .import("garns._error")?
                .call_method1("from_json", (json,))?;
            Ok(PyErr::from_value(error))
        })
        .unwrap_or_else(|error: PyErr| error)
    })
}
