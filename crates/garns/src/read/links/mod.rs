//! Puzzles that are one string: links, and the exchange strings of ISS, JSudoku and SudokuWiki.

mod iss;
mod jsudoku;
mod lz;
mod page;
mod sudokuwiki;
mod url;

pub(super) use iss::take_rules_for;

use super::line::Line;
use super::lines::Lines;
use super::options::ReadOptions;
use super::prose::is_comment;
use super::sparse::Sparse;
use crate::board::{Cage, Cell, Geometry};
use crate::draft::Draft;
use crate::error::Error;
use crate::span::Span;

/// Whether one of these strings starts on `line`, whole or damaged.
pub(super) fn starts_on(line: &Line) -> bool {
    // A link inside a JSON object is a part of some puzzle's text.
    let is_json = line.text().trim_start().starts_with('{');
    (url::is_on(line) || jsudoku::starts_on(line) || iss::starts_on(line))
        && !is_json
        && !is_comment(line.text().as_bytes())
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

/// Lets findings quote the lines that a board was read from.
fn with_excerpt(mut draft: Draft, lines: &[Line]) -> Draft {
    for line in lines {
        line.quote_in(&mut draft.excerpt);
    }
    draft
}

/// A Killer with no clue. `spans` has each cell's place, and a cage is a sum with cell indexes.
fn killer(
    geometry: Geometry,
    spans: &[Span],
    cages: Vec<(u32, Vec<usize>)>,
    options: &ReadOptions,
) -> Result<Draft, Error> {
    let side = geometry.side();
    let mut board = Sparse::new(geometry, spans[0], options)?;
    for (index, &span) in spans.iter().enumerate() {
        board.put(Cell::at(index, side), "", span, true)?;
    }
    let mut draft = board.into_draft();
    for (sum, indexes) in cages {
        let span = spans[indexes[0]];
        let cells = indexes.into_iter().map(|index| Cell::at(index, side));
        let cage = Cage::new(Some(sum), cells).map_err(|error| error.at(span))?;
        draft.add_cage(cage, span)?;
    }
    Ok(draft)
}
