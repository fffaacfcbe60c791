//! What a puzzle with one solution could do without.

use garns_base::Error;
use garns_board::Board;
use garns_rules::{Geometry, Grid};

use super::{Auditor, Claim, solvable_without_each_clue};
use crate::solve::{Solver, Task};

impl Solver<'_> {
    /// Whether a puzzle with one solution is minimal. `None` if time runs out.
    pub(crate) fn needs_every_clue(&self, board: &Board) -> Result<Option<bool>, Error> {
        let prover = self.prover(board.geometry())?;
        let mut is_minimal = Some(true);
        for (_, is_needed) in solvable_without_each_clue(&prover, &board.clues().bytes(), true) {
            match is_needed {
                Some(true) => {}
                Some(false) => return Ok(Some(false)),
                None => is_minimal = None,
            }
        }
        Ok(is_minimal)
    }
}

impl Auditor<'_> {
    pub(super) fn find_redundancy(&mut self) -> Result<(), Error> {
        // A clue is redundant when no solution of the other clues has another value there.
        for (cell, has_other_solution) in self.solvable_without_each_clue(true, Claim::Redundant) {
            if !has_other_solution {
                self.audit.redundant.push(cell);
            }
        }
        let geometry = self.puzzle.geometry();
        for (nth, cage) in geometry.cages().iter().enumerate() {
            if cage.sum().is_some() && self.stays_unique(&geometry.with_sum(nth, None))? {
                self.audit.redundant_sums.push(nth);
            }
        }
        for nth in 0..geometry.variants().len() {
            if self.stays_unique(&geometry.without_variant(nth))? {
                self.audit.redundant_variants.push(nth);
            }
        }
        Ok(())
    }

    /// Whether the clues are proved to have the same single solution under `geometry`, which lacks one
    /// rule. The solutions are compared because removing a dot makes a negative rule apply to its
    /// cells, which can leave one solution that is a different one.
    fn stays_unique(&mut self, geometry: &Geometry) -> Result<bool, Error> {
        let tally = self
            .solver
            .prover(geometry)?
            .tally(Task::of(&self.clues), 2, 1);
        if tally.gave_up {
            self.leave_unproved(Claim::Redundant);
        }
        let solution = self.audit.outcome().unique().map(Grid::bytes);
        Ok(tally.exact() == Some(1) && tally.solutions.first() == solution.as_ref())
    }
}
