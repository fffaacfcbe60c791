//! Turns each sheet of an .xlsx or .ods workbook into the CSV that a spreadsheet would save, so that
//! [`garns::Reader`] can read it.
//!
//! ```no_run
//! for sheet in garns_workbook::sheets(&std::fs::read("puzzles.xlsx")?)? {
//!     for draft in garns::Reader::new(sheet.csv().as_bytes()) {
//!         let start = draft?.start();
//!         println!("a board at {}!{}", sheet.name(), sheet.cell_at(start.line(), start.column()));
//!     }
//! }
//! # Ok::<(), garns::Error>(())
//! ```

mod formulas;
mod limits;
mod say;
mod sheet;

use std::fmt::Display;
use std::io::Cursor;

use calamine::{Data, Ods, Reader, Xlsx};
use garns::phrase::escaped;
use garns::{Error, ErrorKind};
use zip::ZipArchive;

use limits::Budget;
pub use sheet::Sheet;
use sheet::{FilledCell, UNKNOWN_VALUE};

/// Whether a file that starts with these bytes is a zip archive, as every workbook is.
pub fn is_archive(head: &[u8]) -> bool {
    head.starts_with(b"PK\x03\x04")
}

/// The sheets of a workbook that are not empty, hidden ones included. An archive that is no workbook
/// gives an error of the kind [`ErrorKind::Input`].
pub fn sheets(file: &[u8]) -> Result<Vec<Sheet>, Error> {
    let mut archive = ZipArchive::new(Cursor::new(file)).map_err(damaged)?;
    let is_xlsx = archive.index_for_name("xl/workbook.xml").is_some();
    if !is_xlsx && !is_ods(&mut archive) {
        return Err(Error::new(ErrorKind::Input, say::not_a_workbook()));
    }
    limits::check_unpacked_size(&mut archive)?;
    if is_xlsx {
        return xlsx_sheets(file);
    }
    limits::check_repeats(archive.by_name("content.xml").map_err(damaged)?)?;
    ods_sheets(file, &mut archive)
}

fn is_ods(archive: &mut ZipArchive<Cursor<&[u8]>>) -> bool {
    const TYPE: &[u8] = b"application/vnd.oasis.opendocument.spreadsheet";
    let mut start = [0; TYPE.len()];
    match archive.by_name("mimetype") {
        Ok(mut entry) => std::io::Read::read_exact(&mut entry, &mut start).is_ok() && start == TYPE,
        Err(_) => false,
    }
}

fn xlsx_sheets(file: &[u8]) -> Result<Vec<Sheet>, Error> {
    let mut workbook = Xlsx::new(Cursor::new(file)).map_err(damaged)?;
    let (mut sheets, mut budget) = (Vec::new(), Budget::new());
    for sheet in workbook.sheets_metadata().to_vec() {
        if sheet.typ != calamine::SheetType::WorkSheet {
            continue;
        }
        // The cells come one by one, since a range would hold all the empty ones between them too.
        let mut cells = workbook
            .worksheet_cells_reader(&sheet.name)
            .map_err(damaged)?;
        let mut values = Vec::new();
        while let Some(cell) = cells.next_cell_with_formula_metadata().map_err(damaged)? {
            let data = match Data::from(cell.value) {
                Data::Empty if cell.formula.is_some() => Data::String(UNKNOWN_VALUE.into()),
                data => data,
            };
            add(&mut values, cell.pos, &data, &mut budget)?;
        }
        sheets.extend(Sheet::new(sheet.name, values, &mut budget)?);
    }
    Ok(sheets)
}

fn ods_sheets(file: &[u8], archive: &mut ZipArchive<Cursor<&[u8]>>) -> Result<Vec<Sheet>, Error> {
    let mut formulas = formulas::without_values(archive.by_name("content.xml").map_err(damaged)?)?;
    let mut workbook = Ods::new(Cursor::new(file)).map_err(damaged)?;
    let (mut sheets, mut budget) = (Vec::new(), Budget::new());
    for (nth, name) in workbook.sheet_names().into_iter().enumerate() {
        let range = workbook.worksheet_range(&name).map_err(damaged)?;
        let (top, left) = range.start().unwrap_or_default();
        let mut values = Vec::new();
        for (row, col, data) in range.used_cells() {
            add(
                &mut values,
                (top + row as u32, left + col as u32),
                data,
                &mut budget,
            )?;
        }
        for position in formulas.remove(&nth).unwrap_or_default() {
            add(
                &mut values,
                position,
                &Data::String(UNKNOWN_VALUE.into()),
                &mut budget,
            )?;
        }
        sheets.extend(Sheet::new(name, values, &mut budget)?);
    }
    Ok(sheets)
}

fn add(
    values: &mut Vec<FilledCell>,
    (row, col): (u32, u32),
    data: &Data,
    budget: &mut Budget,
) -> Result<(), Error> {
    /// A spreadsheet keeps 15 digits of a number, and shows a larger one with an exponent.
    const LARGEST_EXACT: f64 = 1e15;
    let text = match data {
        Data::Float(number) if number.abs() >= LARGEST_EXACT => {
            format!("{number:.5E}").replace('E', "E+")
        }
        Data::Float(number) if number.fract() != 0.0 => to_15_digits(*number).to_string(),
        Data::DateTime(date) if !date.is_duration() => {
            let (year, month, day, hour, minute, second, _) = date.to_ymd_hms_milli();
            let time = format!("{hour:02}:{minute:02}:{second:02}");
            if date.as_f64() < 1.0 {
                time
            } else {
                plain_date(&format!("{year:04}-{month:02}-{day:02}T{time}"))
            }
        }
        Data::DateTimeIso(date) => plain_date(date),
        _ => data.to_string(),
    };
    budget.spend_bytes(text.len() as u64)?;
    if !text.is_empty() {
        values.push(FilledCell { row, col, text });
    }
    Ok(())
}

/// Rounds as a spreadsheet does before it shows a number, so that 7.000000000000001 is 7.
fn to_15_digits(number: f64) -> f64 {
    format!("{number:.14e}").parse().unwrap_or(number)
}

/// A date of ISO 8601 as a sheet shows it: with a space before its time, and with no time at midnight.
fn plain_date(iso: &str) -> String {
    iso.trim_end_matches("T00:00:00").replace('T', " ")
}

fn damaged(cause: impl Display) -> Error {
    Error::new(ErrorKind::Io, say::damaged(escaped(&cause.to_string())))
}

#[test]
fn dates_are_written_as_dates() {
    use calamine::{ExcelDateTime, ExcelDateTimeType};
    let serial =
        |days| Data::DateTime(ExcelDateTime::new(days, ExcelDateTimeType::DateTime, false));
    let mut values = Vec::new();
    for data in [
        serial(45293.0),
        serial(45293.5),
        serial(0.25),
        Data::DateTimeIso("2024-01-02T00:00:00".into()),
    ] {
        add(&mut values, (0, 0), &data, &mut Budget::new()).unwrap();
    }
    let texts: Vec<String> = values.into_iter().map(|value| value.text).collect();
    assert_eq!(
        texts,
        [
            "2024-01-02",
            "2024-01-02 12:00:00",
            "06:00:00",
            "2024-01-02"
        ]
    );
}
