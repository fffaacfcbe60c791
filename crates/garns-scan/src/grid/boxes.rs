//! Sees how a grid shows its boxes: by heavy lines, by shading, or not at all, as on a jigsaw.

use itertools::Itertools;

use super::lattice::{Lattice, Segment};
use crate::areas::{Wall, equal_areas};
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
    /// Whether the boxes or the regions can be seen all over the grid.
    pub are_whole: bool,
}

impl BoxEvidence {
    pub fn of(lattice: &Lattice, lines: &[InnerLine]) -> Self {
        let (outer, inner): (Vec<_>, Vec<_>) = lines.iter().partition(|line| line.is_between_boxes);
        let inks = [&outer, &inner].map(|lines| lines.iter().map(|line| line.ink).collect_vec());
        let [outer_ink, inner_ink] = inks;
        let has_regions = has_jigsaw_regions(lattice, lines);
        let thin = ranked(inner_ink.clone(), 0.5).max(f32::EPSILON);
        let heaviest_inner = ranked(inner_ink, 0.87);
        let are_misplaced =
            heaviest_inner > HEAVY * thin && ranked(outer_ink, 0.2) < LEAST_EMPHASIS * thin;
        // The boxes' lines must be heavy both ways, or they may be those of another shape of box.
        let each_way = [false, true].map(|runs_down| {
            let inks = outer
                .iter()
                .filter(|line| line.segment.runs_down == runs_down)
                .map(|line| line.ink);
            let inks = inks.collect_vec();
            if inks.is_empty() {
                0.0
            } else {
                ranked(inks, 0.5)
            }
        });
        let mut emphasis = each_way[0].min(each_way[1]) / thin;
        let are_ruled = emphasis >= LEAST_EMPHASIS;
        // A butterfly has the side of a 12 × 12, and heavy lines within what would be its boxes.
        let stand_out = are_ruled && (lattice.rows.len() <= 9 || emphasis * thin > heaviest_inner);

        let [across_boxes, within_boxes] = [outer, inner].map(|lines| {
            let changes = lines
                .iter()
                .map(|line| change_of_shade(lattice, line.segment));
            ranked(changes.collect(), 0.5)
        });
        let are_shaded = across_boxes > LEAST_CHANGE_OF_SHADE.max(LEAD_OF_SHADE * within_boxes);
        if has_regions || are_shaded {
            emphasis = emphasis.max(HEAVY);
        }
        BoxEvidence {
            emphasis,
            are_ruled,
            are_irregular: are_misplaced || has_regions,
            are_whole: has_regions || (stand_out || are_shaded) && !are_misplaced,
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

/// Whether the heavier lines outline jigsaw regions, even if they differ only a little from the others.
fn has_jigsaw_regions(lattice: &Lattice, lines: &[InnerLine]) -> bool {
    let side = lattice.rows.len();
    let walls = lines.iter().map(|line| {
        let Segment {
            col,
            row,
            runs_down,
        } = line.segment;
        let cell = (row - lattice.rows.start) as usize * side + (col - lattice.cols.start) as usize;
        ((cell - if runs_down { 1 } else { side }, cell), line.ink)
    });
    let walls = walls.collect_vec();
    equal_areas(side, &walls).is_some_and(|region_of| {
        let is_open = |&((a, b), _): &Wall| region_of[a] == region_of[b];
        (lines.iter().zip(&walls)).any(|(line, wall)| line.is_between_boxes && is_open(wall))
    })
}
