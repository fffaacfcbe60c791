//! A player's pencil marks.

use garns_base::Error;
use garns_base::sort::sorted;
use garns_rules::{Cell, ValueSet};

use super::Board;

/// The name of the unchecked rule which says that a board's pencil marks are a part of its puzzle.
pub(crate) const SUKAKU: &str = "sukaku";

impl Board {
    /// The pencil marks of `cell`, ascending: the values that the player still thinks possible there.
    /// A cell that has not been marked gives `None`, and may hold anything.
    pub fn marks(&self, cell: Cell) -> Option<&[u16]> {
        self.marks.get(&cell).map(Vec::as_slice)
    }

    /// Sets or clears the pencil marks of a cell. Fails on a cell or a value that the board does not
    /// have.
    pub fn set_marks(&mut self, cell: Cell, values: Option<&[u16]>) -> Result<(), Error> {
        self.geometry.checked_index(cell)?;
        let Some(values) = values else {
            self.marks.remove(&cell);
            return Ok(());
        };
        for &value in values {
            self.checked_value(Some(value))?;
        }
        let mut values = sorted(values.iter().copied());
        values.dedup();
        self.marks.insert(cell, values);
        Ok(())
    }

    /// The same board without its pencil marks.
    #[doc(hidden)]
    pub fn without_marks(&self) -> Board {
        Board {
            marks: Default::default(),
            ..self.clone()
        }
    }

    /// Every cell that has been marked, with its marks, in reading order.
    pub fn marked_cells(&self) -> impl Iterator<Item = (Cell, &[u16])> {
        self.marks.iter().map(|(&cell, marks)| (cell, &marks[..]))
    }

    /// Erases the digit in `cell` from the marks of the cells that see it, as a player does after
    /// placing it. A cell that loses its last mark is no longer marked. Fails on a cell that the
    /// board does not have.
    pub fn erase_marks_around(&mut self, cell: Cell) -> Result<(), Error> {
        self.geometry.checked_index(cell)?;
        let Some(value) = self.value(cell) else {
            return Ok(());
        };
        for other in self.cells_barred_by(cell, value) {
            if other != cell
                && let Some(marks) = self.marks.get_mut(&other)
                && let Ok(position) = marks.binary_search(&value)
            {
                marks.remove(position);
                if marks.is_empty() {
                    self.marks.remove(&other);
                }
            }
        }
        Ok(())
    }

    /// The cells in which a unit or a variant rule forbids `value`, given that `cell` holds
    /// `value`.
    fn cells_barred_by(&self, cell: Cell, value: u16) -> Vec<Cell> {
        let geometry = &self.geometry;
        let mut barred = Vec::new();
        for unit in geometry.units_at(cell) {
            barred.extend(geometry.cells(unit));
        }
        for rule in geometry.variants() {
            for part in rule.parts(geometry) {
                let Some(position) = part.cells.iter().position(|&own| own == cell) else {
                    continue;
                };
                let mut held = vec![0; part.cells.len()];
                held[position] = value;
                for (&other, left) in part.cells.iter().zip(part.candidates(&held, self.size())) {
                    if left.and(ValueSet::single(value)).is_empty() {
                        barred.push(other);
                    }
                }
            }
        }
        barred
    }
}
