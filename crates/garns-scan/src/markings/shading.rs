//! Sees which cells are shaded or coloured, and whether that follows a pattern.
//!
//! Much shading means nothing: alternate boxes, the cells of the clues, an app's highlight or a
//! shadow. So this module looks at steps within a box. A step is a pair of neighbouring cells whose
//! colours differ.

use itertools::{Itertools, iproduct};

use crate::areas::areas;
use crate::cells::CellReading;
use crate::grid::LocatedGrid;
use crate::picture::Picture;
use crate::rank::ranked;

/// Two cells differ if one has less than this share of the other's brightness, or if their blueness
/// and redness are this far apart, out of 255.
const DARKER: f32 = 0.92;
const LEAST_CHANGE_OF_COLOUR: f32 = 9.0;
/// A cell's colour is sampled on a square ring, which avoids its digit. These are the coordinates
/// of the samples, as shares of the cell's side.
const PLACES: [f32; 5] = [0.17, 0.33, 0.5, 0.67, 0.83];
/// A board counts as having shaded cells if its boxes have this many steps between two empty cells.
const FEWEST_STEPS: usize = 5;

/// The indexes of two neighbouring cells, in reading order.
type Neighbours = (usize, usize);

pub(crate) struct Shading {
    side: usize,
    papers: Vec<[f32; 3]>,
    /// The neighbours whose colours differ, and the others.
    steps: Vec<Neighbours>,
    alike: Vec<Neighbours>,
    /// The steps within a box, and those of them that lie between two empty cells.
    inner_steps: Vec<Neighbours>,
    empty_steps: Vec<Neighbours>,
}

impl Shading {
    pub fn of(page: &Picture, grid: &LocatedGrid, cells: &[CellReading]) -> Self {
        let (side, (box_rows, box_cols)) = (grid.side, grid.box_shape);
        let all = iproduct!(0..side, 0..side);
        let papers = all
            .map(|(row, col)| paper_of(page, grid, col, row))
            .collect_vec();
        let across = (0..side * side)
            .filter(|at| at % side > 0)
            .map(|at| (at - 1, at));
        let down = (side..side * side).map(|at| (at - side, at));
        let (steps, alike): (Vec<_>, Vec<_>) = across
            .chain(down)
            .partition(|&(a, b)| differ(papers[a], papers[b]));

        let box_of = |at: usize| (at / side / box_rows, at % side / box_cols);
        let is_empty = |at: usize| cells[at].best().0 == 0;
        let inner = steps
            .iter()
            .copied()
            .filter(|&(a, b)| box_of(a) == box_of(b));
        Shading {
            side,
            inner_steps: inner.clone().collect(),
            empty_steps: inner.filter(|&(a, b)| is_empty(a) && is_empty(b)).collect(),
            papers,
            steps,
            alike,
        }
    }

    /// Whether some cells are shaded, perhaps only by an app's highlight or a shadow.
    pub fn has_shaded_cells(&self) -> bool {
        self.empty_steps.len() >= FEWEST_STEPS
    }

    /// Whether many steps lie inside the boxes, both across and down. A shadow's edge runs one way.
    pub fn cuts_through_boxes(&self) -> bool {
        let across = self.inner_steps.iter().filter(|(a, b)| b - a == 1).count();
        let down = self.inner_steps.len() - across;
        across + down >= self.side && 3 * across.min(down) >= self.side
    }

    /// Whether the shading is clearly designed: it has half-turn symmetry, or its areas are as
    /// large as boxes.
    pub fn is_pattern(&self) -> bool {
        /// An app's highlight of a row and a column leaves a few areas, which may have such sizes.
        const FEWEST_AREAS: usize = 4;
        let last = self.side * self.side - 1;
        // The edge of a shadow through the centre is symmetric too, but a half turn swaps its dark
        // and light sides. So the opposite step must also change colour in the same direction.
        let has_opposite = |&(a, b): &Neighbours| {
            let change = |a: usize, b: usize, nth: usize| self.papers[a][nth] - self.papers[b][nth];
            let agreement = (0..3).map(|nth| change(a, b, nth) * change(last - a, last - b, nth));
            self.steps.contains(&(last - b, last - a)) && agreement.sum::<f32>() > 0.0
        };
        let is_symmetric = self.has_shaded_cells() && self.empty_steps.iter().all(has_opposite);
        // Two regions of like colours may run together, so an area may be as large as several.
        let sizes = self.area_sizes();
        let has_regions =
            sizes.len() >= FEWEST_AREAS && sizes.iter().all(|size| size % self.side == 0);
        self.cuts_through_boxes() && (is_symmetric || has_regions)
    }

    /// Whether its areas are a jigsaw's regions, however little they differ from the boxes.
    pub fn makes_jigsaw(&self) -> bool {
        !self.inner_steps.is_empty() && self.area_sizes() == vec![self.side; self.side]
    }

    fn area_sizes(&self) -> Vec<usize> {
        let areas = areas(self.side * self.side, self.alike.iter().copied());
        areas.iter().map(Vec::len).collect()
    }
}

/// The brightness, the blueness and the redness of a cell's paper.
fn paper_of(page: &Picture, grid: &LocatedGrid, col: usize, row: usize) -> [f32; 3] {
    let is_outermost = |place: &f32| [PLACES[0], PLACES[4]].contains(place);
    let colours = iproduct!(PLACES, PLACES)
        .filter(|(x, y)| is_outermost(x) || is_outermost(y))
        .map(|(x, y)| page.colour_at(grid.at(col as f32 + x, row as f32 + y)))
        .collect_vec();
    [0, 1, 2].map(|channel| ranked(colours.iter().map(|colour| colour[channel]).collect(), 0.5))
}

fn differ(a: [f32; 3], b: [f32; 3]) -> bool {
    a[0].min(b[0]) < DARKER * a[0].max(b[0])
        || (a[1] - b[1]).hypot(a[2] - b[2]) > LEAST_CHANGE_OF_COLOUR
}
