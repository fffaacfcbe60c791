//! A scanned board, for a person to compare with the page.

use std::io::Write;

use garns::Finding;
use garns_scan::{Scan, Status};
use itertools::Itertools;

use super::{Highlight, TerminalBoard, coded};
use crate::console::{CliResult, Console};
use crate::input::Source;
use crate::locale::translate;
use crate::say;

/// Doubtful cells are drawn in round brackets, and faulty ones in square brackets.
pub fn show(console: &mut Console, source: &Source, scan: &Scan) -> CliResult {
    let status = match scan.status() {
        Status::Sure => translate(say::is_sure()),
        Status::Doubtful => translate(say::is_doubtful()),
        _ => translate(say::is_unreadable()),
    };
    let (page, position) = (scan.page(), scan.place().column());
    console.line(say::scan_heading(&source.label, page, position, status))?;
    if scan.status() != Status::Unreadable {
        show_board(console, scan)?;
    }
    for remark in scan.remarks() {
        console.line(say::as_warning(remark))?;
    }
    Ok(writeln!(console)?)
}

fn show_board(console: &mut Console, scan: &Scan) -> CliResult {
    let board = scan.board();
    let findings = board.findings().collect_vec();
    let drawing = TerminalBoard::new(board)
        .coloured(console.is_coloured())
        .highlighted(Highlight::Related, scan.doubtful().iter().copied())
        .highlighted(Highlight::Primary, findings.iter().map(Finding::cell));
    write!(console, "{drawing}")?;
    for cage in board.geometry().cages() {
        let cells = cage.cells().iter().join(" ");
        match cage.sum() {
            Some(sum) => console.line(say::cage_of(sum, cells))?,
            None => console.line(say::cage_without_sum(cells))?,
        }
    }
    let entries = board.entries().filled().map(|(cell, _)| cell).join(" ");
    if !entries.is_empty() {
        console.line(say::players_entries(entries))?;
    }
    if scan.is_answer() {
        console.line(say::is_an_answer())?;
    }
    for finding in &findings {
        console.line(coded(finding, finding))?;
    }
    let is_unsound = scan.is_unsound() && board.unchecked().is_empty();
    if is_unsound {
        console.line(say::scan_is_unsound())?;
    }
    if scan.status() == Status::Sure && (is_unsound || !findings.is_empty()) {
        console.line(say::as_warning(say::page_is_at_fault()))?;
    }
    Ok(())
}
