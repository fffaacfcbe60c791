//! Finds patches of paper that look like one cell: about square, and closed in by ink on all sides.
//!
//! A grid needs only one such cell, so it does no harm that others run together where a line is
//! faint, or that the inside of a large letter O is found too.

use crate::geometry::{Point, Quad};
use crate::gray::Gray;
use crate::patches::{Patch, patches};

/// The sides of the patches that are kept, in pixels. The largest is over twice the smallest, so any
/// cell is in range in one of a picture's halvings.
const SIDES: std::ops::Range<f32> = 10.0..36.0;
/// A pixel is ink if it is this much darker than the mean of the pixels within `SURROUNDINGS` of
/// it.
const INK_MARGIN: u8 = 2;
const SURROUNDINGS: usize = 4;
/// A pixel is on a ridge, and so is ink, if it is this much darker than the pixels `RIDGE_REACH`
/// away on both sides.
const RIDGE_MARGIN: u8 = 4;
const RIDGE_REACH: usize = 3;
/// The longer side of a cell is at most this many times the shorter, even in a slanted photograph.
const MOST_STRETCH: f32 = 1.45;
/// The allowed ratio of a patch's area to that of the quadrilateral between its corners. A digit in
/// the cell lowers it.
const COVER: std::ops::Range<f32> = 0.55..1.35;

/// The directions of a cell's corners, clockwise from the top left.
const DIAGONALS: [(i32, i32); 4] = [(-1, -1), (1, -1), (1, 1), (-1, 1)];

/// On a Killer the paper may end at a cage's dashes. Its cell is then about this much larger.
const BEYOND_DASHES: f32 = 1.15;

/// The outlines of the cell-like patches, each placed on the middle of the thin line around its
/// patch. They are followed by enlarged copies, for cells that have cage dashes.
pub(super) fn seeds(picture: &Gray) -> Vec<Quad> {
    let mut outlines = Vec::new();
    for is_paper in [paper_by_mean(picture), paper_between_lines(picture)] {
        let patches = patches(&is_paper, picture.width, DIAGONALS);
        outlines.extend(patches.iter().filter_map(outline_of));
    }
    let wider = outlines
        .iter()
        .map(|outline| outline.enlarged(BEYOND_DASHES));
    outlines.iter().copied().chain(wider).collect()
}

/// Marks the pixels that are paper by comparing each with the local mean. This suits a photograph,
/// whose lines are soft and whose paper has grain.
fn paper_by_mean(picture: &Gray) -> Vec<u8> {
    let means = picture.blurred::<SURROUNDINGS>();
    let pixels = picture.pixels.iter().zip(&means.pixels);
    pixels
        .map(|(pixel, mean)| u8::from(pixel.saturating_add(INK_MARGIN) > *mean))
        .collect()
}

/// Marks the pixels that are paper in a way that suits a screenshot, where a heavy line can darken
/// the local mean and hide a faint one. A pixel is ink if there is lighter paper both to its left
/// and its right, or both above and below it, or if it is much darker than the paper on any side.
fn paper_between_lines(picture: &Gray) -> Vec<u8> {
    let pixels = &picture.pixels;
    let mut is_paper = vec![1; pixels.len()];
    for step in [1, picture.width] {
        let reach = RIDGE_REACH * step;
        let (Some(middles), Some(afters)) = (pixels.get(reach..), pixels.get(2 * reach..)) else {
            continue;
        };
        let threes = itertools::izip!(pixels, middles, afters, &mut is_paper[reach..]);
        for (&before, &middle, &after, is_paper) in threes {
            let is_ridge = middle.saturating_add(RIDGE_MARGIN) < before.min(after);
            let is_dark = middle < before.max(after) / 2;
            *is_paper &= u8::from(!(is_ridge | is_dark));
        }
    }
    is_paper
}

/// The outline of a patch, if it is as large and as square as a cell.
fn outline_of(patch: &Patch) -> Option<Quad> {
    let inside = quad_of(patch, 0.5);
    let (across, down) = (inside.across().length(), inside.down().length());
    let is_square =
        across.max(down) < MOST_STRETCH * across.min(down) && inside.area() > 0.85 * across * down;
    let fits =
        SIDES.contains(&across.min(down)) && COVER.contains(&(patch.area as f32 / inside.area()));
    (is_square && fits).then(|| quad_of(patch, 1.5))
}

/// The quad whose corners lie `margin` pixels beyond the centres of the corner pixels.
fn quad_of(patch: &Patch, margin: f32) -> Quad {
    Quad(std::array::from_fn(|nth| {
        let ((x, y), (dx, dy)) = (patch.extremes[nth], DIAGONALS[nth]);
        Point::new(x as f32 + 0.5, y as f32 + 0.5) + Point::new(dx as f32, dy as f32) * margin
    }))
}
