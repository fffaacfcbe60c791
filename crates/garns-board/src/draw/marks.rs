//! Draws pencil marks. Each value has its own place in a cell, as on a telephone's keys.

use garns_rules::Cell;

use super::board::{CELL, Picture, corner};
use super::element::{Coordinates, Figure};
use crate::symbols::spelled;

/// The room between the marks and the edges of their cell.
const INSET: f32 = 3.0;
/// On a board with cages the marks keep inside the dashed outlines, and below the sums.
const CAGED_INSET: f32 = 6.0;
const CAGED_TOP: f32 = 14.0;

impl Picture<'_> {
    /// Draws the board's marks, in its empty cells.
    pub(super) fn marks(&mut self) {
        let board = self.board;
        for (cell, values) in board.marked_cells() {
            if board.value(cell).is_some() {
                continue;
            }
            for &value in values {
                let (place, size) = self.mark_place(cell, value);
                let text = Figure::centred_text(place, size, spelled(value, self.symbols));
                self.add(text.filled("mark", 0x555555));
            }
        }
    }

    /// The middle of `value` among the marks of `cell`, and its font size.
    pub fn mark_place(&self, cell: Cell, value: u16) -> (Coordinates, f32) {
        let size = self.board.size();
        let columns = (size - 1).isqrt() + 1;
        let rows = size.div_ceil(columns);
        let (inset, top) = if self.board.geometry.cages().is_empty() {
            (INSET, INSET)
        } else {
            (CAGED_INSET, CAGED_TOP)
        };
        let width = (CELL - 2.0 * inset) / f32::from(columns);
        let height = (CELL - top - inset) / f32::from(rows);
        let (column, row) = ((value - 1) % columns, (value - 1) / columns);
        let (left, upper) = corner(cell);
        let x = left + inset + width * (f32::from(column) + 0.5);
        let y = upper + top + height * (f32::from(row) + 0.5);
        // Two digits need more width than one.
        let widest_font = if size > 9 { width * 0.75 } else { width };
        ((x, y), widest_font.min(height).min(CELL / 4.0))
    }
}
