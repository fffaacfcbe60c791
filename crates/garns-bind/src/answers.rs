//! What the engine answers. Most results have their shape in [`garns::json`].

use garns::json::shapes::{
    ArchiveSummary, Audit, Board, CageFit, CellCheck, Clash, Combinations, Explanation, Finding,
    Outcome, PuzzleDiff, Rating, Repair, Report, Technique,
};
use garns::{Cell, Draft, ErrorKind};
use garns_scan::ScanSummary;
use serde::Serialize;

use crate::failure::Failure;
use crate::say;

/// A header of three digits can claim 10⁸ cells, so the cells of a larger board are not handed over.
const LARGEST_SIDE: u16 = 1024;

/// The answer to each request, under that request's name.
#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Answer {
    Archive(Archive),
    Audit(Audit),
    AuditReport(String),
    Board(Board),
    CageFits(Vec<CageFit>),
    Candidates(Vec<u16>),
    Canonical(Board),
    Cells(Vec<Cell>),
    Check(Report),
    CheckCell(CellCheck),
    Clashes(Vec<Clash>),
    Combinations(Combinations),
    Convert(Converted),
    CountSolutions(Option<u64>),
    Diff(Diff),
    Empty(Board),
    EraseMarksAround(Board),
    Explain(Explanation),
    FillMarks(Board),
    Findings(Vec<Finding>),
    Generate(Board),
    Hint(Explanation),
    IsSolved(bool),
    LayOver(Board),
    Picture(String),
    Practice(Option<Board>),
    Rate(Rating),
    Repair(Repair),
    Revise(Revision),
    Scans(Vec<Scan>),
    SetClue(Change),
    SetEntry(Change),
    Solve(Outcome),
    Techniques(Vec<Technique>),
    Walkthrough(String),
}

/// Why a request has no answer.
#[derive(Serialize)]
pub struct Refusal {
    /// `loss`: a format cannot hold all of a board.
    pub kind: ErrorKind,
    pub message: String,
    pub line: Option<u64>,
    pub column: Option<u32>,
}

/// A board as text in another format.
#[derive(Serialize)]
pub struct Converted {
    pub text: String,
    /// What the format dropped that may state a rule, or that a link lacks its solution.
    pub warning: Option<String>,
}

/// A file with changed boards in it.
#[derive(Serialize)]
pub struct Revision {
    /// The whole file, with its line endings as they were.
    pub text: String,
    /// The positions of the boards that were left as they were, because the file's format cannot
    /// hold their changes.
    pub unwritten: Vec<usize>,
}

/// What one edit did. A finding that now reads differently is in both lists.
#[derive(Serialize)]
pub struct Change {
    pub appeared: Vec<Finding>,
    pub vanished: Vec<Finding>,
}

/// A board that was read from a picture.
#[derive(Serialize)]
pub struct Scan {
    /// Print is its clues, and handwriting is its entries.
    pub board: Board,
    /// The x and y of its four corners in pixels, clockwise from its own top left.
    pub corners: Vec<(f32, f32)>,
    #[serde(flatten)]
    pub summary: ScanSummary,
    /// The reason, the doubtful and changed cells and the markings, in words.
    pub remarks: Vec<String>,
    /// For each cell in reading order, the chance of each clue from 0 (none) up. `repair` takes these.
    pub likelihoods: Vec<Vec<f32>>,
    /// If close-ups were asked for, its grid as the `data:` URL of a PNG, straightened and upright.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub close_up: Option<String>,
}

/// The puzzles of a publication, paired with their answers.
#[derive(Serialize)]
pub struct Archive {
    pub puzzles: Vec<ArchivedPuzzle>,
    /// The full grids that answer none of the puzzles.
    pub spare_answers: Vec<Board>,
    /// One sentence that counts the puzzles, the answers, the errata and the doubts.
    pub summary: String,
    /// Every erratum, fault and doubt, as a sentence that starts with the name of its board.
    pub remarks: Vec<String>,
    /// Why some files, pages or grids could not be read.
    pub errors: Vec<String>,
    /// The puzzles in the sized format, with proved errata mended and doubts marked.
    pub text: String,
    /// One HTML page, with each erratum and each doubt beside a picture.
    pub report: String,
}

/// One puzzle of an archive.
#[derive(Serialize)]
pub struct ArchivedPuzzle {
    /// The puzzle as printed.
    pub board: Board,
    /// The same with its proved errata mended.
    pub mended: Board,
    #[serde(flatten)]
    pub summary: ArchiveSummary,
}

/// How two sets of puzzles differ.
#[derive(Serialize)]
pub struct Diff {
    /// Whether all was read, and every puzzle is the same and in its place, with nothing to remark on.
    pub same: bool,
    /// The puzzles of the first input in their order, and then those that only the second has.
    pub puzzles: Vec<PuzzleDiff>,
    /// Why some files, pages or grids could not be read.
    pub errors: Vec<String>,
}

pub fn to_json(value: impl Serialize) -> Result<String, Failure> {
    Ok(serde_json::to_string(&value)?)
}

/// A board as plain data. Fails if it is vast.
pub fn plain_board(board: &garns::Board) -> Result<Board, Failure> {
    check_size(board)?;
    Ok(Board::of(board))
}

/// The same for a board as it was read.
pub fn plain_draft(draft: &Draft) -> Result<Board, Failure> {
    check_writable(draft)?;
    Ok(Board::of(draft.board()).as_read_in(draft))
}

/// Refuses a draft whose JSON would be vast, or could not be read back.
pub fn check_writable(draft: &Draft) -> Result<(), Failure> {
    check_size(draft.board())?;
    Ok(draft.require_readable_sums()?)
}

fn check_size(board: &garns::Board) -> Result<(), Failure> {
    if board.size() > LARGEST_SIDE {
        let cause = say::too_large_to_hold(LARGEST_SIDE, board.size());
        return Err(Failure::limit(cause));
    }
    Ok(())
}
