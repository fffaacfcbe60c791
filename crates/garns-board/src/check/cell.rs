//! Checks one cell.

use garns_base::phrase::joined;
use garns_base::{Error, Message};
use garns_rules::{Cell, Rule, Unit, UnitKind};
use itertools::Itertools;

use super::checker::Checker;
use super::variants::{self, PartSnapshot};
use crate::board::Board;
use crate::draft::Draft;
use crate::say;

/// Whether one cell holds a value in range that is not repeated in its units, and that breaks no
/// variant rule.
///
/// A [`Finding`](crate::Finding) reports only the later of two equal cells. This check fails for
/// both.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CellCheck {
    cell: Cell,
    size: u16,
    value: Option<u16>,
    clashes: Vec<Clash>,
    /// The parts of variant rules that it breaks.
    broken_variants: Vec<PartSnapshot>,
    /// Whether its column is known, and whether its row is that of a known grid.
    has_column: bool,
    has_row: bool,
}

/// The other cells of a unit that hold the same value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clash {
    unit: Unit,
    cells: Vec<Cell>,
}

impl Board {
    /// Checks the [value](Board::value) of one cell. Fails if it is off the board.
    ///
    /// ```
    /// use garns::{Board, Cell, Rule};
    ///
    /// let board: Board = "2\n1 . . 1\n. . . .\n. . . .\n. . . .".parse()?;
    /// let check = board.check_cell(Cell::new(1, 1))?;
    /// assert_eq!(check.failed(), [Rule::Row]);
    /// assert!(check.only(&[Rule::Box]).is_valid());
    /// # Ok::<(), garns::Error>(())
    /// ```
    pub fn check_cell(&self, cell: Cell) -> Result<CellCheck, Error> {
        Checker::of_board(self).check_cell(cell)
    }
}

impl Draft {
    /// Checks [one cell](Board::check_cell). An unreadable one is out of range.
    pub fn check_cell(&self, cell: Cell) -> Result<CellCheck, Error> {
        Checker::of_draft(self).check_cell(cell)
    }
}

impl Checker<'_> {
    fn check_cell(self, cell: Cell) -> Result<CellCheck, Error> {
        let geometry = &self.board.geometry;
        let index = geometry.checked_index(cell)?;
        let value = self.board.value(cell);
        let units = geometry
            .units_at(cell)
            .filter(|unit| self.counts(unit.kind(), index));
        let clashes = units
            .filter_map(|unit| self.clash(unit, index, value?))
            .collect();
        Ok(CellCheck {
            cell,
            size: geometry.size(),
            value,
            clashes,
            broken_variants: self.broken_variants(cell, index),
            has_column: self.counts(UnitKind::Column, index),
            has_row: self.counts(UnitKind::Row, index),
        })
    }

    fn broken_variants(self, cell: Cell, index: usize) -> Vec<PartSnapshot> {
        let geometry = &self.board.geometry;
        let mut broken = Vec::new();
        for part in variants::parts_of(geometry) {
            if part.cells().contains(&cell)
                && part.blames(geometry, index, |at| self.placed_value(at))
            {
                broken.push(part.snapshot(geometry, |at| self.placed_value(at)));
            }
        }
        broken
    }

    /// What `value`, in the cell at `index`, clashes with in `unit`.
    pub(super) fn clash(self, unit: Unit, index: usize, value: u16) -> Option<Clash> {
        let cells = self.others(unit, index, value);
        (!cells.is_empty()).then_some(Clash { unit, cells })
    }

    /// The cells of `unit` that hold `value`, apart from the one at `index`.
    pub(super) fn others(self, unit: Unit, index: usize, value: u16) -> Vec<Cell> {
        let geometry = &self.board.geometry;
        let mut cells = Vec::new();
        geometry.each_index(unit, |other| {
            if other != index && self.board.at(other) == value && self.counts(unit.kind(), other) {
                cells.push(geometry.cell_at(other));
            }
        });
        cells
    }
}

impl CellCheck {
    /// Drops the clashes and the broken variant rules that are not among `rules`. The range is
    /// always checked.
    #[must_use]
    pub fn only(mut self, rules: &[Rule]) -> Self {
        self.clashes
            .retain(|clash| rules.contains(&clash.unit.kind().into()));
        if !rules.contains(&Rule::Variant) {
            self.broken_variants.clear();
        }
        self
    }

    /// The cell that was checked.
    pub fn cell(&self) -> Cell {
        self.cell
    }

    /// Its value, unless it is empty or unreadable.
    pub fn value(&self) -> Option<u16> {
        self.value
    }

    /// Whether it meets the rules. An empty cell does not.
    pub fn is_valid(&self) -> bool {
        self.value.is_some() && self.clashes.is_empty() && self.broken_variants.is_empty()
    }

    /// The rules that it breaks, in their order.
    pub fn failed(&self) -> Vec<Rule> {
        let range = self.value.is_none().then_some(Rule::Range);
        let repeats = self.clashes.iter().map(|clash| clash.unit.kind().into());
        let variants = self.broken_variants.iter().map(|_| Rule::Variant);
        range
            .into_iter()
            .chain(repeats)
            .chain(variants)
            .dedup()
            .collect()
    }

    /// What it clashes with, unit by unit.
    pub fn clashes(&self) -> &[Clash] {
        &self.clashes
    }

    /// A sentence for each thing that is wrong, or that could not be checked.
    pub fn reasons(&self) -> Vec<Message> {
        self.reasons_from(1)
    }

    /// The [reasons](CellCheck::reasons), with rows and columns numbered from `first` instead of 1.
    pub fn reasons_from(&self, first: u16) -> Vec<Message> {
        let mut reasons = Vec::new();
        match self.value {
            None => reasons.push(Message::new(say::cell_has_no_value(self.size))),
            Some(value) => {
                reasons.extend(self.clashes.iter().map(|clash| clash.reason(value, first)))
            }
        }
        for PartSnapshot { rule, cells, held } in &self.broken_variants {
            let names = cells.iter().map(|&cell| counted_from(cell, first));
            reasons.push(rule.explain(&names.collect_vec(), held, self.size));
        }
        let row = counted_from(self.cell, first).row();
        if !self.has_row {
            reasons.push(Message::new(say::cell_in_unchecked_row(row)));
        } else if !self.has_column {
            reasons.push(Message::new(say::cell_in_misaligned_row(row)));
        }
        reasons
    }
}

/// Renumbers a cell for output in which rows and columns count from `first`.
fn counted_from(cell: Cell, first: u16) -> Cell {
    Cell::new(
        first.saturating_add(cell.row() - 1),
        first.saturating_add(cell.col() - 1),
    )
}

impl Clash {
    fn reason(&self, value: u16, first: u16) -> Message {
        let cells = self
            .cells
            .iter()
            .map(|&cell| counted_from(cell, first))
            .collect_vec();
        let unit = self.unit.counted_from(first.into());
        Message::new(say::cell_clashes(value, unit, joined(&cells, ", ")))
    }

    /// The unit that they share.
    pub fn unit(&self) -> Unit {
        self.unit
    }

    /// The other cells, in reading order.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }
}
