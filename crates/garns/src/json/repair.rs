//! A repair as JSON.

use garns_base::Lang;
use garns_rules::{Cell, Grid};
use serde::Serialize;

use super::plain_board::Board;
use super::{AlwaysInBindings, in_lang};
use crate::repair::{self, RepairStatus};

/// What `repair` makes of a board.
#[derive(Serialize)]
pub struct Repair {
    /// `asymmetric`: it has one solution, but is one clue off a symmetric pattern.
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

/// What a misread board may have been.
#[derive(Serialize)]
#[doc(hidden)]
pub struct Suggestion {
    /// The repaired board, which has exactly one solution.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub board: AlwaysInBindings<Board>,
    pub edits: Vec<Edit>,
    /// The command line gives the repaired clues in place of the whole board.
    #[doc(hidden)]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub clues: Option<Grid>,
    reason: String,
    /// An estimate, from 0 to 1, of the chance that every edit restores what the page said.
    confidence: f64,
}

/// One change to what was read.
#[derive(Serialize)]
#[doc(hidden)]
pub struct Edit {
    #[serde(flatten)]
    cell: Cell,
    /// What was read: `.` for an empty cell, and nothing for one that was left out.
    from: String,
    /// 0 for an empty cell. Null deletes a surplus token.
    to: Option<u32>,
    /// If it changes a sum, the number of the cage.
    #[serde(skip_serializing_if = "Option::is_none")]
    cage: Option<usize>,
    /// With `column`, its place in the text that was read, from 1. Null if there was no text.
    pub line: Option<u64>,
    pub column: Option<u32>,
}

/// A repair: `status`, `clear`, `close`, `rows`, and `suggestions`, each with `edits`, `clues`,
/// `reason` and `confidence`. A board that is beyond repair, or that is left alone for its prose,
/// has `advice` too.
pub fn repair(repair: &repair::Repair, lang: Lang) -> Repair {
    let suggestions = repair.suggestions().iter();
    Repair {
        status: repair.status(),
        clear: repair.clear_choice().is_some(),
        close: repair.is_close(),
        rows: repair.rows().to_vec(),
        advice: repair.advice().map(|advice| in_lang(advice, lang)),
        suggestions: suggestions.map(|each| suggestion(each, lang)).collect(),
    }
}

fn suggestion(suggestion: &repair::Suggestion, lang: Lang) -> Suggestion {
    // Rounding down keeps an estimate from being shown as a certainty.
    let thousandths = (suggestion.confidence() * 1000.0) as u16;
    Suggestion {
        board: None,
        edits: suggestion.edits().iter().map(edit).collect(),
        clues: Some(suggestion.board().clues().clone()),
        reason: in_lang(suggestion.reason(), lang),
        confidence: f64::from(thousandths) / 1000.0,
    }
}

fn edit(edit: &repair::Edit) -> Edit {
    Edit {
        cell: edit.cell(),
        cage: edit.cage().map(|index| index + 1),
        from: edit.from().to_owned(),
        to: edit.to(),
        line: Some(edit.span().line()),
        column: Some(edit.span().column()),
    }
}
