//! Tells the header of a file from the title of its first record.
//!
//! In `# My puzzles / # No. 1 / <board> / # No. 2 / <board>`, the first line is a header and the second
//! is a title. Nothing marks the difference, but the second record shows how many lines a title has.

use garns_base::Span;

use super::tape::Text;
use crate::read::names_columns;

/// The range of lines that a record's board occupies.
pub(super) type LineNumbers = std::ops::Range<u64>;

/// The end of the last line before line `start` that names the columns of a data set.
pub(super) fn end_of_column_names(text: &Text, start: u64) -> Option<Span> {
    if text.place.line() >= start {
        return None;
    }
    let above = text.lines().take_while(|&(number, _)| number < start);
    let (number, _) = above.filter(|(_, line)| names_columns(line)).last()?;
    Some(Span::after_line(number))
}

/// Where the file's header ends. The first board is on the lines `first`, and the second board, if
/// there is one, starts on line `next`.
pub(super) fn end_of_header(
    text: &Text,
    first: LineNumbers,
    is_one_line: bool,
    next: Option<u64>,
) -> Span {
    let above = written_lines(text, 1..first.start);
    let mut title_lines = match next {
        Some(next) => written_lines(text, first.end..next).len(),
        None if is_one_line => 0,
        None => above.len(),
    };
    if !is_one_line {
        // A frame or a declaration that touches a grid belongs to it.
        let touching = (above.iter().rev().zip(1..))
            .take_while(|&(&number, distance)| number + distance == first.start);
        title_lines = title_lines.max(touching.count());
    }
    let title = &above[above.len().saturating_sub(title_lines)..];
    Span::after_line(title.first().unwrap_or(&first.start) - 1)
}

/// The numbers of the lines among `lines` that are not blank.
fn written_lines(text: &Text, lines: LineNumbers) -> Vec<u64> {
    text.lines()
        .take_while(|&(number, _)| number < lines.end)
        .filter(|(number, line)| lines.contains(number) && !line.trim_ascii().is_empty())
        .map(|(number, _)| number)
        .collect()
}
