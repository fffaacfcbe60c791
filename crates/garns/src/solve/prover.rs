//! The solver's internal interface, for asking many questions about one geometry.
//!
//! A [`Prover`] picks the engine, and moves on to the next one when that engine makes no headway.

use std::cell::OnceCell;

use fearless_simd::Level;
use garns_base::{Error, Named, limits};
use garns_engine::general::{self, Model};
use garns_engine::{Goal, Problem, Tally, Task, classic, clauses, nogoods, simd};
use garns_rules::{Diagonal, Geometry};

use super::problem::problem_of;
use crate::say;

/// Guesses without a solution after which a 9 × 9 puzzle goes to the general engine.
const CLASSIC_GUESS_LIMIT: u64 = 20_000;
/// Guesses without a solution after which the general engine hands over to one that learns from its
/// dead ends.
const SMALL_BOARD_GUESS_LIMIT: u64 = 50_000;
const LARGE_BOARD_GUESS_LIMIT: u64 = 1000;
/// Overlapping grids hardly depend on each other. A search that does not learn finds the same dead end in
/// one grid again for each guess in another, so it hands over early.
const LAYOUT_GUESS_LIMIT: u64 = 200;
const CLASSIC_SIDE: usize = 9;
/// Above this side, a board is large.
const LARGEST_SMALL_SIDE: usize = 16;
/// The most clauses that the sums of a large board may take, for the `clauses` engine to be tried.
const MOST_SUM_CLAUSES: usize = 1 << 21;

/// Searches the puzzles of one geometry. [`Solver::prover`](super::Solver::prover) makes one.
pub(crate) struct Prover<'a> {
    pub geometry: &'a Geometry,
    stop: &'a dyn Fn() -> bool,
    level: Level,
    general: OnceCell<(Problem, Model)>,
}

impl<'a> Prover<'a> {
    pub(super) fn new(geometry: &'a Geometry, stop: &'a dyn Fn() -> bool) -> Result<Self, Error> {
        if geometry.size() > limits::SOLVED_SIDE {
            let cause = say::too_large_to_solve(limits::SOLVED_SIDE, geometry.size());
            return Err(Error::limit(cause));
        }
        Ok(Prover {
            geometry,
            stop,
            level: simd::best(),
            general: OnceCell::new(),
        })
    }

    /// Whether the solver has been told to stop.
    pub fn is_stopped(&self) -> bool {
        (self.stop)()
    }

    /// Counts solutions up to `limit`, and keeps the first `keep` of them.
    pub fn tally(&self, task: Task, limit: u64, keep: usize) -> Tally {
        self.tally_each(&[task], limit, keep).swap_remove(0)
    }

    /// The same for several tasks, which is faster. The counts never depend on which tasks come
    /// together, but the solutions that are kept may.
    pub fn tally_each(&self, tasks: &[Task], limit: u64, keep: usize) -> Vec<Tally> {
        let goal = &Goal {
            limit,
            keep,
            stop: self.stop,
        };
        if !self.geometry.is_classic() {
            return tasks
                .iter()
                .map(|&task| self.search_general(task, goal))
                .collect();
        }
        let mut tallies = classic::search(self.level, tasks, goal, CLASSIC_GUESS_LIMIT);
        for (tally, &task) in tallies.iter_mut().zip(tasks) {
            if tally.gave_up && !self.is_stopped() {
                *tally = self.search_general(task, goal);
            }
        }
        tallies
    }

    fn search_general(&self, task: Task, goal: &Goal) -> Tally {
        if let Some(tally) = self.fill_empty_board(task, goal) {
            return tally;
        }
        if self.is_stopped() {
            return Tally::given_up();
        }
        let (problem, model) = self.general.get_or_init(|| {
            let problem = problem_of(self.geometry);
            let model = Model::new(&problem);
            (problem, model)
        });
        let guess_limit = guess_limit(problem);
        let tally = general::search(self.level, model, task, goal, guess_limit);
        if !tally.gave_up || guess_limit == u64::MAX || self.is_stopped() {
            return tally;
        }
        let Some(candidates) = general::candidates(self.level, model, task) else {
            return Tally::default();
        };
        if nogoods::suits(problem, &candidates) {
            nogoods::search(problem, &candidates, goal)
        } else {
            clauses::search(problem, &candidates, goal)
        }
    }

    /// Gives solutions of an empty board with no extra rules by a formula, since a search is slow on a
    /// large one. Each row is the row above it shifted by the width of a box, and each band is the band
    /// above it shifted by one cell. Starting with each value in turn gives `side` different solutions.
    fn fill_empty_board(&self, task: Task, goal: &Goal) -> Option<Tally> {
        let (rows, cols) = self.geometry.box_shape()?;
        let (side, rows, cols) = (self.geometry.side(), usize::from(rows), usize::from(cols));
        let is_empty = task.ban.is_none() && task.clues.iter().all(|&clue| clue == 0);
        if !is_empty || !self.geometry.is_plain() || goal.limit > side as u64 {
            return None;
        }
        let mut tally = Tally::default();
        for first in 0..goal.limit as usize {
            let values = (0..side * side).map(|index| {
                let row = index / side;
                ((first + index + row * cols + row / rows) % side) as u8 + 1
            });
            tally.add(goal, || values.collect());
        }
        Some(tally)
    }
}

/// How many guesses without a solution the general engine makes before a learning engine takes over.
/// `u64::MAX` means that none does.
///
/// Sums encode badly as clauses, so a board with sums is handed over only if it is large and has few of
/// them. Tables encode badly too, so a board of up to 9 × 9 that has one is never handed over. Extra
/// regions encode well, so a board above 9 × 9 that has them is handed over early.
fn guess_limit(problem: &Problem) -> u64 {
    let summed = problem.cages.iter().filter(|(sum, _)| sum.is_some());
    let equations = problem
        .equations
        .iter()
        .map(|equation| equation.terms.len());
    let lengths = summed.map(|(_, cells)| cells.len()).chain(equations);
    let clauses: usize = lengths.map(|cells| (cells * problem.side).pow(2)).sum();
    let has_extra_regions = problem.houses.len() > 3 * problem.side + Diagonal::ALL.len();
    if problem.grid_count > 1 && clauses == 0 {
        LAYOUT_GUESS_LIMIT
    } else if problem.side <= CLASSIC_SIDE && !problem.tables.is_empty() {
        u64::MAX
    } else if problem.side > CLASSIC_SIDE && has_extra_regions && clauses == 0 {
        LARGE_BOARD_GUESS_LIMIT
    } else if problem.side <= LARGEST_SMALL_SIDE && clauses == 0 {
        SMALL_BOARD_GUESS_LIMIT
    } else if problem.side > LARGEST_SMALL_SIDE && clauses < MOST_SUM_CLAUSES {
        LARGE_BOARD_GUESS_LIMIT
    } else {
        u64::MAX
    }
}
