//! Findings and verdicts as JSON.

use garns_base::phrase::Say;
use garns_base::{Lang, Span};
use garns_board::{CellCheck, Clash, Draft, Finding};
use garns_rules::{Cell, Rule, Unit};
use serde::Serialize;

use super::{Streamed, in_lang};
use crate::solve::Outcome;

#[derive(Serialize)]
struct CheckJson<'a, F> {
    size: u16,
    valid: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    status: Option<&'static str>,
    unchecked: &'a [String],
    findings: F,
}

/// A board's verdict: `size`, `valid`, `unchecked` and `findings`. With the `outcome` of solving it,
/// there is a `status` too, and the board is valid only if that is `unique`.
pub fn check(draft: &Draft, outcome: Option<&Outcome>, lang: Lang) -> impl Serialize {
    let solution = outcome.and_then(Outcome::unique);
    let fails_uniqueness = outcome.is_some() && solution.is_none();
    CheckJson {
        size: draft.board().size(),
        valid: !fails_uniqueness && draft.findings_against(solution).next().is_none(),
        status: outcome.map(Outcome::status),
        unchecked: draft.board().unchecked(),
        findings: Streamed(move || {
            draft
                .findings_against(solution)
                .map(move |found| finding(&found, lang))
        }),
    }
}

#[derive(Serialize)]
struct FindingJson {
    code: String,
    rule: &'static str,
    #[serde(flatten)]
    cell: Cell,
    line: Option<u64>,
    column: Option<u32>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    in_attempt: bool,
    unit: Option<Unit>,
    related: Vec<Cell>,
    token: Option<String>,
    message: String,
    help: Option<String>,
}

/// One finding: `code`, `rule`, `row`, `col`, `line`, `column`, `unit`, `related`, `token`,
/// `message` and `help`. One that [is in an attempt](Finding::is_in_attempt) has `in_attempt` too.
pub fn finding(finding: &Finding, lang: Lang) -> impl Serialize + use<> {
    FindingJson {
        code: finding.to_string(),
        rule: finding.rule().name(),
        cell: finding.cell(),
        line: finding.span().map(Span::line),
        column: finding.span().map(Span::column),
        in_attempt: finding.is_in_attempt(),
        unit: finding.unit(),
        related: finding.related().to_vec(),
        token: finding.token().map(str::to_owned),
        message: finding.in_lang(lang).to_string(),
        help: finding.help().map(|help| help.get(lang).to_owned()),
    }
}

#[derive(Serialize)]
struct CellCheckJson<C> {
    #[serde(flatten)]
    cell: Cell,
    value: Option<u16>,
    valid: bool,
    failed: Vec<&'static str>,
    clashes: Vec<C>,
    reasons: Vec<String>,
}

/// One cell's verdict: `row`, `col`, `value`, `valid`, `failed`, `clashes` and `reasons`.
pub fn cell(check: &CellCheck, lang: Lang) -> impl Serialize {
    CellCheckJson {
        cell: check.cell(),
        value: check.value(),
        valid: check.is_valid(),
        failed: check.failed().into_iter().map(Rule::name).collect(),
        clashes: check.clashes().iter().map(clash).collect(),
        reasons: in_lang(&check.reasons(), lang),
    }
}

#[derive(Serialize)]
struct ClashJson<'a> {
    rule: &'static str,
    unit: Unit,
    cells: &'a [Cell],
}

/// One clash: the `rule`, the `unit` and the other `cells`.
pub fn clash(clash: &Clash) -> impl Serialize {
    ClashJson {
        rule: Rule::from(clash.unit().kind()).name(),
        unit: clash.unit(),
        cells: clash.cells(),
    }
}
