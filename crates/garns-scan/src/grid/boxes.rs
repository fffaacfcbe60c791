//! Sees how a grid shows its boxes: by heavy lines, by shading, or not at all, as on a jigsaw.

use garns_base::sort::sorted_by;
use itertools::Itertools;

use super::lattice::{Lattice, Segment};
use crate::rank::ranked;

/// A grid shows its boxes if their lines have this many times the ink of the other lines.
const LEAST_EMPHASIS: f32 = 1.25;
/// A line is heavy if it has this many times the ink of a thin one.
const HEAVY: f32 = 2.0;
/// Alternate boxes count as shaded if the paper's brightness changes by this share across the
/// boxes' lines, and by `LEAD_OF_SHADE` times as much as across the other lines.
const LEAST_CHANGE_OF_SHADE: f32 = 0.04;
const LEAD_OF_SHADE: f32 = 3.0;

/// A segment between two cells, with the ink of its line.
pub(super) struct InnerLine {
    pub segment: Segment,
    pub ink: f32,
    pub is_between_boxes: bool,
}

/// What the lines and the shading of a grid say about its boxes.
pub(super) struct BoxEvidence {
    /// How many times more the lines of the boxes stand out than the others.
    pub emphasis: f32,
    /// Whether heavy lines mark the boxes, rather than shading or nothing.
    pub are_ruled: bool,
    /// Whether the heavy lines make regions that are not the boxes.
    pub are_irregular: bool,
}

impl BoxEvidence {
    pub fn of(lattice: &Lattice, lines: &[InnerLine]) -> Self {
        let (outer, inner): (Vec<_>, Vec<_>) = lines.iter().partition(|line| line.is_between_boxes);
        let inks = [&outer, &inner].map(|lines| lines.iter().map(|line| line.ink).collect_vec());
        let [outer_ink, inner_ink] = inks;
        let thin = ranked(inner_ink.clone(), 0.5).max(f32::EPSILON);
        let are_misplaced = ranked(inner_ink, 0.85) > HEAVY * thin
            && ranked(outer_ink.clone(), 0.2) < LEAST_EMPHASIS * thin;
        let mut emphasis = ranked(outer_ink, 0.5) / thin;
        let are_ruled = emphasis >= LEAST_EMPHASIS;

        let [across_boxes, within_boxes] = [outer, inner].map(|lines| {
            let changes = lines
                .iter()
                .map(|line| change_of_shade(lattice, line.segment));
            ranked(changes.collect(), 0.5)
        });
        if across_boxes > LEAST_CHANGE_OF_SHADE.max(LEAD_OF_SHADE * within_boxes) {
            emphasis = emphasis.max(HEAVY);
        }
        BoxEvidence {
            emphasis,
            are_ruled,
            are_irregular: are_misplaced || has_jigsaw_regions(lattice, lines),
        }
    }

    /// Whether boxes or regions are visible. Keypads, calendars and tables have neither.
    pub fn are_shown(&self) -> bool {
        self.emphasis >= LEAST_EMPHASIS || self.are_irregular
    }
}

/// By what share the paper is darker on one side of a segment than on the other.
fn change_of_shade(lattice: &Lattice, segment: Segment) -> f32 {
    const FROM_LINE: f32 = 0.18;
    let (col, row) = (segment.col as f32, segment.row as f32);
    let [before, after] = [-FROM_LINE, FROM_LINE].map(|across| {
        // A digit may lie on one of the two points, so the brighter is taken.
        let [first, second] = [0.2, 0.8].map(|along| {
            let (x, y) = if segment.runs_down {
                (across, along)
            } else {
                (along, across)
            };
            lattice.picture.at(lattice.warp.at(col + x, row + y))
        });
        first.max(second)
    });
    (before - after).abs() / before.max(after).max(1.0)
}

/// Whether the heavier lines outline jigsaw regions. Cells are joined across the thinnest lines
/// first, until there are as many regions as rows. On a jigsaw these all have the same size, which
/// hardly ever happens by chance, even if the lines differ only a little.
fn has_jigsaw_regions(lattice: &Lattice, lines: &[InnerLine]) -> bool {
    let side = lattice.rows.len();
    let mut region_of = (0..side * side).collect_vec();
    let (mut regions, mut crosses_a_box) = (side * side, false);
    let mut thinnest_first = sorted_by(lines, |a, b| a.ink.total_cmp(&b.ink)).into_iter();
    let mut last_ink = 0.0;
    while regions > side
        && let Some(line) = thinnest_first.next()
    {
        let Segment {
            col,
            row,
            runs_down,
        } = line.segment;
        let cell = (row - lattice.rows.start) as usize * side + (col - lattice.cols.start) as usize;
        let neighbour = cell - if runs_down { 1 } else { side };
        let (kept, gone) = (region_of[cell], region_of[neighbour]);
        if kept != gone {
            for region in region_of.iter_mut().filter(|region| **region == gone) {
                *region = kept;
            }
            regions -= 1;
            crosses_a_box |= line.is_between_boxes;
            last_ink = line.ink;
        }
    }
    // If all lines are equally thin, their order alone could produce regions of equal size.
    let has_heavier_lines = thinnest_first.any(|line| line.ink > LEAST_EMPHASIS * last_ink);
    let sizes = region_of.into_iter().counts();
    crosses_a_box && has_heavier_lines && sizes.values().all(|&size| size == side)
}
