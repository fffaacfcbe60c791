//! `--add`: puts new columns at the end of a table's rows, or new keys in objects of JSON. All else in a
//! record stays as it was, byte for byte.
//!
//! The result must read as the same puzzles. Garns knows a column of further grids only by its name, so
//! a table gets a header if it needs one. A row of each shape is read back, to make sure.

use std::collections::HashSet;

use garns::batch::{Record, Verdict, csv_fields};
use garns::{AddedColumn, Board, Field, Rejection};
use itertools::Itertools;

use super::judge::Judgement;
use super::rows::{DELIMITERS, count_fields, end_of_rows, keys_of, last_row, names_in};
use crate::console::Console;
use crate::input::Source;
use crate::print::csv;
use crate::say;

/// This comes before the name of a new column if the table has that name already.
const PREFIX: &str = "garns_";
/// A table with this many columns has one for each cell of a 9 × 9 board.
const CELLS: usize = 81;

/// The table of one source.
pub struct Table<'a> {
    columns: &'a [AddedColumn],
    /// The names of the new columns. They are known once the first record has been seen.
    names: Vec<String>,
    is_json: bool,
    delimiter: u8,
    /// The line that names the old columns, without its ending.
    header: Option<Vec<u8>>,
    /// Whether the source has no header, and this one was made for it.
    is_header_new: bool,
    /// The new header with the new names and a line ending, until it is written.
    unwritten: Vec<u8>,
    /// The [shapes](shape_of) of the rows that are known to read back.
    sound_shapes: HashSet<Shape>,
}

/// The three things that [`shape_of`] notes about a row.
type Shape = (u128, u32, Vec<bool>);

impl<'a> Table<'a> {
    /// Works out the delimiter and the header from the first record and the text above it. Returns
    /// `None` if that record is neither a row of a table nor a JSON object.
    pub fn of(
        first: &Record,
        boards: &[Judgement],
        columns: &'a [AddedColumn],
        source: &Source,
        console: &mut Console,
    ) -> Option<Self> {
        let text = first
            .texts_of_run()
            .first()
            .copied()
            .unwrap_or(first.text_as_first());
        let is_json = text.trim_ascii_start().starts_with(b"{");
        let (above, row) = (last_row(first.shared_text()), last_row(text));
        let delimiter = DELIMITERS.into_iter().max_by_key(|&mark| {
            let own = count_fields(row, mark);
            (own.min(count_fields(above, mark)), own)
        })?;
        let names_columns = !above.starts_with(b"#")
            && match count_fields(above, delimiter) {
                1 => {
                    count_fields(row, delimiter) == 1 && !above.is_empty() && !above.contains(&b' ')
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
            is_header_new: false,
            unwritten: Vec::new(),
            sound_shapes: HashSet::new(),
        };
        let mut old_names = match &table.header {
            _ if is_json => keys_of(text),
            Some(header) => names_in(header, delimiter),
            None => Vec::new(),
        };
        // The rows may have a solution under any name. Garns reads no second one unless it has the prefix.
        let board = table.board_in(row, source);
        if !is_json && board.is_some_and(|board| board.has_solution_as_entries()) {
            old_names.push(AddedColumn::Solution.name().to_owned());
        }
        for column in columns {
            let name = unused_name(column.name(), &old_names);
            if name != column.name() {
                console.note(say::column_renamed(column.name(), &name));
            }
            table.names.push(name);
        }
        let adds_copy = columns.contains(&AddedColumn::Canonical)
            || table.names.iter().any(|name| name.starts_with(PREFIX));
        if !is_json
            && table.header.is_none()
            && (adds_copy || !table.reads_back(first, boards, source))
        {
            let header = header_for(row, delimiter, source);
            let ending = if text.ends_with(b"\r\n") {
                "\r\n"
            } else {
                "\n"
            };
            table.unwritten = table.with_names(format!("{header}{ending}").as_bytes());
            (table.header, table.is_header_new) = (Some(header.into()), true);
        }
        table.holds(first, boards, source).then_some(table)
    }

    /// Whether a record can take the new values of its `boards`.
    pub fn holds(&mut self, record: &Record, boards: &[Judgement], source: &Source) -> bool {
        self.is_one_row(record) && (self.is_json || self.reads_back(record, boards, source))
    }

    /// Whether each row of a record is still the same puzzle once it has its new fields.
    fn reads_back(&mut self, record: &Record, boards: &[Judgement], source: &Source) -> bool {
        let mut texts = record.texts_of_run();
        if texts.is_empty() {
            texts.push(record.text());
        }
        for (text, board) in texts.into_iter().zip(boards) {
            let row = last_row(text);
            let shape = shape_of(row, &board.fields);
            if board.fields.is_empty()
                || self.sound_shapes.contains(&shape)
                || self.is_too_long(row)
            {
                continue;
            }
            let old = self.board_in(row, source);
            let mut new = self
                .header
                .as_deref()
                .map_or(Vec::new(), |header| self.with_names(header));
            new.push(b'\n');
            new.extend(self.record(row, &board.fields, board.reason));
            let new = only_board(source, &new);
            if old.is_some_and(|old| Some(old.puzzle()) != new.map(|new| new.puzzle())) {
                return false;
            }
            self.sound_shapes.insert(shape);
        }
        true
    }

    /// The board of a row as the source has it.
    fn board_in(&self, row: &[u8], source: &Source) -> Option<Board> {
        let header = self.header.as_deref().filter(|_| !self.is_header_new);
        only_board(source, &[header.unwrap_or_default(), row].join(&b'\n'))
    }

    /// Whether a record is one row or one object, with no more than one board in it.
    fn is_one_row(&self, record: &Record) -> bool {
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
        let count = |row| count_fields(row, self.delimiter);
        self.header
            .as_deref()
            .is_some_and(|header| count(last_row(text)) > count(header))
    }

    /// Shared text, with the new names at the end of the header.
    pub fn shared_text(&mut self, text: &[u8]) -> Vec<u8> {
        if self.is_header_new || self.header.as_deref() != Some(last_row(text)) {
            return [text, &std::mem::take(&mut self.unwritten)].concat();
        }
        self.with_names(text)
    }

    fn with_names(&self, header: &[u8]) -> Vec<u8> {
        self.with_fields(header, self.names.iter().cloned())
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
        let count = |row| count_fields(row, self.delimiter);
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

/// What may change how a row is read: which marks of punctuation it has, about how long it is, and
/// which of the `new` fields have a value.
fn shape_of(row: &[u8], new: &[Option<Field>]) -> Shape {
    let marks = row
        .iter()
        .filter(|byte| byte.is_ascii() && !byte.is_ascii_alphanumeric());
    (
        marks.fold(0, |bits, &mark| bits | 1 << mark),
        row.len().max(1).ilog2(),
        new.iter().map(Option::is_some).collect(),
    )
}

/// Reads `text` with the options of `source`. Returns `None` unless it holds exactly one undamaged board.
fn only_board(source: &Source, text: &[u8]) -> Option<Board> {
    let text = String::from_utf8_lossy(text);
    let read = source.read_with_same_options(&text).exactly_one().ok()?;
    read.ok()?.into_board().ok()
}

/// Names for the columns of a table that has none, going by its first row.
fn header_for(row: &[u8], delimiter: u8, source: &Source) -> String {
    let row = String::from_utf8_lossy(row);
    let fields = csv_fields(&row, delimiter.into());
    let clues_in = |field: &&str| {
        let board = only_board(source, field.as_bytes())?;
        Some(board.clues().filled().count())
    };
    let grids = fields
        .iter()
        .enumerate()
        .filter_map(|(column, field)| Some((clues_in(field)?, column)));
    let grids = grids.sorted().map(|(_, column)| column).collect_vec();
    let first_cell = fields.len().checked_sub(CELLS).filter(|_| grids.is_empty());
    let name = |column: usize| match first_cell {
        Some(first) if column >= first => format!("c{}", column - first + 1),
        _ if grids.first() == Some(&column) => "puzzle".to_owned(),
        _ if grids.get(1) == Some(&column) => "solution".to_owned(),
        _ => format!("column_{}", column + 1),
    };
    (0..fields.len())
        .map(name)
        .join(&char::from(delimiter).to_string())
}

fn unused_name(name: &str, old_names: &[String]) -> String {
    let mut name = name.to_owned();
    while old_names.contains(&name) {
        name.insert_str(0, PREFIX);
    }
    name
}
