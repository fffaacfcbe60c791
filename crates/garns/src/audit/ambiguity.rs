//! How a puzzle's several solutions differ, and which clues would leave one.

use itertools::Itertools;

use super::{Audit, Auditor, Claim};
use crate::board::{Cell, Symmetry};
use crate::solve::{Tally, Task};

/// The solutions that guide the choice of each clue.
const SAMPLE: usize = 64;

impl Auditor<'_> {
    pub(super) fn explore_ambiguity(&mut self, known: [Vec<u8>; 2]) {
        let tally = self.tally(&self.clues, Audit::COUNT_LIMIT, Audit::COUNT_LIMIT as usize);
        self.audit.solutions = tally.count.max(2);
        if tally.gave_up {
            self.leave(Claim::Solutions);
        }
        let is_all = tally
            .exact()
            .is_some_and(|count| count < Audit::COUNT_LIMIT);
        self.find_differing(&[&known[..], &tally.solutions].concat(), is_all);

        let size = self.puzzle.size();
        let add = self.clues_to_add(&Symmetry::orbits(&[], size));
        let add_symmetric = match &self.audit.symmetries[..] {
            [] => Some(Vec::new()),
            symmetries => self.clues_to_add(&Symmetry::orbits(symmetries, size)),
        };
        if add.is_none() || add_symmetric.is_none() {
            self.leave(Claim::Add);
        }
        (self.audit.add, self.audit.add_symmetric) =
            (add.unwrap_or_default(), add_symmetric.unwrap_or_default());
    }

    fn tally(&self, clues: &[u8], limit: u64, keep: usize) -> Tally {
        self.prover
            .tally(Task::of(clues), &self.solver.goal(limit, keep))
    }

    /// Unless `solutions` are all there are, a cell on which they agree is tested without its value.
    fn find_differing(&mut self, solutions: &[Vec<u8>], is_all: bool) {
        let first = &solutions[0];
        let mut differs = vec![false; first.len()];
        let note = |differs: &mut [bool], other: &[u8]| {
            differs
                .iter_mut()
                .zip(first.iter().zip(other))
                .for_each(|(differs, (a, b))| *differs |= a != b);
        };
        solutions.iter().for_each(|other| note(&mut differs, other));
        for index in (0..first.len()).filter(|_| !is_all) {
            if self.clues[index] == 0 && !differs[index] {
                let task = Task::of(&self.clues).banning(Some((index, first[index])));
                let tally = self.prover.tally(task, &self.solver.goal(1, 1));
                tally
                    .solutions
                    .iter()
                    .for_each(|other| note(&mut differs, other));
                if tally.gave_up {
                    self.leave(Claim::Differing);
                }
            }
        }
        self.audit.differing = differs
            .iter()
            .positions(|&differs| differs)
            .map(|index| self.cell(index))
            .collect();
    }

    /// Fills whole orbits until one solution is left, each time with the values that fewest solutions
    /// share, and then takes back those that have become needless. `None` if time runs out.
    fn clues_to_add(&self, orbits: &[Vec<usize>]) -> Option<Vec<(Cell, u16)>> {
        let (mut clues, mut added) = (self.clues.clone(), Vec::new());
        loop {
            let sample = self.tally(&clues, SAMPLE as u64, SAMPLE);
            if sample.exact()? == 1 {
                break;
            }
            let open = orbits.iter().filter(|orbit| clues[orbit[0]] == 0);
            let (_, orbit, solution) = open
                .map(|orbit| rarest(orbit, &sample.solutions))
                .min_by_key(|&(count, orbit, _)| (count, orbit.len()))?;
            orbit
                .iter()
                .for_each(|&index| clues[index] = solution[index]);
            added.push(orbit);
        }
        for orbit in added {
            let mut fewer = clues.clone();
            orbit.iter().for_each(|&index| fewer[index] = 0);
            if self.tally(&fewer, 2, 0).exact()? == 1 {
                clues = fewer;
            }
        }
        let new = (0..clues.len()).filter(|&index| clues[index] != self.clues[index]);
        Some(
            new.map(|index| (self.cell(index), clues[index].into()))
                .collect(),
        )
    }
}

/// The solution whose values in `orbit` fewest others share, after their number and the orbit.
fn rarest<'a, 'b>(orbit: &'a [usize], solutions: &'b [Vec<u8>]) -> (usize, &'a [usize], &'b [u8]) {
    // An orbit has at most eight cells, so its values fit in one word.
    let key = |solution: &[u8]| {
        orbit
            .iter()
            .fold(0u64, |key, &index| key << 8 | u64::from(solution[index]))
    };
    let keyed = solutions
        .iter()
        .enumerate()
        .map(|(nth, solution)| (key(solution), nth))
        .sorted_unstable()
        .collect_vec();
    let rarest = keyed
        .chunk_by(|a, b| a.0 == b.0)
        .min_by_key(|alike| alike.len())
        .unwrap_or(&[(0, 0)]);
    (rarest.len(), orbit, &solutions[rarest[0].1])
}
