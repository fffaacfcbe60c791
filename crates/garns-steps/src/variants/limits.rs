//! The values that a rule allows each of its cells, whatever the other cells hold.

use itertools::Itertools;

use crate::model::{Bits, Logic, Structure};

pub(super) struct Limits {
    cells: Vec<usize>,
    allowed: Vec<Bits>,
}

impl Limits {
    pub fn new(allowed: impl IntoIterator<Item = (usize, Bits)>) -> Self {
        let (cells, allowed) = allowed.into_iter().unique_by(|&(cell, _)| cell).unzip();
        Limits { cells, allowed }
    }
}

impl Logic for Limits {
    fn cells(&self) -> &[usize] {
        &self.cells
    }

    fn can_be_met(&self, _: &Structure, sets: &[Bits]) -> bool {
        sets.iter()
            .zip(&self.allowed)
            .all(|(set, &allowed)| set.meets(allowed))
    }

    fn possible(&self, _: &Structure, _: &[Bits], nth: usize, values: Bits) -> Bits {
        values & self.allowed[nth]
    }

    fn covers(&self, _: &Structure, _: &[Bits], _: usize, _: usize) -> bool {
        true
    }
}
