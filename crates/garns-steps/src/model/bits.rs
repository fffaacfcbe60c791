//! Small sets, stored as bits.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub};

use garns_base::combinations::combinations;
use garns_base::limits;
use garns_rules::ValueSet;

use super::{Flow, KEEP_LOOKING};

/// A set of numbers below 32: some values, which count from 1, or some places in a house, which count
/// from 0. The searches for sets and fish use the same code for both. That is why this is not a
/// [`ValueSet`] or the engines' bare `u64`, which have bit 0 for the value 1 and cannot hold a 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Bits(u32);

impl Bits {
    pub const NONE: Bits = Bits(0);

    pub fn only(number: usize) -> Self {
        Bits(1 << number)
    }

    /// The numbers from 0 up to `end`, without it.
    pub fn below(end: usize) -> Self {
        Bits((1 << end) - 1)
    }

    /// The numbers from 1 to `last`.
    pub fn values_up_to(last: usize) -> Self {
        Bits::below(last + 1).without(0)
    }

    pub fn has(self, number: usize) -> bool {
        self.0 >> number & 1 == 1
    }

    pub fn with(self, number: usize) -> Self {
        self | Bits::only(number)
    }

    pub fn without(self, number: usize) -> Self {
        self - Bits::only(number)
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn is_single(self) -> bool {
        !self.is_empty() && self.without_lowest().is_empty()
    }

    pub fn is_pair(self) -> bool {
        self.without_lowest().is_single()
    }

    pub fn has_several(self) -> bool {
        !self.without_lowest().is_empty()
    }

    pub fn is_within(self, other: Bits) -> bool {
        (self - other).is_empty()
    }

    pub fn meets(self, other: Bits) -> bool {
        !(self & other).is_empty()
    }

    /// The lowest number of a set that is not empty.
    pub fn lowest(self) -> usize {
        self.0.trailing_zeros() as usize
    }

    /// The highest number of a set that is not empty.
    pub fn highest(self) -> usize {
        self.0.max(1).ilog2() as usize
    }

    /// The values from 1 to `last` turned round, so that 1 and `last` change places.
    pub fn mirrored(self, last: usize) -> Self {
        Bits(self.0.reverse_bits() >> (u32::BITS as usize - 2 - last))
    }

    pub fn total(self) -> usize {
        self.into_iter().sum()
    }

    fn without_lowest(self) -> Self {
        Bits(self.0 & self.0.wrapping_sub(1))
    }

    /// The sets of `count` of these numbers that add up to `sum`, unless there are more than `most`.
    pub fn combinations(self, count: usize, sum: usize, most: usize) -> Option<Vec<Bits>> {
        let sets = combinations(self.0.into(), count, sum, most)?;
        Some(sets.into_iter().map(|set| Bits(set as u32)).collect())
    }

    pub fn to_value_set(self) -> ValueSet {
        ValueSet::of_bits((self.0 >> 1).into())
    }

    pub fn of_value_set(values: ValueSet) -> Self {
        Bits((values.to_bits() << 1) as u32)
    }
}

/// The numbers of a set, ascending.
#[derive(Clone)]
pub(crate) struct Members(Bits);

impl Iterator for Members {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        if self.0.is_empty() {
            return None;
        }
        let lowest = self.0.lowest();
        self.0 = self.0.without_lowest();
        Some(lowest)
    }
}

impl IntoIterator for Bits {
    type Item = usize;
    type IntoIter = Members;

    fn into_iter(self) -> Members {
        Members(self)
    }
}

impl FromIterator<usize> for Bits {
    fn from_iter<I: IntoIterator<Item = usize>>(numbers: I) -> Self {
        numbers.into_iter().fold(Bits::NONE, Bits::with)
    }
}

/// The union of the sets.
impl FromIterator<Bits> for Bits {
    fn from_iter<I: IntoIterator<Item = Bits>>(sets: I) -> Self {
        sets.into_iter().fold(Bits::NONE, Bits::bitor)
    }
}

impl BitAnd for Bits {
    type Output = Bits;

    fn bitand(self, other: Bits) -> Bits {
        Bits(self.0 & other.0)
    }
}

impl BitOr for Bits {
    type Output = Bits;

    fn bitor(self, other: Bits) -> Bits {
        Bits(self.0 | other.0)
    }
}

impl Sub for Bits {
    type Output = Bits;

    fn sub(self, other: Bits) -> Bits {
        Bits(self.0 & !other.0)
    }
}

impl BitAndAssign for Bits {
    fn bitand_assign(&mut self, other: Bits) {
        self.0 &= other.0;
    }
}

impl BitOrAssign for Bits {
    fn bitor_assign(&mut self, other: Bits) {
        self.0 |= other.0;
    }
}

/// Visits each choice of `size` numbers from `among` whose `sets` together have at most
/// `most_in_union` members. `visit` gets the choice and that union. Choices come in the order of
/// their bits, as in Sudoku Explainer.
pub(crate) fn each_subset(
    sets: &[Bits],
    among: Bits,
    size: usize,
    most_in_union: usize,
    visit: &mut dyn FnMut(Bits, Bits) -> Flow,
) -> Flow {
    let mut search = SubsetSearch {
        sets,
        most_in_union,
        visit,
    };
    search.extend(among, size, Bits::NONE, Bits::NONE)
}

struct SubsetSearch<'a> {
    sets: &'a [Bits],
    most_in_union: usize,
    visit: &'a mut dyn FnMut(Bits, Bits) -> Flow,
}

impl SubsetSearch<'_> {
    fn extend(&mut self, among: Bits, missing: usize, chosen: Bits, union: Bits) -> Flow {
        for highest in among.into_iter().skip(missing - 1) {
            let (chosen, union) = (chosen.with(highest), union | self.sets[highest]);
            if union.len() > self.most_in_union {
                continue;
            }
            if missing == 1 {
                (self.visit)(chosen, union)?;
            } else {
                self.extend(among & Bits::below(highest), missing - 1, chosen, union)?;
            }
        }
        KEEP_LOOKING
    }
}

const CELL_WORDS: usize = limits::EXPLAINED_CELLS.div_ceil(64);

/// A set of cells, by index.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct CellSet([u64; CELL_WORDS]);

impl CellSet {
    pub fn insert(&mut self, cell: usize) {
        self.0[cell / 64] |= 1 << (cell % 64);
    }

    pub fn has(&self, cell: usize) -> bool {
        self.0[cell / 64] >> (cell % 64) & 1 == 1
    }

    pub fn and(&self, other: &CellSet) -> CellSet {
        CellSet(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }

    pub fn or(&self, other: &CellSet) -> CellSet {
        CellSet(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    pub fn is_within(&self, other: &CellSet) -> bool {
        self.0
            .iter()
            .zip(&other.0)
            .all(|(own, other)| own & !other == 0)
    }

    /// The cells, ascending.
    pub fn iter(&self) -> impl Iterator<Item = usize> {
        let (mut word, mut bits) = (0, self.0[0]);
        std::iter::from_fn(move || {
            while bits == 0 {
                word += 1;
                bits = *self.0.get(word)?;
            }
            let cell = word * 64 + bits.trailing_zeros() as usize;
            bits &= bits - 1;
            Some(cell)
        })
    }
}

impl FromIterator<usize> for CellSet {
    fn from_iter<I: IntoIterator<Item = usize>>(cells: I) -> Self {
        let mut set = CellSet::default();
        for cell in cells {
            set.insert(cell);
        }
        set
    }
}
