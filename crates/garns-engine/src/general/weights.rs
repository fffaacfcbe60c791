//! Steers the search towards the cells where it has lately failed.
//!
//! A guess is cheapest in a cell with few candidates, and best in a cell that takes part in many
//! contradictions, since a wrong guess there is refuted soon. So each failure adds weight to the
//! group that found it and to the cell last guessed in, and the search picks the cell with the
//! fewest candidates for its weight.

use super::model::Model;

/// Weights shrink by this factor at each update, so that old failures fade.
const FADING: f32 = 0.995;
/// This is added to every weight at each update, so that none fades to nothing.
const FLOOR: f32 = 1e-3;
/// A failure that a group finds counts this many times for each of its cells.
const GROUP_SHARE: f32 = 2.0;
/// The cost of a candidate in the heaviest cell.
const MIN_COST: f32 = 64.0;
/// The highest cost. Multiplied by 16 candidates, it still fits in a 16-bit lane.
const MAX_COST: f32 = 4000.0;

pub(super) struct FailureWeights {
    /// For each cell, the failures straight after a guess in it.
    pub of_cell: Vec<f32>,
    /// For each [watched](Model::watched) constraint, the failures that it found.
    pub of_group: Vec<f32>,
    /// For each cell, what one of its candidates adds to the cost of guessing there.
    pub costs: Vec<u16>,
}

impl FailureWeights {
    pub fn new(model: &Model) -> Self {
        let mut weights = FailureWeights {
            of_cell: vec![0.0; model.cell_count],
            of_group: vec![1.0; model.watched().count()],
            costs: Vec::new(),
        };
        weights.update_costs(model);
        weights
    }

    pub fn update_costs(&mut self, model: &Model) {
        let mut totals = self.of_cell.clone();
        for (cells, weight) in model.watched().zip(&self.of_group) {
            for &cell in cells {
                totals[usize::from(cell)] += GROUP_SHARE * weight;
            }
        }
        let heaviest = totals.iter().copied().fold(f32::MIN_POSITIVE, f32::max);
        self.costs.clear();
        self.costs.extend(
            totals
                .iter()
                .map(|total| (MIN_COST * heaviest / total).min(MAX_COST) as u16),
        );
        for weight in self.of_cell.iter_mut().chain(&mut self.of_group) {
            *weight = *weight * FADING + FLOOR;
        }
    }
}
