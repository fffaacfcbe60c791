//! What the tokens of a board mean: which alphabet it uses, and which mark is its blank.

mod alphabet;
mod values;

use std::borrow::Cow;

pub(super) use alphabet::{Alphabet, SymbolCounts};
use garns_base::limits;
pub(super) use values::Spelling;

const SYMBOLS: &[u8] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";
/// Marks that some files use for a blank, and that are slips in the others.
const RARE_BLANKS: &[u8] = b"_*X-?";
/// Tokens that are blanks wherever they stand.
const BLANK_WORDS: [&str; 12] = [
    "",
    "·",
    "•",
    "□",
    "null",
    "none",
    "nil",
    "nan",
    "np.nan",
    "na",
    "undefined",
    "&nbsp;",
];

/// Whether some file could use `c` for a cell of a board of side 9 or less.
pub(super) fn is_cell_char(c: char) -> bool {
    matches!(
        c,
        '0'..='9' | '.' | '_' | '*' | 'X' | 'x' | '-' | '?' | '·' | '•' | '□'
    )
}

/// Whether [`is_cell_char`] is true of every character of `text`.
pub(super) fn is_cell_text(text: &str) -> bool {
    text.chars().all(is_cell_char)
}

/// Whether some alphabet or blank of a board of this side has `c`.
pub(super) fn is_symbol_of(c: char, side: usize) -> bool {
    match c.to_digit(36) {
        Some(digit @ ..10) => digit as usize <= side,
        Some(digit) if side > 9 && (digit as usize) < 10 + side => true,
        _ => is_cell_char(c),
    }
}

/// Whether a token could be a cell of some board: a number, one symbol or a blank.
pub(super) fn is_cell(text: &str) -> bool {
    fits(text, limits::BOX_SIDE.into())
}

/// Whether a token could be a cell of a board of this side.
#[inline]
pub(super) fn fits(text: &str, side: usize) -> bool {
    if let [digit @ b'0'..=b'9'] = text.as_bytes() {
        return usize::from(digit - b'0') <= side;
    }
    let normalized = normalized(text);
    match normalized.as_bytes() {
        [] | b"-1" => true,
        [symbol] => is_symbol_of(char::from(*symbol), side),
        _ => normalized.parse().is_ok_and(|value: usize| value <= side),
    }
}

/// Whether a token is a mark that some file uses for an empty cell.
pub(super) fn is_blank(text: &str) -> bool {
    match normalized(text).as_bytes() {
        [] | b"-1" | b"." | b"0" => true,
        [mark] => RARE_BLANKS.contains(&mark.to_ascii_uppercase()),
        _ => false,
    }
}

/// A token without its markup: `"5"`, `5.0`, `05` and `**5**` are `5`, and `null` is nothing.
#[inline]
pub(super) fn normalized(text: &str) -> Cow<'_, str> {
    match text.as_bytes() {
        b" " => "".into(),
        [] | [_] | [b'1'..=b'9', b'0'..=b'9'] => text.into(),
        _ => strip_markup(text),
    }
}

fn strip_markup(text: &str) -> Cow<'_, str> {
    let mut text = text.trim();
    for mark in ["\"", "'", "**", "`"] {
        let inner = text
            .strip_prefix(mark)
            .and_then(|rest| rest.strip_suffix(mark));
        text = inner.map_or(text, str::trim);
    }
    if BLANK_WORDS
        .iter()
        .any(|word| word.eq_ignore_ascii_case(text))
    {
        return "".into();
    }
    let unsigned = text.trim_start_matches('-');
    let is_numeral = unsigned.starts_with(|c: char| c.is_ascii_digit());
    if is_numeral
        && (text.starts_with('0') || text.contains(['.', ',', '+']))
        && let Ok(number) = text.replace(',', ".").parse::<f64>()
        && number == f64::from(number as i16)
    {
        return (number as i16).to_string().into();
    }
    text.into()
}
