//! The cells of a geometry.
//!
//! Code that works on any board asks its geometry for these, and does not assume that the board has
//! as many rows and columns as values.

use garns_base::Error;

use super::Geometry;
use crate::{Cell, Footprint, say};

impl Geometry {
    /// The number of rows. It differs from the [size](Geometry::size) only if grids overlap.
    pub fn height(&self) -> u16 {
        self.footprint.height()
    }

    /// The number of columns.
    pub fn width(&self) -> u16 {
        self.footprint.width()
    }

    /// Whether `cell` is on the board, and not in a hole between overlapping grids.
    #[inline]
    pub fn has_cell(&self, cell: Cell) -> bool {
        self.footprint.has_cell(cell)
    }
}

#[doc(hidden)]
impl Geometry {
    #[inline]
    pub fn footprint(&self) -> &Footprint {
        &self.footprint
    }

    /// The number of cells.
    #[inline]
    pub fn area(&self) -> usize {
        self.footprint.area()
    }

    /// Every cell, in the order of their indexes, which is reading order.
    pub fn all_cells(&self) -> impl Iterator<Item = Cell> + use<> {
        self.footprint.all_cells()
    }

    /// The cells that share an edge with `cell`.
    pub fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        self.footprint.neighbours(cell)
    }

    #[inline]
    pub fn cell_at(&self, index: usize) -> Cell {
        self.footprint.cell_at(index)
    }

    /// The index of a cell that is known to be on the board.
    #[inline]
    pub fn index_of(&self, cell: Cell) -> usize {
        self.footprint.index_of(cell)
    }

    /// The index of a cell that a caller gave. Fails if the board has no such cell.
    #[inline]
    pub fn checked_index(&self, cell: Cell) -> Result<usize, Error> {
        if self.has_cell(cell) {
            Ok(self.index_of(cell))
        } else if self.layout().is_some() {
            Err(Error::argument(say::in_no_grid(cell)))
        } else {
            Err(Error::argument(say::off_the_board(cell, self.side())))
        }
    }

    /// The error for a list of values that has `found` cells, which is not the board's number.
    pub fn wrong_cell_count(&self, found: usize) -> Error {
        let found = garns_base::phrase::count(found, say::cells());
        match self.layout() {
            Some(_) => Error::argument(say::cannot_fill_layout(found, self.area())),
            None => Error::argument(say::wrong_cell_count(found, self.size())),
        }
    }
}
