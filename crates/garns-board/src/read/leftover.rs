//! Lines that no board took. Most are titles, prose or program code, and are passed over. Those that
//! could be cells or a rule are reported, so that nothing is lost in silence.

use garns_base::{Error, Span};
use itertools::Itertools;

use super::keywords;
use super::kind::{self, LineKind};
use super::line::Line;
use super::options::ReadOptions;
use crate::say;

/// Fewer cells than this cannot be told from a page number, a year or a rating.
const FEWEST_CELLS: usize = 5;
/// This many cells that stand apart are a row, even on a line that also has words.
const CELLS_AMONG_WORDS: usize = 8;
/// A run of this many cells may be a board, whatever else is on its line.
const LONG_RUN: usize = 36;
/// This many parts such as `a=3` on one line are the sums of cages.
const FEWEST_SUMS: usize = 4;

pub(super) fn unused_cells(span: Span) -> Error {
    Error::input(span, say::unused_cells())
}

/// What to report of `line`, if it could state a rule.
pub(super) fn unused_rule(line: &Line) -> Option<Error> {
    let (text, span) = (line.text(), line.trimmed().span);
    if !matches!(line.kind(), LineKind::Symbols | LineKind::Text) {
        None
    } else if keywords::is_surely_a_rule(line) {
        Some(Error::input(span, say::rule_needs_header()))
    } else if is_sum_then_cells(text) || has_sums(text) {
        Some(Error::input(span, say::unknown_cage_list()))
    } else {
        None
    }
}

/// Whether `line` could be cells, and so must not be passed over.
pub(super) fn could_be_cells(line: &Line, options: &ReadOptions) -> bool {
    has_cells(line.text(), line.kind(), options)
}

/// Like [`could_be_cells`], for a part of a line.
pub(super) fn text_could_be_cells(text: &str, options: &ReadOptions) -> bool {
    has_cells(text, LineKind::of(text), options)
}

fn has_cells(text: &str, kind: LineKind, options: &ReadOptions) -> bool {
    let has_value = text.contains(|c: char| c.is_ascii_digit() || options.names(c))
        || kind == LineKind::Symbols
            && kind::parts(text).count() >= CELLS_AMONG_WORDS
            && text.contains(char::is_uppercase);
    if !matches!(kind, LineKind::Symbols | LineKind::Text) || !has_value || kind::is_sentence(text)
    {
        return false;
    }
    let mut runs = text.split(|c| !options.is_symbol(c, 9));
    if runs.any(|run| run.len() >= LONG_RUN && run.bytes().filter(u8::is_ascii_digit).count() > 4) {
        return true;
    }
    if is_statement(text) || kind::counts_up(text) {
        return false;
    }
    let words = kind::parts(text)
        .flat_map(|part| part.split(':'))
        .map(|word| word.trim_matches(|c| "\"'[](){}".contains(c)));
    let apart = words.clone().filter(|word| {
        (1..=2).contains(&word.len())
            && word
                .bytes()
                .all(|byte| byte.is_ascii_digit() || byte == b'.')
    });
    // A row may have a blank that Garns does not know, such as the letter O.
    if words.clone().filter(|word| word.len() == 1).count() >= CELLS_AMONG_WORDS
        && kind == LineKind::Symbols
    {
        return true;
    }
    if kind == LineKind::Text {
        return apart.count() >= CELLS_AMONG_WORDS;
    }
    let fields = text.split([',', ';', '\t']);
    let filled = fields
        .clone()
        .filter(|field| options.is_cell(field.trim(), 9));
    let is_row_of_sheet = filled.count() * 4 >= fields.count().max(5) * 3;
    let is_row_of_four = text.trim().len() == 4 && options.is_cell_text(text.trim(), 4);
    let cells = words.clone().filter(|word| is_cells(word, options));
    let (in_cells, in_all): (usize, usize) = (cells.map(str::len).sum(), words.map(str::len).sum());
    is_row_of_sheet
        || is_row_of_four && !kind::is_year(text.trim())
        || in_cells * 2 > in_all && in_cells >= FEWEST_CELLS
        || apart.count() >= 3 && text.matches(|c| options.is_symbol(c, 9)).count() * 2 > in_all
}

/// Whether a word could be cells with some slips among them, or with a blank that Garns does not
/// know. Years, decimal fractions, sizes such as `16x16` and hashes are mostly digits too, but are not cells.
fn is_cells(word: &str, options: &ReadOptions) -> bool {
    let strangers = word.chars().filter(|&c| !options.is_symbol(c, 9));
    // A word of two characters must be all symbols, so that a name such as `C3` does not count.
    let has_symbol =
        strangers.clone().count() + usize::from(word.len() == 2) < word.chars().count();
    let is_number = kind::is_year(word) || kind::is_decimal_number(word) && word.contains('0');
    let is_abbreviation = word.ends_with('.') && word.starts_with(char::is_alphabetic);
    let is_size = word
        .split_once('x')
        .is_some_and(|(rows, cols)| rows.parse::<u16>().is_ok() && cols.parse::<u16>().is_ok());
    has_symbol && !is_number && !is_size && !is_abbreviation && strangers.unique().count() <= 3
}

/// Whether `text` is a statement of a program, such as `T[4][5] = 7;` or `f(3, 4, 5)`.
fn is_statement(text: &str) -> bool {
    let text = text.trim();
    text.starts_with(|c: char| c.is_alphabetic() || c == '}') && text.contains(['=', '(', '['])
}

/// Whether `text` lists the sums of cages, as `a=3 b=16 c=21 d=7` does.
fn has_sums(text: &str) -> bool {
    let sums = kind::parts(text).filter(|part| match part.split_once(['=', ':']) {
        Some((label, sum)) => label.len() == 1 && sum.parse::<u16>().is_ok(),
        None => false,
    });
    text.contains(['=', ':']) && sums.count() >= FEWEST_SUMS
}

/// Whether `text` is a number and then only cells, such as `7 0,2 0,3` or `7: r1c3 r1c4`.
pub(super) fn is_sum_then_cells(text: &str) -> bool {
    let mut words = text.split_whitespace();
    let sum = words.next().unwrap_or_default();
    let mut cells = words
        .map(|word| word.trim_matches(['(', ')', ',']))
        .peekable();
    sum.trim_end_matches([':', '=']).parse::<u16>().is_ok()
        && cells.peek().is_some()
        && cells.all(is_row_and_column)
}

/// Whether `word` is `r1c3` or `0,2`.
fn is_row_and_column(word: &str) -> bool {
    let halves = word
        .trim_start_matches(['r', 'R'])
        .split_once([',', 'c', 'C']);
    halves.is_some_and(|(row, column)| row.parse::<u8>().is_ok() && column.parse::<u8>().is_ok())
}
