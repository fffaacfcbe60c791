//! A repair as JSON.

use garns_base::Lang;
use garns_rules::{Cell, Grid};
use serde::Serialize;

use crate::repair::{Edit, Repair, Suggestion};

#[derive(Serialize)]
struct RepairJson<'a> {
    status: &'static str,
    clear: bool,
    close: bool,
    rows: &'a [u16],
    #[serde(skip_serializing_if = "Option::is_none")]
    advice: Option<&'a str>,
    suggestions: Vec<SuggestionJson<'a>>,
}

#[derive(Serialize)]
struct SuggestionJson<'a> {
    edits: Vec<EditJson<'a>>,
    clues: &'a Grid,
    reason: &'a str,
    confidence: f64,
}

#[derive(Serialize)]
struct EditJson<'a> {
    #[serde(flatten)]
    cell: Cell,
    #[serde(skip_serializing_if = "Option::is_none")]
    cage: Option<usize>,
    from: &'a str,
    to: Option<u32>,
    line: u64,
    column: u32,
}

/// A repair: `status`, `clear`, `close`, `rows`, and `suggestions`, each with `edits`, `clues`,
/// `reason` and `confidence`. An edit has `row`, `col`, `from`, `to`, `line` and `column`, and for a
/// sum the number of its `cage`. A board that is beyond repair, or that is left alone for its
/// prose, has `advice` too.
pub fn repair(repair: &Repair, lang: Lang) -> impl Serialize {
    let suggestions = repair.suggestions().iter();
    RepairJson {
        status: repair.status().name(),
        clear: repair.clear_choice().is_some(),
        close: repair.is_close(),
        rows: repair.rows(),
        advice: repair.advice().map(|advice| advice.get(lang)),
        suggestions: suggestions.map(|each| suggestion(each, lang)).collect(),
    }
}

fn suggestion(suggestion: &Suggestion, lang: Lang) -> SuggestionJson<'_> {
    // Rounding down keeps an estimate from being shown as a certainty.
    let thousandths = (suggestion.confidence() * 1000.0) as u16;
    SuggestionJson {
        edits: suggestion.edits().iter().map(edit).collect(),
        clues: suggestion.board().clues(),
        reason: suggestion.reason().get(lang),
        confidence: f64::from(thousandths) / 1000.0,
    }
}

fn edit(edit: &Edit) -> EditJson<'_> {
    EditJson {
        cell: edit.cell(),
        cage: edit.cage().map(|index| index + 1),
        from: edit.from(),
        to: edit.to(),
        line: edit.span().line(),
        column: edit.span().column(),
    }
}
