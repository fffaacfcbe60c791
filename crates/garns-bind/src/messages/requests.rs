//! What a binding can ask. Names of cells, rules and formats stay text, because the library's own
//! parsers explain best what is wrong with them.

use std::num::{NonZeroU64, NonZeroUsize};

use super::model::Unit;

macro_rules! request_types {
    ($($item:item)*) => {$(
        #[derive(serde::Deserialize)]
        #[cfg_attr(test, derive(schemars::JsonSchema))]
        #[serde(rename_all = "snake_case")]
        $item
    )*};
}

request_types! {
    /// The requests that need no board.
    pub enum StandaloneRequest {
        Combinations(CombinationsRequest),
        Empty(EmptyRequest),
    }

    /// The requests about a board that was read.
    pub enum BoardRequest {
        Board(NoArguments),
        Check(CheckRequest),
        CheckCell(CheckCellRequest),
        CageFits(CageFitsRequest),
        Solve(NoArguments),
        CountSolutions(CountRequest),
        Audit(NoArguments),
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
        Walkthrough(TechniquesRequest),
        Rate(TechniquesRequest),
    }

    /// The requests to a live board.
    pub enum LiveRequest {
        Board(NoArguments),
        Findings(NoArguments),
        IsSolved(NoArguments),
        SetClue(EditRequest),
        SetEntry(EditRequest),
        Clashes(ClashesRequest),
        Candidates(CellRequest),
        Cells(Unit),
    }

    /// Choices that override what a reader would infer.
    pub struct ReadSettings {
        pub format: Option<String>,
        pub alphabet: Option<String>,
        pub blank: Option<char>,
        pub r#box: Option<(u16, u16)>,
        pub labels_as_titles: Option<bool>,
    }

    /// The requests about a whole file.
    pub enum FileRequest {
        Revise(ReviseRequest),
    }

    pub struct ReviseRequest {
        pub boards: Vec<ChangedBoard>,
    }

    /// A board in Garns's JSON, and the position of the one that it replaces.
    pub struct ChangedBoard {
        pub position: usize,
        pub board: String,
    }

    pub struct NoArguments {}

    pub struct CombinationsRequest {
        pub sum: u32,
        pub size: usize,
        pub max: u16,
        pub exclude: Vec<u16>,
        pub require: Vec<u16>,
    }

    pub struct EmptyRequest {
        pub size: Option<u16>,
        pub r#box: Option<(u16, u16)>,
    }

    pub struct CheckRequest {
        pub unique: bool,
    }

    pub struct CheckCellRequest {
        pub cell: String,
        pub rules: Option<Vec<String>>,
    }

    pub struct CageFitsRequest {
        pub cell: String,
        pub exclude: Vec<u16>,
        pub require: Vec<u16>,
    }

    pub struct CountRequest {
        pub limit: NonZeroU64,
    }

    pub struct RepairRequest {
        pub top: NonZeroUsize,
        pub restore_symmetry: bool,
        pub likelihoods: Option<Vec<Vec<f32>>>,
    }

    pub struct GenerateRequest {
        pub symmetry: Option<String>,
        pub clues: Option<usize>,
        pub killer: bool,
        pub difficulty: Option<String>,
        pub seed: u64,
    }

    pub struct HintRequest {
        pub level: String,
        pub all: bool,
        pub uniqueness: bool,
        pub pictures: bool,
    }

    pub struct ExplainRequest {
        pub uniqueness: bool,
        pub pictures: bool,
    }

    pub struct TechniquesRequest {
        pub uniqueness: bool,
    }

    pub struct ConvertRequest {
        pub to: String,
        pub lossy: bool,
        pub mark_findings: bool,
        pub symbols: Option<String>,
    }

    pub struct CanonicalRequest {
        pub ignore_prose: bool,
    }

    pub struct EditRequest {
        pub cell: String,
        pub value: Option<u16>,
    }

    pub struct ClashesRequest {
        pub cell: String,
        pub value: u16,
    }

    /// The board that is asked is an attempt at this puzzle, which is in Garns's JSON.
    pub struct LayOverRequest {
        pub puzzle: String,
    }

    pub struct CellRequest {
        pub cell: String,
    }
}
