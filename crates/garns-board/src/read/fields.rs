//! The fields of a line, and the records of CSV as RFC 4180 defines them.

use super::line::{Line, Token};

/// A quoted field may hold this many line breaks. A quote that stays open for longer is a slip.
const MOST_LINES: usize = 100;

/// Whether a byte ends a field, in a line whose format is not known.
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

/// A quick test of whether `text` may have a field of `length` bytes. If the text is cut into
/// blocks of half that length, such a field covers at least one block, which then has no comma or
/// space.
pub(super) fn may_have_field_of(text: &str, length: usize) -> bool {
    let mut blocks = text.as_bytes().chunks_exact(length / 2);
    text.len() >= length && blocks.any(|block| memchr::memchr2(b',', b' ', block).is_none())
}

/// The fields of one line of CSV, with their quotes. A delimiter inside quotes ends no field.
pub(super) fn delimited(text: &str, delimiter: char) -> impl Iterator<Item = &str> {
    let mut is_quoted = false;
    let fields = text.split(move |c| {
        is_quoted ^= c == '"';
        c == delimiter && !is_quoted
    });
    fields.map(str::trim_ascii)
}

/// One record of CSV. It is usually one line, but goes on while a quoted field is open.
pub(super) struct CsvRecord<'a> {
    pub lines: &'a [Line],
    /// Each field without its quotes, with a piece for each of the lines that it is on.
    pub fields: Vec<Vec<Token<'a>>>,
}

impl<'a> CsvRecord<'a> {
    /// The record at the top of `window`. If its quotes break the grammar, it is just the first line.
    pub fn at(window: &'a [Line], delimiter: char) -> Self {
        Self::parse(window, delimiter).unwrap_or_else(|| {
            let line = &window[0];
            let fields = line.text().split(delimiter).map(unquoted);
            CsvRecord {
                lines: &window[..1],
                fields: line.tokens(fields).map(|field| vec![field]).collect(),
            }
        })
    }

    fn parse(window: &'a [Line], delimiter: char) -> Option<Self> {
        let mut fields: Vec<Vec<Token>> = Vec::new();
        let mut is_quoted = false;
        for (position, line) in window.iter().enumerate().take(MOST_LINES) {
            let goes_on = is_quoted;
            let mut pieces =
                line.tokens(cut_line(line.text(), delimiter, &mut is_quoted)?.into_iter());
            if goes_on {
                fields.last_mut()?.extend(pieces.next());
            }
            fields.extend(pieces.map(|piece| vec![piece]));
            if !is_quoted {
                let lines = &window[..=position];
                return Some(CsvRecord { lines, fields });
            }
        }
        None
    }
}

/// Splits one CSV record into its fields, and removes their quotes. If its quotes are malformed, it is
/// split at every delimiter.
#[doc(hidden)]
pub fn csv_fields(record: &str, delimiter: char) -> Vec<&str> {
    well_quoted(record, delimiter)
        .unwrap_or_else(|| record.split(delimiter).map(unquoted).collect())
}

/// Whether `text` is one record of CSV: its quotes keep to the grammar, and enclose all its line breaks.
#[doc(hidden)]
pub fn is_csv_record(text: &str, delimiter: char) -> bool {
    well_quoted(text, delimiter).is_some()
}

fn well_quoted(record: &str, delimiter: char) -> Option<Vec<&str>> {
    let mut is_quoted = false;
    cut_line(record, delimiter, &mut is_quoted).filter(|_| !is_quoted)
}

/// Cuts a line at the delimiters that are outside quotes. `is_quoted` tells whether a field is open at
/// its start, and then at its end. Fails if anything but a delimiter follows a closing quote, or on a
/// line break outside quotes.
fn cut_line<'a>(text: &'a str, delimiter: char, is_quoted: &mut bool) -> Option<Vec<&'a str>> {
    let (mut pieces, mut start) = (Vec::new(), 0);
    let mut was_quoted = *is_quoted;
    for (at, c) in text.char_indices() {
        if c == '"' && (was_quoted || text[start..at].trim_start().is_empty()) {
            // `""` is an escaped quote. Treating it as closing and reopening the field works too.
            (*is_quoted, was_quoted) = (!*is_quoted, true);
        } else if c == delimiter && !*is_quoted {
            pieces.push(unquoted(&text[start..at]));
            (start, was_quoted) = (at + 1, false);
        } else if !*is_quoted && (was_quoted && c != ' ' || matches!(c, '\n' | '\r')) {
            return None;
        }
    }
    pieces.push(unquoted(&text[start..]));
    Some(pieces)
}

fn unquoted(field: &str) -> &str {
    field.trim_ascii().trim_matches(['"', '\''])
}
