//! The few shapes of which every rule's drawing is made.

use crate::board::Cell;

/// A piece of a drawing. Lengths are in hundredths of a cell's width.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Shape {
    /// A thin line across the board, from one corner to the opposite one.
    Diagonal { from_left: bool },
    /// A dashed outline just inside some cells, with a number in its first corner.
    Outline {
        cells: Vec<Cell>,
        label: Option<u32>,
    },
    /// A grey line with round ends, through the middles of some cells.
    Line { cells: Vec<Cell>, width: i32 },
    /// A grey disc in the middle of a cell.
    Disc { cell: Cell, radius: i32 },
}
