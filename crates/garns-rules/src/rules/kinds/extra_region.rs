//! An extra region: no value repeats in its cells. It is a cage without a sum that is shaded, not outlined.

use garns_base::phrase::count;
use garns_base::{Error, Message};
use itertools::Itertools;

use super::rules_like;
use crate::rules::{Colour, Form, Part, Shape, Variant, VariantKind, Violation};
use crate::{Geometry, say};

garns_base::catalogue! {
    name(cell) { en: "the extra region at {cell}", es: "la región adicional de {cell}" }
    extra_regions() { en: "the extra regions", es: "las regiones adicionales" }
    legend() { en: "No value repeats in a shaded region.", es: "Ningún valor se repite en una región sombreada." }
    repeats(first, second, value) {
        en: "{first} and {second} are in one extra region, and both hold {value}",
        es: "{first} y {second} están en una misma región adicional, y ambas contienen el {value}",
    }
    too_large(cells, size) {
        en: "the values 1 to {size} cannot fill an extra region of {cells}",
        es: "los valores del 1 al {size} no pueden llenar una región adicional de {cells}",
    }
}

const COLOURS: [Colour; 4] = [Colour::Yellow, Colour::Green, Colour::Blue, Colour::Red];

pub(super) struct ExtraRegion;

impl VariantKind for ExtraRegion {
    fn form(&self) -> Form {
        Form {
            may_repeat_cells: false,
            ..Form::on_cells("extra-region", "extra-region r2c2 r2c3 r3c2 r3c3")
        }
    }

    fn plural(&self) -> Message {
        Message::new(extra_regions())
    }

    fn name(&self, rule: &Variant) -> Message {
        Message::new(name(rule.cells()[0]))
    }

    fn legend(&self, _: &Variant, _: &Geometry) -> Message {
        Message::new(legend())
    }

    fn fitted(&self, rule: Variant, _: &Geometry) -> Result<Vec<Variant>, Error> {
        Ok(vec![rule.with_cells(
            rule.cells().iter().copied().sorted().collect(),
        )])
    }

    fn parts(&self, rule: &Variant, _: &Geometry) -> Vec<Part> {
        vec![Part::distinct(rule.cells())]
    }

    fn explain(&self, violation: &Violation) -> Message {
        let Violation {
            cells, held, size, ..
        } = *violation;
        match violation.repeat() {
            Some((a, b)) => Message::new(repeats(cells[a], cells[b], held[a])),
            None => Message::new(too_large(count(cells.len(), say::cells()), size)),
        }
    }

    /// Where colour alone cannot tell the regions apart, each is outlined too.
    fn shapes(&self, rule: &Variant, geometry: &Geometry) -> Vec<Shape> {
        let regions = rules_like(rule, geometry);
        let colour =
            COLOURS[regions.clone().take_while(|&other| other != rule).count() % COLOURS.len()];
        let mut shapes = rule
            .cells()
            .iter()
            .map(|&cell| Shape::tint(cell, colour))
            .collect_vec();
        if regions.clone().count() > COLOURS.len() || !regions.flat_map(Variant::cells).all_unique()
        {
            shapes.push(Shape::Outline {
                cells: rule.cells().to_vec(),
                label: None,
            });
        }
        shapes
    }
}
