//! What separates the fields of a line, and what a field looks like.

use crate::read::line::Token;
use crate::read::{ReadOptions, spelling};

/// A field this long, after the board and all of cells, is what is left of its solution.
pub(crate) const SOLUTION_REMNANT: usize = 20;
/// The widest gap between two neighbouring fields: a comma and two quotes.
pub(super) const NEXT_FIELD: u32 = 3;
pub(super) const MAX_SIDE: usize = 25;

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

/// Whether a line starts with `//`, or with a `#` that begins no id (`#12 `) and no spreadsheet's
/// error (`#N/A`).
pub(crate) fn is_comment(text: &[u8]) -> bool {
    let text = text.trim_ascii_start();
    let Some(rest) = text.strip_prefix(b"#") else {
        return text.starts_with(b"//");
    };
    let digits = rest.iter().take_while(|byte| byte.is_ascii_digit()).count();
    let is_id = (1..8).contains(&digits) && rest.get(digits).is_some_and(|&byte| separates(byte));
    let errors = ["N/A", "DIV/0!", "VALUE!", "REF!", "NAME?"];
    !is_id
        && !errors
            .iter()
            .any(|error| rest.starts_with(error.as_bytes()))
}

pub(super) fn blanks(grid: &[Token]) -> usize {
    grid.iter()
        .filter(|cell| matches!(cell.text, "." | "0"))
        .count()
}

/// The columns between the end of `grid` and `next`.
pub(super) fn gap(grid: &[Token], next: Token) -> u32 {
    grid.last().map_or(0, |last| {
        next.span.column().saturating_sub(last.span.end().column())
    })
}

pub(crate) fn side_for(cells: usize, options: &ReadOptions) -> Option<usize> {
    let side = cells.isqrt();
    (side * side == cells && side <= MAX_SIDE && options.allows(side)).then_some(side)
}

pub(crate) const fn half_board(side: usize) -> usize {
    (side * side).div_ceil(2)
}

/// Whether a field is at least half of a board of this side, and mostly its symbols.
pub(crate) fn is_grid(field: &str, side: usize, options: &ReadOptions) -> bool {
    if field.len() < half_board(side).max(12) {
        return false;
    }
    let is_symbol = |&c: &char| spelling::is_symbol_of(c, side) || options.names(c);
    let (all, symbols) = (
        field.chars().count(),
        field.chars().filter(is_symbol).count(),
    );
    // A hash in hexadecimal is mostly digits too.
    let is_hash = matches!(all, 32 | 40 | 64)
        && all != side * side
        && symbols < all
        && field.bytes().all(|byte| byte.is_ascii_hexdigit());
    symbols * 4 >= all * 3 && !is_hash && !is_rule(field)
}

/// Whether this is a line drawn with one repeated mark, or a frame's border.
pub(super) fn is_rule(text: &str) -> bool {
    let is_border = text.contains('+') && text.contains("--") && !text.contains(char::is_numeric);
    is_border
        || !text.contains(|c: char| c.is_alphanumeric() || c == '.')
        || text.contains(".---") && !text.contains(char::is_alphanumeric)
}
