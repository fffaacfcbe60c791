//! Tells a setter why a puzzle is unsound and what would mend it, or what a sound one could lose.

mod ambiguity;
mod cages;
mod conflict;
mod reason;
mod redundancy;
mod report;
mod say;
mod words;

use garns_base::{Error, Message};
use garns_board::Board;
use garns_rules::{Cell, Symmetry};
use garns_steps::Grade;
use itertools::Itertools;

use crate::solve::{Outcome, Prover, Solver, Soundness, Task};
pub use report::AuditReport;
pub use words::Emphasis;

/// What [`Solver::audit`] found. A list that does not apply to the puzzle's outcome is empty.
///
/// An audit goes by the checked rules alone. So a puzzle whose prose leaves its outcome unknown still
/// gets the lists for its [checked outcome](Soundness::checked_outcome).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Audit {
    soundness: Soundness,
    clue_count: usize,
    symmetries: Vec<Symmetry>,
    remarks: Vec<Message>,
    unproved: Vec<Claim>,
    redundant: Vec<Cell>,
    redundant_sums: Vec<usize>,
    redundant_variants: Vec<usize>,
    pub(crate) variant_names: Vec<Message>,
    conflict: Vec<Cell>,
    conflict_cages: Vec<usize>,
    conflict_variants: Vec<usize>,
    culprits: Vec<Cell>,
    reason: Option<Message>,
    solutions: u64,
    differing: Vec<Cell>,
    add: Vec<(Cell, u16)>,
    add_symmetric: Vec<(Cell, u16)>,
    grade: Option<Grade>,
}

garns_base::named_enum! {
    /// A claim of an [`Audit`] that may be left unproved if the solver is stopped. Its name is the JSON
    /// key that it is about.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    #[non_exhaustive]
    pub enum Claim {
        /// The outcome, and so all that follows from it.
        Status = "status",
        /// That no other clue or sum is redundant.
        Redundant = "redundant",
        /// That the conflict is minimal. It is a conflict all the same.
        Conflict = "conflict",
        /// That no other clue is a culprit.
        Culprits = "culprits",
        /// That there are no more solutions than were counted.
        Solutions = "solutions",
        /// That no other cell differs between solutions.
        Differing = "differing",
        /// That the clues to add are enough, and all needed.
        Add = "add",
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
    /// Audits the clues, the cages and the variant rules of a board.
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
        let (soundness, puzzle) = (self.soundness(board)?, &board.puzzle());
        let outcome = soundness.checked_outcome().clone();
        let mut remarks = cages::remarks(puzzle.geometry());
        if self.doubt_about(board).is_some() && !matches!(outcome, Outcome::Unknown(_)) {
            remarks.push(Message::new(crate::say::audited_by_checked_rules()));
        }
        let clue_count = puzzle.clues().filled().count();
        let audit = Audit {
            soundness,
            clue_count,
            symmetries: puzzle.symmetries(),
            remarks,
            unproved: Vec::new(),
            redundant: Vec::new(),
            redundant_sums: Vec::new(),
            redundant_variants: Vec::new(),
            variant_names: puzzle
                .geometry()
                .variants()
                .iter()
                .map(garns_rules::Variant::name)
                .collect(),
            conflict: Vec::new(),
            conflict_cages: Vec::new(),
            conflict_variants: Vec::new(),
            culprits: Vec::new(),
            reason: None,
            solutions: outcome.any().map_or(0, |_| 1),
            differing: Vec::new(),
            add: Vec::new(),
            add_symmetric: Vec::new(),
            grade: None,
        };
        let prover = self.prover(puzzle.geometry())?;
        let mut auditor = Auditor {
            solver: self,
            prover,
            puzzle,
            clues: puzzle.clues().bytes(),
            audit,
        };
        match outcome {
            Outcome::Unique(_) => {
                auditor.find_redundancy()?;
                auditor.audit.grade = self.grade(puzzle);
            }
            Outcome::Unsolvable => auditor.find_conflict()?,
            Outcome::Ambiguous(first, second) => {
                auditor.explore_ambiguity([first.bytes(), second.bytes()])
            }
            Outcome::Unknown(_) => auditor.leave_unproved(Claim::Status),
        }
        Ok(auditor.audit)
    }
}

impl Auditor<'_> {
    fn leave_unproved(&mut self, claim: Claim) {
        if !self.audit.unproved.contains(&claim) {
            self.audit.unproved.push(claim);
        }
    }

    fn cell(&self, index: usize) -> Cell {
        self.puzzle.geometry().cell_at(index)
    }

    /// As [`solvable_without_each_clue`], but a clue for which time runs out is left out, and `claim`
    /// is then unproved.
    fn solvable_without_each_clue(&mut self, bans_value: bool, claim: Claim) -> Vec<(Cell, bool)> {
        let mut results = Vec::new();
        for (index, is_solvable) in
            solvable_without_each_clue(&self.prover, &self.clues, bans_value)
        {
            match is_solvable {
                Some(is_solvable) => results.push((self.cell(index), is_solvable)),
                None => self.leave_unproved(claim),
            }
        }
        results
    }
}

/// For the index of each clue, whether the puzzle without it has a solution, if that is known in time.
/// With `bans_value`, that solution must have another value in the clue's cell.
fn solvable_without_each_clue(
    prover: &Prover,
    clues: &[u8],
    bans_value: bool,
) -> Vec<(usize, Option<bool>)> {
    /// This many copies of the board are searched at a time.
    const BATCH: usize = 64;
    let given = clues.iter().positions(|&clue| clue != 0).collect_vec();
    let mut results = Vec::new();
    for batch in given.chunks(BATCH) {
        let mut boards = vec![clues.to_vec(); batch.len()];
        let mut tasks = Vec::with_capacity(batch.len());
        for (board, &index) in boards.iter_mut().zip(batch) {
            let value = std::mem::take(&mut board[index]);
            tasks.push(Task::of(board).banning(bans_value.then_some((index, value))));
        }
        for (tally, &index) in prover.tally_each(&tasks, 1, 0).iter().zip(batch) {
            results.push((index, tally.exact().map(|count| count > 0)));
        }
    }
    results
}

impl Audit {
    /// Solutions are counted up to this many.
    pub const COUNT_LIMIT: u64 = 1000;

    /// Whether the puzzle has no solution, one, or several.
    pub fn outcome(&self) -> &Outcome {
        self.soundness.outcome()
    }

    /// The outcome, together with what the checked rules alone give.
    pub fn soundness(&self) -> &Soundness {
        &self.soundness
    }

    /// The number of clues.
    pub fn clue_count(&self) -> usize {
        self.clue_count
    }

    /// The symmetries of the pattern of clues.
    pub fn symmetries(&self) -> &[Symmetry] {
        &self.symmetries
    }

    /// What is unusual about the cages, and whether the puzzle has prose that the audit passed over.
    pub fn remarks(&self) -> &[Message] {
        &self.remarks
    }

    /// The parts that were left unproved when the solver was stopped.
    pub fn unproved(&self) -> &[Claim] {
        &self.unproved
    }

    /// For a unique puzzle, its grade, as [`Solver::rate`] gives it. There is none above 25 × 25, or if
    /// time ran out.
    pub fn grade(&self) -> Option<Grade> {
        self.grade
    }

    /// For a unique puzzle, the clues of which any one could be removed.
    pub fn redundant(&self) -> &[Cell] {
        &self.redundant
    }

    /// For a unique puzzle, the cages of which any one could lose its sum, by their position in the
    /// geometry's list.
    pub fn redundant_sums(&self) -> &[usize] {
        &self.redundant_sums
    }

    /// For a unique puzzle, the variant rules of which any one could be removed, by their position in
    /// the geometry's list.
    pub fn redundant_variants(&self) -> &[usize] {
        &self.redundant_variants
    }

    /// For an unsolvable puzzle, the variant rules of the conflict, by their position in the geometry's
    /// list.
    pub fn conflict_variants(&self) -> &[usize] {
        &self.conflict_variants
    }

    /// For an unsolvable puzzle, the clues of a minimal conflict. With its
    /// [cages](Audit::conflict_cages) and [variant rules](Audit::conflict_variants) they have no
    /// solution, but without any one of these clues, cages or rules they have one.
    pub fn conflict(&self) -> &[Cell] {
        &self.conflict
    }

    /// For an unsolvable puzzle, the cages of the conflict, by their position in the geometry's list.
    pub fn conflict_cages(&self) -> &[usize] {
        &self.conflict_cages
    }

    /// For an unsolvable puzzle, each clue whose removal alone makes it solvable.
    pub fn culprits(&self) -> &[Cell] {
        &self.culprits
    }

    /// For an unsolvable puzzle, why it has no solution, if there is a short reason.
    pub fn reason(&self) -> Option<&Message> {
        self.reason.as_ref()
    }

    /// The number of solutions, or [`Audit::COUNT_LIMIT`] if there are that many.
    pub fn solutions(&self) -> u64 {
        self.solutions
    }

    /// For an ambiguous puzzle, the cells that are not the same in all its solutions.
    pub fn differing(&self) -> &[Cell] {
        &self.differing
    }

    /// For an ambiguous puzzle, a few clues that make it unique, none of them needless.
    pub fn add(&self) -> &[(Cell, u16)] {
        &self.add
    }

    /// For an ambiguous puzzle, clues that make it unique and keep its symmetries, if it has any.
    pub fn add_symmetric(&self) -> &[(Cell, u16)] {
        &self.add_symmetric
    }
}
