//! Lines that no reader took, and that must not be passed over in silence.

use super::line::Line;
use super::options::ReadOptions;
use super::{prose, sized};
use crate::error::Error;
use crate::lang::say;
use crate::span::Span;

pub(super) fn unused_cells(span: Span) -> Error {
    Error::input(span, say::unused_cells())
}

/// What to report of `line`, if it could be a rule, or cells of a board of this side.
pub(super) fn report(line: &Line, side: usize, options: &ReadOptions) -> Option<Error> {
    let span = line.trimmed().span;
    if sized::is_surely_a_rule(line) {
        Some(Error::input(span, say::rule_needs_header()))
    } else if prose::could_be_a_rule(line.text()) {
        Some(Error::input(span, say::unknown_cage_list()))
    } else if prose::could_be_cells(line.text(), side, options) {
        Some(unused_cells(span))
    } else {
        None
    }
}
