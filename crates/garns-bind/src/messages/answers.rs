//! What the engine answers.

use serde::Serialize;
use serde::de::IgnoredAny;

use super::model::{Board, Cell, Grid, Symmetry, Unit};
use super::scans::Scan;
use super::steps::{Explanation, Grade, Rating};

/// The answer to each request, under that request's name.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Answer {
    Audit(Audit),
    Board(Board),
    CageFits(Vec<CageFit>),
    Candidates(Vec<u16>),
    Cells(Vec<Cell>),
    Check(Report),
    CheckCell(CellCheck),
    Clashes(Vec<Clash>),
    Combinations(Combinations),
    Convert(Converted),
    CountSolutions(Option<u64>),
    Empty(Board),
    EraseMarksAround(Board),
    Explain(Explanation),
    Canonical(Board),
    FillMarks(Board),
    Findings(Vec<Finding>),
    Generate(Board),
    Hint(Explanation),
    IsSolved(bool),
    LayOver(Board),
    Picture(String),
    Rate(Rating),
    Repair(Repair),
    Revise(Revision),
    Scans(Vec<Scan>),
    SetClue(Change),
    SetEntry(Change),
    Solve(Outcome),
    Walkthrough(String),
}

name_types! {
    /// A rule that a cell can break. `variant` stands for any of a board's `variants`.
    pub enum Rule { Range, Row, Column, Box, Diagonal, Cage, Sum, Entry, Variant }

    /// How many solutions the clues have. `unknown`: time ran out, or there are unchecked rules,
    /// or there are written rules, colours or fog and the checked rules do not leave one solution.
    pub enum Status { Unique, Unsolvable, Ambiguous, Unknown }

    /// A part of an audit.
    pub enum Claim { Status, Redundant, Conflict, Culprits, Solutions, Differing, Add }

    /// `asymmetric`: it has one solution, but is one clue off a symmetric pattern.
    pub enum RepairStatus { Clean, Asymmetric, Damaged, BeyondRepair, Unknown }

    /// The broad cause of an error. `loss`: a format cannot hold all of a board.
    pub enum ErrorKind { Argument, Input, Limit, Loss, Io }
}

answer_types! {
    /// Why a request has no answer.
    pub struct Refusal {
        pub kind: ErrorKind,
        pub message: String,
        pub line: Option<u64>,
        pub column: Option<u32>,
    }

    /// A board as text in another format.
    pub struct Converted {
        pub text: String,
        /// What the format dropped that may state a rule.
        pub warning: Option<String>,
    }

    /// A file with changed boards in it.
    pub struct Revision {
        /// The whole file, with its line endings as they were.
        pub text: String,
        /// The positions of the boards that were left as they were, because the file's format cannot
        /// hold their changes.
        pub unwritten: Vec<usize>,
    }

    /// One cell that breaks one rule. A surplus cell lies just off the board.
    pub struct Finding {
        /// Such as `b6,4`.
        code: String,
        rule: Rule,
        row: u16,
        col: u16,
        /// With `column`, its place in the text that was read, from 1. Null if there was no text.
        pub line: Option<u64>,
        pub column: Option<u32>,
        /// The unit in which a value repeats, or the cage whose sum is wrong.
        unit: Option<Unit>,
        /// The first occurrence of a repeated value, the rest of a cage whose sum is wrong, or the
        /// other cells of a variant rule.
        related: Vec<Cell>,
        /// What stood in an unreadable cell.
        token: Option<String>,
        message: String,
        /// Its likely cause.
        help: Option<String>,
    }

    /// A board's verdict.
    pub struct Report {
        size: u16,
        /// Whether it has no finding and, if `unique` was asked for, exactly one solution.
        valid: bool,
        /// Only if `unique` was asked for.
        #[serde(skip_serializing_if = "Option::is_none")]
        status: Option<Status>,
        /// What the checked rules alone give, if written rules, colours or fog leave it `unknown`.
        #[serde(skip_serializing_if = "Option::is_none")]
        checked_status: Option<Status>,
        /// Why it is `unknown`, in words, where `checkedStatus` is given.
        #[serde(skip_serializing_if = "Option::is_none")]
        caveat: Option<String>,
        unchecked: Vec<String>,
        pub findings: Vec<Finding>,
        /// Likely causes of damage to the whole board, such as a wrong header.
        #[serde(default)]
        pub hints: Vec<String>,
    }

    /// The other cells of a unit that hold the same value.
    pub struct Clash {
        rule: Rule,
        unit: Unit,
        cells: Vec<Cell>,
    }

    /// One cell's verdict.
    pub struct CellCheck {
        row: u16,
        col: u16,
        value: Option<u16>,
        /// An empty cell is not valid.
        valid: bool,
        failed: Vec<Rule>,
        clashes: Vec<Clash>,
        reasons: Vec<String>,
    }

    /// What one edit did. A finding that now reads differently is in both lists.
    pub struct Change {
        pub appeared: Vec<Finding>,
        pub vanished: Vec<Finding>,
    }

    /// A cage's combinations, with the digits that all of them have and that none has.
    pub struct Combinations {
        /// In ascending order, each with its digits ascending.
        combinations: Vec<Vec<u16>>,
        in_every: Vec<u16>,
        in_none: Vec<u16>,
        /// Why there is no combination.
        reason: Option<String>,
    }

    /// What can still be placed in one cage of a board.
    pub struct CageFit {
        sum: Option<u32>,
        cells: Vec<Cell>,
        combinations: Vec<Vec<u16>>,
        in_every: Vec<u16>,
        in_none: Vec<u16>,
        /// Why there is no combination.
        reason: Option<String>,
        /// Each empty cell, with the digits that some combination can give it.
        candidates: Vec<Candidates>,
    }

    /// A cell, and the digits that it can take.
    pub struct Candidates {
        row: u16,
        col: u16,
        values: Vec<u16>,
    }

    /// Whether the clues have no solution, one, or several.
    pub struct Outcome {
        status: Status,
        /// What the checked rules alone give, if written rules, colours or fog leave it `unknown`.
        #[serde(skip_serializing_if = "Option::is_none")]
        checked_status: Option<Status>,
        /// Why it is `unknown`, in words, where `checkedStatus` is given.
        #[serde(skip_serializing_if = "Option::is_none")]
        caveat: Option<String>,
        /// A solution, where one was found. It is the only one if the status is `unique`.
        #[serde(skip_serializing_if = "Option::is_none")]
        solution: Option<Grid>,
        /// If ambiguous, a second solution.
        #[serde(skip_serializing_if = "Option::is_none")]
        other: Option<Grid>,
        /// The cells in which the two differ.
        #[serde(default)]
        differing: Vec<Cell>,
    }

    /// A value for a cell.
    pub struct Clue {
        row: u16,
        col: u16,
        value: u16,
    }

    /// A list that does not apply to the status is empty. Cages and variant rules go by their
    /// number, from 1. Where there is a `checkedStatus`, the lists are for that status.
    pub struct Audit {
        status: Status,
        /// What the checked rules alone give, if written rules, colours or fog leave it `unknown`.
        #[serde(skip_serializing_if = "Option::is_none")]
        checked_status: Option<Status>,
        /// Why it is `unknown`, in words, where `checkedStatus` is given.
        #[serde(skip_serializing_if = "Option::is_none")]
        caveat: Option<String>,
        clue_count: usize,
        symmetries: Vec<Symmetry>,
        /// What is unusual about the cages, and whether written rules, colours or fog were passed over.
        remarks: Vec<String>,
        /// The parts that were left unproved when time ran out.
        unproved: Vec<Claim>,
        /// Unique: the solution.
        solution: Option<Grid>,
        /// Unique: the clues, sums and variant rules that could go, each on its own.
        redundant: Vec<Cell>,
        redundant_sums: Vec<usize>,
        redundant_variants: Vec<usize>,
        /// Unsolvable: clues, cages and variant rules that cannot stand together.
        conflict: Vec<Cell>,
        conflict_cages: Vec<usize>,
        conflict_variants: Vec<usize>,
        /// Unsolvable: the clues whose removal, each on its own, makes it solvable.
        culprits: Vec<Cell>,
        /// Unsolvable: why, where a short reason exists.
        reason: Option<String>,
        /// The number of solutions, up to 1000.
        solutions: u64,
        /// Ambiguous: the cells that are not the same in all solutions.
        differing: Vec<Cell>,
        /// Ambiguous: clues that leave one solution.
        add: Vec<Clue>,
        /// Ambiguous: clues that leave one solution and also keep the symmetry.
        add_symmetric: Vec<Clue>,
        /// Unique: how hard it is. There is no grade above 25 × 25, or if time ran out.
        grade: Option<Grade>,
    }

    /// One change to what was read.
    pub struct Edit {
        row: u16,
        col: u16,
        /// If it changes a sum, the number of the cage.
        #[serde(skip_serializing_if = "Option::is_none")]
        cage: Option<usize>,
        /// What was read: `.` for an empty cell, and nothing for one that was left out.
        from: String,
        /// 0 for an empty cell, and null to delete a surplus token.
        to: Option<u32>,
        /// With `column`, its place in the text that was read, from 1. Null if there was no text.
        pub line: Option<u64>,
        pub column: Option<u32>,
    }

    /// What a misread board may have been.
    pub struct Suggestion {
        /// The repaired board, which has exactly one solution.
        #[serde(skip_deserializing)]
        #[cfg_attr(test, schemars(with = "Board"))]
        pub board: Option<Board>,
        // The library's JSON has the clues alone, which `board` replaces.
        #[serde(rename = "clues", skip_serializing)]
        #[cfg_attr(test, schemars(skip))]
        _clues: IgnoredAny,
        pub edits: Vec<Edit>,
        reason: String,
        /// An estimate, from 0 to 1, of the chance that every edit restores what the page said.
        confidence: f64,
    }

    /// What `repair` makes of a board.
    pub struct Repair {
        status: RepairStatus,
        /// Whether the best clearly leads, so that it is safe to apply unseen.
        clear: bool,
        /// Whether another is nearly as likely as the best.
        close: bool,
        /// Beyond repair: the rows to read again, or the places where a missing row may belong.
        rows: Vec<u16>,
        /// Beyond repair: what a person should look at. Unknown: why the board is left alone.
        #[serde(skip_serializing_if = "Option::is_none")]
        advice: Option<String>,
        /// Best first.
        pub suggestions: Vec<Suggestion>,
    }
}
