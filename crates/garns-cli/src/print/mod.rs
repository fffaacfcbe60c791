//! Findings and boards as text.

pub mod audit;
mod boards;
pub mod csv;
pub mod json;
mod pretty;
pub mod repair;
#[cfg(feature = "scan")]
pub mod scan;
mod snippet;
pub mod steps;
mod terminal_board;
mod walls;

use std::fmt::Display;
use std::io::Write;

use garns::phrase::{Say, joined, phrase};
use garns::{Finding, Message, PrintedBoard};
use itertools::Itertools;

use crate::console::{CliResult, Console};
use crate::input::Item;
pub use boards::BoardOutput;
pub use json::{clean_json, json};
pub use pretty::Pretty;
pub use terminal_board::{Highlight, TerminalBoard};

/// Prints each finding's code on a line, followed by the `status` of a puzzle that is not sound. If
/// there is neither, it prints `valid`. A cell that breaks one rule in two units has one code.
pub fn codes(
    console: &mut Console,
    findings: impl Iterator<Item = Finding>,
    status: Option<&str>,
) -> CliResult {
    let mut has_findings = false;
    for code in findings.dedup_by(|a, b| (a.rule(), a.cell()) == (b.rule(), b.cell())) {
        writeln!(console, "{code}")?;
        has_findings = true;
    }
    match status {
        Some(status) => console.line(status),
        None if has_findings => Ok(()),
        None => console.line("valid"),
    }
}

/// `FILE:LINE:COLUMN: b6,4 message` for each finding.
pub fn concise(
    console: &mut Console,
    item: &Item,
    findings: impl Iterator<Item = Finding>,
) -> CliResult {
    for finding in findings {
        console.line(item.at_finding(&finding, coded(&finding, &finding)))?;
    }
    Ok(())
}

/// A code, then its sentence.
pub fn coded(code: impl Display, sentence: impl Say) -> impl Say {
    phrase(move |lang, f| {
        code.fmt(f)?;
        f.write_str(" ")?;
        sentence.say(lang, f)
    })
}

/// Prints `valid` for each of `count` clean boards, many at a time. A blank line comes before each,
/// except before the first board of the run.
pub fn valid(console: &mut Console, count: u64, is_first: bool) -> CliResult {
    const VERDICT: &[u8; 7] = b"\nvalid\n";
    static MANY: [[u8; 7]; 512] = [*VERDICT; 512];
    for done in (0..count).step_by(MANY.len()) {
        let verdicts = MANY[..MANY.len().min((count - done) as usize)].as_flattened();
        console.write_all(&verdicts[usize::from(is_first && done == 0)..])?;
    }
    Ok(())
}

/// The names of the first few boards, if there are any.
pub fn names_of<'a>(boards: impl Iterator<Item = &'a PrintedBoard>) -> Option<Message> {
    const MOST_NAMED: usize = 8;
    let mut names: Vec<Message> = boards
        .take(MOST_NAMED + 1)
        .map(PrintedBoard::name)
        .collect();
    if let Some(surplus) = names.get_mut(MOST_NAMED) {
        *surplus = Message::new("…");
    }
    (!names.is_empty()).then(|| Message::new(joined(&names, "; ")))
}
