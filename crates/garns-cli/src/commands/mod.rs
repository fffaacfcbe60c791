//! The commands. Each has a file with its own arguments and a function that runs it.

pub mod audit;
pub mod book;
pub mod cage;
pub mod cell;
pub mod check;
pub mod convert;
pub mod explain;
pub mod filter;
pub mod generate;
pub mod hint;
pub mod rate;
pub mod repair;
#[cfg(feature = "scan")]
pub mod scan;
pub mod shell;
pub mod solve;
pub mod stats;
