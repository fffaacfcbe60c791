//! What every technique works with: the board's structure, a position, and a deduction.

mod areas;
mod bits;
mod cage_state;
mod deduction;
mod finds;
mod leftovers;
mod position;
mod structure;
mod technique;
pub(super) mod words;

pub(crate) use areas::Area;
pub(crate) use bits::{Bits, CellSet, each_subset};
pub(crate) use cage_state::CageState;
pub(crate) use deduction::{Candidate, Deduction, Link, Premise, Words};
pub(crate) use finds::{Finds, Flow, KEEP_LOOKING, Purpose};
pub(crate) use leftovers::Leftovers;
pub(crate) use position::Position;
pub(crate) use structure::{Crossing, GridLines, Structure};
pub use technique::Technique;
