//! Grows a lattice, which is a rectangle of cells, outward from one cell for as far as the printed
//! lines continue.
//!
//! To add a row at the top, say, the lines between the columns must carry on upward for one more
//! cell. Text, a frame or another grid beside it has no lines in just those places. After each step
//! the whole lattice is fitted again, so that it follows a page that curves.

use std::ops::Range;

use super::edge::{self, Edge};
use super::warp::{Sighting, Warp};
use crate::geometry::{Point, Quad};
use crate::gray::Gray;
use crate::rank::ranked;

/// A lattice that has grown this far is larger than any board that is read.
const MOST_CELLS: usize = 19;
/// A line counts as present if it has this share of the contrast of the lattice's thin lines.
const SHARE_OF_USUAL: f32 = 0.42;
/// The contrast of the thin lines is this quantile of the contrast of all lines. It is low because
/// most lines of a Killer have cage dashes beside them, which add to their contrast.
const RANK_OF_THIN: f32 = 0.16;
/// Paper's own grain has less contrast than this.
const LEAST_CONTRAST: f32 = 0.006;
/// Once a lattice has this many cells, it is abandoned as paper grain if the median contrast of its
/// lines is below `MEDIAN_CONTRAST_OF_GRAIN`.
const CELLS_TO_TELL_GRAIN: usize = 16;
const MEDIAN_CONTRAST_OF_GRAIN: f32 = 0.01;
/// A side is extended if this share of its lines go on.
pub(super) const ENOUGH_LINES: f32 = 0.55;

/// With `Spacing::Exact`, a line that is this share of a cell from its expected place is taken to
/// belong to a neighbouring grid.
const LEAST_GAP: f32 = 0.06;

/// How exactly each new row or column must have the size of the others.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Spacing {
    /// This follows a page that curves, but also runs on into a grid that stands very near.
    Loose,
    Exact,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Side {
    Top,
    Right,
    Bottom,
    Left,
}

impl Side {
    pub const ALL: [Side; 4] = [Side::Top, Side::Right, Side::Bottom, Side::Left];
}

/// The side of one cell, which starts at a crossing and runs to the right or down.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Segment {
    pub col: i32,
    pub row: i32,
    pub runs_down: bool,
}

impl Segment {
    pub fn across(col: i32, row: i32) -> Self {
        let runs_down = false;
        Segment {
            col,
            row,
            runs_down,
        }
    }

    pub fn down(col: i32, row: i32) -> Self {
        let runs_down = true;
        Segment {
            col,
            row,
            runs_down,
        }
    }
}

/// A rectangle of cells in a picture. The cell that it grew from is in column 0 and row 0, so
/// columns and rows can be negative.
#[derive(Clone)]
pub(super) struct Lattice<'a> {
    pub picture: &'a Gray,
    pub warp: Warp,
    pub cols: Range<i32>,
    pub rows: Range<i32>,
    /// The contrast of its thin lines.
    pub usual_contrast: f32,
    median_contrast: f32,
}

impl<'a> Lattice<'a> {
    pub fn grown_from(picture: &'a Gray, cell: &Quad, spacing: Spacing) -> Self {
        let mut lattice = Lattice {
            picture,
            warp: Warp::of_cell(cell),
            cols: 0..1,
            rows: 0..1,
            usual_contrast: 0.0,
            median_contrast: 0.0,
        };
        lattice.refit();
        while lattice.cols.len().max(lattice.rows.len()) < MOST_CELLS {
            let mut has_grown = false;
            for side in Side::ALL {
                let larger = lattice.moved(side, 1);
                if larger.support(side) >= ENOUGH_LINES
                    && (spacing == Spacing::Loose || larger.is_border_in_place(side))
                {
                    lattice = larger;
                    lattice.refit();
                    has_grown = true;
                }
            }
            if lattice.follows_grain() || !has_grown {
                break;
            }
        }
        lattice
    }

    /// Whether its lines are so faint that they are only the grain of blank paper. Such a lattice
    /// would keep growing, which takes long and finds no board.
    pub fn follows_grain(&self) -> bool {
        self.cols.len() * self.rows.len() >= CELLS_TO_TELL_GRAIN
            && self.median_contrast < MEDIAN_CONTRAST_OF_GRAIN
    }

    /// The same with one side moved outward by `cells`, or inward if that is negative.
    pub fn moved(&self, side: Side, cells: i32) -> Self {
        let mut moved = self.clone();
        match side {
            Side::Top => moved.rows.start -= cells,
            Side::Right => moved.cols.end += cells,
            Side::Bottom => moved.rows.end += cells,
            Side::Left => moved.cols.start -= cells,
        }
        moved
    }

    /// Any rectangle of cells with the same warp.
    pub fn part(&self, cols: Range<i32>, rows: Range<i32>) -> Self {
        Lattice {
            cols,
            rows,
            ..*self
        }
    }

    /// The share of `lines_toward(side)` that are present in the picture.
    pub fn support(&self, side: Side) -> f32 {
        self.share_present(&self.lines_toward(side))
    }

    pub fn share_present(&self, lines: &[Segment]) -> f32 {
        let found = lines.iter().map(|&line| self.presence(&self.measure(line)));
        found.sum::<f32>() / lines.len() as f32
    }

    /// The lines between the outermost cells on `side`, with the two at its ends.
    fn lines_toward(&self, side: Side) -> Vec<Segment> {
        let (cols, rows) = (&self.cols, &self.rows);
        let down = |row| (cols.start..=cols.end).map(move |col| Segment::down(col, row));
        let across = |col| (rows.start..=rows.end).map(move |row| Segment::across(col, row));
        match side {
            Side::Top => down(rows.start).collect(),
            Side::Bottom => down(rows.end - 1).collect(),
            Side::Left => across(cols.start).collect(),
            Side::Right => across(cols.end - 1).collect(),
        }
    }

    /// The segments that make up its border on `side`.
    fn border(&self, side: Side) -> Vec<Segment> {
        let (cols, rows) = (&self.cols, &self.rows);
        let across = |row| cols.clone().map(move |col| Segment::across(col, row));
        let down = |col| rows.clone().map(move |row| Segment::down(col, row));
        match side {
            Side::Top => across(rows.start).collect(),
            Side::Bottom => across(rows.end).collect(),
            Side::Left => down(cols.start).collect(),
            Side::Right => down(cols.end).collect(),
        }
    }

    /// Whether its border on `side` is just where the size of its other cells puts it.
    pub fn is_border_in_place(&self, side: Side) -> bool {
        let border = self.border(side);
        let in_place = border.iter().filter(|&&segment| {
            let ((from, to), edge) = (self.ends(segment), self.measure(segment));
            self.presence(&edge) > 0.5 && edge.offset.abs() < LEAST_GAP * (to - from).length()
        });
        in_place.count() as f32 >= ENOUGH_LINES * border.len() as f32
    }

    /// From 0 for no line to 1 for a clear one.
    pub fn presence(&self, edge: &Edge) -> f32 {
        let enough = (SHARE_OF_USUAL * self.usual_contrast).max(LEAST_CONTRAST);
        (edge.contrast / enough - 0.5).clamp(0.0, 1.0)
    }

    pub fn measure(&self, segment: Segment) -> Edge {
        let (from, to) = self.ends(segment);
        // A segment that lies mostly outside the picture is not measured. The edge pixels repeat
        // there, so any line that touches the edge would seem to continue.
        let is_inside = [0.35, 0.65].map(|part| self.picture.contains(from + (to - from) * part));
        if is_inside != [true, true] {
            return Edge::default();
        }
        edge::measure(self.picture, from, to)
    }

    /// The median contrast measured through the middles of the cells, where a grid has no line. It
    /// is high in cloth or text, in which something like a line is found everywhere.
    pub fn stray_contrast(&self) -> f32 {
        let mut contrasts = Vec::new();
        for (col, row) in itertools::iproduct!(self.cols.clone(), self.rows.clone()) {
            let (col, row) = (col as f32, row as f32);
            let (from, to) = (
                self.warp.at(col, row + 0.5),
                self.warp.at(col + 1.0, row + 0.5),
            );
            contrasts.push(edge::measure(self.picture, from, to).contrast);
        }
        ranked(contrasts, 0.5)
    }

    pub fn segments(&self) -> Vec<Segment> {
        let mut segments = Vec::new();
        for row in self.rows.start..=self.rows.end {
            for col in self.cols.start..=self.cols.end {
                if col < self.cols.end {
                    segments.push(Segment::across(col, row));
                }
                if row < self.rows.end {
                    segments.push(Segment::down(col, row));
                }
            }
        }
        segments
    }

    /// Moves the lattice onto the lines that are near it.
    pub fn refit(&mut self) {
        self.refit_on(self.segments());
    }

    /// The same, going by these segments alone.
    pub fn refit_on(&mut self, segments: Vec<Segment>) {
        let edges: Vec<Edge> = segments
            .iter()
            .map(|&segment| self.measure(segment))
            .collect();
        let contrasts: Vec<f32> = edges.iter().map(|edge| edge.contrast).collect();
        self.usual_contrast = ranked(contrasts.clone(), RANK_OF_THIN);
        self.median_contrast = ranked(contrasts, 0.5);

        let mut sightings = Vec::new();
        for (segment, edge) in segments.into_iter().zip(edges) {
            let (from, to) = self.ends(segment);
            let (col, row) = (segment.col as f32, segment.row as f32);
            let (col, row) = if segment.runs_down {
                (col, row + 0.5)
            } else {
                (col + 0.5, row)
            };
            let normal = (to - from).normal();
            // A line that is a tenth of a cell off may be something else, and counts half.
            let tenths = 10.0 * edge.offset / (to - from).length().max(1.0);
            sightings.push(Sighting {
                col,
                row,
                found: self.warp.at(col, row) + normal * edge.offset,
                normal,
                weight: self.presence(&edge) / (1.0 + tenths * tenths),
            });
        }
        self.warp.refit(&sightings);
    }

    pub fn outline(&self) -> Quad {
        let (cols, rows) = (&self.cols, &self.rows);
        let corners = [
            (cols.start, rows.start),
            (cols.end, rows.start),
            (cols.end, rows.end),
            (cols.start, rows.end),
        ];
        Quad(corners.map(|(col, row)| self.warp.at(col as f32, row as f32)))
    }

    fn ends(&self, segment: Segment) -> (Point, Point) {
        let (col, row) = (segment.col as f32, segment.row as f32);
        let end = if segment.runs_down {
            (col, row + 1.0)
        } else {
            (col + 1.0, row)
        };
        (self.warp.at(col, row), self.warp.at(end.0, end.1))
    }
}
