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
/// If a board is sound, the probability of a reading that would be a misprint or a player's mistake is
/// multiplied by this. That is not worked out for a reading with the probability `BEYOND_DOUBT`.
const WEIGHT_OF_FAULT: f32 = 0.03;
const BEYOND_DOUBT: f32 = 0.9999;
/// No more readings than these are listed and solved, the likeliest first.
const MOST_READINGS: usize = 1500;
const MOST_SOLVED: usize = 200;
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
        slots.push(Slot::of_cell(shape.cell_at(index), cell, entered));
    }
    for cage in cages {
        slots.push(Slot::of_sum(shape.cell_at(cage.cells[0]), cage));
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
                Some(solution) => self.chance_if_sound(at, &picks, solution),
                None => self.chance_if_unsound(at),
            };
            chances.push((slot.cell, chance));
        }
        let side = usize::from(self.shape.size());
        let cells = self.slots[..self.shape.area()].iter();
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

    /// The chance that a slot of a sound board was read right. Few puzzles are misprinted, and few
    /// entries are wrong. So a reading counts for less if it would make the puzzle unsound, or if it
    /// is an entry that the solution does not have.
    fn chance_if_sound(&self, at: usize, picks: &Picks, solution: &Grid) -> f32 {
        let slot = &self.slots[at];
        let (taken, chance) = slot.options[picks[at]];
        if picks[at] > 0 || chance > BEYOND_DOUBT {
            return chance;
        }
        let mut others = picks.clone();
        // The rest is the chance of readings that are too unlikely to be listed.
        let rest = 1.0 - slot.options.iter().map(|option| option.1).sum::<f32>();
        let (mut own, mut total) = (0.0, WEIGHT_OF_FAULT * rest.max(0.0));
        for (option, &(content, chance)) in slot.options.iter().enumerate() {
            others[at] = option;
            let is_faulty = matches!(content, SlotReading::Entry(value) if solution.get(slot.cell) != Some(value))
                || content.as_puzzle() != taken.as_puzzle() && self.is_unsound(&others);
            let weighted = if is_faulty {
                WEIGHT_OF_FAULT * chance
            } else {
                chance
            };
            total += weighted;
            if option == 0 {
                own = weighted;
            }
        }
        own / total
    }

    fn is_unsound(&self, picks: &Picks) -> bool {
        let outcome = self.solver.solve(&self.board_of(picks).puzzle());
        matches!(outcome, Ok(Outcome::Unsolvable | Outcome::Ambiguous(..)))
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
        let readings = self.readings().into_iter().enumerate();
        for (nth, (picks, odds)) in readings
            .filter(|(_, (picks, _))| self.may_add_up(picks))
            .take(MOST_SOLVED)
        {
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

    /// A quick test of a Killer's reading: cages that cover the board must add up to its total.
    fn may_add_up(&self, picks: &Picks) -> bool {
        let (side, area) = (self.shape.side(), self.shape.area());
        let sums = self
            .slots
            .iter()
            .zip(picks)
            .skip(area)
            .map(|(slot, &pick)| match slot.options[pick].0 {
                SlotReading::Sum(sum) => Some(sum as usize),
                _ => None,
            });
        let caged: usize = self.cages.iter().map(|cage| cage.cells.len()).sum();
        caged < area
            || sums
                .sum::<Option<usize>>()
                .is_none_or(|total| 2 * total == area * (side + 1))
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
                let is_plausible = |(_, odds): &&(Picks, f32)| {
                    odds * slot.odds_against(option) <= MOST_ODDS_AGAINST
                };
                for (picks, odds) in readings.iter().take_while(is_plausible) {
                    let mut picks = picks.clone();
                    picks[at] = option;
                    others.push((picks, odds * slot.odds_against(option)));
                }
            }
            readings.extend(others);
            readings = sorted_by(readings, |a, b| a.1.total_cmp(&b.1));
            readings.truncate(MOST_READINGS);
        }
        readings
    }

    /// Reads each unclear entry as the solution's value, or else as a smudge, if that is a plausible
    /// reading of it.
    fn with_entries_of(&self, mut picks: Picks, solution: &Grid) -> Picks {
        for (slot, pick) in self.slots.iter().zip(&mut picks) {
            let plausible = |reading: SlotReading| {
                let option = slot.options.iter().position(|option| option.0 == reading)?;
                (slot.odds_against(option) <= MOST_ODDS_AGAINST_ENTRY).then_some(option)
            };
            if matches!(slot.options[*pick].0, SlotReading::Entry(_)) {
                let right = SlotReading::Entry(solution.get(slot.cell).unwrap_or(0));
                *pick = plausible(right)
                    .or(plausible(SlotReading::Empty))
                    .unwrap_or(*pick);
            }
        }
        picks
    }

    fn board_of(&self, picks: &Picks) -> Board {
        const IN_RANGE: &str = "a reading has only the cells and values of its own grid";
        let contents: Vec<(Cell, SlotReading)> = (self.slots.iter().zip(picks))
            .map(|(slot, &pick)| (slot.cell, slot.options[pick].0))
            .collect();
        let (of_cells, of_cages) = contents.split_at(self.shape.area());
        let mut geometry = self.shape.clone();
        for (cage, &(_, content)) in self.cages.iter().zip(of_cages) {
            let sum = match content {
                SlotReading::Sum(sum) => Some(sum),
                _ => None,
            };
            let cage = Cage::new(
                sum,
                cage.cells.iter().map(|&index| self.shape.cell_at(index)),
            );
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
            ..CellReading::default()
        });
        cells[3].values = vec![0.0, 0.0, 1.0 - chance_of_four, 0.0, chance_of_four];
        let choice = choose(&Geometry::new(4).unwrap(), &cells, &[]);
        assert_eq!(choice.board.clues().get(Cell::new(1, 4)), Some(expected));
        assert_eq!(choice.changed.len(), usize::from(expected == 4));
        // Even if the 2 is kept, its cell gets a low confidence, so that a person checks it.
        assert!(choice.chances[3].1 < 0.9 && choice.chances[1].1 == 1.0);
    }
}
