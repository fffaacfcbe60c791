//! The engine for hard boards whose only rules are houses. It learns from its dead ends.
//!
//! A *candidate* is a value in a cell. A *group* is a set of candidates of which exactly one is true:
//! those of one cell, or those of one value in one house. To *place* a candidate removes the others
//! of its groups, and the last one left in a group is placed in turn.
//!
//! At a dead end the engine works out which placements are to blame, and remembers them as a *nogood*:
//! a set of candidates that cannot all be true. Whenever all but one of a nogood are placed, the last
//! is removed. This is clause learning, but a general SAT solver would name every removed candidate
//! in its clauses, which makes them three times as long. Here they are traced back to placements.

mod blame;
mod groups;
mod position;
mod store;

use crate::layout::Layout;
use crate::tally::{Goal, Tally};
use blame::Blame;
use groups::{Candidate, Groups};
use position::Position;
use store::Keeping;

/// After this many dead ends, the search takes back all its guesses and keeps only what it learnt.
const DEAD_ENDS_PER_RESTART: u64 = 1000;
/// The caller is asked whether to stop once in this many steps, since asking may read a clock.
const STEPS_PER_STOP_CHECK: u64 = 32;
/// A board with more candidates than this is nearly empty, and a general SAT solver fills it sooner.
const MOST_CANDIDATES: u32 = 50_000;

/// Whether this engine knows all the rules of a layout, and is the best one for these candidates.
pub fn suits(layout: &Layout, candidates: &[u64]) -> bool {
    let count: u32 = candidates.iter().map(|values| values.count_ones()).sum();
    count <= MOST_CANDIDATES
        && layout.cages.is_empty()
        && layout.pairs.is_empty()
        && layout.allowed.is_empty()
        && layout.equations.is_empty()
        && layout.tables.is_empty()
}

/// Searches among `candidates`, which has a word for each cell and a bit for each value.
pub fn search(layout: &Layout, candidates: &[u64], goal: &Goal) -> Tally {
    let mut tally = Tally::default();
    let groups = Groups::new(layout, candidates);
    let Some(mut position) = Position::new(&groups) else {
        return tally;
    };
    let mut blame = Blame::new(groups.meanings.len());
    let mut dead_ends_since_restart = 0;
    for step in 1u64.. {
        if step % STEPS_PER_STOP_CHECK == 0 && (goal.stop)() {
            tally.gave_up = true;
            break;
        }
        if let Err(dead_end) = position.deduce() {
            if position.depth() == 0 {
                break;
            }
            let nogood = blame.nogood_for(dead_end, &mut position);
            position.learn(&nogood, Keeping::WhileUseful);
            dead_ends_since_restart += 1;
        } else if dead_ends_since_restart >= DEAD_ENDS_PER_RESTART {
            dead_ends_since_restart = 0;
            position.restart();
        } else if let Some(candidate) = best_guess(&position, &blame) {
            position.guess(candidate);
        } else if tally.add(goal, || position.solution()) || position.depth() == 0 {
            break;
        } else {
            // The guesses that led to a solution decide all the rest, so any other solution lacks one.
            let mut guesses = position.guesses();
            guesses.reverse();
            position.learn(&guesses, Keeping::Forever);
        }
    }
    tally
}

/// The candidate that was most to blame of late, with a strong preference for one that has few rivals
/// in some group. Returns `None` if every cell is filled.
fn best_guess(position: &Position, blame: &Blame) -> Option<Candidate> {
    let (mut best, mut best_score) = (None, -1.0);
    for (candidate, &weight) in (0..).zip(blame.weights()) {
        // A score is never above its weight, so most candidates need no closer look.
        if weight > best_score && position.is_open(candidate) {
            let score = weight / position.fewest_rivals(candidate).pow(2) as f32;
            if score > best_score {
                (best, best_score) = (Some(candidate), score);
            }
        }
    }
    best
}
