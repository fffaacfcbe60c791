//! The rules, and what breaks them.

mod cell;
mod checker;
mod finding;
mod live;
mod repeats;
mod rule;
mod sums;
mod suspects;
mod variants;
mod whole;

pub use cell::{CellCheck, Clash};
pub(crate) use finding::Fault;
pub use finding::Finding;
pub use live::{Change, LiveBoard};
pub use rule::Rule;
