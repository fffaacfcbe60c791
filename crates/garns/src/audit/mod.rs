//! Tells a setter why a puzzle is unsound and what would mend it, or what a sound one could lose.

mod ambiguity;
mod cages;
mod conflict;
mod reason;
mod redundancy;

use crate::board::{Board, Cell, Symmetry};
use crate::error::Error;
use crate::lang::Message;
use crate::solve::{Outcome, Prover, Solver, Task};

/// What [`Solver::audit`] found. A list that does not apply to the puzzle's outcome is empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Audit {
    outcome: Outcome,
    clue_count: usize,
    symmetries: Vec<Symmetry>,
    remarks: Vec<Message>,
    unproved: Vec<Claim>,
    redundant: Vec<Cell>,
    redundant_sums: Vec<usize>,
    conflict: Vec<Cell>,
    conflict_cages: Vec<usize>,
    culprits: Vec<Cell>,
    reason: Option<Message>,
    solutions: u64,
    differing: Vec<Cell>,
    add: Vec<(Cell, u16)>,
    add_symmetric: Vec<(Cell, u16)>,
}

/// A part of an [`Audit`] that a stopped solver may leave unproved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Claim {
    /// The outcome, and so all that follows from it.
    Status,
    /// That no other clue or sum is redundant.
    Redundant,
    /// That the conflict is minimal. It is a conflict all the same.
    Conflict,
    /// That no other clue is a culprit.
    Culprits,
    /// That there are no more solutions than were counted.
    Solutions,
    /// That no other cell differs between solutions.
    Differing,
    /// That the clues to add are enough, and all needed.
    Add,
}

impl Claim {
    /// The JSON key that it is about.
    pub fn name(self) -> &'static str {
        [
            "status",
            "redundant",
            "conflict",
            "culprits",
            "solutions",
            "differing",
            "add",
        ][self as usize]
    }
}

/// One audit under way.
struct Auditor<'a> {
    solver: &'a Solver<'a>,
    prover: Prover<'a>,
    puzzle: &'a Board,
    clues: Vec<u8>,
    audit: Audit,
}

impl Solver<'_> {
    /// Audits the clues and cages of a board.
    ///
    /// ```
    /// use garns::{Board, Solver};
    ///
    /// let board: Board = "12....3.........".parse()?;
    /// let audit = Solver::new().audit(&board)?;
    /// assert_eq!(audit.reason().unwrap().to_string(), "no place is left for 3 in row 1");
    /// assert_eq!(audit.conflict().len(), 3);
    /// # Ok::<(), garns::Error>(())
    /// ```
    pub fn audit(&self, board: &Board) -> Result<Audit, Error> {
        let (outcome, puzzle) = (self.solve(board)?, &board.puzzle());
        let clue_count = puzzle.clues.filled().count();
        let audit = Audit {
            outcome: outcome.clone(),
            clue_count,
            symmetries: if clue_count > 0 {
                Symmetry::of(&puzzle.clues)
            } else {
                Vec::new()
            },
            remarks: cages::remarks(&puzzle.geometry),
            unproved: Vec::new(),
            redundant: Vec::new(),
            redundant_sums: Vec::new(),
            conflict: Vec::new(),
            conflict_cages: Vec::new(),
            culprits: Vec::new(),
            reason: None,
            solutions: outcome.any().map_or(0, |_| 1),
            differing: Vec::new(),
            add: Vec::new(),
            add_symmetric: Vec::new(),
        };
        let prover = Prover::new(&puzzle.geometry)?;
        let mut auditor = Auditor {
            solver: self,
            prover,
            puzzle,
            clues: puzzle.clues.bytes(),
            audit,
        };
        match outcome {
            Outcome::Unique(_) => auditor.find_redundancy()?,
            Outcome::Unsolvable => auditor.find_conflict()?,
            Outcome::Ambiguous(first, second) => {
                auditor.explore_ambiguity([first.bytes(), second.bytes()])
            }
            Outcome::Unknown(_) => auditor.leave(Claim::Status),
        }
        Ok(auditor.audit)
    }
}

impl Auditor<'_> {
    fn leave(&mut self, claim: Claim) {
        if !self.audit.unproved.contains(&claim) {
            self.audit.unproved.push(claim);
        }
    }

    fn cell(&self, index: usize) -> Cell {
        Cell::at(index, self.puzzle.geometry.side())
    }

    /// The clues for which the puzzle without them is solvable, or is not. With `ban`, the clue's
    /// value is also forbidden in its cell.
    fn clues_by_removal(&mut self, solvable: bool, ban: bool, claim: Claim) -> Vec<Cell> {
        let given = (0..self.clues.len())
            .filter(|&index| self.clues[index] != 0)
            .collect::<Vec<_>>();
        let mut found = Vec::new();
        // A few at a time, since each needs a copy of the board.
        for given in given.chunks(64) {
            let without =
                |&index: &usize| [&self.clues[..index], &[0], &self.clues[index + 1..]].concat();
            let boards: Vec<Vec<u8>> = given.iter().map(without).collect();
            let task =
                |(clues, &index)| Task::of(clues).banning(ban.then(|| (index, self.clues[index])));
            let tasks: Vec<_> = boards
                .iter()
                .map(Vec::as_slice)
                .zip(given)
                .map(task)
                .collect();
            for (tally, &index) in self
                .prover
                .tally_each(&tasks, &self.solver.goal(1, 0))
                .iter()
                .zip(given)
            {
                match tally.exact() {
                    Some(count) => {
                        found.extend(((count > 0) == solvable).then(|| self.cell(index)))
                    }
                    None => self.leave(claim),
                }
            }
        }
        found
    }
}

impl Audit {
    /// Solutions are counted up to this many.
    pub const COUNT_LIMIT: u64 = 1000;

    /// Whether the puzzle has no solution, one, or several.
    pub fn outcome(&self) -> &Outcome {
        &self.outcome
    }

    /// The number of clues.
    pub fn clue_count(&self) -> usize {
        self.clue_count
    }

    /// The symmetries of the pattern of clues.
    pub fn symmetries(&self) -> &[Symmetry] {
        &self.symmetries
    }

    /// What is unusual about the cages.
    pub fn remarks(&self) -> &[Message] {
        &self.remarks
    }

    /// The parts that were left unproved when the solver was stopped.
    pub fn unproved(&self) -> &[Claim] {
        &self.unproved
    }

    /// One solution: the clues that could go, each on its own.
    pub fn redundant(&self) -> &[Cell] {
        &self.redundant
    }

    /// One solution: the cages, by their position in the geometry's list, whose sums could go, each
    /// on its own.
    pub fn redundant_sums(&self) -> &[usize] {
        &self.redundant_sums
    }

    /// No solution: clues that cannot stand together with the [cages](Audit::conflict_cages) of the
    /// conflict, and can once any one clue or cage is taken away.
    pub fn conflict(&self) -> &[Cell] {
        &self.conflict
    }

    /// No solution: the cages of the conflict, by their position in the geometry's list.
    pub fn conflict_cages(&self) -> &[usize] {
        &self.conflict_cages
    }

    /// No solution: the clues whose removal, each on its own, makes the puzzle solvable.
    pub fn culprits(&self) -> &[Cell] {
        &self.culprits
    }

    /// No solution: why, where a short reason exists.
    pub fn reason(&self) -> Option<&Message> {
        self.reason.as_ref()
    }

    /// The number of solutions, or [`Audit::COUNT_LIMIT`] if there are that many.
    pub fn solutions(&self) -> u64 {
        self.solutions
    }

    /// Several solutions: the cells that are not the same in all of them.
    pub fn differing(&self) -> &[Cell] {
        &self.differing
    }

    /// Several solutions: a few clues that make the puzzle unique, none of them needless.
    pub fn add(&self) -> &[(Cell, u16)] {
        &self.add
    }

    /// Several solutions: clues that make the puzzle unique and keep its symmetries, if it has any.
    pub fn add_symmetric(&self) -> &[(Cell, u16)] {
        &self.add_symmetric
    }
}
