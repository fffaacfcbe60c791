//! A board and its parts, as the bindings hand them to their users.

use std::collections::BTreeMap;

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize};

use super::from_library;
use crate::failure::Failure;
use crate::say;

/// A header of three digits can claim 10⁸ cells, so the cells of a larger board are not handed over.
const LARGEST_SIDE: u16 = 1024;

name_types! {
    pub enum Diagonal { Main, Anti }

    pub enum Marking { Colours, Fog }

    /// A way in which the pattern of clues maps onto itself.
    pub enum Symmetry { Rotate180, Rotate90, Mirror, Flip, Diagonal, Antidiagonal }

    // This only spells out `garns::UnitKind` for the generated types.
    #[cfg(test)]
    pub enum UnitKind { Row, Column, Box, Region, Diagonal, Cage }
}

/// A group of cells in which no value may repeat. Diagonal 1 is the main one.
#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Unit {
    #[cfg_attr(test, schemars(with = "UnitKind"))]
    pub kind: garns::UnitKind,
    /// Which of its kind it is, from 1.
    pub number: usize,
}

answer_types! {
    /// A position. Rows and columns count from 1.
    pub struct Cell {
        row: u16,
        col: u16,
    }

    /// Rows of values, with 0 for an empty cell.
    #[derive(Default)]
    pub struct Grid(Vec<Vec<u16>>);

    /// Pencil marks, by the names of their cells. An unmarked cell may hold anything.
    pub struct Marks(BTreeMap<String, Vec<u16>>);

    /// The rows and columns of a box.
    pub struct BoxShape(u16, u16);

    /// Cells whose values are distinct and, if it has a sum, add up to it.
    pub struct Cage {
        sum: Option<u32>,
        #[serde(deserialize_with = "cells_by_name")]
        cells: Vec<Cell>,
    }

    /// A rule beyond those of classic and Killer Sudoku.
    pub struct Variant {
        /// Such as `thermometer` or `anti-knight`.
        kind: String,
        /// In the rule's own order. A rule for the whole board has none.
        #[serde(default, deserialize_with = "cells_by_name")]
        cells: Vec<Cell>,
        /// The numbers that the rule states, if any.
        #[serde(default)]
        values: Vec<u32>,
    }

    /// A board, as frozen plain data. `{ ...board, cages }` makes another, and `JSON.stringify` gives
    /// text that Garns reads.
    pub struct Board {
        #[serde(rename = "garns", skip_serializing)]
        _format_version: u32,
        /// The number of rows, which is also the number of columns and the largest value.
        size: u16,
        /// Null for a jigsaw.
        r#box: Option<BoxShape>,
        /// For a jigsaw, the number of each cell's region.
        regions: Option<Grid>,
        #[serde(default)]
        diagonals: Vec<Diagonal>,
        /// The puzzle as printed. Solving uses these alone.
        clues: Grid,
        /// What a player, or a data set's solution, adds.
        #[serde(default)]
        entries: Grid,
        /// Present if it has pencil marks: a player's candidates under the name of each marked cell,
        /// such as `r1c2`. They change no finding and no solution.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub marks: Option<Marks>,
        cages: Vec<Cage>,
        /// Present if it has variant rules, such as thermometers.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        variants: Vec<Variant>,
        /// The user's text: never show it as markup.
        title: Option<String>,
        /// Rules in prose, which may say more than Garns checks. The user's text too.
        rules: Option<String>,
        /// Present if it has cell colours or fog, which may mean more than Garns checks.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        markings: Vec<Marking>,
        /// Present if its file states a solution: the values in reading order, 0 where it is silent.
        #[serde(skip_serializing_if = "Option::is_none")]
        solution: Option<Vec<u16>>,
        /// The names of rules that its file stated and Garns does not check.
        #[serde(default)]
        unchecked: Vec<String>,
        /// Null, unless a cell was unreadable, missing or surplus. Only `check`, `checkCell` and `repair`
        /// take a damaged board. With `damage: null` it is taken as it stands, with such cells empty.
        damage: Option<Damage>,
    }

    /// The damaged grids as they were written, which count instead of the board's own.
    pub struct Damage {
        clues: Option<Transcript>,
        entries: Option<Transcript>,
    }

    /// Rows of any length, or one list where nothing shows the ends of the rows.
    #[serde(untagged)]
    pub enum Transcript {
        Rows(Vec<Vec<Token>>),
        Unbroken(Vec<Token>),
    }

    /// A cell as it was written: a value, 0 for empty, or what could not be read.
    #[serde(untagged)]
    pub enum Token {
        Value(u16),
        Unreadable(Unreadable),
    }

    /// What stood in a cell that could not be read.
    pub struct Unreadable {
        token: String,
    }
}

impl From<garns::Cell> for Cell {
    fn from(cell: garns::Cell) -> Self {
        Cell {
            row: cell.row(),
            col: cell.col(),
        }
    }
}

/// Garns's JSON gives the cells of a rule by name, such as `r6c4`.
fn cells_by_name<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Cell>, D::Error> {
    let mut cells = Vec::new();
    for name in Vec::<String>::deserialize(deserializer)? {
        let cell: garns::Cell = name.parse().map_err(D::Error::custom)?;
        cells.push(cell.into());
    }
    Ok(cells)
}

impl Board {
    pub fn from_board(board: &garns::Board) -> Result<Self, Failure> {
        check_size(board)?;
        from_library(garns::json::board(board)).map(Board::with_entries)
    }

    pub fn from_draft(draft: &garns::Draft) -> Result<Self, Failure> {
        check_writable(draft)?;
        from_library(garns::json::draft(draft)).map(Board::with_entries)
    }

    /// Garns's JSON leaves out entries that are all empty, but the bindings always have them.
    fn with_entries(mut self) -> Self {
        if self.entries.0.is_empty() {
            let side = usize::from(self.size);
            self.entries = Grid(vec![vec![0; side]; side]);
        }
        self
    }
}

/// Refuses a draft whose JSON would be vast, or could not be read back.
pub fn check_writable(draft: &garns::Draft) -> Result<(), Failure> {
    check_size(draft.board())?;
    Ok(draft.require_readable_sums()?)
}

fn check_size(board: &garns::Board) -> Result<(), Failure> {
    if board.size() > LARGEST_SIDE {
        let cause = say::too_large_to_hold(LARGEST_SIDE, board.size());
        return Err(Failure::limit(cause));
    }
    Ok(())
}
