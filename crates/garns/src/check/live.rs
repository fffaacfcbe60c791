//! A board for editors, which tells what each edit changes.

use std::collections::BTreeMap;

use super::plain::Checker;
use super::repeats::Repeat;
use super::{Clash, Finding, sums};
use crate::{Board, Cell, Error, Geometry, Unit, UnitKind, say};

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
                cages_at.entry(cell).or_default().push(Unit::new(UnitKind::Cage, index));
            }
        }
        LiveBoard { board, cages_at, change: Change::default() }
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
        let checker = Checker { board: &self.board, adrift: &[] };
        Ok(self.units(cell).filter_map(|unit| checker.clash(unit, index, value)).collect())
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
        Ok((1..=board.size()).filter(|&v| !taken[usize::from(v)] && keeps_sums(v)).collect())
    }

    fn index(&self, cell: Cell) -> Result<usize, Error> {
        cell.checked_index(self.board.geometry.side())
    }

    fn units(&self, cell: Cell) -> impl Iterator<Item = Unit> {
        self.board.geometry.houses_at(cell).chain(cages_of(&self.cages_at, cell))
    }

    /// Works out the change that putting `new` in a cell is about to make.
    fn foresee(&mut self, cell: Cell, index: usize, new: u16) {
        let LiveBoard { board, cages_at, change } = self;
        let Change { appeared, vanished } = change;
        appeared.clear();
        vanished.clear();
        let old = board.at(index);
        if old == new {
            return;
        }
        let mut in_unit = |unit| {
            let holders = |value| Holders { board, unit, index, value };
            holders(old).join(vanished, appeared);
            holders(new).join(appeared, vanished);
        };
        board.geometry.houses_at(cell).for_each(&mut in_unit);
        cages_of(cages_at, cell).for_each(in_unit);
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
    sums::check(&board.geometry, cage, |other| if other == index { value } else { board.at(other) })
}

/// The cells of `unit` that hold `value`, apart from the one at `index`.
struct Holders<'a> {
    board: &'a Board,
    unit: Unit,
    index: usize,
    value: u16,
}

impl Holders<'_> {
    /// Lists the findings that exist only `with` the cell among the holders, and only `without`.
    #[inline]
    fn join(&self, with: &mut Vec<Finding>, without: &mut Vec<Finding>) {
        if self.value == 0 {
            return;
        }
        let geometry: &Geometry = &self.board.geometry;
        let repeat = |index: usize, first: usize| {
            let (index, first) = (index as u32, first as u32);
            Repeat { index, unit: self.unit, first, value: self.value }.finding(geometry.side())
        };
        let mut first = None;
        geometry.each_index(self.unit, |other| {
            if self.board.at(other) != self.value || other == self.index {
                return;
            }
            match first {
                None => with.push(repeat(other.max(self.index), other.min(self.index))),
                // The cell comes before them all, so it is the one that they now repeat.
                Some(first) if self.index < first => {
                    with.push(repeat(other, self.index));
                    without.push(repeat(other, first));
                }
                Some(_) => {}
            }
            first = first.or(Some(other));
        });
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
