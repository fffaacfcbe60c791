//! A sandwich: in a row or a column, the values between the lowest and the highest have a total.
//!
//! The cells are listed from the end where the clue stands. The first two are enough, and the rest are
//! filled in.

use garns_base::phrase::count;
use garns_base::{Error, Message};

use super::outside::{is_crowded, place_of_clue};
use crate::rules::constraint::values_where;
use crate::rules::{Constraint, Form, Part, Point, Shape, Variant, VariantKind, Violation};
use crate::{Geometry, ValueSet, say};

garns_base::catalogue! {
    name(total, cell) { en: "the {total} sandwich from {cell}", es: "el sándwich de {total} desde {cell}" }
    sandwiches() { en: "the sandwich clues", es: "las pistas de sándwich" }
    legend(size) {
        en: "A number beside a row or column totals the values that stand between its 1 and its {size}.",
        es: "Un número junto a una fila o columna suma los valores situados entre su 1 y su {size}.",
    }
    not_a_line() {
        en: "a sandwich needs the cells of a row or a column, from the edge on; the first two are enough",
        es: "un sándwich necesita las casillas de una fila o una columna, desde el borde; bastan las dos primeras",
    }
    differs(one, highest, size, total, clue) {
        en: "the cells between the 1 at {one} and the {size} at {highest} total {total}, but the sandwich clue is {clue}",
        es: "las casillas entre el 1 de {one} y el {size} de {highest} suman {total}, pero la pista del sándwich es {clue}",
    }
    out_of_reach(one, highest, size, total, empty, clue) {
        en: "the cells between the 1 at {one} and the {size} at {highest} total {total} so far, and no unused values in {empty} more make the sandwich clue, {clue}",
        es: "las casillas entre el 1 de {one} y el {size} de {highest} llevan {total}, y ningún valor sin usar en {empty} más da la pista del sándwich, {clue}",
    }
    no_places(first, last, size, clue) {
        en: "from {first} to {last}, no places for 1 and {size} leave the sandwich clue, {clue}, between them",
        es: "de {first} a {last}, ninguna posición del 1 y del {size} deja entre ellos la pista del sándwich, {clue}",
    }
}

/// Every set of values that could fill a sandwich is listed, and a larger board has too many sets.
const LARGEST_SIDE: u16 = 16;

pub(super) struct Sandwich;

/// The sets of values that can lie between 1 and `size`, and have this total.
fn fillings(total: u32, size: u16) -> impl Iterator<Item = u64> {
    let sets = (0..1 << (size - 2)).map(|set| set << 1);
    sets.filter(move |&set| ValueSet::of_bits(set).total() == total)
}

impl VariantKind for Sandwich {
    fn form(&self) -> Form {
        let form = Form::on_cells("sandwich", "sandwich 5 r1c1 r1c2");
        Form {
            cells: 2..=*form.cells.end(),
            values: 1..=1,
            largest_side: LARGEST_SIDE,
            ..form
        }
    }

    fn plural(&self) -> Message {
        Message::new(sandwiches())
    }

    fn name(&self, rule: &Variant) -> Message {
        Message::new(name(rule.values()[0], rule.cells()[0]))
    }

    fn legend(&self, _: &Variant, geometry: &Geometry) -> Message {
        Message::new(legend(geometry.size()))
    }

    fn fitted(&self, rule: Variant, geometry: &Geometry) -> Result<Vec<Variant>, Error> {
        let (given, (outside, step)) = (rule.cells(), place_of_clue(rule.cells()));
        if !given[0].touches(given[1]) || geometry.has_cell(outside) {
            return Err(Error::argument(not_a_line()));
        }
        let cells = outside.line_ahead(step, geometry.side());
        if given.len() > 2 && given != cells {
            return Err(Error::argument(not_a_line()));
        }
        Ok(vec![rule.with_cells(cells)])
    }

    /// For each set of values with the right total, and each place where it can start, there are two
    /// cases: one with the 1 before it, and one with the 1 after it.
    fn parts(&self, rule: &Variant, geometry: &Geometry) -> Vec<Part> {
        let (size, side) = (geometry.size(), geometry.side());
        let (lowest, highest) = (1, 1 << (size - 1));
        let mut cases = Vec::new();
        for filling in fillings(rule.values()[0], size) {
            let length = filling.count_ones() as usize;
            let others = values_where(size, |value| value != 1 && value != size) & !filling;
            for start in 0..side - length - 1 {
                for ends in [(lowest, highest), (highest, lowest)] {
                    let mut case = vec![others; side];
                    case[start + 1..][..length].fill(filling);
                    (case[start], case[start + length + 1]) = ends;
                    cases.extend(case);
                }
            }
        }
        let part = Part::new(
            rule.cells(),
            [Constraint::cases(rule.cells(), cases.into())],
        );
        vec![Part {
            assumes_no_repeats: true,
            ..part
        }]
    }

    fn explain(&self, violation: &Violation) -> Message {
        let Violation {
            rule,
            cells,
            held,
            size,
        } = *violation;
        let clue = rule.values()[0];
        let [Some(one), Some(highest)] =
            [1, size].map(|end| held.iter().position(|&value| value == end))
        else {
            return Message::new(no_places(cells[0], cells[cells.len() - 1], size, clue));
        };
        let inner = &held[one.min(highest) + 1..one.max(highest)];
        let (one, highest, total) = (cells[one], cells[highest], inner.iter().sum::<u16>());
        match inner.iter().filter(|&&value| value == 0).count() {
            0 => Message::new(differs(one, highest, size, total, clue)),
            empty => Message::new(out_of_reach(
                one,
                highest,
                size,
                total,
                count(empty, say::cells()),
                clue,
            )),
        }
    }

    fn shapes(&self, rule: &Variant, geometry: &Geometry) -> Vec<Shape> {
        let (outside, _) = place_of_clue(rule.cells());
        let retreat = if is_crowded(outside, geometry) {
            -22
        } else {
            0
        };
        let middle = Point::of(outside).towards(Point::of(rule.cells()[0]), retreat, 0);
        vec![Shape::Text {
            middle,
            size: 44,
            text: rule.values()[0].to_string(),
        }]
    }
}
