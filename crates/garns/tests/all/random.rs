//! Seeded random geometries and boards.

use fastrand::Rng;
use garns::{Board, Cage, Cell, Diagonal, Geometry};
use itertools::Itertools;

pub fn cells(size: u16) -> Vec<Cell> {
    (1..=size)
        .cartesian_product(1..=size)
        .map(|(row, col)| Cell::new(row, col))
        .collect()
}

/// Boxes or a jigsaw of side up to `max`, perhaps with diagonals, and with cages that may overlap,
/// lack a sum or lie scattered.
pub fn geometry(random: &mut Rng, max: u16) -> Geometry {
    let shapes = (1..=4)
        .cartesian_product(1..=4)
        .filter(|(rows, cols)| rows * cols <= max);
    let (rows, cols) = random.choice(shapes.collect_vec()).unwrap();
    let size = rows * cols;
    let mut geometry = Geometry::with_boxes(rows, cols).unwrap();
    if random.u8(..4) == 0 {
        let mut labels = (0..u32::from(size * size))
            .map(|i| i % u32::from(size))
            .collect_vec();
        random.shuffle(&mut labels);
        geometry = Geometry::with_regions(&labels).unwrap();
    }
    for diagonal in [Diagonal::Main, Diagonal::Anti] {
        if random.u8(..4) == 0 {
            geometry.add_diagonal(diagonal);
        }
    }
    for _ in 0..random.usize(..6).saturating_sub(1) {
        let count = random.usize(1..=4);
        let sum = (random.u8(..4) > 0).then(|| random.u32(1..=count as u32 * u32::from(size)));
        let cage = Cage::new(sum, random.choose_multiple(cells(size), count)).unwrap();
        geometry.add_cage(cage).unwrap();
    }
    geometry
}

/// Clues and entries thrown at a random geometry with no regard for the rules.
pub fn board(random: &mut Rng, max: u16) -> Board {
    let mut board = Board::new(geometry(random, max));
    let size = board.size();
    let (clues, entries) = (random.f32().powi(2), random.f32().powi(4));
    for cell in cells(size) {
        board
            .set_clue(cell, (random.f32() < clues).then(|| random.u16(1..=size)))
            .unwrap();
        board
            .set_entry(cell, (random.f32() < entries).then(|| random.u16(1..=size)))
            .unwrap();
    }
    board
}
