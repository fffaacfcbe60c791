//! Reads boards from a Python function that gives bytes.

use std::io::{self, Cursor, Read};
use std::sync::{Arc, Mutex, PoisonError};

use garns_bind::Boards;
use pyo3::prelude::*;

use crate::board::Draft;
use crate::error::with_lang;

/// The exception that the function raised, which is the true cause of any failure after it.
type Raised = Arc<Mutex<Option<PyErr>>>;

/// A stream whose bytes come from calls to a Python function.
struct Chunks {
    next: Py<PyAny>,
    chunk: Cursor<Vec<u8>>,
    raised: Raised,
}

impl Chunks {
    fn fetch(&self, py: Python<'_>) -> PyResult<Vec<u8>> {
        Ok(self.next.call0(py)?.extract::<&[u8]>(py)?.to_vec())
    }
}

impl Read for Chunks {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        let is_used_up = self.chunk.position() == self.chunk.get_ref().len() as u64;
        if is_used_up {
            match Python::attach(|py| self.fetch(py)) {
                Ok(chunk) => self.chunk = Cursor::new(chunk),
                Err(error) => {
                    *self.raised.lock().unwrap_or_else(PoisonError::into_inner) = Some(error);
                    return Err(io::ErrorKind::Other.into());
                }
            }
        }
        self.chunk.read(out)
    }
}

#[pyclass(module = "garns._engine")]
pub struct Reader {
    /// The lock is never contended. It lets Python pass a reader from thread to thread.
    boards: Mutex<Boards>,
    raised: Raised,
    lang: String,
}

#[pymethods]
impl Reader {
    /// `chunks` is a function that returns the input's next bytes, and empty bytes at the end.
    #[new]
    fn new(chunks: Py<PyAny>, settings: &str, lang: String) -> PyResult<Self> {
        let raised = Raised::default();
        let input = Chunks {
            next: chunks,
            chunk: Cursor::default(),
            raised: raised.clone(),
        };
        let boards = Mutex::new(with_lang(&lang, |_| Boards::new(input, settings))?);
        Ok(Reader {
            boards,
            raised,
            lang,
        })
    }

    /// The next board, if there is one.
    fn take(&mut self) -> PyResult<Option<Draft>> {
        let boards = self
            .boards
            .get_mut()
            .unwrap_or_else(PoisonError::into_inner);
        let board = with_lang(&self.lang, |_| boards.take());
        let mut raised = self.raised.lock().unwrap_or_else(PoisonError::into_inner);
        match raised.take() {
            Some(error) => Err(error),
            None => Ok(board?.map(Draft)),
        }
    }
}
