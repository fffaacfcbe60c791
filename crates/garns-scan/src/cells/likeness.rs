//! Tells clues from entries by comparing the digits of one board with each other.
//!
//! All the printed 5s of a board look the same, while no two handwritten digits are that alike.

use std::collections::HashMap;

use itertools::Itertools;

use super::CellReading;
use crate::crop::{CROP, Crop};

/// The pixels at each edge of a crop that are not compared, since they may show the grid's lines.
const MARGIN: usize = 6;
/// Two crops are compared at every offset of up to this many pixels.
const MOST_SHIFT: usize = 2;
/// A digit is compared with at most this many others, which is all of them on a 9 × 9.
const MOST_COMPARED: usize = 8;
/// The likeness of two digits is the correlation of their crops. A likeness above this is evidence
/// of print, and one below it is evidence of handwriting.
const NEUTRAL_LIKENESS: f32 = 0.91;
/// The log-odds that a digit is handwritten fall by this much for each unit of likeness. They fall
/// by at most `MOST_FOR_PRINT`, and rise by at most `MOST_FOR_PEN`.
const WEIGHT_OF_LIKENESS: f32 = 100.0;
const MOST_FOR_PRINT: f32 = 7.0;
const MOST_FOR_PEN: f32 = 3.0;
/// If no digit is handwritten with this probability, the board has most likely not been played. The
/// log-odds of handwriting then fall by `FOR_UNPLAYED_BOARD` in every cell.
const SURELY_WRITTEN: f32 = 0.995;
const FOR_UNPLAYED_BOARD: f32 = 3.0;
/// A board with print in more than this share of its cells is an answer, and not a puzzle. The log-odds
/// then fall by `MOST_FOR_PRINT`.
const MOST_CLUES: f32 = 0.8;
/// If a board seems to have only this many entries, none is surer than `MOST_FOR_LONE_ENTRY`. It can then
/// still be read as a clue, if the puzzle needs it.
const FEW_ENTRIES: usize = 3;
const MOST_FOR_LONE_ENTRY: f32 = 0.985;

/// Corrects the chance that each digit is an entry. `crops` are those that `cells` were read from.
pub(crate) fn compare_digits(crops: &[Crop], cells: &mut [CellReading]) {
    let before = cells.iter().map(|cell| cell.entered).collect_vec();
    let values = cells.iter().map(|cell| cell.best().0).collect_vec();
    let filled = values.iter().positions(|&value| value != 0).collect_vec();
    let middles: HashMap<usize, Middles> = filled
        .iter()
        .map(|&cell| (cell, middles_of(&crops[cell])))
        .collect();
    for &cell in &filled {
        let equals = filled.iter().copied();
        let equals = equals.filter(|&other| other != cell && values[other] == values[cell]);
        let likenesses = (equals.clone().take(MOST_COMPARED))
            .map(|equal| likeness(&middles[&cell], &middles[&equal]));
        let Some(best) = likenesses.reduce(f32::max) else {
            continue;
        };
        // Differing from a printed digit of the same value suggests handwriting. Differing from
        // handwritten ones does not, since a printed digit would differ from those too.
        let has_printed_equal = equals.clone().any(|equal| before[equal] < 0.5);
        let most_for_pen = if has_printed_equal { MOST_FOR_PEN } else { 0.0 };
        let evidence = WEIGHT_OF_LIKENESS * (NEUTRAL_LIKENESS - best);
        // The network may take every 4 of an unfamiliar typeface for a pen's. So if a value is never
        // seen as print, its likeness counts twice.
        let weight = if has_printed_equal { 1.0 } else { 2.0 };
        add_evidence(
            &mut cells[cell],
            weight * evidence.clamp(-MOST_FOR_PRINT, most_for_pen),
        );
    }
    let printed = filled
        .iter()
        .filter(|&&cell| cells[cell].entered < 0.5)
        .count();
    let for_print = if printed as f32 > MOST_CLUES * cells.len() as f32 {
        MOST_FOR_PRINT
    } else if filled
        .iter()
        .all(|&cell| cells[cell].entered < SURELY_WRITTEN)
    {
        FOR_UNPLAYED_BOARD
    } else {
        0.0
    };
    for &cell in &filled {
        add_evidence(&mut cells[cell], -for_print);
    }
    if filled.len() - printed <= FEW_ENTRIES {
        for cell in cells {
            cell.entered = cell.entered.min(MOST_FOR_LONE_ENTRY);
        }
    }
}

/// Adds to the log-odds that a digit is an entry.
fn add_evidence(cell: &mut CellReading, evidence: f32) {
    let pen = cell.entered * evidence.exp();
    cell.entered = pen / (pen + (1.0 - cell.entered));
}

/// The correlation of the middles of two crops, where they fit best. It is 1 for equal shapes.
fn likeness(a: &Middles, b: &Middles) -> f32 {
    let centred = &a[a.len() / 2];
    let mut best: f32 = 0.0;
    for shifted in b {
        best = best.max(centred.iter().zip(shifted).map(|(a, b)| a * b).sum());
    }
    best
}

/// The middle part of a crop, cut out once for each shift of up to `MOST_SHIFT` pixels across and down.
/// The one that is not shifted is halfway through the list.
type Middles = Vec<Vec<f32>>;

fn middles_of(crop: &Crop) -> Middles {
    let starts = MARGIN - MOST_SHIFT..=MARGIN + MOST_SHIFT;
    let corners = itertools::iproduct!(starts.clone(), starts);
    corners.map(|(top, left)| middle(crop, left, top)).collect()
}

/// A square of a crop, as a vector whose mean is 0 and whose length is 1.
fn middle(crop: &Crop, left: usize, top: usize) -> Vec<f32> {
    const SIDE: usize = CROP - 2 * MARGIN;
    let mut pixels = Vec::with_capacity(SIDE * SIDE);
    for row in top..top + SIDE {
        pixels.extend_from_slice(&crop[row * CROP + left..][..SIDE]);
    }
    let mean = pixels.iter().sum::<f32>() / pixels.len() as f32;
    let squares: f32 = pixels.iter().map(|pixel| (pixel - mean).powi(2)).sum();
    let length = squares.sqrt().max(f32::EPSILON);
    pixels.iter().map(|pixel| (pixel - mean) / length).collect()
}
