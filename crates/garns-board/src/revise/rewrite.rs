//! Changes stretches of an input, and keeps the rest.

use std::io::Read;

use garns_base::{Error, Span, limits};

use crate::read::{decode, first_line};
use crate::say;

const BYTE_ORDER_MARK: &str = "\u{feff}";

/// The text of `input` with each span replaced. The spans must be in order and must not overlap.
///
/// Every line ends as it did, and a last line with no line end gets none. A line feed in a
/// replacement becomes the line end that the text uses there. A UTF-8 byte-order mark is kept.
/// The result is UTF-8 whatever the input was, so an XML declaration that names another
/// encoding is corrected.
pub fn rewrite(input: impl Read + Send, replacements: &[(Span, String)]) -> Result<String, Error> {
    let mut bytes = Vec::new();
    let (input, _) = decode::to_text(Box::new(input))?;
    input
        .take(limits::REWRITTEN_BYTES + 1)
        .read_to_end(&mut bytes)?;
    if bytes.len() as u64 > limits::REWRITTEN_BYTES {
        return Err(Error::limit(say::too_large_to_rewrite(
            limits::REWRITTEN_BYTES,
        )));
    }

    let mut text = String::with_capacity(bytes.len());
    let (mut rest, mut pending) = (&bytes[..], replacements);
    let (mut number, mut line_break) = (0, "\n");
    while !rest.is_empty() {
        number += 1;
        let (line, ending) = first_line(rest);
        rest = &rest[line.len() + ending.len()..];
        if !ending.is_empty() {
            line_break = ending;
        }
        let due = pending
            .iter()
            .take_while(|(span, _)| span.line() <= number)
            .count();
        if line.starts_with(BYTE_ORDER_MARK.as_bytes()) {
            text.push_str(BYTE_ORDER_MARK);
        }
        push_line(
            &mut text,
            &decode::text_of(line),
            &pending[..due],
            line_break,
        );
        text.push_str(ending);
        pending = &pending[due..];
    }
    declare_utf8(&mut text);
    Ok(text)
}

fn push_line(text: &mut String, line: &str, replacements: &[(Span, String)], line_break: &str) {
    let mut chars = line.chars();
    let mut column = 1;
    for (span, new) in replacements {
        let kept = span.column().saturating_sub(column);
        text.extend(chars.by_ref().take(kept as usize));
        text.push_str(&new.replace('\n', line_break));
        chars.by_ref().take(span.width() as usize).for_each(drop);
        column = span.end().column();
    }
    text.push_str(chars.as_str());
}

/// If the text opens with an XML declaration that names an encoding, makes that UTF-8.
fn declare_utf8(text: &mut String) {
    if let Some(name) = declared_encoding(text)
        && !text[name.clone()].eq_ignore_ascii_case("UTF-8")
    {
        text.replace_range(name, "UTF-8");
    }
}

/// The bytes that name the encoding in a declaration like `<?xml version="1.0" encoding="UTF-16"?>`.
fn declared_encoding(text: &str) -> Option<std::ops::Range<usize>> {
    let opening = text.trim_start_matches(BYTE_ORDER_MARK).trim_start();
    if !opening.starts_with("<?xml") {
        return None;
    }
    let declaration = &text[..text.find("?>")?];
    let key = declaration.find("encoding")?;
    let start = key + declaration[key..].find(['"', '\''])? + 1;
    let length = declaration[start..].find(['"', '\''])?;
    Some(start..start + length)
}
