//! The few primitives in which every rule is stated.
//!
//! `Problem` in `garns-engine` has the same five primitives. They are stated twice so that the engines,
//! which are slow to compile, do not depend on this crate. Here they name [`Cell`]s, and there they are
//! indexes, sorted by kind. `solve/problem.rs` in `garns` translates.

use std::fmt;
use std::sync::Arc;

use itertools::Itertools;

use crate::Cell;

/// A condition on some cells. No cell appears twice in one constraint. A set of values is a `u64` that
/// has bit `v - 1` for the value `v`.
#[derive(Clone, Debug)]
#[doc(hidden)]
pub enum Constraint {
    /// No value repeats in the cells, and they add up to `sum` if there is one.
    Distinct { cells: Vec<Cell>, sum: Option<u32> },
    /// The values of two cells are a pair that the table allows.
    Pair { cells: [Cell; 2], table: PairTable },
    /// The cell holds one of the values.
    Values { cell: Cell, values: u64 },
    /// The values, each times its factor, add up to `total`.
    Sum { terms: Vec<(Cell, i64)>, total: i64 },
    /// The cells fit at least one of the cases. A case gives each cell a set of allowed values, and
    /// `cases` holds them end to end. For two cells, `[a, b, c, d]` means that the first is in `a` and
    /// the second in `b`, or else the first is in `c` and the second in `d`.
    Cases { cells: Vec<Cell>, cases: Arc<[u64]> },
}

/// The set of the values up to `size` that pass a test.
pub(super) fn values_where(size: u16, passes: impl Fn(u16) -> bool) -> u64 {
    let values = (1..=size).filter(|&value| passes(value));
    values.fold(0, |bits, value| bits | 1 << (value - 1))
}

impl Constraint {
    /// A [`Constraint::Pair`]. If both cells are the same, it allows the values that may pair with
    /// themselves.
    pub fn pair(first: Cell, second: Cell, table: &PairTable) -> Self {
        if first != second {
            return Constraint::Pair {
                cells: [first, second],
                table: table.clone(),
            };
        }
        Constraint::Values {
            cell: first,
            values: values_where(table.0.len() as u16, |value| table.allows(value, value)),
        }
    }

    /// A [`Constraint::Sum`]. If a cell comes more than once, its factors are added up.
    pub fn sum(terms: impl IntoIterator<Item = (Cell, i64)>, total: i64) -> Self {
        let mut merged: Vec<(Cell, i64)> = Vec::new();
        for (cell, factor) in terms {
            match merged.iter_mut().find(|(earlier, _)| *earlier == cell) {
                Some((_, earlier)) => *earlier += factor,
                None => merged.push((cell, factor)),
            }
        }
        Constraint::Sum {
            terms: merged,
            total,
        }
    }

    /// A [`Constraint::Cases`]. If a cell comes more than once, each case allows it only the values
    /// that are allowed in all of its positions.
    pub fn cases(cells: &[Cell], cases: Arc<[u64]>) -> Self {
        let distinct = cells.iter().copied().unique().collect_vec();
        if distinct.len() == cells.len() {
            return Constraint::Cases {
                cells: distinct,
                cases,
            };
        }
        let mut merged = Vec::new();
        for case in cases.chunks(cells.len()) {
            for cell in &distinct {
                let positions = cells.iter().positions(|own| own == cell);
                merged.push(positions.fold(u64::MAX, |values, position| values & case[position]));
            }
        }
        Constraint::Cases {
            cells: distinct,
            cases: merged.into(),
        }
    }

    /// The cells that it names.
    pub fn cells(&self) -> Vec<Cell> {
        match self {
            Constraint::Distinct { cells, .. } | Constraint::Cases { cells, .. } => cells.clone(),
            Constraint::Pair { cells, .. } => cells.to_vec(),
            Constraint::Values { cell, .. } => vec![*cell],
            Constraint::Sum { terms, .. } => terms.iter().map(|&(cell, _)| cell).collect(),
        }
    }
}

/// The pairs of values that two cells may hold, on a board of up to 64 × 64.
///
/// There is one `u64` for each value of the first cell. Its bit `v - 1` is set if the second cell may
/// then hold `v`.
#[derive(Clone, PartialEq, Eq)]
#[doc(hidden)]
pub struct PairTable(Arc<[u64]>);

impl PairTable {
    pub fn new(size: u16, allows: impl Fn(u16, u16) -> bool) -> Self {
        let rows = (1..=size).map(|first| values_where(size, |second| allows(first, second)));
        PairTable(rows.collect())
    }

    pub fn allows(&self, first: u16, second: u16) -> bool {
        self.0[usize::from(first - 1)] >> (second - 1) & 1 == 1
    }

    pub fn into_rows(self) -> Arc<[u64]> {
        self.0
    }

    /// Keeps each candidate of the two cells that makes an allowed pair with some candidate of the
    /// other cell.
    pub(super) fn narrow(&self, [first, second]: [u64; 2]) -> [u64; 2] {
        let mut left = [0, 0];
        for (bit, partners) in self.0.iter().enumerate() {
            if first >> bit & 1 == 1 && partners & second != 0 {
                left[0] |= 1 << bit;
                left[1] |= partners & second;
            }
        }
        left
    }
}

impl fmt::Debug for PairTable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "PairTable({:x?})", self.0)
    }
}
