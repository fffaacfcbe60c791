//! Brings a puzzle to the grade that was asked for.

use super::random::Random;
use crate::board::Board;
use crate::error::Error;
use crate::solve::Solver;
use crate::steps::Grade;

/// Tells whether a puzzle has the `wanted` grade. While it is harder, it gains the clues of one of the
/// `spare` groups of cells from its `solution`, in a random order.
pub(super) fn reach_grade(
    solver: &Solver,
    puzzle: &mut Board,
    wanted: Grade,
    (solution, spare): (&[u8], &[Vec<usize>]),
    random: &mut Random,
) -> Result<bool, Error> {
    let mut spare = random.shuffled(spare).into_iter();
    loop {
        match solver.grade_up_to(puzzle, wanted)? {
            Some(grade) if grade > wanted => {}
            grade => return Ok(grade == Some(wanted)),
        }
        let Some(cells) = spare.find(|cells| puzzle.clues.at(cells[0]) == 0) else {
            return Ok(false);
        };
        for &cell in cells {
            puzzle.clues.put(cell, solution[cell].into());
        }
    }
}
