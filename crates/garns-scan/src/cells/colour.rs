//! Finds the entries that were typed into an app, which shows them in the clues' font but in another
//! colour, or paler. It also finds those of a coloured pen.

use garns_base::sort::sorted_by;
use itertools::iproduct;

use super::CellReading;
use crate::crop::Cropper;
use crate::geometry::Point;
use crate::picture::{Colour, Picture, median_colour};

/// The middle of a cell is sampled at this many points each way.
const SAMPLES: usize = 20;
/// This many of the darkest samples are taken to be the digit's ink.
const INK_SAMPLES: usize = 8;
/// An entry's hue is at least this far from the clues', out of 255. If the clues are coloured
/// themselves, it is also farther than `SHARE_OF_OWN_HUE` times their distance from gray.
const LEAST_CHANGE_OF_HUE: f32 = 16.0;
const SHARE_OF_OWN_HUE: f32 = 0.5;
/// The digits are sorted by how far their hue is from the clues'. The entries start where that
/// distance jumps by this factor.
const LEAD_OF_OTHER_INK: f32 = 1.7;
/// The clues' colour is measured on the grayest digits, which have the thinnest strokes. A bolder
/// clue may have up to this many times as much of that colour.
const MOST_SHARE_OF_INK: f32 = 1.3;
/// On a screen, the brightness of the clues' ink varies by no more than this, out of 255.
const SPREAD_OF_ONE_COLOUR: f32 = 20.0;
/// A player's gray digits are at least this much paler than any clue.
const LEAST_PALER: f32 = 25.0;
/// The probability that a digit of another colour is an entry. If fewer than `FEWEST_SURE_ENTRIES` are
/// merely paler, they may be faded clues instead.
const TYPED_ENTRY: f32 = 0.999;
const LONE_ENTRY: f32 = 0.8;
const FEWEST_SURE_ENTRIES: usize = 3;

struct Digit {
    cell: usize,
    ink: Colour,
    paper: Colour,
}

/// The indexes of the cells whose digits do not have the colour of the clues, and the probability that
/// each is an entry.
pub(crate) fn typed_entries(
    page: &Picture,
    cropper: &Cropper,
    cells: &[CellReading],
) -> Option<(Vec<usize>, f32)> {
    let mut digits = Vec::new();
    for (cell, place) in cropper.grid.cells().enumerate() {
        if cells[cell].best().0 != 0 && cells[cell].entered < 0.5 {
            digits.push(digit_at(page, cropper, cell, place));
        }
    }
    if digits.len() <= cropper.grid.side() {
        return None;
    }
    let (coloured, plain) = split_by_hue(&digits);
    let pale = paler(&plain, cells, cropper.grid.side());
    let is_sure = !coloured.is_empty() || pale.len() >= FEWEST_SURE_ENTRIES;
    let cells: Vec<usize> = coloured
        .into_iter()
        .chain(pale)
        .map(|digit| digit.cell)
        .collect();
    (!cells.is_empty()).then_some((cells, if is_sure { TYPED_ENTRY } else { LONE_ENTRY }))
}

/// A light digit on a dark ground has its brightness inverted, so that ink is always dark.
fn digit_at(page: &Picture, cropper: &Cropper, cell: usize, (col, row): (usize, usize)) -> Digit {
    let samples = iproduct!(0..SAMPLES, 0..SAMPLES).map(|(x, y)| {
        let [x, y] = [x, y].map(|nth| 0.2 + 0.6 * nth as f32 / SAMPLES as f32);
        let [light, blue, red] = page.colour_at(cropper.grid.at(col as f32 + x, row as f32 + y));
        [
            if cropper.is_inverted() {
                255.0 - light
            } else {
                light
            },
            blue,
            red,
        ]
    });
    let samples = sorted_by(samples, |a, b| a[0].total_cmp(&b[0]));
    Digit {
        cell,
        ink: median_colour(&samples[..INK_SAMPLES]),
        paper: median_colour(&samples[samples.len() / 2..]),
    }
}

/// The digits whose hue is not that of the clues, and the others. Clues are nearly always the grayest
/// digits of a board, and at least a fifth of them.
fn split_by_hue(digits: &[Digit]) -> (Vec<&Digit>, Vec<&Digit>) {
    let strength = |ink: &Colour| (ink[1] - 128.0).hypot(ink[2] - 128.0);
    let inks = sorted_by(digits.iter().map(|digit| digit.ink), |a, b| {
        strength(a).total_cmp(&strength(b))
    });
    let clue = median_colour(&inks[..inks.len().div_ceil(5)]);
    let least = LEAST_CHANGE_OF_HUE.max(SHARE_OF_OWN_HUE * strength(&clue));
    let changes = digits
        .iter()
        .map(|digit| (change_of_hue(digit, clue), digit));
    let changes = sorted_by(changes, |a, b| a.0.total_cmp(&b.0));
    // In a photo the hues vary smoothly. Two inks leave a gap between them.
    let is_gap = |at: &usize| changes[*at].0 > least.max(LEAD_OF_OTHER_INK * changes[at - 1].0);
    let first_coloured = (changes.len().div_ceil(5)..changes.len()).find(is_gap);
    let mut plain: Vec<&Digit> = changes.iter().map(|&(_, digit)| digit).collect();
    (
        plain.split_off(first_coloured.unwrap_or(changes.len())),
        plain,
    )
}

/// How far a digit's hue is from any blend of the clues' ink with its own paper. A thin stroke is such
/// a blend, and so is any stroke in a JPEG, which blurs the colours.
fn change_of_hue(digit: &Digit, clue: Colour) -> f32 {
    let [ink, paper, clue] =
        [digit.ink, digit.paper, clue].map(|colour| Point::new(colour[1], colour[2]));
    let (to_ink, to_clue) = (ink - paper, clue - paper);
    let share = (to_ink.dot(to_clue) / to_clue.dot(to_clue).max(1.0)).clamp(0.0, MOST_SHARE_OF_INK);
    (to_ink - to_clue * share).length()
}

/// The digits that are clearly paler than the clues. This only works if all the clues have one colour,
/// as they do in a screenshot but not in a photo.
fn paler<'a>(digits: &[&'a Digit], cells: &[CellReading], side: usize) -> Vec<&'a Digit> {
    let darkest = digits
        .iter()
        .map(|digit| digit.ink[0])
        .fold(f32::MAX, f32::min);
    let (clues, pale): (Vec<&Digit>, Vec<_>) = digits
        .iter()
        .partition(|digit| digit.ink[0] <= darkest + SPREAD_OF_ONE_COLOUR);
    let palest_clue = clues
        .iter()
        .map(|digit| digit.ink[0])
        .fold(darkest, f32::max);
    let is_apart = pale
        .iter()
        .all(|digit| digit.ink[0] >= palest_clue + LEAST_PALER);
    // A thin 1 can look pale in any colour, so some value must occur both dark and pale.
    let is_in_both = iproduct!(&clues, &pale)
        .any(|(clue, entry)| cells[clue.cell].best().0 == cells[entry.cell].best().0);
    if clues.len() < side || !is_apart || !is_in_both {
        return Vec::new();
    }
    pale
}
