//! Tells lines that could be cells from titles, comments, page numbers, prose and program code.
//!
//! These tests look at one line alone. They never decide what a board holds, only whether a line
//! that no board took may be passed over or must be reported.

use itertools::Itertools;

use super::options::ReadOptions;
use super::spelling;

/// A word has at least this many letters. Shorter ones are what a scanner makes of digits.
const WORD_LETTERS: usize = 4;
/// A page or puzzle number has at most this many digits.
const PAGE_DIGITS: usize = 3;
/// An id such as `#12` has at most this many digits. More are a row with a speck in front.
const ID_DIGITS: usize = 7;
/// A title without a real word, such as `No. 12 2024`, has at most this many parts.
const TITLE_PARTS: usize = 4;
/// This many cells that stand apart are a row, even on a line that also has a word.
const CELLS_AMONG_WORDS: usize = 8;
/// Fewer cells than this cannot be told from a page number, a year or a rating.
const FEWEST_CELLS: usize = 5;
/// This many parts such as `a=3` on one line are the sums of cages.
const FEWEST_SUMS: usize = 4;

/// What a line is, before anything is known of the board that it may belong to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum LineKind {
    /// Blank, a border, or a bracket on its own.
    Gap,
    /// It starts with `#` or `//`, or is one `/* … */`.
    Comment,
    /// Nothing but separators and perhaps one kind of blank mark: an empty row, or a border.
    Uniform,
    /// It has a word or is a date.
    Text,
    /// A short number on its own.
    Number,
    /// Anything else, such as a row of cells, however garbled.
    Symbols,
}

impl LineKind {
    pub fn of(text: &str) -> Self {
        let (mut digits, mut letters) = (0, 0);
        for byte in text.bytes() {
            digits += usize::from(byte.is_ascii_digit());
            letters += usize::from(byte.is_ascii_alphabetic());
        }
        if is_comment(text.as_bytes()) {
            LineKind::Comment
        } else if digits + letters == 0 {
            Self::of_punctuation(text)
        } else if text.trim() == "\\hline" {
            LineKind::Gap
        } else if letters >= WORD_LETTERS && parts(text).any(is_word) || is_date(text.trim()) {
            LineKind::Text
        } else if digits <= PAGE_DIGITS && digits == text.trim().len() {
            LineKind::Number
        } else {
            LineKind::Symbols
        }
    }

    fn of_punctuation(text: &str) -> Self {
        let marks = text.chars().filter(|&c| !is_separator(c) && c != '"');
        let strokes = text.chars().filter(|&c| is_stroke(c)).count();
        let dots = text.matches(['.', '·', '•', '□', '?']).count();
        match marks.clone().all_equal_value() {
            _ if text.len() < 3 => LineKind::Gap,
            Err(None) | Ok('-' | '*' | '_') => LineKind::Uniform,
            _ if text.contains(char::is_alphabetic) => LineKind::Symbols,
            _ if dots > strokes => LineKind::Symbols,
            _ => LineKind::Gap,
        }
    }
}

/// Whether `c` is a vertical stroke of a frame.
#[inline]
pub(super) fn is_bar(c: char) -> bool {
    matches!(c, '|' | '!' | '│' | '┃' | '║' | '┆' | '┊' | '╎' | '¦')
}

/// Whether `c` is a horizontal stroke of a frame.
fn is_stroke(c: char) -> bool {
    "-=─━═┄┅┈┉╌—".contains(c)
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || is_bar(c) || matches!(c, ',' | ';')
}

/// The parts of a line between spaces, commas and bars.
fn parts(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_separator).filter(|part| !part.is_empty())
}

/// Whether a line is a comment. `#12 ` is an id, and `#N/A` a spreadsheet's error.
pub(crate) fn is_comment(text: &[u8]) -> bool {
    const ERRORS: [&[u8]; 5] = [b"N/A", b"DIV/0!", b"VALUE!", b"REF!", b"NAME?"];
    match text.trim_ascii() {
        [b'#', rest @ ..] => {
            let digits = rest.iter().take_while(|byte| byte.is_ascii_digit()).count();
            let is_id = (1..=ID_DIGITS).contains(&digits)
                && matches!(rest.get(digits), Some(b' ' | b'\t' | b',' | b';' | b':'));
            let is_lisp_array = rest.starts_with(b"(") || rest.starts_with(b"2A(");
            !is_id && !is_lisp_array && !ERRORS.iter().any(|error| rest.starts_with(error))
        }
        [b'/', b'/', ..] => true,
        [b'/', b'*', inside @ .., b'*', b'/'] => !inside.contains(&b'*'),
        _ => false,
    }
}

/// Whether `part` holds a word of some language. `lll`, `XXXX` and `aabbccdd` do not.
pub(super) fn is_word(part: &str) -> bool {
    let mut runs = part.split(|c: char| !c.is_alphanumeric());
    runs.any(|run| {
        let word = run.trim_end_matches(|c: char| c.is_ascii_digit());
        let letters = word.chars().count();
        if letters < WORD_LETTERS || !word.chars().all(char::is_alphabetic) {
            return false;
        }
        let has_vowel = word.contains(|c: char| !c.is_ascii() || "aeiouyAEIOUY".contains(c));
        // Few letters of a word are the same as the one before.
        has_vowel && word.chars().dedup().count() * 3 >= letters * 2
    })
}

/// Whether `text` is `2024-05-01`, `1/5/2024` or the like, perhaps with a time after it.
pub(super) fn is_date(text: &str) -> bool {
    // Every date starts with a number, and the rows of most grids have a gap after one character.
    if !matches!(text.as_bytes(), [b'0'..=b'9', b'-'..=b'9', ..]) {
        return false;
    }
    let date = match text.split_once([' ', 'T']) {
        Some((date, time)) if time.contains(':') => date,
        _ => text,
    };
    let Some(parts) = date.split(['-', '/', '.']).collect_array::<3>() else {
        return false;
    };
    let (mut years, mut days_or_months) = (0, 0);
    for part in parts {
        match part.parse() {
            Ok(1900..2100) => years += 1,
            Ok(1..=31) => days_or_months += 1,
            _ => {}
        }
    }
    // `12.3.1987` is just as good a row of nine cells.
    let fills_a_row = date.len() <= 9 && !date.contains(['0', '/']);
    years == 1 && days_or_months == 2 && !fills_a_row
}

/// Whether `text` could be cells of a board of this side, and so must not be passed over.
pub(super) fn could_be_cells(text: &str, side: usize, options: &ReadOptions) -> bool {
    let kind = LineKind::of(text);
    if !matches!(kind, LineKind::Symbols | LineKind::Text) || is_code(text) || counts_up(text) {
        return false;
    }
    let mut apart = parts(text).filter(|part| part.len() <= 2 && options.is_cell(part, side));
    if kind == LineKind::Text {
        return apart.nth(CELLS_AMONG_WORDS - 1).is_some()
            && text.contains(|c: char| c.is_ascii_digit());
    }
    if is_sparse_row(text, side, options) || is_small_row(text.trim()) {
        return true;
    }
    if is_short_title(text, side, options)
        || parts(text).any(|part| is_hash(part) || is_decimal_number(part) && part.contains('0'))
    {
        return false;
    }
    let symbols = text
        .chars()
        .filter(|&c| !is_separator(c) && !"\"'[](){}".contains(c))
        .collect_vec();
    // A mark that makes up a third of the line may be a blank that Garns does not know.
    let counts = symbols.iter().counts();
    let mut cells = 0;
    let mut has_value = false;
    for c in &symbols {
        let is_known = c.is_ascii_digit() || options.is_symbol(*c, side);
        let may_be_blank = !c.is_uppercase() || *c == 'O';
        cells += usize::from(is_known || may_be_blank && counts[c] * 3 >= symbols.len());
        has_value |= is_known && c.is_alphanumeric() && !matches!(c, 'x' | 'X');
    }
    let is_long_enough = cells >= FEWEST_CELLS.min(side) || apart.nth(2).is_some();
    has_value && is_long_enough && cells * 2 > symbols.len()
}

/// Whether `text` is a row of a sheet with a value or two: `,7,,,,,,,`.
fn is_sparse_row(text: &str, side: usize, options: &ReadOptions) -> bool {
    let mut fields = text.split([',', ';', '\t']);
    fields.clone().count() >= side && fields.all(|field| options.is_cell(field.trim(), side))
}

/// Whether `text` is a bare row of a 4 × 4 board, and no year.
fn is_small_row(text: &str) -> bool {
    text.len() == 4
        && !text.starts_with("20")
        && text.bytes().all(|byte| matches!(byte, b'0'..=b'4'))
}

/// Whether `word` is a number with one decimal point, such as `0.0123`.
pub(super) fn is_decimal_number(word: &str) -> bool {
    word.split_once('.').is_some_and(|(whole, fraction)| {
        let mut digits = whole.bytes().chain(fraction.bytes());
        !whole.is_empty() && !fraction.is_empty() && digits.all(|byte| byte.is_ascii_digit())
    })
}

/// Whether `word` is an MD5, SHA-1 or SHA-256 hash in hexadecimal, which is mostly digits too.
pub(super) fn is_hash(word: &str) -> bool {
    matches!(word.len(), 32 | 40 | 64)
        && word.bytes().all(|byte| byte.is_ascii_hexdigit())
        && word.bytes().any(|byte| byte.is_ascii_alphabetic())
}

/// Whether `text` could state a rule in a notation that Garns does not read: `a=3 b=16 c=21 d=7`,
/// or a sum and then its cells.
pub(super) fn could_be_a_rule(text: &str) -> bool {
    let sums = parts(text).filter(|part| match part.split_once(['=', ':']) {
        Some((label, sum)) => label.len() == 1 && sum.parse::<u16>().is_ok(),
        None => false,
    });
    !is_comment(text.as_bytes()) && (sums.count() >= FEWEST_SUMS || is_sum_then_cells(text))
}

/// Whether `text` is a number and then only cells, such as `7 0,2 0,3` or `7: r1c3 r1c4`.
pub(super) fn is_sum_then_cells(text: &str) -> bool {
    let mut words = text.split_whitespace();
    let sum = words
        .next()
        .unwrap_or_default()
        .trim_end_matches([':', '=']);
    let mut cells = words
        .map(|word| word.trim_matches(['(', ')', ',']))
        .peekable();
    sum.parse::<u16>().is_ok() && cells.peek().is_some() && cells.all(is_row_and_column)
}

/// Whether `word` is `r1c3` or `0,2`.
fn is_row_and_column(word: &str) -> bool {
    let halves = word
        .trim_start_matches(['r', 'R'])
        .split_once([',', 'c', 'C']);
    halves.is_some_and(|(row, column)| row.parse::<u8>().is_ok() && column.parse::<u8>().is_ok())
}

/// Whether `text` is a statement of a program, such as `T[4][5] = 7;` or `f(3, 4, 5)`.
pub(super) fn is_code(text: &str) -> bool {
    let text = text.trim();
    text.starts_with(|c: char| c.is_alphabetic() || c == '}') && text.contains(['=', '(', '['])
}

/// Whether `text` is an abbreviation and a few numbers, such as `No. 12 2024`, or a page number
/// between ornaments, such as `- 12 -`.
fn is_short_title(text: &str, side: usize, options: &ReadOptions) -> bool {
    let first = parts(text)
        .next()
        .unwrap_or_default()
        .trim_end_matches(['.', ':']);
    let is_abbreviation = first.chars().all(char::is_alphabetic)
        && !first.chars().all(|c| options.is_symbol(c, side));
    let number = text.trim_matches(|c: char| " -—*~=[]()".contains(c));
    let is_page_number = number.len() <= PAGE_DIGITS && parts(text).count() <= 3;
    is_abbreviation && parts(text).count() <= TITLE_PARTS || is_page_number
}

/// Whether the numbers on a line only count up, as the labels of columns or of puzzles do.
pub(super) fn counts_up(text: &str) -> bool {
    let labels = parts(text).filter(|part| !is_word(part));
    let numbers: Option<Vec<usize>> = labels.map(ordinal).collect();
    numbers.is_some_and(|numbers| {
        numbers.len() > 1 && numbers.windows(2).all(|pair| follows(pair[0], pair[1]))
    })
}

/// The place of a label in its series: `3`, `r3`, `Row 3` or `C`.
pub(super) fn ordinal(label: &str) -> Option<usize> {
    match label.as_bytes() {
        [digit @ b'0'..=b'9'] => return Some(usize::from(digit - b'0')),
        [] | b"." => return None,
        _ => {}
    }
    let label = spelling::plain(label.trim_end_matches([':', ')']));
    if let [letter] = label.as_bytes()
        && letter.is_ascii_alphabetic()
    {
        return Some(usize::from(letter.to_ascii_uppercase() - b'A') + 1);
    }
    let number = label.trim_start_matches(|c: char| c.is_alphabetic() || " _".contains(c));
    number.parse().ok()
}

/// Whether one label comes straight after another. Letters often skip `I`, the ninth.
pub(super) fn follows(earlier: usize, later: usize) -> bool {
    later.checked_sub(earlier) == Some(1) || (earlier, later) == (8, 10)
}
