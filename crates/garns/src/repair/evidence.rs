//! What is known about each cell, apart from the rules of the puzzle.
//!
//! The search asks only this module how likely a value is in a cell. In text, every clue is as likely
//! to be misread as any other. The scanner gives chances for each cell: a smudged 3 that might be an 8
//! is cheap to change, and a clear one is not.

use garns_board::Draft;

use super::likelihood::Confusions;
use super::score::log_add;

/// Chances from a picture are raised to at least this, so that their logarithms are finite.
const LEAST_CHANCE: f32 = 1e-9;

/// The log-probability that an entry differs from the true value of its cell in one particular way.
const WRONG_ENTRY: f32 = -7.0;
/// A player's mistakes breed more mistakes, and a solution may belong to another puzzle. So past
/// this many, further wrong entries say nothing more.
const TELLING_WRONG_ENTRIES: usize = 2;

pub(super) struct Evidence {
    /// How values are misread, in any cell.
    confusions: Confusions,
    /// By cell and then by value, what is added to the score of a board that has that clue in that
    /// cell. The value 0 is an empty cell.
    per_cell: Vec<Vec<f32>>,
    /// The entry in each cell, or 0.
    entries: Vec<u8>,
}

impl Evidence {
    pub fn new(draft: &Draft) -> Self {
        let board = draft.board();
        let size = board.size() as u8;
        let entries = board.entries().bytes();
        let mut per_cell = Vec::new();
        for &entry in &entries {
            let clues = (0..=size).map(|clue| {
                if differ(entry, clue) {
                    WRONG_ENTRY
                } else {
                    0.0
                }
            });
            per_cell.push(clues.collect());
        }
        let mut evidence = Evidence {
            confusions: Confusions::new(size),
            per_cell,
            entries,
        };
        for (index, chances) in draft.likelihoods().iter().enumerate() {
            evidence.add_chances(index, board.clues().at(index) as u8, chances);
        }
        evidence
    }

    /// Adds the scanner's `chances` for one cell. The true value can differ from the one that was read
    /// for two reasons: the page has a misprint, or the scanner misread it. [`Confusions`] covers the
    /// first, so this stores only what the second adds.
    fn add_chances(&mut self, index: usize, read: u8, chances: &[f32]) {
        let of_read = chances[usize::from(read)].max(LEAST_CHANCE);
        for (value, chance) in (0..).zip(chances).filter(|&(value, _)| value != read) {
            let misprinted = self.of_misreading(read, value);
            let misread = (chance / of_read).clamp(LEAST_CHANCE, 1.0).ln();
            self.per_cell[index][usize::from(value)] += log_add(misprinted, misread) - misprinted;
        }
    }

    /// The log-probability that `printed` is read as `read`.
    pub fn of_misreading(&self, read: u8, printed: u8) -> f32 {
        self.confusions.log_prob(read, printed)
    }

    /// What the cells add to the score of a board with these clues.
    pub fn of_clues(&self, clues: &[u8]) -> f32 {
        let cells = self.per_cell.iter().zip(clues);
        cells.map(|(values, &clue)| values[usize::from(clue)]).sum()
    }

    /// By how much [`Evidence::of_clues`] changes when one clue does.
    pub fn of_change(&self, index: usize, old: u8, new: u8) -> f32 {
        let values = &self.per_cell[index];
        values[usize::from(new)] - values[usize::from(old)]
    }

    /// What the entries in cells without a clue add, once the solution is known.
    pub fn of_solution(&self, clues: &[u8], solution: &[u8]) -> f32 {
        let wrong = (0..clues.len())
            .filter(|&index| clues[index] == 0 && differ(self.entries[index], solution[index]))
            .count();
        WRONG_ENTRY * wrong.min(TELLING_WRONG_ENTRIES) as f32
    }

    pub fn fits_entries(&self, solution: &[u8]) -> bool {
        let mut cells = self.entries.iter().zip(solution);
        !cells.any(|(&entry, &value)| differ(entry, value))
    }
}

/// Whether both are values, and not the same one.
fn differ(a: u8, b: u8) -> bool {
    a != 0 && b != 0 && a != b
}
