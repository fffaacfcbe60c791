//! Findings and boards as text.

mod picture;
mod pretty;
mod snippet;

use std::io::Write;

use garns::Finding;
use garns::phrase::{Say, phrase};
use itertools::Itertools;
use serde::Serialize;

use crate::console::{Console, Outcome};
use crate::input::{Item, Source};
pub use picture::Picture;
pub use pretty::Pretty;

/// One code a line, or `valid`. A cell that breaks one rule in two units has one code.
pub fn codes(console: &mut Console, findings: impl Iterator<Item = Finding>) -> Outcome {
    let mut codes =
        findings.dedup_by(|a, b| (a.rule(), a.cell()) == (b.rule(), b.cell())).peekable();
    if codes.peek().is_none() {
        console.write_all(b"valid\n")?;
    }
    Ok(codes.try_for_each(|code| writeln!(console, "{code}"))?)
}

/// `FILE:LINE:COLUMN: b6,4 message` for each finding.
pub fn concise(
    console: &mut Console,
    source: &Source,
    mut findings: impl Iterator<Item = Finding>,
) -> Outcome {
    findings.try_for_each(|finding| {
        let text = phrase(|lang, f| {
            write!(f, "{finding} ")?;
            finding.say(lang, f)
        });
        console.line(source.at(finding.span(), text))
    })
}

/// One board's line of JSON: its `source` and `index`, then the keys of `report`.
pub fn json(console: &mut Console, item: &Item, report: impl Serialize) -> Outcome {
    #[derive(Serialize)]
    struct Line<'a, R> {
        source: &'a str,
        index: u64,
        #[serde(flatten)]
        report: R,
    }
    console.json(&Line { source: &item.source.name, index: item.index, report })
}
