//! `check --format pretty`.

use std::io::Write;

use annotate_snippets::{Group, Level};
use garns::phrase::count;
use garns::{Finding, Outcome, Rule};

use super::picture::{Mark, Picture};
use super::snippet::{self, Label};
use crate::args::help;
use crate::console::{Console, Done};
use crate::input::Item;
use crate::{puzzles, say};

/// The findings that are explained on one board, and in one run. The rest are counted.
const PER_BOARD: usize = 12;
const PER_RUN: usize = 60;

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
    ) -> Done {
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
        let mut picture = Picture::new(item.draft.board()).coloured(console.is_coloured());
        let mut seen = 0;
        for finding in shown.iter().cloned().chain(findings) {
            seen += 1;
            if seen <= 1000 {
                let mark = if finding.rule() == Rule::Range {
                    Mark::Unreadable
                } else {
                    Mark::Primary
                };
                picture = picture
                    .marked(mark, [finding.cell()])
                    .marked(Mark::Related, finding.related().iter().copied());
            }
        }
        // A board of which nothing could be placed makes an empty picture.
        if !item.draft.is_damaged() || item.draft.board().clues().filled().next().is_some() {
            writeln!(console, "{picture}")?;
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

    /// A puzzle that breaks no rule, and is not known to have one solution.
    pub fn unsound(&mut self, console: &mut Console, item: &Item, solved: &Outcome) -> Done {
        if self.shown == PER_RUN {
            self.left_out += 1;
            return Ok(());
        }
        self.shown += 1;
        let title = Level::ERROR
            .with_name(help(say::error()))
            .primary_title(help(puzzles::verdict(solved, item)))
            .id(solved.status());
        let start = [Label {
            span: item.draft.start(),
            text: help(say::label_puzzle()),
            is_primary: true,
        }];
        snippet::print(console, item, Group::with_title(title), &start, None)?;
        let picture = Picture::new(item.draft.board()).coloured(console.is_coloured());
        Ok(writeln!(
            console,
            "\n{}",
            picture.marked(Mark::Primary, solved.differing())
        )?)
    }

    pub fn finish(&self, console: &mut Console) -> Done {
        match self.left_out {
            0 => Ok(()),
            more => console.line(say::more_elsewhere(count(more, say::findings()))),
        }
    }
}

fn explain(console: &mut Console, item: &Item, finding: &Finding) -> Done {
    let cell = finding.cell();
    let (here, there) = match finding.rule() {
        Rule::Range => (cell.to_string(), String::new()),
        Rule::Sum => (help(say::label_cage_start(cell)), help(say::label_cage())),
        Rule::Entry => (help(say::label_entry(cell)), help(say::label_clue())),
        _ => (
            help(say::label_repeat(cell)),
            help(say::label_first(finding.related()[0])),
        ),
    };
    let span = finding.span().unwrap_or(item.draft.start());
    let related = item
        .draft
        .related_span(finding)
        .filter(|&related| related != span);
    let labels = [Label {
        span,
        text: here,
        is_primary: true,
    }]
    .into_iter()
    .chain(related.map(|span| Label {
        span,
        text: there,
        is_primary: false,
    }));
    let title = Level::ERROR
        .with_name(help(say::error()))
        .primary_title(help(finding))
        .id(finding.to_string());
    let advice = finding.help().map(help);
    snippet::print(
        console,
        item,
        Group::with_title(title),
        &labels.collect::<Vec<_>>(),
        advice,
    )
}
