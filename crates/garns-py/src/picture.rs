//! Reads boards from pictures, without the GIL.

use pyo3::prelude::*;

use crate::error::with_lang;

#[pyclass(frozen, module = "garns._engine")]
pub struct Picture(garns_bind::Picture);

#[pymethods]
impl Picture {
    #[new]
    fn new(py: Python<'_>, file: &[u8], lang: &str) -> PyResult<Self> {
        with_lang(lang, |_| {
            py.detach(|| garns_bind::Picture::open(file.to_vec()).map(Picture))
        })
    }

    fn page_count(&self) -> usize {
        self.0.page_count()
    }

    /// The boards on a page, as JSON. Pages are counted from 0.
    fn scan_page(
        &self,
        py: Python<'_>,
        index: usize,
        close_ups: bool,
        lang: &str,
    ) -> PyResult<String> {
        with_lang(lang, |lang| {
            py.detach(|| self.0.scan_page(index)?.scans(close_ups, lang))
        })
    }
}

/// Whether a file that starts with these bytes is a picture or a PDF.
#[pyfunction]
pub fn is_picture(head: &[u8]) -> bool {
    garns_bind::is_picture(head)
}

/// Raises the failure of a file in which no page has a grid.
#[pyfunction]
pub fn raise_no_grid(lang: &str) -> PyResult<()> {
    with_lang(lang, |_| Err(garns_bind::no_grid()))
}
