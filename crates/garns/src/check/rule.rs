use std::str::FromStr;

use crate::board::UnitKind;
use crate::error::Error;
use crate::lang::phrase::quoted;
use crate::lang::say;

/// A rule that a cell can break. Findings are reported in this order, but that those of
/// [`Rule::Variant`] come before those of [`Rule::Entry`].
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
    /// `v`: a variant rule, such as a thermometer, is met or can still be.
    Variant,
}

impl Rule {
    /// Every rule, in the order in which findings are reported.
    const IN_ORDER: [Rule; 9] = [
        Rule::Range,
        Rule::Row,
        Rule::Column,
        Rule::Box,
        Rule::Diagonal,
        Rule::Cage,
        Rule::Sum,
        Rule::Variant,
        Rule::Entry,
    ];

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

    /// Its name in JSON and on the command line, such as `row`.
    pub fn name(self) -> &'static str {
        match self {
            Rule::Range => "range",
            Rule::Row => "row",
            Rule::Column => "column",
            Rule::Box => "box",
            Rule::Diagonal => "diagonal",
            Rule::Cage => "cage",
            Rule::Sum => "sum",
            Rule::Variant => "variant",
            Rule::Entry => "entry",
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

    fn from_str(text: &str) -> Result<Self, Error> {
        let mut rules = Rule::IN_ORDER.into_iter();
        match rules.find(|rule| rule.name().eq_ignore_ascii_case(text.trim())) {
            Some(rule) => Ok(rule),
            None => {
                let names = Rule::IN_ORDER.map(Rule::name).join(", ");
                Err(Error::argument(say::not_one_of(quoted(text), names)))
            }
        }
    }
}
