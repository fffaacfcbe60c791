//! The batch functions over a column of a data set: one string for each board, or `None`.

use garns::{
    AddedColumn, Board, Draft, Field, Geometry, Grid, Outcome, OutputFormat, Solver, Writer, batch,
};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedStr;

use crate::interrupt::InterruptWatch;

/// The strings are processed this many at a time, which fills the library's SIMD lanes.
const BATCH: usize = 256;

pub type Column = Vec<Option<PyBackedStr>>;

/// Whether each string is a board that breaks no rule.
#[pyfunction]
pub fn is_valid_column(py: Python<'_>, column: Column) -> PyResult<Vec<bool>> {
    map_column(
        py,
        &column,
        |clues, _| batch::is_valid_each(&classic(), clues),
        |draft, _| draft.is_valid(),
    )
}

/// Each board's number of solutions up to `limit`, or `None` where that is not known.
#[pyfunction]
pub fn count_solutions_column(
    py: Python<'_>,
    column: Column,
    limit: u64,
    seconds: f64,
    ignore_prose: bool,
) -> PyResult<Vec<Option<u64>>> {
    map_column(
        py,
        &column,
        |clues, watch| {
            let counts =
                shared_solver(watch, clues, seconds).count_solutions_each(&classic(), clues, limit);
            counts.expect("whole 9 × 9 boards can be solved")
        },
        |draft, watch| {
            watch
                .solver(seconds)
                .ignore_prose(ignore_prose)
                .count_solutions(draft.whole_board().ok()?, limit)
                .ok()?
        },
    )
}

/// Each board's solution on one line, where it has exactly one.
#[pyfunction]
pub fn solve_column(py: Python<'_>, column: Column, seconds: f64) -> PyResult<Vec<Option<String>>> {
    map_column(
        py,
        &column,
        |clues, watch| {
            let outcomes = shared_solver(watch, clues, seconds).solve_each(&classic(), clues);
            let outcomes = outcomes.expect("whole 9 × 9 boards can be solved");
            outcomes
                .iter()
                .map(|outcome| solution_text(&classic(), outcome))
                .collect()
        },
        |draft, watch| {
            let board = draft.whole_board().ok()?;
            solution_text(board.geometry(), &watch.solver(seconds).solve(board).ok()?)
        },
    )
}

/// Each board's canonical form: on one line or, if a line cannot hold it, in the sized format.
#[pyfunction]
pub fn canonical_column(
    py: Python<'_>,
    column: Column,
    ignore_prose: bool,
) -> PyResult<Vec<Option<String>>> {
    map_batches(py, &column, |texts, _| {
        let solver = Solver::new().ignore_prose(ignore_prose);
        let forms = texts.iter().map(|text| {
            match solver
                .fields(&board_of(text.as_deref()?)?, &[AddedColumn::Canonical])
                .pop()??
            {
                Field::Text(form) => Some(form),
                _ => None,
            }
        });
        forms.collect()
    })
}

/// Whether each solution is full, breaks no rule of its puzzle, and keeps that puzzle's clues.
#[pyfunction]
pub fn check_solutions_column(
    py: Python<'_>,
    puzzles: Column,
    solutions: Column,
) -> PyResult<Vec<bool>> {
    let pairs: Vec<_> = puzzles.into_iter().zip(solutions).collect();
    map_batches(py, &pairs, |pairs, _| {
        let boards = pairs.iter().map(|(puzzle, solution)| {
            Some((
                board_of(puzzle.as_deref()?)?,
                board_of(solution.as_deref()?)?,
            ))
        });
        let verdicts = boards.map(|boards| {
            boards.is_some_and(|(puzzle, solution)| puzzle.is_solved_by(solution.clues()))
        });
        verdicts.collect()
    })
}

fn classic() -> Geometry {
    Geometry::new(9).expect("a 9 × 9 board has boxes")
}

/// A solver with `seconds` for each of the boards in `clues`.
fn shared_solver<'a>(watch: &'a InterruptWatch, clues: &[u8], seconds: f64) -> Solver<'a> {
    watch.solver(seconds * (clues.len() / 81).max(1) as f64)
}

/// The clues of a string of 81 digits, with either `0` or `.` for every empty cell. Most data sets
/// look like that, so this fast path skips the general reader.
fn plain_clues(text: &str) -> Option<[u8; 81]> {
    let cells: &[u8; 81] = text.as_bytes().try_into().ok()?;
    let blank = if cells.contains(&b'.') { b'.' } else { b'0' };
    if !cells
        .iter()
        .all(|&cell| cell == blank || matches!(cell, b'1'..=b'9'))
    {
        return None;
    }
    Some(cells.map(|cell| cell.saturating_sub(b'0')))
}

fn board_of(text: &str) -> Option<Board> {
    match plain_clues(text) {
        Some(clues) => Board::with_clues(classic(), &clues.map(u16::from)).ok(),
        None => text.parse().ok(),
    }
}

fn solution_text(geometry: &Geometry, outcome: &Outcome) -> Option<String> {
    let values: Vec<u16> = outcome.unique().map(Grid::values)?.collect();
    let solved = Board::with_clues(geometry.clone(), &values).ok()?;
    let line = Writer::new(OutputFormat::Line).lossy(true).text(&solved);
    Some(line.map_or_else(|_| solved.to_string(), |line| line.trim_end().into()))
}

/// Maps a column. The strings that `plain_clues` accepts go to `plain`, a batch at a time. Every
/// other board goes to `other`, and a string that is no board gets `R::default()`.
fn map_column<R: Default + Send>(
    py: Python<'_>,
    column: &Column,
    plain: impl Fn(&[u8], &InterruptWatch) -> Vec<R> + Send,
    other: impl Fn(&Draft, &InterruptWatch) -> R + Send,
) -> PyResult<Vec<R>> {
    map_batches(py, column, move |texts, watch| {
        let clues: Vec<_> = texts
            .iter()
            .map(|text| plain_clues(text.as_deref()?))
            .collect();
        let together: Vec<[u8; 81]> = clues.iter().flatten().copied().collect();
        let mut of_plain = plain(together.as_flattened(), watch).into_iter();
        let results = texts.iter().zip(clues).map(|(text, clues)| match clues {
            Some(_) => of_plain.next(),
            None => Some(other(&text.as_deref()?.parse().ok()?, watch)),
        });
        results.map(Option::unwrap_or_default).collect()
    })
}

/// Hands `work` the items a batch at a time, without the GIL.
fn map_batches<T: Sync, R: Send>(
    py: Python<'_>,
    items: &[T],
    work: impl Fn(&[T], &InterruptWatch) -> Vec<R> + Send,
) -> PyResult<Vec<R>> {
    InterruptWatch::run(py, move |watch| {
        let batches = items.chunks(BATCH).take_while(|_| !watch.is_interrupted());
        Ok(batches.flat_map(|batch| work(batch, watch)).collect())
    })
}
