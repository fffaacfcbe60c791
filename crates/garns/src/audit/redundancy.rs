//! What a puzzle with one solution could do without.

use super::{Auditor, Claim};
use crate::error::Error;
use crate::solve::{Prover, Task};

impl Auditor<'_> {
    pub(super) fn find_redundancy(&mut self) -> Result<(), Error> {
        // A clue is redundant when no solution of the other clues has another value there.
        self.audit.redundant = self.clues_by_removal(false, true, Claim::Redundant);
        let geometry = &self.puzzle.geometry;
        for nth in (0..geometry.cages().len()).filter(|&nth| geometry.cages()[nth].sum().is_some())
        {
            let without = geometry.with_sum(nth, None);
            match Prover::new(&without)?
                .tally(Task::of(&self.clues), &self.solver.goal(2, 0))
                .exact()
            {
                Some(count) => self
                    .audit
                    .redundant_sums
                    .extend((count == 1).then_some(nth)),
                None => {
                    self.leave(Claim::Redundant);
                    break;
                }
            }
        }
        Ok(())
    }
}
