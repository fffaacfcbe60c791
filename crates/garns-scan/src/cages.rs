//! Reads a Killer's cages: their borders edge by edge, and each sum from the corner of a cell.

use std::ops::Range;

use itertools::Itertools;

use crate::crop::{Cropper, Window};
use crate::network::{CAGES, chances};

const SUM_WINDOW: Window = (-0.06, -0.06, 0.62);
/// Across the left edge of a cell.
const EDGE_WINDOW: Window = (-0.35, 0.2, 0.7);

/// Where each question's answers are among the network's scores.
const TENS: Range<usize> = 0..10;
const UNITS: Range<usize> = 10..21;
const BORDER: Range<usize> = 21..23;
/// The last answer for the units says that there is no sum.
const NO_SUM: usize = 10;

/// One edge in this many is looked at first, to see whether the board has cages at all.
const PROBE_EVERY: usize = 5;
/// A Killer has borders on at least this share of its edges, and at least this many sums.
const LEAST_SHARE_OF_BORDERS: f32 = 0.15;
const FEWEST_SUMS: usize = 3;

pub(crate) struct CageReading {
    /// The indexes of its cells, in reading order.
    pub cells: Vec<usize>,
    /// The chance of each sum from 0 to 99. Empty if none is printed.
    pub sums: Vec<f32>,
    /// The chance of the least sure of its edges, and of its having just one sum.
    pub outline: f32,
}

/// Two neighbouring cells, and the chance that a border runs between them.
type Edge = (usize, usize, f32);

pub(crate) fn read_cages(cropper: &Cropper) -> Vec<CageReading> {
    let side = cropper.grid.side;
    let places = itertools::iproduct!([false, true], 0..side, 1..side).collect_vec();
    let probes = places.iter().step_by(PROBE_EVERY);
    let borders = probes
        .clone()
        .filter(|&&place| edge_at(cropper, place).2 > 0.5);
    if (borders.count() as f32) < LEAST_SHARE_OF_BORDERS * probes.count() as f32 {
        return Vec::new();
    }
    let edges = places
        .into_iter()
        .map(|place| edge_at(cropper, place))
        .collect_vec();
    let corners = (0..side * side)
        .map(|index| CAGES.scores(&cropper.crop(index % side, index / side, SUM_WINDOW, false)))
        .collect_vec();
    let mut cages = Vec::new();
    for cells in areas(side * side, &edges) {
        let cage = cage_of(cells, &edges, &corners);
        // What lies between the cages of a board that they do not cover has no sum.
        if !cage.sums.is_empty() || (2..=side).contains(&cage.cells.len()) {
            cages.push(cage);
        }
    }
    if cages.iter().filter(|cage| !cage.sums.is_empty()).count() < FEWEST_SUMS {
        cages.clear();
    }
    cages
}

/// The edge before the `position`-th cell of a row or, with `is_column`, of a column.
fn edge_at(cropper: &Cropper, (is_column, line, position): (bool, usize, usize)) -> Edge {
    let side = cropper.grid.side;
    let scores = CAGES.scores(&cropper.crop(position, line, EDGE_WINDOW, is_column));
    let (cell, step) = if is_column {
        (position * side + line, side)
    } else {
        (line * side + position, 1)
    };
    (cell - step, cell, chances(&scores[BORDER])[1])
}

/// The groups of cells that no border parts, in the order of their first cells.
fn areas(count: usize, edges: &[Edge]) -> Vec<Vec<usize>> {
    let mut first_of: Vec<usize> = (0..count).collect();
    for &(a, b, _) in edges.iter().filter(|edge| edge.2 < 0.5) {
        let (kept, gone) = (first_of[a].min(first_of[b]), first_of[a].max(first_of[b]));
        for first in first_of.iter_mut().filter(|first| **first == gone) {
            *first = kept;
        }
    }
    let firsts = (0..count).filter(|&cell| first_of[cell] == cell);
    firsts
        .map(|first| first_of.iter().positions(|&other| other == first).collect())
        .collect()
}

fn cage_of(cells: Vec<usize>, edges: &[Edge], corners: &[Vec<f32>]) -> CageReading {
    let mut outline: f32 = 1.0;
    for &(a, b, border) in edges {
        match (cells.contains(&a), cells.contains(&b)) {
            (true, true) => outline = outline.min(1.0 - border),
            (false, false) => {}
            _ => outline = outline.min(border),
        }
    }
    let has_sum = (cells.iter())
        .map(|&cell| 1.0 - chances(&corners[cell][UNITS])[NO_SUM])
        .collect_vec();
    // Nearly every publisher prints the sum in the first cell.
    let Some(holder) = has_sum.iter().position(|&chance| chance > 0.5) else {
        return CageReading {
            cells,
            sums: Vec::new(),
            outline: 0.0,
        };
    };
    for other in &has_sum[holder + 1..] {
        outline = outline.min(1.0 - other);
    }
    let scores = &corners[cells[holder]];
    let (tens, units) = (chances(&scores[TENS]), chances(&scores[UNITS]));
    let sums = (0..100)
        .map(|sum| tens[sum / 10] * units[sum % 10])
        .collect();
    CageReading {
        cells,
        sums,
        outline,
    }
}
