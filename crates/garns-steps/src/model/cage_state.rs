//! The combinations that a cage has left.

use garns_rules::ValueSet;
use garns_rules::killer::add_candidates;

use super::{Bits, Contents, Position, Premise};

/// A cage with more combinations than this is left alone until it has fewer. No cage of a 16 × 16
/// board has as many.
const MOST_COMBINATIONS: usize = 600;

/// What a cage can still hold. A *combination* here is a set of values for the cage's empty cells. To
/// *deal* one is to give each value to a cell that has it as a candidate, and to *strike* one is to
/// rule it out.
#[derive(Clone, Default)]
pub(crate) struct CageState {
    pub empty_cells: Vec<usize>,
    pub placed: Bits,
    /// What the empty cells must add up to, if the cage has a sum.
    pub rest: usize,
    /// Whether `all` and `live` are filled in. They are not while there are too many combinations.
    pub is_listed: bool,
    /// The combinations that complete the placed values.
    pub all: Vec<Bits>,
    /// Those of them that no step has struck, and that can be dealt to the cells' candidates.
    pub live: Vec<Bits>,
    /// For each empty cell, the values that some live combination deals to it.
    pub dealt: Vec<Bits>,
    /// The struck combinations, each with the values that were placed at the time.
    pub struck: Vec<Bits>,
    /// The candidates for which the lists were made.
    made_for: Vec<Bits>,
}

impl CageState {
    pub fn new(position: &Position, cage: usize) -> Self {
        let mut state = CageState::default();
        state.recount(position, cage);
        state.redeal(position);
        state
    }

    /// Strikes a combination. `whole` includes the values that are already placed in the cage.
    pub fn strike(&mut self, whole: Bits) {
        self.struck.push(whole);
        self.made_for.clear();
    }

    pub fn has_struck(&self, whole: Bits) -> bool {
        self.struck.contains(&whole)
    }

    /// The state with its lists brought up to date, if the candidates of the cage's cells have changed.
    pub fn refreshed(&self, position: &Position, cage: usize) -> Option<Self> {
        let cells = || self.empty_cells.iter();
        let candidates = cells().map(|&cell| position.candidates(cell));
        if candidates.eq(self.made_for.iter().copied()) {
            return None;
        }
        let mut state = self.clone();
        if cells().any(|&cell| position.value(cell).is_some()) {
            state.recount(position, cage);
        }
        state.redeal(position);
        Some(state)
    }

    fn redeal(&mut self, position: &Position) {
        self.made_for = position.candidates_of(&self.empty_cells);
        (self.live, self.dealt) = self.deal(&self.made_for, &self.struck);
    }

    fn recount(&mut self, position: &Position, cage: usize) {
        let cage = &position.structure.cages[cage];
        let cells = cage.cells.iter().copied();
        self.placed = cells
            .clone()
            .filter_map(|cell| position.value(cell))
            .collect();
        self.empty_cells = cells
            .filter(|&cell| position.value(cell).is_none())
            .collect();
        let listed = match cage.contents {
            Contents::Sum(sum) if self.placed.total() > sum => Some(Vec::new()),
            Contents::Sum(sum) => {
                self.rest = sum - self.placed.total();
                let free = position.structure.values() - self.placed;
                free.combinations(self.empty_cells.len(), self.rest, MOST_COMBINATIONS)
            }
            Contents::OneOf(ref all) => {
                let fitting = all.iter().filter(|&&whole| self.placed.is_within(whole));
                Some(fitting.map(|&whole| whole - self.placed).collect())
            }
        };
        self.is_listed = listed.is_some();
        self.all = listed.unwrap_or_default();
    }

    /// The live combinations, and what they deal to each cell, with these candidates and strikes.
    pub fn deal(&self, candidates: &[Bits], struck: &[Bits]) -> (Vec<Bits>, Vec<Bits>) {
        let on_offer: Bits = candidates.iter().copied().collect();
        let allowed: Vec<ValueSet> = candidates.iter().map(|set| set.to_value_set()).collect();
        let mut dealt = vec![ValueSet::default(); candidates.len()];
        let mut live = Vec::new();
        for &combination in &self.all {
            if combination.is_within(on_offer)
                && !struck.contains(&(combination | self.placed))
                && add_candidates(&allowed, combination.to_value_set(), &mut dealt)
            {
                live.push(combination);
            }
        }
        (live, dealt.into_iter().map(Bits::of_value_set).collect())
    }

    /// Whether it has empty cells, and their combinations are known.
    pub fn is_open(&self) -> bool {
        self.is_listed && !self.empty_cells.is_empty()
    }

    /// The values that are in every live combination.
    pub fn required(&self) -> Bits {
        let combinations = self.live.iter().copied();
        combinations.reduce(|a, b| a & b).unwrap_or_default()
    }
}

impl Position<'_> {
    /// The facts that give [`CageState::all`]: the cage and its placed values.
    pub fn sum_premises(&self, cage: usize) -> Vec<Premise> {
        let mut premises = vec![Premise::Cage(cage)];
        for &cell in &self.structure.cages[cage].cells {
            if self.value(cell).is_some() {
                premises.push(self.cell_premise(cell));
            }
        }
        premises
    }
}
