//! The public interface of release 0.1.0, as code that must go on compiling.
//!
//! Each block holds one type or module: the traits that it implements, and a call to each of its
//! functions under the released signature. Never change or remove a line. A release adds its own.

#![allow(dead_code, reason = "compiling it is the test")]
#![allow(
    clippy::all,
    reason = "the signatures are copied as they were released"
)]

use std::hash::Hash;
use std::ops::Range;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::str::FromStr;
use std::{fmt, io};

use garns::*;
use serde::{Deserialize, Serialize};

macro_rules! implements {
    ($type:ty: $($traits:tt)+) => {
        const _: () = {
            const fn require<T: $($traits)+>() {}
            require::<$type>()
        };
    };
}

#[rustfmt::skip]
const _: () = {
    implements!(batch::Run: Clone + Default + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe + fmt::Debug);
    fn first_line(this: &batch::Run) -> u64 { batch::Run::first_line(this) }
    fn count(this: &batch::Run) -> u64 { batch::Run::count(this) }
};

#[rustfmt::skip]
const _: () = {
    implements!(batch::Verdict: From<Draft> + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe + fmt::Debug);
    const _: fn(batch::Run) -> batch::Verdict = batch::Verdict::Clean;
    const _: fn(Box<Draft>) -> batch::Verdict = batch::Verdict::Board;
    fn variants(this: batch::Verdict) { match this { batch::Verdict::Clean(..) | batch::Verdict::Board(..) => {} } }
};

#[rustfmt::skip]
const _: () = {
    implements!(Audit: Clone + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe + fmt::Debug);
    const _: u64 = Audit::COUNT_LIMIT;
    fn outcome(this: &Audit) -> &Outcome { Audit::outcome(this) }
    fn clue_count(this: &Audit) -> usize { Audit::clue_count(this) }
    fn symmetries(this: &Audit) -> &[Symmetry] { Audit::symmetries(this) }
    fn remarks(this: &Audit) -> &[Message] { Audit::remarks(this) }
    fn unproved(this: &Audit) -> &[Claim] { Audit::unproved(this) }
    fn redundant(this: &Audit) -> &[Cell] { Audit::redundant(this) }
    fn redundant_sums(this: &Audit) -> &[usize] { Audit::redundant_sums(this) }
    fn conflict(this: &Audit) -> &[Cell] { Audit::conflict(this) }
    fn conflict_cages(this: &Audit) -> &[usize] { Audit::conflict_cages(this) }
    fn culprits(this: &Audit) -> &[Cell] { Audit::culprits(this) }
    fn reason(this: &Audit) -> Option<&Message> { Audit::reason(this) }
    fn solutions(this: &Audit) -> u64 { Audit::solutions(this) }
    fn differing(this: &Audit) -> &[Cell] { Audit::differing(this) }
    fn add(this: &Audit) -> &[(Cell, u16)] { Audit::add(this) }
    fn add_symmetric(this: &Audit) -> &[(Cell, u16)] { Audit::add_symmetric(this) }
};

#[rustfmt::skip]
const _: () = {
    implements!(Claim: Clone + Copy + Eq + Hash + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe + fmt::Debug);
    fn variants(this: Claim) { match this { Claim::Status | Claim::Redundant | Claim::Conflict | Claim::Culprits | Claim::Solutions | Claim::Differing | Claim::Add => {}, _ => {} } }
    fn name(this: Claim) -> &'static str { Claim::name(this) }
};

#[rustfmt::skip]
const _: () = {
    implements!(Board: Clone + Eq + FromStr<Err = Error> + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe + fmt::Debug + fmt::Display);
    fn new(geometry: Geometry) -> Board { Board::new(geometry) }
    fn with_clues(geometry: Geometry, clues: &[u16]) -> Result<Board, Error> { Board::with_clues(geometry, clues) }
    fn geometry(this: &Board) -> &Geometry { Board::geometry(this) }
    fn size(this: &Board) -> u16 { Board::size(this) }
    fn clues(this: &Board) -> &Grid { Board::clues(this) }
    fn entries(this: &Board) -> &Grid { Board::entries(this) }
    fn puzzle(this: &Board) -> Board { Board::puzzle(this) }
    fn value(this: &Board, cell: Cell) -> Option<u16> { Board::value(this, cell) }
    fn set_clue(this: &mut Board, cell: Cell, value: Option<u16>) -> Result<(), Error> { Board::set_clue(this, cell, value) }
    fn set_entry(this: &mut Board, cell: Cell, value: Option<u16>) -> Result<(), Error> { Board::set_entry(this, cell, value) }
    fn title(this: &Board) -> Option<&str> { Board::title(this) }
    fn rules(this: &Board) -> Option<&str> { Board::rules(this) }
    fn unchecked(this: &Board) -> &[String] { Board::unchecked(this) }
    fn check_cell(this: &Board, cell: Cell) -> Result<CellCheck, Error> { Board::check_cell(this, cell) }
    fn findings(this: &Board) -> impl Iterator<Item = Finding> { Board::findings(this) }
    fn mistakes(this: &Board, solution: &Grid) -> impl Iterator<Item = Finding> { Board::mistakes(this, solution) }
    fn is_valid(this: &Board) -> bool { Board::is_valid(this) }
    fn cage_fits(this: &Board, cell: Cell) -> Result<Vec<CageFit>, Error> { Board::cage_fits(this, cell) }
    fn cage_fits_with(this: &Board, cell: Cell, exclude: &[u16], require: &[u16]) -> Result<Vec<CageFit>, Error> { Board::cage_fits_with(this, cell, exclude, require) }
};

#[rustfmt::skip]
const _: () = {
    implements!(Cage: Clone + Eq + Hash + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe + fmt::Debug);
    fn new(sum: Option<u32>, cells: impl IntoIterator<Item = Cell>) -> Result<Cage, Error> { Cage::new(sum, cells) }
    fn sum(this: &Cage) -> Option<u32> { Cage::sum(this) }
    fn cells(this: &Cage) -> &[Cell] { Cage::cells(this) }
};

#[rustfmt::skip]
const _: () = {
    implements!(Cell: Clone + Copy + Eq + FromStr<Err = Error> + Hash + Ord + PartialEq + PartialOrd + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe + fmt::Debug + fmt::Display);
    const fn new(row: u16, col: u16) -> Cell { Cell::new(row, col) }
    const fn row(this: Cell) -> u16 { Cell::row(this) }
    const fn col(this: Cell) -> u16 { Cell::col(this) }
};

#[rustfmt::skip]
const _: () = {
    implements!(Diagonal: Clone + Copy + Eq + Hash + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe + fmt::Debug);
    fn variants(this: Diagonal) { match this { Diagonal::Main | Diagonal::Anti => {} } }
};

#[rustfmt::skip]
const _: () = {
    implements!(Geometry: Clone + Eq + Hash + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe + fmt::Debug);
    fn new(size: u16) -> Result<Geometry, Error> { Geometry::new(size) }
    fn with_boxes(rows: u16, cols: u16) -> Result<Geometry, Error> { Geometry::with_boxes(rows, cols) }
    fn with_regions(labels: &[u32]) -> Result<Geometry, Error> { Geometry::with_regions(labels) }
    fn add_diagonal(this: &mut Geometry, diagonal: Diagonal) { Geometry::add_diagonal(this, diagonal) }
    fn add_cage(this: &mut Geometry, cage: Cage) -> Result<(), Error> { Geometry::add_cage(this, cage) }
    fn without_cages(this: &Geometry) -> Geometry { Geometry::without_cages(this) }
    fn size(this: &Geometry) -> u16 { Geometry::size(this) }
    fn box_shape(this: &Geometry) -> Option<(u16, u16)> { Geometry::box_shape(this) }
    fn has_diagonal(this: &Geometry, diagonal: Diagonal) -> bool { Geometry::has_diagonal(this, diagonal) }
    fn cages(this: &Geometry) -> &[Cage] { Geometry::cages(this) }
    fn units(this: &Geometry) -> impl Iterator<Item = Unit> + use<> { Geometry::units(this) }
    fn units_at(this: &Geometry, cell: Cell) -> impl Iterator<Item = Unit> { Geometry::units_at(this, cell) }
    fn cells(this: &Geometry, unit: Unit) -> Vec<Cell> { Geometry::cells(this, unit) }
};

#[rustfmt::skip]
const _: () = {
    implements!(Grid: Clone + Eq + PartialEq + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe + fmt::Debug);
    fn size(this: &Grid) -> u16 { Grid::size(this) }
    fn get(this: &Grid, cell: Cell) -> Option<u16> { Grid::get(this, cell) }
    fn values(this: &Grid) -> impl Iterator<Item = u16> { Grid::values(this) }
    fn filled(this: &Grid) -> impl Iterator<Item = (Cell, u16)> { Grid::filled(this) }
};

#[rustfmt::skip]
const _: () = {
    implements!(Symmetry: Clone + Copy + Eq + FromStr<Err = Error> + Hash + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe + fmt::Debug);
    fn variants(this: Symmetry) { match this { Symmetry::Rotate180 | Symmetry::Rotate90 | Symmetry::Mirror | Symmetry::Flip | Symmetry::Diagonal | Symmetry::AntiDiagonal => {}, _ => {} } }
    fn name(this: Symmetry) -> &'static str { Symmetry::name(this) }
};

#[rustfmt::skip]
const _: () = {
    implements!(Unit: Clone + Copy + Eq + Hash + Ord + PartialEq + PartialOrd + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe + fmt::Debug);
    fn kind(this: Unit) -> UnitKind { Unit::kind(this) }
    fn number(this: Unit) -> usize { Unit::number(this) }
};

#[rustfmt::skip]
const _: () = {
    implements!(UnitKind: Clone + Copy + Deserialize<'static> + Eq + Hash + Ord + PartialEq + PartialOrd + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe + fmt::Debug);
    fn variants(this: UnitKind) { match this { UnitKind::Row | UnitKind::Column | UnitKind::Box | UnitKind::Region | UnitKind::Diagonal | UnitKind::Cage => {}, _ => {} } }
};

#[rustfmt::skip]
const _: () = {
    implements!(CellCheck: Clone + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe + fmt::Debug);
    fn only(this: CellCheck, rules: &[Rule]) -> CellCheck { CellCheck::only(this, rules) }
    fn cell(this: &CellCheck) -> Cell { CellCheck::cell(this) }
    fn value(this: &CellCheck) -> Option<u16> { CellCheck::value(this) }
    fn is_valid(this: &CellCheck) -> bool { CellCheck::is_valid(this) }
    fn failed(this: &CellCheck) -> Vec<Rule> { CellCheck::failed(this) }
    fn clashes(this: &CellCheck) -> &[Clash] { CellCheck::clashes(this) }
    fn reasons(this: &CellCheck) -> Vec<Message> { CellCheck::reasons(this) }
};

#[rustfmt::skip]
const _: () = {
    implements!(Change: Clone + Default + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe + fmt::Debug);
    fn appeared(this: &Change) -> &[Finding] { Change::appeared(this) }
    fn vanished(this: &Change) -> &[Finding] { Change::vanished(this) }
};

#[rustfmt::skip]
const _: () = {
    implements!(Clash: Clone + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe + fmt::Debug);
    fn unit(this: &Clash) -> Unit { Clash::unit(this) }
    fn cells(this: &Clash) -> &[Cell] { Clash::cells(this) }
};

#[rustfmt::skip]
const _: () = {
    implements!(Finding: Clone + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe + fmt::Debug + fmt::Display);
    fn cell(this: &Finding) -> Cell { Finding::cell(this) }
    fn rule(this: &Finding) -> Rule { Finding::rule(this) }
    fn unit(this: &Finding) -> Option<Unit> { Finding::unit(this) }
    fn related(this: &Finding) -> &[Cell] { Finding::related(this) }
    fn span(this: &Finding) -> Option<Span> { Finding::span(this) }
    fn token(this: &Finding) -> Option<&str> { Finding::token(this) }
    fn message(this: &Finding) -> Message { Finding::message(this) }
    fn help(this: &Finding) -> Option<Message> { Finding::help(this) }
};

#[rustfmt::skip]
const _: () = {
    implements!(LiveBoard: Clone + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe + fmt::Debug);
    fn new(board: Board) -> LiveBoard { LiveBoard::new(board) }
    fn board(this: &LiveBoard) -> &Board { LiveBoard::board(this) }
    fn set_clue(this: &mut LiveBoard, cell: Cell, value: Option<u16>) -> Result<&Change, Error> { LiveBoard::set_clue(this, cell, value) }
    fn set_entry(this: &mut LiveBoard, cell: Cell, value: Option<u16>) -> Result<&Change, Error> { LiveBoard::set_entry(this, cell, value) }
    fn clashes(this: &LiveBoard, cell: Cell, value: u16) -> Result<Vec<Clash>, Error> { LiveBoard::clashes(this, cell, value) }
    fn candidates(this: &LiveBoard, cell: Cell) -> Result<Vec<u16>, Error> { LiveBoard::candidates(this, cell) }
};

#[rustfmt::skip]
const _: () = {
    implements!(Rule: Clone + Copy + Eq + From<UnitKind> + FromStr<Err = Error> + Hash + Ord + PartialEq + PartialOrd + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe + fmt::Debug);
    fn variants(this: Rule) { match this { Rule::Range | Rule::Row | Rule::Column | Rule::Box | Rule::Diagonal | Rule::Cage | Rule::Sum | Rule::Entry => {}, _ => {} } }
    fn letter(this: Rule) -> char { Rule::letter(this) }
    fn name(this: Rule) -> &'static str { Rule::name(this) }
};

#[rustfmt::skip]
const _: () = {
    implements!(Draft: Clone + FromStr<Err = Error> + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe + fmt::Debug);
    fn check_cell(this: &Draft, cell: Cell) -> Result<CellCheck, Error> { Draft::check_cell(this, cell) }
    fn findings(this: &Draft) -> impl Iterator<Item = Finding> { Draft::findings(this) }
    fn findings_against(this: &Draft, solution: Option<&Grid>) -> impl Iterator<Item = Finding> { Draft::findings_against(this, solution) }
    fn is_valid(this: &Draft) -> bool { Draft::is_valid(this) }
    fn whole_board(this: &Draft) -> Result<&Board, Error> { Draft::whole_board(this) }
    fn into_board(this: Draft) -> Result<Board, Error> { Draft::into_board(this) }
    fn related_span(this: &Draft, finding: &Finding) -> Option<Span> { Draft::related_span(this, finding) }
    fn board(this: &Draft) -> &Board { Draft::board(this) }
    fn is_damaged(this: &Draft) -> bool { Draft::is_damaged(this) }
    fn start(this: &Draft) -> Span { Draft::start(this) }
    fn span(this: &Draft, cell: Cell) -> Option<Span> { Draft::span(this, cell) }
    fn source_line(this: &Draft, line: u64) -> Option<&str> { Draft::source_line(this, line) }
    fn hints(this: &Draft) -> &[Message] { Draft::hints(this) }
    fn picture(this: &Draft) -> Result<String, Error> { Draft::picture(this) }
};

#[rustfmt::skip]
const _: () = {
    implements!(Span: Clone + Copy + Eq + Hash + Ord + PartialEq + PartialOrd + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe + fmt::Debug);
    fn line(this: Span) -> u64 { Span::line(this) }
    fn column(this: Span) -> u32 { Span::column(this) }
    fn width(this: Span) -> u32 { Span::width(this) }
};

#[rustfmt::skip]
const _: () = {
    implements!(Error: Clone + Eq + From<io::Error> + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe + fmt::Debug + fmt::Display + std::error::Error);
    fn kind(this: &Error) -> ErrorKind { Error::kind(this) }
    fn span(this: &Error) -> Option<Span> { Error::span(this) }
    fn message(this: &Error) -> &Message { Error::message(this) }
};

#[rustfmt::skip]
const _: () = {
    implements!(ErrorKind: Clone + Copy + Eq + Hash + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe + fmt::Debug);
    fn variants(this: ErrorKind) { match this { ErrorKind::Argument | ErrorKind::Input | ErrorKind::Limit | ErrorKind::Loss | ErrorKind::Io => {}, _ => {} } }
    fn name(this: ErrorKind) -> &'static str { ErrorKind::name(this) }
};

#[rustfmt::skip]
const _: () = {
    implements!(Recipe: Clone + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe + fmt::Debug);
    fn new(geometry: Geometry) -> Recipe { Recipe::new(geometry) }
    fn symmetry(this: Recipe, symmetry: impl Into<Option<Symmetry>>) -> Recipe { Recipe::symmetry(this, symmetry) }
    fn clues(this: Recipe, clues: impl Into<Option<usize>>) -> Recipe { Recipe::clues(this, clues) }
    fn killer(this: Recipe, killer: bool) -> Recipe { Recipe::killer(this, killer) }
    fn seed(this: Recipe, seed: u64) -> Recipe { Recipe::seed(this, seed) }
};

#[rustfmt::skip]
const _: () = {
    implements!(CageFit: Clone + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe + fmt::Debug);
    fn cage(this: &CageFit) -> &Cage { CageFit::cage(this) }
    fn combinations(this: &CageFit) -> impl ExactSizeIterator<Item = Vec<u16>> { CageFit::combinations(this) }
    fn candidates(this: &CageFit) -> &[(Cell, Vec<u16>)] { CageFit::candidates(this) }
    fn in_every(this: &CageFit) -> Vec<u16> { CageFit::in_every(this) }
    fn in_none(this: &CageFit) -> Vec<u16> { CageFit::in_none(this) }
    fn reason(this: &CageFit) -> Option<Message> { CageFit::reason(this) }
};

#[rustfmt::skip]
const _: () = {
    implements!(CageQuery: Clone + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe + fmt::Debug);
    fn new(sum: u32, size: usize) -> CageQuery { CageQuery::new(sum, size) }
    fn max(this: CageQuery, max: u16) -> CageQuery { CageQuery::max(this, max) }
    fn exclude(this: CageQuery, digits: impl IntoIterator<Item = u16>) -> CageQuery { CageQuery::exclude(this, digits) }
    fn require(this: CageQuery, digits: impl IntoIterator<Item = u16>) -> CageQuery { CageQuery::require(this, digits) }
    fn combinations(this: &CageQuery) -> Result<Combinations, Error> { CageQuery::combinations(this) }
};

#[rustfmt::skip]
const _: () = {
    implements!(Combinations: Clone + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe + fmt::Debug);
    fn iter(this: &Combinations) -> impl Iterator<Item = Vec<u16>> + use<> { Combinations::iter(this) }
    fn count(this: &Combinations) -> u128 { Combinations::count(this) }
    fn in_every(this: &Combinations) -> Vec<u16> { Combinations::in_every(this) }
    fn in_none(this: &Combinations) -> Vec<u16> { Combinations::in_none(this) }
    fn reason(this: &Combinations) -> Option<Message> { Combinations::reason(this) }
};

#[rustfmt::skip]
const _: () = {
    implements!(Lang: Clone + Copy + Default + Eq + FromStr<Err = Error> + Hash + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe + fmt::Debug);
    fn variants(this: Lang) { match this { Lang::English | Lang::Spanish => {}, _ => {} } }
};

#[rustfmt::skip]
const _: () = {
    implements!(Message: Clone + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe + fmt::Debug + fmt::Display);
    fn get(this: &Message, lang: Lang) -> &str { Message::get(this, lang) }
};

#[rustfmt::skip]
const _: () = {
    implements!(InputFormat: Clone + Copy + Eq + FromStr<Err = Error> + Hash + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe + fmt::Debug);
    fn variants(this: InputFormat) { match this { InputFormat::Sized | InputFormat::Line | InputFormat::Grid | InputFormat::Csv | InputFormat::Json | InputFormat::OpenSudoku | InputFormat::Link => {}, _ => {} } }
};

#[rustfmt::skip]
const _: () = {
    implements!(ReadOptions: Clone + Default + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe + fmt::Debug);
    fn new() -> ReadOptions { ReadOptions::new() }
    fn format(this: ReadOptions, format: InputFormat) -> ReadOptions { ReadOptions::format(this, format) }
    fn alphabet(this: ReadOptions, symbols: &str) -> Result<ReadOptions, Error> { ReadOptions::alphabet(this, symbols) }
    fn blank(this: ReadOptions, mark: char) -> ReadOptions { ReadOptions::blank(this, mark) }
    fn box_shape(this: ReadOptions, rows: u16, cols: u16) -> Result<ReadOptions, Error> { ReadOptions::box_shape(this, rows, cols) }
};

#[rustfmt::skip]
const _: () = {
    implements!(Reader<'static>: Iterator<Item = Result<Draft, Error>> + Send + Unpin);
    fn verdicts<'a>(this: Reader<'a>) -> impl Iterator<Item = Result<batch::Verdict, Error>> + 'a { Reader::verdicts(this) }
    fn new<'a>(input: impl io::Read + Send + 'a) -> Reader<'a> { Reader::new(input) }
    fn with_options<'a>(input: impl io::Read + Send + 'a, options: ReadOptions) -> Reader<'a> { Reader::with_options(input, options) }
    fn single(this: Reader<'_>) -> Result<Draft, Error> { Reader::single(this) }
};

#[rustfmt::skip]
const _: () = {
    implements!(Edit: Clone + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe + fmt::Debug);
    fn cell(this: &Edit) -> Cell { Edit::cell(this) }
    fn cage(this: &Edit) -> Option<usize> { Edit::cage(this) }
    fn from(this: &Edit) -> &str { Edit::from(this) }
    fn to(this: &Edit) -> Option<u32> { Edit::to(this) }
    fn span(this: &Edit) -> Span { Edit::span(this) }
};

#[rustfmt::skip]
const _: () = {
    implements!(Repair: Clone + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe + fmt::Debug);
    fn status(this: &Repair) -> RepairStatus { Repair::status(this) }
    fn suggestions(this: &Repair) -> &[Suggestion] { Repair::suggestions(this) }
    fn clear_choice(this: &Repair) -> Option<&Suggestion> { Repair::clear_choice(this) }
    fn is_close(this: &Repair) -> bool { Repair::is_close(this) }
    fn rows(this: &Repair) -> &[u16] { Repair::rows(this) }
};

#[rustfmt::skip]
const _: () = {
    implements!(RepairStatus: Clone + Copy + Eq + Hash + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe + fmt::Debug);
    fn variants(this: RepairStatus) { match this { RepairStatus::Clean | RepairStatus::Asymmetric | RepairStatus::Damaged | RepairStatus::BeyondRepair | RepairStatus::Unknown => {}, _ => {} } }
    fn name(this: RepairStatus) -> &'static str { RepairStatus::name(this) }
};

#[rustfmt::skip]
const _: () = {
    implements!(Suggestion: Clone + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe + fmt::Debug);
    fn board(this: &Suggestion) -> &Board { Suggestion::board(this) }
    fn edits(this: &Suggestion) -> &[Edit] { Suggestion::edits(this) }
    fn reason(this: &Suggestion) -> &Message { Suggestion::reason(this) }
    fn confidence(this: &Suggestion) -> f32 { Suggestion::confidence(this) }
    fn replacements(this: &Suggestion) -> Option<&[(Span, String)]> { Suggestion::replacements(this) }
};

#[rustfmt::skip]
const _: () = {
    implements!(Outcome: Clone + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe + fmt::Debug);
    const _: fn(Grid) -> Outcome = Outcome::Unique;
    const _: fn(Grid, Grid) -> Outcome = Outcome::Ambiguous;
    const _: fn(Option<Grid>) -> Outcome = Outcome::Unknown;
    fn variants(this: Outcome) { match this { Outcome::Unique(..) | Outcome::Unsolvable | Outcome::Ambiguous(..) | Outcome::Unknown(..) => {} } }
    fn status(this: &Outcome) -> &'static str { Outcome::status(this) }
    fn unique(this: &Outcome) -> Option<&Grid> { Outcome::unique(this) }
    fn any(this: &Outcome) -> Option<&Grid> { Outcome::any(this) }
    fn differing(this: &Outcome) -> Vec<Cell> { Outcome::differing(this) }
};

#[rustfmt::skip]
const _: () = {
    implements!(Solver<'static>: Default + Unpin);
    fn audit(this: &Solver<'_>, board: &Board) -> Result<Audit, Error> { Solver::audit(this, board) }
    fn generate(this: &Solver<'_>, recipe: &Recipe, numbers: Range<u64>) -> Result<Vec<Board>, Error> { Solver::generate(this, recipe, numbers) }
    fn repair(this: &Solver<'_>, draft: &Draft, top: usize) -> Result<Repair, Error> { Solver::repair(this, draft, top) }
    fn new<'a>() -> Solver<'a> { Solver::new() }
    fn stop_when<'a>(this: Solver<'a>, stop: impl Fn() -> bool + 'a) -> Solver<'a> { Solver::stop_when(this, stop) }
    fn solve<'a>(this: &Solver<'a>, board: &Board) -> Result<Outcome, Error> { Solver::solve(this, board) }
    fn count_solutions<'a>(this: &Solver<'a>, board: &Board, limit: u64) -> Result<Option<u64>, Error> { Solver::count_solutions(this, board, limit) }
    fn solve_each<'a>(this: &Solver<'a>, geometry: &Geometry, clues: &[u8]) -> Result<Vec<Outcome>, Error> { Solver::solve_each(this, geometry, clues) }
    fn count_solutions_each<'a>(this: &Solver<'a>, geometry: &Geometry, clues: &[u8], limit: u64) -> Result<Vec<Option<u64>>, Error> { Solver::count_solutions_each(this, geometry, clues, limit) }
};

#[rustfmt::skip]
const _: () = {
    implements!(OutputFormat: Clone + Copy + Eq + FromStr<Err = Error> + Hash + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe + fmt::Debug);
    fn variants(this: OutputFormat) { match this { OutputFormat::Sized | OutputFormat::Line | OutputFormat::Grid | OutputFormat::Csv | OutputFormat::Json | OutputFormat::FPuzzles | OutputFormat::Svg => {}, _ => {} } }
    fn name(this: OutputFormat) -> &'static str { OutputFormat::name(this) }
    fn holds_entries(this: OutputFormat) -> bool { OutputFormat::holds_entries(this) }
    fn holds_unchecked(this: OutputFormat) -> bool { OutputFormat::holds_unchecked(this) }
};

#[rustfmt::skip]
const _: () = {
    implements!(Writer: RefUnwindSafe + Send + Sync + Unpin + UnwindSafe + fmt::Debug);
    fn new(format: OutputFormat) -> Writer { Writer::new(format) }
    fn lossy(this: Writer, lossy: bool) -> Writer { Writer::lossy(this, lossy) }
    fn mark_findings(this: Writer, mark_findings: bool) -> Writer { Writer::mark_findings(this, mark_findings) }
    fn write(this: &mut Writer, board: &Board, out: impl io::Write) -> Result<(), Error> { Writer::write(this, board, out) }
    fn finish(this: Writer, out: impl io::Write) -> Result<(), Error> { Writer::finish(this, out) }
    fn text(this: Writer, board: &Board) -> Result<String, Error> { Writer::text(this, board) }
};

#[rustfmt::skip]
const _: () = {
    fn check(bytes: &[u8]) -> impl Iterator<Item = Result<batch::Verdict, Error>> { batch::check(bytes) }
    fn is_valid_each(geometry: &Geometry, values: &[u8]) -> Vec<bool> { batch::is_valid_each(geometry, values) }
};

#[rustfmt::skip]
const _: () = {
    fn audit(audit: &Audit, lang: Lang) -> impl Serialize { json::audit(audit, lang) }
    fn board(board: &Board) -> impl Serialize { json::board(board) }
    fn draft(draft: &Draft) -> impl Serialize { json::draft(draft) }
    fn cage_fit(fit: &CageFit, lang: Lang) -> impl Serialize { json::cage_fit(fit, lang) }
    fn combinations(found: &Combinations, lang: Lang) -> impl Serialize { json::combinations(found, lang) }
    fn cell(check: &CellCheck, lang: Lang) -> impl Serialize { json::cell(check, lang) }
    fn check(draft: &Draft, outcome: Option<&Outcome>, lang: Lang) -> impl Serialize { json::check(draft, outcome, lang) }
    fn clash(clash: &Clash) -> impl Serialize { json::clash(clash) }
    fn finding(finding: &Finding, lang: Lang) -> impl Serialize + use<> { json::finding(finding, lang) }
    fn repair(repair: &Repair, lang: Lang) -> impl Serialize { json::repair(repair, lang) }
    fn outcome(outcome: &Outcome) -> impl Serialize { json::outcome(outcome) }
};

#[rustfmt::skip]
const _: () = {
    fn rewrite(input: impl io::Read + Send, replacements: &[(Span, String)]) -> Result<String, Error> { garns::rewrite(input, replacements) }
};
