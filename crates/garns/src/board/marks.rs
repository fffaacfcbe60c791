//! A player's pencil marks.

use itertools::Itertools;

use super::{Board, Cell};
use crate::error::Error;

impl Board {
    /// The pencil marks of `cell`, ascending: the values that the player still thinks possible there.
    /// A cell that has not been marked gives `None`, and may hold anything.
    pub fn marks(&self, cell: Cell) -> Option<&[u16]> {
        self.marks.get(&cell).map(Vec::as_slice)
    }

    /// Sets or clears the pencil marks of a cell. Fails on a cell or a value that the board does not
    /// have.
    pub fn set_marks(&mut self, cell: Cell, values: Option<&[u16]>) -> Result<(), Error> {
        cell.checked_index(self.geometry.side())?;
        let Some(values) = values else {
            self.marks.remove(&cell);
            return Ok(());
        };
        for &value in values {
            self.checked_value(Some(value))?;
        }
        let values = values.iter().copied().sorted().dedup().collect();
        self.marks.insert(cell, values);
        Ok(())
    }
}
