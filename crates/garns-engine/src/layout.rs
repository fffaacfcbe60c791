//! A board's rules as plain constraints on cells, which is all that the engines know of them.

use std::sync::Arc;

/// The constraints of one board. Cells are given by their index in reading order.
pub struct Layout {
    /// The number of rows, which is also the largest value.
    pub side: usize,
    /// The groups that hold every value once: the rows, the columns, the boxes, then any others.
    pub houses: Vec<Vec<u16>>,
    /// The other groups in which no value repeats, each with its sum if it has one.
    pub cages: Vec<(Option<u32>, Vec<u16>)>,
    /// The rules that bind two cells.
    pub pairs: Vec<Pair>,
}

/// Two cells, and the values that they may hold together.
#[derive(Clone)]
pub struct Pair {
    /// The first cell and the second.
    pub cells: [u16; 2],
    /// A word for each value of the first cell, with bit `v - 1` set if the second may then hold `v`.
    pub table: Arc<[u64]>,
}
