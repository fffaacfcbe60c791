//! JSudoku's strings: an opening such as `3x3::k:`, then a number and a colon for each cell. The
//! number is the sum of the cell's cage × 256 + the id of that cage.

use std::ops::RangeInclusive;

use garns_base::phrase::{count, quoted};
use garns_base::sort::sorted_by_key;
use garns_base::{Error, Span};
use garns_rules::{Diagonal, Geometry};
use itertools::Itertools;

use crate::draft::Draft;
use crate::read::line::{Line, Token};
use crate::read::lines::Lines;
use crate::read::{ReadOptions, sparse};
use crate::say;

/// A cell's number is this times its cage's sum, plus an id. A smaller number means no cage.
const IDS: u32 = 256;
/// The digits in the number of a caged cell.
const DIGITS: RangeInclusive<usize> = 3..=5;
/// This many such numbers between colons identify a JSudoku string even if its opening is missing.
const TELLTALE_NUMBERS: usize = 8;
/// Forums wrap long strings. One string may cover this many lines, enough for a cell on each.
const MOST_LINES: usize = 256;

/// What stands before the first cell.
struct Opening {
    box_rows: u16,
    box_cols: u16,
    has_diagonals: bool,
    /// The number of fields that it fills.
    length: usize,
}

/// The opening at the start of `fields`.
fn opening(fields: &[Token]) -> Option<Opening> {
    let (rows, cols) = fields.first()?.text.split_once(['x', 'X'])?;
    let has_diagonals = fields.get(1)?.text.eq_ignore_ascii_case("d");
    let length = 2 + usize::from(has_diagonals);
    if !fields.get(length - 1)?.text.eq_ignore_ascii_case("k") {
        return None;
    }
    Some(Opening {
        box_rows: rows.parse().ok()?,
        box_cols: cols.parse().ok()?,
        has_diagonals,
        length,
    })
}

fn fields(line: &Line) -> impl Iterator<Item = Token<'_>> {
    line.split(|byte| b": \t\"`[]".contains(&byte))
}

fn is_number(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}

pub(super) fn starts_on(line: &Line) -> bool {
    let text = line.text();
    if !text.contains(':') {
        return false;
    }
    if text.contains(":k:") || text.contains(":K:") {
        let fields = fields(line).collect_vec();
        if (0..fields.len()).any(|at| opening(&fields[at..]).is_some()) {
            return true;
        }
    }
    let numbers = text
        .split(':')
        .filter(|field| DIGITS.contains(&field.len()) && is_number(field));
    numbers.count() >= TELLTALE_NUMBERS
}

/// Whether `line` is more of the string above it.
fn is_continuation(line: &Line) -> bool {
    let text = line.text().trim();
    text.contains(':')
        && text
            .split(':')
            .all(|field| field.len() <= *DIGITS.end() && is_number(field))
}

/// Reads the strings that start on the next line.
pub(super) fn take(lines: &mut Lines, options: &ReadOptions) -> Vec<Result<Draft, Error>> {
    let mut taken = Vec::from_iter(lines.next());
    while taken.len() < MOST_LINES && lines.peek(0).is_some_and(is_continuation) {
        taken.extend(lines.next());
    }
    let fields = taken.iter().flat_map(fields).collect_vec();
    let mut openings = (0..fields.len())
        .filter_map(|at| Some((at, opening(&fields[at..])?)))
        .peekable();
    let mut boards = Vec::new();
    while let Some((at, opening)) = openings.next() {
        let end = openings.peek().map_or(fields.len(), |(next, _)| *next);
        let cells = &fields[at + opening.length..end];
        let board = read(&opening, fields[at].span, cells, options);
        boards.push(board.map(|draft| Line::quoted_in(&taken, draft)));
    }
    if boards.is_empty() {
        let start = taken[0].trimmed().span;
        boards.push(Err(Error::input(start, say::jsudoku_needs_opening())));
    }
    boards
}

fn read(
    opening: &Opening,
    start: Span,
    fields: &[Token],
    options: &ReadOptions,
) -> Result<Draft, Error> {
    let mut geometry = Geometry::with_boxes(opening.box_rows, opening.box_cols)
        .map_err(|error| error.at(start))?;
    if opening.has_diagonals {
        geometry.add_diagonal(Diagonal::Main);
        geometry.add_diagonal(Diagonal::Anti);
    }
    let cells = without_remark(fields, geometry.area());
    if cells.len() != geometry.area() {
        let cause = say::wrong_cell_count(count(cells.len(), say::cells()), geometry.size());
        return Err(Error::input(start, cause));
    }

    let mut caged = Vec::new();
    for (index, cell) in cells.iter().enumerate() {
        let Ok(number) = cell.text.parse::<u32>() else {
            let cause = say::not_a_cage_number(quoted(cell.text));
            return Err(Error::input(cell.span, cause));
        };
        if number >= IDS {
            caged.push((number, index));
        }
    }
    let cages = caged
        .into_iter()
        .into_group_map()
        .into_iter()
        .map(|(number, indexes)| (number / IDS, indexes));
    let cages = sorted_by_key(cages, |(_, indexes)| indexes[0]);
    let spans = cells.iter().map(|cell| cell.span).collect_vec();
    sparse::without_clues(geometry, &spans, cages, options)
}

/// The fields without the remark, or the end of a forum's tag, that may follow the last cell.
fn without_remark<'a>(fields: &'a [Token<'a>], area: usize) -> &'a [Token<'a>] {
    if fields.get(area).is_some_and(|next| !is_number(next.text)) {
        return &fields[..area];
    }
    let last = fields
        .iter()
        .rposition(|field| field.text.starts_with(char::is_numeric));
    &fields[..last.map_or(0, |last| last + 1)]
}
