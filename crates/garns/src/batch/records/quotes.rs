//! A field of a CSV file may hold line breaks between its quotes. Its record goes on to the closing one.

use super::tape::Text;
use crate::span::Span;

/// The end of the line that closes a field which `record` leaves open. `rest` is the text after the
/// record, and the next board starts on line `next`.
pub(super) fn end_of_open_field(record: &[u8], rest: &Text, next: u64) -> Option<Span> {
    if !ends_inside_quotes(record, false) {
        return None;
    }
    let mut lines = rest.lines().take_while(|&(number, _)| number < next);
    let (number, _) = lines.find(|(_, line)| !ends_inside_quotes(line, true))?;
    Some(Span::after_line(number))
}

/// A quote opens a field only at its start, or straight after a closing quote, which doubles that one.
fn ends_inside_quotes(text: &[u8], starts_inside: bool) -> bool {
    let mut is_inside = starts_inside;
    for position in memchr::memchr_iter(b'"', text) {
        let before = position.checked_sub(1).map(|before| text[before]);
        is_inside = !is_inside && before.is_none_or(|byte| b",;\t\r\n\"".contains(&byte));
    }
    is_inside
}
