//! Findings and verdicts as JSON.

use garns_base::phrase::Say;
use garns_base::{Lang, Span};
use garns_board::Draft;
use garns_rules::{Cell, Rule, Unit};
use serde::Serialize;

use super::solve::Caveat;
use super::{AlwaysInBindings, Streamed, all_in_lang, in_lang};
use crate::solve::{Outcome, Soundness, Status};

/// A board's verdict.
#[derive(Serialize)]
#[doc(hidden)]
pub struct Report<Findings = Vec<Finding>> {
    size: u16,
    /// Whether it has no finding and, if `unique` was asked for, exactly one solution.
    valid: bool,
    /// Only if `unique` was asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    status: Option<Status>,
    unchecked: Vec<String>,
    pub findings: Findings,
    /// Likely causes of damage to the whole board, such as a wrong header.
    #[serde(skip_serializing_if = "Option::is_none")]
    hints: AlwaysInBindings<Vec<String>>,
    #[serde(flatten)]
    caveat: Caveat,
}

/// A board's verdict: `size`, `valid`, `unchecked` and `findings`. With the `outcome` of solving it,
/// there is a `status` too, and the board is valid only if that is `unique`.
pub fn check(draft: &Draft, outcome: Option<&Outcome>, lang: Lang) -> impl Serialize {
    let findings = Streamed(move || findings(draft, outcome, lang));
    report(draft, outcome, findings)
}

impl Report {
    /// The verdict for the bindings, which has the draft's hints and any caveat too.
    pub fn of(draft: &Draft, soundness: Option<&Soundness>, lang: Lang) -> Self {
        let outcome = soundness.map(Soundness::outcome);
        Report {
            hints: Some(all_in_lang(draft.hints(), lang)),
            caveat: Caveat::of(soundness, lang),
            ..report(draft, outcome, findings(draft, outcome, lang).collect())
        }
    }
}

fn report<Findings>(
    draft: &Draft,
    outcome: Option<&Outcome>,
    findings: Findings,
) -> Report<Findings> {
    let solution = outcome.and_then(Outcome::unique);
    let fails_uniqueness = outcome.is_some() && solution.is_none();
    Report {
        size: draft.board().size(),
        valid: !fails_uniqueness && draft.findings_against(solution).next().is_none(),
        status: outcome.map(Status::of),
        unchecked: draft.board().unchecked().to_vec(),
        findings,
        hints: None,
        caveat: Caveat::default(),
    }
}

fn findings(draft: &Draft, outcome: Option<&Outcome>, lang: Lang) -> impl Iterator<Item = Finding> {
    let found = draft.findings_against(outcome.and_then(Outcome::unique));
    found.map(move |found| finding(&found, lang))
}

/// One cell that breaks one rule. A surplus cell lies just off the board.
#[derive(Serialize)]
#[doc(hidden)]
pub struct Finding {
    /// Such as `b6,4`.
    code: String,
    rule: Rule,
    #[serde(flatten)]
    cell: Cell,
    /// With `column`, its place in the text that was read, from 1. Null if there was no text.
    pub line: Option<u64>,
    pub column: Option<u32>,
    /// Only the command line reads an attempt from a file of its own.
    #[doc(hidden)]
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    in_attempt: bool,
    /// The unit in which a value repeats, or the cage whose sum is wrong.
    unit: Option<Unit>,
    /// The first occurrence of a repeated value, the rest of a cage whose sum is wrong, or the
    /// other cells of a variant rule.
    related: Vec<Cell>,
    /// For a variant rule, the cells of which one must change its digit.
    suspects: Vec<Cell>,
    /// What stood in an unreadable cell.
    token: Option<String>,
    message: String,
    /// Its likely cause.
    help: Option<String>,
}

/// One finding: `code`, `rule`, `row`, `col`, `line`, `column`, `unit`, `related`, `suspects`,
/// `token`, `message` and `help`. One that is in an attempt has `in_attempt` too.
pub fn finding(finding: &garns_board::Finding, lang: Lang) -> Finding {
    Finding {
        code: finding.to_string(),
        rule: finding.rule(),
        cell: finding.cell(),
        line: finding.span().map(Span::line),
        column: finding.span().map(Span::column),
        in_attempt: finding.is_in_attempt(),
        unit: finding.unit(),
        related: finding.related().to_vec(),
        suspects: finding.suspects().to_vec(),
        token: finding.token().map(str::to_owned),
        message: finding.in_lang(lang).to_string(),
        help: finding.help().map(|help| in_lang(&help, lang)),
    }
}

/// One cell's verdict.
#[derive(Serialize)]
pub struct CellCheck {
    #[serde(flatten)]
    cell: Cell,
    value: Option<u16>,
    /// An empty cell is not valid.
    valid: bool,
    failed: Vec<Rule>,
    clashes: Vec<Clash>,
    reasons: Vec<String>,
}

/// One cell's verdict: `row`, `col`, `value`, `valid`, `failed`, `clashes` and `reasons`.
pub fn cell(check: &garns_board::CellCheck, lang: Lang) -> CellCheck {
    CellCheck {
        cell: check.cell(),
        value: check.value(),
        valid: check.is_valid(),
        failed: check.failed(),
        clashes: check.clashes().iter().map(clash).collect(),
        reasons: all_in_lang(&check.reasons(), lang),
    }
}

/// The other cells of a unit that hold the same value.
#[derive(Serialize)]
pub struct Clash {
    rule: Rule,
    unit: Unit,
    cells: Vec<Cell>,
}

/// One clash: the `rule`, the `unit` and the other `cells`.
pub fn clash(clash: &garns_board::Clash) -> Clash {
    Clash {
        rule: clash.unit().kind().into(),
        unit: clash.unit(),
        cells: clash.cells().to_vec(),
    }
}
