//! The command line's catalogue. What the library has to say is in its own.

mod help;
mod repair;
mod run;
#[cfg(feature = "scan")]
mod scan;
mod setter;
mod steps;

#[cfg(feature = "scan")]
pub(crate) use scan::*;
pub(crate) use {help::*, repair::*, run::*, setter::*, steps::*};
