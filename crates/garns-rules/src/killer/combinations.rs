//! The sets of distinct digits that make a sum.

use garns_base::phrase::count;
use garns_base::{Error, Message, limits};

use super::choice::Choice;
use super::is_reachable;
use crate::{ValueSet, say};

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
    excluded: ValueSet,
    required: ValueSet,
}

impl Combinations {
    /// The combinations in ascending order, each with its digits ascending. They are made one at a
    /// time, so taking the first few is quick however many there are.
    pub fn iter(&self) -> impl Iterator<Item = Vec<u16>> + use<> {
        let required = self.required;
        let chosen = self.choice().map(Choice::digit_sets).into_iter().flatten();
        chosen.map(move |digits| digits.or(required).to_vec())
    }

    /// How many there are, computed without listing them.
    pub fn count(&self) -> u128 {
        self.choice().map_or(0, Choice::count)
    }

    /// The digits that every combination has. None, if there is no combination.
    pub fn in_every(&self) -> Vec<u16> {
        if !self.exist() {
            return Vec::new();
        }
        (1..=self.max)
            .filter(|&digit| !self.excluding(digit).exist())
            .collect()
    }

    /// The digits that no combination has.
    pub fn in_none(&self) -> Vec<u16> {
        (1..=self.max)
            .filter(|&digit| !self.requiring(digit).exist())
            .collect()
    }

    /// Why there is no combination, if there is none.
    pub fn reason(&self) -> Option<Message> {
        if self.exist() {
            return None;
        }
        let cells = count(self.size, say::cells());
        let allowed = ValueSet::up_to(self.max).without(self.excluded).len();
        let nothing = ValueSet::default();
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

    /// If the sum is too low or too high for the allowed digits, a message that gives their range of
    /// totals.
    fn missed_range(&self) -> Option<Message> {
        let (free, wanted) = (self.free().to_vec(), self.size - self.required.len());
        let least = self.total_with(&free[..wanted]);
        let most = self.total_with(&free[free.len() - wanted..]);
        if (least..=most).contains(&self.sum) {
            return None;
        }
        Some(match self.size {
            1 => Message::new(say::single_range(least, most)),
            size if least == most => Message::new(say::totals_exactly(size, least)),
            size => Message::new(say::totals_range(size, least, most)),
        })
    }

    /// The total of the required digits and some `others`.
    fn total_with(&self, others: &[u16]) -> u32 {
        self.required.or(others.iter().copied().collect()).total()
    }

    fn excluding(&self, digit: u16) -> Self {
        let mut narrowed = self.clone();
        narrowed.excluded.insert(digit);
        narrowed
    }

    fn requiring(&self, digit: u16) -> Self {
        let mut narrowed = self.clone();
        narrowed.required.insert(digit);
        narrowed
    }

    /// The digits that are neither excluded nor required.
    fn free(&self) -> ValueSet {
        ValueSet::up_to(self.max).without(self.excluded.or(self.required))
    }

    fn exist(&self) -> bool {
        self.choice().is_some()
    }

    /// What is left to choose once the required digits are in, or `None` if there is no combination.
    fn choice(&self) -> Option<Choice> {
        let size = self.size.checked_sub(self.required.len())?;
        let sum = self.sum.checked_sub(self.required.total())?;
        let free = self.free().to_vec();
        if !self.required.and(self.excluded).is_empty() || size > free.len() {
            return None;
        }
        let decided = self.excluded.or(self.required).to_vec();
        if !is_reachable(sum, size, self.max, &decided) {
            return None;
        }
        Some(Choice {
            free,
            size,
            sum: sum as usize,
        })
    }
}
