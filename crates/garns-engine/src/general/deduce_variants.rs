//! The part of a round of deduction that only variant rules need: tables and balances.

use fearless_simd::prelude::*;

use super::deduce::{CellVectors, LARGEST_CONSTANT, Sets};
use super::equations::{Balance, Clique};
use super::model::Values;
use crate::problem::Table;

impl<S: Simd, V: Sets<S>> CellVectors<S, V> {
    /// Keeps only the values in those rows of the table that leave every cell a candidate. Returns the
    /// lanes in which no row does.
    #[inline(always)]
    pub(super) fn table(&mut self, Table { cells, rows }: &Table) -> u64 {
        self.scratch.clear();
        for &cell in cells {
            self.scratch.push([self.at(cell), self.zero]);
        }
        for row in rows.chunks_exact(cells.len()) {
            let mut fewest = !self.zero;
            for (&[values, _], &allowed) in self.scratch.iter().zip(row) {
                fewest = fewest.min(values & V::all(self.simd, allowed));
            }
            let fits = fewest.simd_ne(self.zero).select(self.everything, self.zero);
            for ([_, kept], &allowed) in self.scratch.iter_mut().zip(row) {
                *kept |= fits & V::all(self.simd, allowed);
            }
        }
        for (&cell, &[values, kept]) in cells.iter().zip(&self.scratch) {
            self.cells[usize::from(cell)] = values & kept;
        }
        self.at(cells[0]).simd_eq(self.zero).to_bitmask()
    }

    /// Narrows each cell of a balance by the least and the most that the other cells can total. Returns
    /// the lanes in which the two sides cannot be equal.
    #[inline(always)]
    pub(super) fn balance(&mut self, balance: &Balance, side: usize) -> u64 {
        // For each clique, `scratch` gets its least and greatest total, and then the same without each
        // of its cells.
        self.scratch.clear();
        let mut totals = [[self.zero; 2]; 2];
        for (part, total) in balance.sides.iter().zip(&mut totals) {
            *total = [V::all(self.simd, part.constant.min(LARGEST_CONSTANT) as Values); 2];
            for clique in &part.cliques {
                let [least, most] = self.push_extremes(&clique.cells);
                let factor = V::all(self.simd, clique.factor);
                *total = [total[0] + least * factor, total[1] + most * factor];
            }
        }
        let [left, right] = totals;
        let mut position = 0;
        for (part, (own, other)) in balance.sides.iter().zip([(left, right), (right, left)]) {
            let slack = [
                other[1].saturating_sub(own[0]),
                own[1].saturating_sub(other[0]),
            ];
            for clique in &part.cliques {
                self.keep_within(clique, position, slack, side);
                position += 1 + clique.cells.len();
            }
        }
        (left[0].simd_gt(right[1]) | right[0].simd_gt(left[1])).to_bitmask()
    }

    /// Pushes onto `scratch` the least and the most that `cells` can total if they all differ, and
    /// returns that pair. Then it pushes the same pair for all but the first cell, for all but the
    /// second, and so on.
    ///
    /// For the least total, each cell takes the first value, from its lowest candidate up, that no
    /// other cell has taken. Cells that start at 1, 1 and 4 take 1, 2 and 4. Leaving out a cell frees
    /// the highest value in its unbroken run of taken values: here 2 for either of the first two cells,
    /// and 4 for the third. The most is found in the same way, from the top down.
    #[inline(always)]
    fn push_extremes(&mut self, cells: &[u16]) -> [V; 2] {
        let union = self.union(cells);
        if cells.len() == 1 {
            let total = [
                self.value_of(self.lowest(union)),
                self.value_of(self.highest(union)),
            ];
            self.scratch.extend([total, [self.zero; 2]]);
            return total;
        }
        let (mut taken, mut total) = ([self.zero; 2], [self.zero; 2]);
        for &cell in cells {
            let [from_lowest, to_highest] = self.spans(self.at(cell));
            let next = [
                self.lowest(union & from_lowest & !taken[0]),
                self.highest(union & to_highest & !taken[1]),
            ];
            taken = [taken[0] | next[0], taken[1] | next[1]];
            total = [
                total[0] + self.value_of(next[0]),
                total[1] + self.value_of(next[1]),
            ];
        }
        self.scratch.push(total);
        for &cell in cells {
            let [from_lowest, to_highest] = self.spans(self.at(cell));
            let below_gap = self.lowest(union & from_lowest & !taken[0]) - self.one;
            let above_gap = !self.up_to_highest(union & to_highest & !taken[1]);
            let freed = [
                self.highest(taken[0] & below_gap),
                self.lowest(taken[1] & above_gap),
            ];
            self.scratch.push([
                total[0].saturating_sub(self.value_of(freed[0])),
                total[1].saturating_sub(self.value_of(freed[1])),
            ]);
        }
        total
    }

    /// Two sets: all the values from the lowest of `values` upwards, and all those up to the highest.
    #[inline(always)]
    fn spans(&self, values: V) -> [V; 2] {
        [values | (self.zero - values), self.up_to_highest(values)]
    }

    #[inline(always)]
    pub(super) fn lowest(&self, values: V) -> V {
        values & (self.zero - values)
    }

    #[inline(always)]
    fn highest(&self, values: V) -> V {
        let filled = self.up_to_highest(values);
        filled ^ filled >> 1u32
    }

    /// The value in a set of one. An empty set, which only a dead lane has, gives one more than the side.
    #[inline(always)]
    fn value_of(&self, single: V) -> V {
        ((single - self.one) & self.everything).count_ones() + self.one
    }

    /// Narrows the cells of a clique whose least and greatest totals are at `position` in `scratch`.
    /// The clique's side of the balance can be at most `up` above its least total, and at most `down`
    /// below its greatest.
    #[inline(always)]
    fn keep_within(&mut self, clique: &Clique, position: usize, [up, down]: [V; 2], side: usize) {
        let [up, down] = [
            self.divided(up, clique, side),
            self.divided(down, clique, side),
        ];
        let [least, most] = self.scratch[position];
        let top = V::all(self.simd, side as Values);
        for (&cell, others) in clique.cells.iter().zip(&self.scratch[position + 1..]) {
            let highest = (least + up).saturating_sub(others[0]).max(self.one);
            let lowest = most.saturating_sub(down + others[1]).max(self.one);
            self.cells[usize::from(cell)] &= self.everything << (lowest.min(top) - self.one)
                & self.everything >> top.saturating_sub(highest);
        }
    }

    /// `slack` divided by the clique's factor, capped at the most that its cells could total. It counts
    /// multiples, because vectors have no integer division.
    #[inline(always)]
    fn divided(&self, slack: V, clique: &Clique, side: usize) -> V {
        if clique.factor == 1 {
            return slack;
        }
        let mut times = self.zero;
        for nth in 1..=(side * clique.cells.len()) as Values {
            times += V::all(self.simd, nth * clique.factor)
                .simd_gt(slack)
                .select(self.zero, self.one);
        }
        times
    }
}
