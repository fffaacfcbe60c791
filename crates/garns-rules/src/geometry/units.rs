//! The units of a geometry, and the cells of each.

use itertools::{Either, Itertools};

use super::{Boxes, Geometry};
use crate::{Cell, Grid, Unit, UnitKind};

impl Geometry {
    /// Every unit: rows, columns, boxes or regions, diagonals, cages. Where grids overlap, each kind
    /// comes grid by grid.
    #[inline]
    pub fn units(&self) -> impl Iterator<Item = Unit> + use<> {
        let houses = if self.layout().is_some() {
            Either::Left(self.houses_of_layout().into_iter())
        } else {
            let (kinds, side) = (
                [UnitKind::Row, UnitKind::Column, self.box_kind()],
                self.side(),
            );
            let plain = kinds.into_iter().flat_map(move |kind| numbered(kind, side));
            Either::Right(plain.chain(self.diagonal_units()))
        };
        houses.chain(numbered(UnitKind::Cage, self.cages.len()))
    }

    /// The units that hold every value.
    #[doc(hidden)]
    pub fn houses(&self) -> impl Iterator<Item = Unit> + use<> {
        self.units().filter(|unit| match unit.kind() {
            UnitKind::Row
            | UnitKind::Column
            | UnitKind::Box
            | UnitKind::Region
            | UnitKind::Diagonal => true,
            UnitKind::Cage => false,
        })
    }

    /// The units after the boxes of a single grid: diagonals and cages.
    #[doc(hidden)]
    #[inline]
    pub fn extra_units(&self) -> impl Iterator<Item = Unit> + use<> {
        self.diagonal_units()
            .chain(numbered(UnitKind::Cage, self.cages.len()))
    }

    #[inline]
    fn diagonal_units(&self) -> impl Iterator<Item = Unit> + use<> {
        let diagonals = self.diagonals;
        numbered(UnitKind::Diagonal, 2).filter(move |unit| diagonals[unit.index()])
    }

    /// The units that hold `cell`, in the order of [`Geometry::units`]. None, if it is off the
    /// board.
    pub fn units_at(&self, cell: Cell) -> impl Iterator<Item = Unit> {
        let houses = self.has_cell(cell).then(|| self.houses_at(cell));
        let cages = self.cages.iter().positions(move |cage| cage.contains(cell));
        houses
            .into_iter()
            .flatten()
            .chain(cages.map(|index| Unit::new(UnitKind::Cage, index)))
    }

    /// The cells of one of this geometry's units, in reading order.
    pub fn cells(&self, unit: Unit) -> Vec<Cell> {
        let mut cells = Vec::new();
        if self.has_unit(unit) {
            cells.reserve(self.side());
            self.each_index(unit, |index| cells.push(self.cell_at(index)));
        }
        cells
    }

    fn has_unit(&self, unit: Unit) -> bool {
        let is_own_grid = match unit.grid() {
            Some(corner) => self.layout().is_some() && self.grid_corners().contains(&corner),
            None => self.layout().is_none(),
        };
        let corner = unit.grid().unwrap_or(Cell::new(1, 1));
        let is_from =
            |first: u16| (0..self.side()).contains(&unit.number().wrapping_sub(first.into()));
        match unit.kind() {
            UnitKind::Cage => unit.index() < self.cages.len(),
            _ if !is_own_grid => false,
            UnitKind::Row => is_from(corner.row()),
            UnitKind::Column => is_from(corner.col()),
            UnitKind::Diagonal => self.diagonals[unit.index()],
            kind => kind == self.box_kind() && is_from(1),
        }
    }

    fn box_kind(&self) -> UnitKind {
        if self.box_shape().is_some() {
            UnitKind::Box
        } else {
            UnitKind::Region
        }
    }

    /// The box or region of a cell on the board.
    #[doc(hidden)]
    #[inline]
    pub fn box_at(&self, cell: Cell) -> Unit {
        let index = match &self.boxes {
            _ if self.layout().is_some() => return self.box_in_layout_at(cell),
            Boxes::Rectangles { rows, cols } => {
                (cell.row() - 1) / rows * rows + (cell.col() - 1) / cols
            }
            Boxes::Regions(regions) => regions.of_cell[self.index_of(cell)],
        };
        Unit::new(self.box_kind(), index.into())
    }

    /// For a jigsaw, the number of each cell's region.
    #[doc(hidden)]
    pub fn region_numbers(&self) -> Option<Grid> {
        if self.box_shape().is_some() {
            return None;
        }
        let numbers = self
            .all_cells()
            .map(|cell| self.box_at(cell).number() as u16);
        Some(Grid::new(&self.footprint, numbers.collect()))
    }

    /// The houses of a cell on the board: the units that hold every value, so all but cages.
    #[doc(hidden)]
    #[inline]
    pub fn houses_at(&self, cell: Cell) -> impl Iterator<Item = Unit> + use<> {
        if self.layout().is_some() {
            return Either::Left(self.houses_in_layout_at(cell).into_iter());
        }
        let (row, col) = (usize::from(cell.row() - 1), usize::from(cell.col() - 1));
        let on_main = self.diagonals[0] && row == col;
        let on_anti = self.diagonals[1] && row + col == self.side() - 1;
        let houses = [
            Unit::new(UnitKind::Row, row),
            Unit::new(UnitKind::Column, col),
            self.box_at(cell),
        ]
        .into_iter()
        .chain(on_main.then_some(Unit::new(UnitKind::Diagonal, 0)))
        .chain(on_anti.then_some(Unit::new(UnitKind::Diagonal, 1)));
        Either::Right(houses)
    }

    /// Visits the index of each cell of `unit`, in reading order.
    #[inline]
    #[doc(hidden)]
    pub fn each_index(&self, unit: Unit, mut visit: impl FnMut(usize)) {
        if let Some(corner) = unit.grid() {
            return self.each_index_in_grid(unit, corner, &mut visit);
        }
        let (side, nth) = (self.side(), unit.index());
        match (unit.kind(), &self.boxes) {
            (UnitKind::Row, _) => visit_run(nth * side, 1, side, &mut visit),
            (UnitKind::Column, _) => visit_run(nth, side, side, &mut visit),
            (UnitKind::Diagonal, _) if nth == 0 => visit_run(0, side + 1, side, &mut visit),
            (UnitKind::Diagonal, _) => visit_run(side - 1, side - 1, side, &mut visit),
            (UnitKind::Cage, _) => {
                for &cell in self.cages[nth].cells() {
                    visit(self.index_of(cell));
                }
            }
            (UnitKind::Box | UnitKind::Region, &Boxes::Rectangles { rows, cols }) => {
                let (top, left) = (nth as u16 / rows * rows, nth as u16 % rows * cols);
                for row in top..top + rows {
                    let start = usize::from(row) * side + usize::from(left);
                    visit_run(start, 1, cols.into(), &mut visit);
                }
            }
            (UnitKind::Box | UnitKind::Region, Boxes::Regions(regions)) => {
                for cell in &regions.cells[nth * side..][..side] {
                    visit(cell.index(side));
                }
            }
        }
    }
}

fn numbered(kind: UnitKind, count: usize) -> impl Iterator<Item = Unit> {
    (0..count).map(move |index| Unit::new(kind, index))
}

/// Visits `length` indexes that are `step` apart.
#[inline]
fn visit_run(start: usize, step: usize, length: usize, visit: &mut impl FnMut(usize)) {
    for nth in 0..length {
        visit(start + nth * step);
    }
}
