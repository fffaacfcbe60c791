//! Draws pencil marks. Each value has its own place in a cell, as on a telephone's keys.

use super::{CELL, Picture, corner};
use crate::board::Cell;
use crate::write::symbols::spelled;

/// The room between the marks and the edges of their cell.
const INSET: i32 = 3;
/// On a board with cages the marks keep inside the dashed outlines, and below the sums.
const CAGED_INSET: i32 = 6;
const CAGED_TOP: i32 = 14;
/// The attributes of a mark that is not singled out.
pub(super) const PLAIN_MARK: &str = r##"fill="#555""##;

/// Where a mark is drawn.
pub(super) struct MarkPlace {
    /// The middle of the mark.
    pub x: f32,
    pub y: f32,
    pub font_size: f32,
}

impl Picture<'_> {
    /// Draws the board's own marks, in its empty cells.
    pub(super) fn marks(&mut self) {
        let board = self.board;
        for (cell, values) in board.marked_cells() {
            if board.value(cell).is_none() {
                self.cell_marks(cell, values, PLAIN_MARK);
            }
        }
    }

    /// Draws `values` small in `cell`. `style` is the attributes of their text.
    pub(super) fn cell_marks(&mut self, cell: Cell, values: &[u16], style: &str) {
        for &value in values {
            let MarkPlace { x, y, font_size } = self.mark_place(cell, value);
            let baseline = y + font_size * 3.0 / 8.0;
            // Whole tenths keep the code that prints fractions out of the page's download.
            let [x, y, size] = [x, baseline, font_size].map(in_tenths);
            let value = spelled(value, self.symbols);
            self.elements.push(format!(
                r#"<text class="mark" x="{x}" y="{y}" font-size="{size}" {style}>{value}</text>"#
            ));
        }
    }

    /// The place of `value` among the marks of `cell`.
    pub(super) fn mark_place(&self, cell: Cell, value: u16) -> MarkPlace {
        let size = self.board.size();
        let columns = (size - 1).isqrt() + 1;
        let rows = size.div_ceil(columns);
        let (inset, top) = if self.board.geometry.cages().is_empty() {
            (INSET, INSET)
        } else {
            (CAGED_INSET, CAGED_TOP)
        };
        let width = (CELL - 2 * inset) as f32 / f32::from(columns);
        let height = (CELL - top - inset) as f32 / f32::from(rows);
        let (x, y) = corner(cell);
        let (column, row) = ((value - 1) % columns, (value - 1) / columns);
        // Two digits need more width than one.
        let widest_font = if size > 9 { width * 0.75 } else { width };
        MarkPlace {
            x: (x + inset) as f32 + width * (f32::from(column) + 0.5),
            y: (y + top) as f32 + height * (f32::from(row) + 0.5),
            font_size: widest_font.min(height).min(CELL as f32 / 4.0),
        }
    }
}

/// A length that is not negative, to one decimal place.
pub(super) fn in_tenths(length: f32) -> String {
    let tenths = (length * 10.0).round() as u32;
    format!("{}.{}", tenths / 10, tenths % 10)
}
