//! Shrinks a puzzle with no solution to a minimal conflict.
//!
//! Each clue, cage and variant rule is taken away in turn, and stays away if there is still no
//! solution. Taking more away never makes one needless again, so one pass is enough.

use garns_base::Error;
use garns_board::Board;
use garns_rules::{Cell, Grid};

use super::reason::plain_reason;
use super::{Auditor, Claim};
use crate::solve::Task;

/// Something that a conflict may be made of. Rules are given by their position in their lists.
#[derive(Clone, Copy, PartialEq)]
enum Part {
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
        let mut parts: Vec<Part> = self
            .puzzle
            .clues()
            .filled()
            .map(|(cell, _)| Part::Clue(cell))
            .collect();
        parts.extend((0..geometry.cages().len()).map(Part::Cage));
        parts.extend((0..geometry.variants().len()).map(Part::Variant));

        // Where there is a plain reason, aim at the conflict that it tells of. That needs no search.
        if plain_reason(self.puzzle).is_some() {
            self.shrink(&mut parts, Proof::PlainReason)?;
            self.audit.reason = plain_reason(&self.board_of(&parts));
        }
        for (cell, is_solvable) in self.solvable_without_each_clue(false, Claim::Culprits) {
            if is_solvable {
                self.audit.culprits.push(cell);
            }
        }
        if !self.shrink(&mut parts, Proof::Search)? {
            self.leave_unproved(Claim::Conflict);
        }
        for part in parts {
            match part {
                Part::Clue(cell) => self.audit.conflict.push(cell),
                Part::Cage(nth) => self.audit.conflict_cages.push(nth),
                Part::Variant(nth) => self.audit.conflict_variants.push(nth),
            }
        }
        Ok(())
    }

    /// Takes away each part without which the rest still conflicts. Tells whether it had time for all.
    fn shrink(&self, parts: &mut Vec<Part>, proof: Proof) -> Result<bool, Error> {
        for position in (0..parts.len()).rev() {
            // Without a culprit the whole puzzle has a solution, so every conflict needs it.
            if matches!(parts[position], Part::Clue(cell) if self.audit.culprits.contains(&cell)) {
                continue;
            }
            let part = parts.remove(position);
            let conflicts = self.conflicts(&self.board_of(parts), proof)?;
            if conflicts != Some(true) {
                parts.insert(position, part);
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

    fn board_of(&self, parts: &[Part]) -> Board {
        let (mut cages, mut variants) = (Vec::new(), Vec::new());
        let mut clues = Grid::new(self.puzzle.size(), vec![0; self.clues.len()]);
        for &part in parts {
            match part {
                Part::Clue(cell) => {
                    let index = cell.index(self.puzzle.geometry().side());
                    clues.put(index, self.puzzle.clues().at(index));
                }
                Part::Cage(nth) => cages.push(nth),
                Part::Variant(nth) => variants.push(nth),
            }
        }
        Board::from_grid(self.puzzle.geometry().keeping(&cages, &variants), clues)
    }
}
