//! The techniques of Killer Sudoku. They also serve the variant rules that behave like cages.

pub(super) mod combinations;
pub(super) mod conflicts;
pub(super) mod forty_five;
mod grounds;
pub(super) mod killer_sets;
pub(super) mod overlap;
mod totals;

pub(super) use grounds::no_combination;
