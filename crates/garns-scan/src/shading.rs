//! Sees which cells are shaded or coloured, and whether that follows a pattern.
//!
//! Much shading means nothing: alternate boxes, the cells of the clues, an app's highlight or a
//! shadow. So this module looks at steps within a box. A step is a pair of neighbouring cells whose
//! colours differ.

use garns::Geometry;
use itertools::{Itertools, iproduct};

use crate::areas::areas;
use crate::cells::CellReading;
use crate::grid::LocatedGrid;
use crate::picture::{Colour, Picture, median_colour};
use crate::rank::ranked;

/// Two cells differ if one is darker than the other by this share, or if their blueness and redness
/// are this far apart, out of 255. Either is a change of 1.
const LEAST_CHANGE_OF_LIGHT: f32 = 0.08;
const LEAST_CHANGE_OF_COLOUR: f32 = 9.0;
/// Cells are shaded as a group if nearly every border around them has at least this much change, and
/// the same way. That is enough evidence for a paler shade than one border alone would be.
const LEAST_CHANGE_AROUND: f32 = 0.4;
/// A cell's colour is sampled on a square ring, which avoids its digit. These are the coordinates
/// of the samples, as shares of the cell's side.
const PLACES: [f32; 5] = [0.17, 0.33, 0.5, 0.67, 0.83];
/// A board counts as having shaded cells if its boxes have this many steps between two empty cells.
const FEWEST_STEPS: usize = 5;

/// The indexes of two neighbouring cells, in reading order.
type Neighbours = (usize, usize);

pub(crate) struct Shading {
    shape: Geometry,
    papers: Vec<Colour>,
    /// The neighbours whose colours differ for no known reason, and the others.
    steps: Vec<Neighbours>,
    alike: Vec<Neighbours>,
    is_empty: Vec<bool>,
}

impl Shading {
    pub fn of(page: &Picture, grid: &LocatedGrid, cells: &[CellReading]) -> Self {
        let papers = grid
            .cells()
            .map(|place| paper_of(page, grid, place))
            .collect_vec();
        let neighbours = grid.borders().into_iter().map(|border| border.cells);
        let (steps, alike) =
            neighbours.partition(|&(a, b)| length(change(papers[a], papers[b])) > 1.0);
        Shading {
            shape: grid.shape.clone(),
            papers,
            steps,
            alike,
            is_empty: cells.iter().map(|cell| cell.best().0 == 0).collect(),
        }
    }

    /// How much the colours of two cells differ. Above 1, that is clearly so.
    pub fn difference(&self, (a, b): Neighbours) -> f32 {
        length(change(self.papers[a], self.papers[b]))
    }

    /// Whether the cells of a `group` have another shade than their neighbours. Those in `ignored` may
    /// have that shade too.
    pub fn sets_apart(&self, group: &[usize], ignored: &[usize]) -> bool {
        let mut changes = Vec::new();
        for &(a, b) in self.steps.iter().chain(&self.alike) {
            for (inner, outer) in [(a, b), (b, a)] {
                if group.contains(&inner) && !group.contains(&outer) && !ignored.contains(&outer) {
                    changes.push(change(self.papers[inner], self.papers[outer]));
                }
            }
        }
        let sum = [0, 1, 2].map(|nth| changes.iter().map(|change| change[nth]).sum());
        let along = changes
            .iter()
            .map(|change| dot(*change, sum) / length(sum).max(f32::EPSILON));
        !changes.is_empty() && ranked(along.collect(), 0.08) > LEAST_CHANGE_AROUND
    }

    /// Records that a rule accounts for the shade of these cells.
    pub fn explain(&mut self, group: &[usize]) {
        let is_around = |&mut (a, b): &mut Neighbours| group.contains(&a) != group.contains(&b);
        self.alike.extend(self.steps.extract_if(.., is_around));
    }

    /// The patches of one colour.
    pub fn areas(&self) -> Vec<Vec<usize>> {
        areas(self.shape.area(), self.alike.iter().copied())
    }

    /// The steps within a box.
    fn inner_steps(&self) -> impl Iterator<Item = Neighbours> {
        let box_of = |at: usize| self.shape.box_at(self.shape.cell_at(at));
        self.steps
            .iter()
            .copied()
            .filter(move |&(a, b)| box_of(a) == box_of(b))
    }

    /// The steps within a box that lie between two empty cells.
    fn empty_steps(&self) -> impl Iterator<Item = Neighbours> {
        self.inner_steps()
            .filter(|&(a, b)| self.is_empty[a] && self.is_empty[b])
    }

    /// Whether some cells are shaded, perhaps only by an app's highlight or a shadow.
    pub fn has_shaded_cells(&self) -> bool {
        self.empty_steps().count() >= FEWEST_STEPS
    }

    /// Whether many steps lie inside the boxes, both across and down. A shadow's edge runs one way.
    pub fn cuts_through_boxes(&self) -> bool {
        let across = self.inner_steps().filter(|(a, b)| b - a == 1).count();
        let down = self.inner_steps().count() - across;
        across + down >= self.shape.side() && 3 * across.min(down) >= self.shape.side()
    }

    /// Whether the shading is clearly designed: it has half-turn symmetry, or its areas are as
    /// large as boxes.
    pub fn is_pattern(&self) -> bool {
        /// An app's highlight of a row and a column leaves a few areas, which may have such sizes.
        const FEWEST_AREAS: usize = 4;
        let last = self.shape.area() - 1;
        // The edge of a shadow through the centre is symmetric too, but a half turn swaps its dark
        // and light sides. So the opposite step must also change colour in the same direction.
        let has_opposite = |(a, b): Neighbours| {
            let [own, opposite] =
                [(a, b), (last - a, last - b)].map(|(a, b)| change(self.papers[a], self.papers[b]));
            self.steps.contains(&(last - b, last - a)) && dot(own, opposite) > 0.0
        };
        let is_symmetric = self.has_shaded_cells() && self.empty_steps().all(has_opposite);
        // Two regions of like colours may run together, so an area may be as large as several.
        let areas = self.areas();
        let has_regions = areas.len() >= FEWEST_AREAS
            && areas.iter().all(|area| area.len() % self.shape.side() == 0);
        self.cuts_through_boxes() && (is_symmetric || has_regions)
    }
}

fn paper_of(page: &Picture, grid: &LocatedGrid, (col, row): (usize, usize)) -> Colour {
    let is_outermost = |place: &f32| [PLACES[0], PLACES[4]].contains(place);
    let colours = iproduct!(PLACES, PLACES)
        .filter(|(x, y)| is_outermost(x) || is_outermost(y))
        .map(|(x, y)| page.colour_at(grid.at(col as f32 + x, row as f32 + y)))
        .collect_vec();
    median_colour(&colours)
}

/// How the brightness, the blueness and the redness change from one cell to another.
fn change(from: Colour, to: Colour) -> [f32; 3] {
    let light = LEAST_CHANGE_OF_LIGHT * from[0].max(to[0]).max(1.0);
    let units = [light, LEAST_CHANGE_OF_COLOUR, LEAST_CHANGE_OF_COLOUR];
    [0, 1, 2].map(|nth| (to[nth] - from[nth]) / units[nth])
}

fn dot(a: [f32; 3], b: [f32; 3]) -> f32 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

fn length(change: [f32; 3]) -> f32 {
    dot(change, change).sqrt()
}
