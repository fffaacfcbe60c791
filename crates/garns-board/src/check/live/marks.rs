//! Fills in pencil marks, from the same candidates that a live board offers.

use garns_base::{Error, limits};

use super::LiveBoard;
use crate::board::Board;
use crate::say;

impl Board {
    /// Marks each empty cell that has no pencil marks with its [candidates](LiveBoard::candidates).
    /// Marks that are there already stay as they are. Fails on a side above 100.
    pub fn fill_marks(&mut self) -> Result<(), Error> {
        if self.size() > limits::BOX_SIDE {
            return Err(Error::limit(say::too_large_to_mark(limits::BOX_SIDE)));
        }
        let live = LiveBoard::new(self.clone());
        for cell in self.geometry.all_cells() {
            if self.value(cell).is_none() && self.marks(cell).is_none() {
                self.set_marks(cell, Some(&live.candidates(cell)?))?;
            }
        }
        Ok(())
    }
}
