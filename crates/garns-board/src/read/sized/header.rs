//! Headers, and how to tell one from a cell that stands alone on its line.

use garns_base::{Error, Span};
use garns_rules::Geometry;

use super::cells::CellCollector;
use crate::read::keywords;
use crate::read::line::Line;
use crate::read::lines::Lines;

/// No header is longer than this, even with spaces around its `×`.
const LONGEST_HEADER: usize = 12;
/// More digits than this are a row of cells.
const MOST_DIGITS: usize = 3;
/// This many rows of the right length show that a header fits, however large its board.
pub(super) const ENOUGH_ROWS: usize = 8;

/// A line that holds only `3` or `2x3`. Its numbers may still be out of range.
#[derive(Clone, Copy)]
pub(super) struct Header {
    rows: u16,
    cols: u16,
    /// Whether it is one number, as a cell would be.
    is_one_number: bool,
    span: Span,
}

impl Header {
    pub fn of(line: &Line) -> Option<Header> {
        let text = line.text().trim();
        if text.len() > LONGEST_HEADER || line.column > 1 || line.runs_on {
            return None;
        }
        let halves = text.split_once(['x', 'X', '×']);
        let (rows, cols) = halves.unwrap_or((text, text));
        let (rows, cols) = (box_side(rows)?, box_side(cols)?);
        Some(Header {
            rows,
            cols,
            is_one_number: halves.is_none(),
            span: line.trimmed().span,
        })
    }

    /// Its number, if it is just one.
    pub fn number(self) -> Option<u16> {
        self.is_one_number.then_some(self.rows)
    }

    /// The side of the board that it announces.
    pub fn side(self) -> usize {
        usize::from(self.rows) * usize::from(self.cols)
    }

    pub fn geometry(self) -> Result<Geometry, Error> {
        Geometry::with_boxes(self.rows, self.cols).map_err(|error| error.at(self.span))
    }
}

fn box_side(text: &str) -> Option<u16> {
    let digits = text.trim();
    if digits.len() > MOST_DIGITS || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    digits.parse().ok()
}

/// Whether the line at `distance` is the header of a new board, after these `cells`.
///
/// Line breaks mean nothing to a board with the right number of cells, so a lone number in an
/// unfinished board is a cell, unless the lines after it show that another board has begun.
pub(super) fn starts_board(lines: &mut Lines, distance: usize, cells: &CellCollector) -> bool {
    let Some(header) = lines.peek(distance).and_then(Header::of) else {
        return false;
    };
    if !header.is_one_number {
        return true;
    }
    if cells.missing() == 0 {
        // Where each cell has a line of its own, a last lone number is one cell too many.
        return !cells.is_one_a_line() || next_filled(lines, distance + 1).is_some();
    }
    let side = header.side();
    let after = CellsAhead::measure(lines, distance + 1, side);
    let overflows = 1 + after.tokens > cells.missing();
    let completes = 1 + after.tokens == cells.missing();
    let is_whole_board = side > 1 && after.rows_of_side == side && after.tokens == side * side;
    let is_near_board = after.tokens.abs_diff(side * side) * 2 < side * side
        || side > 1 && after.rows_of_side > (side / 2).min(ENOUGH_ROWS);
    (overflows && is_near_board) || (is_whole_board && !completes)
}

fn next_filled(lines: &mut Lines, from: usize) -> Option<usize> {
    let distance = (from..).find(|&distance| !lines.peek(distance).is_some_and(Line::is_blank))?;
    lines.peek(distance).map(|_| distance)
}

/// The lines of cells that follow a lone number, up to the next such number.
#[derive(Default)]
struct CellsAhead {
    tokens: usize,
    rows_of_side: usize,
}

impl CellsAhead {
    fn measure(lines: &mut Lines, from: usize, side: usize) -> Self {
        let mut run = CellsAhead::default();
        for distance in from.. {
            let Some(line) = lines.peek(distance) else {
                break;
            };
            let is_prose = line.trimmed().span.width() > 3 && super::is_title(line);
            if is_prose || keywords::is_directive(line) || Header::of(line).is_some() {
                break;
            }
            let tokens = line.words().count();
            run.tokens += tokens;
            run.rows_of_side += usize::from(tokens == side);
        }
        run
    }
}
