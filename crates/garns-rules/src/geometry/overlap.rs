//! The units of overlapping grids. Each grid has rows, columns and diagonals of its own. A box that
//! several grids share is one unit, and belongs to the first of them.

use garns_base::Error;
use itertools::Itertools;

use super::{Boxes, Geometry};
use crate::grid_name::GridName;
use crate::{Cell, Footprint, Layout, Unit, UnitKind};

impl Geometry {
    /// Overlapping grids, whose boxes have `rows` rows and `cols` columns. Fails unless the grids
    /// share whole boxes and hang together, within 100 rows and 100 columns.
    ///
    /// A named layout is scaled to fit boxes other than 3 × 3.
    pub fn with_layout(layout: &Layout, rows: u16, cols: u16) -> Result<Self, Error> {
        let single = Geometry::with_boxes(rows, cols)?;
        Ok(Geometry {
            footprint: Footprint::of_layout(layout.fitted(rows, cols)?, single.size()),
            ..single
        })
    }

    /// Where its grids start, if it has several.
    #[inline]
    pub fn layout(&self) -> Option<&Layout> {
        self.footprint.layout()
    }

    /// The top left cell of each grid, even if there is only one.
    #[doc(hidden)]
    pub fn grid_corners(&self) -> &[Cell] {
        const SINGLE: &[Cell] = &[Cell::new(1, 1)];
        self.layout().map_or(SINGLE, Layout::corners)
    }

    /// The corners of the grids that hold `cell`.
    #[doc(hidden)]
    pub fn grids_at(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        let corners = self.grid_corners().iter().copied();
        corners.filter(move |&corner| self.grid_holds(corner, cell))
    }

    fn grid_holds(&self, corner: Cell, cell: Cell) -> bool {
        let (down, right) = corner.step_to(cell);
        let within = 0..self.size() as i16;
        within.contains(&down) && within.contains(&right)
    }

    fn grid_names(&self) -> Vec<GridName> {
        GridName::of_each(self.grid_corners())
    }

    /// The rows and columns of a box. Overlapping grids never have regions.
    fn rectangles(&self) -> (u16, u16) {
        match self.boxes {
            Boxes::Rectangles { rows, cols } => (rows, cols),
            Boxes::Regions(_) => unreachable!("a layout is made with boxes"),
        }
    }

    /// The rows of each grid in turn, then the columns, the boxes and the diagonals.
    pub(super) fn houses_of_layout(&self) -> Vec<Unit> {
        use UnitKind::{Box, Column, Diagonal, Row};
        let (grids, mut houses) = (self.grid_names(), Vec::new());
        for (kind, &grid) in [Row, Column, Box, Diagonal]
            .into_iter()
            .cartesian_product(&grids)
        {
            let corner = grid.corner();
            let (first, count) = match kind {
                Row => (corner.row() - 1, self.size()),
                Column => (corner.col() - 1, self.size()),
                Box => (0, self.size()),
                _ => (0, 2),
            };
            for index in first..first + count {
                let unit = Unit::of_grid(kind, index.into(), grid);
                let exists = match kind {
                    Box => self.grids_at(self.nth_cell(unit, corner, 0)).next() == Some(corner),
                    Diagonal => self.diagonals[unit.index()],
                    _ => true,
                };
                if exists {
                    houses.push(unit);
                }
            }
        }
        houses
    }

    /// The houses of a cell on the board, in the order of [`Geometry::units`].
    pub(super) fn houses_in_layout_at(&self, cell: Cell) -> Vec<Unit> {
        let mut houses = vec![self.box_in_layout_at(cell)];
        for grid in self.grid_names() {
            if !self.grid_holds(grid.corner(), cell) {
                continue;
            }
            houses.push(Unit::of_grid(
                UnitKind::Row,
                usize::from(cell.row() - 1),
                grid,
            ));
            houses.push(Unit::of_grid(
                UnitKind::Column,
                usize::from(cell.col() - 1),
                grid,
            ));
            let (down, right) = grid.corner().step_to(cell);
            let is_on = [down == right, down + right == self.size() as i16 - 1];
            for index in (0..2).filter(|&index| self.diagonals[index] && is_on[index]) {
                houses.push(Unit::of_grid(UnitKind::Diagonal, index, grid));
            }
        }
        houses.sort_unstable();
        houses
    }

    /// The box of a cell on the board.
    pub(super) fn box_in_layout_at(&self, cell: Cell) -> Unit {
        let mut grids = self.grid_names().into_iter();
        let grid = grids
            .find(|grid| self.grid_holds(grid.corner(), cell))
            .expect("every cell is in a grid");
        let (rows, cols) = self.rectangles();
        let (down, right) = grid.corner().step_to(cell);
        let index = down as u16 / rows * rows + right as u16 / cols;
        Unit::of_grid(UnitKind::Box, index.into(), grid)
    }

    /// [`Geometry::each_index`] for a house of the grid that starts at `corner`.
    pub(super) fn each_index_in_grid(
        &self,
        house: Unit,
        corner: Cell,
        visit: &mut dyn FnMut(usize),
    ) {
        for nth in 0..self.size() {
            visit(self.index_of(self.nth_cell(house, corner, nth)));
        }
    }

    /// The `nth` cell in reading order, from 0, of a house of the grid that starts at `corner`.
    #[inline]
    fn nth_cell(&self, house: Unit, corner: Cell, nth: u16) -> Cell {
        let (top, left, index) = (corner.row(), corner.col(), house.index() as u16);
        match house.kind() {
            UnitKind::Row => Cell::new(index + 1, left + nth),
            UnitKind::Column => Cell::new(top + nth, index + 1),
            UnitKind::Diagonal if index == 0 => Cell::new(top + nth, left + nth),
            UnitKind::Diagonal => Cell::new(top + nth, left + self.size() - 1 - nth),
            _ => {
                let (rows, cols) = self.rectangles();
                Cell::new(
                    top + index / rows * rows + nth / cols,
                    left + index % rows * cols + nth % cols,
                )
            }
        }
    }
}
