//! Tells clues from entries by comparing the digits of one board with each other.
//!
//! All the printed 5s of a board look the same, while no two handwritten digits are that alike. An
//! app shows a player's digits in the same font as the clues, but in a paler colour.

use std::collections::HashMap;

use itertools::Itertools;

use super::CellReading;
use crate::crop::{CROP, Crop, Cropper};

/// The pixels at each edge of a crop that are not compared, since they may show the grid's lines.
const MARGIN: usize = 6;
/// Two crops are compared at every offset of up to this many pixels.
const MOST_SHIFT: usize = 2;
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
/// On a screen, the brightness of the clues' ink varies by no more than this, out of 255.
const SPREAD_OF_ONE_COLOUR: f32 = 20.0;
/// A player's digits are at least this much paler than any clue.
const LEAST_PALER: f32 = 35.0;
/// Fewer pale digits than this could be faded clues, so each is then an entry only with the
/// probability `LONE_ENTRY`.
const FEWEST_SURE_ENTRIES: usize = 3;
const LONE_ENTRY: f32 = 0.8;

/// Corrects the chance that each digit is an entry. `crops` are those that `cells` were read from.
pub(crate) fn compare_digits(cropper: &Cropper, crops: &[Crop], cells: &mut [CellReading]) {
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
        let likenesses = equals
            .clone()
            .map(|equal| likeness(&middles[&cell], &middles[&equal]));
        let Some(best) = likenesses.reduce(f32::max) else {
            continue;
        };
        // Differing from a printed digit of the same value suggests handwriting. Differing from
        // handwritten ones does not, since a printed digit would differ from those too.
        let has_printed_equal = equals.clone().any(|equal| before[equal] < 0.5);
        let most_for_pen = if has_printed_equal { MOST_FOR_PEN } else { 0.0 };
        let evidence = WEIGHT_OF_LIKENESS * (NEUTRAL_LIKENESS - best);
        add_evidence(
            &mut cells[cell],
            evidence.clamp(-MOST_FOR_PRINT, most_for_pen),
        );
    }
    if filled
        .iter()
        .all(|&cell| cells[cell].entered < SURELY_WRITTEN)
    {
        for &cell in &filled {
            add_evidence(&mut cells[cell], -FOR_UNPLAYED_BOARD);
        }
    }
    let typed = typed_entries(cropper, cells);
    let is_sure = typed.len() >= FEWEST_SURE_ENTRIES;
    for cell in typed {
        cells[cell].entered = if is_sure { 1.0 } else { LONE_ENTRY };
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

/// Finds the entries that were typed into an app, which are clearly paler than the clues. This only
/// works if all the clues have one colour, as they do in a screenshot but not in a photo.
fn typed_entries(cropper: &Cropper, cells: &[CellReading]) -> Vec<usize> {
    let side = cropper.grid.side;
    let mut inks = Vec::new();
    for (index, cell) in cells.iter().enumerate() {
        if cell.best().0 != 0 && cell.entered < 0.5 {
            inks.push((index, cropper.darkest(index % side, index / side)));
        }
    }
    // A printed answer often shows the puzzle's clues darker than its other digits.
    if inks.len() == cells.len() {
        return Vec::new();
    }
    let darkest = inks.iter().map(|ink| ink.1).fold(f32::MAX, f32::min);
    let (clues, pale): (Vec<_>, Vec<_>) = inks
        .into_iter()
        .partition(|ink| ink.1 <= darkest + SPREAD_OF_ONE_COLOUR);
    let palest_clue = clues.iter().map(|ink| ink.1).fold(darkest, f32::max);
    let is_apart = pale.iter().all(|ink| ink.1 >= palest_clue + LEAST_PALER);
    // A thin 1 can look pale in any colour, so some value must occur both dark and pale.
    let is_in_both = itertools::iproduct!(&clues, &pale)
        .any(|(clue, entry)| cells[clue.0].best().0 == cells[entry.0].best().0);
    if clues.len() < side || !is_apart || !is_in_both {
        return Vec::new();
    }
    pale.into_iter().map(|ink| ink.0).collect()
}
