//! Says what a person should read again, when a board is beyond repair.
//!
//! Usually that is the rows in which something is wrong. A missing row is different, because it
//! moves every row below it, and so makes correct rows clash. To find its place, an empty row is
//! tried in each position. If the 5th row was lost, for example, the board has a solution again
//! only with the empty row in the middle band, and symmetry may then single out the 5th.

use garns_base::phrase::{count, joined};
use garns_base::{Error, Message};
use garns_board::{Draft, Flaw};
use garns_rules::{Cell, Grid};
use itertools::Itertools;

use super::Case;
use super::report::{Repair, RepairStatus};
use crate::say;
use crate::solve::{Outcome, Solver};

/// A place for a missing row is not named if it scores this much less than the best place, which
/// makes it about a hundred times less likely.
const UNLIKELY_PLACE: f32 = 4.6;

pub(super) fn beyond_repair(
    solver: &Solver,
    case: &Case,
    outcome: &Outcome,
) -> Result<Repair, Error> {
    let height = case.draft.board().geometry().height();
    let (rows, advice) = match wrong_row_count(case.draft) {
        Some(found) => about_row_count(solver, case, found)?,
        None => {
            let rows = faulty_rows(solver, case.draft, outcome)?;
            let advice = if rows.len() == usize::from(height) {
                Message::new(say::read_board_again())
            } else {
                Message::new(say::read_rows_again(joined(&rows, ", ")))
            };
            (rows, advice)
        }
    };
    Ok(Repair {
        rows,
        advice: Some(advice),
        ..Repair::bare(RepairStatus::BeyondRepair)
    })
}

/// The number of rows that were read, if it is wrong.
fn wrong_row_count(draft: &Draft) -> Option<usize> {
    draft
        .clue_layer()
        .flaws()
        .find_map(|(_, flaw, _)| match flaw {
            Flaw::RowCount { found, .. } => Some(found),
            _ => None,
        })
}

fn about_row_count(
    solver: &Solver,
    case: &Case,
    found: usize,
) -> Result<(Vec<u16>, Message), Error> {
    let geometry = case.draft.board().geometry();
    let height = usize::from(geometry.height());
    if found + 1 == height && geometry.layout().is_none() {
        let places = places_for_missing_row(solver, case)?;
        if (1..height).contains(&places.len()) {
            let advice = Message::new(say::row_is_missing(joined(&places, ", ")));
            return Ok((places, advice));
        }
    }
    let advice = say::count_the_rows(count(found, say::rows()), height);
    Ok((Vec::new(), Message::new(advice)))
}

/// The likely positions, from 1, of the one row that a board lacks.
fn places_for_missing_row(solver: &Solver, case: &Case) -> Result<Vec<u16>, Error> {
    let (board, patterns) = (case.draft.board(), &case.scorer.patterns);
    let side = board.geometry().side();
    let mut places = Vec::new();
    for (row, number) in (0..side).zip(1..) {
        // The last row is the empty one, and this moves it up to `row`.
        let mut cells = board.clues().bytes();
        cells[row * side..].rotate_right(side);
        let moved = board.with_puzzle(
            board.geometry().clone(),
            Grid::of_bytes(board.geometry().footprint(), &cells),
        );
        if solver.count_solutions(&moved, 1)? != Some(0) {
            places.push((number, patterns.log_prob_without_row(&cells, row)));
        }
    }
    let best = places
        .iter()
        .map(|&(_, score)| score)
        .fold(f32::MIN, f32::max);
    places.retain(|&(_, score)| score > best - UNLIKELY_PLACE);
    Ok(places.into_iter().map(|(number, _)| number).collect())
}

/// The rows to read again: those with a finding. If there is no finding, they are the rows of a minimal
/// conflict, or the rows in which two solutions differ.
fn faulty_rows(solver: &Solver, draft: &Draft, outcome: &Outcome) -> Result<Vec<u16>, Error> {
    let mut cells: Vec<Cell> = Vec::new();
    for finding in draft.findings() {
        cells.push(finding.cell());
        cells.extend(finding.related());
    }
    if cells.is_empty() {
        cells = match outcome {
            Outcome::Unsolvable => solver.audit(draft.board())?.conflict().to_vec(),
            _ => outcome.differing(),
        };
    }
    let mut rows = (1..=draft.board().geometry().height()).collect_vec();
    // Where the rows cannot be told apart, the slips may be in any of them.
    if !cells.is_empty() && !draft.clue_layer().lacks_rows() {
        rows.retain(|&row| cells.iter().any(|cell| cell.row() == row));
    }
    Ok(rows)
}
