//! Lists the single slips that could lie behind a reading.
//!
//! A move undoes one slip: it sets or empties a cell, exchanges two neighbours, or changes a cage's
//! sum. Each move comes with the score of the board that it gives. That score is known before any
//! solving, so only the best moves need to be solved. Moves that cannot help are left out. If a row
//! holds two 6s, for example, one of them has to change, so only those two cells are tried.

use garns_rules::Geometry;

use super::likelihood;
use super::pattern::Pattern;
use super::readings::{Reading, possible_sums};
use super::score::{Scorer, bonus_for_slip};
use super::slip::{Slip, any_decides};

/// What is known about the solutions of a reading, which limits the moves that can help it.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Solvability {
    /// These two cells hold the same value in one unit.
    Clashing([usize; 2]),
    Unsolvable,
    Unique,
    Ambiguous,
}

/// One step from a reading. It is kept small, because tens of thousands are weighed.
#[derive(Clone, Copy)]
pub(super) enum Move {
    /// Puts a value in a cell, or empties it with 0.
    Set {
        index: u16,
        value: u8,
    },
    /// Exchanges a cell with the next one in its row or in its column.
    Exchange([u16; 2]),
    Sum {
        cage: u32,
        sum: u32,
    },
}

pub(super) struct MoveGenerator<'a> {
    geometry: &'a Geometry,
    scorer: &'a Scorer,
    /// The cells of each unit.
    units: Vec<Vec<usize>>,
    /// For each cell, the positions of its units in `units`.
    units_at: Vec<Vec<usize>>,
    /// The pairs of cells that share an edge: first those in rows, then those in columns.
    neighbours: Vec<[usize; 2]>,
    /// Whether every cell is in exactly one cage.
    is_fully_caged: bool,
    /// Whether the board is an answer, in which no cell is ever emptied.
    is_answer: bool,
}

/// The reading that moves start from.
struct Origin<'a> {
    reading: &'a Reading,
    solvability: Solvability,
    pattern: Pattern,
    /// The part of the score that all moves from this reading share.
    base_score: f32,
}

impl Origin<'_> {
    /// Whether a move may change this cell. If two cells clash, one of them has to change at some
    /// point, so only moves on those two are tried first.
    fn is_worth_touching(&self, index: usize) -> bool {
        match self.solvability {
            Solvability::Clashing(pair) => pair.contains(&index),
            _ => true,
        }
    }

    fn is_decided(&self, index: usize) -> bool {
        any_decides(&self.reading.slips, index)
    }
}

fn neighbours(geometry: &Geometry) -> Vec<[usize; 2]> {
    let mut pairs = Vec::new();
    for step in [(0, 1), (1, 0)] {
        for (index, cell) in geometry.all_cells().enumerate() {
            if geometry.has_cell(cell.moved(step)) {
                pairs.push([index, geometry.index_of(cell.moved(step))]);
            }
        }
    }
    pairs
}

impl<'a> MoveGenerator<'a> {
    pub fn new(geometry: &'a Geometry, scorer: &'a Scorer, is_answer: bool) -> Self {
        let mut units = Vec::new();
        let mut units_at = vec![Vec::new(); geometry.area()];
        for unit in geometry.units() {
            let mut cells = Vec::new();
            geometry.each_index(unit, |index| cells.push(index));
            for &index in &cells {
                units_at[index].push(units.len());
            }
            units.push(cells);
        }
        let mut cages_at = vec![0; geometry.area()];
        for cell in geometry.cages().iter().flat_map(|cage| cage.cells()) {
            cages_at[geometry.index_of(*cell)] += 1;
        }
        MoveGenerator {
            geometry,
            scorer,
            units,
            units_at,
            neighbours: neighbours(geometry),
            is_fully_caged: cages_at.iter().all(|&cages| cages == 1),
            is_answer,
        }
    }

    /// The first two cells that hold the same value in one unit.
    pub fn clash(&self, cells: &[u8]) -> Option<[usize; 2]> {
        for unit in &self.units {
            let mut seen = 0u128;
            for &second in unit {
                let value = cells[second];
                if value != 0 && seen & 1 << value != 0 {
                    let first = unit.iter().find(|&&index| cells[index] == value)?;
                    return Some([*first, second]);
                }
                seen |= 1 << value;
            }
        }
        None
    }

    /// The number of clashes that have no cell in common.
    pub fn count_clashes(&self, cells: &[u8]) -> usize {
        let (mut rest, mut count) = (cells.to_vec(), 0);
        while let Some([first, second]) = self.clash(&rest) {
            (rest[first], rest[second]) = (0, 0);
            count += 1;
        }
        count
    }

    /// By how much the sums exceed the total of a full board. It is known only if every cell is in
    /// exactly one cage, and every cage has a sum.
    pub fn excess(&self, reading: &Reading) -> Option<i64> {
        if !self.is_fully_caged {
            return None;
        }
        let mut total = 0;
        for (nth, cage) in self.geometry.cages().iter().enumerate() {
            let changed = reading.new_sums().find(|&(cage, _)| cage == nth);
            total += i64::from(changed.map(|(_, sum)| sum).or(cage.sum())?);
        }
        let full_board = self.geometry.area() * (self.geometry.side() + 1) / 2;
        Some(total - full_board as i64)
    }

    /// Offers each move from a reading, with the score of the board that it gives.
    ///
    /// With `may_clash`, a clue may change to a value that its units already hold, in the hope that
    /// a later move changes the other one.
    pub fn each_move(
        &self,
        reading: &Reading,
        solvability: Solvability,
        may_clash: bool,
        offer: &mut impl FnMut(Move, f32),
    ) {
        let origin = Origin {
            reading,
            solvability,
            pattern: self.scorer.patterns.of(&reading.cells),
            base_score: self.scorer.without_pattern(reading)
                + bonus_for_slip(reading.slips.len() + 1),
        };
        self.each_set(&origin, may_clash, offer);
        self.each_exchange(&origin, offer);
        if matches!(
            solvability,
            Solvability::Unsolvable | Solvability::Ambiguous
        ) {
            self.each_sum(&origin, offer);
        }
    }

    // This and `each_exchange` are kept out of `search`. With them inlined there, the code that WebKit
    // 2.50 compiles for it now and then fails a bounds check. `JSC_useOMGJIT=0` makes that frequent.
    #[inline(never)]
    fn each_set(&self, origin: &Origin, may_clash: bool, offer: &mut impl FnMut(Move, f32)) {
        let Scorer { patterns, evidence } = self.scorer;
        let cells = &origin.reading.cells;
        // For each unit, a bit for each value that it holds.
        let held: Vec<u128> = self
            .units
            .iter()
            .map(|unit| unit.iter().fold(0, |held, &index| held | 1 << cells[index]))
            .collect();
        let same_pattern = patterns.log_prob(origin.pattern);
        for (index, &read) in cells.iter().enumerate() {
            // One more clue cannot give a solution to a board that has none.
            let is_futile = read == 0 && origin.solvability == Solvability::Unsolvable;
            if is_futile || !origin.is_worth_touching(index) || origin.is_decided(index) {
                continue;
            }
            let units = self.units_at[index].iter();
            let taken = units.fold(0, |taken, &unit| taken | held[unit]);
            let toggled = patterns.log_prob(patterns.toggled(origin.pattern, cells, index));
            for value in (0..=self.geometry.size() as u8).filter(|&value| value != read) {
                let can_help = match value {
                    // One clue fewer cannot single out one of several solutions.
                    0 => origin.solvability != Solvability::Ambiguous && !self.is_answer,
                    _ => taken & 1 << value == 0 || (may_clash && read != 0),
                };
                if !can_help {
                    continue;
                }
                let pattern = if read == 0 || value == 0 {
                    toggled
                } else {
                    same_pattern
                };
                let slip =
                    evidence.of_misreading(read, value) + evidence.of_change(index, read, value);
                let index = index as u16;
                offer(
                    Move::Set { index, value },
                    origin.base_score + slip + pattern,
                );
            }
        }
    }

    #[inline(never)]
    fn each_exchange(&self, origin: &Origin, offer: &mut impl FnMut(Move, f32)) {
        let Scorer { patterns, evidence } = self.scorer;
        let mut cells = origin.reading.cells.clone();
        for &[first, second] in &self.neighbours {
            let (a, b) = (cells[first], cells[second]);
            let is_worthwhile = origin.is_worth_touching(first) || origin.is_worth_touching(second);
            if a == b || !is_worthwhile || origin.is_decided(first) || origin.is_decided(second) {
                continue;
            }
            let mut pattern = origin.pattern;
            if a == 0 || b == 0 {
                pattern = patterns.toggled(pattern, &cells, first);
                cells[first] = b;
                pattern = patterns.toggled(pattern, &cells, second);
                cells[first] = a;
            }
            let in_cells = evidence.of_change(first, a, b) + evidence.of_change(second, b, a);
            let change =
                likelihood::of_exchange(first, second) + patterns.log_prob(pattern) + in_cells;
            offer(
                Move::Exchange([first as u16, second as u16]),
                origin.base_score + change,
            );
        }
    }

    /// Offers other sums for each cage. If the total of the sums is known to be off, only the sum
    /// that corrects it is offered.
    fn each_sum(&self, origin: &Origin, offer: &mut impl FnMut(Move, f32)) {
        let excess = self.excess(origin.reading);
        if excess == Some(0) {
            return;
        }
        let base_score = origin.base_score + self.scorer.patterns.log_prob(origin.pattern);
        for (nth, cage) in self.geometry.cages().iter().enumerate() {
            let Some(read) = cage.sum() else { continue };
            if origin.reading.new_sums().any(|(changed, _)| changed == nth) {
                continue;
            }
            for sum in possible_sums(cage.cells().len(), self.geometry.size()) {
                let lowered_by = i64::from(read) - i64::from(sum);
                if lowered_by != 0 && excess.is_none_or(|excess| excess == lowered_by) {
                    let cage = nth as u32;
                    offer(
                        Move::Sum { cage, sum },
                        base_score + likelihood::of_sum(sum, read),
                    );
                }
            }
        }
    }

    /// The reading that a move gives.
    pub fn make(&self, reading: &Reading, step: Move) -> Reading {
        match step {
            Move::Set { index, value } => {
                let index = usize::from(index);
                let read = reading.cells[index];
                let slip = Slip::Value {
                    index,
                    read,
                    printed: value,
                };
                let mut next =
                    reading.with_slip(slip, self.scorer.evidence.of_misreading(read, value));
                next.cells[index] = value;
                next
            }
            Move::Exchange(cells) => {
                let cells = cells.map(usize::from);
                let read = cells.map(|index| reading.cells[index]);
                let log_prob = likelihood::of_exchange(cells[0], cells[1]);
                let mut next = reading.with_slip(Slip::Exchange { cells, read }, log_prob);
                next.cells.swap(cells[0], cells[1]);
                next
            }
            Move::Sum { cage, sum } => {
                let as_read = &self.geometry.cages()[cage as usize];
                let read = as_read.sum().unwrap_or(0);
                let slip = Slip::Sum {
                    cage: cage as usize,
                    first: as_read.cells()[0],
                    read: read.to_string().into(),
                    printed: sum,
                };
                reading.with_slip(slip, likelihood::of_sum(sum, read))
            }
        }
    }
}
