//! The arithmetic of Killer cages.

mod choice;
mod combinations;
mod matching;
mod placement;
mod reach;

pub use combinations::{CageQuery, Combinations};
pub(crate) use matching::add_candidates;
pub use placement::CageFit;
pub(crate) use reach::is_reachable;
