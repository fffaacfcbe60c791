//! Chains: assume that a candidate is true or false, and follow what that forces.
//!
//! A true candidate makes false the others of its cell, and its value in the cells that it sees. Those
//! are *weak* links. A false candidate makes true the last one of a cell, or the last place for its
//! value in a house. Those are *strong* links.

mod branch;
pub(super) mod cycles;
pub(super) mod either_end;
pub(super) mod forcing;
mod links;
pub(super) mod nested;
mod proof;
mod reach;
mod shortest;
pub(super) mod simple;
mod telling;

use crate::model::Deduction;

/// Gives the deduction of a chain its size, and the difficulty that comes with that.
fn sized(deduction: Deduction, size: usize) -> Deduction {
    Deduction { size, ..deduction }.harder_by(length_bonus(size))
}

/// What Sudoku Explainer adds to the rating of a chain of `size` nodes, in tenths.
fn length_bonus(size: usize) -> usize {
    let limits = (0..).flat_map(|doublings| [4 << doublings, 6 << doublings]);
    limits.take_while(|&limit: &usize| limit + 2 < size).count()
}

#[test]
fn longer_chains_are_rated_higher() {
    assert_eq!(
        [4, 6, 8, 10, 12, 14, 16].map(length_bonus),
        [0, 0, 1, 2, 3, 3, 4]
    );
}
