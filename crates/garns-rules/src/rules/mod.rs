//! The rules that a board may have beyond its rows, columns and boxes.
//!
//! A rule says what it means by lowering itself to a few [`Constraint`]s, and how it looks by
//! listing [`Shape`]s. The solvers, the auditor, the generator and the writers see nothing else, so
//! they need no change for a new kind of rule. Each family of variant rules has a file in `kinds`.

mod cage;
mod constraint;
mod diagonal;
mod kind;
mod kinds;
mod part;
mod shape;
mod variant;

pub use cage::Cage;
pub use constraint::{Constraint, PairTable};
pub use diagonal::Diagonal;
pub use kind::{Form, VariantKind, Violation};
pub use kinds::{VARIANT_KINDS, place_of_clue};
pub use part::Part;
pub use shape::{Colour, Point, Shape};
pub use variant::Variant;

use garns_base::Message;

use super::Geometry;

/// What the rest of the library needs of any rule: a diagonal, a cage or a variant.
pub trait ExtraRule {
    /// What must hold for the rule to be met.
    fn constraints(&self, geometry: &Geometry) -> Vec<Constraint>;

    /// How it is drawn.
    fn shapes(&self, geometry: &Geometry) -> Vec<Shape>;

    /// Its line in the sized format.
    fn sized_line(&self) -> String;

    /// What all the rules of its kind are called: "the cages".
    fn plural(&self) -> Message;
}
