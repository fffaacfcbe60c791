//! Brings a puzzle to the grade or the technique that was asked for.

use garns_base::Error;
use garns_board::Board;
use garns_steps::{Fit, Grade, Technique};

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
        add_clues(puzzle, cells, solution)?;
    }
}

/// The position before the step of `technique`, if that is the puzzle's hardest. While the puzzle is too hard, it gains
/// clues as in [`reach_grade`], but not those that would make it too easy.
pub(super) fn reach_technique(
    solver: &Solver,
    puzzle: &mut Board,
    technique: Technique,
    (solution, spare): (&[u8], &[Vec<usize>]),
    random: &mut Random,
) -> Result<Option<Board>, Error> {
    let mut fit = solver.fit(puzzle, technique)?;
    for cells in random.shuffled(spare) {
        if matches!(fit, Fit::TooHard) && puzzle.clues().at(cells[0]) == 0 {
            let mut easier = puzzle.clone();
            add_clues(&mut easier, cells, solution)?;
            match solver.fit(&easier, technique)? {
                Fit::TooEasy => {}
                better => (*puzzle, fit) = (easier, better),
            }
        }
    }
    Ok(match fit {
        Fit::Right(position) => Some(*position),
        _ => None,
    })
}

fn add_clues(puzzle: &mut Board, cells: &[usize], solution: &[u8]) -> Result<(), Error> {
    for &cell in cells {
        puzzle.set_clue(puzzle.geometry().cell_at(cell), Some(solution[cell].into()))?;
    }
    Ok(())
}
