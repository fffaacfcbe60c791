//! Finds patches of paper that look like one cell: about square, and closed in by ink on all sides.
//!
//! A grid needs only one such cell, so it does no harm that others run together where a line is
//! faint, or that the inside of a large letter O is found too.

use memchr::memchr;

use crate::geometry::{Point, Quad};
use crate::gray::Gray;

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

/// A mask has one of these bytes for each pixel, so that a run can be searched for quickly.
const INK: u8 = 0;
const PAPER: u8 = 1;

/// On a Killer the paper may end at a cage's dashes. Its cell is then about this much larger.
const BEYOND_DASHES: f32 = 1.15;

/// The outlines of the cell-like patches, each placed on the middle of the thin line around its
/// patch. They are followed by enlarged copies, for cells that have cage dashes.
pub(super) fn seeds(picture: &Gray) -> Vec<Quad> {
    let mut outlines = Vec::new();
    for is_paper in [paper_by_mean(picture), paper_between_lines(picture)] {
        let patches = patches(&is_paper, picture.width);
        outlines.extend(patches.iter().filter_map(Patch::outline));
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
    let mut is_paper = vec![PAPER; pixels.len()];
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

/// Connected pixels of paper.
#[derive(Clone, Copy)]
struct Patch {
    area: usize,
    /// The pixels that lie farthest toward the top left, top right, bottom right and bottom left.
    corners: [(i32, i32); 4],
    /// Its parent in a union-find forest: its own index, until it is merged into another patch.
    parent: usize,
}

const DIAGONALS: [(i32, i32); 4] = [(-1, -1), (1, -1), (1, 1), (-1, 1)];

impl Patch {
    fn absorb(&mut self, other: Patch) {
        self.area += other.area;
        for ((own, new), (dx, dy)) in self.corners.iter_mut().zip(other.corners).zip(DIAGONALS) {
            if new.0 * dx + new.1 * dy > own.0 * dx + own.1 * dy {
                *own = new;
            }
        }
    }

    fn outline(&self) -> Option<Quad> {
        let inside = self.quad(0.5);
        let (across, down) = (inside.across().length(), inside.down().length());
        let is_square = across.max(down) < MOST_STRETCH * across.min(down)
            && inside.area() > 0.85 * across * down;
        let fits = SIDES.contains(&across.min(down))
            && COVER.contains(&(self.area as f32 / inside.area()));
        (is_square && fits).then(|| self.quad(1.5))
    }

    /// The quad whose corners lie `margin` pixels beyond the centres of the corner pixels.
    fn quad(&self, margin: f32) -> Quad {
        Quad(std::array::from_fn(|nth| {
            let ((x, y), (dx, dy)) = (self.corners[nth], DIAGONALS[nth]);
            Point::new(x as f32 + 0.5, y as f32 + 0.5) + Point::new(dx as f32, dy as f32) * margin
        }))
    }
}

/// Finds the patches row by row. A run is an unbroken stretch of paper in one row. It becomes part of
/// any patches that it touches in the row above, and otherwise it starts a new patch.
fn patches(is_paper: &[u8], width: usize) -> Vec<Patch> {
    let mut all: Vec<Patch> = Vec::new();
    // The first column, the end and the patch of each run in the row above.
    let mut above: Vec<(i32, i32, usize)> = Vec::new();
    for (row, y) in is_paper.chunks(width).zip(0..) {
        let (mut runs, mut end, mut passed) = (Vec::new(), 0, 0);
        while let Some(ink) = memchr(PAPER, &row[end as usize..]) {
            let start = end + ink as i32;
            let rest = &row[start as usize..];
            let length = memchr(INK, rest).unwrap_or(rest.len());
            end = start + length as i32;
            let patch = Patch {
                area: length,
                corners: [(start, y), (end - 1, y), (end - 1, y), (start, y)],
                parent: all.len(),
            };
            passed += above[passed..]
                .iter()
                .take_while(|run| run.1 <= start)
                .count();
            let mut touched = above[passed..].iter().take_while(|run| run.0 < end);
            let own = match touched.next() {
                Some(&(_, _, first)) => {
                    let own = root(&mut all, first);
                    all[own].absorb(patch);
                    own
                }
                None => {
                    all.push(patch);
                    patch.parent
                }
            };
            for &(_, _, other) in touched {
                join(&mut all, other, own);
            }
            runs.push((start, end, own));
        }
        above = runs;
    }
    let whole = all
        .iter()
        .enumerate()
        .filter(|(at, patch)| patch.parent == *at);
    whole.map(|(_, patch)| *patch).collect()
}

fn join(all: &mut [Patch], first: usize, second: usize) {
    let (first, second) = (root(all, first), root(all, second));
    if first != second {
        let (kept, gone) = (first.min(second), first.max(second));
        let absorbed = all[gone];
        all[kept].absorb(absorbed);
        all[gone].parent = kept;
    }
}

fn root(all: &mut [Patch], mut at: usize) -> usize {
    while all[at].parent != at {
        all[at].parent = all[all[at].parent].parent;
        at = all[at].parent;
    }
    at
}
