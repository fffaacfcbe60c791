//! How likely a pattern of clues is to have been printed.
//!
//! Most printed patterns are symmetric, and symmetric patterns are few: about the square root of
//! all. So a candidate that is symmetric, or nearly, is vastly likelier than one that is not.

use super::odds;
use crate::{Cell, Symmetry};

const SYMMETRIES: [Symmetry; 5] = [
    Symmetry::Rotate180,
    Symmetry::Mirror,
    Symmetry::Flip,
    Symmetry::Diagonal,
    Symmetry::AntiDiagonal,
];
/// The logarithm of how common each is, against having none.
const COMMONNESS: [f32; 5] = [0.5, -2.5, -3.0, -3.0, -3.0];
/// With fewer matched pairs of clues, or of empty cells, a symmetry may be chance.
const TELLING_PAIRS: usize = 5;

/// What the odds of a pattern depend on.
#[derive(Clone, Copy)]
pub(super) struct Pattern {
    clues: usize,
    /// For each symmetry, the clues whose partner is empty.
    unmatched: [usize; 5],
}

pub(super) struct Patterns {
    /// For each symmetry, each cell's partner.
    partners: [Vec<usize>; 5],
    /// By the number of clues: half the logarithm of the number of patterns.
    rarity: Vec<f32>,
}

impl Patterns {
    pub fn new(size: u16) -> Self {
        let side = usize::from(size);
        let partners = SYMMETRIES.map(|symmetry| {
            (0..side * side)
                .map(|index| symmetry.image(Cell::at(index, side), size).index(side))
                .collect()
        });
        let steps = (0..side * side)
            .map(|clues| ((side * side - clues) as f32 / (clues + 1) as f32).ln() / 2.0);
        let mut rarity = vec![0.0];
        steps.for_each(|step| rarity.push(rarity[rarity.len() - 1] + step));
        Patterns { partners, rarity }
    }

    pub fn of(&self, cells: &[u8]) -> Pattern {
        let unmatched = |partners: &Vec<usize>| {
            cells
                .iter()
                .zip(partners)
                .filter(|&(&cell, &partner)| cell != 0 && cells[partner] == 0)
                .count()
        };
        Pattern {
            clues: cells.iter().filter(|&&cell| cell != 0).count(),
            unmatched: self.partners.each_ref().map(unmatched),
        }
    }

    /// The pattern of `cells` once the cell at `index` holds `value`.
    pub fn after(&self, mut pattern: Pattern, cells: &[u8], index: usize, value: u8) -> Pattern {
        let was_filled = cells[index] != 0;
        if was_filled == (value != 0) {
            return pattern;
        }
        pattern.clues = if was_filled {
            pattern.clues - 1
        } else {
            pattern.clues + 1
        };
        for (unmatched, partners) in pattern.unmatched.iter_mut().zip(&self.partners) {
            let partner = partners[index];
            if partner != index {
                *unmatched = if (cells[partner] != 0) == was_filled {
                    *unmatched + 1
                } else {
                    *unmatched - 1
                };
            }
        }
        pattern
    }

    pub fn odds(&self, pattern: Pattern) -> f32 {
        let bonus = |(unmatched, commonness): (usize, f32)| {
            self.rarity[pattern.clues] + commonness + odds::UNMATCHED_CLUE * unmatched as f32
        };
        let best = pattern
            .unmatched
            .into_iter()
            .zip(COMMONNESS)
            .map(bonus)
            .fold(0.0, f32::max);
        best + odds::EXTRA_CLUE * pattern.clues as f32
    }

    /// Whether the pattern is just `unmatched` clues off a symmetry, and not by chance.
    pub fn is_off_by(&self, cells: &[u8], unmatched: usize) -> bool {
        let pattern = self.of(cells);
        let is_telling = |partners: &Vec<usize>| {
            let pairs = |filled: bool| {
                let matched = (0..cells.len()).filter(|&index| index < partners[index]);
                matched
                    .filter(|&index| {
                        [index, partners[index]]
                            .iter()
                            .all(|&cell| (cells[cell] != 0) == filled)
                    })
                    .count()
            };
            pairs(true).min(pairs(false)) >= TELLING_PAIRS
        };
        pattern.unmatched.iter().min() == Some(&unmatched)
            && pattern
                .unmatched
                .iter()
                .zip(&self.partners)
                .any(|(&off, partners)| off == unmatched && is_telling(partners))
    }
}
