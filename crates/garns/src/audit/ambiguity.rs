//! How a puzzle's several solutions differ, and which clues would leave one.

use garns_base::sort::sorted;
use garns_rules::{Cell, Symmetry};
use itertools::Itertools;

use super::{Audit, Auditor, Claim};
use crate::solve::{Tally, Task};

/// Each clue to add is chosen by looking at up to this many solutions.
const SAMPLE: usize = 64;

impl Auditor<'_> {
    pub(super) fn explore_ambiguity(&mut self, known: [Vec<u8>; 2]) {
        let tally = self.tally(&self.clues, Audit::COUNT_LIMIT, Audit::COUNT_LIMIT as usize);
        self.audit.solutions = tally.count.max(2);
        if tally.gave_up {
            self.leave_unproved(Claim::Solutions);
        }
        let is_all = tally
            .exact()
            .is_some_and(|count| count < Audit::COUNT_LIMIT);
        self.find_differing(&[&known[..], &tally.solutions].concat(), is_all);

        let footprint = self.puzzle.geometry().footprint();
        let add = self.clues_to_add(&Symmetry::orbits(&[], footprint));
        let add_symmetric = match &self.audit.symmetries[..] {
            [] => Some(Vec::new()),
            symmetries => self.clues_to_add(&Symmetry::orbits(symmetries, footprint)),
        };
        if add.is_none() || add_symmetric.is_none() {
            self.leave_unproved(Claim::Add);
        }
        (self.audit.add, self.audit.add_symmetric) =
            (add.unwrap_or_default(), add_symmetric.unwrap_or_default());
    }

    fn tally(&self, clues: &[u8], limit: u64, keep: usize) -> Tally {
        self.prover.tally(Task::of(clues), limit, keep)
    }

    /// Finds the cells on which the solutions do not all agree. If `solutions` are only some of them,
    /// each cell on which these agree is tested by looking for a solution with another value there.
    fn find_differing(&mut self, solutions: &[Vec<u8>], is_all: bool) {
        let first = &solutions[0];
        let mut differs = vec![false; first.len()];
        mark_differences(&mut differs, first, solutions);
        for index in 0..first.len() {
            if is_all || self.clues[index] != 0 || differs[index] {
                continue;
            }
            let task = Task::of(&self.clues).banning(Some((index, first[index])));
            let tally = self.prover.tally(task, 1, 1);
            mark_differences(&mut differs, first, &tally.solutions);
            if tally.gave_up {
                self.leave_unproved(Claim::Differing);
            }
        }
        let differing = differs.iter().positions(|&differs| differs);
        self.audit.differing = differing.map(|index| self.cell(index)).collect();
    }

    /// Adds clues until one solution is left, and then takes back those that have become needless.
    /// `None` if time runs out.
    ///
    /// An orbit is a set of cells that a symmetry maps to each other, so it is filled as a whole. Each
    /// round takes a sample of the solutions, and fills the orbit with the values that leave the fewest
    /// of them.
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
            for &index in orbit {
                clues[index] = solution[index];
            }
            added.push(orbit);
        }
        for orbit in added {
            let mut fewer = clues.clone();
            for &index in orbit {
                fewer[index] = 0;
            }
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

fn mark_differences(differs: &mut [bool], first: &[u8], others: &[Vec<u8>]) {
    for other in others {
        for (index, differs) in differs.iter_mut().enumerate() {
            *differs |= first[index] != other[index];
        }
    }
}

/// The values of `solution` in `orbit`. An orbit has at most eight cells, so they fit in one word.
fn values_in(orbit: &[usize], solution: &[u8]) -> u64 {
    orbit
        .iter()
        .fold(0, |word, &index| word << 8 | u64::from(solution[index]))
}

/// Finds the values in `orbit` that the fewest solutions have. It gives how many have them, the
/// orbit, and one of those solutions.
fn rarest<'a, 'b>(orbit: &'a [usize], solutions: &'b [Vec<u8>]) -> (usize, &'a [usize], &'b [u8]) {
    let keyed = solutions
        .iter()
        .enumerate()
        .map(|(nth, solution)| (values_in(orbit, solution), nth));
    let keyed = sorted(keyed);
    let rarest = keyed
        .chunk_by(|a, b| a.0 == b.0)
        .min_by_key(|alike| alike.len())
        .unwrap_or(&[(0, 0)]);
    (rarest.len(), orbit, &solutions[rarest[0].1])
}
