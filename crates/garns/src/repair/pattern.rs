//! How likely a pattern of clues is to have been printed.
//!
//! Most printed patterns are symmetric, and symmetric patterns are few: about the square root of
//! all patterns. So any one symmetric pattern is vastly likelier than any one that is not. If r1c2
//! holds a clue, r9c8 is empty, and every other clue has a partner opposite it, then a repair that
//! fills r9c8 or empties r1c2 beats nearly any other.

use std::array;

use garns_rules::{Footprint, Symmetry};

/// Each symmetry, with the logarithm of how common it is in print, relative to puzzles with no
/// symmetry.
const SYMMETRIES: [(Symmetry, f32); 5] = [
    (Symmetry::Rotate180, 0.5),
    (Symmetry::Mirror, -2.5),
    (Symmetry::Flip, -3.0),
    (Symmetry::Diagonal, -3.0),
    (Symmetry::AntiDiagonal, -3.0),
];
/// With fewer matched pairs of clues, or of empty cells, a symmetry may be chance.
const TELLING_PAIRS: usize = 5;
/// There are about three times as many sound puzzles with one clue more, so each of them is a
/// third as likely.
const EXTRA_CLUE: f32 = -1.1;
/// The log-probability that a setter leaves a given clue without its partner.
const UNMATCHED_BY_DESIGN: f32 = -9.0;
/// What a clue without its partner costs if a slip is to blame.
const UNMATCHED_BY_SLIP: f32 = -4.0;

/// All that the likelihood of a pattern depends on.
#[derive(Clone, Copy)]
pub(super) struct Pattern {
    clues: usize,
    /// For each symmetry, the number of clues whose partner is empty.
    unmatched: [usize; SYMMETRIES.len()],
}

/// The tables for one shape of board.
pub(super) struct Patterns {
    /// For each symmetry, each cell's *partner*: the cell that the symmetry maps it to.
    partners: [Vec<usize>; SYMMETRIES.len()],
    /// For each symmetry, whether the shape of the board has it. If not, no clue has a partner.
    fits: [bool; SYMMETRIES.len()],
    /// For each number of clues, what a symmetric pattern adds to the score: half the logarithm of the
    /// number of patterns with that many clues.
    symmetry_bonus: Vec<f32>,
    /// False if the digits are not just the puzzle's clues, as in a full grid, so that their symmetry
    /// means nothing.
    pub heeds_symmetry: bool,
}

impl Patterns {
    pub fn new(footprint: &Footprint) -> Self {
        let area = footprint.area();
        let fits = SYMMETRIES.map(|(symmetry, _)| symmetry.fits(footprint));
        let partners = array::from_fn(|nth| {
            let partner = |index| {
                if fits[nth] {
                    SYMMETRIES[nth].0.partner(index, footprint)
                } else {
                    index
                }
            };
            (0..area).map(partner).collect()
        });
        let mut symmetry_bonus = vec![0.0];
        for clues in 0..area {
            let growth = (area - clues) as f32 / (clues + 1) as f32;
            symmetry_bonus.push(symmetry_bonus[clues] + growth.ln() / 2.0);
        }
        Patterns {
            partners,
            fits,
            symmetry_bonus,
            heeds_symmetry: true,
        }
    }

    pub fn of(&self, cells: &[u8]) -> Pattern {
        Pattern {
            clues: cells.iter().filter(|&&cell| cell != 0).count(),
            unmatched: array::from_fn(|nth| {
                if self.fits[nth] {
                    count_unmatched(cells, &self.partners[nth])
                } else {
                    cells.len()
                }
            }),
        }
    }

    /// What `pattern`, which is that of `cells`, becomes if the cell at `index` is filled when it
    /// is empty, or emptied when it is filled.
    pub fn toggled(&self, mut pattern: Pattern, cells: &[u8], index: usize) -> Pattern {
        let was_filled = cells[index] != 0;
        if was_filled {
            pattern.clues -= 1;
        } else {
            pattern.clues += 1;
        }
        for (unmatched, partners) in pattern.unmatched.iter_mut().zip(&self.partners) {
            let partner = partners[index];
            if partner == index {
                continue;
            }
            let was_matched = (cells[partner] != 0) == was_filled;
            if was_matched {
                *unmatched += 1;
            } else {
                *unmatched -= 1;
            }
        }
        pattern
    }

    /// The log-probability that a puzzle was printed with this pattern.
    pub fn log_prob(&self, pattern: Pattern) -> f32 {
        self.weigh(pattern, UNMATCHED_BY_DESIGN)
    }

    /// As [`Patterns::log_prob`], but a clue without a partner costs less, because a slip that the
    /// search did not find may explain it.
    pub fn log_prob_if_mended(&self, pattern: Pattern) -> f32 {
        self.weigh(pattern, UNMATCHED_BY_SLIP)
    }

    /// The log-probability of a pattern in which one row, counted from 0, is empty because it was
    /// lost. Any clue whose partner lies in that row is taken to be matched.
    pub fn log_prob_without_row(&self, cells: &[u8], row: usize) -> f32 {
        let side = cells.len().isqrt();
        let mut pattern = self.of(cells);
        for (unmatched, partners) in pattern.unmatched.iter_mut().zip(&self.partners) {
            let opposite = &partners[row * side..][..side];
            *unmatched -= opposite
                .iter()
                .filter(|&&partner| cells[partner] != 0)
                .count();
        }
        self.log_prob(pattern)
    }

    fn weigh(&self, pattern: Pattern, unmatched_cost: f32) -> f32 {
        if !self.heeds_symmetry {
            return EXTRA_CLUE * pattern.clues as f32;
        }
        // A pattern with no symmetry gains nothing.
        let mut best: f32 = 0.0;
        for (unmatched, (_, commonness)) in pattern.unmatched.into_iter().zip(SYMMETRIES) {
            let bonus = self.symmetry_bonus[pattern.clues] + commonness;
            best = best.max(bonus + unmatched_cost * unmatched as f32);
        }
        best + EXTRA_CLUE * pattern.clues as f32
    }

    /// Whether the nearest symmetry is exactly `unmatched` clues away, and not by chance.
    pub fn is_off_by(&self, cells: &[u8], unmatched: usize) -> bool {
        let distances = self.of(cells).unmatched;
        if !self.heeds_symmetry || distances.iter().min() != Some(&unmatched) {
            return false;
        }
        let mut symmetries = distances.iter().zip(&self.partners);
        symmetries.any(|(&off, partners)| off == unmatched && is_telling(cells, partners))
    }
}

fn count_unmatched(cells: &[u8], partners: &[usize]) -> usize {
    let pairs = cells.iter().zip(partners);
    pairs
        .filter(|&(&cell, &partner)| cell != 0 && cells[partner] == 0)
        .count()
}

/// Whether enough pairs match for the symmetry to be meant. A nearly full or nearly empty board is
/// close to symmetric anyway.
fn is_telling(cells: &[u8], partners: &[usize]) -> bool {
    let (mut filled, mut empty) = (0, 0);
    for (index, &partner) in partners.iter().enumerate() {
        if index < partner {
            filled += usize::from(cells[index] != 0 && cells[partner] != 0);
            empty += usize::from(cells[index] == 0 && cells[partner] == 0);
        }
    }
    filled.min(empty) >= TELLING_PAIRS
}

#[test]
fn toggling_a_cell_agrees_with_counting_again() {
    let mut random = fastrand::Rng::with_seed(13);
    let patterns = Patterns::new(&Footprint::square(9));
    let mut cells = vec![0; 81];
    for _ in 0..1000 {
        let index = random.usize(..81);
        let toggled = patterns.toggled(patterns.of(&cells), &cells, index);
        cells[index] ^= 1;
        let counted = patterns.of(&cells);
        assert_eq!(toggled.clues, counted.clues);
        assert_eq!(toggled.unmatched, counted.unmatched);
    }
}
