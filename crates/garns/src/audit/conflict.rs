//! Shrinks a puzzle with no solution to a minimal conflict.
//!
//! Each clue, cage and variant rule is taken away in turn, and stays away if there is still no
//! solution. One pass is enough: a member that the conflict needs is still needed after others have
//! gone.

use garns_base::Error;
use garns_board::Board;
use garns_rules::{Cell, Grid};

use super::reason::plain_reason;
use super::{Auditor, Claim};
use crate::solve::Task;

/// Something that a conflict may be made of. Rules are given by their position in their lists.
#[derive(Clone, Copy, PartialEq)]
enum ConflictMember {
    Clue(Cell),
    Cage(usize),
    Variant(usize),
}

/// How to tell that what is left still has no solution.
#[derive(Clone, Copy, PartialEq)]
enum Proof {
    PlainReason,
    Search,
}

impl Auditor<'_> {
    pub(super) fn find_conflict(&mut self) -> Result<(), Error> {
        let geometry = self.puzzle.geometry();
        let mut members: Vec<ConflictMember> = self
            .puzzle
            .clues()
            .filled()
            .map(|(cell, _)| ConflictMember::Clue(cell))
            .collect();
        members.extend((0..geometry.cages().len()).map(ConflictMember::Cage));
        members.extend((0..geometry.variants().len()).map(ConflictMember::Variant));

        // If the fault can be seen without a search, first shrink to a conflict that can be seen in
        // that way.
        if plain_reason(self.puzzle).is_some() {
            self.shrink(&mut members, Proof::PlainReason)?;
            self.audit.reason = plain_reason(&self.board_of(&members));
        }
        for (cell, is_solvable) in self.solvable_without_each_clue(false, Claim::Culprits) {
            if is_solvable {
                self.audit.culprits.push(cell);
            }
        }
        if !self.shrink(&mut members, Proof::Search)? {
            self.leave_unproved(Claim::Conflict);
        }
        for member in members {
            match member {
                ConflictMember::Clue(cell) => self.audit.conflict.push(cell),
                ConflictMember::Cage(nth) => self.audit.conflict_cages.push(nth),
                ConflictMember::Variant(nth) => self.audit.conflict_variants.push(nth),
            }
        }
        Ok(())
    }

    /// Takes away each member without which the rest still conflicts. Returns false if time ran out.
    fn shrink(&self, members: &mut Vec<ConflictMember>, proof: Proof) -> Result<bool, Error> {
        for position in (0..members.len()).rev() {
            // A culprit is a clue whose removal makes the whole puzzle solvable, so every conflict
            // contains it.
            if matches!(members[position], ConflictMember::Clue(cell) if self.audit.culprits.contains(&cell))
            {
                continue;
            }
            let member = members.remove(position);
            let conflicts = self.conflicts(&self.board_of(members), proof)?;
            if conflicts != Some(true) {
                members.insert(position, member);
            }
            if conflicts.is_none() {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Whether `board` is shown to have no solution. `None` if time has run out.
    fn conflicts(&self, board: &Board, proof: Proof) -> Result<Option<bool>, Error> {
        match proof {
            Proof::PlainReason if self.solver.is_stopped() => Ok(None),
            Proof::PlainReason => Ok(Some(plain_reason(board).is_some())),
            Proof::Search => {
                let prover = self.solver.prover(board.geometry())?;
                let tally = prover.tally(Task::of(&board.clues().bytes()), 1, 0);
                Ok(tally.exact().map(|count| count == 0))
            }
        }
    }

    fn board_of(&self, members: &[ConflictMember]) -> Board {
        let (mut cages, mut variants) = (Vec::new(), Vec::new());
        let mut clues = Grid::new(
            self.puzzle.geometry().footprint(),
            vec![0; self.clues.len()],
        );
        for &member in members {
            match member {
                ConflictMember::Clue(cell) => {
                    let index = self.puzzle.geometry().index_of(cell);
                    clues.put(index, self.puzzle.clues().at(index));
                }
                ConflictMember::Cage(nth) => cages.push(nth),
                ConflictMember::Variant(nth) => variants.push(nth),
            }
        }
        Board::from_grid(self.puzzle.geometry().keeping(&cages, &variants), clues)
    }
}
