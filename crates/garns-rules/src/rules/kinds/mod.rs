//! The kinds of variant rule, one family to a file.

mod arrow;
mod between;
mod chess;
mod clone;
mod disjoint;
mod dots;
mod extra_region;
mod extremes;
mod indexer;
mod little_killer;
mod negatives;
mod outside;
mod palindrome;
mod parity;
mod quadruple;
mod renban;
mod sandwich;
mod thermometer;
mod totals;
mod whisper;

use super::{Variant, VariantKind};
use crate::Geometry;
use dots::Relation;
pub use outside::place_of_clue;

/// Every kind of variant rule.
pub const VARIANT_KINDS: [&dyn VariantKind; 27] = [
    &thermometer::Thermometer::Strict,
    &chess::Chess::Knight,
    &chess::Chess::King,
    &thermometer::Thermometer::Slow,
    &dots::Dot(Relation::Difference),
    &dots::Dot(Relation::Ratio),
    &dots::Dot(Relation::Sum),
    &negatives::Negative(Relation::Difference),
    &negatives::Negative(Relation::Ratio),
    &negatives::Negative(Relation::Sum),
    &arrow::Arrow,
    &quadruple::Quadruple,
    &between::BetweenLine,
    &little_killer::LittleKiller,
    &palindrome::Palindrome,
    &whisper::Whisper,
    &renban::Renban,
    &parity::Parity::Odd,
    &parity::Parity::Even,
    &disjoint::DisjointGroups,
    &clone::Clones,
    &sandwich::Sandwich,
    &extremes::Extreme::Maximum,
    &extremes::Extreme::Minimum,
    &extra_region::ExtraRegion,
    &indexer::Indexer::Row,
    &indexer::Indexer::Column,
];

/// The board's rules of the same kind as `rule`, which is one of them.
fn rules_like<'a>(
    rule: &Variant,
    geometry: &'a Geometry,
) -> impl Iterator<Item = &'a Variant> + Clone + use<'a> {
    let kind = rule.kind();
    geometry
        .variants()
        .iter()
        .filter(move |other| other.kind() == kind)
}
