//! Fills the empty cells of a board whose only rules are houses, by a short random search.
//!
//! The engines would be quicker, but the solution that one of them finds first may change with any
//! release, and a seed's puzzles must not.

use garns_rules::Geometry;

use super::random::Random;

/// The search gives up after this many placements for each empty cell. One that takes longer has
/// usually made an early mistake, and is better started afresh.
const STEPS_PER_CELL: usize = 8;

/// Gives each 0 in `values` a value that its houses lack, and tells whether that worked. If not,
/// `values` is as it was.
pub(super) fn complete(geometry: &Geometry, values: &mut [u8], random: &mut Random) -> bool {
    let mut search = Search {
        all_values: (2 << geometry.size()) - 2,
        houses_at: vec![Vec::new(); values.len()],
        held: Vec::new(),
        empty: random.shuffled((0..values.len()).filter(|&cell| values[cell] == 0)),
        steps_left: 0,
        random,
    };
    for (number, house) in geometry.houses().enumerate() {
        let mut held = 0;
        geometry.each_index(house, |cell| {
            search.houses_at[cell].push(number);
            held |= 1 << values[cell];
        });
        search.held.push(held);
    }
    search.steps_left = STEPS_PER_CELL * search.empty.len();
    search.fill(values)
}

struct Search<'a> {
    /// A set of values has bit `v` for the value `v`.
    all_values: u32,
    houses_at: Vec<Vec<usize>>,
    /// The values that each house holds.
    held: Vec<u32>,
    empty: Vec<usize>,
    steps_left: usize,
    random: &'a mut Random,
}

impl Search<'_> {
    fn candidates(&self, cell: usize) -> u32 {
        let houses = self.houses_at[cell].iter();
        houses.fold(self.all_values, |left, &house| left & !self.held[house])
    }

    /// The best cell to fill next, by its position in `empty`, and the values to try there. That is the
    /// one place of a value in some house, or else the cell with the fewest candidates. There is no
    /// value to try at a dead end, and no cell on a full board.
    fn best_choice(&self) -> Option<(usize, u32)> {
        let candidates: Vec<u32> = self
            .empty
            .iter()
            .map(|&cell| self.candidates(cell))
            .collect();
        let fewest = candidates
            .iter()
            .copied()
            .enumerate()
            .min_by_key(|(_, values)| values.count_ones())?;
        if fewest.1.count_ones() <= 1 {
            return Some(fewest);
        }
        // For each house, the values that have a place or are held, and those that have several places.
        let (mut placeable, mut twice) = (self.held.clone(), vec![0; self.held.len()]);
        for (&cell, &values) in self.empty.iter().zip(&candidates) {
            for &house in &self.houses_at[cell] {
                twice[house] |= placeable[house] & values;
                placeable[house] |= values;
            }
        }
        if placeable
            .iter()
            .any(|values| self.all_values & !values != 0)
        {
            return Some((fewest.0, 0));
        }
        for (nth, (&cell, &values)) in self.empty.iter().zip(&candidates).enumerate() {
            let mut only_here = self.houses_at[cell]
                .iter()
                .map(|&house| values & !twice[house]);
            if let Some(values) = only_here.find(|&values| values != 0) {
                return Some((nth, values));
            }
        }
        Some(fewest)
    }

    fn fill(&mut self, values: &mut [u8]) -> bool {
        let Some((nth, candidates)) = self.best_choice() else {
            return true;
        };
        let cell = self.empty.remove(nth);
        for value in self
            .random
            .shuffled((1..32).filter(|value| candidates >> value & 1 == 1))
        {
            if self.steps_left == 0 {
                break;
            }
            self.steps_left -= 1;
            self.toggle(cell, value);
            if self.fill(values) {
                values[cell] = value;
                return true;
            }
            self.toggle(cell, value);
        }
        self.empty.insert(nth, cell);
        false
    }

    /// Puts a value in the houses of a cell, or takes it out again.
    fn toggle(&mut self, cell: usize, value: u8) {
        for &house in &self.houses_at[cell] {
            self.held[house] ^= 1 << value;
        }
    }
}
