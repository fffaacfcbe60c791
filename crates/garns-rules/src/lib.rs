//! The rules of Sudoku as data: cells, units, cages, variants, and the [`Geometry`] that holds them.
//! Nothing here knows what is written on a board.
//!
//! Use the `garns` crate instead. Whatever it does not export may change in any release.

mod cell;
mod footprint;
mod geometry;
mod grid;
mod grid_name;
pub mod killer;
mod layout;
mod rule;
mod rules;
mod say;
mod symmetry;
mod unit;
mod value_set;

pub use cell::Cell;
pub use footprint::Footprint;
pub use geometry::{BoxSet, Geometry};
pub use grid::Grid;
pub use killer::{CageQuery, Combinations};
pub use layout::{Layout, LayoutName};
pub use rule::Rule;
pub use rules::{
    Cage, Colour, Constraint, Diagonal, ExtraRule, PairTable, Part, Point, Shape, VARIANT_KINDS,
    Variant, place_of_clue,
};
pub use symmetry::Symmetry;
pub use unit::{Unit, UnitKind};
pub use value_set::ValueSet;
