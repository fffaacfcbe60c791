//! A little killer: a diagonal from edge to edge has a total, and its values may repeat.
//!
//! The cells are listed from the end where the clue stands. The first two are enough, and the rest are
//! filled in.

use garns_base::{Error, Message};

use super::outside::{is_crowded, place_of_clue};
use super::totals::TotalRange;
use crate::Geometry;
use crate::rules::{Constraint, Form, Part, Point, Shape, Variant, VariantKind, Violation};

garns_base::catalogue! {
    name(total, cell) { en: "the {total} diagonal from {cell}", es: "la diagonal de {total} desde {cell}" }
    little_killers() { en: "the little killer clues", es: "las sumas diagonales" }
    legend() {
        en: "A number with a small arrow is the total of that diagonal.",
        es: "Un número con una flecha pequeña es la suma de esa diagonal.",
    }
    not_a_diagonal() {
        en: "a little killer needs the cells of a diagonal, from the edge on; the first two are enough",
        es: "una suma diagonal necesita las casillas de una diagonal, desde el borde; bastan las dos primeras",
    }
    differs(first, last, total, clue) {
        en: "the diagonal from {first} to {last} totals {total}, but its clue is {clue}",
        es: "la diagonal de {first} a {last} suma {total}, pero su pista es {clue}",
    }
}

pub(super) struct LittleKiller;

impl VariantKind for LittleKiller {
    fn form(&self) -> Form {
        Form {
            values: 1..=1,
            ..Form::on_cells("little-killer", "little-killer 6 r1c3 r2c2")
        }
    }

    fn plural(&self) -> Message {
        Message::new(little_killers())
    }

    fn name(&self, rule: &Variant) -> Message {
        Message::new(name(rule.values()[0], rule.cells()[0]))
    }

    fn legend(&self, _: &Variant, _: &Geometry) -> Message {
        Message::new(legend())
    }

    fn fitted(&self, rule: Variant, geometry: &Geometry) -> Result<Vec<Variant>, Error> {
        let (outside, (down, right)) = place_of_clue(rule.cells());
        if down.abs() != 1 || right.abs() != 1 || geometry.has_cell(outside) {
            return Err(Error::argument(not_a_diagonal()));
        }
        let cells = outside.line_ahead((down, right), geometry.side());
        let is_complete = rule.cells() == cells || rule.cells().len() == 2;
        if !is_complete {
            return Err(Error::argument(not_a_diagonal()));
        }
        Ok(vec![rule.with_cells(cells)])
    }

    fn parts(&self, rule: &Variant, _: &Geometry) -> Vec<Part> {
        let terms = rule.cells().iter().map(|&cell| (cell, 1));
        vec![Part::new(
            rule.cells(),
            [Constraint::sum(terms, rule.values()[0].into())],
        )]
    }

    fn explain(&self, violation: &Violation) -> Message {
        let Violation {
            rule,
            cells,
            held,
            size,
        } = *violation;
        let (range, clue) = (TotalRange::of(held, 1, size), rule.values()[0]);
        let total = if range.least > clue.into() {
            range.low_end()
        } else {
            range.high_end()
        };
        Message::new(differs(cells[0], cells[cells.len() - 1], total, clue))
    }

    fn shapes(&self, rule: &Variant, geometry: &Geometry) -> Vec<Shape> {
        let (outside, (down, right)) = place_of_clue(rule.cells());
        let at = |distance: i32| {
            Point::of(outside).moved(i32::from(right) * distance, i32::from(down) * distance)
        };
        let (middle, size, tail) = match is_crowded(outside, geometry) {
            true => (at(21), 26, at(35)),
            false => (at(4), 36, at(26)),
        };
        vec![
            Shape::Text {
                middle,
                size,
                text: rule.values()[0].to_string(),
            },
            Shape::thin_line(vec![tail, at(46)]),
            Shape::arrowhead(tail, at(46), 7),
        ]
    }
}
