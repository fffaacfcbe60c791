//! Proofs that a puzzle has no solution, one, or several.
//!
//! [`Solver`] is the front door, [`prover`] picks an engine, and the engines are [`classic`],
//! [`general`] and [`clauses`]. No deduction in any of them assumes that the solution is unique.

mod classic;
mod clauses;
mod general;
mod outcome;
mod prover;
mod tally;
#[cfg(test)]
mod tests;

pub use outcome::Outcome;
pub(crate) use prover::Prover;
pub(crate) use tally::{Goal, Tally, Task};

use crate::board::{Board, Geometry, Grid};
use crate::error::Error;
use crate::lang::phrase::count;
use crate::lang::say;

/// Solves, counts, audits and repairs puzzles of up to 64 × 64. It uses the clues alone.
///
/// ```
/// use std::time::{Duration, Instant};
///
/// use garns::{Board, Outcome, Solver};
///
/// let deadline = Instant::now() + Duration::from_secs(60);
/// let solver = Solver::new().stop_when(move || Instant::now() > deadline);
///
/// let board: Board = "..343412..434321".parse()?;
/// assert!(matches!(solver.solve(&board)?, Outcome::Ambiguous(..)));
/// assert_eq!(solver.count_solutions(&board, 100)?, Some(2));
/// # Ok::<(), garns::Error>(())
/// ```
pub struct Solver<'a> {
    stop: Box<dyn Fn() -> bool + 'a>,
}

impl Default for Solver<'_> {
    fn default() -> Self {
        Solver {
            stop: Box::new(|| false),
        }
    }
}

impl<'a> Solver<'a> {
    /// A solver that takes as long as it needs.
    pub fn new() -> Self {
        Self::default()
    }

    /// Gives up once `stop` says so. It is asked about every millisecond, and once it has said so
    /// it must go on saying so. This is how to set a deadline, or to cancel from another thread.
    #[must_use]
    pub fn stop_when(self, stop: impl Fn() -> bool + 'a) -> Self {
        Solver {
            stop: Box::new(stop),
        }
    }

    /// Whether the clues have no solution, one, or several. Fails only on a board that is too large.
    pub fn solve(&self, board: &Board) -> Result<Outcome, Error> {
        Ok(outcome(self.tally(board, &self.goal(2, 2))?, board.size()))
    }

    /// The number of solutions, or `limit` if there are that many. `None` if it is not known.
    pub fn count_solutions(&self, board: &Board, limit: u64) -> Result<Option<u64>, Error> {
        Ok(self
            .tally(board, &self.goal(limit, 0))?
            .exact()
            .map(|count| count.min(limit)))
    }

    /// [`Solver::solve`] for many puzzles, which is much faster for 9 × 9 ones. `clues` holds them one
    /// after another, in reading order, with 0 for an empty cell. A value out of range makes its
    /// puzzle unsolvable.
    pub fn solve_each(&self, geometry: &Geometry, clues: &[u8]) -> Result<Vec<Outcome>, Error> {
        let (prover, goal) = (Prover::new(geometry)?, self.goal(2, 2));
        let tallies = tally_each(&prover, clues, &goal)?
            .into_iter()
            .zip(clues.chunks(geometry.area()));
        // Which two solutions turn up in company depends on the company.
        let settled =
            tallies.map(
                |(tally, clues)| match tally.count > 1 && geometry.is_classic() {
                    true => prover.tally(Task::of(clues), &goal),
                    false => tally,
                },
            );
        Ok(settled
            .map(|tally| outcome(tally, geometry.size()))
            .collect())
    }

    /// [`Solver::count_solutions`] for many puzzles, given as for [`Solver::solve_each`].
    pub fn count_solutions_each(
        &self,
        geometry: &Geometry,
        clues: &[u8],
        limit: u64,
    ) -> Result<Vec<Option<u64>>, Error> {
        let tallies = tally_each(&Prover::new(geometry)?, clues, &self.goal(limit, 0))?;
        Ok(tallies
            .iter()
            .map(|tally| tally.exact().map(|count| count.min(limit)))
            .collect())
    }

    pub(crate) fn is_stopped(&self) -> bool {
        (self.stop)()
    }

    pub(crate) fn goal(&self, limit: u64, keep: usize) -> Goal<'_> {
        Goal {
            limit,
            keep,
            stop: &*self.stop,
        }
    }

    fn tally(&self, board: &Board, goal: &Goal) -> Result<Tally, Error> {
        let prover = Prover::new(&board.geometry)?;
        Ok(if !board.unchecked().is_empty() {
            Tally {
                gave_up: true,
                ..Tally::default()
            }
        } else if board.geometry.is_classic() || board.puzzle().is_valid() {
            prover.tally(Task::of(&board.clues.bytes()), goal)
        } else {
            Tally::default()
        })
    }
}

fn tally_each(prover: &Prover, clues: &[u8], goal: &Goal) -> Result<Vec<Tally>, Error> {
    let (area, size) = (prover.geometry.area(), prover.geometry.size());
    if !clues.len().is_multiple_of(area) {
        return Err(Error::argument(say::wrong_cell_count(
            count(clues.len() % area, say::cells()),
            size,
        )));
    }
    let in_range =
        |clues: &&[u8]| u16::from(clues.iter().fold(0, |most, &clue| clue.max(most))) <= size;
    let all_in_range = in_range(&clues);
    let mut tasks = Vec::with_capacity(clues.len() / area);
    tasks.extend(
        clues
            .chunks(area)
            .filter(|clues| all_in_range || in_range(clues))
            .map(Task::of),
    );
    let tallies = prover.tally_each(&tasks, goal);
    if all_in_range {
        return Ok(tallies);
    }
    let mut tallies = tallies.into_iter();
    Ok(clues
        .chunks(area)
        .map(|clues| {
            in_range(&clues)
                .then(|| tallies.next())
                .flatten()
                .unwrap_or_default()
        })
        .collect())
}

fn outcome(tally: Tally, size: u16) -> Outcome {
    let mut solutions = tally
        .solutions
        .iter()
        .map(|values| Grid::of_bytes(size, values));
    match (solutions.next(), solutions.next()) {
        (Some(first), Some(second)) => Outcome::Ambiguous(first, second),
        (found, _) if tally.gave_up => Outcome::Unknown(found),
        (Some(solution), _) => Outcome::Unique(solution),
        (None, _) => Outcome::Unsolvable,
    }
}
