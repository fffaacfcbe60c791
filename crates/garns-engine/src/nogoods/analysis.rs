//! Works out which placements are to blame for a dead end.
//!
//! It starts from the candidates that clash, and replaces each by its premises. A removed candidate
//! is always replaced. A placement is replaced only if it followed the last guess, latest first, until
//! one such placement is left. With the earlier placements that were met, that one forms the nogood.

use super::assignment::{Assignment, Cause, DeadEnd};
use super::groups::Candidate;

/// Each dead end weighs this much more than the one before it, so old blame fades.
const GROWTH: f32 = 1.01;
/// All weights are scaled down when a dead end would weigh this much.
const HEAVIEST: f32 = 1e20;
/// How many steps back to look for a proof that a member of a nogood follows from the others.
const LONGEST_PROOF: u32 = 30;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mark {
    Unseen,
    /// A placement that is in the nogood, or follows from those that are.
    Blamed,
    /// It has been replaced by its premises.
    Replaced,
    /// It does not follow from the nogood.
    Independent,
}

pub(super) struct ConflictAnalysis {
    /// How much each candidate has had to do with recent dead ends.
    weights: Vec<f32>,
    next_weight: f32,
    marks: Vec<Mark>,
    marked: Vec<Candidate>,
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

    /// The members of the nogood, deepest first. Only the first followed the last guess.
    pub fn nogood_for(&mut self, dead_end: DeadEnd, assignment: &mut Assignment) -> Vec<Candidate> {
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

    /// Returns the one placement to blame that followed the last guess, and the earlier ones.
    fn trace(
        &mut self,
        DeadEnd(mut pending): DeadEnd,
        assignment: &mut Assignment,
    ) -> (Candidate, Vec<Candidate>) {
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
                    pending.extend_from_slice(assignment.premises(candidate));
                    if let Cause::Nogood(nogood) = assignment.cause_of(candidate) {
                        assignment.store.note_use(nogood);
                    }
                    continue;
                }
                self.mark(candidate, Mark::Blamed);
                if assignment.depth_of(candidate) == assignment.depth() {
                    since_last_guess += 1;
                } else {
                    earlier.push(candidate);
                }
            }
            cursor -= 1;
            let latest = assignment.placements()[cursor];
            if self.marks[latest as usize] == Mark::Blamed {
                since_last_guess -= 1;
                if since_last_guess == 0 {
                    return (latest, earlier);
                }
                self.marks[latest as usize] = Mark::Replaced;
                pending.extend_from_slice(assignment.premises(latest));
            }
        }
    }

    /// Whether all the premises of a candidate are in the nogood, or follow from it in turn. One at a
    /// depth that is not among `depths` rests on a guess that the nogood says nothing about.
    fn follows_from_others(
        &mut self,
        candidate: Candidate,
        assignment: &Assignment,
        depths: u64,
        steps: u32,
    ) -> bool {
        if steps == 0 || assignment.cause_of(candidate) == Cause::Assumed {
            return false;
        }
        for &premise in assignment.premises(candidate) {
            let mark = self.marks[premise as usize];
            if premise == candidate || mark == Mark::Blamed || assignment.depth_of(premise) == 0 {
                continue;
            }
            if mark == Mark::Independent || depths & depth_bit(assignment, premise) == 0 {
                return false;
            }
            if !self.follows_from_others(premise, assignment, depths, steps - 1) {
                self.mark(premise, Mark::Independent);
                return false;
            }
            self.mark(premise, Mark::Blamed);
        }
        true
    }

    fn mark(&mut self, candidate: Candidate, mark: Mark) {
        self.marks[candidate as usize] = mark;
        self.marked.push(candidate);
    }
}

fn depth_bit(assignment: &Assignment, candidate: Candidate) -> u64 {
    1 << (assignment.depth_of(candidate) % 64)
}
