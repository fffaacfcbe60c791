//! What `garns filter` does, for a column of strings.

use std::collections::HashSet;

use garns::{AddedColumn, Draft, Field, Filter, Rejection, Solver, TwinKey};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;

use crate::columns::Column;
use crate::error::with_lang;
use crate::interrupt::InterruptWatch;

type PyColumn = Vec<Py<PyAny>>;

#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct Tests {
    unique: bool,
    minimal: bool,
    clues: Option<(usize, usize)>,
    difficulty: Option<String>,
    technique: Option<String>,
    distinct: bool,
    not_in: Column,
    by_solution: bool,
    seconds: f64,
    ignore_prose: bool,
}

/// For each name in `add`, a list with a value for each string. The number is that of the strings in `not_in` with
/// which nothing could be compared.
#[pyfunction]
pub fn screen_column(
    py: Python<'_>,
    column: Column,
    add: Vec<String>,
    tests: Tests,
) -> PyResult<(Vec<PyColumn>, usize)> {
    let (filter, columns) = with_lang("en", |_| {
        let filter = Filter::new()
            .unique(tests.unique || tests.by_solution)
            .minimal(tests.minimal)
            .clues(tests.clues.map(|(least, most)| least..=most))
            .difficulty(tests.difficulty.as_deref().map(str::parse).transpose()?)
            .technique(tests.technique.as_deref().map(str::parse).transpose()?);
        let columns: Result<Vec<AddedColumn>, _> = add.iter().map(|name| name.parse()).collect();
        Ok((filter, columns?))
    })?;
    let (rows, skipped) = InterruptWatch::run(py, |watch| {
        Ok(screen(&column, &columns, &filter, &tests, watch))
    })?;
    let values_in = |nth: usize| rows.iter().map(|row| to_python(&row[nth], py)).collect();
    Ok((
        (0..columns.len()).map(values_in).collect::<PyResult<_>>()?,
        skipped,
    ))
}

fn screen(
    column: &Column,
    columns: &[AddedColumn],
    filter: &Filter,
    tests: &Tests,
    watch: &InterruptWatch,
) -> (Vec<Vec<Option<Field>>>, usize) {
    let solver = || watch.solver(tests.seconds).ignore_prose(tests.ignore_prose);
    let keys =
        Vec::from_iter(drafts(&tests.not_in, watch).map(|draft| tests.key(&draft?, &solver())));
    let skipped = keys.iter().filter(|key| key.is_none()).count();
    let archived: HashSet<TwinKey> = keys.into_iter().flatten().collect();
    let mut kept = HashSet::new();
    let mut reason = |draft: &Draft| {
        let rejections = solver().screen(std::slice::from_ref(draft), filter);
        let rejection = rejections.map_or(Some(Rejection::Unknown), |rejections| rejections[0]);
        if rejection.is_some() || !tests.distinct && archived.is_empty() {
            return rejection;
        }
        let key = tests.key(draft, &solver())?;
        if archived.contains(&key) {
            return Some(Rejection::InArchive);
        }
        (tests.distinct && !kept.insert(key)).then_some(Rejection::Twin)
    };
    let rows = drafts(column, watch).map(|draft| {
        let reason = draft
            .as_ref()
            .map_or(Some(Rejection::Unreadable), &mut reason);
        let board = draft.as_ref().and_then(|draft| draft.whole_board().ok());
        let mut fields = board.map_or(vec![None; columns.len()], |board| {
            solver().fields(board, columns)
        });
        if let Some(nth) = columns
            .iter()
            .position(|&column| column == AddedColumn::Reason)
        {
            fields[nth] = reason.map(|reason| Field::Text(reason.name().into()));
        }
        fields
    });
    (rows.collect(), skipped)
}

impl Tests {
    fn key(&self, draft: &Draft, solver: &Solver) -> Option<TwinKey> {
        let board = draft.whole_board().ok()?;
        if self.by_solution {
            solver.solution_key(board)
        } else {
            board.twin_key()
        }
    }
}

fn drafts(column: &Column, watch: &InterruptWatch) -> impl Iterator<Item = Option<Draft>> {
    let texts = column.iter().take_while(|_| !watch.is_interrupted());
    texts.map(|text| text.as_deref()?.parse().ok())
}

fn to_python(field: &Option<Field>, py: Python<'_>) -> PyResult<Py<PyAny>> {
    match field {
        Some(Field::Text(text)) => text.into_py_any(py),
        Some(Field::Count(count)) => count.into_py_any(py),
        Some(Field::Number(number)) => number.into_py_any(py),
        _ => Ok(py.None()),
    }
}
