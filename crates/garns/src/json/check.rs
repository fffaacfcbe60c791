use serde::Serialize;

use super::Streamed;
use crate::{Cell, CellCheck, Draft, Finding, Lang, Outcome, Rule, Span};

/// A board's verdict: `size`, `valid`, `unchecked` and `findings`. With the `outcome` of solving it,
/// there is a `status` too, and the board is valid only if that is `unique`.
pub fn check(draft: &Draft, outcome: Option<&Outcome>, lang: Lang) -> impl Serialize {
    #[derive(Serialize)]
    struct Check<'a, F> {
        size: u16,
        valid: bool,
        #[serde(skip_serializing_if = "Option::is_none")]
        status: Option<&'static str>,
        unchecked: &'a [String],
        findings: F,
    }
    let solution = outcome.and_then(Outcome::unique);
    let findings = move || draft.findings_against(solution);
    Check {
        size: draft.board().size(),
        valid: outcome.is_some() == solution.is_some() && findings().next().is_none(),
        status: outcome.map(Outcome::status),
        unchecked: draft.board().unchecked(),
        findings: Streamed(move || findings().map(move |found| finding(&found, lang))),
    }
}

/// One finding: `code`, `rule`, `row`, `col`, `line`, `column`, `related` and `message`.
pub fn finding(finding: &Finding, lang: Lang) -> impl Serialize + use<> {
    #[derive(Serialize)]
    struct Json {
        code: char,
        rule: &'static str,
        row: u16,
        col: u16,
        line: Option<u64>,
        column: Option<u32>,
        related: Vec<Cell>,
        message: String,
    }
    Json {
        code: finding.rule().letter(),
        rule: finding.rule().name(),
        row: finding.cell().row(),
        col: finding.cell().col(),
        line: finding.span().map(Span::line),
        column: finding.span().map(Span::column),
        related: finding.related().to_vec(),
        message: finding.message(lang).to_string(),
    }
}

/// One cell's verdict: `row`, `col`, `value`, `valid`, `failed`, `clashes` and `reasons`.
pub fn cell(check: &CellCheck, lang: Lang) -> impl Serialize {
    #[derive(Serialize)]
    struct Json<'a> {
        #[serde(flatten)]
        cell: Cell,
        value: Option<u16>,
        valid: bool,
        failed: Vec<&'static str>,
        clashes: Vec<Clash<'a>>,
        reasons: Vec<String>,
    }
    #[derive(Serialize)]
    struct Clash<'a> {
        rule: &'static str,
        cells: &'a [Cell],
    }
    Json {
        cell: check.cell(),
        value: check.value(),
        valid: check.is_valid(),
        failed: check.failed().into_iter().map(Rule::name).collect(),
        clashes: (check.clashes().iter())
            .map(|clash| Clash {
                rule: Rule::from(clash.unit().kind()).name(),
                cells: clash.cells(),
            })
            .collect(),
        reasons: check.reasons().iter().map(|reason| reason.get(lang).to_owned()).collect(),
    }
}
