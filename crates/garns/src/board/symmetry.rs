use std::fmt;
use std::str::FromStr;

use super::{Cell, Grid};
use crate::error::Error;
use crate::lang::phrase::{Say, quoted};
use crate::lang::{Lang, say};

/// A way in which the pattern of a puzzle's clues maps onto itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Symmetry {
    /// `rotate180`: a half turn, as in most printed puzzles.
    Rotate180,
    /// `rotate90`: a quarter turn.
    Rotate90,
    /// `mirror`: left to right.
    Mirror,
    /// `flip`: top to bottom.
    Flip,
    /// `diagonal`: about the main diagonal.
    Diagonal,
    /// `antidiagonal`: about the anti-diagonal.
    AntiDiagonal,
}

const NAMES: [&str; 6] = [
    "rotate180",
    "rotate90",
    "mirror",
    "flip",
    "diagonal",
    "antidiagonal",
];

impl Symmetry {
    pub(crate) const ALL: [Symmetry; 6] = {
        use Symmetry::*;
        [Rotate180, Rotate90, Mirror, Flip, Diagonal, AntiDiagonal]
    };

    /// Its name in JSON and on the command line.
    pub fn name(self) -> &'static str {
        NAMES[self as usize]
    }

    /// Where it takes a cell.
    pub(crate) fn image(self, cell: Cell, size: u16) -> Cell {
        let (row, col) = (cell.row(), cell.col());
        let (up, left) = (size + 1 - row, size + 1 - col);
        let (row, col) = match self {
            Symmetry::Rotate180 => (up, left),
            Symmetry::Rotate90 => (col, up),
            Symmetry::Mirror => (row, left),
            Symmetry::Flip => (up, col),
            Symmetry::Diagonal => (col, row),
            Symmetry::AntiDiagonal => (left, up),
        };
        Cell::new(row, col)
    }

    /// The symmetries of the filled cells of `grid`.
    pub(crate) fn of(grid: &Grid) -> Vec<Symmetry> {
        let holds = |symmetry: &Symmetry| {
            grid.filled()
                .all(|(cell, _)| grid.get(symmetry.image(cell, grid.size())).is_some())
        };
        Self::ALL.into_iter().filter(holds).collect()
    }

    /// The board's cells by index, in the groups that all of `symmetries` map onto themselves.
    pub(crate) fn orbits(symmetries: &[Symmetry], size: u16) -> Vec<Vec<usize>> {
        let side = usize::from(size);
        let mut is_taken = vec![false; side * side];
        let orbit_of =
            |first| {
                let (mut orbit, mut waiting) = (Vec::new(), vec![first]);
                while let Some(index) = waiting.pop() {
                    if !std::mem::replace(&mut is_taken[index], true) {
                        orbit.push(index);
                        waiting.extend(symmetries.iter().map(|symmetry| {
                            symmetry.image(Cell::at(index, side), size).index(side)
                        }));
                    }
                }
                orbit
            };
        (0..side * side)
            .map(orbit_of)
            .filter(|orbit| !orbit.is_empty())
            .collect()
    }
}

impl FromStr for Symmetry {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let found = Self::ALL
            .into_iter()
            .find(|symmetry| symmetry.name().eq_ignore_ascii_case(text));
        found.ok_or_else(|| {
            Error::argument(say::not_one_of(
                quoted(text),
                format!("none, {}", NAMES.join(", ")),
            ))
        })
    }
}

impl Say for Symmetry {
    fn say(&self, lang: Lang, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Symmetry::Rotate180 => say::half_turn().say(lang, f),
            Symmetry::Rotate90 => say::quarter_turn().say(lang, f),
            Symmetry::Mirror => say::left_to_right().say(lang, f),
            Symmetry::Flip => say::top_to_bottom().say(lang, f),
            Symmetry::Diagonal => say::mirror_in(say::main_diagonal()).say(lang, f),
            Symmetry::AntiDiagonal => say::mirror_in(say::anti_diagonal()).say(lang, f),
        }
    }
}
