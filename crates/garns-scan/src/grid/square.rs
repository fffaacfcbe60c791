//! Decides whether a lattice is the grid of a board, and of which size.
//!
//! A lattice may be a row short where its lines fade, or a row over where something beside it happens
//! to line up. So each nearby square is tried, and the one with the most lines wins. Heavy lines at the
//! edges of its boxes settle a tie.

use super::boxes::{BoxEvidence, InnerLine};
use super::lattice::{Lattice, Segment};
use super::located::{LocatedGrid, SURE_SCORE, Search, with_boxes};
use crate::rank::ranked;

/// The rows and columns that a box may have. A board with a side of 5 or 7 can only be a jigsaw.
pub(super) const BOX_SHAPES: [(i32, i32); 13] = [
    (2, 2),
    (1, 5),
    (2, 3),
    (3, 2),
    (1, 7),
    (2, 4),
    (4, 2),
    (3, 3),
    (2, 5),
    (5, 2),
    (3, 4),
    (4, 3),
    (4, 4),
];
/// Grids of these sides are so often boards that a few of their lines may be missing, and their boxes
/// need not show. Any other may as well be a keypad, a calendar or a piece of a larger grid.
const USUAL_SIDES: [i32; 2] = [9, 16];
/// A board has at least this share of the lines inside it.
const LEAST_SHARE_OF_LINES: f32 = 0.7;
/// A board's lines have this many times the contrast that is measured between them. In cloth or in
/// a block of text, something like a line is found everywhere.
pub(super) const LEAST_LEAD_OVER_STRAY: f32 = 1.3;
/// A square's score is the share of its lines that are present, plus up to this much if its boxes
/// stand out.
const WEIGHT_OF_BOXES: f32 = 0.1;
/// The longer side of a board is at most this many times the shorter. A table is usually wider.
pub(super) const MOST_STRETCH: f32 = 1.5;

pub(super) struct Square<'a> {
    pub lattice: Lattice<'a>,
    /// The rows and columns of a box.
    pub box_shape: (i32, i32),
    pub boxes: BoxEvidence,
    pub score: f32,
    /// Whether the lattice that it was cut from has both more rows and more columns.
    pub is_in_larger_lattice: bool,
}

impl Square<'_> {
    pub fn located(&self, search: Search) -> LocatedGrid {
        let shape = with_boxes(self.box_shape.0 as usize, self.box_shape.1 as usize);
        let mut grid = LocatedGrid::new(shape, &self.lattice, search);
        grid.has_irregular_regions = self.boxes.are_irregular;
        grid.shows_boxes = self.boxes.are_shown();
        grid.has_ruled_boxes = self.boxes.are_ruled;
        grid.is_in_larger_lattice = self.is_in_larger_lattice;
        grid.score = self.score;
        grid
    }

    /// Whether it is beyond doubt a whole grid, and not a piece of several.
    pub fn is_clear(&self) -> bool {
        self.score >= SURE_SCORE && self.boxes.are_whole
    }
}

pub(super) fn best_square<'a>(grown: &Lattice<'a>) -> Option<Square<'a>> {
    let mut best: Option<Square> = None;
    for box_shape in BOX_SHAPES {
        let side = box_shape.0 * box_shape.1;
        for top in starts(grown.rows.start, grown.rows.end, side) {
            for left in starts(grown.cols.start, grown.cols.end, side) {
                let lattice = grown.part(left..left + side, top..top + side);
                let Some(mut square) = judge(lattice, box_shape) else {
                    continue;
                };
                square.is_in_larger_lattice =
                    grown.rows.len().min(grown.cols.len()) > side as usize;
                if best.as_ref().is_none_or(|best| square.score > best.score) {
                    best = Some(square);
                }
            }
        }
    }
    best
}

/// A clear grid at one end of a lattice that is just as high as that grid and longer, or the other way
/// round. The lattice has then run on into a neighbour.
pub(super) fn end_of_row<'a>(grown: &Lattice<'a>) -> Option<Square<'a>> {
    let (cols, rows) = (&grown.cols, &grown.rows);
    let side = cols.len().min(rows.len()) as i32;
    let ends = [(cols.start, rows.start), (cols.end - side, rows.end - side)];
    let shapes = BOX_SHAPES
        .into_iter()
        .filter(|shape| shape.0 * shape.1 == side && cols.len() != rows.len());
    let squares = itertools::iproduct!(shapes, ends).filter_map(|(box_shape, (left, top))| {
        judge(grown.part(left..left + side, top..top + side), box_shape)
    });
    squares.into_iter().find(Square::is_clear)
}

/// Where a board of this side may start, in a lattice that goes from `start` to `end`.
fn starts(start: i32, end: i32, side: i32) -> Vec<i32> {
    let surplus = end - start - side;
    let tolerance = if USUAL_SIDES.contains(&side) {
        2
    } else {
        i32::from(side > 10)
    };
    if surplus.abs() > tolerance {
        return Vec::new();
    }
    (start + surplus.min(0)..=start + surplus.max(0)).collect()
}

/// Fits a square lattice to its lines, and returns `None` unless they make a board's grid.
pub(super) fn judge(mut lattice: Lattice, box_shape: (i32, i32)) -> Option<Square> {
    lattice.refit();
    lattice.refit();
    let (mut found, mut count) = (0.0, 0.0);
    let (mut lines, mut contrasts) = (Vec::new(), Vec::new());
    for segment in lattice.segments() {
        let (line, period) = line_of(&lattice, segment, box_shape);
        if line == 0 || line == lattice.rows.len() as i32 {
            continue;
        }
        let edge = lattice.measure(segment);
        found += lattice.presence(&edge);
        count += 1.0;
        contrasts.push(edge.contrast);
        lines.push(InnerLine {
            segment,
            ink: edge.ink,
            is_between_boxes: line % period == 0,
        });
    }
    let boxes = BoxEvidence::of(&lattice, &lines);
    let is_usual = USUAL_SIDES.contains(&(box_shape.0 * box_shape.1));
    let outline = lattice.outline();
    let (across, down) = (outline.across().length(), outline.down().length());
    let is_board = found / count >= LEAST_SHARE_OF_LINES
        && (is_usual || boxes.are_whole)
        && across.max(down) < MOST_STRETCH * across.min(down)
        && shows_every_cell(&lattice)
        && ranked(contrasts, 0.35) > LEAST_LEAD_OVER_STRAY * lattice.stray_contrast();
    is_board.then(|| Square {
        lattice,
        box_shape,
        score: found / count + WEIGHT_OF_BOXES * (1.0 - 1.0 / boxes.emphasis.max(1.0)),
        boxes,
        is_in_larger_lattice: false,
    })
}

/// The number of the line that a segment is on, from 0, and the number of cells between two box
/// lines in that direction.
fn line_of(lattice: &Lattice, segment: Segment, (box_rows, box_cols): (i32, i32)) -> (i32, i32) {
    if segment.runs_down {
        (segment.col - lattice.cols.start, box_cols)
    } else {
        (segment.row - lattice.rows.start, box_rows)
    }
}

fn shows_every_cell(lattice: &Lattice) -> bool {
    let mut cells = itertools::iproduct!(lattice.cols.clone(), lattice.rows.clone());
    cells.all(|(col, row)| {
        let centre = lattice.warp.at(col as f32 + 0.5, row as f32 + 0.5);
        lattice.picture.contains(centre)
    })
}
