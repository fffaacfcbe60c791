//! Counts and lists the ways to choose distinct digits that make a sum.
//!
//! Both use a table that is indexed by a number of digits and a sum. To choose 2 of `1 2 3 4` that
//! total 5, the listing takes 1 and then 4, and 2 and then 3. It never tries 3 first, because the
//! table shows that no later digit makes the remaining 2.
//!
//! `combinations.rs` in `garns-base` lists the same sets for the solvers, but all at once and only if
//! they are few. A user may ask about 128 digits, where the sets are far too many to store, so this
//! version counts them without listing them, and lists them lazily.

use crate::ValueSet;

/// What is left to choose once the required digits are in: `size` digits of `free` that total
/// `sum`.
pub(super) struct Choice {
    /// In ascending order.
    pub free: Vec<u16>,
    pub size: usize,
    pub sum: usize,
}

impl Choice {
    /// The number of such sets of digits, computed without listing them.
    pub fn count(self) -> u128 {
        let Choice { free, size, sum } = self;
        // `ways[k][s]` counts the sets of `k` of the digits seen so far that total `s`.
        let mut ways = vec![vec![0u128; sum + 1]; size + 1];
        ways[0][0] = 1;
        for digit in free {
            for taken in (0..size).rev() {
                let (before, after) = ways.split_at_mut(taken + 1);
                for (to, from) in after[0].iter_mut().skip(digit.into()).zip(&before[taken]) {
                    *to += from;
                }
            }
        }
        ways[size][sum]
    }

    /// The sets of digits in ascending order.
    pub fn digit_sets(self) -> DigitSets {
        DigitSets::new(self)
    }
}

/// Lists the sets of digits that meet a [`Choice`], depth first. It enters only branches that hold one.
pub(super) struct DigitSets {
    choice: Choice,
    /// `reach[k][s]` is one more than the last position in `free` from which `k` digits that total
    /// `s` can be taken, or 0 if there is no such position.
    reach: Vec<Vec<usize>>,
    /// The positions in `free` of the digits that are taken.
    taken: Vec<usize>,
    /// The position to try next, or `None` when all is listed.
    next: Option<usize>,
}

impl DigitSets {
    fn new(choice: Choice) -> Self {
        let mut reach = vec![vec![0; choice.sum + 1]; choice.size + 1];
        reach[0][0] = choice.free.len() + 1;
        for (position, &digit) in choice.free.iter().enumerate().rev() {
            for size in (1..=choice.size).rev() {
                for sum in usize::from(digit)..=choice.sum {
                    if reach[size][sum] == 0 && reach[size - 1][sum - usize::from(digit)] != 0 {
                        reach[size][sum] = position + 1;
                    }
                }
            }
        }
        DigitSets {
            choice,
            reach,
            taken: Vec::new(),
            next: Some(0),
        }
    }

    /// Whether the digit at `position` can be the lowest of `size` digits that total `sum`.
    fn can_take(&self, position: usize, size: usize, sum: usize) -> bool {
        let digit = usize::from(self.choice.free[position]);
        size > 0 && digit <= sum && position + 1 < self.reach[size - 1][sum - digit]
    }
}

impl Iterator for DigitSets {
    type Item = ValueSet;

    fn next(&mut self) -> Option<ValueSet> {
        loop {
            let from = self.next?;
            let free = &self.choice.free;
            let digits: ValueSet = self.taken.iter().map(|&position| free[position]).collect();
            let size = self.choice.size - self.taken.len();
            let sum = self.choice.sum - digits.total() as usize;
            match (from..free.len()).find(|&position| self.can_take(position, size, sum)) {
                Some(position) => {
                    self.taken.push(position);
                    self.next = Some(position + 1);
                }
                // Put the last digit back, and go on with the one after it.
                None => self.next = self.taken.pop().map(|position| position + 1),
            }
            if size == 0 {
                return Some(digits);
            }
        }
    }
}
