//! A board for editors, which tells what each edit changes.

mod holders;
mod marks;

use std::collections::BTreeMap;
use std::sync::Arc;

use garns_base::Error;
use garns_rules::{Cell, Unit, UnitKind};
use itertools::Itertools;

use super::checker::Checker;
use super::finding::Fault;
use super::variants::{self, RulePart};
use super::{Clash, Finding, sums};
use crate::board::{Board, Candidates};
use crate::say;
use holders::Holders;

/// A board under edit. Each edit returns the findings that appeared and vanished. On a single
/// grid it looks at nothing but the units and the rules of the edited cell.
///
/// A cell holds a clue or an entry, never both.
///
/// ```
/// use garns::{Board, Cell, Geometry, LiveBoard};
///
/// let mut live = LiveBoard::new(Board::new(Geometry::new(9)?));
/// live.set_clue(Cell::new(1, 1), Some(5))?;
///
/// let change = live.set_entry(Cell::new(1, 9), Some(5))?;
/// assert_eq!(change.appeared()[0].to_string(), "r1,9");
///
/// let change = live.set_entry(Cell::new(1, 9), None)?;
/// assert_eq!(change.vanished()[0].to_string(), "r1,9");
/// assert!(!live.candidates(Cell::new(1, 9))?.contains(&5));
/// # Ok::<(), garns::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct LiveBoard {
    board: Board,
    holders: Option<Holders>,
    cages_at: BTreeMap<Cell, Vec<Unit>>,
    /// The parts of variant rules that each cell is in.
    parts_at: BTreeMap<Cell, Vec<Arc<RulePart>>>,
    /// The last edit's result, kept so that an edit allocates nothing.
    change: Change,
}

/// What one edit did to a board's findings. A finding that now reads differently is in both lists.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Change {
    appeared: Vec<Finding>,
    vanished: Vec<Finding>,
}

impl LiveBoard {
    /// Starts from `board`, less any entry that lies on a clue.
    pub fn new(mut board: Board) -> Self {
        for (cell, _) in board.clues.filled() {
            board.entries.put(board.geometry.index_of(cell), 0);
        }
        let mut cages_at = BTreeMap::<Cell, Vec<Unit>>::new();
        for (index, cage) in board.geometry.cages().iter().enumerate() {
            for &cell in cage.cells() {
                cages_at
                    .entry(cell)
                    .or_default()
                    .push(Unit::new(UnitKind::Cage, index));
            }
        }
        let mut parts_at = BTreeMap::<Cell, Vec<Arc<RulePart>>>::new();
        for part in variants::parts_of(&board.geometry)
            .into_iter()
            .map(Arc::new)
        {
            for &cell in part.cells().iter().unique() {
                parts_at.entry(cell).or_default().push(part.clone());
            }
        }
        LiveBoard {
            holders: Holders::of(&board),
            board,
            cages_at,
            parts_at,
            change: Change::default(),
        }
    }

    /// The board as it stands. Its [findings](Board::findings) are the sum of all changes so far.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Whether every cell is filled and no rule is broken. A board with
    /// [unchecked](Board::unchecked) rules is never known to be solved.
    pub fn is_solved(&self) -> bool {
        let board = &self.board;
        let is_full = (0..board.geometry.area()).all(|index| board.at(index) != 0);
        is_full && board.unchecked().is_empty() && board.is_valid()
    }

    /// Sets or clears a clue, in place of whatever the cell held.
    pub fn set_clue(&mut self, cell: Cell, value: Option<u16>) -> Result<&Change, Error> {
        let (index, value) = (self.index(cell)?, self.board.checked_value(value)?);
        self.record_change(cell, index, value);
        self.board.clues.put(index, value);
        self.board.entries.put(index, 0);
        Ok(&self.change)
    }

    /// Sets or clears an entry. Fails on a cell that holds a clue.
    pub fn set_entry(&mut self, cell: Cell, value: Option<u16>) -> Result<&Change, Error> {
        let (index, value) = (self.index(cell)?, self.board.checked_value(value)?);
        if self.board.clues.at(index) != 0 {
            return Err(Error::argument(say::clue_is_fixed(cell)));
        }
        self.record_change(cell, index, value);
        self.board.entries.put(index, value);
        Ok(&self.change)
    }

    /// What `value` would clash with if it were put in `cell`.
    pub fn clashes(&self, cell: Cell, value: u16) -> Result<Vec<Clash>, Error> {
        let (index, value) = (self.index(cell)?, self.board.checked_value(Some(value))?);
        let checker = Checker::of_board(&self.board);
        Ok(self
            .units(cell)
            .filter_map(|unit| checker.clash(unit, index, value))
            .collect())
    }

    /// The values that fit `cell`, whatever it holds now: they repeat nothing, keep the sum of each
    /// of its cages within reach, and leave each of its variant rules a way to be met.
    pub fn candidates(&self, cell: Cell) -> Result<Vec<u16>, Error> {
        let index = self.index(cell)?;
        let mut values = Candidates::unrepeated(&self.board, cell, self.units(cell));
        values.retain(|&value| self.keeps_other_rules(cell, index, value));
        Ok(values)
    }

    fn keeps_other_rules(&self, cell: Cell, index: usize, value: u16) -> bool {
        let (geometry, value_at) = (&self.board.geometry, values_with(&self.board, index, value));
        let mut cages = cages_of(&self.cages_at, cell);
        let mut parts = self.parts_at.get(&cell).into_iter().flatten();
        cages.all(|cage| sums::check(geometry, cage, value_at).is_none())
            && parts.all(|part| part.holds(geometry, value_at))
    }

    fn index(&self, cell: Cell) -> Result<usize, Error> {
        self.board.geometry.checked_index(cell)
    }

    fn units(&self, cell: Cell) -> impl Iterator<Item = Unit> {
        self.board
            .geometry
            .houses_at(cell)
            .chain(cages_of(&self.cages_at, cell))
    }

    /// Works out the change that putting `new` in a cell is about to make.
    fn record_change(&mut self, cell: Cell, index: usize, new: u16) {
        let Change { appeared, vanished } = &mut self.change;
        appeared.clear();
        vanished.clear();
        let old = self.board.at(index);
        if old == new {
            return;
        }
        if self.board.geometry.layout().is_some() {
            return self.change.compare_whole(&self.board, index, new);
        }
        if let Some(holders) = &mut self.holders {
            holders.change(index, [old, new], |unit, [with_old, with_new]| {
                list_repeats(cell, unit, old, with_old, [vanished, appeared]);
                list_repeats(cell, unit, new, with_new, [appeared, vanished]);
            });
        } else {
            for house in self.board.geometry.houses_at(cell) {
                self.change.add_repeats(&self.board, cell, house, new);
            }
        }
        if !self.cages_at.is_empty() || !self.parts_at.is_empty() {
            self.record_other_rules(cell, index, new);
        }
    }

    /// Adds what an edit does to the cell's cages and variant rules.
    fn record_other_rules(&mut self, cell: Cell, index: usize, new: u16) {
        let (board, geometry) = (&self.board, &self.board.geometry);
        let (before, after) = (
            values_with(board, index, board.at(index)),
            values_with(board, index, new),
        );
        for cage in cages_of(&self.cages_at, cell) {
            self.change.add_repeats(board, cell, cage, new);
        }
        for cage in cages_of(&self.cages_at, cell) {
            self.change.replace(
                sums::check(geometry, cage, before),
                sums::check(geometry, cage, after),
            );
        }
        for part in self.parts_at.get(&cell).into_iter().flatten() {
            self.change
                .replace(part.check(geometry, before), part.check(geometry, after));
        }
    }
}

fn cages_of(cages_at: &BTreeMap<Cell, Vec<Unit>>, cell: Cell) -> impl Iterator<Item = Unit> {
    cages_at.get(&cell).into_iter().flatten().copied()
}

/// A lookup from cell index to value, for the board as it would be with `value` at `index`.
fn values_with(board: &Board, index: usize, value: u16) -> impl Fn(usize) -> u16 + Copy {
    move |other| {
        if other == index {
            value
        } else {
            board.at(other)
        }
    }
}

/// Works out which repeats of `value` in `unit` depend on `cell`. `others` are the unit's other
/// cells with that value, in reading order. Findings that exist only if `cell` also has the value
/// go to `with`, and those that exist only if it does not go to `without`.
#[inline]
fn list_repeats(
    cell: Cell,
    unit: Unit,
    value: u16,
    mut others: impl Iterator<Item = Cell>,
    [with, without]: [&mut Vec<Finding>; 2],
) {
    let Some(first) = others.next() else { return };
    with.push(repeat(unit, value, cell.min(first), cell.max(first)));
    // A repeat names the first occurrence. If that is now `cell`, every later finding changes.
    if cell < first {
        for other in others {
            with.push(repeat(unit, value, cell, other));
            without.push(repeat(unit, value, first, other));
        }
    }
}

#[inline]
fn repeat(unit: Unit, value: u16, first: Cell, later: Cell) -> Finding {
    Finding::new(later, Fault::Repeat { unit, value, first })
}

impl Change {
    /// Checks the whole board before and after an edit. Where grids overlap, a repeat in two of them is
    /// one finding, so the units cannot be looked at one by one.
    #[cold]
    fn compare_whole(&mut self, board: &Board, index: usize, new: u16) {
        let mut edited = board.clone();
        edited.clues.put(index, new);
        edited.entries.put(index, 0);
        let [before, after] = [board, &edited].map(|board| board.findings().collect_vec());
        self.appeared.extend(
            after
                .iter()
                .filter(|found| !before.contains(found))
                .cloned(),
        );
        self.vanished
            .extend(before.into_iter().filter(|found| !after.contains(found)));
    }

    /// Adds the repeats in `unit` that come and go when `cell` gets the value `new`.
    fn add_repeats(&mut self, board: &Board, cell: Cell, unit: Unit, new: u16) {
        let (checker, index) = (Checker::of_board(board), board.geometry.index_of(cell));
        let (old, Change { appeared, vanished }) = (board.at(index), self);
        if old != 0 {
            list_repeats(
                cell,
                unit,
                old,
                checker.others(unit, index, old).into_iter(),
                [vanished, appeared],
            );
        }
        if new != 0 {
            list_repeats(
                cell,
                unit,
                new,
                checker.others(unit, index, new).into_iter(),
                [appeared, vanished],
            );
        }
    }

    fn replace(&mut self, before: Option<Finding>, after: Option<Finding>) {
        if before != after {
            self.vanished.extend(before);
            self.appeared.extend(after);
        }
    }

    /// The findings that the board has now and had not before.
    pub fn appeared(&self) -> &[Finding] {
        &self.appeared
    }

    /// The findings that the board had before and has no longer.
    pub fn vanished(&self) -> &[Finding] {
        &self.vanished
    }
}

#[test]
fn the_table_of_holders_agrees_with_a_walk() {
    let mut random = fastrand::Rng::with_seed(5);
    let mut geometry = garns_rules::Geometry::with_boxes(2, 3).unwrap();
    geometry.add_diagonal(garns_rules::Diagonal::Anti);
    let mut fast = LiveBoard::new(Board::new(geometry));
    let mut plain = LiveBoard {
        holders: None,
        ..fast.clone()
    };
    for _ in 0..5000 {
        let cell = Cell::new(random.u16(1..=6), random.u16(1..=6));
        let value = random.bool().then(|| random.u16(1..=6));
        assert_eq!(fast.set_entry(cell, value), plain.set_entry(cell, value));
    }
}
