//! Where the search has lately failed, which is where it branches next.

use super::model::Model;

/// Weights shrink by this factor at each review, so that old failures fade.
const FADING: f32 = 0.995;
/// The highest cost. Times the number of a cell's candidates, it fits in 16 bits.
const MAX_COST: f32 = 4000.0;

pub(super) struct Blame {
    /// Failures straight after a guess in the cell.
    pub of_cell: Vec<f32>,
    /// Failures that the group found.
    pub of_group: Vec<f32>,
    /// By cell: the cost of each of its candidates to a guess, which is less where blame is more.
    pub costs: Vec<u16>,
}

impl Blame {
    pub fn new(model: &Model) -> Self {
        let area = model.side * model.side;
        let mut blame = Blame {
            of_cell: vec![0.0; area],
            of_group: vec![1.0; model.groups.len()],
            costs: Vec::new(),
        };
        blame.review(model);
        blame
    }

    pub fn review(&mut self, model: &Model) {
        let mut weights = self.of_cell.clone();
        for (group, blame) in model.groups.iter().zip(&self.of_group) {
            group
                .cells
                .iter()
                .for_each(|&cell| weights[usize::from(cell)] += 2.0 * blame);
        }
        let most = weights
            .iter()
            .fold(f32::MIN_POSITIVE, |most, &weight| most.max(weight));
        self.costs.clear();
        self.costs.extend(
            weights
                .iter()
                .map(|weight| (64.0 * most / weight).min(MAX_COST) as u16),
        );
        self.of_cell
            .iter_mut()
            .chain(&mut self.of_group)
            .for_each(|blame| *blame = *blame * FADING + 1e-3);
    }
}
