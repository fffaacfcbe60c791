//! Builds the scanner's errors, which use the library's `Error` type.

use garns::phrase::Say;
use garns::{Error, ErrorKind};

use crate::say;

pub(crate) fn bad_input(cause: impl Say) -> Error {
    Error::new(ErrorKind::Input, cause)
}

/// The error to report for a file in which no page has a board.
pub fn no_grid() -> Error {
    bad_input(say::no_grid())
}
