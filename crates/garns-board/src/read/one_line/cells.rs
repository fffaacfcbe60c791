//! The ways to cut one line, or one string, into the cells of a board.
//!
//! Usually a board is the field that has its length. Digits are never gathered from all over a line,
//! since ids and ratings have digits too.

use itertools::Itertools;

use crate::read::build::{USUAL_SIDES, Written};
use crate::read::evidence::{self, Weight};
use crate::read::fields::{delimited, separates};
use crate::read::kind::{self, LineKind};
use crate::read::leftover;
use crate::read::line::{Line, Token};
use crate::read::options::ReadOptions;
use crate::read::setting::{BoardStyle, Setting};

/// A field of this many cells next to a whole grid is taken for a *remnant*: a puzzle or a solution
/// that has lost most of its cells.
pub(crate) const SOLUTION_REMNANT: usize = 20;
/// A shorter field cannot be told from an id or a number.
pub(in crate::read) const SHORTEST_REMNANT: usize = 12;
/// The largest board that is written on one line.
const LARGEST_SIDE: usize = 25;
/// No more cells than this are looked at. It is enough to show that there are too many.
const MOST_CELLS: usize = 1024;
/// The cost of a board other than 9 × 9 whose cells have separators, since any row of numbers looks
/// like that. It also applies to such a board with no values next to other fields, which looks like
/// the dots in a table of contents.
const SPREAD_OUT: f32 = 8.0;

/// A board that a line holds.
pub(in crate::read) struct Found<'a> {
    pub side: usize,
    /// The board, and any other grid on the line, from left to right.
    pub grids: Vec<Vec<Token<'a>>>,
    pub weight: Weight,
}

impl Found<'_> {
    /// Whether every grid has just the cells of a board.
    pub fn has_right_length(&self) -> bool {
        self.grids
            .iter()
            .all(|grid| grid.len() == self.side * self.side)
    }
}

pub(crate) const fn half_board(side: usize) -> usize {
    (side * side).div_ceil(2)
}

/// The side of a one-line board with this many cells.
pub(in crate::read) fn side_for(cells: usize, options: &ReadOptions) -> Option<usize> {
    let side = cells.isqrt();
    (side * side == cells && side <= LARGEST_SIDE && options.allows(side)).then_some(side)
}

/// Whether three quarters of `text` are symbols of a board of this side.
pub(super) fn is_mostly_symbols(text: &str, side: usize, options: &ReadOptions) -> bool {
    let symbols = text.chars().filter(|&c| options.is_symbol(c, side)).count();
    symbols * 4 >= text.chars().count() * 3
}

fn is_border(text: &str) -> bool {
    text.len() > 2
        && !text.contains(char::is_alphanumeric)
        && LineKind::of(text) != LineKind::Symbols
}

/// The fields of a line or a string. In a program's string, `\n` ends a field too.
pub(super) fn fields_of(text: Token) -> Vec<Token> {
    let mut fields = Vec::new();
    for (nth, part) in text.split(|c| c == '\\').enumerate() {
        let escape = usize::from(nth > 0 && part.text.starts_with('n'));
        fields.extend(
            part.skip(escape)
                .split(|c| c.is_ascii() && separates(c as u8)),
        );
    }
    fields
}

/// The best reading of `text` as a board, if any has positive evidence.
pub(in crate::read) fn find<'a>(
    text: Token<'a>,
    style: BoardStyle,
    setting: &Setting,
) -> Option<Found<'a>> {
    let options = &setting.options;
    if text.text.len() < SHORTEST_REMNANT {
        return None;
    }
    let fields = fields_of(text);
    let usual = setting
        .series
        .filter(|&(last, _)| last == style)
        .map(|(_, side)| side);
    let is_only = setting.is_only(text.span.line()..=text.span.line());
    let mut best: Option<(Found, bool)> = None;
    let mut consider = |cells: Vec<Token<'a>>, is_field: bool, may_be_remnant: bool| {
        let count = cells.len();
        let damaged = usual
            .or(options.side())
            .unwrap_or_else(|| nearest_side(count));
        let is_expected = usual.is_some() || is_only;
        let is_near = count.abs_diff(damaged * damaged) <= damaged
            && (damaged >= 9 || is_expected && is_field);
        let is_remnant = may_be_remnant && is_expected && count * 2 <= 3 * damaged * damaged;
        let sides = side_for(count, options)
            .into_iter()
            .chain((is_near || is_remnant).then_some(damaged));
        let cells = Written::Unbroken(cells);
        for side in sides.dedup() {
            let mut weight = evidence::weigh(&cells, side, style, setting);
            if side != 9 && (!is_field || weight.values == 0 && fields.len() > 1) {
                weight.evidence -= SPREAD_OUT;
            }
            if weight.evidence > best.as_ref().map_or(0.0, |(best, _)| best.weight.evidence) {
                let grids = vec![cells.tokens()];
                let found = Found {
                    side,
                    grids,
                    weight,
                };
                best = Some((found, is_field));
            }
            // Unless earlier boards suggest another side, a whole large board is taken as it is,
            // and is not also tried as a damaged board of another side.
            if weight.is_whole && weight.evidence > 0.0 && side >= 8 && usual.is_none() {
                break;
            }
        }
    };
    for (nth, &field) in fields.iter().enumerate() {
        if field.text.len() >= SHORTEST_REMNANT {
            let has_blanks = field.text.contains("..") || field.text.contains("000");
            let is_number = kind::is_decimal_number(field.text) && field.text.len() < half_board(9);
            if !is_number || !field.text.contains('0') {
                consider(
                    characters(field),
                    true,
                    !is_number && (nth == 0 || has_blanks),
                );
            }
        }
    }
    for cells in spread_out(text, &fields, options) {
        consider(cells, false, false);
    }
    let (mut found, is_field) = best?;
    if is_field {
        let grids = grids_among(&fields, found.side, options);
        if grids
            .iter()
            .any(|grid| grid[0].span == found.grids[0][0].span)
        {
            found.grids = grids;
        }
    }
    Some(found)
}

/// Reads the first word of `line` as a one-line board that was cut after 4 to 11 cells. This
/// applies only directly after other one-line boards. The evidence is minimal, so any other reading
/// wins.
pub(super) fn short_remnant<'a>(line: &'a Line, setting: &Setting) -> Option<Found<'a>> {
    let (BoardStyle::Line, side) = setting.series.filter(|_| setting.is_data)? else {
        return None;
    };
    let (first, options) = (line.words().next()?, &setting.options);
    let is_remnant =
        (4..SHORTEST_REMNANT).contains(&first.text.len()) && options.is_cell_text(first.text, side);
    (is_remnant && leftover::text_could_be_cells(first.text, options)).then(|| Found {
        side,
        grids: vec![characters(first)],
        weight: Weight::of(1.0),
    })
}

/// The usual side whose board has about this many cells. A small one must be nearly whole.
fn nearest_side(cells: usize) -> usize {
    let sides = USUAL_SIDES
        .into_iter()
        .filter(|&side| side >= 9 || cells.abs_diff(side * side) <= 2);
    sides
        .min_by_key(|side| cells.abs_diff(side * side))
        .unwrap_or(9)
}

/// The fields that are grids of this side, or what is left of them.
pub(super) fn grids_among<'a>(
    fields: &[Token<'a>],
    side: usize,
    options: &ReadOptions,
) -> Vec<Vec<Token<'a>>> {
    let mut grids = Vec::new();
    for (nth, field) in fields.iter().enumerate() {
        let length = field.span.width() as usize;
        let is_before_solution = fields.get(nth + 1).is_some_and(|next| {
            next.text.len() == side * side
                && !next.text.contains(['.', '0'])
                && field.text.contains(['.', '0'])
        });
        let is_remnant =
            (!grids.is_empty() || is_before_solution) && side <= 9 && length >= SOLUTION_REMNANT;
        // A hexadecimal hash is mostly digits too. So a field with the length of an MD5, SHA-1 or
        // SHA-256 counts only if every character could be a cell.
        let may_be_hash = matches!(length, 32 | 40 | 64);
        let is_long = length >= half_board(side).max(SHORTEST_REMNANT);
        // A field of exactly the right length may be letters, if it is a map of regions.
        let is_grid = length == side * side
            && (side >= 9 || is_mostly_symbols(field.text, side, options))
            || (is_long || is_remnant) && options.is_cell_text(field.text, side)
            || is_long && !may_be_hash && is_mostly_symbols(field.text, side, options);
        if is_grid && !is_border(field.text) {
            grids.push(characters(*field));
        }
    }
    grids
}

/// A field's characters as cells. A space among other marks is a slip, and not a blank.
pub(in crate::read) fn characters(field: Token) -> Vec<Token> {
    let mut cells = Vec::with_capacity(field.text.len().min(MOST_CELLS));
    cells.extend(field.chars().take(MOST_CELLS));
    if field.text.contains(' ') && field.text.contains(['.', '0', '_', '-', '*']) {
        for space in cells.iter_mut().filter(|cell| cell.text == " ") {
            space.text = "␣";
        }
    }
    cells
}

/// The ways to read a board that is not one field.
fn spread_out<'a>(
    text: Token<'a>,
    fields: &[Token<'a>],
    options: &ReadOptions,
) -> Vec<Vec<Token<'a>>> {
    let mut readings = Vec::new();
    // The cells may be delimited, with empty fields as blanks. This needs 36 fields or more, since
    // sixteen are more likely one row of a spreadsheet.
    for delimiter in [',', ';', '\t'] {
        if text.text.matches(delimiter).count() + 1 >= 6 * 6 {
            readings.push(
                text.place(delimited(text.text, delimiter))
                    .take(MOST_CELLS)
                    .collect(),
            );
        }
    }
    // The blanks may be spaces.
    if text.text.contains("  ")
        && text
            .text
            .bytes()
            .all(|byte| matches!(byte, b' ' | b'1'..=b'9'))
    {
        readings.push(characters(text));
    }
    // The remaining readings ignore a frame, and any words before or after the cells.
    let is_cells = |field: &Token| {
        field.text.len() == 1
            || options.is_cell(field.text, LARGEST_SIDE)
            || is_mostly_symbols(field.text, 16, options) && !kind::is_word(field.text)
    };
    let (Some(first), Some(last)) = (
        fields.iter().position(is_cells),
        fields.iter().rposition(is_cells),
    ) else {
        return readings;
    };
    let inner = fields[first..=last]
        .iter()
        .filter(|field| !is_border(field.text));
    let inner = inner.copied().take(MOST_CELLS).collect_vec();
    // Bars around so few cells frame one row of a grid.
    if inner.len() < 2
        || text.text.trim_start().starts_with('|') && inner.len() < 27
        || kind::counts_up(text.text)
    {
        return readings;
    }
    // The cells may be in groups of equal length, such as rows: `53..7.... 6..195... …`.
    let width = inner[0].text.len();
    if width > 2 && inner.iter().all(|field| field.text.len() == width) {
        readings.push(
            inner
                .iter()
                .flat_map(Token::chars)
                .take(MOST_CELLS)
                .collect(),
        );
    } else if inner
        .iter()
        .any(|field| field.text.len() >= SHORTEST_REMNANT)
    {
        // Groups of uneven length might add up to a whole board by chance. So their separators are
        // kept, and are reported as unreadable cells.
        readings.push(characters(text.between(inner[0], inner[inner.len() - 1])));
    }
    // Each cell may be a field of its own. The first field may then be a size, such as `9` or `3`
    // before 81 cells.
    if let Ok(number) = inner[0].text.parse::<u8>()
        && [2, 4]
            .map(|power| usize::from(number).pow(power))
            .contains(&(inner.len() - 1))
        && number > 2
    {
        readings.push(inner[1..].to_vec());
    }
    if inner.len() >= 4 * 4 {
        readings.push(inner);
    }
    readings
}
