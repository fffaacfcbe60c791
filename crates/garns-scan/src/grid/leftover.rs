//! Keeps the lattices that cannot be read as a board but may still be one, so that they can be
//! reported as unreadable.
//!
//! Such a lattice may have an unusual size, be cut off by the edge of the picture, or be made of several
//! grids. Whether it is a board or, say, a crossword is decided later, by what its cells hold.

use std::collections::HashMap;

use garns_base::sort::sorted_by_key;
use itertools::{Itertools, iproduct};

use super::edge::Edge;
use super::lattice::{Lattice, Segment};
use super::located::{LocatedGrid, Search, with_boxes};
use super::square::{LEAST_LEAD_OVER_STRAY, MOST_STRETCH};
use crate::rank::ranked;

/// A lattice with fewer whole cells than a 5 × 5 board may be a keypad, or a piece of anything.
const FEWEST_CELLS: usize = 25;
/// At least this share of a lattice's cells are whole. A Samurai has four gaps.
const LEAST_SHARE_OF_CELLS: f32 = 0.6;
/// A line counts as drawn if it has this share of the usual contrast of the lattice's lines, and at
/// least `LEAST_CONTRAST`.
const SHARE_OF_USUAL: f32 = 0.25;
const LEAST_CONTRAST: f32 = 0.03;
/// The line of a box has this many times the ink of any other.
const HEAVY: f32 = 1.2;
/// How many cells a box may have along one side.
const BOX_SIDES: std::ops::RangeInclusive<i32> = 2..=6;

pub(crate) struct Leftover {
    /// A square grid that covers the lattice, and extends beyond it if the lattice is not square.
    pub grid: LocatedGrid,
    /// The column and the row of each cell that has all four sides, counted from 0.
    pub cells: Vec<(usize, usize)>,
    /// Whether heavy lines divide it evenly both ways.
    pub has_boxes: bool,
}

impl Leftover {
    /// `None` unless the lattice is plainly drawn on the page.
    pub(super) fn of(lattice: &Lattice, search: Search) -> Option<Self> {
        let area = lattice.cols.len() * lattice.rows.len();
        if area < FEWEST_CELLS {
            return None;
        }
        let drawn = drawn_lines(lattice)?;
        let cells = whole_cells(lattice, &drawn);
        let enough = FEWEST_CELLS.max((LEAST_SHARE_OF_CELLS * area as f32) as usize);
        (cells.len() >= enough).then(|| Leftover {
            // Its boxes are its rows, which is the same as having no box rule.
            grid: LocatedGrid::new(
                with_boxes(1, lattice.rows.len().max(lattice.cols.len())),
                lattice,
                search,
            ),
            cells,
            has_boxes: [false, true]
                .iter()
                .all(|&down| ruling(&drawn, down).is_some()),
        })
    }

    /// Drops the cells that lie in one of `grids`, and returns whether enough are left for a board.
    pub fn keep_outside<'a>(&mut self, grids: impl Iterator<Item = &'a LocatedGrid>) -> bool {
        for outline in grids.flat_map(LocatedGrid::squares) {
            (self.cells).retain(|&cell| !outline.contains(self.grid.centre_of(cell)));
        }
        self.cells.len() >= FEWEST_CELLS
    }

    /// The first and the last column that it has cells in, and the same for the rows.
    pub fn bounds(&self) -> [(usize, usize); 2] {
        let (cols, rows): (Vec<_>, Vec<_>) = self.cells.iter().copied().unzip();
        [cols, rows].map(|lines| lines.into_iter().minmax().into_option().unwrap_or_default())
    }

    /// A grid that just covers the remaining cells. Its side is the larger of their numbers of rows
    /// and columns.
    pub fn covering_grid(&self) -> LocatedGrid {
        let [(left, right), (top, bottom)] = self.bounds();
        let (cols, rows) = (right + 1 - left, bottom + 1 - top);
        let (side, origin) = (cols.max(rows), self.grid.origin);
        let mut grid = self.grid.clone();
        grid.shape = with_boxes(1, side);
        grid.origin = (origin.0 + left as f32, origin.1 + top as f32);
        grid.span = (cols as f32 / side as f32, rows as f32 / side as f32);
        grid
    }
}

/// Treats each cell of a 3 × 3 or 4 × 4 lattice as a box, and returns the 9 × 9 or 16 × 16 grid
/// that they make. This finds grids whose thin lines are too faint to see.
pub(super) fn as_boxes(lattice: &Lattice, search: Search) -> Option<LocatedGrid> {
    let boxes = lattice.rows.len();
    let is_whole = lattice.cols.len() == boxes
        && (3..=4).contains(&boxes)
        && whole_cells(lattice, &drawn_lines(lattice)?).len() == boxes * boxes;
    is_whole.then(|| {
        let mut grid = LocatedGrid::new(with_boxes(boxes, boxes), lattice, search);
        grid.span = (1.0 / boxes as f32, 1.0 / boxes as f32);
        grid
    })
}

/// The segments along which a line is drawn. `None` if the cells are far from square, or if the
/// lines are hardly stronger than what is measured between them, as in cloth or text.
fn drawn_lines(lattice: &Lattice) -> Option<HashMap<Segment, Edge>> {
    let outline = lattice.outline();
    let width = outline.across().length() / lattice.cols.len() as f32;
    let height = outline.down().length() / lattice.rows.len() as f32;
    if width.max(height) >= MOST_STRETCH * width.min(height) {
        return None;
    }
    let segments = lattice.segments().into_iter();
    let mut lines: HashMap<_, _> = segments.map(|line| (line, lattice.measure(line))).collect();
    let usual = ranked(lines.values().map(|edge| edge.contrast).collect(), 0.4);
    lines.retain(|_, edge| edge.contrast >= LEAST_CONTRAST.max(SHARE_OF_USUAL * usual));
    (usual > LEAST_LEAD_OVER_STRAY * lattice.stray_contrast()).then_some(lines)
}

fn whole_cells(lattice: &Lattice, drawn: &HashMap<Segment, Edge>) -> Vec<(usize, usize)> {
    let (left, top) = (lattice.cols.start, lattice.rows.start);
    let cells = iproduct!(lattice.cols.clone(), lattice.rows.clone()).filter(|&(col, row)| {
        let sides = [
            Segment::across(col, row),
            Segment::across(col, row + 1),
            Segment::down(col, row),
            Segment::down(col + 1, row),
        ];
        sides.iter().all(|side| drawn.contains_key(side))
    });
    cells
        .map(|(col, row)| ((col - left) as usize, (row - top) as usize))
        .collect()
}

/// Lines that are heavy at even distances, and thin between.
#[derive(Clone, Copy)]
pub(super) struct Ruling {
    /// The number of one of the heavy lines.
    pub line: i32,
    pub period: i32,
}

/// The rulings of the lines that run across, and of those that run down, if a lattice has both.
pub(super) fn rulings(lattice: &Lattice) -> Option<[Ruling; 2]> {
    if lattice.cols.len() * lattice.rows.len() < FEWEST_CELLS {
        return None;
    }
    let drawn = drawn_lines(lattice)?;
    Some([ruling(&drawn, false)?, ruling(&drawn, true)?])
}

fn ruling(drawn: &HashMap<Segment, Edge>, runs_down: bool) -> Option<Ruling> {
    let inks_by_line = (drawn.iter())
        .filter(|(segment, _)| segment.runs_down == runs_down)
        .map(|(segment, edge)| (if runs_down { segment.col } else { segment.row }, edge.ink))
        .into_group_map();
    let lines = sorted_by_key(inks_by_line, |(line, _)| *line).into_iter();
    let inks = lines
        .skip(1)
        .dropping_back(1)
        .map(|(line, inks)| (line, ranked(inks, 0.5)))
        .collect_vec();
    let mut rulings =
        BOX_SIDES.flat_map(|period| (0..period).map(move |line| Ruling { line, period }));
    rulings.find(|ruling| {
        let is_heavy = |&&(line, _): &&(i32, f32)| line.rem_euclid(ruling.period) == ruling.line;
        let (heavy, thin): (Vec<_>, Vec<_>) = inks.iter().partition(is_heavy);
        let stands_out = |(heavy, thin): (&&(i32, f32), &&(i32, f32))| heavy.1 > HEAVY * thin.1;
        !heavy.is_empty() && iproduct!(&heavy, &thin).all(stands_out)
    })
}
