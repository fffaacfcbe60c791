//! The command line's catalogue. What the library has to say is in its own.

mod collections;
mod help;
mod repair;
mod run;
#[cfg(feature = "scan")]
mod scan;
mod setter;
mod steps;

#[cfg(feature = "scan")]
pub(crate) use scan::*;
pub(crate) use {collections::*, help::*, repair::*, run::*, setter::*, steps::*};
