use std::str::FromStr;

use garns_base::{Error, parse_name};

use crate::UnitKind;

garns_base::named_enum! {
    /// A rule that a cell can break. Findings are reported in the order of these cases, except that
    /// [`Rule::Variant`] comes before [`Rule::Entry`].
    #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
    #[non_exhaustive]
    pub enum Rule {
        /// `e`: every cell is there, and is blank or a value in range.
        Range = "range",
        /// `r`: no repeat in a row.
        Row = "row",
        /// `c`: no repeat in a column.
        Column = "column",
        /// `b`: no repeat in a box or a jigsaw region.
        Box = "box",
        /// `d`: no repeat on a diagonal, where that rule applies.
        Diagonal = "diagonal",
        /// `k`: no repeat in a cage.
        Cage = "cage",
        /// `s`: a cage's sum is met, or can still be.
        Sum = "sum",
        /// `w`: an entry agrees with its clue, and with the solution.
        Entry = "entry",
        /// `v`: a variant rule, such as a thermometer, is met or can still be.
        Variant = "variant",
    }
}

impl Rule {
    /// The letter that starts the code of its findings.
    pub fn letter(self) -> char {
        match self {
            Rule::Range => 'e',
            Rule::Row => 'r',
            Rule::Column => 'c',
            Rule::Box => 'b',
            Rule::Diagonal => 'd',
            Rule::Cage => 'k',
            Rule::Sum => 's',
            Rule::Variant => 'v',
            Rule::Entry => 'w',
        }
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

    fn from_str(name: &str) -> Result<Self, Error> {
        parse_name(name.trim())
    }
}
