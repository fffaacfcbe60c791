//! Puzzles that are one string: links, and the exchange strings of Killer players.

mod iss;
mod jsudoku;
mod link;
mod lz;
mod sudokuwiki;

use super::build::Sparse;
use super::line::Line;
use super::lines::Lines;
use crate::{Cage, Cell, Draft, Error, Geometry, Span};

/// Whether one of these strings starts on `line`.
pub(super) fn starts_one(line: &Line) -> bool {
    link::is_on(line) || jsudoku::is_on(line) || iss::is_on(line) || sudokuwiki::is_on(line)
}

/// Takes the string that starts at the next line, with the lines that it runs on to.
pub(super) fn take(lines: &mut Lines) -> Option<Result<Draft, Error>> {
    let first = lines.peek(0).filter(|line| starts_one(line))?;
    let length = match (jsudoku::is_on(first), iss::is_on(first)) {
        (true, _) => jsudoku::length(lines),
        (_, true) => iss::length(lines),
        _ => 1,
    };
    read(&lines.take(length).collect::<Vec<_>>())
}

/// Reads the string that fills `lines`, if it is one.
pub(super) fn read(lines: &[Line]) -> Option<Result<Draft, Error>> {
    let first = lines.first()?;
    let read = if sudokuwiki::is_on(first) {
        sudokuwiki::read(first)
    } else if link::is_on(first) {
        link::read(first)
    } else if jsudoku::is_on(first) {
        jsudoku::read(lines)
    } else if iss::is_on(first) {
        iss::read(lines)
    } else {
        return None;
    };
    Some(read.map(|mut draft| {
        lines
            .iter()
            .for_each(|line| draft.excerpt.keep(line.number, line.raw()));
        draft
    }))
}

/// A Killer with no clue, from each cell's place and its cages as sums with cell indexes.
fn killer(
    geometry: Geometry,
    spans: &[Span],
    cages: impl IntoIterator<Item = (Option<u32>, Vec<usize>)>,
) -> Result<Draft, Error> {
    let side = geometry.side();
    let mut board = Sparse::new(geometry, spans[0]);
    for (index, &span) in spans.iter().enumerate() {
        board.put(Cell::at(index, side), "", span, true)?;
    }
    let mut draft = board.into_draft();
    for (sum, cells) in cages {
        let span = spans[cells[0]];
        let cage = Cage::new(sum, cells.into_iter().map(|index| Cell::at(index, side)));
        draft.add_cage(cage.map_err(|error| error.at(span))?, span)?;
    }
    Ok(draft)
}
