//! Works out the solution that a puzzle and its answer were meant to have, although either may be
//! misprinted.
//!
//! A wrong digit in an answer repeats another, and the rest of the answer says what it should be. A
//! wrong clue leaves the answer a perfect grid, which then disagrees with that clue.

use garns_board::Board;
use garns_rules::{Cell, Grid};

use super::PrintedBoard;
use super::pairing::laid_over;
use super::printed::set_clue;
use crate::Solver;

/// Solves both the puzzle and the answer without its repeats. If that gives two grids, it takes the
/// one that implies fewer misprints.
pub(super) fn meant_solution(
    puzzle: &Board,
    answer: &PrintedBoard,
    solver: &Solver,
) -> Option<Grid> {
    let printed = answer.board.clues();
    let trusted = without_repeats(puzzle, answer);
    let solutions = [&trusted, puzzle].into_iter().filter_map(|board| {
        let outcome = solver.solve(board).ok()?;
        outcome.unique().cloned()
    });
    solutions.min_by_key(|solution| {
        let differing = |grid: &Grid| {
            grid.filled()
                .filter(|&(cell, value)| solution.get(cell) != Some(value))
                .count()
        };
        differing(printed)
            + differing(puzzle.clues())
            + as_clues(puzzle, solution).findings().count()
    })
}

/// The answer without its doubtful values and its repeats. It has the puzzle's houses, and no other rule.
fn without_repeats(puzzle: &Board, answer: &PrintedBoard) -> Board {
    let houses = puzzle.geometry().without_cages().without_variants();
    let mut board = Board::from_grid(houses, laid_over(answer.board.clues(), puzzle.clues()));
    let mut suspects: Vec<Cell> = answer.doubtful.clone();
    for finding in board.findings() {
        suspects.push(finding.cell());
        suspects.extend(finding.related());
    }
    if board.is_valid() {
        suspects.clear();
    }
    for cell in suspects {
        set_clue(&mut board, cell, 0);
    }
    board
}

/// A board with the puzzle's rules, and all of `solution` as its clues.
pub(super) fn as_clues(puzzle: &Board, solution: &Grid) -> Board {
    Board::from_grid(puzzle.geometry().clone(), solution.clone())
}
