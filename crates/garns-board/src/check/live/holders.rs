//! Which cells of each house hold each value, so that an edit need not search for them.
//!
//! A house is a row, column, box, region or diagonal. Its cells are the bits of one `u64`, which
//! limits the table to sides up to 64. Larger boards and cages use the plain version, which loops
//! over the cells of the unit.

use garns_rules::{Cell, Unit};

use crate::board::Board;

/// A cell's place in one house.
#[derive(Clone, Copy, Debug)]
pub(super) struct PlaceInHouse {
    pub unit: Unit,
    /// The index at which this house's entries start in `masks` and in `cells`.
    start: u32,
    position: u32,
}

#[derive(Clone, Debug)]
pub(super) struct Holders {
    /// For each cell index, the houses that the cell is in.
    places: Vec<Vec<PlaceInHouse>>,
    /// For each house, by value: the positions that hold it. Value 0 collects the empty cells.
    masks: Vec<u64>,
    /// For each house, its cells in order of position.
    cells: Vec<Cell>,
}

impl Holders {
    pub fn of(board: &Board) -> Option<Self> {
        let (geometry, side) = (&board.geometry, board.geometry.side());
        if side > 64 || geometry.layout().is_some() {
            return None;
        }
        let mut holders = Holders {
            places: vec![Vec::new(); geometry.area()],
            masks: Vec::new(),
            cells: Vec::new(),
        };
        for unit in geometry.houses() {
            let start = holders.masks.len();
            holders.masks.resize(start + side + 1, 0);
            for (cell, position) in geometry.cells(unit).into_iter().zip(0..) {
                holders.places[geometry.index_of(cell)].push(PlaceInHouse {
                    unit,
                    start: start as u32,
                    position,
                });
                holders.masks[start + usize::from(board.at(geometry.index_of(cell)))] |=
                    1 << position;
                holders.cells.push(cell);
            }
            holders.cells.push(Cell::new(0, 0));
        }
        Some(holders)
    }

    /// Records that the cell at `index` changes from `old` to `new`. For each house of the cell,
    /// calls `report` with the other cells that hold `old` and those that hold `new`.
    #[inline]
    pub fn change(
        &mut self,
        index: usize,
        [old, new]: [u16; 2],
        mut report: impl FnMut(Unit, [Others; 2]),
    ) {
        for &PlaceInHouse {
            unit,
            start,
            position,
        } in &self.places[index]
        {
            let (masks, cells) = (
                &mut self.masks[start as usize..],
                &self.cells[start as usize..],
            );
            masks[usize::from(old)] ^= 1 << position;
            report(
                unit,
                [
                    Others::holding(old, masks, cells),
                    Others::holding(new, masks, cells),
                ],
            );
            masks[usize::from(new)] ^= 1 << position;
        }
    }
}

/// Some cells of a house, in reading order.
pub(super) struct Others<'a> {
    mask: u64,
    cells: &'a [Cell],
}

impl<'a> Others<'a> {
    /// The cells that hold `value`. Empty cells do not count as holding 0.
    #[inline]
    fn holding(value: u16, masks: &[u64], cells: &'a [Cell]) -> Self {
        let mask = if value == 0 {
            0
        } else {
            masks[usize::from(value)]
        };
        Others { mask, cells }
    }
}

impl Iterator for Others<'_> {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        if self.mask == 0 {
            return None;
        }
        let position = self.mask.trailing_zeros();
        self.mask &= self.mask - 1;
        Some(self.cells[position as usize])
    }
}
