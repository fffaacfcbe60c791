//! Knows a grid of pencil marks, which must not be misread as a board.

use super::cut;
use crate::read::line::Line;
use crate::read::prose::LineKind;

/// If a grid of pencil marks starts here, the lines that it takes: nine rows of nine groups of
/// digits, of which several are lists of candidates such as `1359`.
pub(in crate::read) fn pencil_marks(window: &[Line]) -> Option<usize> {
    const FEWEST_LISTS: usize = 5;
    /// Nine digits with a space between each two take this much. A row of pencil marks is longer.
    const SPACED_ROW_BYTES: usize = 17;
    if window
        .iter()
        .take(3)
        .all(|line| line.text().len() <= SPACED_ROW_BYTES)
    {
        return None;
    }
    let (mut rows, mut lists) = (0, 0);
    for (position, line) in window.iter().enumerate() {
        if matches!(LineKind::of(line.text()), LineKind::Gap | LineKind::Uniform) {
            continue;
        }
        if cut::words(line.text()).count() != 9 {
            return None;
        }
        for word in cut::words(line.text()).filter(|word| !word.contains(['.', ',', ';'])) {
            let digits = word.bytes().filter(|byte| matches!(byte, b'1'..=b'9'));
            lists += usize::from(digits.clone().count() > 1 && digits.is_sorted());
        }
        rows += 1;
        if rows == 9 {
            return (lists >= FEWEST_LISTS).then_some(position + 1);
        }
    }
    None
}
