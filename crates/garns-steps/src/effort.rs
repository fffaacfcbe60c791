//! A model of the work that a person puts into a puzzle.
//!
//! Without cages, most of that work is looking. A step takes longer to find when there are more empty
//! cells to look at, when there are fewer singles on offer among them, and when its technique is harder.
//!
//! In a Killer, most of it is arithmetic. The steps beyond a cage's own combinations count by their
//! difficulty, those on large cages count too, and all are slower where the cages can be filled in
//! more ways.

use crate::model::{Deduction, Position, Premise, Technique};

/// How easily each kind of single is spotted, where a hidden single in a box counts 1.
const LAST_CELL: f64 = 2.0;
const HIDDEN_IN_LINE: f64 = 0.5;
const NAKED: f64 = 0.25;

/// The difficulty, in tenths, up to which a step costs only the looking.
const EFFORTLESS: u8 = 12;

/// In a Killer, difficulty up to `ROUTINE` adds no cost. That is the difficulty of fitting a cage's
/// combinations to its cells. Every step costs at least `ANY_STEP`.
const ROUTINE: u8 = 24;
const ANY_STEP: f64 = 0.02;
/// A step that rests on a cage with at least `LARGE_CAGE` empty cells costs `ON_LARGE_CAGE` more.
const LARGE_CAGE: usize = 4;
const ON_LARGE_CAGE: f64 = 0.5;
/// The work grows with this power of the ways to fill a caged cell.
const OPENNESS_POWER: f64 = 4.0;
/// It also grows with the square of the size of the cage that the average cell is in, compared with this.
const USUAL_CAGE: f64 = 3.0;

pub(super) struct Effort {
    total: f64,
    /// For a Killer, what each step's cost is multiplied by.
    openness: Option<f64>,
}

impl Effort {
    /// No work yet, on the puzzle that starts at `position`.
    pub fn new(position: &Position) -> Self {
        Effort {
            total: 0.0,
            openness: openness(position),
        }
    }

    /// Adds the work of finding a step in a position.
    pub fn add(&mut self, position: &Position, deduction: &Deduction) {
        let is_on_large_cage = deduction.premises.iter().any(|premise| match *premise {
            Premise::Cage(cage) => position.cages[cage].empty_cells.len() >= LARGE_CAGE,
            _ => false,
        });
        self.total += self.cost(position, deduction.difficulty, is_on_large_cage);
    }

    /// Adds an estimate for a solve that Garns cannot finish: a step of `technique` for every second
    /// cell that is still empty.
    pub fn add_unfinished(&mut self, position: &Position, technique: Technique) {
        self.total +=
            self.cost(position, technique.difficulty(), true) * position.empty_count() as f64 / 2.0;
    }

    fn cost(&self, position: &Position, difficulty: u8, is_on_large_cage: bool) -> f64 {
        let Some(openness) = self.openness else {
            return looking(position) * thinking(difficulty);
        };
        let beyond_routine = f64::from(difficulty.saturating_sub(ROUTINE)) / 10.0;
        let for_size = if is_on_large_cage { ON_LARGE_CAGE } else { 0.0 };
        openness * (ANY_STEP + beyond_routine + for_size)
    }

    /// To one decimal place.
    pub fn total(&self) -> f64 {
        (self.total * 10.0).round() / 10.0
    }
}

/// How freely the cages can be filled: the number of ways to fill them, taken per cell as a geometric
/// mean, and raised to [`OPENNESS_POWER`]. Large cages raise it further. `None` if no cage is left to fill.
fn openness(position: &Position) -> Option<f64> {
    let (mut cells, mut squares, mut log_of_ways) = (0.0, 0.0, 0.0);
    for (state, cage) in position.cages.iter().zip(&position.structure.cages) {
        if state.is_open() && cage.is_killer() {
            let size = state.empty_cells.len();
            let orders: f64 = (1..=size).map(|count| count as f64).product();
            log_of_ways += (orders * state.all.len() as f64).ln();
            cells += size as f64;
            squares += (size * size) as f64;
        }
    }
    let size = squares / cells / USUAL_CAGE;
    (cells > 0.0).then(|| (OPENNESS_POWER * log_of_ways / cells).exp() * size * size)
}

fn thinking(difficulty: u8) -> f64 {
    1.0 + f64::from(difficulty.saturating_sub(EFFORTLESS)) / 10.0
}

fn looking(position: &Position) -> f64 {
    let structure = position.structure;
    let mut on_offer = NAKED * position.naked_single_count() as f64;
    for house in 0..structure.houses.len() {
        if position.empty_places(house).is_empty() {
            continue;
        }
        let singles = position
            .places_by_value(house)
            .iter()
            .filter(|places| places.is_single());
        let weight = if position.empty_places(house).is_single() {
            LAST_CELL
        } else if structure.boxes().contains(&house) {
            1.0
        } else {
            HIDDEN_IN_LINE
        };
        on_offer += weight * singles.count() as f64;
    }
    position.empty_count() as f64 / (1.0 + on_offer)
}
