//! The techniques of the variant rules, with one kind or family to a file.
//!
//! Each file states its rule as conditions, ties and cages, in the rule's own words. `finders.rs` then finds
//! the steps that those give. A rule that only keeps cells apart, such as anti-knight, needs no file:
//! its cells see each other, and `rivals.rs` makes use of that.

pub(super) mod between;
mod builder;
pub(super) mod dots;
pub(super) mod equal;
pub(super) mod extremes;
mod fillings;
pub(super) mod finders;
mod houses;
pub(super) mod indexer;
mod limits;
pub(super) mod neighbours;
pub(super) mod parity;
pub(super) mod quadruple;
pub(super) mod renban;
pub(super) mod rivals;
mod runs;
pub(super) mod sandwich;
pub(super) mod thermometer;
pub(super) mod totals;
pub(super) mod whisper;

use garns_rules::Geometry;

use crate::model::Structure;
use builder::Builder;

/// Adds to a structure all that the variant rules of its geometry say.
pub(crate) fn add_rules(structure: &mut Structure, geometry: &Geometry) {
    let mut pairs = Vec::new();
    for (index, rule) in geometry.variants().iter().enumerate() {
        let mut builder = Builder {
            structure,
            geometry,
            rule,
            index,
            pairs: &mut pairs,
        };
        match rule.kind() {
            "thermometer" => thermometer::add_strict(&mut builder),
            "slow-thermometer" => thermometer::add_slow(&mut builder),
            "difference" => dots::add_white(&mut builder),
            "ratio" => dots::add_black(&mut builder),
            "xv" => dots::add_total(&mut builder),
            "no-difference" | "no-ratio" | "no-sum" => neighbours::add(&mut builder),
            "arrow" => totals::add_arrow(&mut builder),
            "little-killer" => totals::add_little_killer(&mut builder),
            "quadruple" => quadruple::add(&mut builder),
            "between-line" => between::add(&mut builder),
            "palindrome" | "clone" => equal::add(&mut builder),
            "whisper" => whisper::add(&mut builder),
            "renban" => renban::add(&mut builder),
            "odd" | "even" => parity::add(&mut builder),
            "sandwich" => sandwich::add(&mut builder),
            "maximum" | "minimum" => extremes::add(&mut builder),
            "row-indexer" | "column-indexer" => indexer::add(&mut builder),
            "extra-region" | "disjoint-groups" => houses::add(&mut builder),
            kind => debug_assert!(
                matches!(kind, "anti-knight" | "anti-king"),
                "{kind} has no technique"
            ),
        }
    }
    runs::add(structure, &pairs);
}
