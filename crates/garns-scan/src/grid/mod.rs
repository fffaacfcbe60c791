//! Finds every Sudoku grid in a picture.
//!
//! The picture is searched at several scales, each half the one before, and both as dark lines on a
//! light ground and the other way round. At each scale:
//!
//! 1. `seeds` finds patches that look like one cell.
//! 2. `lattice` grows a lattice from a seed, using `edge` to see lines and `warp` to follow them.
//! 3. `square` decides whether that lattice is a board's grid, using `boxes`.
//! 4. `leftover` keeps a lattice that is not, so that no grid is passed over in silence.

mod boxes;
mod edge;
mod lattice;
mod leftover;
mod seeds;
mod square;
mod warp;

use std::borrow::Cow;

use crate::geometry::{Point, Quad};
use crate::gray::Gray;
use lattice::{Lattice, Spacing};
pub(crate) use leftover::Leftover;
use square::Square;
use warp::Warp;

/// A scale is skipped if the picture's longer side has more pixels than this, or if its shorter
/// side has fewer than `SMALLEST_SEARCH`.
const LARGEST_SEARCH: usize = 2400;
const SMALLEST_SEARCH: usize = 44;
/// A picture up to this size is also searched at twice its size, for cells of a few pixels.
const LARGEST_DOUBLED: usize = 500;
/// At each scale, a seed is skipped if it lies within this many lattices that were already tried.
const TRIES: usize = 3;
/// A grid with this score counts as having all of its lines.
const SURE_SCORE: f32 = 0.98;
/// A lattice with this many rows or columns may be several grids that stand close together.
const LEAST_SIDE_OF_SEVERAL: usize = 12;

/// When two grids overlap, the one with twice the side gets this much added to its score.
const MERIT_OF_SIZE: f32 = 0.1;

/// Where a board's cells are in a picture.
#[derive(Clone, Debug)]
pub(crate) struct LocatedGrid {
    pub side: usize,
    /// The rows and columns of a box, going by which lines are heavy.
    pub box_shape: (usize, usize),
    pub is_light_on_dark: bool,
    /// Whether its heavy lines do not make boxes.
    pub has_irregular_regions: bool,
    /// Whether anything sets its boxes or regions apart.
    pub shows_boxes: bool,
    /// Whether the lines of its usual boxes are heavy.
    pub has_ruled_boxes: bool,
    /// Whether it shares a box with another grid.
    pub overlaps_another: bool,
    /// Whether its lines go on for a further row and a further column.
    pub is_in_larger_lattice: bool,
    /// How many quarter turns clockwise the board is rotated by in the picture.
    pub turns: usize,
    warp: Warp,
    /// The column and the row of the warp at which the grid starts.
    origin: (f32, f32),
    /// How many of the warp's columns and rows one cell spans.
    span: (f32, f32),
    score: f32,
}

impl LocatedGrid {
    /// The point that lies this many cells to the right of the top left corner, and below it.
    pub fn at(&self, col: f32, row: f32) -> Point {
        let (mut col, mut row) = (col, row);
        for _ in 0..self.turns {
            (col, row) = (self.side as f32 - row, col);
        }
        self.warp.at(
            self.origin.0 + col * self.span.0,
            self.origin.1 + row * self.span.1,
        )
    }

    /// Records that the board is rotated clockwise by this many more quarter turns. Its rows and
    /// columns then count from another corner.
    pub fn turn(&mut self, quarters: usize) {
        self.turns = (self.turns + quarters) % 4;
        if quarters % 2 == 1 {
            self.box_shape = (self.box_shape.1, self.box_shape.0);
        }
    }

    /// The side of a cell, in pixels.
    pub fn cell_pixels(&self) -> f32 {
        self.outline().area().sqrt() / self.side as f32
    }

    pub fn outline(&self) -> Quad {
        let side = self.side as f32;
        Quad(
            [(0.0, 0.0), (side, 0.0), (side, side), (0.0, side)]
                .map(|(col, row)| self.at(col, row)),
        )
    }

    fn of(square: &Square, scale: f32, is_light_on_dark: bool) -> Self {
        LocatedGrid {
            box_shape: (square.box_shape.0 as usize, square.box_shape.1 as usize),
            has_irregular_regions: square.boxes.are_irregular,
            shows_boxes: square.boxes.are_shown(),
            has_ruled_boxes: square.boxes.are_ruled,
            overlaps_another: square.overlaps_another(),
            is_in_larger_lattice: square.is_in_larger_lattice,
            score: square.score,
            ..LocatedGrid::bare(&square.lattice, scale, is_light_on_dark)
        }
    }

    /// A grid that has only the position of a lattice, extended to a square if need be. Its boxes
    /// are its rows, which is the same as having no box rule.
    fn bare(lattice: &Lattice, scale: f32, is_light_on_dark: bool) -> Self {
        let side = lattice.rows.len().max(lattice.cols.len());
        LocatedGrid {
            side,
            box_shape: (1, side),
            is_light_on_dark,
            has_irregular_regions: false,
            shows_boxes: false,
            has_ruled_boxes: false,
            overlaps_another: false,
            is_in_larger_lattice: false,
            turns: 0,
            warp: lattice.warp.scaled(scale),
            origin: (lattice.cols.start as f32, lattice.rows.start as f32),
            span: (1.0, 1.0),
            score: 0.0,
        }
    }

    /// The middle of a cell, whose column and row count from 0.
    pub fn centre_of(&self, (col, row): (usize, usize)) -> Point {
        self.at(col as f32 + 0.5, row as f32 + 0.5)
    }

    pub fn has_all_lines(&self) -> bool {
        self.score >= SURE_SCORE
    }

    /// Whether the search can skip this grid's area from now on. That is never so for a small grid,
    /// whose cells may turn out to be the boxes of a large one.
    fn is_settled(&self) -> bool {
        self.has_all_lines() && self.side >= 9
    }

    fn merit(&self) -> f32 {
        self.score + MERIT_OF_SIZE * (self.side as f32).log2()
    }

    pub fn overlaps(&self, other: &LocatedGrid) -> bool {
        let (own, other) = (self.outline(), other.outline());
        own.contains(other.centre()) || other.contains(own.centre())
    }
}

/// Everything in a picture that may be a board's grid, in no particular order.
#[derive(Default)]
pub(crate) struct GridCandidates {
    pub grids: Vec<LocatedGrid>,
    /// Grids of which only the boxes were seen, as they are where the other lines are dotted. Only their
    /// digits can tell them from keypads and the like.
    pub box_grids: Vec<LocatedGrid>,
    pub leftovers: Vec<Leftover>,
}

pub(crate) fn find_grids(picture: &Gray) -> GridCandidates {
    let mut found = GridCandidates::default();
    let scales = scales_of(picture);
    for is_light_on_dark in [false, true] {
        for (scale, picture) in &scales {
            if is_light_on_dark {
                search(&picture.inverted(), *scale, true, &mut found);
            } else {
                search(picture, *scale, false, &mut found);
            }
        }
    }
    found
}

/// Copies of the picture, the smallest first, each with the size of its pixels in the original's.
fn scales_of(picture: &Gray) -> Vec<(f32, Cow<'_, Gray>)> {
    let mut scales = Vec::new();
    if picture.width.max(picture.height) <= LARGEST_DOUBLED {
        scales.push((0.5, Cow::Owned(picture.doubled())));
    }
    let (mut scale, mut copy) = (1.0, Cow::Borrowed(picture));
    while copy.width.min(copy.height) >= SMALLEST_SEARCH {
        let smaller = copy.halved();
        if copy.width.max(copy.height) <= LARGEST_SEARCH {
            scales.push((scale, copy));
        }
        (scale, copy) = (2.0 * scale, Cow::Owned(smaller));
    }
    scales.reverse();
    scales
}

fn search(picture: &Gray, scale: f32, is_light_on_dark: bool, found: &mut GridCandidates) {
    let mut tried: Vec<Quad> = Vec::new();
    for seed in seeds::seeds(picture) {
        let centre = seed.centre();
        let is_known = (found.grids.iter())
            .any(|grid| grid.is_settled() && grid.outline().contains(centre * scale));
        if is_known || tried.iter().filter(|place| place.contains(centre)).count() >= TRIES {
            continue;
        }
        let lattice = Lattice::grown_from(picture, &seed, Spacing::Loose);
        let mut place = lattice.outline();
        if lattice.follows_grain() {
            tried.push(place);
            continue;
        }
        let mut square = square::best_square(&lattice);
        if !square.as_ref().is_some_and(Square::is_clear) {
            found
                .leftovers
                .extend(Leftover::of(&lattice, scale, is_light_on_dark));
            found
                .box_grids
                .extend(leftover::as_boxes(&lattice, scale, is_light_on_dark));
            if lattice.cols.len().max(lattice.rows.len()) >= LEAST_SIDE_OF_SEVERAL {
                let nearest = Lattice::grown_from(picture, &seed, Spacing::Exact);
                if let Some(one) = square::best_square(&nearest).filter(Square::is_clear) {
                    (place, square) = (nearest.outline(), Some(one));
                }
            }
        }
        tried.push(place);
        if let Some(square) = square {
            keep_better(
                &mut found.grids,
                LocatedGrid::of(&square, scale, is_light_on_dark),
            );
        }
    }
}

/// Adds a grid, unless it overlaps a better one, and removes the worse ones that it overlaps. The
/// better grid has more of its lines. A larger grid gets a small bonus, because the smaller one may
/// be its boxes or a piece of it.
fn keep_better(grids: &mut Vec<LocatedGrid>, new: LocatedGrid) {
    let mut rivals = grids.iter().filter(|old| old.overlaps(&new));
    if rivals.all(|old| new.merit() > old.merit()) {
        grids.retain(|old| !old.overlaps(&new));
        grids.push(new);
    }
}
