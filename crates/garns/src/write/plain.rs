//! The formats that hold clues and nothing else. No field of them can be taken for a formula,
//! since they hold no text of the user's.

use std::io::{self, Write};

use itertools::Itertools;

use crate::board::{Board, Geometry, Grid};

pub(super) fn line(clues: &Grid, out: &mut dyn Write) -> io::Result<()> {
    const SYMBOLS: &[u8] = b".123456789ABCDEFGHIJKLMNOP";
    let symbols = clues.values().map(|value| SYMBOLS[usize::from(value)]);
    out.write_all(&symbols.chain([b'\n']).collect_vec())
}

pub(super) fn csv(clues: &Grid, out: &mut dyn Write) -> io::Result<()> {
    clues
        .rows()
        .try_for_each(|row| writeln!(out, "{}", row.iter().format(",")))
}

pub(super) fn grid(board: &Board, out: &mut dyn Write) -> io::Result<()> {
    let size = board.size();
    let (rows, cols) = Geometry::usual_box(size).unwrap_or((size, size));
    let dashes = "-".repeat(usize::from(cols) * (width(size) + 1) + 1);
    let border = format!("+{}", format!("{dashes}+").repeat((size / cols).into()));
    for (index, row) in board.clues.rows().enumerate() {
        if index.is_multiple_of(rows.into()) {
            writeln!(out, "{border}")?;
        }
        writeln!(out, "| {} |", spaced(&row, cols, " | "))?;
    }
    writeln!(out, "{border}")
}

fn width(size: u16) -> usize {
    size.ilog10() as usize + 1
}

/// A row in aligned decimals, `.` for empty, with `gap` after every `group` cells.
pub(super) fn spaced(row: &[u16], group: u16, gap: &str) -> String {
    let width = width(row.len() as u16);
    let mut groups = row.chunks(group.into()).map(|values| {
        let mut cells = values.iter().map(|&value| match value {
            0 => format!("{:>width$}", '.'),
            _ => format!("{value:>width$}"),
        });
        cells.join(" ")
    });
    groups.join(gap)
}
