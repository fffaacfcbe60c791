//! Formats that Garns knows and does not read. Naming them keeps them from being misread.

use super::line::Line;
use crate::{Cell, Error, say};

/// Why the board on `line` cannot be read, if it is in such a format.
pub(super) fn refusal(line: &Line) -> Option<Error> {
    let whole = line.trimmed();
    let text = whole.text;
    let count = |marks: &[char]| text.matches(marks).count();
    let first = text.split_whitespace().next()?;
    if first.eq_ignore_ascii_case("cage")
        && text
            .split_whitespace()
            .any(|word| word.parse::<Cell>().is_ok())
    {
        return Some(Error::input(whole.span, say::cage_needs_header()));
    }
    let name = if text.starts_with("SumoCueV1") {
        "SumoCue"
    } else if is_solo(text) {
        "Solo"
    } else if first.len() == 81 && count(&['<', '>', '^']) > 20 {
        "ISS short Killer"
    } else if text.starts_with(':') && count(&[':']) >= 6 && count(&['+']) > 0 {
        "HoDoKu library"
    } else if first.len() == 729 && first.bytes().all(|byte| matches!(byte, b'.' | b'0'..=b'9')) {
        return Some(Error::input(whole.span, say::pencil_marks()));
    } else {
        return None;
    };
    Some(Error::input(whole.span, say::format_not_read(name)))
}

/// `3x3k:` or the like, then a description or a seed.
fn is_solo(text: &str) -> bool {
    let Some((params, rest)) = text.split_once([':', '#']) else {
        return false;
    };
    let is_params = params.len() <= 12
        && params.starts_with(|c: char| c.is_ascii_digit())
        && params.contains(['x', 'j'])
        && params
            .bytes()
            .all(|byte| byte.is_ascii_digit() || byte.is_ascii_lowercase());
    let in_description = |byte| matches!(byte, b'0'..=b'9' | b'a'..=b'z' | b'_' | b',');
    is_params
        && rest.len() > 4
        && rest.contains(char::is_lowercase)
        && rest.bytes().all(in_description)
}
