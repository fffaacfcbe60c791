//! Which cells a board has, and how they are numbered.
//!
//! Code that works on any board asks its geometry for these, and does not assume that the board has
//! as many rows and columns as values.

use garns_base::Error;

use super::Geometry;
use crate::{Cell, say};

#[doc(hidden)]
impl Geometry {
    /// The number of cells.
    #[inline]
    pub fn area(&self) -> usize {
        self.side() * self.side()
    }

    /// Every cell, in the order of their indexes, which is reading order.
    pub fn all_cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let size = self.size;
        (1..=size).flat_map(move |row| (1..=size).map(move |col| Cell::new(row, col)))
    }

    #[inline]
    pub fn has_cell(&self, cell: Cell) -> bool {
        cell.is_on(self.side())
    }

    #[inline]
    pub fn cell_at(&self, index: usize) -> Cell {
        Cell::at(index, self.side())
    }

    /// The index of a cell that is known to be on the board.
    #[inline]
    pub fn index_of(&self, cell: Cell) -> usize {
        cell.index(self.side())
    }

    /// The index of a cell that a caller gave. Fails if the board has no such cell.
    #[inline]
    pub fn checked_index(&self, cell: Cell) -> Result<usize, Error> {
        if !self.has_cell(cell) {
            return Err(Error::argument(say::off_the_board(cell, self.side())));
        }
        Ok(self.index_of(cell))
    }
}
