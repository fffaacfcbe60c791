//! The engine for hard boards whose only rules are houses. It learns from its dead ends.
//!
//! A *candidate* is a value in a cell. A *group* is a set of candidates of which exactly one is true:
//! those of one cell, or those of one value in one house. Placing a candidate removes its *rivals*, the
//! other members of its groups. When only one member of a group is left, it is placed in turn.
//!
//! At a dead end the engine works out which placements caused it, and remembers them as a *nogood*: a
//! set of candidates that cannot all be true. Whenever all but one of a nogood are placed, the last is
//! removed. This is clause learning, but a general SAT solver would name every removed candidate in its
//! clauses, which makes them three times as long. Here they are traced back to placements.

mod analysis;
mod assignment;
mod groups;
mod store;

use crate::problem::Problem;
use crate::tally::{Goal, Tally};
use analysis::ConflictAnalysis;
use assignment::Assignment;
use groups::{CandidateId, Groups};
use store::Keeping;

/// After this many dead ends, the search takes back all its guesses and keeps only what it learnt.
const DEAD_ENDS_PER_RESTART: u64 = 1000;
/// The caller is asked whether to stop once in this many steps, since asking may read a clock.
const STEPS_PER_STOP_CHECK: u64 = 32;
/// A board with more candidates than this is nearly empty, and a general SAT solver fills it sooner.
const MOST_CANDIDATES: u32 = 50_000;

/// Whether this engine knows all the rules of a problem, and is the best one for these candidates.
pub fn suits(problem: &Problem, candidates: &[u64]) -> bool {
    let count: u32 = candidates.iter().map(|values| values.count_ones()).sum();
    count <= MOST_CANDIDATES
        && problem.cages.is_empty()
        && problem.pairs.is_empty()
        && problem.allowed.is_empty()
        && problem.equations.is_empty()
        && problem.tables.is_empty()
}

/// Searches among `candidates`, which has a word for each cell and a bit for each value.
pub fn search(problem: &Problem, candidates: &[u64], goal: &Goal) -> Tally {
    let mut tally = Tally::default();
    let groups = Groups::new(problem, candidates);
    let Some(mut assignment) = Assignment::new(&groups) else {
        return tally;
    };
    let mut analysis = ConflictAnalysis::new(groups.meanings.len());
    let mut dead_ends_since_restart = 0;
    for step in 1u64.. {
        if step % STEPS_PER_STOP_CHECK == 0 && (goal.stop)() {
            tally.gave_up = true;
            break;
        }
        if let Err(dead_end) = assignment.deduce() {
            if assignment.depth() == 0 {
                break;
            }
            let nogood = analysis.nogood_for(dead_end, &mut assignment);
            assignment.learn(&nogood, Keeping::WhileUseful);
            dead_ends_since_restart += 1;
        } else if dead_ends_since_restart >= DEAD_ENDS_PER_RESTART {
            dead_ends_since_restart = 0;
            assignment.restart();
        } else if let Some(candidate) = best_guess(&assignment, &analysis) {
            assignment.guess(candidate);
        } else if tally.add(goal, || assignment.solution()) || assignment.depth() == 0 {
            break;
        } else {
            // These guesses force the solution that was just counted, so any other solution must break
            // one of them.
            let mut guesses = assignment.guesses();
            guesses.reverse();
            assignment.learn(&guesses, Keeping::Forever);
        }
    }
    tally
}

/// The open candidate that took the most part in recent dead ends, with a strong preference for one
/// that has few rivals in some group. Returns `None` if every cell is filled.
fn best_guess(assignment: &Assignment, analysis: &ConflictAnalysis) -> Option<CandidateId> {
    let (mut best, mut best_score) = (None, -1.0);
    for (candidate, &weight) in (0..).zip(analysis.weights()) {
        // A score is never above its weight, so most candidates need no closer look.
        if weight > best_score && assignment.is_open(candidate) {
            let score = weight / assignment.fewest_rivals(candidate).pow(2) as f32;
            if score > best_score {
                (best, best_score) = (Some(candidate), score);
            }
        }
    }
    best
}
