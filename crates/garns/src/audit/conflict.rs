//! Shrinks a puzzle with no solution to a minimal conflict.
//!
//! Each clue and cage is taken away in turn, and stays away if there is still no solution. Taking
//! more away never makes one needless again, so one pass is enough.

use super::reason::plain_reason;
use super::{Auditor, Claim};
use crate::board::{Board, Cell, Grid};
use crate::error::Error;
use crate::solve::{Prover, Task};

#[derive(Clone, Copy, PartialEq)]
enum Part {
    Clue(Cell),
    Cage(usize),
}

impl Auditor<'_> {
    pub(super) fn find_conflict(&mut self) -> Result<(), Error> {
        let cages = (0..self.puzzle.geometry.cages().len()).map(Part::Cage);
        let mut parts: Vec<Part> = self
            .puzzle
            .clues
            .filled()
            .map(|(cell, _)| Part::Clue(cell))
            .chain(cages)
            .collect();

        // Where there is a plain reason, aim at the conflict that it tells of. That needs no search.
        self.audit.reason = plain_reason(self.puzzle);
        if self.audit.reason.is_some() {
            self.shrink(&mut parts, |_, board| {
                Ok((!self.solver.is_stopped()).then(|| plain_reason(board).is_some()))
            })?;
            self.audit.reason = plain_reason(&self.board_of(&parts)?);
        }
        self.audit.culprits = self.clues_by_removal(true, false, Claim::Culprits);
        let is_minimal = self.shrink(&mut parts, |gone, board| {
            if matches!(gone, Part::Clue(cell) if self.audit.culprits.contains(&cell)) {
                return Ok(Some(false));
            }
            let (prover, clues) = (Prover::new(&board.geometry)?, board.clues.bytes());
            Ok(prover
                .tally(Task::of(&clues), &self.solver.goal(1, 0))
                .exact()
                .map(|count| count == 0))
        })?;
        if !is_minimal {
            self.leave(Claim::Conflict);
        }
        for part in parts {
            match part {
                Part::Clue(cell) => self.audit.conflict.push(cell),
                Part::Cage(nth) => self.audit.conflict_cages.push(nth),
            }
        }
        Ok(())
    }

    /// Takes away each part without which the rest `conflicts`. Tells whether it had time for all.
    fn shrink(
        &self,
        parts: &mut Vec<Part>,
        conflicts: impl Fn(Part, &Board) -> Result<Option<bool>, Error>,
    ) -> Result<bool, Error> {
        for position in (0..parts.len()).rev() {
            let gone = parts.remove(position);
            let verdict = conflicts(gone, &self.board_of(parts)?)?;
            if verdict != Some(true) {
                parts.insert(position, gone);
            }
            if verdict.is_none() {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn board_of(&self, parts: &[Part]) -> Result<Board, Error> {
        let mut board = Board::new(self.puzzle.geometry.without_cages());
        board.clues = Grid::new(board.size(), vec![0; self.clues.len()]);
        for &part in parts {
            match part {
                Part::Clue(cell) => board.set_clue(cell, self.puzzle.clues.get(cell))?,
                Part::Cage(nth) => board
                    .geometry
                    .add_cage(self.puzzle.geometry.cages()[nth].clone())?,
            }
        }
        Ok(board)
    }
}
