//! Changes stretches of an input, and keeps the rest.

use std::io::Read;

use super::decode;
use super::lines::Lines;
use crate::{Error, Span};

/// The text of `input` with each span replaced. The spans must be in order and must not overlap.
/// The result keeps a byte-order mark, and ends its lines in CRLF if the input does, else in LF.
pub fn rewrite(input: impl Read + Send, replacements: &[(Span, String)]) -> Result<String, Error> {
    let mut lines = Lines::new(decode::to_utf8(Box::new(input))?.0);
    lines.allow_pieces();
    let ending = if lines.sample().windows(2).any(|pair| pair == b"\r\n") {
        "\r\n"
    } else {
        "\n"
    };
    let mark = if lines.sample().starts_with("\u{feff}".as_bytes()) {
        "\u{feff}"
    } else {
        ""
    };
    let (mut text, mut due) = (mark.to_owned(), replacements.iter().peekable());
    for line in lines.by_ref() {
        let ending = ending.chars().filter(|_| !line.runs_on);
        let mut skip_to = 0;
        for (c, column) in line.raw().chars().chain(ending).zip(line.column..) {
            while let Some((span, new)) =
                due.next_if(|(span, _)| (span.line(), span.column()) <= (line.number, column))
            {
                text.push_str(new);
                skip_to = span.end().column();
            }
            text.extend((column >= skip_to || matches!(c, '\r' | '\n')).then_some(c));
        }
    }
    lines.take_failure().map_or(Ok(text), Err)
}
