//! Cells that all differ, and whose values must be one of some *combinations*.
//!
//! That is a Killer cage, but also an X, a dot or a renban line. So all of those share the techniques
//! for cages.

use garns_base::Message;
use garns_rules::{Unit, UnitKind};
use itertools::Itertools;

use super::{Bits, Deduction, PairLogic, Premise, Structure, Technique};

pub(crate) struct Cage {
    /// Such as "the 17 cage at r1c1", which is how a player finds it on the board.
    pub name: Message,
    pub cells: Vec<usize>,
    pub contents: Contents,
    pub origin: Origin,
}

pub(crate) enum Contents {
    Sum(usize),
    OneOf(Vec<Bits>),
}

#[derive(Clone, Copy)]
pub(crate) enum Origin {
    Killer(Unit),
    /// The index of a variant rule, and the technique under which its steps go.
    Variant(usize, Technique),
}

impl Cage {
    /// The geometry's cage at `index`.
    pub(super) fn killer(index: usize, name: Message, cells: Vec<usize>, sum: usize) -> Self {
        let origin = Origin::Killer(Unit::new(UnitKind::Cage, index));
        Cage {
            name,
            cells,
            contents: Contents::Sum(sum),
            origin,
        }
    }

    pub fn sum(&self) -> Option<usize> {
        match self.contents {
            Contents::Sum(sum) => Some(sum),
            Contents::OneOf(_) => None,
        }
    }

    pub fn is_killer(&self) -> bool {
        matches!(self.origin, Origin::Killer(_))
    }

    /// Puts a step on a variant rule under that rule's technique. It stays as hard as on a cage.
    pub fn claim(&self, mut deduction: Deduction) -> Deduction {
        if let Origin::Variant(_, technique) = self.origin {
            deduction.technique = technique;
        }
        deduction
    }

    /// "1+2+4", or "1-2-3" if the sum is not the point.
    pub fn name_combination(&self, values: Bits) -> String {
        values
            .into_iter()
            .join(if self.sum().is_some() { "+" } else { "-" })
    }
}

impl Structure {
    pub fn add_cage(&mut self, cage: Cage) {
        let index = self.cages.len();
        for &cell in &cage.cells {
            self.cages_at[cell].push(index);
        }
        if let (&[first, second], Contents::Sum(sum), Origin::Killer(_)) =
            (&cage.cells[..], &cage.contents, cage.origin)
        {
            let pair = PairLogic::new(self, [first, second], |a, b| a + b == *sum);
            self.add_tie(&pair, Premise::Cage(index), &cage.name);
        }
        self.cages.push(cage);
    }
}
