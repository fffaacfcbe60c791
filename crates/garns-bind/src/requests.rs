//! What a binding can ask. Names of cells, rules and formats stay text, because the library's own
//! parsers explain best what is wrong with them.

use std::num::{NonZeroU64, NonZeroUsize};

use garns::UnitKind;
use garns::phrase::escaped;
use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::failure::Failure;
use crate::say;

/// Reads a request. A refusal names the argument that is at fault.
pub fn parse_request<T: DeserializeOwned>(json: &str) -> Result<T, Failure> {
    let mut deserializer = serde_json::Deserializer::from_str(json);
    serde_path_to_error::deserialize(&mut deserializer).map_err(|error| {
        let path = error.path().to_string();
        let name = path.rsplit('.').next().unwrap_or_default();
        Failure::argument(say::bad_argument(escaped(name)))
    })
}

/// The requests that need no board.
#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum StandaloneRequest {
    Combinations(CombinationsRequest),
    Empty(EmptyRequest),
    Techniques(NoArguments),
}

/// The requests about a board that was read.
#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum BoardRequest {
    Board(NoArguments),
    Check(CheckRequest),
    CheckCell(CheckCellRequest),
    CageFits(CageFitsRequest),
    Solve(NoArguments),
    CountSolutions(CountRequest),
    Audit(NoArguments),
    AuditReport(NoArguments),
    Repair(RepairRequest),
    Generate(GenerateRequest),
    Convert(ConvertRequest),
    Canonical(CanonicalRequest),
    Picture(NoArguments),
    FillMarks(NoArguments),
    EraseMarksAround(CellRequest),
    LayOver(LayOverRequest),
    Hint(HintRequest),
    Explain(ExplainRequest),
    Walkthrough(WalkthroughRequest),
    Practice(PracticeRequest),
    Rate(TechniquesRequest),
}

/// The requests to a live board.
#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum LiveRequest {
    Board(NoArguments),
    Findings(NoArguments),
    IsSolved(NoArguments),
    SetClue(EditRequest),
    SetEntry(EditRequest),
    Clashes(ClashesRequest),
    Candidates(CellRequest),
    Cells(UnitRequest),
}

/// Choices that override what a reader would infer.
#[derive(Deserialize)]
pub struct ReadSettings {
    pub format: Option<String>,
    pub alphabet: Option<String>,
    pub blank: Option<char>,
    pub r#box: Option<(u16, u16)>,
    pub layout: Option<String>,
    pub labels_as_titles: Option<bool>,
}

/// How to print a book.
#[derive(Deserialize)]
pub struct BookSettings {
    pub title: String,
    pub title_page: bool,
    pub paper: String,
    pub binding: Option<u8>,
    pub per_page: Option<usize>,
    pub answers: bool,
    pub symbols: Option<String>,
}

/// The requests about a whole file.
#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum FileRequest {
    Revise(ReviseRequest),
}

/// The requests about the boards that a publication has gathered.
#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PublicationRequest {
    Archive(ErrorsRequest),
    Diff(ErrorsRequest),
}

#[derive(Deserialize)]
pub struct ErrorsRequest {
    /// The source and the message of each error that came while the boards were read.
    pub errors: Vec<(String, String)>,
}

/// Where a board of a publication comes from.
#[derive(Deserialize)]
pub struct PrintedRequest {
    pub source: String,
    /// From 1.
    pub index: u64,
    /// Whether it belongs to the second input of a comparison.
    pub is_second: bool,
    pub scan: Option<ScannedRequest>,
}

/// What a scan says about its board.
#[derive(Deserialize)]
pub struct ScannedRequest {
    pub page: u64,
    pub is_readable: bool,
    pub doubtful: Vec<String>,
    pub reason: Option<String>,
    pub likelihoods: Vec<Vec<f32>>,
    pub close_up: Option<String>,
}

#[derive(Deserialize)]
pub struct ReviseRequest {
    pub boards: Vec<ChangedBoard>,
}

/// A board in Garns's JSON, and the position of the one that it replaces.
#[derive(Deserialize)]
pub struct ChangedBoard {
    pub position: usize,
    pub board: String,
}

#[derive(Deserialize)]
pub struct NoArguments {}

#[derive(Deserialize)]
pub struct CombinationsRequest {
    pub sum: u32,
    pub size: usize,
    pub max: u16,
    pub exclude: Vec<u16>,
    pub require: Vec<u16>,
}

#[derive(Deserialize)]
pub struct EmptyRequest {
    pub size: Option<u16>,
    pub r#box: Option<(u16, u16)>,
    pub layout: Option<String>,
    /// Whether its boxes are to give way to regions, so that its side may be a prime.
    pub for_jigsaw: Option<bool>,
}

#[derive(Deserialize)]
pub struct CheckRequest {
    pub unique: bool,
}

#[derive(Deserialize)]
pub struct CheckCellRequest {
    pub cell: String,
    pub rules: Option<Vec<String>>,
}

#[derive(Deserialize)]
pub struct CageFitsRequest {
    pub cell: String,
    pub exclude: Vec<u16>,
    pub require: Vec<u16>,
}

#[derive(Deserialize)]
pub struct CountRequest {
    pub limit: NonZeroU64,
}

#[derive(Deserialize)]
pub struct RepairRequest {
    pub top: NonZeroUsize,
    pub restore_symmetry: bool,
    pub likelihoods: Option<Vec<Vec<f32>>>,
}

#[derive(Deserialize)]
pub struct GenerateRequest {
    pub symmetry: Option<String>,
    pub clues: Option<usize>,
    pub killer: bool,
    pub jigsaw: bool,
    pub diagonal: bool,
    pub difficulty: Option<String>,
    pub technique: Option<String>,
    pub at_step: bool,
    pub seed: u64,
}

#[derive(Deserialize)]
pub struct HintRequest {
    pub level: String,
    pub all: bool,
    pub uniqueness: bool,
    pub pictures: bool,
}

#[derive(Deserialize)]
pub struct PracticeRequest {
    pub technique: String,
}

#[derive(Deserialize)]
pub struct WalkthroughRequest {
    pub from_entries: bool,
    pub uniqueness: bool,
}

#[derive(Deserialize)]
pub struct ExplainRequest {
    pub from_entries: bool,
    pub uniqueness: bool,
    pub pictures: bool,
}

#[derive(Deserialize)]
pub struct TechniquesRequest {
    pub uniqueness: bool,
}

#[derive(Deserialize)]
pub struct ConvertRequest {
    pub to: String,
    pub lossy: bool,
    pub mark_findings: bool,
    pub symbols: Option<String>,
}

#[derive(Deserialize)]
pub struct CanonicalRequest {
    pub ignore_prose: bool,
}

#[derive(Deserialize)]
pub struct EditRequest {
    pub cell: String,
    pub value: Option<u16>,
}

#[derive(Deserialize)]
pub struct ClashesRequest {
    pub cell: String,
    pub value: u16,
}

/// The board that is asked is an attempt at this puzzle, which is in Garns's JSON.
#[derive(Deserialize)]
pub struct LayOverRequest {
    pub puzzle: String,
}

#[derive(Deserialize)]
pub struct CellRequest {
    pub cell: String,
}

#[derive(Deserialize)]
pub struct UnitRequest {
    pub kind: UnitKind,
    pub number: usize,
    pub grid: Option<String>,
}
