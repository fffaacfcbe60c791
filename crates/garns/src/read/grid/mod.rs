//! One row a line: bare or framed grids, Markdown tables and spreadsheets.
//!
//! Nothing marks where such a grid begins and ends, so the reader looks at a window of lines and
//! prefers the reading in which a square grid closes at a natural boundary.

mod kind;
mod rows;
mod shape;
mod split;
mod window;

use itertools::Itertools;

use super::ReadOptions;
use super::line::Line;
use super::lines::Lines;
use crate::{Draft, Error, limits};
pub(super) use kind::is_date;
use kind::{Kind, kind_of};
use window::{WINDOW, Window};

/// Takes the grid that starts at the next line. If none does, the line that is then next starts none.
///
/// `follows_one` tells that a board came before, so that a stump at the very end is one cut off.
pub(super) fn take(
    lines: &mut Lines,
    follows_one: bool,
    options: &ReadOptions,
) -> Option<Result<Draft, Error>> {
    if matches!(
        kind::undressed(lines.peek(0)?, options).1,
        Kind::Gap | Kind::Prose
    ) {
        return None;
    }
    let mut window = Window::at(lines, options);
    window.is_last = follows_one && lines.peek(window.lines.len()).is_none();
    let has_no_row = window
        .lines
        .iter()
        .all(|(_, kind)| matches!(kind, Kind::Gap | Kind::Uniform(_)));
    let Some((read, used)) = window.read().filter(|_| !(has_no_row && follows_one)) else {
        // A spreadsheet may end in a million empty rows. Only the last few of a long run can be the
        // first rows of a grid, and none of them is an empty board.
        let kept = if window.lines.len() == WINDOW {
            limits::BOX_SIDE.into()
        } else {
            1
        };
        lines
            .take(if has_no_row {
                window.lines.len().saturating_sub(kept)
            } else {
                0
            })
            .for_each(drop);
        return None;
    };
    lines.nth(used - 1);
    Some(read)
}

/// Whether the next lines are the rows of a large grid, each with as many cells as a whole board
/// of this side has: sixteen rows of a 16 × 16 grid, and not sixteen 4 × 4 boards.
pub(super) fn has_rows_of(side: usize, lines: &mut Lines, options: &ReadOptions) -> bool {
    if side > 10 || options.side() == Some(side) {
        return false;
    }
    let (mut rows, mut too_high, mut spaced_run) = (0, 0, 0);
    for distance in 0..side * side + 4 {
        let Some(line) = lines.peek(distance) else {
            break;
        };
        let cells = split::Style::of(&[line]).fields(line);
        if cells.len() == side * side {
            let value = |text: &str| text.parse().ok().or(usize::from_str_radix(text, 33).ok());
            rows += 1;
            spaced_run +=
                usize::from(spaced_run == distance && line.text().trim().len() > cells.len());
            too_high += usize::from(cells.iter().any(|cell| value(cell.text) > Some(side)));
        } else if distance == 0 {
            return false;
        }
    }
    let is_square = spaced_run == side * side || options.side() == Some(side * side);
    rows * 2 > side * side && (too_high * 4 >= rows || is_square)
}

/// Whether the lines hold a grid: three rows running that are not one-line boards.
pub(super) fn is_among<'a>(lines: impl Iterator<Item = &'a Line>, options: &ReadOptions) -> bool {
    let rows = lines.filter(|line| matches!(kind_of(line, options), Kind::Row));
    let rows = rows.filter(|row| split::Style::of(&[row]).fields(row).len() <= 26);
    rows.tuple_windows()
        .any(|(a, _, c)| c.number - a.number <= 4)
}
