//! Finds the grids on a line, whole or damaged.
//!
//! A grid is the field that has a board's length. Digits are never gathered from elsewhere, since
//! ids and ratings have digits too.

use itertools::Itertools;

use crate::read::grid::delimited;
use crate::read::line::{Line, Token};
use crate::read::options::ReadOptions;
use crate::read::prose::{self, LineKind};
use crate::read::spelling;

/// A field of this many cells beside a whole grid is what is left of its puzzle or its solution.
pub(crate) const SOLUTION_REMNANT: usize = 20;
/// A field of this many cells is what is left of a board, if it starts its line or has blanks.
pub(super) const SHORTEST_REMNANT: usize = 12;
/// The largest board that is written on one line.
const MAX_SIDE: usize = 25;

/// The cells that a line holds.
pub(in crate::read) struct Found<'a> {
    pub side: usize,
    /// The board, then any other grid on the line.
    pub grids: Vec<Vec<Token<'a>>>,
}

impl<'a> Found<'a> {
    fn one(side: usize, cells: Vec<Token<'a>>) -> Self {
        Found {
            side,
            grids: vec![cells],
        }
    }

    /// Whether every grid has just the cells of a board.
    pub fn is_whole(&self) -> bool {
        self.grids
            .iter()
            .all(|grid| grid.len() == self.side * self.side)
    }
}

/// Whether a byte ends a field.
#[inline]
pub(crate) const fn separates(byte: u8) -> bool {
    matches!(
        byte,
        b' ' | b'\t'..=b'\r' | b',' | b';' | b':' | b'|' | b'"' | b'\'' | b'=' | b'#'
    ) || matches!(
        byte,
        b'(' | b')' | b'[' | b']' | b'{' | b'}' | b'/' | b'&' | b'`'
    )
}

pub(crate) const fn half_board(side: usize) -> usize {
    (side * side).div_ceil(2)
}

/// The side of a one-line board with this many cells.
pub(in crate::read) fn side_for(cells: usize, options: &ReadOptions) -> Option<usize> {
    let side = cells.isqrt();
    (side * side == cells && side <= MAX_SIDE && options.allows(side)).then_some(side)
}

/// Whether three quarters of `text` are symbols of a board of this side, and it is not a border.
fn is_mostly_symbols(text: &str, side: usize, options: &ReadOptions) -> bool {
    let symbols = text.chars().filter(|&c| options.is_symbol(c, side)).count();
    symbols * 4 >= text.chars().count() * 3 && !is_border(text)
}

fn is_whole(field: &Token, side: usize) -> bool {
    field.span.width() as usize == side * side
}

/// Whether this many cells are within a row of filling a board.
fn is_near_area(cells: usize, side: usize) -> bool {
    cells.abs_diff(side * side) <= side
}

fn is_border(text: &str) -> bool {
    !text.contains(char::is_alphanumeric) && LineKind::of(text) != LineKind::Symbols
}

/// Whether a field is at least half of a board of this side.
pub(in crate::read) fn is_grid(field: &str, side: usize, options: &ReadOptions) -> bool {
    let is_hash = prose::is_hash(field) && !field.chars().all(|c| options.is_symbol(c, side));
    field.len() >= half_board(side).max(SHORTEST_REMNANT)
        && !is_hash
        && is_mostly_symbols(field, side, options)
}

/// The side of the board that a field is. Among boards of another side it may be one of those cut
/// short, so it must then be flawless.
pub(super) fn side_of(field: Token, usual: Option<usize>, options: &ReadOptions) -> Option<usize> {
    let side = side_for(field.span.width() as usize, options)?;
    let is_board = match usual {
        Some(usual) if usual != side => {
            field.text.chars().all(|c| options.is_symbol(c, side)) && !is_border(field.text)
        }
        // Many other things are as long as a small board: numbers, ids, a row of dots.
        None if side < 9 => {
            let slips = field.text.chars().filter(|&c| !options.is_symbol(c, side));
            slips.count() <= 2
                && !is_border(field.text)
                && !(prose::is_decimal_number(field.text) && field.text.contains('0'))
        }
        _ => is_mostly_symbols(field.text, side, options),
    };
    is_board.then_some(side)
}

/// The grids of a line on which one field is a whole board.
pub(super) fn in_one_field<'a>(
    line: &'a Line,
    usual: Option<usize>,
    options: &ReadOptions,
) -> Option<Found<'a>> {
    let fields = line
        .split(separates)
        .filter(|field| field.text.len() >= 4)
        .collect_vec();
    let sides = fields
        .iter()
        .filter_map(|&field| side_of(field, usual, options));
    let side = sides.max()?;
    // A row of dots among words leads the eye, as in a table of contents.
    let has_dots = fields
        .iter()
        .any(|field| is_whole(field, side) && field.text.bytes().all(|byte| byte == b'.'));
    if side < 9 && has_dots && LineKind::of(line.text()) == LineKind::Text {
        return None;
    }
    if let Some(usual) = usual
        && usual > side
    {
        // A stray separator may have cut a part of just this length off a usual board.
        let cells = line.text().chars().filter(|&c| options.is_symbol(c, usual));
        if cells.count().abs_diff(usual * usual) <= 2 {
            return None;
        }
    }
    Some(grids_among(line, &fields, side, options))
}

/// A board whose first cell a scanner saw as `#`, so that the line looks like a comment.
pub(super) fn with_speck_first<'a>(
    line: &'a Line,
    side: usize,
    options: &ReadOptions,
) -> Option<Found<'a>> {
    let whole = line.trimmed();
    let field = &whole.text[..whole
        .text
        .find([' ', ',', ';', '\t'])
        .unwrap_or(whole.text.len())];
    let is_board = field.len() == side * side && is_mostly_symbols(field, side, options);
    is_board.then(|| Found::one(side, characters(line.token(field))))
}

/// The fields that are grids of this side, or what is left of them.
fn grids_among<'a>(
    line: &'a Line,
    fields: &[Token<'a>],
    side: usize,
    options: &ReadOptions,
) -> Found<'a> {
    let mut grids: Vec<Token> = Vec::new();
    for (nth, field) in fields.iter().enumerate() {
        let is_cells = field.text.len() >= SOLUTION_REMNANT
            && side <= 9
            && field.text.chars().all(|c| spelling::is_symbol_of(c, side));
        let is_before_solution = fields.get(nth + 1).is_some_and(|next| {
            is_whole(next, side)
                && !next.text.contains(['.', '0'])
                && field.text.contains(['.', '0'])
        });
        if is_cells && (!grids.is_empty() || is_before_solution)
            || is_whole(field, side) && fields.len() == 1
            || is_grid(field.text, side, options)
        {
            grids.push(*field);
        }
    }
    // Two parts that make about one board are one grid with a stray separator in it.
    let grids = grids.into_iter().coalesce(|left, right| {
        let length = (left.span.width() + right.span.width()) as usize;
        if length.abs_diff(side * side) <= 1 {
            Ok(line.between(left, right))
        } else {
            Err((left, right))
        }
    });
    Found {
        side,
        grids: grids.map(characters).collect(),
    }
}

/// A field's characters as cells. A space among other marks is a slip, and not a blank.
pub(in crate::read) fn characters(field: Token) -> Vec<Token> {
    let mut cells = Vec::with_capacity(field.text.len());
    cells.extend(field.chars());
    if field.text.contains(' ') && field.text.contains(['.', '0', '_', '-', '*']) {
        for space in cells.iter_mut().filter(|cell| cell.text == " ") {
            space.text = "␣";
        }
    }
    cells
}

/// A whole board that is not one field: its cells or its rows are set apart, or it has spaces for
/// blanks, or a separator stands in place of a cell.
pub(super) fn spread_out<'a>(
    line: &'a Line,
    usual: Option<usize>,
    options: &ReadOptions,
) -> Option<Found<'a>> {
    const MOST: usize = MAX_SIDE * MAX_SIDE + 1;
    let text = line.text();
    let fields = line.split(separates).take(MOST).collect_vec();
    if prose::counts_up(text) {
        return None;
    }
    // Bars around so few cells frame one row of a grid.
    if is_border(text) || text.trim_start().starts_with('|') && fields.len() < 81 {
        return None;
    }
    let mut readings = Vec::new();
    for delimiter in [',', ';', '\t'] {
        // With empty fields for blanks, sixteen cells are more likely a row of a sheet.
        if text.matches(delimiter).count() + 1 >= 6 * 6 {
            readings.push(
                line.tokens(delimited(text, delimiter))
                    .take(MOST)
                    .collect_vec(),
            );
        }
    }
    readings.push(fields.clone());
    if fields.iter().map(|field| field.span.width()).all_equal() {
        let joined = fields
            .iter()
            .flat_map(Token::chars)
            .take(MOST)
            .collect_vec();
        if joined.len() > 4 * 4 || fields.len() == 4 {
            readings.push(joined);
        }
    }
    let side = usual.unwrap_or(9);
    let digits = text.bytes().filter(u8::is_ascii_digit).count();
    if side > 4 && digits > side {
        let has_marks = text.contains(['.', '0', '_', '-', '*', '|', ',', ';', '\t']);
        let whole = if has_marks {
            line.trimmed()
        } else {
            line.token(text)
        };
        if whole.span.width() as usize == side * side {
            readings.push(characters(whole));
        }
    }
    readings.into_iter().find_map(|cells| {
        let side = side_for(cells.len(), options)?;
        let slips = cells
            .iter()
            .filter(|cell| !options.is_cell(cell.text, side))
            .count();
        (slips * 8 <= cells.len()).then(|| Found::one(side, cells))
    })
}

/// A board of this side that has lost or gained up to a row's worth of cells.
pub(super) fn nearly_whole<'a>(
    line: &'a Line,
    side: usize,
    options: &ReadOptions,
) -> Option<Found<'a>> {
    let fields = line.split(separates).collect_vec();
    let cell_fields = fields.iter().copied().filter(|field| {
        options.is_cell(field.text, side) || is_mostly_symbols(field.text, side, options)
    });
    let cell_fields = cell_fields.collect_vec();
    if cell_fields
        .iter()
        .any(|field| is_near_area(field.span.width() as usize, side))
    {
        let found = grids_among(line, &fields, side, options);
        return (!found.grids.is_empty()).then_some(found);
    }
    if side <= 4
        || prose::counts_up(line.text())
        || cell_fields.len() * 4 < fields.len() * 3
        || is_border(line.text())
    {
        return None;
    }
    if is_near_area(fields.len(), side) {
        return Some(Found::one(side, fields));
    }
    // Joined up, the parts might pass for a whole board, so the separators stay in as slips.
    let joined = line.between(*cell_fields.first()?, *cell_fields.last()?);
    let cells = cell_fields
        .iter()
        .map(|field| field.span.width() as usize)
        .sum();
    let has_grid = cell_fields
        .iter()
        .any(|field| is_grid(field.text, side, options));
    (has_grid && is_near_area(cells, side)).then(|| Found::one(side, characters(joined)))
}

/// What is left of a board of this side on a line that is no row of a grid.
pub(super) fn remnant<'a>(line: &'a Line, side: usize, options: &ReadOptions) -> Option<Found<'a>> {
    let fields = line.split(separates).collect_vec();
    if fields
        .iter()
        .any(|field| is_grid(field.text, side, options))
    {
        return Some(grids_among(line, &fields, side, options));
    }
    let (_, field) = fields.iter().enumerate().find(|&(nth, field)| {
        let has_blanks = field.text.contains("..") || field.text.contains("000");
        let is_cells = field.text.len() >= SHORTEST_REMNANT
            && field
                .text
                .chars()
                .all(|c| options.is_symbol(c, side.min(9)))
            && field.text.contains(|c: char| c.is_ascii_digit());
        let is_number = prose::is_decimal_number(field.text)
            || prose::is_code(line.text()) && !field.text.contains("..");
        is_cells && !is_number && (has_blanks || nth == 0)
    })?;
    Some(Found::one(side, characters(*field)))
}

/// The first few cells of a board, on a line among whole boards.
pub(super) fn short_remnant<'a>(
    line: &'a Line,
    side: usize,
    options: &ReadOptions,
) -> Option<Found<'a>> {
    let first = line.split(separates).next()?;
    let is_cells = prose::could_be_cells(first.text, side, options)
        && is_mostly_symbols(first.text, side, options);
    is_cells.then(|| Found::one(side, characters(first)))
}
