//! An arrow: the cells of its shaft total the value in its circle, which is its first cell.
//!
//! If the rule has a number `n`, its first `n` cells make a longer bulb, a *pill*, whose values are
//! read as the digits of the total. A pill that holds 1 and 7 needs a shaft that totals 17.

use garns_base::limits::BULB_CELLS;
use garns_base::{Error, Message};
use itertools::Itertools;

use super::totals::TotalRange;
use crate::rules::constraint::values_where;
use crate::rules::{Colour, Constraint, Form, Part, Point, Shape, Variant, VariantKind, Violation};
use crate::{Cell, Geometry};

garns_base::catalogue! {
    name(cell) { en: "the arrow from {cell}", es: "la flecha de {cell}" }
    arrows() { en: "the arrows", es: "las flechas" }
    legend() { en: "An arrow's cells total the number in its circle.", es: "Las casillas de una flecha suman el número de su círculo." }
    bad_bulb(most) {
        en: "the number of an arrow counts the cells of its bulb: from 1 to {most}, with a cell or more left for the shaft",
        es: "el número de una flecha cuenta las casillas de su bulbo: de 1 a {most}, y debe quedar alguna para el astil",
    }
    differs(total, number) {
        en: "the arrow's cells total {total}, but its circle holds {number}",
        es: "las casillas de la flecha suman {total}, pero su círculo contiene {number}",
    }
    cannot_spell(total, contents) {
        en: "the arrow's cells total {total}, which the digits in its circle cannot spell: {contents}",
        es: "las casillas de la flecha suman {total}, que los dígitos de su círculo no pueden formar: {contents}",
    }
}

const RADIUS: i32 = 40;

pub(super) struct Arrow;

fn bulb_length(rule: &Variant) -> usize {
    rule.values().first().map_or(1, |&length| length as usize)
}

impl VariantKind for Arrow {
    fn form(&self) -> Form {
        let form = Form::on_cells("arrow", "arrow r1c1 r1c2 r1c3");
        Form {
            cells: 2..=*form.cells.end(),
            values: 0..=1,
            ..form
        }
    }

    fn plural(&self) -> Message {
        Message::new(arrows())
    }

    fn name(&self, rule: &Variant) -> Message {
        Message::new(name(rule.cells()[0]))
    }

    fn legend(&self, _: &Variant, _: &Geometry) -> Message {
        Message::new(legend())
    }

    fn check(&self, cells: &[Cell], values: &[u32]) -> Result<(), Error> {
        match *values {
            [length]
                if !(1..=BULB_CELLS).contains(&(length as usize))
                    || length as usize >= cells.len() =>
            {
                Err(Error::argument(bad_bulb(BULB_CELLS)))
            }
            _ => Ok(()),
        }
    }

    fn fitted(&self, rule: Variant, _: &Geometry) -> Result<Vec<Variant>, Error> {
        Ok(vec![if bulb_length(&rule) == 1 {
            rule.with_values(Vec::new())
        } else {
            rule
        }])
    }

    fn parts(&self, rule: &Variant, geometry: &Geometry) -> Vec<Part> {
        let (bulb, shaft) = rule.cells().split_at(bulb_length(rule));
        let digits = (bulb.iter().rev().zip(0..)).map(|(&cell, place)| (cell, -10_i64.pow(place)));
        let terms = shaft.iter().map(|&cell| (cell, 1)).chain(digits);
        let mut constraints = vec![Constraint::sum(terms, 0)];
        // The cells of a pill are decimal digits, so all but the first are at most 9.
        let values = values_where(geometry.size(), |value| value <= 9);
        constraints.extend(
            bulb[1..]
                .iter()
                .map(|&cell| Constraint::Values { cell, values }),
        );
        vec![Part::new(rule.cells(), constraints)]
    }

    fn explain(&self, violation: &Violation) -> Message {
        let (bulb, shaft) = violation.held.split_at(bulb_length(violation.rule));
        let (number, total) = (
            TotalRange::of(bulb, 10, violation.size),
            TotalRange::of(shaft, 1, violation.size),
        );
        if total.least > number.most {
            Message::new(differs(total.low_end(), number.high_end()))
        } else if total.most < number.least {
            Message::new(differs(total.high_end(), number.low_end()))
        } else {
            Message::new(cannot_spell(
                total.low_end(),
                violation.contents(0..bulb.len()),
            ))
        }
    }

    fn shapes(&self, rule: &Variant, _: &Geometry) -> Vec<Shape> {
        let (bulb, shaft) = rule.cells().split_at(bulb_length(rule));
        let start = shaft[0].nearest(bulb).unwrap_or(bulb[0]);
        let mut points = vec![Point::of(start).towards(Point::of(shaft[0]), RADIUS, 0)];
        points.extend(shaft.iter().copied().map(Point::of));
        // The tip goes on past the digit in the last cell.
        let (tail, last) = (points[points.len() - 2], points[points.len() - 1]);
        let tip = last.towards(tail, -28, 0);
        points.push(tip);
        let mut shapes = bulb_shapes(bulb);
        shapes.extend([Shape::thin_line(points), Shape::arrowhead(tail, tip, 13)]);
        shapes
    }
}

/// A pill along a row or a column has one outline. Any other bulb has a ring in each cell, and a
/// line through them.
fn bulb_shapes(bulb: &[Cell]) -> Vec<Shape> {
    /// Half a circle of radius 40, as steps ahead and aside.
    const END: [(i32, i32); 11] = [
        (0, 40),
        (-12, 38),
        (-24, 32),
        (-32, 24),
        (-38, 12),
        (-40, 0),
        (-38, -12),
        (-32, -24),
        (-24, -32),
        (-12, -38),
        (0, -40),
    ];
    let is_straight = bulb.iter().map(|cell| cell.row()).all_equal()
        || bulb.iter().map(|cell| cell.col()).all_equal();
    let is_straight =
        is_straight && bulb.is_sorted() && bulb.windows(2).all(|step| step[0].touches(step[1]));
    let ends = bulb
        .iter()
        .minmax()
        .into_option()
        .filter(|(first, last)| is_straight && first != last);
    let Some((&first, &last)) = ends else {
        let ring = |&cell| Shape::Ring {
            middle: Point::of(cell),
            radius: RADIUS,
            colour: Colour::DarkGrey,
        };
        let link = (bulb.len() > 1).then(|| Shape::through(bulb, 50, Colour::Grey));
        return bulb.iter().map(ring).chain(link).collect();
    };
    let mut outline = Vec::new();
    for (end, other) in [(first, last), (last, first)] {
        outline.extend(
            END.map(|(ahead, aside)| Point::of(end).towards(Point::of(other), ahead, aside)),
        );
    }
    outline.push(outline[0]);
    vec![Shape::thin_line(outline)]
}
