//! Tells the cells of a row from the marks that stand in its holes.

use garns_rules::{Cell, Footprint};
use itertools::Itertools;

/// A row of tokens, without its holes.
pub(in crate::read) struct SplitRow<T> {
    pub cells: Vec<T>,
    /// What stands in each hole. It is known only for a row of the right length.
    pub in_holes: Vec<(Cell, T)>,
}

/// The lengths that the row `number`, from 0, may have when its holes are written: the whole width, or
/// only as far as its last cell. There is no such row below the board.
pub(super) fn written_lengths(footprint: &Footprint, number: usize) -> Option<[usize; 2]> {
    let is_on_board = number < footprint.height().into();
    let last = is_on_board.then(|| footprint.cell_at(footprint.row_indexes(number).end - 1))?;
    Some([footprint.width().into(), last.col().into()])
}

/// Splits the row `number`, from 0, whose holes are written with a mark that no cell has. In a row of
/// the right length, each token is known by its position. In any other row the marks are just dropped,
/// so a miscounted hole does no harm.
pub(in crate::read) fn split_row<T: Copy>(
    row: &[T],
    footprint: &Footprint,
    number: usize,
    is_mark: impl Fn(T) -> bool,
) -> SplitRow<T> {
    let (mut cells, mut in_holes) = (Vec::with_capacity(row.len()), Vec::new());
    let has_places = written_lengths(footprint, number).is_some_and(|due| due.contains(&row.len()));
    for (&token, col) in row.iter().zip(1..=u16::MAX) {
        let place = Cell::new(number as u16 + 1, col);
        if has_places && !footprint.has_cell(place) {
            in_holes.push((place, token));
        } else if has_places || !is_mark(token) {
            cells.push(token);
        }
    }
    SplitRow { cells, in_holes }
}

/// The same for a row whose holes and empty cells have one mark. If such a row has slipped, each hole is
/// taken to be at the nearest run of marks, and the slip remains among the cells.
pub(super) fn split_row_of_one_mark<T: Copy>(
    row: &[T],
    footprint: &Footprint,
    number: usize,
    is_mark: impl Fn(T) -> bool,
) -> SplitRow<T> {
    let lengths = written_lengths(footprint, number).into_iter().flatten();
    let due = lengths
        .min_by_key(|due| due.abs_diff(row.len()))
        .unwrap_or(0);
    if due == row.len() {
        return split_row(row, footprint, number, is_mark);
    }
    let is_hole =
        |&position: &usize| !footprint.has_cell(Cell::new(number as u16 + 1, position as u16 + 1));
    let holes = (0..due).filter(is_hole).collect_vec();
    let mut cells = row.to_vec();
    let slip = row.len() as isize - due as isize;
    // Going from the right keeps the positions of the holes that are still to come.
    for hole in holes.chunk_by(|left, right| left + 1 == *right).rev() {
        let length = hole.len().min(cells.len());
        let start_at = |shift: isize| {
            hole[0]
                .saturating_add_signed(shift)
                .min(cells.len() - length)
        };
        let mut starts = (0..=slip.abs()).map(|distance| start_at(distance * slip.signum()));
        let start = starts
            .find(|&start| cells[start..][..length].iter().all(|&token| is_mark(token)))
            .unwrap_or(start_at(0));
        cells.drain(start..start + length);
    }
    SplitRow {
        cells,
        in_holes: Vec::new(),
    }
}
