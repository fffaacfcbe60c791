//! The command line's catalogue. What the library has to say is in its own.

mod help;
mod run;

pub(crate) use {help::*, run::*};
