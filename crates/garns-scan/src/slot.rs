//! A slot is one thing to read on a board: a cell, or a cage's sum. It lists its possible readings
//! with their probabilities.

use garns::Cell;
use garns_base::sort::sorted_by;

use crate::cages::CageReading;
use crate::cells::CellReading;

/// A reading that is this many times less likely than the best one is forgotten.
const NEGLIGIBLE_ODDS: f32 = 10_000.0;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum SlotReading {
    Empty,
    Clue(u16),
    Entry(u16),
    Sum(u32),
}

impl SlotReading {
    /// The reading as the solver sees it, for which an entry is the same as an empty cell.
    pub fn as_puzzle(self) -> SlotReading {
        match self {
            SlotReading::Entry(_) => SlotReading::Empty,
            other => other,
        }
    }
}

pub(crate) struct Slot {
    /// For a sum, the first cell of its cage.
    pub cell: Cell,
    /// Each with its chance. The likeliest comes first.
    pub options: Vec<(SlotReading, f32)>,
}

impl Slot {
    /// `entered` is the chance that a digit in the cell is a player's.
    pub fn of_cell(cell: Cell, reading: &CellReading, entered: f32) -> Self {
        let mut options = vec![(SlotReading::Empty, reading.values[0])];
        for (value, chance) in (1..).zip(&reading.values[1..]) {
            options.push((SlotReading::Clue(value), chance * (1.0 - entered)));
            options.push((SlotReading::Entry(value), chance * entered));
        }
        Slot::new(cell, options)
    }

    pub fn of_sum(cell: Cell, cage: &CageReading) -> Self {
        if cage.sums.is_empty() {
            return Slot::new(cell, vec![(SlotReading::Empty, 1.0)]);
        }
        let sums = (0..).map(SlotReading::Sum).zip(cage.sums.iter().copied());
        Slot::new(cell, sums.collect())
    }

    fn new(cell: Cell, mut options: Vec<(SlotReading, f32)>) -> Self {
        options = sorted_by(options, |a, b| b.1.total_cmp(&a.1));
        let best = options[0].1;
        options.retain(|option| option.1 * NEGLIGIBLE_ODDS >= best);
        Slot { cell, options }
    }

    pub fn odds_against(&self, option: usize) -> f32 {
        self.options[0].1 / self.options[option].1
    }

    /// The probability of each clue up to `side`. Index 0 stands for no clue.
    pub fn clue_chances(&self, side: usize) -> Vec<f32> {
        let mut chances = vec![0.0f32; side + 1];
        for &(content, chance) in &self.options {
            match content {
                SlotReading::Clue(value) => chances[usize::from(value)] = chance,
                _ => chances[0] = (chances[0] + chance).min(1.0),
            }
        }
        chances
    }
}
