//! Where a board's cells are in a picture.

use garns::{Cell, Geometry, Layout};

use super::lattice::Lattice;
use super::warp::Warp;
use crate::geometry::{Point, Quad};

/// A grid with this score counts as having all of its lines.
pub(super) const SURE_SCORE: f32 = 0.98;
/// When two grids overlap, the one with twice the side gets this much added to its score.
const MERIT_OF_SIZE: f32 = 0.1;

/// Which copy of the picture a grid was found in.
#[derive(Clone, Copy)]
pub(super) struct Search {
    /// The size of the copy's pixels in the original's.
    pub scale: f32,
    pub is_light_on_dark: bool,
}

/// The line between two neighbouring cells.
#[derive(Clone, Copy)]
pub(crate) struct Border {
    /// The indexes of the two cells, in reading order.
    pub cells: (usize, usize),
    /// The column and the row of the second cell, from 0.
    pub place: (usize, usize),
    /// Whether the line is above the second cell, rather than to its left.
    pub is_above: bool,
}

/// A board's grid, or all of its grids if they overlap. Columns and rows count from 0.
#[derive(Clone, Debug)]
pub(crate) struct LocatedGrid {
    /// Its cells, and its boxes going by which lines are heavy. It has no other rule.
    pub shape: Geometry,
    pub is_light_on_dark: bool,
    /// Whether its heavy lines do not make boxes.
    pub has_irregular_regions: bool,
    /// Whether anything sets its boxes or regions apart.
    pub shows_boxes: bool,
    /// Whether the lines of its usual boxes are heavy.
    pub has_ruled_boxes: bool,
    /// Whether it shares a box with a grid that is not part of its shape.
    pub overlaps_another: bool,
    /// Whether its lines go on for a further row and a further column.
    pub is_in_larger_lattice: bool,
    /// How many quarter turns clockwise the board is rotated by in the picture.
    pub turns: usize,
    warp: Warp,
    /// The column and the row of the warp at which the grid starts.
    pub(super) origin: (f32, f32),
    /// How many of the warp's columns and rows one cell spans.
    pub(super) span: (f32, f32),
    pub(super) score: f32,
}

/// One grid whose boxes have this many rows and columns.
pub(crate) fn with_boxes(rows: usize, cols: usize) -> Geometry {
    let geometry = Geometry::with_boxes(rows as u16, cols as u16);
    geometry.expect("no lattice is as large as the largest board")
}

impl LocatedGrid {
    /// A grid of this shape that starts where the lattice does. Nothing is known about its lines.
    pub(super) fn new(shape: Geometry, lattice: &Lattice, search: Search) -> Self {
        LocatedGrid {
            shape,
            is_light_on_dark: search.is_light_on_dark,
            has_irregular_regions: false,
            shows_boxes: false,
            has_ruled_boxes: false,
            overlaps_another: false,
            is_in_larger_lattice: false,
            turns: 0,
            warp: lattice.warp.scaled(search.scale),
            origin: (lattice.cols.start as f32, lattice.rows.start as f32),
            span: (1.0, 1.0),
            score: 0.0,
        }
    }

    /// The side of one grid, which is also the number of values.
    pub fn side(&self) -> usize {
        self.shape.side()
    }

    /// The numbers of columns and of rows, over all the grids.
    pub fn extent(&self) -> (f32, f32) {
        (self.shape.width().into(), self.shape.height().into())
    }

    /// The column and the row of each cell, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = (usize, usize)> + use<> {
        self.shape.all_cells().map(place_of)
    }

    pub fn borders(&self) -> Vec<Border> {
        let mut borders = Vec::new();
        for (index, cell) in self.shape.all_cells().enumerate() {
            for before in self.shape.neighbours(cell).filter(|&other| other < cell) {
                borders.push(Border {
                    cells: (self.shape.index_of(before), index),
                    place: place_of(cell),
                    is_above: before.col() == cell.col(),
                });
            }
        }
        borders
    }

    /// The point that lies this many cells to the right of the top left corner, and below it.
    pub fn at(&self, col: f32, row: f32) -> Point {
        let (width, height) = self.extent();
        let (col, row) = match self.turns {
            0 => (col, row),
            1 => (height - row, col),
            2 => (width - col, height - row),
            _ => (row, width - col),
        };
        self.warp.at(
            self.origin.0 + col * self.span.0,
            self.origin.1 + row * self.span.1,
        )
    }

    /// The middle of a cell.
    pub fn centre_of(&self, (col, row): (usize, usize)) -> Point {
        self.at(col as f32 + 0.5, row as f32 + 0.5)
    }

    /// Records that the board is rotated clockwise by this many more quarter turns. Its rows and
    /// columns then count from another corner.
    pub fn turn(&mut self, quarters: usize) {
        for _ in 0..quarters {
            self.turns = (self.turns + 1) % 4;
            let (rows, cols) = self.shape.box_shape().unwrap_or((1, 1));
            let last_start = self.shape.width() + 1 - self.shape.size();
            let corners = self.shape.grid_corners().iter();
            let turned =
                corners.map(|corner| Cell::new(last_start + 1 - corner.col(), corner.row()));
            // A single grid makes no layout.
            let layout =
                Layout::new(turned).and_then(|layout| Geometry::with_layout(&layout, cols, rows));
            self.shape = layout.unwrap_or_else(|_| with_boxes(cols.into(), rows.into()));
        }
    }

    /// The side of a cell, in pixels.
    pub fn cell_pixels(&self) -> f32 {
        let (width, height) = self.extent();
        (self.outline().area() / (width * height)).sqrt()
    }

    pub fn outline(&self) -> Quad {
        self.rectangle((0.0, 0.0), self.extent())
    }

    fn rectangle(&self, (left, top): (f32, f32), (width, height): (f32, f32)) -> Quad {
        let corners = [(0.0, 0.0), (width, 0.0), (width, height), (0.0, height)];
        Quad(corners.map(|(col, row)| self.at(left + col, top + row)))
    }

    /// The outline of each of its grids.
    pub fn squares(&self) -> impl Iterator<Item = Quad> {
        let side = self.side() as f32;
        let corners = self
            .shape
            .grid_corners()
            .iter()
            .map(|&corner| place_of(corner));
        corners.map(move |(col, row)| self.rectangle((col as f32, row as f32), (side, side)))
    }

    /// Whether a point of the picture is on one of its cells.
    pub fn covers(&self, point: Point) -> bool {
        self.squares().any(|square| square.contains(point))
    }

    pub fn overlaps(&self, other: &LocatedGrid) -> bool {
        other.squares().any(|square| self.covers(square.centre()))
            || self.squares().any(|square| other.covers(square.centre()))
    }

    pub fn has_all_lines(&self) -> bool {
        self.score >= SURE_SCORE
    }

    /// Whether the search can skip this grid's area from now on. That is never so for a small grid,
    /// whose cells may turn out to be the boxes of a large one.
    pub(super) fn is_settled(&self) -> bool {
        self.has_all_lines() && self.shape.area() >= 81 && !self.overlaps_another
    }

    pub(super) fn merit(&self) -> f32 {
        self.score + MERIT_OF_SIZE * (self.shape.area() as f32).sqrt().log2()
    }
}

fn place_of(cell: Cell) -> (usize, usize) {
    (usize::from(cell.col() - 1), usize::from(cell.row() - 1))
}
