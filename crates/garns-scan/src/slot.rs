//! What one cell, or one cage's sum, may be, and how likely each reading of it is.

use garns::{Cell, Grid};

use crate::cages::CageReading;
use crate::cells::CellReading;

/// A reading that is this many times less likely than the best one is forgotten.
const NEGLIGIBLE_ODDS: f32 = 1000.0;
/// A misread cell seldom agrees with the solution. So if what was taken does, each reading that does
/// not keeps only this share of its weight.
const WEIGHT_AGAINST_SOLUTION: f32 = 0.05;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Content {
    Empty,
    Clue(u16),
    Entry(u16),
    Sum(u32),
}

impl Content {
    /// What it adds to the puzzle. To solving, an entry is the same as an empty cell.
    pub fn as_puzzle(self) -> Content {
        match self {
            Content::Entry(_) => Content::Empty,
            other => other,
        }
    }
}

pub(crate) struct Slot {
    /// For a sum, the first cell of its cage.
    pub cell: Cell,
    /// Each with its chance. The likeliest comes first.
    pub options: Vec<(Content, f32)>,
}

impl Slot {
    /// `entered` is the chance that a digit in the cell is a player's.
    pub fn of_cell(cell: Cell, reading: &CellReading, entered: f32) -> Self {
        let mut options = vec![(Content::Empty, reading.values[0])];
        for (value, chance) in (1..).zip(&reading.values[1..]) {
            options.push((Content::Clue(value), chance * (1.0 - entered)));
            options.push((Content::Entry(value), chance * entered));
        }
        Slot::new(cell, options)
    }

    pub fn of_sum(cell: Cell, cage: &CageReading) -> Self {
        if cage.sums.is_empty() {
            return Slot::new(cell, vec![(Content::Empty, 1.0)]);
        }
        let sums = (0..).map(Content::Sum).zip(cage.sums.iter().copied());
        Slot::new(cell, sums.collect())
    }

    fn new(cell: Cell, mut options: Vec<(Content, f32)>) -> Self {
        options.sort_by(|a, b| b.1.total_cmp(&a.1));
        let best = options[0].1;
        options.retain(|option| option.1 * NEGLIGIBLE_ODDS >= best);
        Slot { cell, options }
    }

    pub fn odds_against(&self, option: usize) -> f32 {
        self.options[0].1 / self.options[option].1
    }

    /// The chance that a cell shows each clue from 0, which is none, up to `side`.
    pub fn clue_chances(&self, side: usize) -> Vec<f32> {
        let mut chances = vec![0.0f32; side + 1];
        for &(content, chance) in &self.options {
            match content {
                Content::Clue(value) => chances[usize::from(value)] = chance,
                _ => chances[0] = (chances[0] + chance).min(1.0),
            }
        }
        chances
    }

    /// The chance of an option by the pixels, raised if it is the likeliest and the solution bears it
    /// out. The solution is made from the clues, so it says nothing for them. But it does not need an
    /// empty cell or an entry, and so can judge those.
    pub fn chance_given(&self, option: usize, solution: &Grid) -> f32 {
        let (taken, chance) = self.options[option];
        let right = solution.get(self.cell).unwrap_or(0);
        if option > 0 || ![Content::Empty, Content::Entry(right)].contains(&taken) {
            return chance;
        }
        let agrees = [Content::Empty, Content::Clue(right), Content::Entry(right)];
        let agreeing = self
            .options
            .iter()
            .filter(|other| agrees.contains(&other.0));
        let for_solution: f32 = agreeing.map(|other| other.1).sum();
        chance / (for_solution + (1.0 - for_solution) * WEIGHT_AGAINST_SOLUTION)
    }
}
