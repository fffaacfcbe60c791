//! The messages of this crate, with a file for each area.

mod repair;
mod setter;
mod solve;

pub use garns_base::say::*;
pub use {repair::*, setter::*, solve::*};
