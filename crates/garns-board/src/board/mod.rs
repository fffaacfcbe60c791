//! A board: a geometry, with the values and pencil marks that are written on it.

mod candidates;
mod marking;
mod marks;
mod number;
mod prose;

pub use candidates::Candidates;
pub use marking::Marking;
pub(crate) use marks::SUKAKU;
pub use number::number_in;

use std::collections::BTreeMap;

use garns_base::{Error, limits};
use garns_rules::{Cell, Geometry, Grid, Symmetry};

use crate::say;

/// A geometry with values in it. Every value is in range, but they may break any rule.
///
/// *Clues* are the puzzle as printed. *Entries* are what a player, or a data set's solution
/// column, adds. The rules apply to both, while solving uses the clues alone.
///
/// ```
/// use garns::{Board, Cell, Geometry};
///
/// let mut board = Board::new(Geometry::new(9)?);
/// board.set_clue(Cell::new(1, 1), Some(5))?;
/// board.set_entry(Cell::new(1, 9), Some(5))?;
/// assert_eq!(board.findings().next().unwrap().to_string(), "r1,9");
/// # Ok::<(), garns::Error>(())
/// ```
#[derive(Clone, Debug, Eq)]
pub struct Board {
    pub(crate) geometry: Geometry,
    pub(crate) clues: Grid,
    pub(crate) entries: Grid,
    pub(crate) marks: BTreeMap<Cell, Vec<u16>>,
    pub(crate) notes: Notes,
}

/// What a file says about a board in words.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Notes {
    pub title: String,
    pub rules: String,
    pub markings: Vec<Marking>,
    pub unchecked: Vec<String>,
}

impl Board {
    /// An empty board.
    pub fn new(geometry: Geometry) -> Self {
        let empty = Grid::new(geometry.footprint(), Vec::new());
        Board {
            geometry,
            clues: empty.clone(),
            entries: empty,
            marks: BTreeMap::new(),
            notes: Notes::default(),
        }
    }

    /// A board with these clues, in reading order, 0 for an empty cell. The holes between overlapping
    /// grids are left out.
    pub fn with_clues(geometry: Geometry, clues: &[u16]) -> Result<Self, Error> {
        if clues.len() != geometry.area() {
            return Err(geometry.wrong_cell_count(clues.len()));
        }
        let board = Board::new(geometry);
        for &clue in clues {
            board.checked_value((clue != 0).then_some(clue))?;
        }
        Ok(Board {
            clues: Grid::new(board.geometry.footprint(), clues.to_vec()),
            ..board
        })
    }

    /// A board with these clues, which must be of its size and in range.
    #[doc(hidden)]
    pub fn from_grid(geometry: Geometry, clues: Grid) -> Self {
        Board {
            clues,
            ..Board::new(geometry)
        }
    }

    /// The same board with other rules and clues, which must be of its size and in range.
    #[doc(hidden)]
    pub fn with_puzzle(&self, geometry: Geometry, clues: Grid) -> Self {
        Board {
            geometry,
            clues,
            ..self.clone()
        }
    }

    /// Its size and units.
    pub fn geometry(&self) -> &Geometry {
        &self.geometry
    }

    /// The largest value, which is also the number of rows and of columns in one grid.
    pub fn size(&self) -> u16 {
        self.geometry.size()
    }

    /// The puzzle as printed.
    pub fn clues(&self) -> &Grid {
        &self.clues
    }

    /// What was filled in afterwards.
    pub fn entries(&self) -> &Grid {
        &self.entries
    }

    /// The symmetries of the pattern of its clues. A board with no clue has none.
    pub fn symmetries(&self) -> Vec<Symmetry> {
        if self.clues.is_blank() {
            return Vec::new();
        }
        Symmetry::of(&self.clues)
    }

    /// Whether the entries are a grid that repeats the clues, as a data set's solution column does. A player's
    /// entries are only in the cells with no clue.
    #[doc(hidden)]
    pub fn has_solution_as_entries(&self) -> bool {
        self.entries
            .filled()
            .any(|(cell, _)| self.clues.get(cell).is_some())
    }

    /// The same board without its entries and pencil marks.
    pub fn puzzle(&self) -> Board {
        Board {
            entries: Grid::new(self.geometry.footprint(), Vec::new()),
            marks: BTreeMap::new(),
            ..self.clone()
        }
    }

    /// The entry in `cell`, or else its clue.
    #[inline]
    pub fn value(&self, cell: Cell) -> Option<u16> {
        self.entries.get(cell).or_else(|| self.clues.get(cell))
    }

    /// Sets or clears a clue. Fails on a cell or a value that the board does not have.
    pub fn set_clue(&mut self, cell: Cell, value: Option<u16>) -> Result<(), Error> {
        let value = self.checked_value(value)?;
        self.clues.put(self.geometry.checked_index(cell)?, value);
        Ok(())
    }

    /// Sets or clears an entry. Fails on a cell or a value that the board does not have.
    pub fn set_entry(&mut self, cell: Cell, value: Option<u16>) -> Result<(), Error> {
        let value = self.checked_value(value)?;
        self.entries.put(self.geometry.checked_index(cell)?, value);
        Ok(())
    }

    /// The title that its file gave it. It is the user's text: escape it before showing it.
    pub fn title(&self) -> Option<&str> {
        Some(self.notes.title.as_str()).filter(|title| !title.is_empty())
    }

    /// Gives it a title. An empty one removes it.
    pub fn set_title(&mut self, title: &str) {
        title.clone_into(&mut self.notes.title);
    }

    /// The rules that its file wrote in prose, which may say more than Garns checks.
    pub fn rules(&self) -> Option<&str> {
        Some(self.notes.rules.as_str()).filter(|rules| !rules.is_empty())
    }

    /// Its cell colours and fog. Like rules in prose, they may mean more than Garns checks.
    pub fn markings(&self) -> &[Marking] {
        &self.notes.markings
    }

    /// The names of rules that its file stated and Garns does not check, such as `skyscraper`.
    pub fn unchecked(&self) -> &[String] {
        &self.notes.unchecked
    }

    /// Names a rule that the puzzle has and Garns does not check. Fails if there are too many.
    pub fn add_unchecked(&mut self, name: &str) -> Result<(), Error> {
        self.notes.add_unchecked(name)
    }

    /// [`Board::value`] by index, 0 for empty.
    #[inline]
    #[doc(hidden)]
    pub fn at(&self, index: usize) -> u16 {
        match self.entries.at(index) {
            0 => self.clues.at(index),
            entry => entry,
        }
    }

    /// A caller's value as it is stored, 0 for none.
    #[inline]
    pub(crate) fn checked_value(&self, value: Option<u16>) -> Result<u16, Error> {
        match value {
            Some(value) if !(1..=self.size()).contains(&value) => {
                Err(Error::argument(say::value_out_of_range(value, self.size())))
            }
            _ => Ok(value.unwrap_or(0)),
        }
    }
}

/// Boards are equal when their rules, values and pencil marks are, whatever their titles and prose.
impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        self.geometry == other.geometry
            && self.clues == other.clues
            && self.entries == other.entries
            && self.marks == other.marks
            && self.unchecked() == other.unchecked()
    }
}

impl Notes {
    pub(crate) fn add_marking(&mut self, marking: Marking) {
        if !self.markings.contains(&marking) {
            self.markings.push(marking);
        }
    }

    pub(crate) fn add_unchecked(&mut self, name: &str) -> Result<(), Error> {
        if self.unchecked.iter().any(|known| known == name) {
            return Ok(());
        }
        if self.unchecked.len() == limits::UNCHECKED_RULES {
            return Err(Error::limit(say::too_many_unchecked(
                limits::UNCHECKED_RULES,
            )));
        }
        self.unchecked.push(name.chars().take(100).collect());
        Ok(())
    }
}
