//! Sees whether a diagonal of a grid is drawn, as a solid, dashed or dotted line.

use garns::{Cell, Diagonal};
use itertools::{Itertools, iproduct};

use crate::cells::CellReading;
use crate::crop::{CELL_WINDOW, CROP, Cropper};
use crate::grid::LocatedGrid;
use crate::rank::ranked;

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

/// The indexes of the cells that are `distance` columns from a diagonal, in each of the grids.
pub(super) fn cells_along(grid: &LocatedGrid, diagonal: Diagonal, distance: u16) -> Vec<usize> {
    let (shape, side) = (&grid.shape, grid.shape.size());
    let mut cells = Vec::new();
    for (corner, down, step) in iproduct!(shape.grid_corners(), 0..side, 0..side) {
        if down.abs_diff(step) == distance {
            let right = if diagonal == Diagonal::Anti {
                side - 1 - step
            } else {
                step
            };
            cells.push(shape.index_of(Cell::new(corner.row() + down, corner.col() + right)));
        }
    }
    cells
}

/// A few dots in one cell could be anything. So this asks whether most cells of a diagonal have more
/// ink from corner to corner than the cells of the diagonals next to it.
pub(super) fn is_drawn(cropper: &Cropper, cells: &[CellReading], diagonal: Diagonal) -> bool {
    let places = cropper.grid.cells().collect_vec();
    let ink = |distance: u16, share: f32| {
        let inks = cells_along(&cropper.grid, diagonal, distance)
            .into_iter()
            .map(|at| {
                ink_between_corners(
                    cropper,
                    places[at],
                    diagonal == Diagonal::Anti,
                    cells[at].best().0 == 0,
                )
            });
        ranked(inks.collect(), share)
    };
    let on_line = ink(0, 0.25);
    on_line > LEAST_LINE && on_line > LEAD_OF_LINE * ink(1, 0.75)
}

/// By how much the pixels on a cell's diagonal are darker than those on both sides of it.
fn ink_between_corners(
    cropper: &Cropper,
    place: (usize, usize),
    is_anti: bool,
    is_empty: bool,
) -> f32 {
    let crop = cropper.crop(place, CELL_WINDOW);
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
