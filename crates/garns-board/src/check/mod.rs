//! The rules, and what breaks them.

mod cell;
mod checker;
mod finding;
mod live;
mod repeats;
mod sums;
mod suspects;
mod variants;
mod whole;

pub use cell::{CellCheck, Clash};
pub use finding::Finding;
pub use live::{Change, LiveBoard};
