//! Decides whether a lattice is the grid of a board, and of which size.
//!
//! A lattice may be a row short where its lines fade, or a row over where something beside it happens
//! to line up. So each nearby square is tried, and the one with the most lines wins. Heavy lines at the
//! edges of its boxes settle a tie.

use super::boxes::{BoxEvidence, InnerLine};
use super::lattice::{Lattice, Segment, Side};
use crate::rank::ranked;

/// The sides that boards are read in, each with the rows and columns that its boxes may have.
const SHAPES: [(i32, i32, i32); 5] = [(4, 2, 2), (6, 2, 3), (6, 3, 2), (9, 3, 3), (16, 4, 4)];
/// A board has at least this share of the lines inside it.
const LEAST_SHARE_OF_LINES: f32 = 0.7;
/// A board's lines have this many times the contrast that is measured between them. In cloth or in
/// a block of text, something like a line is found everywhere.
pub(super) const LEAST_LEAD_OVER_STRAY: f32 = 1.3;
/// A square's score is the share of its lines that are present, plus up to this much if its boxes
/// stand out.
const WEIGHT_OF_BOXES: f32 = 0.1;
/// A lattice up to this side is a board only if it shows its boxes. Keypads, calendars and pieces of
/// larger grids are small too.
const LARGEST_SMALL_SIDE: i32 = 6;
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
    /// Whether another grid shares one of this grid's boxes, as in a Samurai. The lines of that box
    /// then continue beyond the border, while other lines end there. If another grid merely stands
    /// close by, all the lines continue.
    pub fn overlaps_another(&self) -> bool {
        let box_side = self.box_shape.0.min(self.box_shape.1) as usize;
        Side::ALL.into_iter().any(|side| {
            let beyond = [1, 2].map(|cells| self.lattice.moved(side, cells));
            let are_drawn = |segments: Vec<Segment>| -> Vec<bool> {
                let edges = segments.into_iter().map(|line| self.lattice.measure(line));
                edges
                    .map(|edge| self.lattice.presence(&edge) > 0.5)
                    .collect()
            };
            let lines = beyond
                .each_ref()
                .map(|larger| are_drawn(larger.lines_toward(side)));
            let borders = beyond
                .each_ref()
                .map(|larger| are_drawn(larger.border(side)));
            let is_box = |first: usize| {
                let lines = lines
                    .iter()
                    .flat_map(|lines| &lines[first..=first + box_side]);
                let borders = borders
                    .iter()
                    .flat_map(|border| &border[first..first + box_side]);
                lines.chain(borders).all(|&is_drawn| is_drawn)
            };
            let ended = (0..lines[0].len()).filter(|&line| !lines[0][line] && !lines[1][line]);
            ended.count() >= 2 && (0..borders[0].len()).step_by(box_side).any(is_box)
        })
    }

    /// Whether it is beyond doubt a whole grid, and not a piece of several.
    pub fn is_clear(&self) -> bool {
        self.score >= super::SURE_SCORE && self.boxes.are_ruled && !self.boxes.are_irregular
    }
}

pub(super) fn best_square<'a>(grown: &Lattice<'a>) -> Option<Square<'a>> {
    let mut best: Option<Square> = None;
    for (side, box_rows, box_cols) in SHAPES {
        for top in starts(grown.rows.start, grown.rows.end, side) {
            for left in starts(grown.cols.start, grown.cols.end, side) {
                let mut lattice = grown.clone();
                (lattice.rows, lattice.cols) = (top..top + side, left..left + side);
                lattice.refit();
                lattice.refit();
                let Some(mut square) = judge(lattice, (box_rows, box_cols)) else {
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

/// Where a board of this side may start, in a lattice that goes from `start` to `end`.
fn starts(start: i32, end: i32, side: i32) -> Vec<i32> {
    let surplus = end - start - side;
    let tolerance = if side > LARGEST_SMALL_SIDE { 2 } else { 0 };
    if surplus.abs() > tolerance {
        return Vec::new();
    }
    (start + surplus.min(0)..=start + surplus.max(0)).collect()
}

fn judge(lattice: Lattice, box_shape: (i32, i32)) -> Option<Square> {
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
    let is_small = lattice.rows.len() as i32 <= LARGEST_SMALL_SIDE;
    let outline = lattice.outline();
    let (across, down) = (outline.across().length(), outline.down().length());
    let is_board = found / count >= LEAST_SHARE_OF_LINES
        && (!is_small || boxes.are_shown())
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
