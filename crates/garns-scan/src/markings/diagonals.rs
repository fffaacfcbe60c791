//! Sees whether a diagonal of a grid is marked, by shading or by a line of any kind.

use itertools::{Itertools, iproduct};

use crate::cells::CellReading;
use crate::crop::{CELL_WINDOW, CROP, Cropper};
use crate::rank::ranked;

/// A shaded cell has at most this share of the brightness of the cell beside it.
const SHADED: f32 = 0.96;
/// The pixels at each end of a crop's diagonal that may show the grid's lines.
const LINE_MARGIN: usize = 5;
/// Next to that margin, this many pixels of the diagonal are never covered by a digit.
const CLEAR_OF_DIGIT: usize = 5;
/// A line is darker than the pixels this far to its left and its right.
const BESIDE: usize = 4;
/// Even a line of sparse dots makes its pixels darker by this share of the ink, on average.
const LEAST_LINE: f32 = 0.025;
/// A line also has this many times the ink that stray strokes and grain give the neighbouring
/// cells.
const LEAD_OF_LINE: f32 = 2.0;

/// Whether the cells of a diagonal are darker than their neighbours. Each is compared with the next
/// cell toward the nearer side of the grid, which is on neither diagonal.
pub(super) fn has_shaded_diagonal(cropper: &Cropper) -> bool {
    let last = cropper.grid.side - 1;
    [false, true].into_iter().any(|is_anti| {
        (1..last).all(|row| {
            let col = if is_anti { last - row } else { row };
            let beside = if 2 * col < last { col - 1 } else { col + 1 };
            cropper.paper(col, row) < SHADED * cropper.paper(beside, row)
        })
    })
}

/// A few dots in one cell could be anything. So this asks whether most cells of a diagonal have more
/// ink from corner to corner than the cells of the diagonals next to it.
pub(super) fn has_diagonal_line(cropper: &Cropper, cells: &[CellReading]) -> bool {
    let side = cropper.grid.side;
    [false, true].into_iter().any(|is_anti| {
        let ink = |(row, step): (usize, usize)| {
            let col = if is_anti { side - 1 - step } else { step };
            let is_empty = cells[row * side + col].best().0 == 0;
            ink_between_corners(cropper, (col, row), is_anti, is_empty)
        };
        let on_line = ranked((0..side).map(|row| ink((row, row))).collect(), 0.25);
        let next = iproduct!(0..side, 0..side).filter(|(row, step)| row.abs_diff(*step) == 1);
        on_line > LEAST_LINE && on_line > LEAD_OF_LINE * ranked(next.map(ink).collect(), 0.75)
    })
}

/// By how much the pixels on a cell's diagonal are darker than those on both sides of it.
fn ink_between_corners(
    cropper: &Cropper,
    (col, row): (usize, usize),
    is_anti: bool,
    is_empty: bool,
) -> f32 {
    let crop = cropper.crop(col, row, CELL_WINDOW, false);
    let at = |x: usize, y: usize| crop[y * CROP + if is_anti { CROP - 1 - x } else { x }];
    let is_clear = |&y: &usize| is_empty || y.min(CROP - 1 - y) < LINE_MARGIN + CLEAR_OF_DIGIT;
    let rows = (LINE_MARGIN..CROP - LINE_MARGIN)
        .filter(is_clear)
        .collect_vec();
    let ridges = rows.iter().map(|&y| {
        let on_line = at(y - 1, y).max(at(y, y)).max(at(y + 1, y));
        // These two pixels lie at a right angle to the line, so neither is on the cell's border.
        let (before, after) = (y - BESIDE / 2, y + BESIDE / 2);
        (on_line - at(before, after).max(at(after, before))).max(0.0)
    });
    ridges.sum::<f32>() / rows.len() as f32
}
