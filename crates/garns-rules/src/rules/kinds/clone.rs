//! Clones: the first half of the cells hold the same values as the second half, in the same order.

use std::collections::BTreeSet;

use garns_base::{Error, Message};
use itertools::Itertools;

use super::rules_like;
use crate::rules::{Colour, Form, PairTable, Part, Point, Shape, Variant, VariantKind, Violation};
use crate::{Cell, Geometry};

garns_base::catalogue! {
    name(cell) { en: "the clone at {cell}", es: "el clon de {cell}" }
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

    fn name(&self, rule: &Variant) -> Message {
        Message::new(name(rule.cells()[0]))
    }

    fn legend(&self, _: &Variant, _: &Geometry) -> Message {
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

    fn explain(&self, violation: &Violation) -> Message {
        Message::new(differs(violation.contents(0..2)))
    }

    /// The board's first clone rule draws all of them, because clones that share cells must get one
    /// colour. If colour and shape would not show which cells match, matching cells are also labelled
    /// `=1`, `=2` and so on.
    fn shapes(&self, rule: &Variant, geometry: &Geometry) -> Vec<Shape> {
        let all = rules_like(rule, geometry);
        if all.clone().next() != Some(rule) {
            return Vec::new();
        }
        let areas = groups(
            all.clone()
                .flat_map(|rule| rule.cells().windows(2))
                .map(|step| [step[0], step[1]]),
        );
        let mut shapes = Vec::new();
        for (cells, &colour) in areas.iter().zip(COLOURS.iter().cycle()) {
            shapes.extend(cells.iter().map(|&cell| Shape::tint(cell, colour)));
        }
        let is_shifted = |rule| {
            pairs(rule)
                .map(|[original, copy]| original.step_to(copy))
                .all_equal()
        };
        if areas.len() > COLOURS.len() || !all.clone().all(is_shifted) {
            for (cells, number) in groups(all.flat_map(pairs)).iter().zip(1..) {
                shapes.extend(cells.iter().map(|&cell| Shape::Text {
                    middle: Point::of(cell).moved(30, 34),
                    size: 18,
                    text: format!("={number}"),
                }));
            }
        }
        shapes
    }
}

/// The connected components of the graph whose edges are `links`.
fn groups(links: impl Iterator<Item = [Cell; 2]>) -> Vec<BTreeSet<Cell>> {
    let mut groups: Vec<BTreeSet<Cell>> = Vec::new();
    for link in links {
        match link.map(|cell| groups.iter().position(|group| group.contains(&cell))) {
            [None, None] => groups.push(link.into()),
            [Some(first), Some(second)] if first != second => {
                let later = groups.remove(first.max(second));
                groups[first.min(second)].extend(later);
            }
            [Some(group), _] | [_, Some(group)] => groups[group].extend(link),
        }
    }
    groups
}
