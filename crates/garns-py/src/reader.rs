//! Reads boards from a Python function that gives bytes.

use std::io::{self, Cursor, Read};
use std::sync::{Arc, Mutex};

use garns_bind::Boards;
use pyo3::prelude::*;

use crate::board::Draft;
use crate::speaking;

/// The exception that the function raised, which is the true cause of any failure after it.
type Raised = Arc<Mutex<Option<PyErr>>>;

struct Chunks {
    next: Py<PyAny>,
    chunk: Cursor<Vec<u8>>,
    raised: Raised,
}

impl Read for Chunks {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        if self.chunk.position() == self.chunk.get_ref().len() as u64 {
            match Python::attach(|py| Ok(self.next.call0(py)?.extract::<&[u8]>(py)?.to_vec())) {
                Ok(chunk) => self.chunk = Cursor::new(chunk),
                Err(error) => {
                    self.raised
                        .lock()
                        .map(|mut raised| raised.replace(error))
                        .ok();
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
    /// `chunks` gives the input's next bytes, and none at its end.
    #[new]
    fn new(chunks: Py<PyAny>, settings: &str, lang: String) -> PyResult<Self> {
        let raised = Raised::default();
        let input = Chunks {
            next: chunks,
            chunk: Cursor::default(),
            raised: raised.clone(),
        };
        let boards = Mutex::new(speaking(&lang, true, |_| Boards::new(input, settings))?);
        Ok(Reader {
            boards,
            raised,
            lang,
        })
    }

    /// The next board, if there is one.
    fn take(&mut self) -> PyResult<Option<Draft>> {
        let draft = speaking(&self.lang, true, |_| {
            self.boards.get_mut().map_or(Ok(None), Boards::take)
        });
        match self.raised.lock().ok().and_then(|mut raised| raised.take()) {
            Some(error) => Err(error),
            None => Ok(draft?.map(|draft| Draft {
                draft,
                placed: true,
            })),
        }
    }
}
