//! The library's catalogue: every sentence that it can produce, a file for each area.

mod board;
mod check;
mod killer;
mod read;
mod setter;
mod solve;
mod write;

pub(crate) use {board::*, check::*, killer::*, read::*, setter::*, solve::*, write::*};
