//! A model of the work that a person puts into a puzzle.
//!
//! Most of that work is looking. A step takes longer to find when there are more empty cells to look
//! at, when there are fewer singles on offer among them, and when its technique is harder.

use super::model::{Deduction, Position, Technique};

/// How readily each kind of single is seen, beside a hidden single in a box.
const LAST_CELL: f64 = 2.0;
const HIDDEN_IN_LINE: f64 = 0.5;
const NAKED: f64 = 0.25;

/// The difficulty, in tenths, up to which a step costs only the looking.
const EFFORTLESS: u8 = 12;

#[derive(Default)]
pub(super) struct Effort(f64);

impl Effort {
    /// Adds the work of finding a step in a position.
    pub fn add(&mut self, position: &Position, deduction: &Deduction) {
        self.0 += looking(position) * thinking(deduction.difficulty);
    }

    /// Adds the least that a step could cost which Garns cannot take.
    pub fn add_unfinished(&mut self, position: &Position, technique: Technique) {
        self.0 += looking(position) * thinking(technique.difficulty());
    }

    /// To one decimal place.
    pub fn total(&self) -> f64 {
        (self.0 * 10.0).round() / 10.0
    }
}

fn thinking(difficulty: u8) -> f64 {
    1.0 + f64::from(difficulty.saturating_sub(EFFORTLESS)) / 10.0
}

fn looking(position: &Position) -> f64 {
    let structure = position.structure;
    let mut on_offer = NAKED * position.naked_single_count() as f64;
    for house in 0..structure.houses.len() {
        let singles = position
            .places_by_value(house)
            .iter()
            .filter(|places| places.is_single());
        let weight = match position.empty_places(house).is_single() {
            true => LAST_CELL,
            false if structure.boxes().contains(&house) => 1.0,
            false => HIDDEN_IN_LINE,
        };
        on_offer += weight * singles.count() as f64;
    }
    position.empty_count() as f64 / (1.0 + on_offer)
}
