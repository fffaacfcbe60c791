//! Changes stretches of an input, and keeps the rest.

use std::io::Read;

use super::decode;
use super::lines::Lines;
use crate::{Error, Span};

/// The text of `input` with each span replaced. The spans must be in order and must not overlap.
/// Whatever the input was, the result has LF line endings and no byte-order mark.
pub fn rewrite(input: impl Read + Send, replacements: &[(Span, String)]) -> Result<String, Error> {
    let mut lines = Lines::new(decode::to_utf8(Box::new(input))?.0);
    lines.allow_pieces();
    let (mut text, mut due) = (String::new(), replacements.iter().peekable());
    for line in lines.by_ref() {
        let ending = (!line.runs_on).then_some('\n');
        let mut skip_to = 0;
        for (c, column) in line.raw().chars().chain(ending).zip(line.column..) {
            while let Some((span, new)) =
                due.next_if(|(span, _)| (span.line(), span.column()) <= (line.number, column))
            {
                text.push_str(new);
                skip_to = span.end().column();
            }
            text.extend((column >= skip_to || c == '\n').then_some(c));
        }
    }
    lines.take_failure().map_or(Ok(text), Err)
}
