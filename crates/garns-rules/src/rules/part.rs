//! The pieces in which variant rules are checked, and the candidates that a piece leaves to its cells.

use itertools::Itertools;

use super::{Constraint, PairTable};
use crate::{Cell, ValueSet};

/// A piece of a variant rule that is checked on its own, and gives at most one finding. A thermometer
/// is one part, while anti-knight has a part for each two cells that are a knight's move apart.
#[derive(Clone, Debug)]
#[doc(hidden)]
pub struct Part {
    /// All the cells that its constraints name, in the rule's own order. A line may pass a cell twice.
    pub cells: Vec<Cell>,
    pub constraints: Vec<Constraint>,
    /// Whether the rule is a mark on the first cell, such as a maximum, which relates it to each of the
    /// others. A finding then names only that cell and those that clash with it.
    pub is_about_first_cell: bool,
    /// Whether the part is left unchecked while a value repeats among its cells. A sandwich is, since a
    /// row with two 1s has no clear ends.
    pub assumes_no_repeats: bool,
}

impl Part {
    pub fn new(cells: &[Cell], constraints: impl IntoIterator<Item = Constraint>) -> Self {
        Part {
            cells: cells.to_vec(),
            constraints: constraints.into_iter().collect(),
            is_about_first_cell: false,
            assumes_no_repeats: false,
        }
    }

    /// Cells in which no value repeats.
    pub fn distinct(cells: &[Cell]) -> Self {
        Part::new(
            cells,
            [Constraint::Distinct {
                cells: cells.to_vec(),
                sum: None,
            }],
        )
    }

    /// A line on which each cell and the next hold a pair that the table allows.
    pub fn chain(cells: &[Cell], table: &PairTable) -> Self {
        let steps = cells
            .windows(2)
            .map(|step| Constraint::pair(step[0], step[1], table));
        Part::new(cells, steps)
    }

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
        if self.assumes_no_repeats && !held.iter().filter(|&&value| value != 0).all_unique() {
            return start.collect_vec().into_iter();
        }
        self.narrowed(start.collect()).into_iter()
    }

    /// As [`Part::candidates`], but starting from the given candidates of each cell.
    pub fn narrowed(&self, start: Vec<ValueSet>) -> Vec<ValueSet> {
        let mut candidates: Vec<u64> = start.into_iter().map(ValueSet::to_bits).collect();
        let positions_of = |constraint: &Constraint| {
            let cells = constraint.cells().into_iter();
            cells.map(|cell| self.position(cell)).collect_vec()
        };
        let positions = self.constraints.iter().map(positions_of).collect_vec();
        let (mut before, mut sets) = (Vec::new(), Vec::new());
        while candidates != before {
            before.clone_from(&candidates);
            for (constraint, positions) in self.constraints.iter().zip(&positions) {
                sets.clear();
                sets.extend(positions.iter().map(|&position| candidates[position]));
                narrow(constraint, &mut sets);
                for (&position, &values) in positions.iter().zip(&sets) {
                    candidates[position] = values;
                }
            }
        }
        let sets = self
            .cells
            .iter()
            .map(|&cell| candidates[self.position(cell)]);
        sets.map(ValueSet::of_bits).collect()
    }

    /// The cells to name in the finding when the part cannot be met. The finding is reported at the
    /// first.
    pub fn faulty_cells(&self, held: &[u16], size: u16) -> Vec<Cell> {
        if !self.is_about_first_cell {
            return self.cells.iter().copied().sorted().dedup().collect();
        }
        let clashes = (1..held.len()).filter(|&other| {
            let mut two = vec![0; held.len()];
            (two[0], two[other]) = (held[0], held[other]);
            held[other] != 0 && !self.can_be_met(&two, size)
        });
        let others = clashes.map(|other| self.cells[other]).sorted();
        [self.cells[0]].into_iter().chain(others).collect()
    }

    /// For a part that cannot be met, the filled cells whose value would mend it if it changed alone. If no
    /// one change is enough, they are the cells whose value breaks it all by itself.
    pub fn suspects(&self, held: &[u16], size: u16) -> Vec<Cell> {
        let filled = self
            .cells
            .iter()
            .zip(held)
            .filter(|&(_, &value)| value != 0);
        let filled = filled.map(|(&cell, _)| cell).sorted().dedup().collect_vec();
        let can_be_met_with = |is_kept: &dyn Fn(Cell) -> bool| {
            let cells = self.cells.iter().zip(held);
            self.can_be_met(
                &cells
                    .map(|(&cell, &value)| if is_kept(cell) { value } else { 0 })
                    .collect_vec(),
                size,
            )
        };
        let mending = filled
            .iter()
            .copied()
            .filter(|&own| can_be_met_with(&|cell| cell != own))
            .collect_vec();
        if !mending.is_empty() || !can_be_met_with(&|_| false) {
            return mending;
        }
        filled
            .into_iter()
            .filter(|&own| !can_be_met_with(&|cell| cell == own))
            .collect()
    }

    fn position(&self, cell: Cell) -> usize {
        let position = self.cells.iter().position(|&own| own == cell);
        position.expect("a part lists every cell of its constraints")
    }
}

/// Removes candidates that the constraint rules out, though not always all of them. `sets` has the
/// candidates of each of its cells.
fn narrow(constraint: &Constraint, sets: &mut [u64]) {
    match constraint {
        Constraint::Distinct { sum, .. } => {
            debug_assert!(sum.is_none(), "sums are checked as cages");
            keep_distinct(sets);
        }
        Constraint::Pair { table, .. } => sets.copy_from_slice(&table.narrow([sets[0], sets[1]])),
        Constraint::Values { values, .. } => sets[0] &= values,
        Constraint::Sum { terms, total } => keep_within_total(terms, *total, sets),
        Constraint::Cases { cases, .. } => keep_fitting_cases(cases, sets),
    }
}

/// A cell with one candidate left takes that value away from the others.
fn keep_distinct(sets: &mut [u64]) {
    for settled in 0..sets.len() {
        let values = sets[settled];
        if values.is_power_of_two() {
            for other in (0..sets.len()).filter(|&other| other != settled) {
                sets[other] &= !values;
            }
        }
    }
    let union = sets.iter().fold(0, |union, values| union | values);
    if (union.count_ones() as usize) < sets.len() {
        sets.fill(0);
    }
}

/// A value stays if the rest of the total lies between the least and the most of the other terms.
fn keep_within_total(terms: &[(Cell, i64)], total: i64, sets: &mut [u64]) {
    if sets.contains(&0) {
        return sets.fill(0);
    }
    let mut ranges = Vec::new();
    for (&(_, factor), values) in terms.iter().zip(&*sets) {
        let ends = [values.trailing_zeros(), values.ilog2()].map(|bit| factor * i64::from(bit + 1));
        ranges.push((ends[0].min(ends[1]), ends[0].max(ends[1])));
    }
    let least: i64 = ranges.iter().map(|range| range.0).sum();
    let most: i64 = ranges.iter().map(|range| range.1).sum();
    for ((&(_, factor), values), own) in terms.iter().zip(sets).zip(ranges) {
        for value in ValueSet::of_bits(*values).iter() {
            if !(least - own.0..=most - own.1).contains(&(total - factor * i64::from(value))) {
                *values &= !(1 << (value - 1));
            }
        }
    }
}

/// A value stays if it is in a case that leaves every cell some candidate.
fn keep_fitting_cases(cases: &[u64], sets: &mut [u64]) {
    let mut kept = vec![0; sets.len()];
    for case in cases.chunks(sets.len()) {
        if case
            .iter()
            .zip(&*sets)
            .all(|(allowed, values)| allowed & values != 0)
        {
            for (kept, allowed) in kept.iter_mut().zip(case) {
                *kept |= allowed;
            }
        }
    }
    for (values, kept) in sets.iter_mut().zip(kept) {
        *values &= kept;
    }
}
