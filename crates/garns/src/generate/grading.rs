//! Brings a puzzle to the grade that was asked for.

use garns_base::Error;
use garns_board::Board;
use garns_steps::Grade;

use super::random::Random;
use crate::solve::Solver;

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
        let Some(cells) = spare.find(|cells| puzzle.clues().at(cells[0]) == 0) else {
            return Ok(false);
        };
        for &cell in cells {
            let place = puzzle.geometry().cell_at(cell);
            puzzle.set_clue(place, Some(solution[cell].into()))?;
        }
    }
}
