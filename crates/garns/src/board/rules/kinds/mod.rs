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
mod palindrome;
mod parity;
mod quadruple;
mod renban;
mod sandwich;
mod thermometer;
mod totals;
mod whisper;

use super::{Colour, Variant, VariantKind};
use crate::board::Geometry;
use dots::Relation;
pub(crate) use little_killer::place_of_diagonal_clue;

/// Every kind of variant rule.
pub(crate) const VARIANT_KINDS: [&dyn VariantKind; 27] = [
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

/// The `colours` go in turn to a board's rules of one kind, so that they can be told apart.
fn colour_in_turn(rule: &Variant, geometry: &Geometry, colours: &[Colour]) -> Colour {
    let earlier = geometry
        .variants()
        .iter()
        .take_while(|&other| other != rule);
    colours[earlier.filter(|other| other.kind() == rule.kind()).count() % colours.len()]
}
