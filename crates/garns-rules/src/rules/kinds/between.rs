//! A between line: its inner values lie strictly between those at its two ends. Either end may be the lower.

use std::sync::Arc;

use garns_base::Message;
use itertools::Itertools;

use crate::Geometry;
use crate::rules::constraint::values_where;
use crate::rules::{Colour, Constraint, Form, Part, Point, Shape, Variant, VariantKind, Violation};

garns_base::catalogue! {
    name(cell) { en: "the between line from {cell}", es: "la línea de valores intermedios de {cell}" }
    between_lines() { en: "the between lines", es: "las líneas de valores intermedios" }
    legend() {
        en: "The values on a line that joins two circles lie between those in the circles.",
        es: "Los valores de una línea que une dos círculos quedan entre los de los círculos.",
    }
    needs_ends(low, high, but) {
        en: "the between line needs one end below {low} and the other above {high}, but {but}",
        es: "la línea de valores intermedios necesita un extremo menor que {low} y otro mayor que {high}, pero {but}",
    }
    values_run(size) { en: "the values run from 1 to {size}", es: "los valores van del 1 al {size}" }
    no_room(contents) {
        en: "no value can lie between the ends of the between line: {contents}",
        es: "ningún valor cabe entre los extremos de la línea de valores intermedios: {contents}",
    }
}

const RADIUS: i32 = 40;

pub(super) struct BetweenLine;

impl VariantKind for BetweenLine {
    fn form(&self) -> Form {
        Form::on_cells("between-line", "between r1c1 r1c2 r1c3")
    }

    fn plural(&self) -> Message {
        Message::new(between_lines())
    }

    fn name(&self, rule: &Variant) -> Message {
        Message::new(name(rule.cells()[0]))
    }

    fn legend(&self, _: &Variant, _: &Geometry) -> Message {
        Message::new(legend())
    }

    /// Each inner cell is constrained together with the two ends. For each value that it could hold,
    /// there is one case with the first end below that value and the last above it, and one the other
    /// way round.
    fn parts(&self, rule: &Variant, geometry: &Geometry) -> Vec<Part> {
        let [first, inner @ .., last] = rule.cells() else {
            return Vec::new();
        };
        let (size, mut cases) = (geometry.size(), Vec::new());
        for value in 2..size {
            let below = values_where(size, |end| end < value);
            let above = values_where(size, |end| end > value);
            let itself = 1 << (value - 1);
            cases.extend([below, itself, above, above, itself, below]);
        }
        let cases: Arc<[u64]> = cases.into();
        let constraints = inner
            .iter()
            .map(|&cell| Constraint::cases(&[*first, cell, *last], cases.clone()));
        vec![Part::new(rule.cells(), constraints)]
    }

    fn explain(&self, violation: &Violation) -> Message {
        let last = violation.held.len() - 1;
        let ends = violation.contents([0, last]);
        let inner = violation.held[1..last].iter().filter(|&&value| value != 0);
        match inner.minmax().into_option() {
            Some((&low, &high)) if low == 1 || high == violation.size => {
                Message::new(needs_ends(low, high, values_run(violation.size)))
            }
            Some((low, high)) => Message::new(needs_ends(low, high, ends)),
            None => Message::new(no_room(ends)),
        }
    }

    fn shapes(&self, rule: &Variant, _: &Geometry) -> Vec<Shape> {
        let mut points = rule.cells().iter().copied().map(Point::of).collect_vec();
        let (last, colour) = (points.len() - 1, Colour::DarkGrey);
        let mut shapes = Vec::from([points[0], points[last]].map(|middle| Shape::Ring {
            middle,
            radius: RADIUS,
            colour,
        }));
        if last > 0 {
            points[0] = points[0].towards(points[1], RADIUS, 0);
            points[last] = points[last].towards(points[last - 1], RADIUS, 0);
            shapes.push(Shape::thin_line(points));
        }
        shapes
    }
}
