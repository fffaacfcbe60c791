use serde::{Serialize, Serializer};

use super::{Cell, Footprint};

/// A value or nothing for each cell: a board's clues, its entries, or a solution.
///
/// It serialises as an array of rows, with 0 for an empty cell, and null for a hole between
/// overlapping grids.
#[derive(Clone, Debug, Eq)]
pub struct Grid {
    footprint: Footprint,
    /// The values in reading order, with 0 for an empty cell. Empty cells at the end may be left out,
    /// so that a huge board of which little was read takes little memory.
    values: Vec<u16>,
}

impl Grid {
    #[doc(hidden)]
    #[inline]
    pub fn new(footprint: &Footprint, values: Vec<u16>) -> Self {
        let footprint = footprint.clone();
        Grid { footprint, values }
    }

    /// The [size](crate::Geometry::size) of its board.
    pub fn size(&self) -> u16 {
        self.footprint.size()
    }

    #[doc(hidden)]
    #[inline]
    pub fn footprint(&self) -> &Footprint {
        &self.footprint
    }

    /// The value in `cell`, if it is on the grid and has one.
    #[inline]
    pub fn get(&self, cell: Cell) -> Option<u16> {
        let footprint = &self.footprint;
        footprint
            .has_cell(cell)
            .then(|| self.at(footprint.index_of(cell)))
            .filter(|&value| value != 0)
    }

    /// Every cell's value in reading order, with 0 for an empty one. The holes between overlapping
    /// grids are left out.
    pub fn values(&self) -> impl Iterator<Item = u16> {
        (0..self.footprint.area()).map(|index| self.at(index))
    }

    /// The cells that have a value, in reading order.
    pub fn filled(&self) -> impl Iterator<Item = (Cell, u16)> {
        let filled = self
            .values
            .iter()
            .enumerate()
            .filter(|&(_, &value)| value != 0);
        filled.map(|(index, &value)| (self.footprint.cell_at(index), value))
    }

    /// The values in reading order. The slice may be shorter than the grid, and the cells after it are
    /// empty.
    #[doc(hidden)]
    pub fn stored(&self) -> &[u16] {
        &self.values
    }

    #[inline]
    #[doc(hidden)]
    pub fn at(&self, index: usize) -> u16 {
        self.values.get(index).copied().unwrap_or(0)
    }

    #[inline]
    #[doc(hidden)]
    pub fn put(&mut self, index: usize, value: u16) {
        if index < self.values.len() {
            self.values[index] = value;
        } else if value != 0 {
            self.values.resize(index, 0);
            self.values.push(value);
        }
    }

    /// The values of a grid whose side fits in a byte, as the solver takes them.
    #[doc(hidden)]
    pub fn bytes(&self) -> Vec<u8> {
        self.values().map(|value| value as u8).collect()
    }

    #[doc(hidden)]
    pub fn of_bytes(footprint: &Footprint, values: &[u8]) -> Self {
        Grid::new(
            footprint,
            values.iter().map(|&value| value.into()).collect(),
        )
    }

    #[doc(hidden)]
    #[inline]
    pub fn is_blank(&self) -> bool {
        self.values.iter().all(|&value| value == 0)
    }

    /// Each row with all of its columns. A hole is `None`, and an empty cell is 0.
    #[doc(hidden)]
    pub fn rows(&self) -> impl Iterator<Item = Vec<Option<u16>>> {
        let footprint = &self.footprint;
        (1..=footprint.height()).map(move |row| {
            let cells = (1..=footprint.width()).map(|col| Cell::new(row, col));
            let value = |cell| {
                footprint
                    .has_cell(cell)
                    .then(|| self.at(footprint.index_of(cell)))
            };
            cells.map(value).collect()
        })
    }
}

impl PartialEq for Grid {
    fn eq(&self, other: &Self) -> bool {
        self.footprint == other.footprint && self.filled().eq(other.filled())
    }
}

impl Serialize for Grid {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let side = usize::from(self.size());
        if side > 0 && self.footprint.layout().is_none() && self.values.len() == side * side {
            serializer.collect_seq(self.values.chunks_exact(side))
        } else {
            serializer.collect_seq(self.rows())
        }
    }
}
