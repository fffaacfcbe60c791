//! Small sets of values, stored as bits.

/// A set of values from 1 to 128, which is the most that a cage query allows.
///
/// Two narrower sets exist for speed. Constraints and the engines use a bare `u64` with the same bits,
/// since it fits in a lane of a vector. `Bits` in `garns-steps` is a `u32` that has bit `v` for `v`,
/// since it also holds places in a house, which count from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[doc(hidden)]
pub struct ValueSet(u128);

impl ValueSet {
    pub fn up_to(max: u16) -> Self {
        ValueSet(u128::MAX.checked_shr(128 - u32::from(max)).unwrap_or(0))
    }

    /// The set that has value `v` where bit `v - 1` is set.
    pub fn of_bits(bits: u64) -> Self {
        ValueSet(bits.into())
    }

    /// The inverse of [`ValueSet::of_bits`], for values up to 64.
    pub fn to_bits(self) -> u64 {
        self.0 as u64
    }

    /// The set that holds only `value`.
    pub fn single(value: u16) -> Self {
        ValueSet(1 << (value - 1))
    }

    pub fn insert(&mut self, value: u16) {
        self.0 |= 1 << (value - 1);
    }

    pub fn and(self, other: ValueSet) -> Self {
        ValueSet(self.0 & other.0)
    }

    pub fn or(self, other: ValueSet) -> Self {
        ValueSet(self.0 | other.0)
    }

    pub fn without(self, other: ValueSet) -> Self {
        ValueSet(self.0 & !other.0)
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn total(self) -> u32 {
        self.iter().map(u32::from).sum()
    }

    /// The values, ascending.
    pub fn iter(mut self) -> impl Iterator<Item = u16> {
        std::iter::from_fn(move || {
            if self.is_empty() {
                return None;
            }
            let value = self.0.trailing_zeros() as u16 + 1;
            self.0 &= self.0 - 1;
            Some(value)
        })
    }

    pub fn to_vec(self) -> Vec<u16> {
        self.iter().collect()
    }
}

impl FromIterator<u16> for ValueSet {
    fn from_iter<I: IntoIterator<Item = u16>>(values: I) -> Self {
        let mut set = ValueSet::default();
        for value in values {
            set.insert(value);
        }
        set
    }
}
