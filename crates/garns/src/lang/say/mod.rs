//! The library's catalogue: every sentence that it can produce, a file for each area.

mod board;
mod check;
mod killer;
mod links;
mod read;
mod repair;
mod setter;
mod solve;
mod write;

pub(crate) use {
    board::*, check::*, killer::*, links::*, read::*, repair::*, setter::*, solve::*, write::*,
};
