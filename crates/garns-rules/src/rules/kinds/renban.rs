//! A renban line: its values are distinct and make an unbroken run, in any order.

use garns_base::Message;
use garns_base::phrase::count;
use itertools::Itertools;

use crate::rules::constraint::values_where;
use crate::rules::{Colour, Constraint, Form, Part, Shape, Variant, VariantKind, Violation};
use crate::{Geometry, say};

garns_base::catalogue! {
    name(cell) { en: "the renban line from {cell}", es: "la línea renban de {cell}" }
    renbans() { en: "the renban lines", es: "las líneas renban" }
    legend() {
        en: "A purple line holds consecutive values, in any order.",
        es: "Una línea morada contiene valores consecutivos, en cualquier orden.",
    }
    repeats(contents) { en: "no value may repeat on the renban line, but {contents}", es: "ningún valor puede repetirse en la línea renban, pero {contents}" }
    too_far(cells, contents) {
        en: "the values are too far apart for a renban line of {cells}: {contents}",
        es: "los valores distan demasiado para una línea renban de {cells}: {contents}",
    }
    too_long(cells, size) {
        en: "the values 1 to {size} cannot fill a renban line of {cells}",
        es: "los valores del 1 al {size} no pueden llenar una línea renban de {cells}",
    }
}

pub(super) struct Renban;

impl VariantKind for Renban {
    fn form(&self) -> Form {
        Form::on_cells("renban", "renban r1c1 r1c2 r1c3")
    }

    fn plural(&self) -> Message {
        Message::new(renbans())
    }

    fn name(&self, rule: &Variant) -> Message {
        Message::new(name(rule.cells()[0]))
    }

    fn legend(&self, _: &Variant, _: &Geometry) -> Message {
        Message::new(legend())
    }

    /// There is a case for each run. A cell that the line passes twice counts once.
    fn parts(&self, rule: &Variant, geometry: &Geometry) -> Vec<Part> {
        let cells = rule.cells().iter().copied().unique().collect_vec();
        let (size, length) = (geometry.size(), cells.len() as u16);
        let mut cases = Vec::new();
        for lowest in 1..=(size + 1).saturating_sub(length) {
            let run = values_where(size, |value| (lowest..lowest + length).contains(&value));
            cases.extend(std::iter::repeat_n(run, cells.len()));
        }
        let mut part = Part::distinct(&cells);
        part.constraints
            .push(Constraint::cases(&cells, cases.into()));
        vec![part]
    }

    fn explain(&self, violation: &Violation) -> Message {
        let length = count(violation.cells.len(), say::cells());
        let extremes = violation
            .filled()
            .minmax_by_key(|&position| violation.held[position]);
        match (violation.repeat(), extremes.into_option()) {
            (Some((a, b)), _) => Message::new(repeats(violation.contents([a, b]))),
            (None, Some((low, high))) if violation.cells.len() <= violation.size.into() => {
                Message::new(too_far(length, violation.contents([low, high])))
            }
            _ => Message::new(too_long(length, violation.size)),
        }
    }

    fn shapes(&self, rule: &Variant, _: &Geometry) -> Vec<Shape> {
        vec![Shape::through(rule.cells(), 36, Colour::Purple)]
    }
}
