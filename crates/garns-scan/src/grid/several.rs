//! Finds grids that overlap, as in a Samurai, or that touch.
//!
//! Starting from a few boxes that are known, it adds each neighbouring box whose lines are all drawn.
//! The shape that the boxes make then tells where the grids are.

use std::collections::BTreeSet;

use garns::{BoxSet, Geometry};
use itertools::{Itertools, iproduct};

use super::lattice::{ENOUGH_LINES, Lattice, Segment, Side};
use super::leftover::{Ruling, rulings};
use super::located::{LocatedGrid, Search};
use super::square::{BOX_SHAPES, LEAST_LEAD_OVER_STRAY, Square, judge};
use crate::rank::ranked;

/// A box is drawn if this share of its lines are.
const LEAST_SHARE_OF_LINES: f32 = 0.8;
const NEARLY_DRAWN: f32 = 0.7;
/// Each side of a box, with the step down and to the right that leads to its neighbour there.
const STEPS: [(Side, i32, i32); 4] = [
    (Side::Top, -1, 0),
    (Side::Right, 0, 1),
    (Side::Bottom, 1, 0),
    (Side::Left, 0, -1),
];
/// The search gives up at this many cells, which is far more than a page of answers has.
const MOST_CELLS: usize = 5000;
/// Every box of a layout was seen to be drawn, so it has the score of a perfect grid.
const SCORE_OF_LAYOUT: f32 = 1.1;

/// The band and the stack of a box. They count from the box at which the rulings start.
type Place = (i32, i32);

/// More boxes than one grid has, which all share one lattice.
pub(super) struct SeveralGrids<'a> {
    lattice: Lattice<'a>,
    /// The rulings of the lines that run across, and of those that run down.
    rulings: [Ruling; 2],
    boxes: BTreeSet<Place>,
    /// Those of them that the search started from.
    first_boxes: Vec<Place>,
}

impl<'a> SeveralGrids<'a> {
    /// Follows the boxes of a lattice for as far as they go. `square` is the grid that it seems to be.
    pub fn around(lattice: &Lattice<'a>, square: Option<&Square<'a>>) -> Option<Self> {
        let of_square = |square: &Square<'a>| {
            let (lattice, (rows, cols)) = (square.lattice.clone(), square.box_shape);
            let lines = [(lattice.rows.start, rows), (lattice.cols.start, cols)];
            (lattice, lines.map(|(line, period)| Ruling { line, period }))
        };
        let clear = square.filter(|square| square.is_clear());
        if clear.is_some_and(|square| square.boxes.are_irregular) {
            return None;
        }
        // A Butterfly layout can pass for one 12 × 12 grid. So above 9 × 9, the size of the boxes
        // is measured from the heavy lines, instead of being taken from `square`.
        let is_small = clear.is_some_and(|square| square.lattice.rows.len() <= 9);
        let own = if is_small { None } else { rulings(lattice) };
        let (lattice, rulings) = own
            .map(|own| (lattice.clone(), own))
            .or(clear.map(of_square))?;
        let mut several = SeveralGrids {
            lattice,
            rulings,
            boxes: BTreeSet::new(),
            first_boxes: Vec::new(),
        };
        if !BOX_SHAPES.contains(&(rulings[0].period, rulings[1].period)) {
            return None;
        }
        several.grow()?;
        (several.boxes.len() > several.side()).then_some(several)
    }

    /// Returns `None` if the boxes have no end, as on squared paper.
    fn grow(&mut self) -> Option<()> {
        let lines = [&self.lattice.rows, &self.lattice.cols];
        let [bands, stacks] = [0, 1].map(|axis| {
            let Ruling { line, period } = self.rulings[axis];
            (lines[axis].start - line + period - 1).div_euclid(period)
                ..(lines[axis].end - line).div_euclid(period)
        });
        let mut newest = iproduct!(bands, stacks)
            .filter(|&place| self.is_drawn(place, LEAST_SHARE_OF_LINES))
            .collect_vec();
        self.boxes.extend(&newest);
        self.first_boxes = newest.clone();
        while !newest.is_empty() {
            newest = self.new_neighbours();
            self.boxes.extend(&newest);
            if self.boxes.len() * self.side() > MOST_CELLS {
                return None;
            }
            if !newest.is_empty() {
                let segments = self
                    .boxes
                    .iter()
                    .flat_map(|&place| self.box_at(place).segments());
                let segments = segments.unique().collect_vec();
                self.lattice.refit_on(segments.clone());
                self.lattice.refit_on(segments);
            }
        }
        Some(())
    }

    /// The drawn boxes next to the known ones. Their first line must be just where it is due, since
    /// it may otherwise belong to a separate grid that stands very near. They must also reach to their far
    /// side.
    fn new_neighbours(&self) -> Vec<Place> {
        let mut found = Vec::new();
        for (&known, (side, down, right)) in iproduct!(&self.boxes, STEPS) {
            let place = (known.0 + down, known.1 + right);
            if !self.boxes.contains(&place)
                && !found.contains(&place)
                && self.box_at(known).moved(side, 1).is_border_in_place(side)
                && self.is_drawn(place, LEAST_SHARE_OF_LINES)
                && self.box_at(place).support(side) >= ENOUGH_LINES
            {
                found.push(place);
            }
        }
        found
    }

    fn is_drawn(&self, place: Place, least_share: f32) -> bool {
        let cells = self.box_at(place);
        let inner = inner_lines(&cells);
        let contrasts = inner.iter().map(|&line| cells.measure(line).contrast);
        cells.share_present(&inner) >= least_share
            && ranked(contrasts.collect(), 0.5) > LEAST_LEAD_OVER_STRAY * cells.stray_contrast()
    }

    /// Whether no box next to the known ones is nearly drawn. If one is, the shape may be only a part of
    /// the whole.
    fn ends_clearly(&self) -> bool {
        let mut next = iproduct!(&self.boxes, STEPS)
            .map(|(known, (_, down, right))| (known.0 + down, known.1 + right));
        next.all(|place| self.boxes.contains(&place) || !self.is_drawn(place, NEARLY_DRAWN))
    }

    fn box_at(&self, (band, stack): Place) -> Lattice<'a> {
        let [rows, cols] =
            [(band, self.rulings[0]), (stack, self.rulings[1])].map(|(nth, ruling)| {
                let start = ruling.line + nth * ruling.period;
                start..start + ruling.period
            });
        self.lattice.part(cols, rows)
    }

    fn side(&self) -> usize {
        (self.rulings[0].period * self.rulings[1].period) as usize
    }

    fn box_shape(&self) -> (u16, u16) {
        (self.rulings[0].period as u16, self.rulings[1].period as u16)
    }

    /// The place of the top left corner of the whole, and the boxes as counted from there.
    fn shape(&self) -> (Place, BoxSet) {
        let top = self.boxes.iter().map(|place| place.0).min().unwrap_or(0);
        let left = self.boxes.iter().map(|place| place.1).min().unwrap_or(0);
        let boxes = self
            .boxes
            .iter()
            .map(|&(band, stack)| ((band - top) as usize, (stack - left) as usize));
        ((top, left), boxes.collect())
    }

    /// One board of overlapping grids, or separate grids that touch, or else nothing.
    pub fn grids(&self, search: Search) -> Vec<LocatedGrid> {
        let ((top, left), boxes) = self.shape();
        let layout = Geometry::covering(&boxes, self.box_shape());
        if let Some(layout) =
            layout.filter(|layout| layout.is_shown_by_shape() && self.ends_clearly())
        {
            let mut grid = LocatedGrid::new(layout, &self.box_at((top, left)), search);
            (grid.shows_boxes, grid.has_ruled_boxes, grid.score) = (true, true, SCORE_OF_LAYOUT);
            return vec![grid];
        }
        let (side, box_shape) = (
            self.side() as i32,
            (self.rulings[0].period, self.rulings[1].period),
        );
        let mut grids = Vec::new();
        for (band, stack) in Geometry::separate_grids(&boxes, self.box_shape()).unwrap_or_default()
        {
            let first = self.box_at((top + band as i32, left + stack as i32));
            let (col, row) = (first.cols.start, first.rows.start);
            let square = judge(first.part(col..col + side, row..row + side), box_shape);
            grids.extend(
                square
                    .filter(Square::is_clear)
                    .map(|square| square.located(search)),
            );
        }
        grids
    }

    /// Whether the grid that the search started from shares a box with another grid. If so, further
    /// boxes continue along only a part of one of its sides. A grid that merely touches it would
    /// continue along the whole side.
    pub fn first_shares_a_box(&self) -> bool {
        STEPS.into_iter().any(|(_, down, right)| {
            let next = self
                .first_boxes
                .iter()
                .map(|first| (first.0 + down, first.1 + right));
            let beyond = next
                .filter(|place| !self.first_boxes.contains(place))
                .collect_vec();
            beyond.iter().any(|place| self.boxes.contains(place))
                && beyond
                    .iter()
                    .any(|&place| !self.is_drawn(place, NEARLY_DRAWN))
        })
    }
}

/// The lines inside a box. A hole has the lines of its neighbours around it, so only these count.
fn inner_lines(cells: &Lattice) -> Vec<Segment> {
    let is_inner = |line: &Segment| match line.runs_down {
        true => line.col > cells.cols.start && line.col < cells.cols.end,
        false => line.row > cells.rows.start && line.row < cells.rows.end,
    };
    cells.segments().into_iter().filter(is_inner).collect()
}
