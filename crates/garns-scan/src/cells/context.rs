//! Corrects what the network made of each cell alone, by what the rest of the board is like.

use std::ops::Range;

use itertools::{Itertools, iproduct};

use super::CellReading;
use crate::crop::{CROP, Crop, LINE_MARGIN};
use crate::rank::ranked;

/// A small digit is a pencil mark only if the board's usual digit is small with a lower probability
/// than this. Some boards print all their digits small.
const USUALLY_SMALL: f32 = 0.05;
/// A pixel is ink if it has this share of the darkness of the board's digits.
const INK: f32 = 0.35;
/// A cell has a digit's worth of ink if it has this share of what the board's thinner digits have.
const SHARE_OF_DIGIT: f32 = 0.6;
/// A board with digits in this share of its cells is an answer, or a finished game.
const NEARLY_FULL: f32 = 0.85;
/// A board has a line drawn on it if this many of its cells seem to.
const FEWEST_ON_LINE: usize = 6;
/// Inked cells that were read as empty are suspect if they are no more than this share of the digits.
/// More of them are a player's pencil marks.
const MOST_SUSPECTS: f32 = 0.2;
/// The probability that a suspect cell holds a digit after all.
const CHANCE_OF_MISSED_DIGIT: f32 = 0.3;
/// A cell is blotted if this share of its middle is ink.
const BLOTTED: f32 = 0.85;
/// Each digit is this likely under a blot, where an empty cell counts as 1.
const ODDS_UNDER_BLOT: f32 = 0.3;
/// The middle of a cell's crop. A cage's sum and its dashes lie outside it.
const MIDDLE_ROWS: Range<usize> = LINE_MARGIN + 4..CROP - LINE_MARGIN - 1;
const MIDDLE_COLUMNS: Range<usize> = LINE_MARGIN + 4..CROP - LINE_MARGIN - 3;

/// A lone pencil mark in the middle of a cell looks just like a small digit. Its cell counts as empty
/// if the board's other digits are larger.
pub(super) fn drop_lone_marks(cells: &mut [CellReading]) {
    let small = cells
        .iter()
        .filter(|cell| cell.best().0 > 0)
        .map(|cell| cell.small)
        .collect_vec();
    if small.is_empty() || ranked(small, 0.5) > USUALLY_SMALL {
        return;
    }
    for cell in cells {
        for chance in &mut cell.values {
            *chance *= 1.0 - cell.small;
        }
        cell.values[0] += cell.small;
    }
}

/// The network takes an unfamiliar digit for pencil marks, and may be sure of that. So where such cells
/// are rare, they get a chance of being digits, which the puzzle or a person can then settle.
pub(super) fn doubt_inked_blanks(crops: &[Crop], cells: &mut [CellReading]) {
    let inks = crops.iter().map(inked_pixels).collect_vec();
    let of_digits = cells
        .iter()
        .positions(|cell| cell.best().0 > 0)
        .map(|at| inks[at])
        .collect_vec();
    let digits = of_digits.len() as f32;
    if of_digits.is_empty() {
        return;
    }
    let least = SHARE_OF_DIGIT * ranked(of_digits, 0.25);
    let is_nearly_full = digits >= NEARLY_FULL * cells.len() as f32;
    let has_lines = cells.iter().filter(|cell| cell.marked > 0.5).count() >= FEWEST_ON_LINE;
    for (cell, ink) in cells.iter_mut().zip(inks) {
        // The ink of a drawn diagonal does not suggest a missed digit, unless the board is nearly
        // full and so should have a digit in every cell.
        cell.has_ink = ink > least && (is_nearly_full || !has_lines || cell.marked < 0.5);
    }
    let is_printed = |cell: &CellReading| cell.best().0 == 0 || cell.entered < 0.5;
    let has_pen =
        cells.iter().filter(|cell| !is_printed(cell)).count() as f32 > MOST_SUSPECTS * digits;
    let suspects = cells
        .iter_mut()
        .filter(|cell| cell.has_ink && cell.best().0 == 0)
        .collect_vec();
    if has_pen || suspects.len() as f32 > MOST_SUSPECTS * digits {
        return;
    }
    for cell in suspects {
        let any_digit = cell.values[1..].iter().sum::<f32>().max(f32::MIN_POSITIVE);
        if any_digit < CHANCE_OF_MISSED_DIGIT {
            // Half of that goes by the network's own ranking of the digits, and half evenly.
            let even = 1.0 / (cell.values.len() - 1) as f32;
            for chance in &mut cell.values[1..] {
                *chance = (*chance / any_digit + even) / 2.0 * CHANCE_OF_MISSED_DIGIT;
            }
            cell.values[0] = 1.0 - CHANCE_OF_MISSED_DIGIT;
        }
    }
}

/// A blot may hide any digit, so a cell that has one is never surely empty.
pub(super) fn doubt_blots(crops: &[Crop], cells: &mut [CellReading]) {
    let middle = (MIDDLE_ROWS.len() * MIDDLE_COLUMNS.len()) as f32;
    for (crop, cell) in crops.iter().zip(cells) {
        if cell.best().0 == 0 && inked_pixels(crop) > BLOTTED * middle {
            let total = 1.0 + ODDS_UNDER_BLOT * (cell.values.len() - 1) as f32;
            cell.values.fill(ODDS_UNDER_BLOT / total);
            cell.values[0] = 1.0 / total;
        }
    }
}

/// How many pixels in the middle of a cell's crop are ink.
fn inked_pixels(crop: &Crop) -> f32 {
    iproduct!(MIDDLE_ROWS, MIDDLE_COLUMNS)
        .filter(|(y, x)| crop[y * CROP + x] > INK)
        .count() as f32
}
