//! Reads a jigsaw's regions, from its heavy lines or from its colours.

use garns::Geometry;
use itertools::Itertools;

use crate::areas::{Wall, equal_areas};
use crate::gray::Gray;
use crate::grid::{LocatedGrid, ink_between};
use crate::rank::ranked;
use crate::shading::Shading;

/// Lines are measured in a copy of the page in which a cell has at most this many pixels.
const LARGEST_CELL: f32 = 44.0;
/// A change of colour counts for at most as much as a line that is heavier by this many thin ones.
const MOST_FOR_COLOUR: f32 = 2.0;

/// The geometry whose boxes or regions the grid shows, if they can all be made out.
pub(super) fn read_regions(page: &Gray, grid: &LocatedGrid, shading: &Shading) -> Option<Geometry> {
    if grid.shape.layout().is_some() {
        return None;
    }
    let lines = line_walls(page, grid);
    let mut labels = equal_areas(grid.side(), &lines);
    // Colours within ruled boxes are some other rule, or a decoration.
    if labels.is_none() && (grid.has_irregular_regions || !grid.has_ruled_boxes) {
        let thin = ranked(lines.iter().map(|wall| wall.1).collect(), 0.3).max(f32::EPSILON);
        let with_colour = lines.iter().map(|&(cells, ink)| {
            (
                cells,
                ink / thin + shading.difference(cells).min(MOST_FOR_COLOUR),
            )
        });
        labels = equal_areas(grid.side(), &with_colour.collect_vec());
    }
    Geometry::with_regions(&labels?).ok()
}

fn line_walls(page: &Gray, grid: &LocatedGrid) -> Vec<Wall> {
    let (mut picture, scale) = page.reduced(grid.cell_pixels(), LARGEST_CELL);
    if grid.is_light_on_dark {
        *picture.to_mut() = picture.inverted();
    }
    let walls = grid.borders().into_iter().map(|border| {
        let (col, row) = (border.place.0 as f32, border.place.1 as f32);
        let end = if border.is_above {
            grid.at(col + 1.0, row)
        } else {
            grid.at(col, row + 1.0)
        };
        (
            border.cells,
            ink_between(&picture, grid.at(col, row) * scale, end * scale),
        )
    });
    walls.collect()
}
