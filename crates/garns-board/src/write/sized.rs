//! Writes the sized format, which holds any board.

use std::io::{self, Write};

use garns_base::phrase::is_unprintable;
use garns_rules::{Cell, ExtraRule, Geometry, UnitKind};
use itertools::Itertools;

use super::plain::spaced;
use super::positions::group;
use crate::board::Board;

impl Board {
    /// The board in the sized format, with a question mark after each of the `doubtful` cells and after
    /// the sum of a cage that starts in one. Garns reads such a value as unreadable, so a guess cannot
    /// pass as fact until someone removes the mark.
    #[doc(hidden)]
    pub fn with_doubts_marked(&self, doubtful: &[Cell]) -> String {
        let mut text = Vec::new();
        write(self, doubtful, &mut text).expect("writing to memory cannot fail");
        String::from_utf8_lossy(&text).into_owned()
    }
}

pub(super) fn write(board: &Board, doubtful: &[Cell], out: &mut dyn Write) -> io::Result<()> {
    let (geometry, size) = (&board.geometry, board.size());
    if let Some(title) = board.title() {
        writeln!(out, "# {}", one_line(title))?;
    }
    // A jigsaw's header only has to give the right side.
    let (rows, cols) = geometry
        .box_shape()
        .or(Geometry::usual_box(size))
        .unwrap_or((1, size));
    if rows == cols {
        writeln!(out, "{rows}")?;
    } else {
        writeln!(out, "{rows}x{cols}")?;
    }
    if let Some(layout) = geometry.layout() {
        writeln!(out, "layout {layout}")?;
    }
    let cells_per_group = if geometry.box_shape().is_some() && cols > 1 {
        cols
    } else {
        size
    };
    for (row, number) in board.clues.rows().zip(1..) {
        let mut groups = row
            .chunks(cells_per_group.into())
            .zip(0..)
            .map(|(values, before)| {
                if doubtful.is_empty() {
                    return spaced(values, size, None);
                }
                let mut cells =
                    values
                        .iter()
                        .zip(before * cells_per_group + 1..)
                        .map(|(&value, col)| {
                            let mark = if doubtful.contains(&Cell::new(number, col)) {
                                '?'
                            } else {
                                ' '
                            };
                            format!("{}{mark}", spaced(&[value], size, None))
                        });
                cells.join(" ")
            });
        writeln!(out, "{}", groups.join("  ").trim_end())?;
    }

    for region in geometry
        .units()
        .filter(|unit| unit.kind() == UnitKind::Region)
    {
        writeln!(out, "region {}", geometry.cells(region).iter().format(" "))?;
    }
    let cages = geometry
        .cages()
        .iter()
        .filter(|cage| doubtful.contains(&cage.cells()[0]));
    let doubtful_lines = cages.map(|cage| cage.sized_line()).collect_vec();
    for rule in geometry.extra_rules() {
        let mut line = rule.sized_line();
        if doubtful_lines.contains(&line) {
            line = line.replacen(" r", "? r", 1);
        }
        writeln!(out, "{line}")?;
    }
    for line in entry_lines(board).iter().chain(&marks_lines(board)) {
        writeln!(out, "{line}")?;
    }
    for name in board.unchecked() {
        writeln!(out, "unchecked: {}", one_line(name))?;
    }
    board
        .notes
        .rules
        .lines()
        .try_for_each(|line| writeln!(out, "rules: {}", one_line(line)))
}

/// The lines that list a board's entries, one for each row that has any.
pub(crate) fn entry_lines(board: &Board) -> Vec<String> {
    let mut lines = Vec::new();
    for (_, row) in &board.entries.filled().chunk_by(|(cell, _)| cell.row()) {
        let entries = row.map(|(cell, value)| format!("{cell}={value}"));
        lines.push(format!("entries {}", entries.format(" ")));
    }
    lines
}

/// The lines that list a board's pencil marks, one for each row that has any.
pub(crate) fn marks_lines(board: &Board) -> Vec<String> {
    let mut lines = Vec::new();
    let mut row = 0;
    for (cell, values) in board.marked_cells() {
        if cell.row() != row {
            row = cell.row();
            lines.push("marks".to_owned());
        }
        let list = if board.size() <= 9 || values.is_empty() {
            group(values)
        } else {
            values.iter().join(",")
        };
        let last = lines.len() - 1;
        lines[last] += &format!(" {cell}={list}");
    }
    lines
}

/// Replaces unprintable characters with spaces, so that a user's text can neither start a new line
/// nor send escape codes to a terminal.
fn one_line(text: &str) -> String {
    text.replace(is_unprintable, " ")
}
