//! Checks and counts many boards at once, given as a NumPy array of the shape (k, N, N).

use garns::batch;
use numpy::ndarray::{Array3, ArrayView3, Axis};
use numpy::{PyArray1, PyReadonlyArray3};
use pyo3::prelude::*;

use crate::board::Draft;
use crate::error::with_lang;
use crate::interrupt::InterruptWatch;

/// The boards are passed to the library this many at a time, which fills its SIMD lanes and still
/// fits in the cache.
const BATCH: usize = 256;

#[derive(FromPyObject)]
pub enum Array<'py> {
    U8(PyReadonlyArray3<'py, u8>),
    U16(PyReadonlyArray3<'py, u16>),
    U32(PyReadonlyArray3<'py, u32>),
    U64(PyReadonlyArray3<'py, u64>),
    I8(PyReadonlyArray3<'py, i8>),
    I16(PyReadonlyArray3<'py, i16>),
    I32(PyReadonlyArray3<'py, i32>),
    I64(PyReadonlyArray3<'py, i64>),
}

/// Whether each board breaks no rule of the geometry of `like`.
#[pyfunction]
pub fn is_valid_each<'py>(
    py: Python<'py>,
    array: Array<'py>,
    like: &Draft,
) -> PyResult<Bound<'py, PyArray1<bool>>> {
    let geometry = like.0.draft.board().geometry();
    let valid = array.map_batches(py, |values, _| Ok(batch::is_valid_each(geometry, values)))?;
    Ok(PyArray1::from_vec(py, valid))
}

/// Each board's number of solutions up to `limit`, or -1 if that is unknown. The boards of a batch
/// share one timeout, of `seconds` times their number.
#[pyfunction]
pub fn count_solutions_each<'py>(
    py: Python<'py>,
    array: Array<'py>,
    like: &Draft,
    limit: u64,
    seconds: f64,
) -> PyResult<Bound<'py, PyArray1<i64>>> {
    let geometry = like.0.draft.board().geometry();
    let counts = array.map_batches(py, |clues, watch| {
        let boards = clues.len() / usize::from(geometry.size()).pow(2);
        let solver = watch.solver(seconds * boards as f64);
        let counts = with_lang("en", |_| {
            Ok(solver.count_solutions_each(geometry, clues, limit)?)
        })?;
        Ok(counts
            .iter()
            .map(|count| count.map_or(-1, |count| count as i64))
            .collect())
    })?;
    Ok(PyArray1::from_vec(py, counts))
}

impl Array<'_> {
    /// Hands `work` the boards a batch at a time, as bytes in reading order, without the GIL.
    fn map_batches<R: Send>(
        &self,
        py: Python<'_>,
        work: impl Fn(&[u8], &InterruptWatch) -> PyResult<Vec<R>> + Send,
    ) -> PyResult<Vec<R>> {
        match self {
            Array::U8(array) => in_batches(py, array.as_array(), work),
            Array::U16(array) => in_batches(py, array.as_array(), work),
            Array::U32(array) => in_batches(py, array.as_array(), work),
            Array::U64(array) => in_batches(py, array.as_array(), work),
            Array::I8(array) => in_batches(py, array.as_array(), work),
            Array::I16(array) => in_batches(py, array.as_array(), work),
            Array::I32(array) => in_batches(py, array.as_array(), work),
            Array::I64(array) => in_batches(py, array.as_array(), work),
        }
    }
}

fn in_batches<T: Copy + Sync + TryInto<u8>, R: Send>(
    py: Python<'_>,
    boards: ArrayView3<'_, T>,
    work: impl Fn(&[u8], &InterruptWatch) -> PyResult<Vec<R>> + Send,
) -> PyResult<Vec<R>> {
    InterruptWatch::run(py, move |watch| {
        let (count, rows, cols) = boards.dim();
        let mut bytes = Array3::<u8>::zeros((count.min(BATCH), rows, cols));
        let mut results = Vec::with_capacity(count);
        for batch in boards.axis_chunks_iter(Axis(0), BATCH) {
            if watch.is_interrupted() {
                break;
            }
            let mut bytes = bytes.slice_axis_mut(Axis(0), (..batch.len_of(Axis(0))).into());
            // A value that does not fit in a byte becomes 255, which is out of range for every
            // board here.
            bytes.zip_mut_with(&batch, |byte, &value| {
                *byte = value.try_into().unwrap_or(u8::MAX)
            });
            results.append(&mut work(bytes.as_slice().unwrap_or_default(), watch)?);
        }
        Ok(results)
    })
}
