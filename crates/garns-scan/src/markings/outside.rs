//! Counts the clues that stand around a grid, as in a Sandwich or a Little Killer.
//!
//! Such a clue stands alone, in line with one row or column. A caption, a frame or another grid pays no
//! heed to the rows and columns, and runs on from one to the next.

use itertools::{Itertools, iproduct};

use crate::cells::Glyph;
use crate::crop::{CROP, Cropper};

/// Clues are looked for between these distances from the grid, in cells.
const NEAREST: f32 = 0.12;
const FARTHEST: f32 = 0.9;
/// A pixel is ink if it has this share of the darkness of the board's digits.
const INK: f32 = 0.4;
/// Ink that is less than this share of a cell both wide and high is a speck.
const SMALLEST_CLUE: f32 = 0.15;
/// The middle of a clue is at most this share of a cell from the middle of its row or column.
const MOST_OFF_CENTRE: f32 = 0.2;
/// A digit is about this share of its cell high.
const DIGIT_HEIGHT: f32 = 0.48;

#[derive(Clone, Copy)]
enum Ink {
    Blank,
    /// Its middle, in cells from the grid's top left corner, and its height.
    Clue {
        x: f32,
        y: f32,
        height: f32,
    },
    Stray,
}

pub(super) fn count_clues_outside(cropper: &Cropper) -> usize {
    if cropper.grid.shape.layout().is_some() {
        return 0;
    }
    let (side, mut count) = (cropper.grid.side(), 0);
    for (is_beside, is_before) in iproduct!([false, true], [false, true]) {
        let inks = (0..side)
            .map(|line| ink_at(cropper, line, is_beside, is_before))
            .collect_vec();
        let clues = inks
            .iter()
            .filter(|ink| matches!(ink, Ink::Clue { .. }))
            .count();
        let strays = inks.iter().filter(|ink| matches!(ink, Ink::Stray)).count();
        if clues > 3 * strays && !are_labels(cropper, &inks) {
            count += clues;
        }
    }
    count
}

/// What stands in line with a column or, with `is_beside`, a row. `is_before` chooses the top or the
/// left side of the grid.
fn ink_at(cropper: &Cropper, line: usize, is_beside: bool, is_before: bool) -> Ink {
    let depth = ((FARTHEST - NEAREST) * CROP as f32) as usize;
    let (start, depths) = if is_before {
        (-NEAREST - 1.0, CROP - depth..CROP)
    } else {
        (cropper.grid.side() as f32 + NEAREST, 0..depth)
    };
    let crop = cropper.crop_as((0, 0), (line as f32, start, 1.0), is_beside);
    let inked = iproduct!(0..CROP, depths).filter(|(along, out)| crop[out * CROP + along] > INK);
    let (alongs, outs): (Vec<_>, Vec<_>) = inked.unzip();
    let [Some(along), Some(out)] = [alongs, outs].map(|pixels| {
        let (first, last) = pixels.into_iter().minmax().into_option()?;
        Some((first as f32 / CROP as f32, (last + 1) as f32 / CROP as f32))
    }) else {
        return Ink::Blank;
    };
    let [(middle, width), (distance, depth)] =
        [along, out].map(|(from, to)| ((from + to) / 2.0, to - from));
    if width.max(depth) < SMALLEST_CLUE {
        return Ink::Blank;
    }
    let runs_on = along.0 == 0.0 || along.1 == 1.0;
    if runs_on || (middle - 0.5).abs() > MOST_OFF_CENTRE {
        return Ink::Stray;
    }
    let (along, out) = (line as f32 + middle, start + distance);
    let (x, y, height) = if is_beside {
        (out, along, width)
    } else {
        (along, out, depth)
    };
    Ink::Clue { x, y, height }
}

/// Whether the clues only name the rows or columns, as 1, 2, 3 or A, B, C, in either direction.
fn are_labels(cropper: &Cropper, inks: &[Ink]) -> bool {
    let symbols = inks.iter().map(|&ink| match ink {
        Ink::Clue { x, y, height } => {
            let side = height / DIGIT_HEIGHT * 1.1;
            Glyph::in_crop(&cropper.crop((0, 0), (x - side / 2.0, y - side / 2.0, side)))
        }
        _ => Glyph::Nothing,
    });
    let forward = symbols.collect_vec();
    let backward = forward.iter().copied().rev().collect_vec();
    [forward, backward].into_iter().any(|symbols| {
        let in_order = (1..)
            .zip(symbols)
            .filter(|&(nth, symbol)| symbol == Glyph::Number(nth) || symbol == Glyph::Letter(nth));
        2 * in_order.count() > inks.len()
    })
}
