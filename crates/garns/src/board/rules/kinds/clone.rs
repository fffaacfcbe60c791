//! Clones: the first half of the cells hold the same values as the second half, in the same order.

use itertools::Itertools;

use super::colour_in_turn;
use crate::board::rules::{
    Colour, Evidence, Form, PairTable, Part, Point, Shape, Variant, VariantKind,
};
use crate::board::{Cell, Geometry};
use crate::error::Error;
use crate::lang::Message;

crate::catalogue! {
    clones() { en: "the clones", es: "los clones" }
    legend() {
        en: "Areas shaded in one colour are clones: their matching cells are equal.",
        es: "Las zonas de un mismo color son clones: sus casillas correspondientes son iguales.",
    }
    differs(contents) { en: "clones must be equal, but {contents}", es: "los clones deben ser iguales, pero {contents}" }
}

const COLOURS: [Colour; 3] = [Colour::Orange, Colour::Purple, Colour::Grey];

pub(super) struct Clones;

fn pairs(rule: &Variant) -> impl Iterator<Item = [Cell; 2]> + Clone {
    let (originals, copies) = rule.cells().split_at(rule.cells().len() / 2);
    originals
        .iter()
        .zip(copies)
        .map(|(&original, &copy)| [original, copy])
}

impl VariantKind for Clones {
    fn form(&self) -> Form {
        Form::on_cells("clone", "clone r1c1 r1c2 r3c3 r3c4")
    }

    fn plural(&self) -> Message {
        Message::new(clones())
    }

    fn legend(&self, _: &Variant) -> Message {
        Message::new(legend())
    }

    fn check(&self, cells: &[Cell], _: &[u32]) -> Result<(), Error> {
        if cells.len().is_multiple_of(2) {
            Ok(())
        } else {
            Err(self.form().refuse_cells(cells))
        }
    }

    fn parts(&self, rule: &Variant, geometry: &Geometry) -> Vec<Part> {
        let equal = PairTable::new(geometry.size(), |a, b| a == b);
        pairs(rule).map(|pair| Part::chain(&pair, &equal)).collect()
    }

    fn explain(&self, evidence: &Evidence) -> Message {
        Message::new(differs(evidence.contents(0..2)))
    }

    /// Where colour and place do not show which cells match, each pair gets a number of its own.
    fn shapes(&self, rule: &Variant, geometry: &Geometry) -> Vec<Shape> {
        let colour = colour_in_turn(rule, geometry, &COLOURS);
        let mut shapes = rule
            .cells()
            .iter()
            .map(|&cell| Shape::tint(cell, colour))
            .collect_vec();
        let all = geometry
            .variants()
            .iter()
            .filter(|other| other.kind() == rule.kind());
        let is_shifted = pairs(rule)
            .map(|[original, copy]| original.step_to(copy))
            .all_equal();
        if !is_shifted || all.clone().count() > COLOURS.len() {
            let earlier_pairs = all
                .take_while(|&other| other != rule)
                .flat_map(pairs)
                .count();
            for (pair, number) in pairs(rule).zip(earlier_pairs + 1..) {
                shapes.extend(pair.map(|cell| Shape::Text {
                    middle: Point::of(cell).moved(30, 34),
                    size: 18,
                    text: format!("={number}"),
                }));
            }
        }
        shapes
    }
}
