//! The messages of this crate, with a file for each area.

mod check;
mod killer;
mod links;
mod read;
mod write;

pub use garns_base::say::*;
pub use {check::*, killer::*, links::*, read::*, write::*};
