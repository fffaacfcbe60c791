//! A board's rules as plain constraints on cells, which is all that the engines know of them.
//!
//! `Constraint` in `garns-rules` has the same five primitives. They are stated again here so that this
//! crate, which is slow to compile, need not be rebuilt when a rule changes. `solve/problem.rs` in
//! `garns` translates.

use std::sync::Arc;

/// The constraints of one board. Cells are given by their index in reading order.
#[derive(Default)]
pub struct Problem {
    /// The largest value, which is also the number of cells in a house.
    pub side: usize,
    /// The number of cells.
    pub cell_count: usize,
    /// The number of grids, which is more than one where they overlap.
    pub grid_count: usize,
    /// The groups that hold every value once: the rows of each grid, the columns of each grid, the
    /// boxes, which hold every cell once, and then any others.
    pub houses: Vec<Vec<u16>>,
    /// The other groups in which no value repeats, each with its sum if it has one.
    pub cages: Vec<(Option<u32>, Vec<u16>)>,
    /// The rules that bind two cells.
    pub pairs: Vec<Pair>,
    /// The cells that may hold only some values. Each has a word with bit `v - 1` set if it may hold `v`.
    pub allowed: Vec<(u16, u64)>,
    /// The sums whose values may repeat.
    pub equations: Vec<Equation>,
    /// The rules that list what their cells may hold together.
    pub tables: Vec<Table>,
}

/// The values of some cells, each times its factor, have a total.
pub struct Equation {
    /// At least one cell, and none twice. The factors of each sign add up to less than 2,000.
    pub terms: Vec<(u16, i64)>,
    /// The total.
    pub total: i64,
}

/// Some cells, which must fit one of the rows.
#[derive(Clone)]
pub struct Table {
    /// At least one cell, and none twice.
    pub cells: Vec<u16>,
    /// The rows one after another. Each has a word for each cell, with the values that it may hold.
    pub rows: Arc<[u64]>,
}

/// Two cells, and the values that they may hold together.
#[derive(Clone)]
pub struct Pair {
    /// The first cell and the second.
    pub cells: [u16; 2],
    /// A word for each value of the first cell, with bit `v - 1` set if the second may then hold `v`.
    pub table: Arc<[u64]>,
}
