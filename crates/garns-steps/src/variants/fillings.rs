//! A logic for a few cells that is given by a test, and works by trying their values in turn.

use crate::model::{Bits, Logic, Structure};

/// Cells that see each other are never given the same value.
pub(super) struct Fillings<F> {
    pub cells: Vec<usize>,
    /// Tells whether these values of the first few cells may lead to a filling, or are one.
    pub allows: F,
}

impl<F: Fn(&[usize]) -> bool> Fillings<F> {
    fn can_go_on(&self, structure: &Structure, sets: &[Bits], filling: &mut Vec<usize>) -> bool {
        let Some(&cell) = self.cells.get(filling.len()) else {
            return true;
        };
        let earlier = self
            .cells
            .iter()
            .zip(&*filling)
            .filter(|&(&other, _)| structure.sees(cell, other));
        let taken: Bits = earlier.map(|(_, &value)| value).collect();
        (sets[filling.len()] - taken).into_iter().any(|value| {
            filling.push(value);
            let fits = (self.allows)(filling) && self.can_go_on(structure, sets, filling);
            filling.pop();
            fits
        })
    }
}

impl<F: Fn(&[usize]) -> bool + Send + Sync> Logic for Fillings<F> {
    fn cells(&self) -> &[usize] {
        &self.cells
    }

    fn can_be_met(&self, structure: &Structure, sets: &[Bits]) -> bool {
        self.can_go_on(structure, sets, &mut Vec::with_capacity(sets.len()))
    }
}
