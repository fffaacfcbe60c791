//! The rules, and what breaks them.

mod cell;
mod finding;
mod live;
mod plain;
mod repeats;
mod rule;
mod sums;
mod sweep;

pub use cell::{CellCheck, Clash};
pub(crate) use finding::Fault;
pub use finding::Finding;
pub use live::{Change, LiveBoard};
pub use rule::Rule;
