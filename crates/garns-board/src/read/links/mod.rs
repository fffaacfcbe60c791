//! Puzzles that are one string: links, and the exchange strings of ISS, JSudoku and SudokuWiki.

mod iss;
mod jsudoku;
mod lz;
mod page;
mod sudokuwiki;
mod url;

pub(super) use iss::take_rules_for;

use garns_base::Error;

use super::kind::is_comment;
use super::line::Line;
use super::lines::Lines;
use super::options::ReadOptions;
use crate::draft::Draft;

/// Whether one of these strings starts on `line`, whole or damaged.
pub(super) fn starts_on(line: &Line) -> bool {
    // A link inside a JSON object is a part of some puzzle's text.
    let is_json = line.text().trim_start().starts_with('{');
    !is_json
        && !is_comment(line.text().as_bytes())
        && (url::is_on(line) || jsudoku::starts_on(line) || iss::starts_on(line))
}

/// Reads every string that starts on the next line. It takes that line, and those that the last
/// string runs on to.
pub(super) fn take(lines: &mut Lines, options: &ReadOptions) -> Vec<Result<Draft, Error>> {
    let Some(line) = lines.peek(0) else {
        return Vec::new();
    };
    let mut boards = url::read_all(line, options);
    if jsudoku::starts_on(line) {
        boards.extend(jsudoku::take(lines, options));
    } else if boards.is_empty() && iss::starts_on(line) {
        boards.push(iss::take(lines, options));
    } else {
        lines.next();
    }
    boards
}
