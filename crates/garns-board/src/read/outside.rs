//! The clues that stand outside the board, in row or column 0 or just past the last.

use garns_rules::Cell;

/// The cells of the row or column that a clue at `outside` faces, starting with the nearest.
pub(super) fn line_beside(outside: Cell, side: usize) -> Option<Vec<Cell>> {
    only_line(outside, &[(0, 1), (0, -1), (1, 0), (-1, 0)], side)
}

/// The cells that lie ahead of `outside`, if just one of the `steps` leads onto the board.
pub(super) fn only_line(outside: Cell, steps: &[(i16, i16)], side: usize) -> Option<Vec<Cell>> {
    let lines = steps.iter().map(|&step| outside.line_ahead(step, side));
    let mut lines = lines.filter(|cells| !cells.is_empty());
    lines
        .next()
        .filter(|_| lines.next().is_none() && !outside.is_on(side))
}
