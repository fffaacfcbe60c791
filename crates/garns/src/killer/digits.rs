//! Small sets of digits, stored as bits.

/// A set of digits from 1 to 128.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Digits(u128);

impl Digits {
    pub fn up_to(max: u16) -> Self {
        (1..=max).collect()
    }

    /// The set that holds only `digit`.
    pub fn single(digit: u16) -> Self {
        Digits(1 << (digit - 1))
    }

    pub fn insert(&mut self, digit: u16) {
        self.0 |= 1 << (digit - 1);
    }

    pub fn and(self, other: Digits) -> Self {
        Digits(self.0 & other.0)
    }

    pub fn or(self, other: Digits) -> Self {
        Digits(self.0 | other.0)
    }

    pub fn without(self, other: Digits) -> Self {
        Digits(self.0 & !other.0)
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

    /// The digits, ascending.
    pub fn iter(mut self) -> impl Iterator<Item = u16> {
        std::iter::from_fn(move || {
            if self.is_empty() {
                return None;
            }
            let digit = self.0.trailing_zeros() as u16 + 1;
            self.0 &= self.0 - 1;
            Some(digit)
        })
    }

    pub fn to_vec(self) -> Vec<u16> {
        self.iter().collect()
    }
}

impl FromIterator<u16> for Digits {
    fn from_iter<I: IntoIterator<Item = u16>>(digits: I) -> Self {
        let mut set = Digits::default();
        for digit in digits {
            set.insert(digit);
        }
        set
    }
}
