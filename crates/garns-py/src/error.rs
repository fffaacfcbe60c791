//! Turns the engine's failures into Python exceptions.

use garns::Lang;
use garns_bind::Failure;
use pyo3::prelude::*;

/// Does `work` in the language with the code `lang`, and makes its failure a `GarnsError`.
pub fn with_lang<T>(lang: &str, work: impl FnOnce(Lang) -> Result<T, Failure>) -> PyResult<T> {
    garns_bind::with_lang(lang, work).or_else(|json| Python::attach(|py| raise(py, &json)))
}

fn raise<T>(py: Python<'_>, json: &str) -> PyResult<T> {
    let error = py
        .import("garns._error")?
        .call_method1("from_json", (json,))?;
    Err(PyErr::from_value(error))
}
