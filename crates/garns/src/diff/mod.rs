//! Says how two sets of puzzles differ.
//!
//! Each input is first paired as an archive is, so that its answers are checked and set aside. A full grid
//! that answers no puzzle is compared like a puzzle. Then `matching` finds each puzzle's counterpart,
//! and `changes` says how the two differ.

mod changes;
mod facts;
mod matching;
mod say;

use garns_base::phrase::{escaped, joined};
use garns_base::{Error, Message};
use garns_rules::Cell;
use itertools::Itertools;

use crate::{Archive, ArchivedPuzzle, PrintedBoard, Solver};
use matching::{Match, are_in_order, match_puzzles};

garns_base::named_enum! {
    /// What became of a puzzle. One that is `moved` is unchanged, but out of order. One that is
    /// `missing` is only in the first input, and one that is `added` only in the second.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    #[non_exhaustive]
    pub enum DiffStatus {
        /// It is the same, and in its place.
        Same = "same",
        /// Its clues or its rules differ, or it was turned or mirrored.
        Changed = "changed",
        /// It is the same, but out of order.
        Moved = "moved",
        /// Only the first input has it.
        Missing = "missing",
        /// Only the second input has it.
        Added = "added",
    }
}

/// How two sets of puzzles differ. Titles and a player's entries are not compared. Written rules, cell
/// colours and fog are, unless the solver [ignores them](Solver::ignore_prose).
///
/// ```
/// use garns::{Diff, DiffStatus, Draft, PrintedBoard, Solver};
///
/// let [first, second] = ["123....2.1..4...", "123....2.1..4..1"].map(|cells| {
///     let draft: Draft = cells.parse().unwrap();
///     vec![PrintedBoard::new("", 1, &draft)]
/// });
/// let diff = Diff::new(first, second, Solver::new)?;
/// assert_eq!(diff.puzzles()[0].status(), DiffStatus::Changed);
/// assert_eq!(diff.puzzles()[0].cells()[0].to_string(), "r4c4");
/// # Ok::<(), garns::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Diff {
    puzzles: Vec<PuzzleDiff>,
}

/// One puzzle of a [`Diff`].
#[derive(Clone, Debug)]
pub struct PuzzleDiff {
    status: DiffStatus,
    first: Option<PrintedBoard>,
    second: Option<PrintedBoard>,
    cells: Vec<Cell>,
    is_reoriented: bool,
    changes: Vec<Message>,
    remarks: Vec<Message>,
}

impl Diff {
    /// Compares two inputs. `solver` is as for [`Archive::new`]. Fails if either has over 50,000 boards.
    pub fn new<'a>(
        first: Vec<PrintedBoard>,
        second: Vec<PrintedBoard>,
        solver: impl Fn() -> Solver<'a>,
    ) -> Result<Self, Error> {
        let ignores_prose = solver().ignores_prose;
        let [first, second] = [first, second].map(|mut boards| {
            for printed in &mut boards {
                printed.names_source = true;
                if ignores_prose {
                    printed.board = printed.board.without_prose();
                }
            }
            Archive::paired(boards, &solver)
        });
        let (first, second) = (first?, second?);
        let [old, new] = [&first, &second].map(|side| {
            side.iter()
                .map(|puzzle| puzzle.printed().board())
                .collect_vec()
        });
        let matches = match_puzzles(&old, &new);
        let positions = matches
            .iter()
            .flatten()
            .map(|found| found.second)
            .collect_vec();
        let mut in_order = are_in_order(&positions).into_iter();
        let mut second = second.into_iter().map(Some).collect_vec();
        let mut puzzles = Vec::new();
        for (first, found) in first.iter().zip(matches) {
            puzzles.push(
                match found.and_then(|found| Some((second[found.second].take()?, found))) {
                    Some((second, found)) => {
                        PuzzleDiff::between(first, &second, found, in_order.next() == Some(true))
                    }
                    None => PuzzleDiff::of(DiffStatus::Missing, Some(first), None),
                },
            );
        }
        let added = second.iter().flatten();
        puzzles.extend(added.map(|second| PuzzleDiff::of(DiffStatus::Added, None, Some(second))));
        Ok(Diff { puzzles })
    }

    /// The puzzles of the first input in their order, and then those that only the second has.
    pub fn puzzles(&self) -> &[PuzzleDiff] {
        &self.puzzles
    }

    /// Whether every puzzle is the same and in its place, with nothing to remark on.
    pub fn is_same(&self) -> bool {
        self.puzzles
            .iter()
            .all(|puzzle| puzzle.status == DiffStatus::Same && puzzle.remarks.is_empty())
    }

    /// One sentence that counts the puzzles of each status.
    pub fn summary(&self) -> Message {
        use DiffStatus::{Added, Changed, Missing, Moved, Same};
        let [same, changed, moved, missing, added] =
            [Same, Changed, Moved, Missing, Added].map(|status| {
                self.puzzles
                    .iter()
                    .filter(|puzzle| puzzle.status == status)
                    .count()
            });
        Message::new(say::summary(same, changed, moved, missing, added))
    }
}

impl PuzzleDiff {
    fn of(
        status: DiffStatus,
        first: Option<&ArchivedPuzzle>,
        second: Option<&ArchivedPuzzle>,
    ) -> Self {
        PuzzleDiff {
            status,
            first: first.map(|puzzle| puzzle.printed().clone()),
            second: second.map(|puzzle| puzzle.printed().clone()),
            cells: Vec::new(),
            is_reoriented: false,
            changes: Vec::new(),
            remarks: first
                .into_iter()
                .chain(second)
                .flat_map(ArchivedPuzzle::remarks_on_answer)
                .collect(),
        }
    }

    fn between(
        first: &ArchivedPuzzle,
        second: &ArchivedPuzzle,
        found: Match,
        is_in_order: bool,
    ) -> Self {
        let (cells, mut changes) = changes::changes(first.printed(), second.printed());
        if let Some(motion) = found.motion {
            changes = vec![matching::motion_in_words(motion)];
        }
        let status = match (changes.is_empty(), is_in_order) {
            (false, _) => DiffStatus::Changed,
            (true, false) => DiffStatus::Moved,
            (true, true) => DiffStatus::Same,
        };
        let mut diff = PuzzleDiff::of(status, Some(first), Some(second));
        let board = second.printed().board();
        let unchecked = board.unchecked().iter();
        let unknowns = unchecked
            .map(|name| Message::new(escaped(name)))
            .chain(board.prose_in_words(false))
            .collect_vec();
        if changes.is_empty() && !unknowns.is_empty() {
            diff.remarks.push(Message::new(say::not_compared(
                second.printed().name(),
                joined(&unknowns, ", "),
            )));
        }
        PuzzleDiff {
            cells,
            changes,
            is_reoriented: found.motion.is_some(),
            ..diff
        }
    }

    /// What became of it.
    pub fn status(&self) -> DiffStatus {
        self.status
    }

    /// The puzzle as the first input has it.
    pub fn first(&self) -> Option<&PrintedBoard> {
        self.first.as_ref()
    }

    /// The puzzle as the second input has it.
    pub fn second(&self) -> Option<&PrintedBoard> {
        self.second.as_ref()
    }

    /// The cells whose clue, cage, region or rule differs, in reading order.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// Whether it was only turned or mirrored.
    pub fn is_reoriented(&self) -> bool {
        self.is_reoriented
    }

    /// One sentence that names the puzzle and says what became of it.
    pub fn message(&self) -> Message {
        let [first, second] = [&self.first, &self.second]
            .map(|side| side.as_ref().map_or(Message::new(""), PrintedBoard::name));
        match self.status {
            DiffStatus::Same => Message::new(say::same(first, second)),
            DiffStatus::Changed => Message::new(say::changed(first, second)),
            DiffStatus::Moved => Message::new(say::moved(first, second)),
            DiffStatus::Missing => Message::new(say::missing(first)),
            DiffStatus::Added => Message::new(say::added(second)),
        }
    }

    /// A sentence for each change.
    pub fn changes(&self) -> &[Message] {
        &self.changes
    }

    /// What is wrong with its printed answer in either input, and what could not be compared.
    pub fn remarks(&self) -> &[Message] {
        &self.remarks
    }
}
