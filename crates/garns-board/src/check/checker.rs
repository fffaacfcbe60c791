//! Applies every rule to a whole board.

use garns_base::sort::sorted_by_key;
use garns_rules::{Unit, UnitKind};

use super::finding::{Fault, Finding};
use super::repeats::{Repeat, RepeatFinder};
use super::{sums, suspects, variants};
use crate::board::Board;
use crate::draft::Draft;

/// Above this side, repeats are collected for one kind of unit at a time, to save memory.
const LARGEST_SMALL_SIDE: usize = 100;

#[derive(Clone, Copy)]
pub(super) struct Checker<'a> {
    pub board: &'a Board,
    /// The rows that have too few or too many cells. The columns of their cells are unknown, so
    /// only the row rule applies to them, and not even that if the row runs through several grids.
    pub misaligned_rows: &'a [usize],
}

impl<'a> Checker<'a> {
    pub fn of_board(board: &'a Board) -> Self {
        Checker {
            board,
            misaligned_rows: &[],
        }
    }

    pub fn of_draft(draft: &'a Draft) -> Self {
        Checker {
            board: &draft.board,
            misaligned_rows: draft.clues.misaligned_rows(),
        }
    }

    pub fn findings(self) -> impl Iterator<Item = Finding> + use<'a> {
        let side = self.board.geometry.side();
        let wrong_entries = self.entries_against_clues();
        let has_hidden_clues = !wrong_entries.is_empty();
        let units = self.suspect_units(has_hidden_clues);
        let mut done = 0;
        let repeats = std::iter::from_fn(move || {
            let mut groups =
                units[done..].chunk_by(|a, b| side <= LARGEST_SMALL_SIDE || a.kind() == b.kind());
            let group = groups.next()?;
            done += group.len();
            Some(self.repeats(group, has_hidden_clues))
        });
        let mut others = self.sums();
        others.extend(self.variants());
        others.extend(wrong_entries);
        repeats
            .flatten()
            .map(move |repeat| repeat.finding(&self.board.geometry))
            .chain(others)
    }

    /// The units that may hold a repeat.
    fn suspect_units(self, has_hidden_clues: bool) -> Vec<Unit> {
        let (geometry, clues) = (&self.board.geometry, self.board.clues.stored());
        let entries = self.board.entries.stored();
        if entries.is_empty() {
            return suspects::find(geometry, &[clues]);
        }
        let shown = (0..entries.len().max(clues.len())).map(|index| self.board.at(index));
        let hidden = if has_hidden_clues { clues } else { &[] };
        suspects::find(geometry, &[&shown.collect::<Vec<_>>(), hidden])
    }

    /// Whether a cell counts for the rules of `kind`.
    pub fn counts(self, kind: UnitKind, index: usize) -> bool {
        if self.misaligned_rows.is_empty() {
            return true;
        }
        let geometry = &self.board.geometry;
        let row = usize::from(geometry.cell_at(index).row() - 1);
        let is_in_one_grid = geometry.footprint().row_indexes(row).len() == geometry.side();
        kind == UnitKind::Row && is_in_one_grid || self.misaligned_rows.binary_search(&row).is_err()
    }

    /// The repeats in `units`, by kind of unit and then in reading order.
    ///
    /// An entry covers the clue beneath it. If some entry hides a different clue, the clues are
    /// checked once more on their own, so that no clash between them is missed.
    fn repeats(self, units: &[Unit], has_hidden_clues: bool) -> Vec<Repeat> {
        let (board, geometry) = (self.board, &self.board.geometry);
        let mut found = Vec::new();
        let mut finder = RepeatFinder::new(geometry);
        for &unit in units {
            let kind = unit.kind();
            finder.add_repeats(
                geometry,
                unit,
                |index| self.counted(kind, index, board.at(index)),
                &mut found,
            );
            if has_hidden_clues {
                finder.add_repeats(
                    geometry,
                    unit,
                    |index| self.counted(kind, index, board.clues.at(index)),
                    &mut found,
                );
            }
        }
        found.sort_unstable_by_key(|repeat| (repeat.unit.kind(), *repeat));
        // A cell that repeats a value in the rows of two grids has one fault, not two.
        found.dedup_by(|a, b| {
            let is_same_rule = a.unit.grid().is_some() && a.unit.kind() == b.unit.kind();
            a.index == b.index && (a.unit == b.unit || is_same_rule)
        });
        found
    }

    /// The value in the cell at `index`, or 0 if it is empty or its column is not known.
    pub fn placed_value(self, index: usize) -> u16 {
        self.counted(UnitKind::Column, index, self.board.at(index))
    }

    /// `value`, or 0 if the cell at `index` does not count for the rules of `kind`.
    fn counted(self, kind: UnitKind, index: usize, value: u16) -> u16 {
        if self.counts(kind, index) { value } else { 0 }
    }

    fn sums(self) -> Vec<Finding> {
        let geometry = &self.board.geometry;
        let mut found = Vec::new();
        for nth in 0..geometry.cages().len() {
            let cage = Unit::new(UnitKind::Cage, nth);
            found.extend(sums::check(geometry, cage, |index| {
                self.placed_value(index)
            }));
        }
        sorted_by_key(found, Finding::cell)
    }

    fn variants(self) -> Vec<Finding> {
        let geometry = &self.board.geometry;
        let mut found = Vec::new();
        for part in variants::parts_of(geometry) {
            found.extend(part.check(geometry, |index| self.placed_value(index)));
        }
        sorted_by_key(found, Finding::cell)
    }

    /// The entries that contradict their clues.
    fn entries_against_clues(self) -> Vec<Finding> {
        let mut found = Vec::new();
        for (cell, entry) in self.board.entries.filled() {
            if let Some(clue) = self.board.clues.get(cell)
                && clue != entry
                && self.counts(UnitKind::Column, self.board.geometry.index_of(cell))
            {
                found.push(Finding::new(cell, Fault::AgainstClue { entry, clue }));
            }
        }
        found
    }
}
