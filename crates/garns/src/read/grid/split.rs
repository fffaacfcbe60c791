//! Cuts the rows of one grid into cells.

use itertools::Itertools;

use super::kind::{DELIMITERS, is_bar};
use crate::read::line::{Line, Token};
use crate::read::one_line::commonest;
use crate::read::spelling;

/// How a grid sets its cells apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Style {
    /// A spreadsheet: a field a cell, and an empty field is a blank.
    Delimited(char),
    /// A Markdown table, or a frame around every cell.
    Boxed,
    /// A frame around every box, with spaces for blanks: a cell is known by its column.
    Aligned,
    /// Spaces between the cells, or a character a cell.
    Plain,
}

impl Style {
    pub fn of(rows: &[&Line]) -> Style {
        let most = |holds: &dyn Fn(&Line) -> bool| {
            rows.iter().filter(|row| holds(row)).count() * 2 > rows.len()
        };
        let has_fields = |style: Style| {
            most(&|row| {
                let fields = style.fields(row);
                let several =
                    |field: &&Token| spelling::plain(field.text).contains(char::is_whitespace);
                fields.len() >= 4 && fields.iter().filter(several).count() <= 1
            })
        };
        let delimited = DELIMITERS.into_iter().rev().map(Style::Delimited);
        let is_single = |field: &Token| spelling::is_cell(field.text);
        let is_boxed = || most(&|row| Style::Boxed.fields(row).iter().skip(1).all(is_single));
        let has_blank_marks = rows.iter().any(|row| {
            words(row).iter().any(|word| {
                word.text
                    .starts_with(['.', '0', '_', '-', '*', '·', 'x', 'X'])
            })
        });
        let is_aligned = || {
            let is_uneven = [chars, words]
                .iter()
                .all(|cut| !rows.iter().map(|row| cut(row).len()).all_equal());
            !has_blank_marks && is_uneven && rows.iter().all(|row| aligned(row).is_some())
        };
        match delimited.into_iter().find(|&style| has_fields(style)) {
            Some(style) => style,
            None if has_fields(Style::Boxed) && is_boxed() => Style::Boxed,
            None if is_aligned() => Style::Aligned,
            None => Style::Plain,
        }
    }

    /// Whether an empty cell is written as nothing at all.
    pub fn has_empty_fields(self) -> bool {
        self != Style::Plain
    }

    /// The cells of a row of a grid whose side is not known yet.
    pub fn fields(self, line: &Line) -> Vec<Token<'_>> {
        let text = line.text();
        match self {
            Style::Delimited(delimiter) => {
                let mut quoted = false;
                let ends_field = |c| {
                    quoted ^= c == '"';
                    c == delimiter && !quoted
                };
                line.tokens(text.split(ends_field).map(str::trim)).collect()
            }
            Style::Boxed => {
                let inner = text.trim().strip_prefix(is_bar).unwrap_or(text.trim());
                let inner = inner.strip_suffix(is_bar).unwrap_or(inner);
                // Two bars together are a thick wall, unless that is how this row writes a blank.
                let has_walls = inner.contains([' ', '.', '0']);
                let fields = inner
                    .split(is_bar)
                    .filter(|field| !(field.is_empty() && has_walls));
                line.tokens(fields.map(str::trim)).collect()
            }
            Style::Aligned => aligned(line).unwrap_or_else(|| chars(line)),
            Style::Plain => {
                let words = words(line);
                let fits = |word: &&Token| match spelling::plain(word.text).parse::<usize>() {
                    Ok(value) => value <= words.len().max(9) + 1 && !is_group(word.text),
                    Err(_) => spelling::is_cell(word.text),
                };
                let apart =
                    words.len() >= 4 && words.iter().filter(fits).count() * 4 >= words.len() * 3;
                if apart { words } else { chars(line) }
            }
        }
    }

    /// The cells of a row, less its label if it has one, read so as to make `side` if they can.
    pub fn cells(self, line: &Line, side: usize, labelled: bool) -> Vec<Token<'_>> {
        if self != Style::Plain {
            return self
                .fields(line)
                .into_iter()
                .skip(labelled.into())
                .collect();
        }
        let words = words(line).into_iter().skip(labelled.into()).collect_vec();
        let chars = words.iter().flat_map(Token::chars).collect_vec();
        // Above 9, `12` may be one cell; a row that is short must not pass as whole that way.
        let has_numbers = side > 9 && words.len() * 2 > side;
        let is_dressed = words
            .iter()
            .any(|word| spelling::plain(word.text) != word.text)
            && words.iter().all(|word| spelling::is_cell(word.text))
            && words.len() * 2 > side;
        let by_words = has_numbers
            || is_dressed
            || words.len().abs_diff(side) <= chars.len().abs_diff(side) && words.len() * 2 > side;
        if by_words { words } else { chars }
    }

    /// The first field of a row, where its label would be.
    pub fn first(self, line: &Line) -> Option<Token<'_>> {
        let fields = if self == Style::Plain {
            words(line)
        } else {
            self.fields(line)
        };
        fields.first().copied()
    }
}

/// `000` or `070`: cells run together, and not a number with leading zeros.
fn is_group(text: &str) -> bool {
    text.len() > 2 && text.bytes().all(|byte| byte.is_ascii_digit()) && text.starts_with('0')
}

pub(super) fn words(line: &Line) -> Vec<Token<'_>> {
    let parts = line.text().split(|c: char| c.is_whitespace() || is_bar(c));
    line.tokens(parts.filter(|part| !part.is_empty())).collect()
}

fn chars(line: &Line) -> Vec<Token<'_>> {
    words(line).iter().flat_map(Token::chars).collect()
}

/// The cells of `| 5 3   |   7   |       |`, if the row has that form.
fn aligned(line: &Line) -> Option<Vec<Token<'_>>> {
    let text = line
        .text()
        .trim()
        .strip_prefix(is_bar)?
        .strip_suffix(is_bar)?;
    let boxes = line.tokens(text.split(is_bar)).collect_vec();
    let width = boxes
        .iter()
        .map(|part| part.span.width())
        .all_equal_value()
        .ok()? as usize;
    let spaced = width % 2 == 1 && width > boxes.len() + 1;
    let cells = boxes.iter().flat_map(|part| part.chars().enumerate());
    let (cells, padding): (Vec<_>, Vec<_>) = cells.partition(|(at, _)| !spaced || at % 2 == 1);
    let is_padded = padding.iter().all(|(_, space)| space.text == " ");
    (is_padded && boxes.len() > 1).then(|| cells.into_iter().map(|(_, cell)| cell).collect())
}

/// The place of a label in its series: `3`, `r3`, `Row 3` or `C`.
pub(super) fn ordinal(label: &str) -> Option<usize> {
    let label = spelling::plain(label.trim_end_matches([':', ')']));
    match label.as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => Some(usize::from(letter & 31)),
        _ => label
            .trim_start_matches(|c: char| c.is_alphabetic() || " _".contains(c))
            .parse()
            .ok(),
    }
}

/// Whether `labels` count up from 0 or 1. Lettered ones may skip `I`.
pub(super) fn is_series<'a>(labels: impl Iterator<Item = &'a str>) -> bool {
    let Some(numbers) = labels.map(ordinal).collect::<Option<Vec<_>>>() else {
        return false;
    };
    let follows = |pair: &[usize]| pair[1] == pair[0] + 1 || pair == [8, 10];
    numbers.len() >= 4 && numbers[0] <= 1 && numbers.windows(2).all(follows)
}

/// The usual number of fields in `rows`, and how many rows have it.
pub(super) fn usual_width(style: Style, rows: &[&Line], labelled: bool) -> (usize, usize) {
    let width = |row: &&Line| match (style, labelled) {
        (Style::Plain, true) => match words(row).len().saturating_sub(1) {
            apart @ 6.. => apart,
            _ => words(row)
                .iter()
                .skip(1)
                .map(|word| word.span.width() as usize)
                .sum(),
        },
        _ => style.fields(row).len().saturating_sub(labelled.into()),
    };
    let widths = rows.iter().map(width).collect_vec();
    let usual = commonest(widths.iter().copied()).unwrap_or(0);
    (
        usual,
        widths.iter().filter(|&&width| width == usual).count(),
    )
}
