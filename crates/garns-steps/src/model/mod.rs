//! What every technique works with: the board's structure, a position, and a deduction.

mod areas;
mod bits;
mod cage;
mod cage_state;
mod condition;
mod deduction;
mod facts;
mod finds;
mod leads;
mod leftovers;
mod position;
mod structure;
mod technique;
mod ties;
pub(super) mod words;

pub(crate) use areas::Area;
pub(crate) use bits::{Bits, CellSet, each_subset};
pub(crate) use cage::{Cage, Contents, Origin};
pub(crate) use cage_state::CageState;
pub(crate) use condition::{Condition, Logic, Loss};
pub(crate) use deduction::{Candidate, Deduction, Link, Pending, Premise, Words};
pub(crate) use facts::clauses_of;
pub(crate) use finds::{Finder, Finds, Flow, KEEP_LOOKING, Purpose};
pub(crate) use leads::{Cases, Leads};
pub(crate) use leftovers::Leftovers;
pub(crate) use position::Position;
pub(crate) use structure::{Crossing, GridLines, Structure};
pub use technique::Technique;
pub(crate) use ties::{PairLogic, Tie};
