//! `--add`: puts new columns at the end of a table's rows, or new keys in objects of JSON. All else in a
//! record stays as it was, byte for byte.

use garns::batch::{Record, Verdict};
use garns::{AddedColumn, Field, Rejection};
use itertools::Itertools;

use crate::console::Console;
use crate::print::csv;
use crate::say;

const DELIMITERS: [u8; 3] = [b';', b'\t', b','];
/// This comes before the name of a new column if the table has that name already.
const PREFIX: &str = "garns_";

/// The table of one source.
pub struct Table<'a> {
    columns: &'a [AddedColumn],
    /// The names of the new columns. They are known once the first record has been seen.
    names: Vec<String>,
    is_json: bool,
    delimiter: u8,
    /// The line that names the old columns, without its ending.
    header: Option<Vec<u8>>,
}

impl<'a> Table<'a> {
    /// Works out the delimiter and the header from the first record and the text above it. Returns
    /// `None` if that record is neither a row of a table nor a JSON object.
    pub fn of(first: &Record, columns: &'a [AddedColumn], console: &mut Console) -> Option<Self> {
        let text = first
            .texts_of_run()
            .first()
            .copied()
            .unwrap_or(first.text_as_first());
        let is_json = text.trim_ascii_start().starts_with(b"{");
        let (above, row) = (last_row(first.shared_text()), last_row(text));
        let delimiter = DELIMITERS.into_iter().max_by_key(|&mark| {
            (
                fields(row, mark).count().min(fields(above, mark).count()),
                fields(row, mark).count(),
            )
        })?;
        let names_columns = !above.starts_with(b"#")
            && match fields(above, delimiter).count() {
                1 => {
                    fields(row, delimiter).count() == 1
                        && !above.is_empty()
                        && !above.contains(&b' ')
                }
                _ => true,
            };
        let header = (names_columns && !is_json).then(|| above.to_vec());
        let mut table = Table {
            columns,
            names: Vec::new(),
            is_json,
            delimiter,
            header,
        };
        let old_names = match is_json {
            true => keys_of(text),
            false => table
                .header
                .iter()
                .flat_map(|header| fields(header, delimiter))
                .map(name_in)
                .collect(),
        };
        for column in columns {
            let name = unused_name(column.name(), &old_names);
            if name != column.name() {
                console.note(say::column_renamed(column.name(), &name));
            }
            table.names.push(name);
        }
        table.holds(first).then_some(table)
    }

    /// Whether a record is one row or one object, with no more than one board in it.
    pub fn holds(&self, record: &Record) -> bool {
        let text = record.text_as_first().trim_ascii();
        match record.verdicts() {
            [Ok(Verdict::Clean(_)) | Err(_)] => true,
            [Ok(_)] if self.is_json => text.starts_with(b"{") && text.ends_with(b"}"),
            [Ok(Verdict::Board(draft))] => {
                let row = last_row(text);
                let last_cell = draft
                    .board()
                    .geometry()
                    .all_cells()
                    .filter_map(|cell| draft.span(cell))
                    .last();
                let lines =
                    last_cell.map_or(0, |last| last.line().saturating_sub(draft.start().line()));
                !row.starts_with(b"<")
                    && !row.starts_with(b"[")
                    && row.split(|&byte| byte == b'\n').count() as u64 > lines
            }
            _ => false,
        }
    }

    /// Whether the rows of another table can follow those of this one.
    pub fn is_like(&self, other: &Table) -> bool {
        self.is_json == other.is_json
            && (self.is_json || (&self.header, self.delimiter) == (&other.header, other.delimiter))
    }

    /// Whether a row has more fields than the header, so that new ones would stand under the wrong names.
    pub fn is_too_long(&self, text: &[u8]) -> bool {
        let count = |row| fields(row, self.delimiter).count();
        self.header
            .as_deref()
            .is_some_and(|header| count(last_row(text)) > count(header))
    }

    /// Shared text, with the new names at the end of the header.
    pub fn shared_text(&self, text: &[u8]) -> Vec<u8> {
        if self.header.as_deref() != Some(last_row(text)) {
            return text.to_vec();
        }
        self.with_fields(text, self.names.iter().cloned())
    }

    /// A record with the new values. Those that `fields` lacks are empty.
    pub fn record(
        &self,
        text: &[u8],
        fields: &[Option<Field>],
        reason: Option<Rejection>,
    ) -> Vec<u8> {
        let values = self
            .columns
            .iter()
            .enumerate()
            .map(|(nth, column)| match column {
                AddedColumn::Reason => serde_json::json!(reason),
                _ => serde_json::json!(fields.get(nth)),
            });
        if !self.is_json {
            return self.with_fields(
                text,
                values.map(|value| match value {
                    serde_json::Value::Null => String::new(),
                    serde_json::Value::String(text) => csv::field(&text, self.delimiter.into()),
                    number => number.to_string(),
                }),
            );
        }
        // A line that is cut short is no object, and can take no key.
        let Some(open) = text
            .trim_ascii_end()
            .strip_suffix(b"}")
            .map(<[u8]>::trim_ascii_end)
        else {
            return text.to_vec();
        };
        let old_keys = keys_of(text);
        let names = self.names.iter().map(|name| unused_name(name, &old_keys));
        let keys = names
            .zip(values)
            .map(|(name, value)| format!("\"{name}\":{value}"))
            .join(",");
        let comma: &[u8] = if open.ends_with(b"{") { b"" } else { b"," };
        [open, comma, keys.as_bytes(), &text[open.len()..]].concat()
    }

    /// A row that is shorter than the header is filled up first, so that the new fields stand under their names.
    fn with_fields(&self, text: &[u8], new: impl Iterator<Item = String>) -> Vec<u8> {
        let count = |row| fields(row, self.delimiter).count();
        let missing = self
            .header
            .as_deref()
            .map_or(0, count)
            .saturating_sub(count(last_row(text)));
        let (rows, ending) = text.split_at(end_of_rows(text));
        let mut extended = rows.to_vec();
        for field in std::iter::repeat_n(String::new(), missing).chain(new) {
            extended.push(self.delimiter);
            extended.extend(field.as_bytes());
        }
        extended.extend(ending);
        extended
    }
}

/// Where the last line that is not blank ends. A tab at its end belongs to it, since it may end a field.
fn end_of_rows(text: &[u8]) -> usize {
    let written = text.trim_ascii_end().len();
    written
        + text[written..]
            .iter()
            .take_while(|byte| b" \t".contains(byte))
            .count()
}

/// The last row of a text. It is more than one line if a field in quotes is.
fn last_row(text: &[u8]) -> &[u8] {
    let text = text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(text);
    let mut is_quoted = false;
    let mut rows = text[..end_of_rows(text)].rsplit(|&byte| {
        is_quoted ^= byte == b'"';
        matches!(byte, b'\n' | b'\r') && !is_quoted
    });
    rows.next().unwrap_or_default()
}

fn fields(row: &[u8], delimiter: u8) -> impl Iterator<Item = &[u8]> {
    let mut is_quoted = false;
    row.split(move |&byte| {
        is_quoted ^= byte == b'"';
        byte == delimiter && !is_quoted
    })
}

fn unused_name(name: &str, old_names: &[String]) -> String {
    let mut name = name.to_owned();
    while old_names.contains(&name) {
        name.insert_str(0, PREFIX);
    }
    name
}

fn name_in(field: &[u8]) -> String {
    String::from_utf8_lossy(field)
        .trim_matches([' ', '"'])
        .to_lowercase()
}

fn keys_of(object: &[u8]) -> Vec<String> {
    let object = object.trim_ascii_start();
    let members: serde_json::Map<_, _> =
        serde_json::from_slice(object.strip_prefix(b",").unwrap_or(object)).unwrap_or_default();
    members.into_iter().map(|(key, _)| key).collect()
}
