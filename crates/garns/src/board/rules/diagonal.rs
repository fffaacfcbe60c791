//! A diagonal on which no value repeats.

use super::{Constraint, ExtraRule, Shape};
use crate::board::{Geometry, Unit, UnitKind};
use crate::lang::{Message, say};

/// One of a board's two long diagonals.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Diagonal {
    /// From the top left to the bottom right.
    Main,
    /// From the top right to the bottom left.
    Anti,
}

impl Diagonal {
    pub(crate) const BOTH: [Diagonal; 2] = [Diagonal::Main, Diagonal::Anti];

    /// Its name in files.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Diagonal::Main => "main",
            Diagonal::Anti => "anti",
        }
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::BOTH
            .into_iter()
            .find(|diagonal| diagonal.name().eq_ignore_ascii_case(name))
    }
}

impl ExtraRule for Diagonal {
    fn constraints(&self, geometry: &Geometry) -> Vec<Constraint> {
        let cells = geometry.cells(Unit::new(UnitKind::Diagonal, *self as usize));
        vec![Constraint::Distinct { cells, sum: None }]
    }

    fn shapes(&self, _: &Geometry) -> Vec<Shape> {
        vec![Shape::Diagonal {
            from_left: *self == Diagonal::Main,
        }]
    }

    fn sized_line(&self) -> String {
        format!("diagonal {}", self.name())
    }

    fn plural(&self) -> Message {
        Message::new(say::the_diagonals())
    }
}
