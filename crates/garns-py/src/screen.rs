//! What `garns filter` does, for a column of strings.

use std::collections::HashSet;

use garns::{AddedColumn, Draft, Field, Filter, Rejection, Solver, TwinKey};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;

use crate::columns::Column;
use crate::error::with_lang;
use crate::interrupt::InterruptWatch;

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

/// For each name in `add`, a list with a value for each string.
#[pyfunction]
pub fn screen_column(
    py: Python<'_>,
    column: Column,
    add: Vec<String>,
    tests: Tests,
) -> PyResult<Vec<Vec<Py<PyAny>>>> {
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
    let rows = InterruptWatch::run(py, |watch| {
        Ok(screen(&column, &columns, &filter, &tests, watch))
    })?;
    let values_in = |nth: usize| rows.iter().map(|row| to_python(&row[nth], py)).collect();
    (0..columns.len()).map(values_in).collect()
}

fn screen(
    column: &Column,
    columns: &[AddedColumn],
    filter: &Filter,
    tests: &Tests,
    watch: &InterruptWatch,
) -> Vec<Vec<Option<Field>>> {
    let solver = || watch.solver(tests.seconds).ignore_prose(tests.ignore_prose);
    let archive = drafts(&tests.not_in, watch).flatten();
    let archived: HashSet<TwinKey> = archive
        .filter_map(|draft| tests.key(&draft, &solver()))
        .collect();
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
    rows.collect()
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
