//! An archive, and a comparison of two inputs, as JSON.

use garns_base::Lang;
use garns_rules::{Cell, Grid};
use serde::Serialize;

use super::{all_in_lang, in_lang};
use crate::{DiffStatus, PrintedBoard, archive, diff};

garns_base::named_enum! {
    /// Which of the two a misprint is in.
    #[derive(Clone, Copy)]
    pub enum ErratumPlace {
        Puzzle = "puzzle",
        Answer = "answer",
    }
}

/// The keys of an archived puzzle that the command line and the bindings share.
#[derive(Serialize)]
pub struct ArchiveSummary {
    /// The name of its file.
    source: String,
    /// Its position among the boards of that file, from 1.
    index: u64,
    /// The number in its caption or its title.
    number: Option<u32>,
    /// From 1. Null for text.
    page: Option<u64>,
    /// Its answer as printed, or null if none was found.
    answer: Option<Grid>,
    answer_source: Option<String>,
    answer_index: Option<u64>,
    answer_page: Option<u64>,
    /// The misprints of the puzzle, and then those of its answer.
    errata: Vec<Erratum>,
    /// The cells that the answer did not settle. A cage is given by its first cell.
    doubtful: Vec<Cell>,
    answer_doubtful: Vec<Cell>,
    /// Its errata, its other faults and its doubts, in sentences. All is well if there are none.
    remarks: Vec<String>,
}

/// A value that is printed wrongly.
#[derive(Serialize)]
struct Erratum {
    r#in: ErratumPlace,
    #[serde(flatten)]
    cell: Cell,
    /// 0 for an empty cell.
    printed: u32,
    meant: u32,
    /// Whether it is the sum of the cage that starts in this cell.
    is_sum: bool,
    /// Whether this is the one mend that makes the puzzle and its answer agree.
    proved: bool,
    message: String,
}

impl ArchiveSummary {
    /// The keys of one puzzle, with its sentences in `lang`.
    pub fn of(puzzle: &archive::ArchivedPuzzle, lang: Lang) -> Self {
        let (printed, answer) = (puzzle.printed(), puzzle.answer());
        let errata = puzzle.errata().iter().map(|erratum| Erratum {
            r#in: if erratum.is_in_answer() {
                ErratumPlace::Answer
            } else {
                ErratumPlace::Puzzle
            },
            cell: erratum.cell(),
            printed: erratum.printed(),
            meant: erratum.meant(),
            is_sum: erratum.is_sum(),
            proved: erratum.is_proved(),
            message: in_lang(&erratum.message(), lang),
        });
        ArchiveSummary {
            source: printed.source().to_owned(),
            index: printed.index(),
            number: printed.board().number(),
            page: printed.page(),
            answer: answer.map(|answer| answer.board().clues().clone()),
            answer_source: answer.map(|answer| answer.source().to_owned()),
            answer_index: answer.map(PrintedBoard::index),
            answer_page: answer.and_then(PrintedBoard::page),
            errata: errata.collect(),
            doubtful: printed.doubtful().to_vec(),
            answer_doubtful: answer.map_or(Vec::new(), |answer| answer.doubtful().to_vec()),
            remarks: all_in_lang(&puzzle.remarks(), lang),
        }
    }
}

/// A puzzle of an archive: the keys of [`board`](super::board) as it is printed, with `source`, `index`,
/// `number`, `page`, `answer`, `answer_source`, `answer_index`, `answer_page`, `errata`, `doubtful`, `answer_doubtful`
/// and `remarks`.
pub fn archived_puzzle(puzzle: &archive::ArchivedPuzzle, lang: Lang) -> impl Serialize {
    #[derive(Serialize)]
    struct Record<B> {
        #[serde(flatten)]
        summary: ArchiveSummary,
        #[serde(flatten)]
        board: B,
    }
    Record {
        summary: ArchiveSummary::of(puzzle, lang),
        board: super::board(puzzle.printed().board()),
    }
}

/// What became of one puzzle between two inputs.
#[derive(Serialize)]
pub struct PuzzleDiff {
    status: DiffStatus,
    /// Its position among the boards of each input, from 1. Null if that input lacks it.
    first: Option<u64>,
    second: Option<u64>,
    /// The cells whose clue, cage, region or rule differs.
    cells: Vec<Cell>,
    /// Whether it was only turned or mirrored.
    reoriented: bool,
    /// Names the puzzle, and says what became of it.
    message: String,
    /// A sentence for each change.
    changes: Vec<String>,
    /// What is wrong with its printed answer in either input, and what could not be compared.
    remarks: Vec<String>,
}

/// One puzzle of a comparison: `status`, `first`, `second`, `cells`, `reoriented`, `message`,
/// `changes` and `remarks`.
pub fn puzzle_diff(puzzle: &diff::PuzzleDiff, lang: Lang) -> PuzzleDiff {
    PuzzleDiff {
        status: puzzle.status(),
        first: puzzle.first().map(PrintedBoard::index),
        second: puzzle.second().map(PrintedBoard::index),
        cells: puzzle.cells().to_vec(),
        reoriented: puzzle.is_reoriented(),
        message: in_lang(&puzzle.message(), lang),
        changes: all_in_lang(puzzle.changes(), lang),
        remarks: all_in_lang(puzzle.remarks(), lang),
    }
}
