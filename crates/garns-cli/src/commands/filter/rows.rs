//! Finds the rows, the fields and the names in the text of a table.

use garns::batch::{csv_fields, is_csv_record};
use itertools::Itertools;

pub const DELIMITERS: [u8; 3] = [b';', b'\t', b','];
/// A quoted field may hold this many line breaks.
const MOST_LINES: usize = 100;

/// Where the last line that is not blank ends. A tab at its end belongs to it, since it may end a field.
pub fn end_of_rows(text: &[u8]) -> usize {
    let written = text.trim_ascii_end().len();
    written
        + text[written..]
            .iter()
            .take_while(|byte| b" \t".contains(byte))
            .count()
}

/// The last row of a text. It is more than one line if a field in quotes is.
pub fn last_row(text: &[u8]) -> &[u8] {
    let text = text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(text);
    let text = &text[..end_of_rows(text)];
    let breaks = text.iter().positions(|byte| matches!(byte, b'\n' | b'\r'));
    let mut rows = breaks.rev().map(|end| &text[end + 1..]).chain([text]);
    let last_line = rows.next().unwrap_or_default();
    if !last_line.contains(&b'"') {
        return last_line;
    }
    let is_record = |row: &&[u8]| {
        let row = String::from_utf8_lossy(row);
        DELIMITERS
            .iter()
            .any(|&mark| is_csv_record(&row, mark.into()))
    };
    // Two bytes may end each line.
    rows.take(2 * MOST_LINES)
        .find(is_record)
        .unwrap_or(last_line)
}

pub fn count_fields(row: &[u8], delimiter: u8) -> usize {
    csv_fields(&String::from_utf8_lossy(row), delimiter.into()).len()
}

/// The names of the columns, in small letters.
pub fn names_in(header: &[u8], delimiter: u8) -> Vec<String> {
    let header = String::from_utf8_lossy(header).to_lowercase();
    let names = csv_fields(&header, delimiter.into());
    names.into_iter().map(str::to_owned).collect()
}

/// The keys of a JSON object, which may follow the comma of a list. A damaged object has none.
pub fn keys_of(object: &[u8]) -> Vec<String> {
    let object = object.trim_ascii_start();
    let members: serde_json::Map<_, _> =
        serde_json::from_slice(object.strip_prefix(b",").unwrap_or(object)).unwrap_or_default();
    members.into_iter().map(|(key, _)| key).collect()
}
