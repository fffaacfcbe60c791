//! The formats that hold clues and nothing else. They contain none of the user's text, so a
//! spreadsheet cannot take any field for a formula.

use std::io::{self, Write};

use garns_rules::{Cell, Geometry, Grid};
use itertools::Itertools;

use crate::board::Board;
use crate::symbols::{Symbols, spelled};

/// Writes one line. Overlapping grids get a `/` between rows and a `_` in each hole.
pub(super) fn line(clues: &Grid, symbols: Option<&Symbols>, out: &mut dyn Write) -> io::Result<()> {
    const USUAL: &[u8] = b".123456789ABCDEFGHIJKLMNOP";
    let has_layout = clues.footprint().layout().is_some();
    if symbols.is_some() || has_layout {
        let symbol = |place: Option<u16>| match (place, symbols) {
            (None, _) => '_',
            (Some(value), Some(symbols)) => symbols.of(value),
            (Some(value), None) => USUAL[usize::from(value)].into(),
        };
        let mut rows = clues
            .rows()
            .map(|row| String::from_iter(row.into_iter().map(symbol)));
        return writeln!(out, "{}", rows.join(if has_layout { "/" } else { "" }));
    }
    let mut line = vec![USUAL[0]; clues.footprint().area()];
    for (symbol, &value) in line.iter_mut().zip(clues.stored()) {
        *symbol = USUAL[usize::from(value)];
    }
    out.write_all(&line)?;
    out.write_all(b"\n")
}

/// Writes CSV. An empty cell is `0`, or a dot if there are `symbols`, since `0` may be one of
/// those. A hole between overlapping grids is an empty field.
pub(super) fn csv(clues: &Grid, symbols: Option<&Symbols>, out: &mut dyn Write) -> io::Result<()> {
    for row in clues.rows() {
        let fields = row
            .iter()
            .format_with(",", |place, write| match (*place, symbols) {
                (None, _) => Ok(()),
                (Some(value), Some(symbols)) => write(&symbols.of(value)),
                (Some(value), None) => write(&value),
            });
        writeln!(out, "{fields}")?;
    }
    Ok(())
}

/// Writes a grid with a frame around each box.
pub(super) fn grid(
    board: &Board,
    symbols: Option<&Symbols>,
    out: &mut dyn Write,
) -> io::Result<()> {
    let (geometry, size) = (&board.geometry, board.size());
    let own_boxes = geometry.layout().and(geometry.box_shape());
    let (rows, cols) = own_boxes
        .or(Geometry::usual_box(size))
        .unwrap_or((size, size));
    let dashes = "-".repeat(usize::from(cols) * (width(size, symbols) + 1) + 1);
    // The border above a row runs wherever there is a box above it or below it.
    let border_above = |row: u16| {
        let has_box = |col| {
            [row - 1, row]
                .iter()
                .any(|&row| geometry.has_cell(Cell::new(row, col)))
        };
        let firsts = (1..=geometry.width()).step_by(cols.into());
        walled(
            firsts.map(|col| has_box(col).then(|| dashes.clone())),
            dashes.len(),
            '+',
        )
    };
    for (row, number) in board.clues.rows().zip(1..) {
        if (number - 1) % rows == 0 {
            writeln!(out, "{}", border_above(number))?;
        }
        let boxes = row
            .chunks(cols.into())
            .map(|values| values[0].map(|_| format!(" {} ", spaced(values, size, symbols))));
        writeln!(out, "{}", walled(boxes, dashes.len(), '|'))?;
    }
    writeln!(out, "{}", border_above(geometry.height() + 1))
}

/// One line of a frame: the text of each box between two walls, and `width` spaces for a hole.
fn walled(boxes: impl Iterator<Item = Option<String>>, width: usize, wall: char) -> String {
    let mut line = " ".to_owned();
    for text in boxes {
        match text {
            Some(text) => {
                line.pop();
                line += &format!("{wall}{text}{wall}");
            }
            None => line += &" ".repeat(width + 1),
        }
    }
    line.truncate(line.trim_end().len());
    line
}

fn width(size: u16, symbols: Option<&Symbols>) -> usize {
    match symbols {
        Some(_) => 1,
        None => size.ilog10() as usize + 1,
    }
}

/// Aligned values of a board of this size, with `.` for an empty cell and spaces for a hole.
pub(super) fn spaced(places: &[Option<u16>], size: u16, symbols: Option<&Symbols>) -> String {
    let width = width(size, symbols);
    let mut cells = places.iter().map(|place| {
        let text = place.map(|value| spelled(value, symbols));
        format!("{:>width$}", text.unwrap_or_default())
    });
    cells.join(" ")
}
