//! `garns check --format csv`: a row for each board, and for each file or record that gave none.

use garns::{Finding, Soundness};
use itertools::Itertools;

use crate::console::{CliResult, Console};
use crate::input::{Item, Source};
use crate::locale::translate;
use crate::print::csv::text_field;
use crate::{puzzles, say};

const HEADER: &str = "source,index,line,title,valid,verdict,codes,empty_cells,message";

/// Prints the header, and a row for each file that could not be listed. The console must be collecting errors.
pub fn start(console: &mut Console) -> CliResult {
    console.line(HEADER)?;
    for error in console.errors.replace(Vec::new()).unwrap_or_default() {
        let message = translate(error);
        let (name, _) = message.split_once(": ").unwrap_or_default();
        add_failure(console, name, "no-board", &message)?;
    }
    Ok(())
}

/// `unsound` is present if the puzzle's lack of one solution is to be reported.
pub fn add_board(
    console: &mut Console,
    item: &Item,
    findings: impl Iterator<Item = Finding>,
    unsound: Option<&Soundness>,
) -> CliResult {
    add_errors(console, item.source, "unreadable")?;
    let board = item.draft.board();
    let mut findings = findings.peekable();
    let (verdict, message) = match (findings.peek(), unsound) {
        (_, Some(unsound)) => (
            unsound.outcome().status(),
            translate(puzzles::verdict(unsound, item)),
        ),
        (Some(first), _) => ("faulty", format!("{}: {}", first.cell(), translate(first))),
        _ if item.is_doubtful(console) => ("doubtful", translate(say::scan_has_doubts())),
        _ if board.unchecked().is_empty() => ("valid", String::new()),
        _ => (
            "valid",
            translate(say::unchecked(board.unchecked().join(", "))),
        ),
    };
    let codes = findings
        .map(|finding| finding.to_string())
        .dedup()
        .join(" ");
    let empty_cells = (0..board.geometry().area())
        .filter(|&index| board.at(index) == 0)
        .count();
    let [source, title, codes, message] = [
        &item.source.label,
        board.title().unwrap_or_default(),
        &codes,
        &message,
    ]
    .map(text_field);
    let (index, line, is_valid) = (item.index, item.draft.start().line(), verdict == "valid");
    console.line(format!(
        "{source},{index},{line},{title},{is_valid},{verdict},{codes},{empty_cells},{message}"
    ))
}

/// Adds the rows of a source's last errors. One that gave no board has a row even without an error.
pub fn finish_source(console: &mut Console, source: &Source, has_boards: bool) -> CliResult {
    if has_boards {
        return add_errors(console, source, "unreadable");
    }
    if console.errors.as_ref().is_none_or(Vec::is_empty) {
        return add_failure(
            console,
            &source.label,
            "no-board",
            &translate(say::no_board()),
        );
    }
    add_errors(console, source, "no-board")
}

fn add_errors(console: &mut Console, source: &Source, verdict: &str) -> CliResult {
    for error in console.errors.replace(Vec::new()).unwrap_or_default() {
        add_failure(console, &source.label, verdict, &translate(error))?;
    }
    Ok(())
}

fn add_failure(console: &mut Console, source: &str, verdict: &str, message: &str) -> CliResult {
    let [source, message] = [source, message].map(text_field);
    console.line(format!("{source},,,,false,{verdict},,,{message}"))
}
