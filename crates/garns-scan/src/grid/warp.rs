//! The smooth map from a grid's columns and rows to the picture.
//!
//! Each coordinate is a cubic in the column and the row, which is enough for perspective and for a
//! page that curves. It is fitted by least squares, with a pull toward a flat, even grid. While only a
//! few lines are known the map therefore stays straight, and it bends as more lines ask it to.

use crate::geometry::{Point, Quad};

/// The products of powers of the column and the row, up to the third degree.
const TERMS: usize = 10;
const UNKNOWNS: usize = 2 * TERMS;

/// The regularisation weight of each term, where a clear line has the weight 1. The constant and
/// linear terms are pulled weakly toward their previous values, so that the fit has a solution even
/// with few lines. The higher terms are pulled toward zero.
const STIFFNESS: [f64; TERMS] = [
    0.01, 0.01, 0.01, 6.0, 6.0, 6.0, 1500.0, 1500.0, 1500.0, 1500.0,
];
const STRAIGHT_TERMS: usize = 3;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Warp([Point; TERMS]);

/// One measurement for the fit: the grid's point (`col`, `row`) lies on the line that passes
/// through `found` at a right angle to `normal`.
pub(super) struct Sighting {
    pub col: f32,
    pub row: f32,
    pub found: Point,
    pub normal: Point,
    pub weight: f32,
}

fn terms(col: f32, row: f32) -> [f32; TERMS] {
    let (c, r) = (col, row);
    [
        1.0,
        c,
        r,
        c * c,
        c * r,
        r * r,
        c * c * c,
        c * c * r,
        c * r * r,
        r * r * r,
    ]
}

impl Warp {
    /// The flat grid whose cell from (0, 0) to (1, 1) is `cell`.
    pub(super) fn of_cell(cell: &Quad) -> Self {
        let (across, down) = (cell.across(), cell.down());
        let mut factors = [Point::default(); TERMS];
        factors[..STRAIGHT_TERMS].copy_from_slice(&[
            cell.centre() - (across + down) * 0.5,
            across,
            down,
        ]);
        Warp(factors)
    }

    pub fn at(&self, col: f32, row: f32) -> Point {
        let parts = self.0.iter().zip(terms(col, row));
        parts.fold(Point::default(), |sum, (&factor, term)| sum + factor * term)
    }

    pub fn scaled(&self, factor: f32) -> Self {
        Warp(self.0.map(|point| point * factor))
    }

    pub(super) fn refit(&mut self, sightings: &[Sighting]) {
        // One equation for each unknown. The last column is its right-hand side.
        let mut system = [[0.0; UNKNOWNS + 1]; UNKNOWNS];
        for (unknown, equation) in system.iter_mut().enumerate() {
            let term = unknown % TERMS;
            equation[unknown] = STIFFNESS[term];
            if term < STRAIGHT_TERMS {
                let last = [self.0[term].x, self.0[term].y][unknown / TERMS];
                equation[UNKNOWNS] = STIFFNESS[term] * f64::from(last);
            }
        }
        for sighting in sightings {
            let (terms, normal) = (terms(sighting.col, sighting.row), sighting.normal);
            let mut own = [0.0; UNKNOWNS + 1];
            for (nth, term) in terms.into_iter().enumerate() {
                own[nth] = f64::from(term * normal.x);
                own[TERMS + nth] = f64::from(term * normal.y);
            }
            own[UNKNOWNS] = sighting.found.dot(normal).into();
            for (equation, factor) in system.iter_mut().zip(own) {
                add_multiple(equation, &own, factor * f64::from(sighting.weight));
            }
        }
        let solution = solve(system);
        self.0 = std::array::from_fn(|nth| Point::new(solution[nth], solution[TERMS + nth]));
    }
}

type MatrixRow = [f64; UNKNOWNS + 1];

fn add_multiple(to: &mut MatrixRow, other: &MatrixRow, factor: f64) {
    for (value, other) in to.iter_mut().zip(other) {
        *value += factor * other;
    }
}

/// Gaussian elimination. The stiffness keeps every pivot positive.
fn solve(mut system: [MatrixRow; UNKNOWNS]) -> [f32; UNKNOWNS] {
    for unknown in 0..UNKNOWNS {
        let pivot = system[unknown];
        for (nth, equation) in system.iter_mut().enumerate() {
            if nth != unknown {
                add_multiple(equation, &pivot, -equation[unknown] / pivot[unknown]);
            }
        }
    }
    std::array::from_fn(|nth| (system[nth][UNKNOWNS] / system[nth][nth]) as f32)
}
