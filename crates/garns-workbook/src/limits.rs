//! What a workbook may unpack to. A small file can claim billions of cells, so this is checked before
//! they are made. `docs/formats.md` lists the limits for users.

use std::io::{self, BufReader, Read, Seek};

use garns::{Error, ErrorKind};
use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use crate::{damaged, say};

/// Bytes of all the files in the archive, and also of all the text in the cells.
const MOST_BYTES: u64 = 512 << 20;
/// Cells from A1 to the last row and column that are used, in all sheets together.
const MOST_CELLS: u64 = 20_000_000;

/// What has been unpacked so far.
pub struct Budget {
    bytes: u64,
    cells: u64,
}

impl Budget {
    pub fn new() -> Self {
        Budget { bytes: 0, cells: 0 }
    }

    pub fn spend_bytes(&mut self, bytes: u64) -> Result<(), Error> {
        self.bytes = self.bytes.saturating_add(bytes);
        if self.bytes > MOST_BYTES {
            return Err(Error::new(
                ErrorKind::Limit,
                say::too_many_bytes(MOST_BYTES),
            ));
        }
        Ok(())
    }

    pub fn spend_cells(&mut self, rows: u64, cols: u64) -> Result<(), Error> {
        self.cells = self.cells.saturating_add(rows.saturating_mul(cols));
        if self.cells > MOST_CELLS {
            return Err(Error::new(
                ErrorKind::Limit,
                say::too_many_cells(MOST_CELLS),
            ));
        }
        Ok(())
    }
}

/// Unpacks every file and counts its bytes, since the sizes that an archive states may be false.
pub fn check_unpacked_size(archive: &mut ZipArchive<impl Read + Seek>) -> Result<(), Error> {
    let mut budget = Budget::new();
    for nth in 0..archive.len() {
        let entry = archive.by_index(nth).map_err(damaged)?;
        Budget::new().spend_bytes(entry.size())?;
        let bytes = io::copy(&mut entry.take(MOST_BYTES + 1), &mut io::sink());
        budget.spend_bytes(bytes.map_err(damaged)?)?;
    }
    Ok(())
}

/// Checks the limits for an .ods file, whose rows and cells can have repeat counts, by adding up
/// the cells and bytes that those expand to.
pub fn check_repeats(content: impl Read) -> Result<(), Error> {
    let mut xml = quick_xml::Reader::from_reader(BufReader::new(content));
    let (mut budget, mut table, mut buffer) = (Budget::new(), Table::default(), Vec::new());
    loop {
        buffer.clear();
        match xml.read_event_into(&mut buffer).map_err(damaged)? {
            Event::Start(tag) | Event::Empty(tag) => {
                table.enter(&tag);
                if tag
                    .try_get_attribute("office:value-type")
                    .is_ok_and(|kind| kind.is_some())
                {
                    table.used = (table.rows, table.cols.max(table.used.1));
                    budget.spend_bytes(table.copies().saturating_mul(tag.len() as u64))?;
                }
            }
            Event::Text(text) => {
                budget.spend_bytes(table.copies().saturating_mul(text.trim().len() as u64))?
            }
            Event::End(tag) if tag.name().as_ref() == "table:table" => {
                let (rows, cols) = std::mem::take(&mut table).used;
                budget.spend_cells(rows, cols)?;
            }
            Event::Eof => return budget.spend_cells(table.used.0, table.used.1),
            _ => {}
        }
    }
}

/// How far the reading of one sheet has come.
#[derive(Default)]
pub struct Table {
    /// The last row and the last column of the latest cell.
    rows: u64,
    cols: u64,
    /// How often the latest row and the latest cell are repeated.
    row_repeats: u64,
    cell_repeats: u64,
    /// The last row and the last column that hold a value.
    used: (u64, u64),
}

impl Table {
    pub fn enter(&mut self, tag: &BytesStart) {
        match tag.name().as_ref() {
            "table:table-row" => {
                self.row_repeats = repeats(tag, "table:number-rows-repeated");
                self.rows = self.rows.saturating_add(self.row_repeats);
                self.cols = 0;
            }
            "table:table-cell" | "table:covered-table-cell" => {
                self.cell_repeats = repeats(tag, "table:number-columns-repeated");
                self.cols = self.cols.saturating_add(self.cell_repeats);
            }
            _ => {}
        }
    }

    /// The row and the column of the first copy of the latest cell, counted from 0.
    pub fn position(&self) -> (u32, u32) {
        let first =
            |last: u64, repeats| last.saturating_sub(repeats).try_into().unwrap_or(u32::MAX);
        (
            first(self.rows, self.row_repeats),
            first(self.cols, self.cell_repeats),
        )
    }

    /// How many copies there are of the latest cell.
    fn copies(&self) -> u64 {
        self.row_repeats.saturating_mul(self.cell_repeats)
    }
}

fn repeats(tag: &BytesStart, name: &str) -> u64 {
    match tag.try_get_attribute(name) {
        Ok(Some(attribute)) => attribute.value.parse().unwrap_or(1),
        _ => 1,
    }
}
