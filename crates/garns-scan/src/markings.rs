//! Notices what is drawn on a board and may state a rule, though it cannot be read.

use garns::Message;

use crate::cells::CellReading;
use crate::choose::Choice;
use crate::crop::{CROP, Cropper, Window};
use crate::say;

/// Lines or circles are named if this many cells have one, each with this chance.
const FEWEST_MARKED_CELLS: usize = 3;
const SURELY_MARKED: f32 = 0.9;
/// A shaded cell has at most this share of the brightness of the cell beside it.
const SHADED: f32 = 0.96;
/// The same for cells anywhere, which must differ more, because shadows are many.
const CLEARLY_SHADED: f32 = 0.92;
/// Across the middle of the left edge of a cell.
const SIGN_WINDOW: Window = (-0.3, 0.2, 0.6);
/// A sign changes the pixels around it by this share of the ink, on average.
const LEAST_SIGN: f32 = 0.15;

pub(crate) fn markings(cropper: &Cropper, cells: &[CellReading], choice: &Choice) -> Vec<Message> {
    let mut names = Vec::new();
    // A grid that was found a row off has its heavy lines out of place too.
    if cropper.grid.has_irregular_regions && cropper.grid.has_all_lines() {
        names.push(Message::new(say::irregular_regions()));
    }
    if is_diagonal_shaded(cropper, false) || is_diagonal_shaded(cropper, true) {
        names.push(Message::new(say::shaded_diagonal()));
    }
    if cells
        .iter()
        .filter(|cell| cell.marked > SURELY_MARKED)
        .count()
        >= FEWEST_MARKED_CELLS
    {
        names.push(Message::new(say::lines_or_circles()));
    }
    // An app's highlights and stray strokes can look like these. So they are looked for only where
    // a rule seems to be missing, which leaves a puzzle with several solutions.
    if choice.is_ambiguous && names.is_empty() {
        if has_shaded_cells(cropper, cells) {
            names.push(Message::new(say::shaded_cells()));
        }
        if choice.board.geometry().cages().is_empty() && has_signs_between_cells(cropper) {
            names.push(Message::new(say::signs_between_cells()));
        }
    }
    names
}

/// Whether several empty cells are darker than a neighbour in their box. To shade whole boxes, or
/// the cells of the clues, is only decoration.
fn has_shaded_cells(cropper: &Cropper, cells: &[CellReading]) -> bool {
    let (side, (box_rows, box_cols)) = (cropper.grid.side, cropper.grid.box_shape);
    let mut shaded = 0;
    for (row, col) in itertools::iproduct!(0..side, 0..side) {
        let next_col = if col % box_cols == 0 {
            col + 1
        } else {
            col - 1
        };
        let next_row = if row % box_rows == 0 {
            row + 1
        } else {
            row - 1
        };
        let beside = cropper
            .paper(next_col, row)
            .max(cropper.paper(col, next_row));
        let is_empty = cells[row * side + col].best().0 == 0;
        shaded += usize::from(is_empty && cropper.paper(col, row) < CLEARLY_SHADED * beside);
    }
    shaded >= FEWEST_MARKED_CELLS
}

/// A plain line looks the same at its middle as near its end. One with a dot or a sign on it does not.
fn has_signs_between_cells(cropper: &Cropper) -> bool {
    let side = cropper.grid.side;
    let middle = CROP * 5 / 16..CROP * 11 / 16;
    let mut signs = 0;
    for (is_column, line, position) in itertools::iproduct!([false, true], 0..side, 1..side) {
        let crop = cropper.crop(position, line, SIGN_WINDOW, is_column);
        let pixels = itertools::iproduct!(middle.clone(), middle.clone());
        let change: f32 = pixels
            .map(|(y, x)| (crop[y * CROP + x] - crop[x]).abs())
            .sum();
        signs += usize::from(change > LEAST_SIGN * middle.len().pow(2) as f32);
    }
    signs >= FEWEST_MARKED_CELLS
}

/// Each cell is compared with its neighbour toward the nearer side, which is on neither diagonal.
fn is_diagonal_shaded(cropper: &Cropper, is_anti: bool) -> bool {
    let last = cropper.grid.side - 1;
    (1..last).all(|row| {
        let col = if is_anti { last - row } else { row };
        let beside = if 2 * col < last { col - 1 } else { col + 1 };
        cropper.paper(col, row) < SHADED * cropper.paper(beside, row)
    })
}
