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
        let is_own =
            |unit: &Unit| unit.kind() == UnitKind::Diagonal && unit.index() == *self as usize;
        let distinct = |unit| Constraint::Distinct {
            cells: geometry.cells(unit),
            sum: None,
        };
        geometry.houses().filter(is_own).map(distinct).collect()
    }

    fn shapes(&self, geometry: &Geometry) -> Vec<Shape> {
        let from_left = *self == Diagonal::Main;
        let corners = geometry.grid_corners().iter();
        corners
            .map(|&corner| Shape::Diagonal { corner, from_left })
            .collect()
    }

    fn sized_line(&self) -> String {
        format!("diagonal {}", self.name())
    }

    fn plural(&self) -> Message {
        Message::new(say::the_diagonals())
    }
}
