//! The arithmetic of Killer cages.

mod choice;
mod combinations;
mod matching;
mod reach;

pub use combinations::{CageQuery, Combinations};
pub use matching::add_candidates;
pub use reach::is_reachable;
