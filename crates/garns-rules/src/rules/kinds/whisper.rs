//! A whisper: each value on a line differs from the next by some number or more. Unless it is given, that
//! number is half the side, rounded up.

use garns_base::{Error, Message};
use itertools::Itertools;

use super::rules_like;
use crate::Geometry;
use crate::rules::{Colour, Form, PairTable, Part, Point, Shape, Variant, VariantKind, Violation};

garns_base::catalogue! {
    name(cell) { en: "the whisper line from {cell}", es: "la línea de susurros de {cell}" }
    whispers() { en: "the whisper lines", es: "las líneas de susurros" }
    legend(least) {
        en: "Along a green line, each value differs from the next by {least} or more.",
        es: "En una línea verde, cada valor difiere del siguiente en {least} o más.",
    }
    legend_of_numbers() {
        en: "Along a green line, each value differs from the next by its number or more.",
        es: "En una línea verde, cada valor difiere del siguiente en su número o más.",
    }
    too_close(least, contents) {
        en: "on the whisper line, each value must differ from the next by {least} or more, but {contents}",
        es: "en la línea de susurros, cada valor debe diferir del siguiente en {least} o más, pero {contents}",
    }
    cannot_be_filled(least, size, contents) {
        en: "the values 1 to {size} cannot fill the whisper line with differences of {least} or more: {contents}",
        es: "los valores del 1 al {size} no pueden llenar la línea de susurros con diferencias de {least} o más: {contents}",
    }
}

pub(super) struct Whisper;

impl VariantKind for Whisper {
    fn form(&self) -> Form {
        Form {
            aliases: &["whispers"],
            values: 0..=1,
            ..Form::on_cells("whisper", "whisper r1c1 r1c2 r1c3")
        }
    }

    fn plural(&self) -> Message {
        Message::new(whispers())
    }

    fn name(&self, rule: &Variant) -> Message {
        Message::new(name(rule.cells()[0]))
    }

    fn legend(&self, rule: &Variant, geometry: &Geometry) -> Message {
        if rules_like(rule, geometry).map(Variant::values).all_equal() {
            Message::new(legend(rule.values()[0]))
        } else {
            Message::new(legend_of_numbers())
        }
    }

    fn fitted(&self, rule: Variant, geometry: &Geometry) -> Result<Vec<Variant>, Error> {
        Ok(vec![rule.or_value(geometry.size().div_ceil(2).into())])
    }

    fn parts(&self, rule: &Variant, geometry: &Geometry) -> Vec<Part> {
        let apart = PairTable::new(geometry.size(), |a, b| {
            u32::from(a.abs_diff(b)) >= rule.values()[0]
        });
        vec![Part::chain(rule.cells(), &apart)]
    }

    fn explain(&self, violation: &Violation) -> Message {
        let (held, least) = (violation.held, violation.rule.values()[0]);
        let mut steps = violation.filled().tuple_windows();
        match steps.find(|&(a, b)| b == a + 1 && u32::from(held[a].abs_diff(held[b])) < least) {
            Some((a, b)) => Message::new(too_close(least, violation.contents([a, b]))),
            None => Message::new(cannot_be_filled(
                least,
                violation.size,
                violation.contents(violation.filled()),
            )),
        }
    }

    /// Where a board's lines have different numbers, each shows its own.
    fn shapes(&self, rule: &Variant, geometry: &Geometry) -> Vec<Shape> {
        let mut shapes = vec![Shape::through(rule.cells(), 19, Colour::Green)];
        if let [first, second, ..] = *rule.cells()
            && !rules_like(rule, geometry).map(Variant::values).all_equal()
        {
            let text = format!("{}+", rule.values()[0]);
            shapes.push(Shape::Text {
                middle: Point::between(first, second),
                size: 22,
                text,
            });
        }
        shapes
    }
}
