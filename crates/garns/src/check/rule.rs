use std::str::FromStr;

use itertools::Itertools;

use crate::board::UnitKind;
use crate::error::Error;
use crate::lang::phrase::quoted;
use crate::lang::say;

/// A rule that a cell can break. Findings are reported in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Rule {
    /// `e`: every cell is there, and is blank or a value in range.
    Range,
    /// `r`: no repeat in a row.
    Row,
    /// `c`: no repeat in a column.
    Column,
    /// `b`: no repeat in a box or a jigsaw region.
    Box,
    /// `d`: no repeat on a diagonal, where that rule applies.
    Diagonal,
    /// `k`: no repeat in a cage.
    Cage,
    /// `s`: a cage's sum is met, or can still be.
    Sum,
    /// `w`: an entry agrees with its clue, and with the solution.
    Entry,
}

/// Each rule's letter and name, in the order of the enum.
const RULES: [(Rule, char, &str); 8] = [
    (Rule::Range, 'e', "range"),
    (Rule::Row, 'r', "row"),
    (Rule::Column, 'c', "column"),
    (Rule::Box, 'b', "box"),
    (Rule::Diagonal, 'd', "diagonal"),
    (Rule::Cage, 'k', "cage"),
    (Rule::Sum, 's', "sum"),
    (Rule::Entry, 'w', "entry"),
];

impl Rule {
    /// The letter that starts the code of its findings.
    pub fn letter(self) -> char {
        RULES[self as usize].1
    }

    /// Its name in JSON and on the command line, such as `row`.
    pub fn name(self) -> &'static str {
        RULES[self as usize].2
    }
}

/// The rule against repeats in that kind of unit.
impl From<UnitKind> for Rule {
    fn from(kind: UnitKind) -> Self {
        match kind {
            UnitKind::Row => Rule::Row,
            UnitKind::Column => Rule::Column,
            UnitKind::Box | UnitKind::Region => Rule::Box,
            UnitKind::Diagonal => Rule::Diagonal,
            UnitKind::Cage => Rule::Cage,
        }
    }
}

/// Reads a [name](Rule::name).
impl FromStr for Rule {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let found = RULES
            .iter()
            .find(|(.., name)| name.eq_ignore_ascii_case(text.trim()));
        found.map(|&(rule, ..)| rule).ok_or_else(|| {
            let names = RULES.iter().map(|(.., name)| name).join(", ");
            Error::argument(say::not_one_of(quoted(text), names))
        })
    }
}
