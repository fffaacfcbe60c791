//! Conflict analysis: works out which placements caused a dead end.
//!
//! The *antecedents* of a candidate are those whose states forced its own. The analysis starts from the
//! candidates that clash, and replaces them by their antecedents. A removed candidate is always
//! replaced. Placements since the last guess are replaced, latest first, until only one is left: the
//! *first unique implication point*. Together with the placements from before that guess, it forms the
//! nogood.

use super::assignment::{Assignment, Cause, DeadEnd};
use super::groups::CandidateId;

/// Each dead end weighs this many times as much as the one before it, so old ones count less and less.
const GROWTH: f32 = 1.01;
/// All weights are scaled down when a dead end would weigh this much.
const HEAVIEST: f32 = 1e20;
/// How many steps back to look for a proof that a member of a nogood follows from the others.
const LONGEST_PROOF: u32 = 30;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mark {
    Unseen,
    /// A placement that is in the nogood, or follows from those that are.
    Covered,
    /// It has been replaced by its antecedents.
    Replaced,
    /// It does not follow from the nogood.
    Independent,
}

pub(super) struct ConflictAnalysis {
    /// How much each candidate has had to do with recent dead ends.
    weights: Vec<f32>,
    next_weight: f32,
    marks: Vec<Mark>,
    marked: Vec<CandidateId>,
}

impl ConflictAnalysis {
    pub fn new(candidates: usize) -> Self {
        ConflictAnalysis {
            weights: vec![1.0; candidates],
            next_weight: 1.0,
            marks: vec![Mark::Unseen; candidates],
            marked: Vec::new(),
        }
    }

    pub fn weights(&self) -> &[f32] {
        &self.weights
    }

    /// The members of the nogood that a dead end teaches, deepest first. Only the first was placed at
    /// the depth of the last guess.
    pub fn nogood_for(
        &mut self,
        dead_end: DeadEnd,
        assignment: &mut Assignment,
    ) -> Vec<CandidateId> {
        let (latest, mut earlier) = self.trace(dead_end, assignment);
        // A bit for the depth of each member, with depths that differ by 64 sharing one.
        let depths = earlier
            .iter()
            .fold(0, |bits, &member| bits | depth_bit(assignment, member));
        earlier
            .retain(|&member| !self.follows_from_others(member, assignment, depths, LONGEST_PROOF));
        earlier.sort_by_key(|&member| std::cmp::Reverse(assignment.depth_of(member)));
        earlier.insert(0, latest);

        for candidate in self.marked.drain(..) {
            self.marks[candidate as usize] = Mark::Unseen;
        }
        self.next_weight *= GROWTH;
        if self.next_weight > HEAVIEST {
            self.weights
                .iter_mut()
                .for_each(|weight| *weight /= HEAVIEST);
            self.next_weight /= HEAVIEST;
        }
        earlier
    }

    /// Traces a dead end back to placements. Returns the first unique implication point, and the
    /// placements from before the last guess.
    fn trace(
        &mut self,
        DeadEnd(mut pending): DeadEnd,
        assignment: &mut Assignment,
    ) -> (CandidateId, Vec<CandidateId>) {
        let (mut earlier, mut since_last_guess) = (Vec::new(), 0);
        let mut cursor = assignment.placements().len();
        loop {
            while let Some(candidate) = pending.pop() {
                if self.marks[candidate as usize] != Mark::Unseen
                    || assignment.depth_of(candidate) == 0
                {
                    continue;
                }
                self.weights[candidate as usize] += self.next_weight;
                if !assignment.is_placed(candidate) {
                    self.mark(candidate, Mark::Replaced);
                    pending.extend_from_slice(assignment.antecedents(candidate));
                    if let Cause::Nogood(nogood) = assignment.cause_of(candidate) {
                        assignment.store.note_use(nogood);
                    }
                    continue;
                }
                self.mark(candidate, Mark::Covered);
                if assignment.depth_of(candidate) == assignment.depth() {
                    since_last_guess += 1;
                } else {
                    earlier.push(candidate);
                }
            }
            cursor -= 1;
            let latest = assignment.placements()[cursor];
            if self.marks[latest as usize] == Mark::Covered {
                since_last_guess -= 1;
                if since_last_guess == 0 {
                    return (latest, earlier);
                }
                self.marks[latest as usize] = Mark::Replaced;
                pending.extend_from_slice(assignment.antecedents(latest));
            }
        }
    }

    /// Whether a candidate can be left out of the nogood, because each of its antecedents is in the
    /// nogood or follows from it in turn. An antecedent whose depth is not among `depths` depends on a
    /// guess that no member depends on, so the search for a proof ends there.
    fn follows_from_others(
        &mut self,
        candidate: CandidateId,
        assignment: &Assignment,
        depths: u64,
        steps: u32,
    ) -> bool {
        if steps == 0 || assignment.cause_of(candidate) == Cause::Assumed {
            return false;
        }
        for &antecedent in assignment.antecedents(candidate) {
            let mark = self.marks[antecedent as usize];
            if antecedent == candidate
                || mark == Mark::Covered
                || assignment.depth_of(antecedent) == 0
            {
                continue;
            }
            if mark == Mark::Independent || depths & depth_bit(assignment, antecedent) == 0 {
                return false;
            }
            if !self.follows_from_others(antecedent, assignment, depths, steps - 1) {
                self.mark(antecedent, Mark::Independent);
                return false;
            }
            self.mark(antecedent, Mark::Covered);
        }
        true
    }

    fn mark(&mut self, candidate: CandidateId, mark: Mark) {
        self.marks[candidate as usize] = mark;
        self.marked.push(candidate);
    }
}

fn depth_bit(assignment: &Assignment, candidate: CandidateId) -> u64 {
    1 << (assignment.depth_of(candidate) % 64)
}
