//! The rules that a board may have beyond its rows, columns and boxes. Each kind has one file.
//!
//! A rule says what it means by lowering itself to a few [`Constraint`]s, and how it looks by
//! listing [`Shape`]s. The solvers, the auditor, the generator and the writers see nothing else, so
//! they need no change for a new kind of rule.

mod anti_knight;
mod cage;
mod constraint;
mod diagonal;
mod shape;
mod thermometer;
mod variant;

pub use cage::Cage;
pub(crate) use constraint::{Constraint, PairTable, Part};
pub use diagonal::Diagonal;
pub(crate) use shape::Shape;
pub use variant::Variant;

use std::panic::RefUnwindSafe;

use super::{Cell, Geometry};
use crate::error::Error;
use crate::lang::Message;

/// Every kind of variant rule.
pub(crate) const VARIANT_KINDS: [&dyn VariantKind; 2] =
    [&thermometer::Thermometer, &anti_knight::AntiKnight];

/// What the rest of the library needs of any rule: a diagonal, a cage or a variant.
pub(crate) trait ExtraRule {
    /// What must hold for the rule to be met.
    fn constraints(&self, geometry: &Geometry) -> Vec<Constraint>;

    /// How it is drawn.
    fn shapes(&self, geometry: &Geometry) -> Vec<Shape>;

    /// Its line in the sized format.
    fn sized_line(&self) -> String;

    /// What all the rules of its kind are called: "the cages".
    fn plural(&self) -> Message;
}

/// A kind of variant rule. No method has a default, so the compiler asks for every part.
pub(crate) trait VariantKind: Sync + RefUnwindSafe {
    /// Its name in JSON and in the libraries.
    fn name(&self) -> &'static str;

    /// The word that starts its line in the sized format.
    fn keyword(&self) -> &'static str;

    /// Such a line, for messages and tests. It fits any board from 4 × 4 up.
    fn example(&self) -> &'static str;

    /// What all the rules of this kind are called: "the thermometers".
    fn plural(&self) -> Message;

    /// Whether a rule of this kind can have these cells and values. The cells are on the board.
    fn check_form(&self, cells: &[Cell], values: &[u32]) -> Result<(), Error>;

    /// The pieces of the rule that are checked and reported one by one.
    fn parts(&self, rule: &Variant, geometry: &Geometry) -> Vec<Part>;

    /// Why a part cannot be met on a board of this size. `held` has the value in each of its cells,
    /// or 0. `cells` only names them: a user may be counting rows and columns from 0.
    fn explain(&self, rule: &Variant, cells: &[Cell], held: &[u16], size: u16) -> Message;

    /// How the rule is drawn.
    fn shapes(&self, rule: &Variant, geometry: &Geometry) -> Vec<Shape>;
}
