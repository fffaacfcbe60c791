use std::fmt;
use std::str::FromStr;

use garns_base::phrase::{Say, quoted};
use garns_base::{Error, Lang, Named};

use super::{Cell, Footprint, Grid};
use crate::say;

garns_base::named_enum! {
    /// A way in which the pattern of a puzzle's clues maps onto itself.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    #[non_exhaustive]
    pub enum Symmetry {
        /// `rotate180`: a half turn, as in most printed puzzles.
        Rotate180 = "rotate180",
        /// `rotate90`: a quarter turn.
        Rotate90 = "rotate90",
        /// `mirror`: left to right.
        Mirror = "mirror",
        /// `flip`: top to bottom.
        Flip = "flip",
        /// `diagonal`: about the main diagonal.
        Diagonal = "diagonal",
        /// `antidiagonal`: about the anti-diagonal.
        AntiDiagonal = "antidiagonal",
    }
}

impl Symmetry {
    /// Where it takes a cell.
    #[doc(hidden)]
    pub fn image(self, cell: Cell, footprint: &Footprint) -> Cell {
        let (row, col) = (cell.row(), cell.col());
        let (up, left) = (footprint.height() + 1 - row, footprint.width() + 1 - col);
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

    /// The index of the cell to which it takes the cell at `index`. It must [fit](Symmetry::fits).
    #[doc(hidden)]
    pub fn partner(self, index: usize, footprint: &Footprint) -> usize {
        footprint.index_of(self.image(footprint.cell_at(index), footprint))
    }

    /// Whether the shape of the board has this symmetry, as a single grid always does.
    #[doc(hidden)]
    pub fn fits(self, footprint: &Footprint) -> bool {
        let has_image = |cell| footprint.has_cell(self.image(cell, footprint));
        footprint.layout().is_none() || footprint.all_cells().all(has_image)
    }

    /// The symmetries of the filled cells of `grid`.
    #[doc(hidden)]
    pub fn of(grid: &Grid) -> Vec<Symmetry> {
        Self::ALL
            .iter()
            .copied()
            .filter(|symmetry| symmetry.holds_for(grid))
            .collect()
    }

    fn holds_for(self, grid: &Grid) -> bool {
        let mut images = grid
            .filled()
            .map(|(cell, _)| self.image(cell, grid.footprint()));
        self.fits(grid.footprint()) && images.all(|image| grid.get(image).is_some())
    }

    /// The board's cells by index, in the groups that all of `symmetries` map onto themselves. Under a
    /// half turn, r1c1 and r9c9 are one such group, and r5c5 is a group of its own.
    #[doc(hidden)]
    pub fn orbits(symmetries: &[Symmetry], footprint: &Footprint) -> Vec<Vec<usize>> {
        let mut is_taken = vec![false; footprint.area()];
        let mut orbits = Vec::new();
        for first in 0..footprint.area() {
            let (mut orbit, mut waiting) = (Vec::new(), vec![first]);
            while let Some(index) = waiting.pop() {
                if is_taken[index] {
                    continue;
                }
                is_taken[index] = true;
                orbit.push(index);
                for symmetry in symmetries {
                    waiting.push(symmetry.partner(index, footprint));
                }
            }
            if !orbit.is_empty() {
                orbits.push(orbit);
            }
        }
        orbits
    }
}

impl FromStr for Symmetry {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::named(text).ok_or_else(|| {
            let names = format!("none, {}", Self::NAMES.join(", "));
            Error::argument(say::not_one_of(quoted(text), names))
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
