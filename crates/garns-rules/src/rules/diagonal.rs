//! A diagonal on which no value repeats.

use garns_base::Message;

use super::{Constraint, ExtraRule, Shape};
use crate::{Geometry, Unit, UnitKind, say};

garns_base::named_enum! {
    /// One of a board's two long diagonals.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    pub enum Diagonal {
        /// From the top left to the bottom right.
        Main = "main",
        /// From the top right to the bottom left.
        Anti = "anti",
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
