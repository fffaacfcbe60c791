//! `check --format pretty`: each finding is shown on the lines of the input, and then on the board.

use std::io::Write;

use annotate_snippets::{Group, Level};
use garns::phrase::count;
use garns::{Finding, Rule, Soundness};

use super::snippet::{self, Label};
use super::terminal_board::{Highlight, TerminalBoard};
use crate::console::{CliResult, Console};
use crate::input::Item;
use crate::locale::translate;
use crate::{puzzles, say};

/// At most this many findings are explained on one board, and `PER_RUN` in all. The rest are only
/// counted.
const PER_BOARD: usize = 12;
const PER_RUN: usize = 60;
/// The most findings that are highlighted on one board, which bounds the memory that a huge board
/// takes.
const PER_DRAWING: usize = 1000;

#[derive(Default)]
pub struct Pretty {
    shown: usize,
    /// Findings on the boards that came after the cap.
    left_out: usize,
}

impl Pretty {
    pub fn board(
        &mut self,
        console: &mut Console,
        item: &Item,
        mut findings: impl Iterator<Item = Finding>,
    ) -> CliResult {
        let shown: Vec<Finding> = findings
            .by_ref()
            .take(PER_BOARD.min(PER_RUN - self.shown))
            .collect();
        if shown.is_empty() {
            self.left_out += findings.count();
            return Ok(());
        }
        self.shown += shown.len();
        for finding in &shown {
            explain(console, item, finding)?;
            writeln!(console)?;
        }
        let mut drawing = TerminalBoard::new(item.draft.board()).coloured(console.is_coloured());
        let mut seen = 0;
        for finding in shown.iter().cloned().chain(findings) {
            seen += 1;
            if seen <= PER_DRAWING {
                let highlight = if finding.rule() == Rule::Range {
                    Highlight::Unreadable
                } else {
                    Highlight::Primary
                };
                let own = [finding.cell()];
                let faulty = if finding.suspects().is_empty() {
                    &own
                } else {
                    finding.suspects()
                };
                drawing = drawing
                    .highlighted(highlight, faulty.iter().copied())
                    .highlighted(
                        Highlight::Related,
                        finding.related().iter().copied().chain(own),
                    );
            }
        }
        // A damaged board on which no clue could be read is not drawn, since it would be empty.
        if !item.draft.is_damaged() || item.draft.board().clues().filled().next().is_some() {
            writeln!(console, "{drawing}")?;
        }
        if seen > shown.len() {
            console.line(say::more_on_board(count(
                seen - shown.len(),
                say::findings(),
            )))?;
            writeln!(console)?;
        }
        Ok(())
    }

    /// Reports a puzzle that breaks no rule, but is not known to have exactly one solution.
    pub fn unsound(
        &mut self,
        console: &mut Console,
        item: &Item,
        soundness: &Soundness,
    ) -> CliResult {
        if self.shown == PER_RUN {
            self.left_out += 1;
            return Ok(());
        }
        self.shown += 1;
        let outcome = soundness.outcome();
        let title = Level::ERROR
            .with_name(translate(say::error()))
            .primary_title(translate(puzzles::verdict(soundness, item)))
            .id(outcome.status());
        let start = [Label::primary(item.draft.start(), say::label_puzzle())];
        snippet::print(console, item, Group::with_title(title), &start, None)?;
        let drawing = TerminalBoard::new(item.draft.board()).coloured(console.is_coloured());
        Ok(writeln!(
            console,
            "\n{}",
            drawing.highlighted(Highlight::Primary, outcome.differing())
        )?)
    }

    pub fn finish(&self, console: &mut Console) -> CliResult {
        match self.left_out {
            0 => Ok(()),
            more => console.line(say::more_elsewhere(count(more, say::findings()))),
        }
    }
}

fn explain(console: &mut Console, item: &Item, finding: &Finding) -> CliResult {
    let span = finding.span().unwrap_or(item.draft.start());
    let is_in_attempt = finding.is_in_attempt();
    let mut labels = Vec::new();
    if !finding.suspects().contains(&finding.cell()) {
        labels.push(Label::primary(span, cell_label(finding)).in_attempt(is_in_attempt));
    }
    for (nth, &cell) in finding.suspects().iter().enumerate() {
        let (span, is_in_attempt) = item
            .draft
            .place_of_suspect(finding, cell)
            .unwrap_or((span, is_in_attempt));
        let words = if nth == 0 {
            translate(say::label_change(cell))
        } else {
            translate(say::label_or(cell))
        };
        labels.push(Label::primary(span, words).in_attempt(is_in_attempt));
    }
    let is_related_in_attempt = item.draft.is_related_in_attempt(finding);
    if let Some(related) = item.draft.related_span(finding)
        && (related != span || is_related_in_attempt != is_in_attempt)
    {
        let label = Label::secondary(related, related_label(finding));
        labels.push(label.in_attempt(is_related_in_attempt));
    }
    let title = Level::ERROR
        .with_name(translate(say::error()))
        .primary_title(translate(finding))
        .id(finding.to_string());
    let advice = finding.help().map(translate);
    snippet::print(console, item, Group::with_title(title), &labels, advice)
}

/// Whether a rule forbids a value to appear twice in a unit.
fn is_repeat(rule: Rule) -> bool {
    matches!(
        rule,
        Rule::Row | Rule::Column | Rule::Box | Rule::Diagonal | Rule::Cage
    )
}

/// The words under the cell that a finding is about.
fn cell_label(finding: &Finding) -> String {
    let cell = finding.cell();
    match finding.rule() {
        Rule::Sum => translate(say::label_cage_start(cell)),
        Rule::Entry => translate(say::label_entry(cell)),
        rule if is_repeat(rule) => translate(say::label_repeat(cell)),
        _ => cell.to_string(),
    }
}

/// The words under the other place that a finding points to.
fn related_label(finding: &Finding) -> String {
    match (finding.rule(), finding.related().first()) {
        (Rule::Range, _) => String::new(),
        (Rule::Sum, _) => translate(say::label_cage()),
        (Rule::Entry, _) => translate(say::label_clue()),
        (rule, Some(first)) if is_repeat(rule) => translate(say::label_first(first)),
        _ => translate(say::label_same_rule()),
    }
}
