//! Reads a Killer's cages: their borders edge by edge, and each sum from the corner of a cell.

use std::ops::Range;

use garns_base::sort::sorted_by;
use itertools::Itertools;

use crate::areas::areas;
use crate::crop::{Cropper, Window};
use crate::grid::Border;
use crate::network::{CAGES, chances};

/// The top left corner of a cell, where a cage's sum is printed.
const SUM_WINDOW: Window = (-0.06, -0.06, 0.62);
/// A square that straddles the left edge of a cell, where a cage's border may run.
const EDGE_WINDOW: Window = (-0.35, 0.2, 0.7);

/// The network answers three questions: the tens of the sum, its units, and whether there is a
/// border. These are the positions of each question's scores in its output.
const TENS: Range<usize> = 0..10;
const UNITS: Range<usize> = 10..21;
const BORDER: Range<usize> = 21..23;
/// The units have one more class after the digits 0 to 9, which means that there is no sum.
const NO_SUM: usize = 10;

/// One edge in this many is looked at first, to see whether the board has cages at all.
const PROBE_EVERY: usize = 3;
/// A board is taken for a Killer if at least this share of its edges are cage borders, and it has
/// at least `FEWEST_SUMS` sums.
const LEAST_SHARE_OF_BORDERS: f32 = 0.35;
const FEWEST_SUMS: usize = 3;
/// On a board with fewer borders or sums, cages are kept only if the outline of one of them is
/// right with at least this probability.
const CLEAR_OUTLINE: f32 = 0.8;
/// Cells with no sum may lie between the cages. So they count as having one with this probability, and
/// a clear border still sets them apart.
const LEAST_CHANCE_OF_SUM: f32 = 0.15;

pub(crate) struct CageReading {
    /// The indexes of its cells, in reading order.
    pub cells: Vec<usize>,
    /// The chance of each sum from 0 to 99. Empty if none is printed.
    pub sums: Vec<f32>,
    /// How sure its outline is: the lowest probability among its edges being read right and its
    /// other cells having no sum. It is 0 for a cage without a sum.
    pub outline: f32,
}

/// Two neighbouring cells, and the chance that a border runs between them.
type CellBorder = (usize, usize, f32);

/// The cages in reading order. On a board with too few digits to show which way is up, it first turns
/// the grid so that the sums are in the top left corners.
pub(crate) fn read_cages(cropper: &mut Cropper, has_few_digits: bool) -> Vec<CageReading> {
    let (side, area) = (cropper.grid.side(), cropper.grid.shape.area());
    let borders = cropper.grid.borders();
    if !borders
        .iter()
        .step_by(PROBE_EVERY)
        .any(|border| edge_at(cropper, border).2 > 0.5)
    {
        return Vec::new();
    }
    let mut corners = corners_of(cropper);
    if has_few_digits && count_sums(&corners) < 2 * area / side {
        corners = turn_to_most_sums(cropper, corners);
    }
    let borders = cropper.grid.borders();
    let edges = borders
        .iter()
        .map(|border| edge_at(cropper, border))
        .collect_vec();
    let mut cages = join_cells(area, &edges, &corners)
        .into_iter()
        .map(|cells| cage_of(cells, &edges, &corners))
        .collect_vec();

    let borders = edges.iter().filter(|edge| edge.2 > 0.5).count();
    let sums = cages.iter().filter(|cage| !cage.sums.is_empty()).count();
    let has_many_borders = borders as f32 >= LEAST_SHARE_OF_BORDERS * edges.len() as f32;
    // Camera shake doubles the lines of a classic puzzle, which then look like cage borders. Such
    // false cages have hardly any sums.
    let has_sums = sums >= FEWEST_SUMS && (has_few_digits || 2 * sums >= cages.len());
    if has_many_borders && has_sums {
        // If the cages do not cover the board, the cells between them form areas without a sum.
        // Those that are a single cell, or too large for a cage, are dropped.
        cages.retain(|cage| !cage.sums.is_empty() || (2..=side).contains(&cage.cells.len()));
    } else if cages.iter().any(|cage| is_convincing(cage, side)) {
        cages.retain(|cage| !cage.sums.is_empty() && cage.cells.len() <= side);
    } else {
        cages.clear();
    }
    cages
}

/// Groups the cells into cages. A cage has one sum, which helps where a border is unclear: two cells
/// that have sums stay apart, unless the gap between them is surer than one of those sums.
fn join_cells(area: usize, edges: &[CellBorder], corners: &[Vec<f32>]) -> Vec<Vec<usize>> {
    let mut group_of = (0..area).collect_vec();
    let mut has_sum = corners
        .iter()
        .map(|corner| chance_of_sum(corner))
        .collect_vec();
    for &(a, b, border) in sorted_by(edges, |a, b| a.2.total_cmp(&b.2)) {
        let (kept, gone) = (group_of[a], group_of[b]);
        let both_sums = has_sum[kept].min(has_sum[gone]);
        // These are the probabilities of two cages, and of one.
        if kept != gone
            && border * both_sums.max(LEAST_CHANCE_OF_SUM) < (1.0 - border) * (1.0 - both_sums)
        {
            has_sum[kept] = has_sum[kept].max(has_sum[gone]);
            for group in group_of.iter_mut().filter(|group| **group == gone) {
                *group = kept;
            }
        }
    }
    areas(area, group_of.into_iter().enumerate())
}

/// Whether a cage is good evidence that the board has cages. The lines around one cell or one box
/// can look like a cage, and a digit like its sum. So the cage must be larger than a cell and
/// smaller than a box, with a clear outline and a sum that its cells could make.
fn is_convincing(cage: &CageReading, side: usize) -> bool {
    let size = cage.cells.len();
    let possible = cage
        .sums
        .iter()
        .take(size * side)
        .skip(size * (size + 1) / 2);
    (2..side).contains(&size) && cage.outline >= CLEAR_OUTLINE && possible.sum::<f32>() > 0.5
}

/// The network's scores for the top left corner of each cell.
fn corners_of(cropper: &Cropper) -> Vec<Vec<f32>> {
    let cells = cropper.grid.cells();
    cells
        .map(|place| CAGES.scores(&cropper.crop(place, SUM_WINDOW)))
        .collect()
}

fn chance_of_sum(corner: &[f32]) -> f32 {
    1.0 - chances(&corner[UNITS])[NO_SUM]
}

fn count_sums(corners: &[Vec<f32>]) -> usize {
    corners
        .iter()
        .filter(|corner| chance_of_sum(corner) > 0.5)
        .count()
}

/// Turns the grid to the orientation in which most cells have a sum in their top left corner, and
/// returns the scores of the corners in that orientation.
fn turn_to_most_sums(cropper: &mut Cropper, unturned: Vec<Vec<f32>>) -> Vec<Vec<f32>> {
    let mut best = (0, unturned);
    for turns in 1..4 {
        cropper.grid.turn(1);
        let corners = corners_of(cropper);
        if count_sums(&corners) > count_sums(&best.1).max(FEWEST_SUMS) {
            best = (turns, corners);
        }
    }
    // The loop made three quarter turns, so one more restores the original orientation.
    cropper.grid.turn(1 + best.0);
    best.1
}

fn edge_at(cropper: &Cropper, border: &Border) -> CellBorder {
    let scores = CAGES.scores(&cropper.crop_at_border(border, EDGE_WINDOW));
    (border.cells.0, border.cells.1, chances(&scores[BORDER])[1])
}

fn cage_of(cells: Vec<usize>, edges: &[CellBorder], corners: &[Vec<f32>]) -> CageReading {
    let mut outline: f32 = 1.0;
    for &(a, b, border) in edges {
        match (cells.contains(&a), cells.contains(&b)) {
            (true, true) => outline = outline.min(1.0 - border),
            (false, false) => {}
            _ => outline = outline.min(border),
        }
    }
    let has_sum = (cells.iter())
        .map(|&cell| chance_of_sum(&corners[cell]))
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
