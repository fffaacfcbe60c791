//! Proofs that a puzzle has no solution, one, or several.
//!
//! Users ask a [`Solver`]. The auditor, the generator and the repairer ask the [`Prover`] that it
//! makes for a geometry, which picks an engine of `garns_engine`: `classic`, `general`, `nogoods` or
//! `clauses`. No deduction in any of them assumes that the solution is unique.

mod outcome;
mod problem;
mod prover;
mod soundness;
#[cfg(test)]
mod tests;

pub(crate) use garns_engine::{Tally, Task};
pub use outcome::Outcome;
pub(crate) use outcome::Status;
pub(crate) use prover::Prover;
pub use soundness::Soundness;

use garns_base::Error;
use garns_board::Board;
use garns_rules::{Geometry, Grid};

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
    pub(crate) ignores_prose: bool,
}

impl Default for Solver<'_> {
    fn default() -> Self {
        Solver {
            stop: Box::new(|| false),
            ignores_prose: false,
        }
    }
}

impl<'a> Solver<'a> {
    /// A solver that takes as long as it needs.
    pub fn new() -> Self {
        Self::default()
    }

    /// Gives up once `stop` returns true. `stop` is called about every millisecond, and after it has
    /// returned true it must go on doing so. This is how to set a deadline, or to cancel from another
    /// thread.
    #[must_use]
    pub fn stop_when(self, stop: impl Fn() -> bool + 'a) -> Self {
        Solver {
            stop: Box::new(stop),
            ..self
        }
    }

    /// Whether the clues have no solution, one, or several. Fails only on a board that is too large.
    ///
    /// A puzzle that [has prose](Board::has_prose) is either unique or unknown. See [`Soundness`].
    pub fn solve(&self, board: &Board) -> Result<Outcome, Error> {
        Ok(self.soundness(board)?.into_outcome())
    }

    /// The number of solutions, or `limit` if there are at least that many. `None` if the number is not
    /// known: the solver was stopped, the board has unchecked rules, or it [has
    /// prose](Board::has_prose) and is not unique.
    pub fn count_solutions(&self, board: &Board, limit: u64) -> Result<Option<u64>, Error> {
        if self.doubt_about(board).is_some() {
            return Ok(self.solve(board)?.unique().map(|_| limit.min(1)));
        }
        let count = self.tally(board, limit, 0)?.exact();
        Ok(count.map(|count| count.min(limit)))
    }

    /// [`Solver::solve`] for many puzzles, which is much faster for 9 × 9 ones. `clues` holds them one
    /// after another, in reading order, with 0 for an empty cell. A value out of range makes its
    /// puzzle unsolvable.
    pub fn solve_each(&self, geometry: &Geometry, clues: &[u8]) -> Result<Vec<Outcome>, Error> {
        let prover = self.prover(geometry)?;
        let tallies = tally_each(&prover, clues, 2, 2)?;
        let mut outcomes = Vec::with_capacity(tallies.len());
        for (mut tally, clues) in tallies.into_iter().zip(clues.chunks(geometry.area())) {
            // In a batch, which two solutions are found depends on the other puzzles, so an
            // ambiguous one is solved again alone.
            if tally.count > 1 && geometry.is_classic() {
                tally = prover.tally(Task::of(clues), 2, 2);
            }
            outcomes.push(outcome(tally, geometry));
        }
        Ok(outcomes)
    }

    /// [`Solver::count_solutions`] for many puzzles, given as for [`Solver::solve_each`].
    pub fn count_solutions_each(
        &self,
        geometry: &Geometry,
        clues: &[u8],
        limit: u64,
    ) -> Result<Vec<Option<u64>>, Error> {
        let tallies = tally_each(&self.prover(geometry)?, clues, limit, 0)?;
        let counts = tallies.iter().map(|tally| Some(tally.exact()?.min(limit)));
        Ok(counts.collect())
    }

    /// Whether it has been told to stop.
    #[doc(hidden)]
    pub fn is_stopped(&self) -> bool {
        (self.stop)()
    }

    pub(crate) fn stop(&self) -> &dyn Fn() -> bool {
        &*self.stop
    }

    /// Gets ready to search the puzzles of one geometry. Fails if it is too large.
    pub(crate) fn prover<'b>(&'b self, geometry: &'b Geometry) -> Result<Prover<'b>, Error> {
        Prover::new(geometry, &*self.stop)
    }

    fn tally(&self, board: &Board, limit: u64, keep: usize) -> Result<Tally, Error> {
        let prover = self.prover(board.geometry())?;
        if !board.unchecked().is_empty() {
            return Ok(Tally::given_up());
        }
        // The engine for large boards and for further rules is slow to set up, so clues that break a
        // rule are caught first. On classic grids, any engine finds a repeat at once.
        let geometry = board.geometry();
        let has_classic_grids = geometry.box_shape() == Some((3, 3)) && !geometry.has_extra_rules();
        if !has_classic_grids && !board.puzzle().is_valid() {
            return Ok(Tally::default());
        }
        Ok(prover.tally(Task::of(&board.clues().bytes()), limit, keep))
    }
}

fn tally_each(prover: &Prover, clues: &[u8], limit: u64, keep: usize) -> Result<Vec<Tally>, Error> {
    let (area, size) = (prover.geometry.area(), prover.geometry.size());
    if !clues.len().is_multiple_of(area) {
        return Err(prover.geometry.wrong_cell_count(clues.len() % area));
    }
    let mut tasks: Vec<Task> = clues.chunks(area).map(Task::of).collect();
    if is_in_range(clues, size) {
        return Ok(prover.tally_each(&tasks, limit, keep));
    }
    tasks.retain(|task| is_in_range(task.clues, size));
    let mut found = prover.tally_each(&tasks, limit, keep).into_iter();
    let mut tallies = Vec::new();
    for puzzle in clues.chunks(area) {
        let tally = if is_in_range(puzzle, size) {
            found.next()
        } else {
            None
        };
        tallies.push(tally.unwrap_or_default());
    }
    Ok(tallies)
}

fn is_in_range(clues: &[u8], size: u16) -> bool {
    let highest = clues.iter().fold(0, |highest, &clue| clue.max(highest));
    u16::from(highest) <= size
}

fn outcome(tally: Tally, geometry: &Geometry) -> Outcome {
    let mut solutions = tally
        .solutions
        .iter()
        .map(|values| Grid::of_bytes(geometry.footprint(), values));
    match (solutions.next(), solutions.next()) {
        (Some(first), Some(second)) => Outcome::Ambiguous(first, second),
        (found, _) if tally.gave_up => Outcome::Unknown(found),
        (Some(solution), _) => Outcome::Unique(solution),
        (None, _) => Outcome::Unsolvable,
    }
}
