//! The sets of distinct digits that make a sum.

use super::digits::Digits;
use super::is_reachable;
use crate::error::Error;
use crate::lang::phrase::count;
use crate::lang::{Message, say};
use crate::limits;

/// A question about a cage on its own: which distinct digits, so many of them, make this sum?
///
/// ```
/// use garns::CageQuery;
///
/// let found = CageQuery::new(10, 2).exclude([1, 4]).combinations()?;
/// assert_eq!(found.iter().collect::<Vec<_>>(), [[2, 8], [3, 7]]);
///
/// let none = CageQuery::new(5, 3).combinations()?;
/// assert_eq!(none.reason().unwrap().to_string(), "3 distinct digits total 6 to 24");
/// # Ok::<(), garns::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CageQuery {
    sum: u32,
    size: usize,
    max: u16,
    exclude: Vec<u16>,
    require: Vec<u16>,
}

impl CageQuery {
    /// Asks for `size` digits from 1 to 9 that total `sum`.
    pub fn new(sum: u32, size: usize) -> Self {
        CageQuery {
            sum,
            size,
            max: 9,
            exclude: Vec::new(),
            require: Vec::new(),
        }
    }

    /// Takes digits up to `max`, which may be 128 at most.
    #[must_use]
    pub fn max(self, max: u16) -> Self {
        CageQuery { max, ..self }
    }

    /// Keeps only the combinations that have none of `digits`.
    #[must_use]
    pub fn exclude(mut self, digits: impl IntoIterator<Item = u16>) -> Self {
        self.exclude.extend(digits);
        self
    }

    /// Keeps only the combinations that have all of `digits`.
    #[must_use]
    pub fn require(mut self, digits: impl IntoIterator<Item = u16>) -> Self {
        self.require.extend(digits);
        self
    }

    /// The answer. Fails on a size of 0 and on digits out of range.
    pub fn combinations(&self) -> Result<Combinations, Error> {
        if !(1..=limits::CAGE_DIGIT).contains(&self.max) {
            return Err(Error::argument(say::max_out_of_range(limits::CAGE_DIGIT)));
        }
        if self.size == 0 {
            return Err(Error::argument(say::empty_cage()));
        }
        let mut named = self.exclude.iter().chain(&self.require);
        if let Some(digit) = named.find(|digit| !(1..=self.max).contains(digit)) {
            return Err(Error::argument(say::value_out_of_range(digit, self.max)));
        }
        Ok(Combinations {
            sum: self.sum,
            size: self.size,
            max: self.max,
            excluded: self.exclude.iter().copied().collect(),
            required: self.require.iter().copied().collect(),
        })
    }
}

/// The answer to a [`CageQuery`]. Nothing is listed until it is asked for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Combinations {
    sum: u32,
    size: usize,
    max: u16,
    excluded: Digits,
    required: Digits,
}

/// What is left to choose once the required digits are in: `size` of `free` that total `sum`.
struct Choice {
    free: Vec<u16>,
    size: usize,
    sum: usize,
}

impl Combinations {
    /// The combinations in ascending order, each with its digits ascending. No time is spent on a
    /// branch that holds none.
    pub fn iter(&self) -> impl Iterator<Item = Vec<u16>> + use<> {
        let required = self.required;
        let chosen = self.choice().map(Walk::new).into_iter().flatten();
        chosen.map(move |digits| digits.or(required).to_vec())
    }

    /// How many there are, computed without listing them.
    pub fn count(&self) -> u128 {
        let Some(Choice { free, size, sum }) = self.choice() else {
            return 0;
        };
        // `ways[k][s]`: the sets of `k` digits so far that total `s`.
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

    /// The digits that every combination has. None, if there is no combination.
    pub fn in_every(&self) -> Vec<u16> {
        let without = |digit| {
            let excluded = self.excluded.or([digit].into_iter().collect());
            Combinations {
                excluded,
                ..self.clone()
            }
        };
        (1..=self.max)
            .filter(|&digit| self.exist() && !without(digit).exist())
            .collect()
    }

    /// The digits that no combination has.
    pub fn in_none(&self) -> Vec<u16> {
        let with = |digit| {
            let required = self.required.or([digit].into_iter().collect());
            Combinations {
                required,
                ..self.clone()
            }
        };
        (1..=self.max)
            .filter(|&digit| !with(digit).exist())
            .collect()
    }

    /// Why there is no combination, if there is none.
    pub fn reason(&self) -> Option<Message> {
        if self.exist() {
            return None;
        }
        let cells = count(self.size, say::cells());
        let allowed = Digits::up_to(self.max).without(self.excluded).len();
        let nothing = Digits::default();
        let unrestricted = Combinations {
            excluded: nothing,
            required: nothing,
            ..self.clone()
        };
        Some(
            if let Some(digit) = self.required.and(self.excluded).iter().next() {
                Message::new(say::both_excluded_and_required(digit))
            } else if self.required.len() > self.size {
                Message::new(say::too_many_required(self.required.len(), cells))
            } else if allowed < self.size {
                Message::new(say::too_few_digits(cells, allowed))
            } else if let Some(range) = unrestricted.missed_range() {
                range
            } else if let Some(range) = self.missed_range() {
                Message::new(say::with_restrictions(range))
            } else {
                Message::new(say::restrictions_rule_out(self.sum, cells))
            },
        )
    }

    /// The range of totals that the digits allow, if the sum lies outside it.
    fn missed_range(&self) -> Option<Message> {
        let (free, wanted) = (self.free().to_vec(), self.size - self.required.len());
        let total = |digits: &[u16]| self.required.or(digits.iter().copied().collect()).total();
        let (least, most) = (total(&free[..wanted]), total(&free[free.len() - wanted..]));
        (!(least..=most).contains(&self.sum)).then(|| match self.size {
            1 => Message::new(say::single_range(least, most)),
            size if least == most => Message::new(say::totals_exactly(size, least)),
            size => Message::new(say::totals_range(size, least, most)),
        })
    }

    fn free(&self) -> Digits {
        Digits::up_to(self.max).without(self.excluded.or(self.required))
    }

    fn exist(&self) -> bool {
        self.choice().is_some()
    }

    /// The choice that is left, if it can be made.
    fn choice(&self) -> Option<Choice> {
        let size = self.size.checked_sub(self.required.len())?;
        let sum = self.sum.checked_sub(self.required.total())?;
        let free = self.free().to_vec();
        let possible = self.required.and(self.excluded).len() == 0
            && size <= free.len()
            && is_reachable(
                sum,
                size,
                self.max,
                &self.excluded.or(self.required).to_vec(),
            );
        possible.then_some(Choice {
            free,
            size,
            sum: sum as usize,
        })
    }
}

/// Lists the answers to a [`Choice`] depth first, entering only branches that are known to hold one.
struct Walk {
    choice: Choice,
    /// `reach[k][s]`: `k` digits that total `s` can be taken from any position below this one on.
    reach: Vec<Vec<usize>>,
    /// The positions in `free` of the digits that are taken.
    taken: Vec<usize>,
    /// The position to try next, or `None` when all is listed.
    next: Option<usize>,
}

impl Walk {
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
        Walk {
            choice,
            reach,
            taken: Vec::new(),
            next: Some(0),
        }
    }
}

impl Iterator for Walk {
    type Item = Digits;

    fn next(&mut self) -> Option<Digits> {
        let Choice { free, size, sum } = &self.choice;
        loop {
            let from = self.next?;
            let digits: Digits = self.taken.iter().map(|&position| free[position]).collect();
            let (size, sum) = (size - self.taken.len(), sum - digits.total() as usize);
            let leads_on = |&position: &usize| {
                let rest = size
                    .checked_sub(1)
                    .zip(sum.checked_sub(free[position].into()));
                rest.is_some_and(|(size, sum)| position + 1 < self.reach[size][sum])
            };
            let step = (from..free.len()).find(leads_on);
            self.taken.extend(step);
            self.next = step
                .or_else(|| self.taken.pop())
                .map(|position| position + 1);
            if size == 0 {
                return Some(digits);
            }
        }
    }
}
