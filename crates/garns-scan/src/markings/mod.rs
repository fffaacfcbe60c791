//! Detects markings on or beside a board that may stand for a rule, such as a shaded diagonal. The
//! scanner cannot read such rules, so it only names the markings.

mod diagonals;
mod outside;
mod shading;

use garns::{Message, Rule};

use crate::cells::CellReading;
use crate::choose::ChosenBoard;
use crate::crop::{CROP, Cropper, Window};
use crate::grid::LocatedGrid;
use crate::say;
use diagonals::{has_diagonal_line, has_shaded_diagonal};
use outside::count_clues_outside;
pub(crate) use shading::Shading;

/// Lines or circles are reported if this many cells have one with the probability `SURELY_MARKED`.
const FEWEST_MARKED_CELLS: usize = 3;
const SURELY_MARKED: f32 = 0.9;
/// A square that straddles the middle of a cell's left edge, where a dot or a sign may stand.
const SIGN_WINDOW: Window = (-0.3, 0.2, 0.6);
/// A sign changes the pixels around it by this share of the ink, on average.
const LEAST_SIGN: f32 = 0.15;
/// This many clues outside a grid are always reported, since a caption would not line up with so
/// many rows or columns. `FEW_CLUES_OUTSIDE` are enough if the puzzle has several solutions.
const MANY_CLUES_OUTSIDE: usize = 5;
const FEW_CLUES_OUTSIDE: usize = 3;
/// This many repeats within boxes are more than misprints explain, so the boxes are probably wrong.
const MANY_BOX_REPEATS: usize = 3;

/// Whether a grid has other regions than the usual boxes. `choice` is its reading with those boxes.
pub(crate) fn has_irregular_regions(
    grid: &LocatedGrid,
    shading: &Shading,
    choice: &ChosenBoard,
) -> bool {
    // A grid with missing lines may have been located one row off, which would also put its heavy
    // lines in the wrong places.
    if !grid.has_all_lines() {
        return false;
    }
    let box_repeats = choice
        .board
        .findings()
        .filter(|found| found.rule() == Rule::Box);
    let misfits = !choice.is_sound
        && (shading.cuts_through_boxes() || box_repeats.count() >= MANY_BOX_REPEATS);
    grid.has_irregular_regions || !grid.has_ruled_boxes && (shading.makes_jigsaw() || misfits)
}

/// The name of each kind of marking that a board has.
pub(crate) fn markings(
    cropper: &Cropper,
    cells: &[CellReading],
    shading: &Shading,
    choice: &ChosenBoard,
    is_jigsaw: bool,
) -> Vec<Message> {
    let mut names = Vec::new();
    if is_jigsaw {
        names.push(Message::new(say::irregular_regions()));
    }
    if cropper.grid.overlaps_another {
        names.push(Message::new(say::overlapping_grids()));
    }
    if has_shaded_diagonal(cropper) {
        names.push(Message::new(say::shaded_diagonal()));
    } else if shading.is_pattern() && !is_jigsaw {
        names.push(Message::new(say::shaded_cells()));
    }
    let marked = cells.iter().filter(|cell| cell.marked > SURELY_MARKED);
    if has_diagonal_line(cropper, cells) {
        names.push(Message::new(say::diagonal_line()));
    } else if marked.count() >= FEWEST_MARKED_CELLS {
        names.push(Message::new(say::lines_or_circles()));
    }
    let outside = count_clues_outside(cropper);
    if outside >= MANY_CLUES_OUTSIDE || outside >= FEW_CLUES_OUTSIDE && choice.is_ambiguous {
        names.push(Message::new(say::clues_outside()));
    }
    // An app's highlights and stray strokes can look like these. So they are looked for only where
    // a rule seems to be missing, which leaves a puzzle with several solutions.
    if choice.is_ambiguous && names.is_empty() {
        if shading.has_shaded_cells() {
            names.push(Message::new(say::shaded_cells()));
        }
        if choice.board.geometry().cages().is_empty() && has_signs_between_cells(cropper) {
            names.push(Message::new(say::signs_between_cells()));
        }
    }
    names
}

/// Whether several edges between cells carry a dot or a sign. A plain line looks the same at its
/// middle as near its end, and one with a sign on it does not.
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
