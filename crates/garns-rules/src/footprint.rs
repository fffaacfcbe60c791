//! Which cells a board has, and how they are numbered.
//!
//! A single grid is a square. Overlapping grids lie in a rectangle, whose other places are *holes*.
//! Cells are numbered from 0 in reading order, and holes get no number. So in a Samurai, r1c9 has the
//! index 8 and r1c13 the index 9, and code that works on indexes never meets a hole.

use std::ops::Range;
use std::sync::Arc;

use crate::{Cell, Layout};

/// The cells of a board. It is cheap to clone.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[doc(hidden)]
pub struct Footprint {
    side: u16,
    overlap: Option<Arc<Overlap>>,
}

/// The tables for a board of overlapping grids.
#[derive(Debug, PartialEq, Eq, Hash)]
struct Overlap {
    layout: Layout,
    height: u16,
    width: u16,
    cells: Vec<Cell>,
    /// For each place of the rectangle in reading order, and for its end, how many cells come before.
    cells_before: Vec<u16>,
}

impl Overlap {
    #[inline]
    fn place_of(&self, cell: Cell) -> usize {
        cell.index(self.width.into())
    }
}

impl Footprint {
    /// One grid.
    #[inline]
    pub const fn square(side: u16) -> Self {
        Footprint {
            side,
            overlap: None,
        }
    }

    /// Grids of this side in a layout, which must be within the limits.
    pub(crate) fn of_layout(layout: Layout, side: u16) -> Self {
        let corners = layout.corners();
        let reach = |start: fn(Cell) -> u16| {
            corners.iter().copied().map(start).max().unwrap_or(1) + side - 1
        };
        let (height, width) = (reach(Cell::row), reach(Cell::col));
        let mut is_cell = vec![false; usize::from(height * width)];
        for corner in corners {
            for row in corner.row()..corner.row() + side {
                let start = Cell::new(row, corner.col()).index(width.into());
                is_cell[start..][..side.into()].fill(true);
            }
        }
        let (mut cells, mut cells_before) = (Vec::new(), vec![0]);
        for (place, is_cell) in is_cell.into_iter().enumerate() {
            if is_cell {
                cells.push(Cell::at(place, width.into()));
            }
            cells_before.push(cells.len() as u16);
        }
        let overlap = Some(Arc::new(Overlap {
            layout,
            height,
            width,
            cells,
            cells_before,
        }));
        Footprint { side, overlap }
    }

    /// The side of one grid, which is also the largest value.
    #[inline]
    pub fn size(&self) -> u16 {
        self.side
    }

    #[inline]
    pub fn layout(&self) -> Option<&Layout> {
        Some(&self.overlap.as_ref()?.layout)
    }

    #[inline]
    pub fn height(&self) -> u16 {
        self.overlap.as_ref().map_or(self.side, |all| all.height)
    }

    #[inline]
    pub fn width(&self) -> u16 {
        self.overlap.as_ref().map_or(self.side, |all| all.width)
    }

    /// The number of cells.
    #[inline]
    pub fn area(&self) -> usize {
        match &self.overlap {
            None => usize::from(self.side).pow(2),
            Some(overlap) => overlap.cells.len(),
        }
    }

    pub fn has_holes(&self) -> bool {
        self.area() < usize::from(self.height()) * usize::from(self.width())
    }

    #[inline]
    pub fn has_cell(&self, cell: Cell) -> bool {
        let Some(overlap) = &self.overlap else {
            return cell.is_on(self.side.into());
        };
        (1..=overlap.height).contains(&cell.row())
            && (1..=overlap.width).contains(&cell.col())
            && overlap.cells.get(self.index_of(cell)) == Some(&cell)
    }

    #[inline]
    pub fn cell_at(&self, index: usize) -> Cell {
        match &self.overlap {
            None => Cell::at(index, self.side.into()),
            Some(overlap) => overlap.cells[index],
        }
    }

    /// The index of a cell that is known to be on the board.
    #[inline]
    pub fn index_of(&self, cell: Cell) -> usize {
        match &self.overlap {
            None => cell.index(self.side.into()),
            Some(overlap) => overlap.cells_before[overlap.place_of(cell)].into(),
        }
    }

    /// Every cell, in the order of their indexes.
    pub fn all_cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let footprint = self.clone();
        (0..self.area()).map(move |index| footprint.cell_at(index))
    }

    /// The indexes of the cells in a row of the board, which is counted from 0.
    #[inline]
    pub fn row_indexes(&self, row: usize) -> Range<usize> {
        let width = usize::from(self.width());
        let start_of = |row: usize| match &self.overlap {
            None => row * width,
            Some(overlap) => overlap.cells_before[row * width].into(),
        };
        start_of(row)..start_of(row + 1)
    }

    /// The cells that share an edge with `cell`.
    pub fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        cell.around().filter(|&other| self.has_cell(other))
    }
}
