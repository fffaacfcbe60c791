use itertools::Itertools;

use super::Cell;
use crate::error::Error;
use crate::lang::say;
use crate::limits;

/// A Killer cage: cells whose values are distinct and, if it has a sum, add up to it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Cage {
    pub(super) sum: Option<u32>,
    cells: Vec<Cell>,
}

impl Cage {
    /// A cage of `cells`, which need not touch. Fails on no cell, or on one that is given twice.
    pub fn new(sum: Option<u32>, cells: impl IntoIterator<Item = Cell>) -> Result<Self, Error> {
        let cells: Vec<Cell> = cells
            .into_iter()
            .take(limits::CAGE_CELLS + 1)
            .sorted()
            .collect();
        if cells.is_empty() {
            return Err(Error::argument(say::empty_cage()));
        }
        if let Some(pair) = cells.windows(2).find(|pair| pair[0] == pair[1]) {
            return Err(Error::argument(say::twice_in_cage(pair[0])));
        }
        if cells.len() > limits::CAGE_CELLS {
            return Err(Error::limit(say::cage_too_large(limits::CAGE_CELLS)));
        }
        Ok(Cage { sum, cells })
    }

    /// What its values must add up to.
    pub fn sum(&self) -> Option<u32> {
        self.sum
    }

    /// Its cells, in reading order.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    pub(crate) fn contains(&self, cell: Cell) -> bool {
        self.cells.binary_search(&cell).is_ok()
    }
}
