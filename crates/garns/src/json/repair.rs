use serde::Serialize;

use crate::board::{Cell, Grid};
use crate::lang::Lang;
use crate::repair::Repair;

/// A repair: `status`, `clear`, `close`, `rows`, and `suggestions`, each with `edits`, `clues`,
/// `reason` and `confidence`. An edit has `row`, `col`, `from`, `to`, `line` and `column`, and for a
/// sum the number of its `cage`. A board that is beyond repair has `advice` too.
pub fn repair(repair: &Repair, lang: Lang) -> impl Serialize {
    #[derive(Serialize)]
    struct Json<'a> {
        status: &'static str,
        clear: bool,
        close: bool,
        rows: &'a [u16],
        #[serde(skip_serializing_if = "Option::is_none")]
        advice: Option<&'a str>,
        suggestions: Vec<Suggestion<'a>>,
    }
    #[derive(Serialize)]
    struct Suggestion<'a> {
        edits: Vec<Edit<'a>>,
        clues: &'a Grid,
        reason: &'a str,
        confidence: f64,
    }
    #[derive(Serialize)]
    struct Edit<'a> {
        #[serde(flatten)]
        cell: Cell,
        #[serde(skip_serializing_if = "Option::is_none")]
        cage: Option<usize>,
        from: &'a str,
        to: Option<u32>,
        line: u64,
        column: u32,
    }
    let suggestions = repair.suggestions().iter().map(|suggestion| Suggestion {
        edits: (suggestion.edits().iter())
            .map(|edit| Edit {
                cell: edit.cell(),
                cage: edit.cage().map(|nth| nth + 1),
                from: edit.from(),
                to: edit.to(),
                line: edit.span().line(),
                column: edit.span().column(),
            })
            .collect(),
        clues: suggestion.board().clues(),
        reason: suggestion.reason().get(lang),
        confidence: f64::from((suggestion.confidence() * 1000.0) as u16) / 1000.0,
    });
    Json {
        status: repair.status().name(),
        clear: repair.clear_choice().is_some(),
        close: repair.is_close(),
        rows: repair.rows(),
        advice: repair.advice().map(|advice| advice.get(lang)),
        suggestions: suggestions.collect(),
    }
}
