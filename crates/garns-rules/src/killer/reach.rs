//! Decides whether a sum can be made of distinct values. It is exact on boards of any size.
//!
//! Comparing with the least and the greatest total is not enough. Two of 1, 2, 8 and 9 total from 3
//! to 17, but never 5. A short search settles nearly every case, and a table settles the rest.

use itertools::Itertools;

/// The quick search gives up after this many steps.
const SEARCH_STEPS: usize = 20_000;

/// Whether `count` distinct values from 1 to `max`, none of them in `held`, can total `sum`.
pub fn is_reachable(sum: u32, count: usize, max: u16, held: &[u16]) -> bool {
    if count == 0 {
        return sum == 0;
    }
    let mut is_free = vec![true; usize::from(max) + 1];
    for &value in held {
        is_free[usize::from(value)] = false;
    }
    let free = (1..=u32::from(max))
        .filter(|&value| is_free[value as usize])
        .collect_vec();
    let mut search = SubsetSearch::new(&free);
    search
        .find(0, count, sum)
        .unwrap_or_else(|| by_table(&free, count, sum))
}

/// A depth-first search that takes values in ascending order. It skips a value if the sum would
/// then be outside the range that the remaining values can make, so it rarely backtracks.
struct SubsetSearch<'a> {
    free: &'a [u32],
    /// `totals[i]` is the sum of the first `i` free values.
    totals: Vec<u32>,
    steps_left: usize,
}

impl<'a> SubsetSearch<'a> {
    fn new(free: &'a [u32]) -> Self {
        let running = free.iter().scan(0, |total, value| {
            *total += value;
            Some(*total)
        });
        SubsetSearch {
            free,
            totals: [0].into_iter().chain(running).collect(),
            steps_left: SEARCH_STEPS,
        }
    }

    /// The answer for the values from position `from` on, or `None` if the steps ran out.
    fn find(&mut self, from: usize, count: usize, sum: u32) -> Option<bool> {
        let len = self.free.len();
        if count == 0 || from + count > len {
            return Some(count == 0 && sum == 0);
        }
        self.steps_left = self.steps_left.checked_sub(1)?;
        let most_of_rest = self.totals[len] - self.totals[len - (count - 1)];
        let first = self
            .free
            .partition_point(|&value| value + most_of_rest < sum)
            .max(from);
        for next in first..=len - count {
            if self.totals[next + count] - self.totals[next] > sum {
                break;
            }
            if self.find(next + 1, count - 1, sum - self.free[next])? {
                return Some(true);
            }
        }
        Some(false)
    }
}

/// The answer by dynamic programming, for free values with a pattern (all odd, say) that defeats
/// the search.
fn by_table(free: &[u32], count: usize, sum: u32) -> bool {
    let least: u32 = free.iter().take(count).sum();
    let most: u32 = free.iter().rev().take(count).sum();
    if free.len() < count || !(least..=most).contains(&sum) {
        return false;
    }
    // The table is as wide as the distance from the least total, so start from the nearer end.
    if most - sum < sum - least {
        let top = free[free.len() - 1];
        let mirrored = free.iter().rev().map(|value| top - value).collect_vec();
        return by_table(&mirrored, count, top * count as u32 - sum);
    }
    let excess = (sum - least) as usize;
    // Bit `e` of row `k` is set if some `k` of the values seen so far total `e` more than the `k`
    // smallest values do.
    let mut rows = vec![vec![0u64; excess / 64 + 1]; count + 1];
    rows[0][0] = 1;
    for (position, value) in free.iter().enumerate() {
        for taken in (0..count.min(position + 1)).rev() {
            let shift = (value - free[taken]) as usize;
            let (before, after) = rows.split_at_mut(taken + 1);
            let mut carry = 0;
            for (to, &from) in after[0].iter_mut().skip(shift / 64).zip(&before[taken]) {
                let wide = u128::from(from) << (shift % 64);
                *to |= wide as u64 | carry;
                carry = (wide >> 64) as u64;
            }
        }
    }
    rows[count][excess / 64] >> (excess % 64) & 1 == 1
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn search_and_table_agree_with_brute_force() {
        let mut random = fastrand::Rng::with_seed(2);
        for _ in 0..300 {
            let free = (1..=90).filter(|_| random.u8(..9) == 0).collect_vec();
            let count = random.usize(1..6);
            let sums = free
                .iter()
                .combinations(count)
                .map(|c| c.into_iter().sum())
                .collect_vec();
            for sum in 0..400 {
                let expected = sums.contains(&sum);
                assert_eq!(SubsetSearch::new(&free).find(0, count, sum), Some(expected));
                assert_eq!(by_table(&free, count, sum), expected);
            }
        }
    }

    #[test]
    fn odd_values_cannot_make_the_wrong_parity() {
        let evens = (2..=400).step_by(2).collect_vec();
        assert!(is_reachable(20_000, 100, 400, &evens));
        assert!(!is_reachable(20_001, 100, 400, &evens));
    }
}
