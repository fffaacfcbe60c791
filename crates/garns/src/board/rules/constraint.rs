//! The few primitives in which every rule is stated.

use std::fmt;
use std::sync::Arc;

use crate::board::{Cell, ValueSet};

/// Something that must hold of some cells.
#[derive(Clone, Debug)]
pub(crate) enum Constraint {
    /// No value repeats in the cells, and they add up to `sum` if there is one.
    Distinct { cells: Vec<Cell>, sum: Option<u32> },
    /// The values of two cells are a pair that the table allows.
    Pair { cells: [Cell; 2], table: PairTable },
}

/// The pairs of values that two cells may hold, on a board of up to 64 × 64.
///
/// There is one `u64` for each value of the first cell. Its bit `v - 1` is set if the second cell may
/// then hold `v`.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct PairTable(Arc<[u64]>);

impl PairTable {
    pub fn new(size: u16, allows: impl Fn(u16, u16) -> bool) -> Self {
        let rows = (1..=size).map(|first| {
            let seconds = (1..=size).filter(|&second| allows(first, second));
            seconds.fold(0, |bits, second| bits | 1 << (second - 1))
        });
        PairTable(rows.collect())
    }

    pub fn into_rows(self) -> Arc<[u64]> {
        self.0
    }

    /// Keeps each candidate of the two cells that makes an allowed pair with some candidate of the
    /// other cell.
    fn narrow(&self, [first, second]: [u64; 2]) -> [u64; 2] {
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

/// A piece of a variant rule that has a finding of its own: a thermometer, or one knight's move.
#[derive(Clone, Debug)]
pub(crate) struct Part {
    /// All the cells that its constraints name, in the rule's own order.
    pub cells: Vec<Cell>,
    pub constraints: Vec<Constraint>,
}

impl Part {
    /// Whether the empty cells can still be filled so that the part holds, as far as its own
    /// constraints show. `held` has the value in each of its cells, or 0.
    pub fn can_be_met(&self, held: &[u16], size: u16) -> bool {
        self.candidates(held, size).all(|values| !values.is_empty())
    }

    /// The values that its own constraints leave to each of its cells.
    ///
    /// Each constraint strikes out the values that it cannot use, until nothing changes. On a
    /// thermometer that reads `. . 2`, the last pair leaves only 1 for the middle cell, and the first
    /// pair then leaves nothing for the bulb.
    pub fn candidates(&self, held: &[u16], size: u16) -> impl Iterator<Item = ValueSet> + use<> {
        let start = held.iter().map(|&value| match value {
            0 => ValueSet::up_to(size),
            _ => ValueSet::single(value),
        });
        self.narrowed(start.collect())
    }

    /// The same, starting from some candidates for each cell.
    pub fn narrowed(&self, start: Vec<ValueSet>) -> impl Iterator<Item = ValueSet> + use<> {
        let mut candidates: Vec<u64> = start.into_iter().map(ValueSet::to_bits).collect();
        let mut before = Vec::new();
        while candidates != before {
            before.clone_from(&candidates);
            for constraint in &self.constraints {
                self.narrow(constraint, &mut candidates);
            }
        }
        candidates.into_iter().map(ValueSet::of_bits)
    }

    fn narrow(&self, constraint: &Constraint, candidates: &mut [u64]) {
        match constraint {
            Constraint::Distinct { cells, sum } => {
                debug_assert!(sum.is_none(), "sums are checked as cages");
                // A cell with one candidate left takes that value away from the others.
                for &settled in cells {
                    let values = candidates[self.position(settled)];
                    if values.is_power_of_two() {
                        for &other in cells.iter().filter(|&&other| other != settled) {
                            candidates[self.position(other)] &= !values;
                        }
                    }
                }
            }
            Constraint::Pair { cells, table } => {
                let [first, second] = cells.map(|cell| self.position(cell));
                [candidates[first], candidates[second]] =
                    table.narrow([candidates[first], candidates[second]]);
            }
        }
    }

    fn position(&self, cell: Cell) -> usize {
        let position = self.cells.iter().position(|&own| own == cell);
        position.expect("a part lists every cell of its constraints")
    }
}
