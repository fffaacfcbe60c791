//! The formats that hold clues and nothing else. They contain none of the user's text, so a
//! spreadsheet cannot take any field for a formula.

use std::io::{self, Write};

use garns_rules::{Geometry, Grid};
use itertools::Itertools;

use crate::board::Board;
use crate::symbols::{Symbols, spelled};

pub(super) fn line(clues: &Grid, symbols: Option<&Symbols>, out: &mut dyn Write) -> io::Result<()> {
    const USUAL: &[u8] = b".123456789ABCDEFGHIJKLMNOP";
    if let Some(symbols) = symbols {
        return writeln!(
            out,
            "{}",
            clues.values().map(|value| symbols.of(value)).format("")
        );
    }
    let mut line = vec![USUAL[0]; usize::from(clues.size()).pow(2)];
    for (symbol, &value) in line.iter_mut().zip(clues.stored()) {
        *symbol = USUAL[usize::from(value)];
    }
    out.write_all(&line)?;
    out.write_all(b"\n")
}

/// Writes CSV. An empty cell is `0`, or a dot if there are `symbols`, since `0` may be one of
/// those.
pub(super) fn csv(clues: &Grid, symbols: Option<&Symbols>, out: &mut dyn Write) -> io::Result<()> {
    for row in clues.rows() {
        match symbols {
            Some(symbols) => writeln!(
                out,
                "{}",
                row.iter().map(|&value| symbols.of(value)).format(",")
            )?,
            None => writeln!(out, "{}", row.iter().format(","))?,
        }
    }
    Ok(())
}

pub(super) fn grid(
    board: &Board,
    symbols: Option<&Symbols>,
    out: &mut dyn Write,
) -> io::Result<()> {
    let size = board.size();
    let (rows, cols) = Geometry::usual_box(size).unwrap_or((size, size));
    let dashes = "-".repeat(usize::from(cols) * (width(size, symbols) + 1) + 1);
    let border = format!("+{}", format!("{dashes}+").repeat((size / cols).into()));
    for (index, row) in board.clues.rows().enumerate() {
        if index.is_multiple_of(rows.into()) {
            writeln!(out, "{border}")?;
        }
        writeln!(out, "| {} |", spaced(&row, cols, " | ", symbols))?;
    }
    writeln!(out, "{border}")
}

fn width(size: u16, symbols: Option<&Symbols>) -> usize {
    match symbols {
        Some(_) => 1,
        None => size.ilog10() as usize + 1,
    }
}

/// A row of aligned values, `.` for empty, with `gap` after every `group` cells.
pub(super) fn spaced(row: &[u16], group: u16, gap: &str, symbols: Option<&Symbols>) -> String {
    let width = width(row.len() as u16, symbols);
    let mut groups = row.chunks(group.into()).map(|values| {
        let mut cells =
            (values.iter()).map(|&value| format!("{:>width$}", spelled(value, symbols)));
        cells.join(" ")
    });
    groups.join(gap)
}
