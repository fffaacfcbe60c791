//! The command line's messages, in English and Spanish. The library's crates have their own.

mod archive;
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
pub(crate) use {archive::*, collections::*, help::*, repair::*, run::*, setter::*, steps::*};
