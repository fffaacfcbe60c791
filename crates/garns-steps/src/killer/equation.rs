//! A known sum or difference of a few empty cells, and the ways to fill them.
//!
//! Unlike the cells of a cage, these may repeat a value, unless they see each other.

use crate::model::{Bits, Structure};

/// The most cells in an equation.
pub(super) const MOST_CELLS: usize = 5;

pub(super) type Filling = [usize; MOST_CELLS];

/// The values of the first `added` cells, minus those of the other cells, equal `total`.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Equation {
    pub cells: Vec<usize>,
    pub added: usize,
    pub total: isize,
}

impl Equation {
    /// For each cell, those of its `candidates` that some filling gives it.
    pub fn possible(&self, structure: &Structure, candidates: &[Bits]) -> Vec<Bits> {
        let mut possible = vec![Bits::NONE; candidates.len()];
        let mut trial = candidates.to_vec();
        for nth in 0..candidates.len() {
            for value in candidates[nth] - possible[nth] {
                trial[nth] = Bits::only(value);
                self.each_filling(structure, &trial, &mut |filling| {
                    for (values, &value) in possible.iter_mut().zip(filling) {
                        *values = values.with(value);
                    }
                    false
                });
            }
            trial[nth] = possible[nth];
        }
        possible
    }

    /// Whether every filling has `value` in some cell.
    pub fn needs(&self, structure: &Structure, candidates: &[Bits], value: usize) -> bool {
        let without: Vec<Bits> = candidates
            .iter()
            .map(|values| values.without(value))
            .collect();
        self.each_filling(structure, &without, &mut |_| false)
    }

    /// Visits the fillings for as long as `visit` asks for more, and tells whether it saw them all.
    pub fn each_filling(
        &self,
        structure: &Structure,
        candidates: &[Bits],
        visit: &mut dyn FnMut(&Filling) -> bool,
    ) -> bool {
        // The least and the most that the cells from each one on can contribute.
        let mut bounds = [(0, 0); MOST_CELLS + 1];
        for (nth, values) in candidates.iter().enumerate().rev() {
            let (low, high) = (
                self.signed(nth, values.lowest()),
                self.signed(nth, values.highest()),
            );
            bounds[nth] = (
                bounds[nth + 1].0 + low.min(high),
                bounds[nth + 1].1 + low.max(high),
            );
        }
        let mut filler = Filler {
            equation: self,
            structure,
            candidates,
            bounds,
            filling: [0; MOST_CELLS],
            visit,
        };
        filler.fill(0, self.total)
    }

    fn signed(&self, nth: usize, value: usize) -> isize {
        if nth < self.added {
            value as isize
        } else {
            -(value as isize)
        }
    }
}

struct Filler<'a> {
    equation: &'a Equation,
    structure: &'a Structure,
    candidates: &'a [Bits],
    bounds: [(isize, isize); MOST_CELLS + 1],
    filling: Filling,
    visit: &'a mut dyn FnMut(&Filling) -> bool,
}

impl Filler<'_> {
    /// Fills the cells from the `nth` on so that they make `rest`. Tells whether to go on.
    fn fill(&mut self, nth: usize, rest: isize) -> bool {
        let cells = &self.equation.cells;
        if nth == cells.len() {
            return (self.visit)(&self.filling);
        }
        let mut choices = self.candidates[nth];
        for earlier in 0..nth {
            if self.structure.sees(cells[nth], cells[earlier]) {
                choices = choices.without(self.filling[earlier]);
            }
        }
        let (least, most) = self.bounds[nth + 1];
        for value in choices {
            let rest = rest - self.equation.signed(nth, value);
            self.filling[nth] = value;
            if (least..=most).contains(&rest) && !self.fill(nth + 1, rest) {
                return false;
            }
        }
        true
    }
}
