//! The records of JSON Lines. Each starts with the place of its board.

use std::io::Write;
use std::ops::Range;
use std::sync::LazyLock;

use garns::{Draft, Lang};
use garns_workbook::Sheet;
use serde::Serialize;
use serde_json::Value;

use crate::console::{CliResult, Console};
use crate::input::{Item, Source};
use crate::place::Place;

#[derive(Serialize)]
struct JsonLine<'a, R> {
    #[serde(flatten)]
    place: Place<&'a str>,
    #[serde(flatten)]
    report: LineBody<R>,
}

/// A report as it is, or with the cells of a sheet added to it.
#[derive(Serialize)]
#[serde(untagged)]
enum LineBody<R> {
    Plain(R),
    WithCells(Value),
}

/// The place of a board, and then the keys of `report`.
pub fn record_at(source: &Source, index: u64, line: u64, report: impl Serialize) -> impl Serialize {
    let report = match source.sheet() {
        Some(sheet) => {
            let mut report = serde_json::to_value(report).unwrap_or_default();
            add_sheet_cells(&mut report, sheet);
            LineBody::WithCells(report)
        }
        None => LineBody::Plain(report),
    };
    JsonLine {
        place: source.place(index, Some(line)),
        report,
    }
}

pub fn record(item: &Item, report: impl Serialize) -> impl Serialize {
    record_at(item.source, item.index, item.draft.start().line(), report)
}

/// Prints the record of a board.
pub fn json(console: &mut Console, item: &Item, report: impl Serialize) -> CliResult {
    console.json(&record(item, report))
}

/// Gives a `sheet_cell`, such as `B3`, to each finding or edit that has a `line` and a `column`.
fn add_sheet_cells(value: &mut Value, sheet: &Sheet) {
    if let (Some(line), Some(column)) = (
        value.get("line").and_then(Value::as_u64),
        value.get("column").and_then(Value::as_u64),
    ) && value.get("in_attempt").is_none()
    {
        value["sheet_cell"] = sheet.cell_at(line, column as u32).into();
    }
    match value {
        Value::Array(items) => items
            .iter_mut()
            .for_each(|item| add_sheet_cells(item, sheet)),
        Value::Object(members) => members
            .values_mut()
            .for_each(|member| add_sheet_cells(member, sheet)),
        _ => {}
    }
}

/// Prints the records of clean 9 × 9 boards on consecutive lines. They differ only in their index
/// and line, so the rest is serialised once, from an empty board.
pub fn clean_json(
    console: &mut Console,
    source: &Source,
    indexes: Range<u64>,
    first_line: u64,
) -> CliResult {
    static REPORT: LazyLock<Vec<u8>> = LazyLock::new(|| {
        let clean = ".".repeat(81).parse::<Draft>().ok();
        let report = clean
            .as_ref()
            .map(|draft| garns::json::check(draft, None, Lang::default()));
        serde_json::to_vec(&report).unwrap_or_default()
    });
    let mut place = Vec::new();
    garns::json::write_line(&source.place::<&str>(0, None), &mut place)?;
    let place = String::from_utf8_lossy(&place);
    let (names, _) = place.rsplit_once(r#""index":"#).unwrap_or_default();
    for (index, line) in indexes.zip(first_line..) {
        write!(console, r#"{names}"index":{index},"line":{line},"#)?;
        // The object is open already, so the report's own `{` is skipped.
        console.write_all(&REPORT[1..])?;
        console.write_all(b"\n")?;
    }
    Ok(())
}
