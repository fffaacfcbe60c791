//! Jigsaw regions, which take the place of boxes.

use std::collections::HashMap;
use std::sync::Arc;

use garns_base::phrase::count;
use garns_base::sort::sorted_by_key;
use garns_base::{Error, limits};
use itertools::Itertools;

use super::{Boxes, Geometry};
use crate::{Cell, say};

/// Jigsaw regions, numbered in the reading order of their first cells.
#[derive(Debug, PartialEq, Eq, Hash)]
pub(super) struct Regions {
    /// The number of each cell's region.
    pub of_cell: Vec<u16>,
    /// The cells of the first region, then those of the second, and so on.
    pub cells: Vec<Cell>,
}

impl Geometry {
    /// A jigsaw. `labels` names each cell's region, in reading order, with any numbers.
    pub fn with_regions(labels: &[u32]) -> Result<Self, Error> {
        let side = side_of(labels)?;
        let numbers: HashMap<&u32, u16> = labels.iter().unique().zip(0..).collect();
        let of_cell: Vec<u16> = labels.iter().map(|label| numbers[label]).collect();
        if let Some(boxed) = as_boxes(&of_cell, side as u16) {
            return Ok(boxed);
        }
        let by_region = sorted_by_key(0..labels.len(), |&index| of_cell[index]).into_iter();
        let cells = by_region.map(|index| Cell::at(index, side)).collect();
        let regions = Arc::new(Regions { of_cell, cells });
        Ok(Geometry::bare(side as u16, Boxes::Regions(regions)))
    }
}

/// The side of the board. Fails unless the labels fill a square, with that many cells in each region.
fn side_of(labels: &[u32]) -> Result<usize, Error> {
    let side = labels.len().isqrt().max(1);
    if side * side != labels.len() {
        let found = count(labels.len(), say::cells());
        return Err(Error::argument(say::wrong_cell_count(found, side)));
    }
    if side > usize::from(limits::BOX_SIDE) {
        return Err(Error::limit(say::jigsaw_too_large(limits::BOX_SIDE)));
    }
    let sizes = labels.iter().counts();
    if let Some(index) = labels.iter().position(|label| sizes[label] != side) {
        let found = count(sizes[&labels[index]], say::cells());
        return Err(Error::argument(say::region_size(
            Cell::at(index, side),
            found,
            side,
        )));
    }
    Ok(side)
}

/// The geometry with rectangular boxes, if the regions are just those.
fn as_boxes(region_of_cell: &[u16], size: u16) -> Option<Geometry> {
    for rows in (1..=size).filter(|&rows| size.is_multiple_of(rows)) {
        let boxed = Geometry::bare(
            size,
            Boxes::Rectangles {
                rows,
                cols: size / rows,
            },
        );
        let box_of_cell = boxed
            .all_cells()
            .map(|cell| boxed.box_at(cell).index() as u16);
        if box_of_cell.eq(region_of_cell.iter().copied()) {
            return Some(boxed);
        }
    }
    None
}
