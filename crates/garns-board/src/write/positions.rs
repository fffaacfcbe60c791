//! The formats of a 9 × 9 position with its pencil marks. An empty cell that has not been marked is
//! written with the candidates that the digits on the board leave it.

use std::cell::LazyCell;
use std::io::{self, Write};

use garns_rules::Cell;
use itertools::Itertools;

use crate::board::{Board, Candidates};
use crate::formats::OutputFormat;

const SIDE: usize = 9;
const BOX_SIDE: usize = 3;

/// A framed grid, with a group of digits for each cell.
pub(super) fn forum_grid(board: &Board, out: &mut dyn Write) -> io::Result<()> {
    let groups = cell_values(board)
        .iter()
        .map(|values| group(values))
        .collect_vec();
    let mut widths = [0; SIDE];
    for (index, group) in groups.iter().enumerate() {
        // The spare column keeps the groups well apart.
        widths[index % SIDE] = widths[index % SIDE].max(group.len() + 1);
    }
    let dashes = widths
        .chunks(BOX_SIDE)
        .map(|widths| "-".repeat(widths.iter().sum::<usize>() + BOX_SIDE + 1));
    let border = format!("+{}+", dashes.format("+"));
    for band in groups.chunks(BOX_SIDE * SIDE) {
        writeln!(out, "{border}")?;
        for row in band.chunks(SIDE) {
            for (col, (group, width)) in row.iter().zip(widths).enumerate() {
                let bar = if col % BOX_SIDE == 0 { "| " } else { "" };
                write!(out, "{bar}{group:width$} ")?;
            }
            writeln!(out, "|")?;
        }
    }
    writeln!(out, "{border}")
}

/// Nine bare rows of groups, with `u` before an entry.
pub(super) fn sdx(board: &Board, out: &mut dyn Write) -> io::Result<()> {
    for (index, values) in cell_values(board).iter().enumerate() {
        let cell = Cell::at(index, SIDE);
        let prefix = if holds_entry(board, cell) { "u" } else { "" };
        let gap = if (index + 1) % SIDE == 0 { '\n' } else { ' ' };
        write!(out, "{prefix}{}{gap}", group(values))?;
    }
    Ok(())
}

/// Nine characters for each cell: each candidate at its own place, and dots between.
pub(super) fn candidate_string(board: &Board, out: &mut dyn Write) -> io::Result<()> {
    for values in cell_values(board) {
        let mut places = [b'.'; SIDE];
        for value in values {
            places[usize::from(value) - 1] = b'0' + value as u8;
        }
        out.write_all(&places)?;
    }
    writeln!(out)
}

/// A line of HoDoKu's library that names no technique.
pub(super) fn hodoku(board: &Board, out: &mut dyn Write) -> io::Result<()> {
    let candidates = Candidates::of(board);
    let (mut cells, mut struck) = (String::new(), Vec::new());
    for (index, values) in cell_values(board).iter().enumerate() {
        let cell = Cell::at(index, SIDE);
        if holds_entry(board, cell) {
            cells.push('+');
        }
        if board.value(cell).is_some() {
            cells += &group(values);
            continue;
        }
        cells.push('.');
        for value in candidates.at(index).iter() {
            if !values.contains(&value) {
                struck.push(format!("{value}{}{}", cell.row(), cell.col()));
            }
        }
    }
    writeln!(out, ":0000:x:{cells}:{}::", struck.join(" "))
}

/// Whether the written board would read back with extra clues. That happens if `format` writes an entry,
/// or a cell with one candidate, as a plain digit.
pub(super) fn adds_clues(board: &Board, format: OutputFormat) -> bool {
    let marks_entries = match format {
        OutputFormat::Sdx => true,
        OutputFormat::PencilMarks | OutputFormat::Candidates => false,
        _ => return false,
    };
    let mut cells = board.geometry.all_cells().zip(cell_values(board));
    cells.any(|(cell, values)| {
        let is_set_apart = marks_entries && holds_entry(board, cell);
        values.len() == 1 && board.clues.get(cell).is_none() && !is_set_apart
    })
}

/// Whether `format` has no place for some pencil mark. None has one in a cell with a digit, and
/// HoDoKu's lines hold only the marks that the digits on the board allow.
pub(super) fn drops_marks(board: &Board, format: OutputFormat) -> bool {
    let candidates = LazyCell::new(|| Candidates::of(board));
    board.marked_cells().any(|(cell, marks)| {
        let is_allowed = |mark: &u16| candidates.at(cell.index(SIDE)).iter().contains(mark);
        board.value(cell).is_some()
            || format == OutputFormat::HoDoKu && !marks.iter().all(is_allowed)
    })
}

/// For each cell, its digit, or else its marks, or else its candidates.
fn cell_values(board: &Board) -> Vec<Vec<u16>> {
    let candidates = Candidates::of(board);
    let mut all = Vec::new();
    for cell in board.geometry.all_cells() {
        let digit = board.clues.get(cell).or(board.entries.get(cell));
        all.push(match (digit, board.marks(cell)) {
            (Some(digit), _) => vec![digit],
            (None, Some(marks)) => marks.to_vec(),
            (None, None) => candidates.at(cell.index(SIDE)).to_vec(),
        });
    }
    all
}

fn holds_entry(board: &Board, cell: Cell) -> bool {
    board.clues.get(cell).is_none() && board.entries.get(cell).is_some()
}

/// The digits of one cell side by side, or `_` if it has none.
pub(super) fn group(values: &[u16]) -> String {
    if values.is_empty() {
        "_".to_owned()
    } else {
        values.iter().join("")
    }
}
