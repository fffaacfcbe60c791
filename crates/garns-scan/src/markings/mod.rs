//! Detects markings on or beside a board that may stand for a rule, such as a thermometer. The scanner
//! cannot read such rules, so it only names the markings.

mod outside;

use garns::Message;

use crate::cells::CellReading;
use crate::crop::{CROP, Cropper, Window};
use crate::rules::RuledBoard;
use crate::say;
use crate::shading::Shading;
use outside::count_clues_outside;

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

/// The name of each kind of marking that a board has.
pub(crate) fn markings(
    cropper: &Cropper,
    cells: &[CellReading],
    shading: &Shading,
    ruled: &RuledBoard,
) -> Vec<Message> {
    let (choice, mut names) = (&ruled.choice, ruled.unread.clone());
    if cropper.grid.overlaps_another {
        names.push(Message::new(say::overlapping_grids()));
    }
    if shading.is_pattern() && ruled.unread.is_empty() {
        names.push(Message::new(say::shaded_cells()));
    }
    let marked = (0..cells.len())
        .filter(|at| cells[*at].marked > SURELY_MARKED && !ruled.crossed.contains(at));
    if marked.count() >= FEWEST_MARKED_CELLS {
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
    let middle = CROP * 5 / 16..CROP * 11 / 16;
    let mut signs = 0;
    for border in cropper.grid.borders() {
        let crop = cropper.crop_at_border(&border, SIGN_WINDOW);
        let pixels = itertools::iproduct!(middle.clone(), middle.clone());
        let change: f32 = pixels
            .map(|(y, x)| (crop[y * CROP + x] - crop[x]).abs())
            .sum();
        signs += usize::from(change > LEAST_SIGN * middle.len().pow(2) as f32);
    }
    signs >= FEWEST_MARKED_CELLS
}
