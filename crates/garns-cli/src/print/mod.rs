//! Findings and boards as text.

pub mod audit;
mod boards;
mod picture;
mod pretty;
pub mod repair;
#[cfg(feature = "scan")]
pub mod scan;
mod snippet;
pub mod steps;

use std::fmt::Display;
use std::io::Write;
use std::sync::LazyLock;

use garns::phrase::{Say, phrase};
use garns::{Draft, Finding, Lang};
use itertools::Itertools;
use serde::Serialize;

use crate::console::{CliResult, Console};
use crate::input::{Item, Source};
pub use boards::BoardOutput;
pub use picture::{Mark, Picture};
pub use pretty::Pretty;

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

/// One board's line of JSON: its `source` and `index`, then the keys of `report`.
#[derive(Serialize)]
pub struct Record<'a, R> {
    pub source: &'a str,
    pub index: u64,
    #[serde(flatten)]
    pub report: R,
}

/// Prints the [`Record`] of a board. With `--entries`, its `attempt` names that source.
pub fn json(console: &mut Console, item: &Item, report: impl Serialize) -> CliResult {
    #[derive(Serialize)]
    struct WithAttempt<'a, R> {
        #[serde(skip_serializing_if = "Option::is_none")]
        attempt: Option<&'a str>,
        #[serde(flatten)]
        report: R,
    }
    let attempt = item.source.attempt.as_ref().map(|source| &*source.name);
    console.json(&Record {
        source: &item.source.name,
        index: item.index,
        report: WithAttempt { attempt, report },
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

/// Prints the JSON of clean 9 × 9 boards. Only the index differs among them, so the rest is
/// serialised once, from an empty board.
pub fn clean_json(
    console: &mut Console,
    source: &Source,
    indexes: std::ops::Range<u64>,
) -> CliResult {
    static REPORT: LazyLock<Vec<u8>> = LazyLock::new(|| {
        let clean = ".".repeat(81).parse::<Draft>().ok();
        let report = clean
            .as_ref()
            .map(|draft| garns::json::check(draft, None, Lang::default()));
        serde_json::to_vec(&report).unwrap_or_default()
    });
    let mut name = Vec::new();
    garns::json::write_line(&source.name, &mut name)?;
    let name = String::from_utf8_lossy(name.trim_ascii_end());
    for index in indexes {
        write!(console, r#"{{"source":{name},"index":{index},"#)?;
        // The object is open already, so the report's own `{` is skipped.
        console.write_all(&REPORT[1..])?;
        console.write_all(b"\n")?;
    }
    Ok(())
}
