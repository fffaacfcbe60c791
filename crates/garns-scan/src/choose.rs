//! Settles unclear cells by solving: among the plausible readings of a board, it prefers the one
//! that has exactly one solution.
//!
//! Say that r1c1 is a 3 with probability 0.7 and an 8 with 0.3. If only the 8 gives a puzzle with
//! one solution, the 8 is taken and the cell is listed as changed. If the 3 had probability 0.999,
//! it would stay, and the board would be reported as faulty.
//!
//! The library's `repair` module also searches for a sound board, but answers another question. It
//! guesses what the puzzle was meant to be, so it may change any cell, even a clearly printed one,
//! and it returns suggestions. This module decides what the page shows, misprints included, so it
//! only tries readings that the network finds plausible. `repair` can be run on the result.

use garns::{Board, Cage, Cell, Geometry, Grid, Outcome, Solver};
use garns_base::sort::sorted_by;

use crate::cages::CageReading;
use crate::cells::CellReading;
use crate::slot::{Slot, SlotReading};

/// A reading of the board is tried only if it is at most this many times less likely than the
/// network's first choice.
const MOST_ODDS_AGAINST: f32 = 100.0;
/// A changed reading is taken only if it is this many times likelier than any other sound one.
const LEAST_LEAD: f32 = 10.0;
/// Players make mistakes, so an entry is read as the solution's value only if that reading is at
/// most this many times less likely than the best one.
const MOST_ODDS_AGAINST_ENTRY: f32 = 10.0;
/// Misreadings are more common than misprints. So if a board is unsound and another reading of one
/// cell would make it sound, that reading's probability is multiplied by this when the confidence
/// in the cell is computed.
const WEIGHT_OF_MENDING: f32 = 50.0;
/// No more readings than this are solved, the likeliest first.
const MOST_READINGS: usize = 200;
/// The solver calls back regularly to ask whether it should stop. It gives up after this many calls
/// for all the readings of one board together, which takes seconds.
const MOST_QUESTIONS: u32 = 5000;
/// A board without cages that has fewer printed digits than this share of its side (six or fewer on
/// a 9 × 9) was copied out by hand. Its handwritten digits are then its clues.
const LEAST_PRINT: f32 = 0.7;

/// One reading of the whole board: for each slot, an index into its options. 0 is the likeliest.
type Picks = Vec<usize>;

/// The board that was settled on, and how sure each part of it is.
pub(crate) struct ChosenBoard {
    pub board: Board,
    /// Whether its clues have exactly one solution.
    pub is_sound: bool,
    /// Whether it has several solutions, which suggests a rule that was not read.
    pub is_ambiguous: bool,
    /// Whether the solver gave up before it could tell.
    pub is_undecided: bool,
    /// The cells, and the first cells of cages, where the likeliest reading was not the one taken.
    pub changed: Vec<Cell>,
    /// The probability that the chosen reading is right, for each cell and then for each cage's
    /// sum.
    pub chances: Vec<(Cell, f32)>,
    /// For each cell, the probability of each clue. Index 0 stands for no clue.
    pub likelihoods: Vec<Vec<f32>>,
}

pub(crate) fn choose(
    shape: &Geometry,
    cells: &[CellReading],
    cages: &[CageReading],
) -> ChosenBoard {
    let side = usize::from(shape.size());
    let printed = cells
        .iter()
        .filter(|cell| cell.best().0 > 0 && cell.entered < 0.5);
    let is_all_by_hand = cages.is_empty() && (printed.count() as f32) < LEAST_PRINT * side as f32;
    let mut slots = Vec::new();
    for (index, cell) in cells.iter().enumerate() {
        let entered = if is_all_by_hand { 0.0 } else { cell.entered };
        slots.push(Slot::of_cell(cell_at(index, side), cell, entered));
    }
    for cage in cages {
        slots.push(Slot::of_sum(cell_at(cage.cells[0], side), cage));
    }
    let questions = std::cell::Cell::new(0);
    let is_too_slow = || questions.replace(questions.get() + 1) > MOST_QUESTIONS;
    let chooser = Chooser {
        shape,
        cages,
        slots,
        solver: Solver::new().stop_when(is_too_slow),
    };
    chooser.choose()
}

pub(crate) fn cell_at(index: usize, side: usize) -> Cell {
    Cell::new((index / side + 1) as u16, (index % side + 1) as u16)
}

struct Chooser<'a> {
    shape: &'a Geometry,
    cages: &'a [CageReading],
    slots: Vec<Slot>,
    solver: Solver<'a>,
}

impl Chooser<'_> {
    fn choose(&self) -> ChosenBoard {
        let (picks, solution) = match self.likeliest_sound() {
            Some((picks, solution)) => (self.with_entries_of(picks, &solution), Some(solution)),
            None => (vec![0; self.slots.len()], None),
        };
        let (mut changed, mut chances) = (Vec::new(), Vec::new());
        for (at, (slot, &pick)) in self.slots.iter().zip(&picks).enumerate() {
            if pick > 0 {
                changed.push(slot.cell);
            }
            let chance = match &solution {
                Some(solution) => slot.chance_given(pick, solution),
                None => self.chance_if_unsound(at),
            };
            chances.push((slot.cell, chance));
        }
        let side = usize::from(self.shape.size());
        let cells = self.slots[..side * side].iter();
        let board = self.board_of(&picks);
        let outcome = solution.is_none().then(|| self.solver.solve(&board));
        ChosenBoard {
            board,
            is_ambiguous: matches!(outcome, Some(Ok(Outcome::Ambiguous(..)))),
            is_undecided: matches!(outcome, Some(Ok(Outcome::Unknown(_)))),
            is_sound: solution.is_some(),
            likelihoods: cells.map(|slot| slot.clue_chances(side)).collect(),
            changed,
            chances,
        }
    }

    /// The chance of a slot's likeliest option, lowered if another would make the board sound.
    fn chance_if_unsound(&self, at: usize) -> f32 {
        let options = &self.slots[at].options;
        let mut picks = vec![0; self.slots.len()];
        let mut mending = 0.0;
        for (option, &(content, chance)) in options.iter().enumerate() {
            picks[at] = option;
            if content.as_puzzle() != options[0].0.as_puzzle() && self.solution(&picks).is_some() {
                mending += chance;
            }
        }
        options[0].1 / (1.0 + mending * WEIGHT_OF_MENDING)
    }

    /// The solution of a reading, or `None` unless it has exactly one.
    fn solution(&self, picks: &Picks) -> Option<Grid> {
        let outcome = self.solver.solve(&self.board_of(picks).puzzle()).ok()?;
        outcome.unique().cloned()
    }

    /// The likeliest reading if that is sound. Otherwise the likeliest sound reading, provided that
    /// no other sound one comes within `LEAST_LEAD` of it.
    fn likeliest_sound(&self) -> Option<(Picks, Grid)> {
        let mut best: Option<(Picks, Grid)> = None;
        let mut most_odds = MOST_ODDS_AGAINST;
        for (nth, (picks, odds)) in self.readings().into_iter().enumerate() {
            if odds > most_odds {
                break;
            }
            let Some(solution) = self.solution(&picks) else {
                continue;
            };
            if nth == 0 {
                return Some((picks, solution));
            }
            if best.is_some() {
                return None;
            }
            best = Some((picks, solution));
            most_odds = odds * LEAST_LEAD;
        }
        best
    }

    /// The plausible readings that differ as puzzles, the likeliest first. Each comes with how many
    /// times less likely it is than the first.
    fn readings(&self) -> Vec<(Picks, f32)> {
        let mut readings = vec![(vec![0; self.slots.len()], 1.0)];
        for (at, slot) in self.slots.iter().enumerate() {
            let mut seen = vec![slot.options[0].0.as_puzzle()];
            let mut others = Vec::new();
            for (option, &(content, _)) in slot.options.iter().enumerate() {
                if seen.contains(&content.as_puzzle()) {
                    continue;
                }
                seen.push(content.as_puzzle());
                for (picks, odds) in &readings {
                    let mut picks = picks.clone();
                    picks[at] = option;
                    others.push((picks, odds * slot.odds_against(option)));
                }
            }
            readings.extend(
                others
                    .into_iter()
                    .filter(|other| other.1 <= MOST_ODDS_AGAINST),
            );
            readings = sorted_by(readings, |a, b| a.1.total_cmp(&b.1));
            readings.truncate(MOST_READINGS);
        }
        readings
    }

    /// Reads each unclear entry as the solution's value, if that is a plausible reading of it.
    fn with_entries_of(&self, mut picks: Picks, solution: &Grid) -> Picks {
        for (slot, pick) in self.slots.iter().zip(&mut picks) {
            let right = SlotReading::Entry(solution.get(slot.cell).unwrap_or(0));
            if matches!(slot.options[*pick].0, SlotReading::Entry(_))
                && let Some(option) = slot.options.iter().position(|option| option.0 == right)
                && slot.odds_against(option) <= MOST_ODDS_AGAINST_ENTRY
            {
                *pick = option;
            }
        }
        picks
    }

    fn board_of(&self, picks: &Picks) -> Board {
        const IN_RANGE: &str = "a reading has only the cells and values of its own grid";
        let side = usize::from(self.shape.size());
        let contents: Vec<(Cell, SlotReading)> = (self.slots.iter().zip(picks))
            .map(|(slot, &pick)| (slot.cell, slot.options[pick].0))
            .collect();
        let (of_cells, of_cages) = contents.split_at(side * side);
        let mut geometry = self.shape.clone();
        for (cage, &(_, content)) in self.cages.iter().zip(of_cages) {
            let sum = match content {
                SlotReading::Sum(sum) => Some(sum),
                _ => None,
            };
            let cage = Cage::new(sum, cage.cells.iter().map(|&index| cell_at(index, side)));
            cage.and_then(|cage| geometry.add_cage(cage))
                .expect(IN_RANGE);
        }
        let mut board = Board::new(geometry);
        for &(cell, content) in of_cells {
            match content {
                SlotReading::Clue(value) => board.set_clue(cell, Some(value)).expect(IN_RANGE),
                SlotReading::Entry(value) => board.set_entry(cell, Some(value)).expect(IN_RANGE),
                _ => {}
            }
        }
        board
    }
}

#[test]
fn logic_changes_only_a_cell_that_the_pixels_leave_open() {
    // Only a 4 in r1c4 makes this puzzle sound, and it was read as a 2.
    let read = [0, 2, 0, 2, 3, 0, 0, 0, 0, 0, 4, 0, 0, 3, 0, 1];
    for (chance_of_four, expected) in [(0.3, 4), (0.005, 2)] {
        let mut cells = read.map(|value| CellReading {
            values: (0..=4).map(|other| f32::from(other == value)).collect(),
            entered: 0.0,
            marked: 0.0,
        });
        cells[3].values = vec![0.0, 0.0, 1.0 - chance_of_four, 0.0, chance_of_four];
        let choice = choose(&Geometry::new(4).unwrap(), &cells, &[]);
        assert_eq!(choice.board.clues().get(Cell::new(1, 4)), Some(expected));
        assert_eq!(choice.changed.len(), usize::from(expected == 4));
        // Even if the 2 is kept, its cell gets a low confidence, so that a person checks it.
        assert!(choice.chances[3].1 < 0.9 && choice.chances[1].1 == 1.0);
    }
}
