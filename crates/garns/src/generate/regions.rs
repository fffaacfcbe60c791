//! Makes the regions of a jigsaw, together with a solution for them.
//!
//! Many sets of regions have no solution, and on a large board it takes long to find that out. So the
//! regions start as plain boxes with a solution, and change by small steps that keep one. In a step, two
//! regions trade a cell each. A few values are then wiped from the whole board and placed anew. If that
//! fails, or if a region has fallen apart or grown straggly, the step is taken back.

use garns_base::Error;
use garns_rules::{Cell, Geometry, Symmetry};
use itertools::Itertools;

use super::completion::complete;
use super::random::Random;
use crate::say;
use crate::solve::Solver;

/// Each step wipes this many values from the board, or more if the traded cells hold more.
const VALUES_WIPED: usize = 6;
/// The regions are finished after this many steps for each of them, if they are varied enough by then.
const STEPS_PER_REGION: usize = 6;
/// They are finished anyway after this many tries for each cell, since a small board has few shapes.
const TRIES_PER_CELL: usize = 200;
/// If the regions are still plain boxes after this many tries for each cell, no step leads away from them.
const MOST_TRIES_PER_CELL: usize = 10 * TRIES_PER_CELL;

/// The board from which jigsaws like `model` are made: one with the usual boxes, or with its rows or
/// columns for boxes if its side is a prime. It keeps the diagonals. Fails if no jigsaw can be made.
pub(super) fn starting_geometry(
    model: &Geometry,
    symmetry: Option<Symmetry>,
) -> Result<Geometry, Error> {
    if model.layout().is_some() || !model.variants().is_empty() {
        return Err(Error::argument(say::jigsaw_is_plain()));
    }
    // A mirror would take each row onto itself, and leave no room for change.
    let lines = if symmetry == Some(Symmetry::Mirror) {
        (model.size(), 1)
    } else {
        (1, model.size())
    };
    let (rows, cols) = Geometry::usual_box(model.size()).unwrap_or(lines);
    // These symmetries need square boxes, and no trade between boxes of 2 × 2 keeps them.
    let transposes = matches!(
        symmetry,
        Some(Symmetry::Rotate90 | Symmetry::Diagonal | Symmetry::AntiDiagonal)
    );
    match symmetry {
        _ if model.size() < 4 => Err(Error::argument(say::jigsaw_too_small())),
        Some(symmetry) if transposes && (rows != cols || rows < 3) => {
            Err(Error::argument(say::jigsaw_against_symmetry(symmetry)))
        }
        _ => Ok(with_diagonals_of(model, Geometry::with_boxes(rows, cols)?)),
    }
}

fn with_diagonals_of(model: &Geometry, mut geometry: Geometry) -> Geometry {
    for &diagonal in model.diagonals() {
        geometry.add_diagonal(diagonal);
    }
    geometry
}

/// Turns the boxes of `start`, which `solution` solves, into regions with this symmetry. `solution`
/// becomes one of theirs. `None` if time runs out. Fails if the boxes cannot be changed.
pub(super) fn jigsaw(
    start: &Geometry,
    symmetry: Option<Symmetry>,
    solution: &mut Vec<u8>,
    solver: &Solver,
    random: &mut Random,
) -> Result<Option<Geometry>, Error> {
    let labels = start
        .all_cells()
        .map(|cell| start.box_at(cell).index() as u32);
    let mut regions = Regions {
        start,
        symmetry,
        labels: labels.collect(),
    };
    let (mut geometry, mut steps) = (start.clone(), 0);
    for tries in 0.. {
        let is_done = steps >= STEPS_PER_REGION * start.side() && regions.are_varied();
        if geometry.box_shape().is_none() && (is_done || tries >= TRIES_PER_CELL * start.area()) {
            break;
        } else if solver.is_stopped() {
            return Ok(None);
        } else if tries >= MOST_TRIES_PER_CELL * start.area() {
            return Err(Error::argument(say::jigsaw_out_of_reach(start.size())));
        }
        let Some(changed) = regions.after_trade(random) else {
            continue;
        };
        let changed_geometry = with_diagonals_of(start, Geometry::with_regions(&changed.labels)?);
        let traded = (0..start.area()).filter(|&cell| changed.labels[cell] != regions.labels[cell]);
        let mut values = wiped(solution, traded, start.size() as u8, random);
        if complete(&changed_geometry, &mut values, random) {
            (regions, geometry, *solution) = (changed, changed_geometry, values);
            steps += 1;
        }
    }
    Ok(Some(geometry))
}

/// A solution without the values that its `traded` cells hold, and without a few others.
fn wiped(
    solution: &[u8],
    traded: impl Iterator<Item = usize>,
    size: u8,
    random: &mut Random,
) -> Vec<u8> {
    let mut gone = traded.map(|cell| solution[cell]).collect_vec();
    gone.sort_unstable();
    gone.dedup();
    for value in random.shuffled(1..=size) {
        if gone.len() < VALUES_WIPED && !gone.contains(&value) {
            gone.push(value);
        }
    }
    let kept = |value: &u8| if gone.contains(value) { 0 } else { *value };
    solution.iter().map(kept).collect()
}

#[derive(Clone)]
struct Regions<'a> {
    start: &'a Geometry,
    symmetry: Option<Symmetry>,
    /// The number of each cell's region.
    labels: Vec<u32>,
}

impl Regions<'_> {
    fn label(&self, cell: Cell) -> u32 {
        self.labels[self.start.index_of(cell)]
    }

    fn cells(&self, label: u32) -> Vec<Cell> {
        let indexes = self.labels.iter().positions(|&own| own == label);
        indexes.map(|index| self.start.cell_at(index)).collect()
    }

    fn touches(&self, cell: Cell, label: u32) -> bool {
        self.start
            .neighbours(cell)
            .any(|other| self.label(other) == label)
    }

    /// The regions after two random neighbours have traded a cell each, as have their images under
    /// the symmetry. `None` if that splits a region, makes it more straggly or breaks the symmetry.
    fn after_trade(&self, random: &mut Random) -> Option<Self> {
        let (board, first) = (
            self.start,
            self.start.cell_at(random.below(self.labels.len())),
        );
        let others = board
            .neighbours(first)
            .filter(|&other| self.label(other) != self.label(first));
        let other_region = self.label(*random.shuffled(others).first()?);
        let offers = self
            .cells(other_region)
            .into_iter()
            .filter(|&cell| self.touches(cell, self.label(first)));
        let mut pair = [first, *random.shuffled(offers).first()?];

        let (mut changed, mut touched) = (self.clone(), Vec::new());
        // Any symmetry comes back to where it began after four steps.
        for _ in 0..4 {
            changed.labels[board.index_of(pair[0])] = self.label(pair[1]);
            changed.labels[board.index_of(pair[1])] = self.label(pair[0]);
            touched.extend(pair.map(|cell| self.label(cell)));
            if let Some(symmetry) = self.symmetry {
                pair = pair.map(|cell| symmetry.image(cell, board.footprint()));
            }
        }
        // A region that starts as a row is straggly, and may stay so for a while.
        let is_tidy = |label| changed.straggle(label) <= self.straggle(label);
        let is_good = touched
            .into_iter()
            .all(|label| changed.is_whole(label) && is_tidy(label));
        (is_good && changed.is_symmetric()).then_some(changed)
    }

    /// Whether a region has the right number of cells, all in one piece.
    fn is_whole(&self, label: u32) -> bool {
        let cells = self.cells(label);
        cells.len() == self.start.side()
            && cells[0].patch(|cell| cells.contains(&cell)).len() == cells.len()
    }

    /// Whether two cells share a region just when their images do.
    fn is_symmetric(&self) -> bool {
        let Some(symmetry) = self.symmetry else {
            return true;
        };
        let label_of_image = |cell| self.label(symmetry.image(cell, self.start.footprint()));
        (0..self.start.size()).all(|label| {
            self.cells(label.into())
                .into_iter()
                .map(label_of_image)
                .all_equal()
        })
    }

    /// How straggly a region is: the number of edges by which its outline exceeds 1.5 times that of
    /// a square of the same area.
    fn straggle(&self, label: u32) -> usize {
        let cells = self.cells(label);
        let inner_edges = cells
            .iter()
            .tuple_combinations()
            .filter(|(a, b)| a.touches(**b))
            .count();
        let outline = 4 * cells.len() - 2 * inner_edges;
        outline.saturating_sub((36 * cells.len()).isqrt())
    }

    /// Whether no region is straggly or a whole line, and at most one is a rectangle.
    fn are_varied(&self) -> bool {
        let mut rectangles = 0;
        for label in 0..u32::from(self.start.size()) {
            let cells = self.cells(label);
            let count = |line: fn(Cell) -> u16| cells.iter().copied().map(line).unique().count();
            let (rows, cols) = (count(Cell::row), count(Cell::col));
            if rows.min(cols) == 1 || self.straggle(label) > 0 {
                return false;
            }
            rectangles += usize::from(rows * cols == cells.len());
        }
        rectangles <= 1
    }
}
