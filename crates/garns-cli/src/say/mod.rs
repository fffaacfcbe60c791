//! The command line's catalogue. What the library has to say is in its own.

mod help;
mod repair;
mod run;
mod setter;

pub(crate) use {help::*, repair::*, run::*, setter::*};
