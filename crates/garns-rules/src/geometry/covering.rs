//! Which overlapping grids cover a shape. A text or a picture shows only where there are boxes, and
//! seldom where each grid starts.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use garns_base::Named;
use itertools::{Itertools, iproduct};

use super::Geometry;
use crate::{Cell, Layout, LayoutName};

/// Boxes by their band and their stack, both from 0.
#[doc(hidden)]
pub type BoxSet = BTreeSet<(usize, usize)>;

/// The named layouts, the windmill that turns the other way, and two grids that share a corner.
fn known_layouts(rows: u16, cols: u16) -> Vec<Geometry> {
    let named = LayoutName::ALL.iter().map(|name| name.layout());
    let others = ["r1c10 r4c1 r7c7 r10c13 r13c4", "r1c1 r7c7", "r1c7 r7c1"];
    let layouts = named.chain(others.into_iter().flat_map(str::parse));
    let geometries = layouts.filter_map(|layout| Geometry::with_layout(&layout, rows, cols).ok());
    geometries.collect()
}

#[doc(hidden)]
impl Geometry {
    /// The usual layouts of classic grids.
    pub fn usual_layouts() -> &'static [Geometry] {
        static CLASSIC: LazyLock<Vec<Geometry>> = LazyLock::new(|| known_layouts(3, 3));
        &CLASSIC
    }

    /// A layout that has just these boxes, each of `rows` × `cols` cells. It is a usual one, or else
    /// that of all the grids that fit on them, provided that they leave a hole.
    pub fn covering(boxes: &BoxSet, (rows, cols): (u16, u16)) -> Option<Geometry> {
        let area = boxes.len() * usize::from(rows * cols);
        let has_boxes = |known: &&Geometry| known.area() == area && known.box_set() == *boxes;
        let known = match (rows, cols) {
            (3, 3) => Geometry::usual_layouts().iter().find(has_boxes).cloned(),
            _ => known_layouts(rows, cols).iter().find(has_boxes).cloned(),
        };
        if known.is_some() || Geometry::separate_grids(boxes, (rows, cols)).is_some() {
            return known;
        }
        // A grid has as many bands as its boxes have columns.
        let (bands, stacks) = (usize::from(cols), usize::from(rows));
        let fits = |&&(band, stack): &&(usize, usize)| {
            iproduct!(band..band + bands, stack..stack + stacks).all(|other| boxes.contains(&other))
        };
        let first = |before: usize, length: u16| {
            u16::try_from(before * usize::from(length) + 1).unwrap_or(u16::MAX)
        };
        let corners = boxes.iter().filter(fits);
        let corners =
            corners.map(|&(band, stack)| Cell::new(first(band, rows), first(stack, cols)));
        let geometry = Geometry::with_layout(&Layout::new(corners).ok()?, rows, cols).ok()?;
        (geometry.area() == area && geometry.footprint().has_holes()).then_some(geometry)
    }

    /// If the boxes make whole grids that stand beside and below each other, the first box of each.
    pub fn separate_grids(boxes: &BoxSet, (rows, cols): (u16, u16)) -> Option<BoxSet> {
        let (bands, stacks) = (usize::from(cols), usize::from(rows));
        let firsts = boxes
            .iter()
            .map(|&(band, stack)| (band - band % bands, stack - stack % stacks));
        let firsts: BoxSet = firsts.collect();
        (firsts.len() * bands * stacks == boxes.len()).then_some(firsts)
    }

    /// Whether its shape shows where its grids start. It does not if the layout is an unusual one
    /// whose boxes other grids could cover as well.
    pub fn is_shown_by_shape(&self) -> bool {
        let is_same = |other: &Geometry| other.footprint() == self.footprint();
        let sole_grids = self
            .all_cells()
            .filter_map(|cell| self.grids_at(cell).exactly_one().ok());
        let Some(box_shape @ (rows, cols)) = self.box_shape() else {
            return false;
        };
        Geometry::usual_layouts().iter().any(is_same)
            || box_shape != (3, 3) && known_layouts(rows, cols).iter().any(is_same)
            || sole_grids.unique().count() == self.grid_corners().len()
                && Geometry::covering(&self.box_set(), box_shape)
                    .is_some_and(|other| is_same(&other))
    }

    fn box_set(&self) -> BoxSet {
        let (rows, cols) = self.box_shape().unwrap_or((1, 1));
        let box_of = |cell: Cell| ((cell.row() - 1) / rows, (cell.col() - 1) / cols);
        let boxes = self.all_cells().map(box_of);
        boxes
            .map(|(band, stack)| (band.into(), stack.into()))
            .collect()
    }
}
