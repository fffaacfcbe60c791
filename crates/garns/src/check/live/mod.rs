//! A board for editors, which tells what each edit changes.

mod holders;

use std::collections::BTreeMap;

use super::finding::Fault;
use super::plain::Checker;
use super::{Clash, Finding, sums};
use crate::board::{Board, Cell, Unit, UnitKind};
use crate::error::Error;
use crate::lang::say;
use holders::Holders;

/// A board under edit. Each edit returns the findings that appeared and vanished, and looks at
/// nothing but the units of the edited cell.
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
            board.entries.put(cell.index(board.geometry.side()), 0);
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
        LiveBoard {
            holders: Holders::of(&board),
            board,
            cages_at,
            change: Change::default(),
        }
    }

    /// The board as it stands. Its [findings](Board::findings) are the sum of all changes so far.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Sets or clears a clue, in place of whatever the cell held.
    pub fn set_clue(&mut self, cell: Cell, value: Option<u16>) -> Result<&Change, Error> {
        let (index, value) = (self.index(cell)?, self.board.checked_value(value)?);
        self.foresee(cell, index, value);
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
        self.foresee(cell, index, value);
        self.board.entries.put(index, value);
        Ok(&self.change)
    }

    /// What `value` would clash with if it were put in `cell`.
    pub fn clashes(&self, cell: Cell, value: u16) -> Result<Vec<Clash>, Error> {
        let (index, value) = (self.index(cell)?, self.board.checked_value(Some(value))?);
        let checker = Checker {
            board: &self.board,
            adrift: &[],
        };
        Ok(self
            .units(cell)
            .filter_map(|unit| checker.clash(unit, index, value))
            .collect())
    }

    /// The values that fit `cell`, whatever it holds now: they repeat nothing, and keep the sum of
    /// each of its cages within reach.
    pub fn candidates(&self, cell: Cell) -> Result<Vec<u16>, Error> {
        let (index, board) = (self.index(cell)?, &self.board);
        let mut taken = vec![false; board.geometry.side() + 1];
        for unit in self.units(cell) {
            board.geometry.each_index(unit, |other| {
                taken[usize::from(board.at(other))] |= other != index;
            });
        }
        let keeps_sums = |value| {
            let mut cages = cages_of(&self.cages_at, cell);
            cages.all(|cage| sum_with(board, cage, index, value).is_none())
        };
        Ok((1..=board.size())
            .filter(|&v| !taken[usize::from(v)] && keeps_sums(v))
            .collect())
    }

    fn index(&self, cell: Cell) -> Result<usize, Error> {
        cell.checked_index(self.board.geometry.side())
    }

    fn units(&self, cell: Cell) -> impl Iterator<Item = Unit> {
        self.board
            .geometry
            .houses_at(cell)
            .chain(cages_of(&self.cages_at, cell))
    }

    /// Works out the change that putting `new` in a cell is about to make.
    fn foresee(&mut self, cell: Cell, index: usize, new: u16) {
        let LiveBoard {
            board,
            holders,
            cages_at,
            change,
        } = self;
        let Change { appeared, vanished } = change;
        appeared.clear();
        vanished.clear();
        let old = board.at(index);
        if old == new {
            return;
        }
        if let Some(holders) = holders {
            holders.change(index, [old, new], |unit, [with_old, with_new]| {
                join(cell, unit, old, with_old, [vanished, appeared]);
                join(cell, unit, new, with_new, [appeared, vanished]);
            });
            if cages_at.is_empty() {
                return;
            }
        }
        let checker = Checker { board, adrift: &[] };
        let houses = board.geometry.houses_at(cell).filter(|_| holders.is_none());
        for unit in houses.chain(cages_of(cages_at, cell)) {
            let others = |value| {
                (value != 0)
                    .then(|| checker.others(unit, index, value))
                    .into_iter()
                    .flatten()
            };
            join(cell, unit, old, others(old), [vanished, appeared]);
            join(cell, unit, new, others(new), [appeared, vanished]);
        }
        for cage in cages_of(cages_at, cell) {
            vanished.extend(sum_with(board, cage, index, old));
            appeared.extend(sum_with(board, cage, index, new));
        }
    }
}

fn cages_of(cages_at: &BTreeMap<Cell, Vec<Unit>>, cell: Cell) -> impl Iterator<Item = Unit> {
    cages_at.get(&cell).into_iter().flatten().copied()
}

/// The finding against a cage's sum, were `value` in the cell at `index`.
fn sum_with(board: &Board, cage: Unit, index: usize, value: u16) -> Option<Finding> {
    sums::check(&board.geometry, cage, |other| {
        if other == index {
            value
        } else {
            board.at(other)
        }
    })
}

/// Lists the findings that exist only with `cell` among the holders of `value` in `unit`, and those
/// that exist only without it.
#[inline]
fn join(
    cell: Cell,
    unit: Unit,
    value: u16,
    mut others: impl Iterator<Item = Cell>,
    [with, without]: [&mut Vec<Finding>; 2],
) {
    let Some(first) = others.next() else { return };
    let repeat = |cell, first| Finding::new(cell, Fault::Repeat { unit, value, first });
    with.push(repeat(cell.max(first), cell.min(first)));
    // If the cell comes before them all, it is the one that they now repeat.
    if cell < first {
        for other in others {
            with.push(repeat(other, cell));
            without.push(repeat(other, first));
        }
    }
}

impl Change {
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
    let mut geometry = crate::board::Geometry::with_boxes(2, 3).unwrap();
    geometry.add_diagonal(crate::board::Diagonal::Anti);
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
