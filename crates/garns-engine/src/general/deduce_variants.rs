//! The part of a round of deduction that only variant rules need: tables and balances.

use fearless_simd::prelude::*;

use super::deduce::{Boards, LARGEST_CONSTANT, Sets};
use super::equations::{Balance, Clique};
use super::model::Values;
use crate::layout::Table;

impl<S: Simd, V: Sets<S>> Boards<S, V> {
    /// Keeps the values of the rows that leave each cell a candidate. Gives the lanes where none does.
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

    /// Keeps each cell within what the extremes of the others leave it. Gives the lanes in which the two
    /// sides cannot meet.
    #[inline(always)]
    pub(super) fn balance(&mut self, balance: &Balance, side: usize) -> u64 {
        // Each clique leaves its own extremes in the scratch, and then those that hold without any one cell.
        self.scratch.clear();
        let mut totals = [[self.zero; 2]; 2];
        for (part, total) in balance.sides.iter().zip(&mut totals) {
            *total = [V::all(self.simd, part.constant.min(LARGEST_CONSTANT) as Values); 2];
            for clique in &part.cliques {
                let [least, most] = self.push_extremes(&clique.cells, side);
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

    /// Adds to the scratch the least and the most that distinct cells can total, and then the same for
    /// all but the first cell, all but the second, and so on. Gives the first of these.
    #[inline(always)]
    fn push_extremes(&mut self, cells: &[u16], side: usize) -> [V; 2] {
        let start = self.scratch.len();
        let mut plain = [self.zero; 2];
        self.scratch.push(plain);
        for &cell in cells {
            let [least, most] = self.bounds_of(self.at(cell), side);
            let own = [least + self.one, most + self.one];
            plain = [plain[0] + own[0], plain[1] + own[1]];
            self.scratch.push(own);
        }
        // Distinct cells total at least as much as that many of the lowest values that any of them has.
        let (mut all, mut all_but_one) = ([self.zero; 2], [self.zero; 2]);
        let mut unused = [self.union(cells); 2];
        for _ in cells {
            let (least, most) = (
                self.bounds_of(unused[0], side)[0],
                self.bounds_of(unused[1], side)[1],
            );
            all_but_one = all;
            all = [all[0] + least + self.one, all[1] + most + self.one];
            unused = [
                unused[0] & (unused[0] - self.one),
                unused[1] & !(self.one << most),
            ];
        }
        for own in &mut self.scratch[start + 1..] {
            *own = [
                (plain[0] - own[0]).max(all_but_one[0]),
                (plain[1] - own[1]).min(all_but_one[1]),
            ];
        }
        self.scratch[start] = [plain[0].max(all[0]), plain[1].min(all[1])];
        self.scratch[start]
    }

    /// Narrows the cells of a clique whose extremes are at `position` in the scratch. Its side may rise by
    /// `up` from its least, and fall by `down` from its most.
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

    /// How many times a clique's factor goes into `slack`, as far as that can matter. Lanes cannot divide.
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
