//! Pairs a publication's puzzles with their answers, and lists its errata.
//!
//! `pairing` finds each puzzle's answer. `solution` works out what the two were meant to show, and
//! `proofread` compares them with that. `text` and `report` write the result.

mod erratum;
mod numbers;
mod pairing;
mod printed;
mod proofread;
mod report;
mod say;
mod solution;
mod text;

use std::collections::HashSet;

use garns_base::phrase::{escaped, few, joined};
use garns_base::{Error, Message, limits};
use garns_board::Board;
use itertools::Itertools;

use crate::Solver;
pub use erratum::Erratum;
pub use printed::PrintedBoard;
use proofread::{faults_of, proofread};

/// The puzzles of a publication, each with its printed answer and its errata.
///
/// ```
/// use garns::{Archive, Draft, PrintedBoard, Solver};
///
/// let puzzle: Draft = "123....2.1..4...".parse()?;
/// let answer: Draft = "1234341221434322".parse()?;
/// let boards = vec![PrintedBoard::new("a.txt", 1, &puzzle), PrintedBoard::new("a.txt", 2, &answer)];
/// let archive = Archive::new(boards, Solver::new)?;
/// let erratum = &archive.puzzles()[0].errata()[0];
/// assert!(erratum.is_in_answer());
/// assert_eq!((erratum.printed(), erratum.meant()), (2, 1));
/// # Ok::<(), garns::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Archive {
    puzzles: Vec<ArchivedPuzzle>,
    /// The answers that have no puzzle. Each is stored as an `ArchivedPuzzle` with no answer, so
    /// that it can have faults of its own.
    spare_answers: Vec<ArchivedPuzzle>,
}

/// One puzzle of an [`Archive`].
#[derive(Clone, Debug)]
pub struct ArchivedPuzzle {
    printed: PrintedBoard,
    answer: Option<PrintedBoard>,
    errata: Vec<Erratum>,
    faults: Vec<Message>,
}

impl Archive {
    /// Pairs and proofreads `boards`, which may come from several files and in any order. `solver` is
    /// called for each puzzle, so that each can have its own time. Fails above 50,000 boards, or if a
    /// solver is stopped while it looks for an answer.
    pub fn new<'a>(
        boards: Vec<PrintedBoard>,
        solver: impl Fn() -> Solver<'a>,
    ) -> Result<Self, Error> {
        let mut all = Archive::paired(boards, &solver)?;
        for alone in all.iter_mut().filter(|puzzle| puzzle.answer.is_none()) {
            alone.faults.extend(faults_of(&alone.printed, &solver()));
        }
        let (spare_answers, puzzles) = all.into_iter().partition(ArchivedPuzzle::is_spare_answer);
        Ok(Archive {
            puzzles,
            spare_answers,
        })
    }

    /// The puzzles and the spare answers, in the order in which they were given. The boards that
    /// found no partner have not been searched for faults.
    pub(crate) fn paired<'a>(
        mut boards: Vec<PrintedBoard>,
        solver: &dyn Fn() -> Solver<'a>,
    ) -> Result<Vec<ArchivedPuzzle>, Error> {
        if boards.len() > limits::ARCHIVED_BOARDS {
            return Err(Error::limit(say::too_many_boards(limits::ARCHIVED_BOARDS)));
        }
        if !boards.iter().map(PrintedBoard::source).all_equal() {
            boards
                .iter_mut()
                .for_each(|board| board.names_source = true);
        }
        let answer_of = pairing::pair(&boards, solver)?;
        let used: HashSet<usize> = answer_of.iter().flatten().copied().collect();
        let mut all = (0..boards.len())
            .filter(|index| !used.contains(index))
            .map(|index| {
                let answer = answer_of[index].map(|answer| boards[answer].clone());
                ArchivedPuzzle::new(boards[index].clone(), answer, &solver())
            })
            .collect_vec();
        numbers::check_numbers(&mut all);
        Ok(all)
    }

    /// The puzzles, in the order in which they were given.
    pub fn puzzles(&self) -> &[ArchivedPuzzle] {
        &self.puzzles
    }

    /// The full grids that answer none of the puzzles.
    pub fn spare_answers(&self) -> impl Iterator<Item = &PrintedBoard> {
        self.spare_answers.iter().map(|spare| &spare.printed)
    }

    /// Every erratum, fault and doubt, as a sentence that starts with the name of its board.
    pub fn remarks(&self) -> Vec<Message> {
        self.all().flat_map(ArchivedPuzzle::named_remarks).collect()
    }

    /// The puzzles, and then the spare answers.
    fn all(&self) -> impl Iterator<Item = &ArchivedPuzzle> {
        self.puzzles.iter().chain(&self.spare_answers)
    }

    /// One sentence that counts the puzzles, the answers, the errata and the doubts.
    pub fn summary(&self) -> Message {
        let answered = self
            .puzzles
            .iter()
            .filter(|puzzle| puzzle.answer.is_some())
            .count();
        let errata: usize = self
            .all()
            .map(|puzzle| puzzle.errata.len() + puzzle.faults.len())
            .sum();
        let doubted = self
            .all()
            .filter(|puzzle| !puzzle.doubts().is_empty())
            .count();
        Message::new(say::summary(
            self.puzzles.len(),
            answered,
            self.spare_answers.len(),
            errata,
            doubted,
        ))
    }

    /// The remarks on the spare answers alone.
    #[doc(hidden)]
    pub fn remarks_on_spare_answers(&self) -> Vec<Message> {
        self.spare_answers
            .iter()
            .flat_map(ArchivedPuzzle::named_remarks)
            .collect()
    }
}

impl ArchivedPuzzle {
    /// Proofreads a puzzle against its answer, or else against the solution that is given with it.
    fn new(mut printed: PrintedBoard, mut answer: Option<PrintedBoard>, solver: &Solver) -> Self {
        let mut faults = std::mem::take(&mut printed.faults);
        match printed.take_solution() {
            Some(own) if pairing::is_own_solution(&printed, &own, solver) => answer = Some(own),
            Some(_) => faults.push(Message::new(say::wrong_solution())),
            None => {}
        }
        let mut errata = Vec::new();
        if let Some(answer) = &mut answer {
            answer.names_source = answer.source() != printed.source();
            let verdict = proofread(&mut printed, answer, solver);
            errata = verdict.errata;
            faults.extend(verdict.faults);
        }
        ArchivedPuzzle {
            printed,
            answer,
            errata,
            faults,
        }
    }

    fn is_spare_answer(&self) -> bool {
        self.answer.is_none() && self.printed.is_answer()
    }

    /// The puzzle as it is printed.
    pub fn printed(&self) -> &PrintedBoard {
        &self.printed
    }

    /// Its answer as it is printed.
    pub fn answer(&self) -> Option<&PrintedBoard> {
        self.answer.as_ref()
    }

    /// The misprints of the puzzle, and then those of its answer.
    pub fn errata(&self) -> &[Erratum] {
        &self.errata
    }

    /// The puzzle with its [proved](Erratum::is_proved) errata mended.
    pub fn mended(&self) -> Board {
        let mut board = self.printed.board.clone();
        for erratum in self.errata.iter().filter(|erratum| erratum.is_proved()) {
            erratum.mend(&mut board);
        }
        board
    }

    /// Its errata, its other faults and its doubts, in sentences. All is well if there are none.
    pub fn remarks(&self) -> Vec<Message> {
        let errata = self.errata.iter().map(Erratum::message);
        errata
            .chain(self.faults.iter().cloned())
            .chain(self.doubts())
            .collect()
    }

    fn named_remarks(&self) -> Vec<Message> {
        self.named(self.remarks())
    }

    fn named(&self, remarks: Vec<Message>) -> Vec<Message> {
        let name = self.printed.name();
        remarks
            .iter()
            .map(|remark| Message::new(joined(&[&name, remark], ": ")))
            .collect()
    }

    fn doubts(&self) -> Vec<Message> {
        let mut doubts = doubts_of(&self.printed);
        let unchecked = self.printed.board.unchecked();
        if !unchecked.is_empty() {
            doubts.push(Message::new(say::has_unchecked(escaped(
                &unchecked.join(", "),
            ))));
        }
        if let Some(answer) = self.answer.as_ref().filter(|answer| {
            answer.index() != self.printed.index() || answer.source() != self.printed.source()
        }) {
            let of_answer = doubts_of(answer).into_iter();
            doubts
                .extend(of_answer.map(|doubt| Message::new(say::in_answer(answer.place(), doubt))));
        }
        doubts
    }

    /// The remarks that come from comparing it with its answer.
    pub(crate) fn remarks_on_answer(&self) -> Vec<Message> {
        let errata = self.errata.iter().map(Erratum::message);
        self.named(errata.chain(self.faults.iter().cloned()).collect())
    }
}

/// The doubts about one board. Doubtful cells are listed only for a scan, since the doubts of a
/// text already name each damaged cell.
fn doubts_of(printed: &PrintedBoard) -> Vec<Message> {
    let mut doubts = printed.doubts.clone();
    if printed.page().is_some() && !printed.doubtful.is_empty() {
        doubts.push(Message::new(say::compare_cells(few(&printed.doubtful))));
    }
    doubts
}
