//! Notices what is drawn on a board or beside it and may state a rule, though it cannot be read.

mod diagonals;
mod outside;
mod shading;

use garns::{Message, Rule};

use crate::cells::CellReading;
use crate::choose::Choice;
use crate::crop::{CROP, Cropper, Window};
use crate::grid::Grid;
use crate::say;
use diagonals::{has_diagonal_line, has_shaded_diagonal};
use outside::count_clues_outside;
pub(crate) use shading::Shading;

/// Lines or circles are named if this many cells have one, each with this chance.
const FEWEST_MARKED_CELLS: usize = 3;
const SURELY_MARKED: f32 = 0.9;
/// Across the middle of the left edge of a cell.
const SIGN_WINDOW: Window = (-0.3, 0.2, 0.6);
/// A sign changes the pixels around it by this share of the ink, on average.
const LEAST_SIGN: f32 = 0.15;
/// So many clues outside a grid are no accident of a caption. Fewer count if a rule seems to be missing.
const MANY_CLUES_OUTSIDE: usize = 5;
const FEW_CLUES_OUTSIDE: usize = 3;
/// A misprint or two cannot put this many repeats in the boxes.
const MANY_BOX_REPEATS: usize = 3;

/// Whether a grid has other regions than the usual boxes. `choice` is its reading with those boxes.
pub(crate) fn has_irregular_regions(grid: &Grid, shading: &Shading, choice: &Choice) -> bool {
    // A grid that was found a row off has its heavy lines out of place too.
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
    choice: &Choice,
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
