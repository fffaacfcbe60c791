//! One round of deduction on every lane at once. Each step removes only candidates that no solution
//! uses. No `if` here depends on the candidates, because all lanes must run the same instructions.

use fearless_simd::prelude::*;

use super::model::{Crossing, Group, GroupKind, Model, Overlap, Sum, Values};
use crate::problem::Pair;

/// No sum of cells can reach this number. A larger constant is clamped to it, so that it fits in a
/// 16-bit lane.
pub(super) const LARGEST_CONSTANT: i64 = 20_000;

/// A vector with a set of values in each lane.
pub(super) trait Sets<S: Simd>: SimdInt<S, Element: Word> {
    #[inline(always)]
    fn all(simd: S, values: Values) -> Self {
        Self::splat(simd, Word::of(values))
    }
}

impl<S: Simd, V: SimdInt<S, Element: Word>> Sets<S> for V {}

/// The integer of one lane.
pub(super) trait Word: Copy + Into<Values> {
    fn of(values: Values) -> Self;
}

impl Word for u16 {
    fn of(values: Values) -> Self {
        values as u16
    }
}

impl Word for u64 {
    fn of(values: Values) -> Self {
        values
    }
}

/// A board in each lane.
pub(super) struct CellVectors<S: Simd, V> {
    pub simd: S,
    /// By cell: its candidates.
    pub cells: Vec<V>,
    /// By cell: its least and greatest value, counted from 0, for the sums.
    bounds: Vec<[V; 2]>,
    /// Working space for the table or the balance that is being applied.
    pub scratch: Vec<[V; 2]>,
    pub everything: V,
    pub zero: V,
    pub one: V,
}

impl<S: Simd, V: Sets<S>> CellVectors<S, V> {
    #[inline(always)]
    pub fn new(simd: S, model: &Model) -> Self {
        let (zero, area) = (V::all(simd, 0), model.cell_count);
        let everything = V::all(simd, Values::MAX >> (64 - model.side));
        CellVectors {
            simd,
            cells: vec![everything; area],
            bounds: vec![[zero; 2]; area],
            scratch: Vec::new(),
            everything,
            zero,
            one: V::all(simd, 1),
        }
    }

    /// Runs one round, and returns a bit for each lane that has no solution. For each
    /// [watched](Model::watched) constraint, `on_failure` gets its index and the lanes in which it was
    /// the first to fail.
    #[inline(always)]
    pub fn deduce(&mut self, model: &Model, mut on_failure: impl FnMut(usize, u64)) -> u64 {
        let mut dead = 0;
        for (nth, Group { cells, kind }) in model.groups.iter().enumerate() {
            let faults = match kind {
                GroupKind::House => self.distinct(cells, self.everything),
                GroupKind::Free => self.distinct(cells, self.zero),
                GroupKind::Cage {
                    combinations,
                    overlaps,
                } => self.cage(cells, combinations, overlaps),
            };
            let found = faults.simd_ne(self.zero).to_bitmask();
            on_failure(nth, found & !dead);
            dead |= found;
        }
        for crossing in &model.crossings {
            self.crossing(crossing);
        }
        for pair in &model.pairs {
            self.pair(pair);
        }
        let mut nth = model.groups.len();
        let mut note = |found: u64| {
            on_failure(nth, found & !dead);
            (dead, nth) = (dead | found, nth + 1);
        };
        for table in &model.tables {
            note(self.table(table));
        }
        for balance in &model.balances {
            note(self.balance(balance, model.side));
        }
        dead | self.sums(model)
    }

    /// Applies locked candidates. Whatever values the shared cells of two houses take, the rest of one
    /// house holds the same values as the rest of the other.
    #[inline(always)]
    fn crossing(&mut self, [first, second]: &Crossing) {
        let in_both = self.union(first) & self.union(second);
        let cells = &mut self.cells[..];
        for (&one, &other) in first.iter().zip(second) {
            cells[usize::from(one)] &= in_both;
            cells[usize::from(other)] &= in_both;
        }
    }

    /// Keeps the values of each of two cells that have a partner in the other.
    #[inline(always)]
    fn pair(&mut self, pair: &Pair) {
        let [first, second] = pair.cells.map(usize::from);
        let (mut kept_first, mut kept_second) = (self.zero, self.zero);
        for (bit, &partners) in pair.table.iter().enumerate() {
            let value = self.cells[first] & V::all(self.simd, 1 << bit);
            let partners = self.cells[second] & V::all(self.simd, partners);
            kept_first |= partners.simd_eq(self.zero).select(self.zero, value);
            kept_second |= value.simd_eq(self.zero).select(self.zero, partners);
        }
        (self.cells[first], self.cells[second]) = (kept_first, kept_second);
    }

    #[inline(always)]
    pub fn at(&self, cell: u16) -> V {
        self.cells[usize::from(cell)]
    }

    #[inline(always)]
    pub fn union(&self, cells: &[u16]) -> V {
        let mut union = self.zero;
        for &cell in cells {
            union |= self.at(cell);
        }
        union
    }

    /// In each lane, `values` if it holds exactly one value, and otherwise the empty set.
    #[inline(always)]
    fn single(&self, values: V) -> V {
        (values & (values - self.one))
            .simd_eq(self.zero)
            .select(values, self.zero)
    }

    /// Applies naked and hidden singles to cells that must differ. `required` holds the values that
    /// must appear among them. The result is not zero in the lanes where a value repeats or a required
    /// one has no place.
    #[inline(always)]
    fn distinct(&mut self, cells: &[u16], required: V) -> V {
        let [mut once, mut twice, mut placed, mut faults] = [self.zero; 4];
        for &cell in cells {
            let values = self.at(cell);
            let single = self.single(values);
            faults |= placed & single;
            placed |= single;
            twice |= once & values;
            once |= values;
        }
        let hidden_singles = required & !twice;
        for &cell in cells {
            let values = self.at(cell);
            // If one cell is the only place for two values, keep the lower. The next pass finds no
            // place for the other and reports the contradiction.
            let forced = values & hidden_singles | self.single(values);
            let lowest = self.lowest(forced);
            self.cells[usize::from(cell)] =
                forced.simd_eq(self.zero).select(values & !placed, lowest);
        }
        faults | required & !once
    }

    /// Keeps only the values of the cage's combinations that still fit, and returns faults as
    /// [`Self::distinct`] does.
    ///
    /// Houses that overlap the cage give two more deductions. If a house has no place for a 5 outside
    /// the cage, every combination must have a 5. If every combination has a 5, and the cage's places
    /// for it all lie in one house, the rest of that house loses the 5.
    #[inline(always)]
    fn cage(&mut self, cells: &[u16], combinations: &[Values], overlaps: &[Overlap]) -> V {
        let absent = !self.union(cells);
        let mut spare = self.everything;
        for overlap in overlaps {
            spare &= self.union(&overlap.rest_of_house);
        }
        let needed = self.everything & !spare;
        let (mut possible, mut certain) = (self.zero, self.everything);
        for &combination in combinations {
            let combination = V::all(self.simd, combination);
            let mut fewest = combination;
            for &cell in cells {
                fewest = fewest.min(self.at(cell) & combination);
            }
            let fits = (combination & absent | needed & !combination).simd_eq(self.zero)
                & fewest.simd_ne(self.zero);
            possible |= fits.select(combination, self.zero);
            certain &= fits.select(combination, certain);
        }
        for &cell in cells {
            self.cells[usize::from(cell)] &= possible;
        }
        // If no combination fits, `certain` still has every value and the cells have none, so this
        // finds a fault.
        let faults = self.distinct(cells, certain);
        for overlap in overlaps {
            let kept = self.union(&overlap.rest_of_cage) | !certain;
            for &cell in &overlap.rest_of_house {
                self.cells[usize::from(cell)] &= kept;
            }
        }
        faults
    }

    /// In each lane, the set of all values from 1 up to the highest of `values`.
    #[inline(always)]
    pub fn up_to_highest(&self, values: V) -> V {
        let mut filled = values;
        for step in 0..(8 * size_of::<V::Element>()).ilog2() {
            filled |= filled >> (1u32 << step);
        }
        filled
    }

    /// Narrows each cell of a sum by the least and greatest values of the others. If two cells total 15
    /// and one is at most 8, the other is at least 7. Returns the lanes in which a total is out of
    /// reach.
    #[inline(always)]
    fn sums(&mut self, model: &Model) -> u64 {
        for &cell in &model.summed {
            let values = self.at(cell);
            let filled = self.up_to_highest(values);
            let below = (values - self.one) & !values & self.everything;
            self.bounds[usize::from(cell)] = [below.count_ones(), (filled >> 1u32).count_ones()];
        }
        let mut dead = 0;
        for Sum {
            added,
            subtracted,
            total,
        } in &model.sums
        {
            // The bounds count from 0, so the total is adjusted to match. Lanes are unsigned, so it
            // then goes on whichever side of the equation makes it positive.
            let total = total - added.len() as i64 + subtracted.len() as i64;
            let left = self.extremes(added, -total);
            let right = self.extremes(subtracted, total);
            dead |= (left[0].simd_gt(right[1]) | right[0].simd_gt(left[1])).to_bitmask();
            let (up, down) = (
                right[1].saturating_sub(left[0]),
                left[1].saturating_sub(right[0]),
            );
            self.narrow(added, up, down);
            self.narrow(subtracted, down, up);
        }
        let top = V::all(self.simd, model.side as Values - 1);
        for &cell in &model.summed {
            let [least, most] = self.bounds[usize::from(cell)];
            let allowed =
                self.everything << least.min(top) & self.everything >> top.saturating_sub(most);
            self.cells[usize::from(cell)] &= allowed;
        }
        dead
    }

    #[inline(always)]
    fn extremes(&self, cells: &[u16], constant: i64) -> [V; 2] {
        let mut totals = [V::all(self.simd, constant.clamp(0, LARGEST_CONSTANT) as Values); 2];
        for &cell in cells {
            let [least, most] = self.bounds[usize::from(cell)];
            totals = [totals[0] + least, totals[1] + most];
        }
        totals
    }

    #[inline(always)]
    fn narrow(&mut self, cells: &[u16], up: V, down: V) {
        for &cell in cells {
            let [least, most] = self.bounds[usize::from(cell)];
            self.bounds[usize::from(cell)] =
                [least.max(most.saturating_sub(down)), most.min(least + up)];
        }
    }
}
