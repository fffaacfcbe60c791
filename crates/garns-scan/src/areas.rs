//! Groups cells into areas, such as cages or patches of one colour.

use garns_base::sort::sorted_by;
use itertools::Itertools;

use crate::rank::ranked;

/// The walls between areas are at least this many times as strong as those within them. That goes for
/// the medians, and `LEAST_LEAD_OF_WEAK` for the weakest tenth against the strongest tenth.
const LEAST_LEAD: f32 = 1.25;
const LEAST_LEAD_OF_WEAK: f32 = 1.05;

/// The indexes of two neighbouring cells, and how strongly something sets them apart.
pub(crate) type Wall = ((usize, usize), f32);

/// Splits the cells `0..count` into connected groups, given the pairs of cells that are joined. The
/// groups are sorted by their first cells.
pub(crate) fn areas(count: usize, joined: impl Iterator<Item = (usize, usize)>) -> Vec<Vec<usize>> {
    let mut first_of: Vec<usize> = (0..count).collect();
    for (a, b) in joined {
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

/// Divides a grid into `side` areas of `side` cells along its strongest walls, and gives each cell the
/// number of its area. Returns `None` if the walls make no such areas.
///
/// Cells are joined across the weakest walls first, unless their area would grow too large. So a few
/// walls that were measured wrongly do no harm.
pub(crate) fn equal_areas(side: usize, walls: &[Wall]) -> Option<Vec<u32>> {
    let mut area_of = (0..(side * side) as u32).collect_vec();
    let mut sizes = vec![1; side * side];
    for &((a, b), _) in sorted_by(walls, |a, b| a.1.total_cmp(&b.1)) {
        let (kept, gone) = (area_of[a], area_of[b]);
        if kept != gone && sizes[kept as usize] + sizes[gone as usize] <= side {
            sizes[kept as usize] += sizes[gone as usize];
            for area in area_of.iter_mut().filter(|area| **area == gone) {
                *area = kept;
            }
        }
    }
    if area_of.iter().any(|&area| sizes[area as usize] != side) {
        return None;
    }
    let [within, between] = [true, false].map(|is_within| {
        let chosen = walls
            .iter()
            .filter(|((a, b), _)| (area_of[*a] == area_of[*b]) == is_within);
        chosen.map(|wall| wall.1).collect_vec()
    });
    let lead = |low: f32| ranked(between.clone(), low) / ranked(within.clone(), 1.0 - low);
    (lead(0.5) >= LEAST_LEAD && lead(0.1) >= LEAST_LEAD_OF_WEAK).then_some(area_of)
}
