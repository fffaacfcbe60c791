//! A thermometer: the values rise from the bulb, which is its first cell, to the tip. On a slow one they
//! may also stay the same.

use garns_base::Message;
use garns_base::phrase::count;
use itertools::Itertools;

use crate::rules::{Colour, Form, PairTable, Part, Point, Shape, Variant, VariantKind, Violation};
use crate::{Geometry, say};

garns_base::catalogue! {
    strict_name(cell) { en: "the thermometer from {cell}", es: "el termómetro de {cell}" }
    slow_name(cell) { en: "the slow thermometer from {cell}", es: "el termómetro lento de {cell}" }
    thermometers() { en: "the thermometers", es: "los termómetros" }
    slow_thermometers() { en: "the slow thermometers", es: "los termómetros lentos" }
    legend() { en: "Values rise along a grey thermometer, from its bulb.", es: "Los valores crecen por un termómetro gris, desde el bulbo." }
    slow_legend() {
        en: "Values never fall along a blue thermometer, from its bulb.",
        es: "Los valores nunca bajan por un termómetro azul, desde el bulbo.",
    }
    falls(contents) { en: "the values fall along the slow thermometer: {contents}", es: "los valores bajan por el termómetro lento: {contents}" }
    too_long(cells, size) {
        en: "the values 1 to {size} cannot rise along a thermometer of {cells}",
        es: "los valores del 1 al {size} no pueden crecer a lo largo de un termómetro de {cells}",
    }
    too_low(cell, value, least) {
        en: "on the thermometer, {cell} holds {value} but needs at least {least}, to rise from the bulb",
        es: "en el termómetro, {cell} contiene un {value} pero necesita al menos un {least}, para crecer desde el bulbo",
    }
    too_low_after(cell, value, least, earlier, earlier_value) {
        en: "on the thermometer, {cell} holds {value} but needs at least {least}, since {earlier} holds {earlier_value}",
        es: "en el termómetro, {cell} contiene un {value} pero necesita al menos un {least}, porque {earlier} contiene un {earlier_value}",
    }
    too_high(cell, value, most) {
        en: "on the thermometer, {cell} holds {value} but can take at most {most}, to go on rising to the tip",
        es: "en el termómetro, {cell} contiene un {value} pero admite como mucho un {most}, para seguir creciendo hasta la punta",
    }
}

pub(super) enum Thermometer {
    Strict,
    Slow,
}

impl VariantKind for Thermometer {
    fn form(&self) -> Form {
        match self {
            Thermometer::Strict => Form {
                may_repeat_cells: false,
                ..Form::on_cells("thermometer", "thermo r1c1 r1c2 r1c3")
            },
            Thermometer::Slow => Form::on_cells("slow-thermometer", "slow-thermo r1c1 r1c2 r2c3"),
        }
    }

    fn plural(&self) -> Message {
        match self {
            Thermometer::Strict => Message::new(thermometers()),
            Thermometer::Slow => Message::new(slow_thermometers()),
        }
    }

    fn name(&self, rule: &Variant) -> Message {
        match self {
            Thermometer::Strict => Message::new(strict_name(rule.cells()[0])),
            Thermometer::Slow => Message::new(slow_name(rule.cells()[0])),
        }
    }

    fn legend(&self, _: &Variant, _: &Geometry) -> Message {
        match self {
            Thermometer::Strict => Message::new(legend()),
            Thermometer::Slow => Message::new(slow_legend()),
        }
    }

    fn parts(&self, rule: &Variant, geometry: &Geometry) -> Vec<Part> {
        let rising = PairTable::new(geometry.size(), |earlier, later| match self {
            Thermometer::Strict => earlier < later,
            Thermometer::Slow => earlier <= later,
        });
        vec![Part::chain(rule.cells(), &rising)]
    }

    fn explain(&self, violation: &Violation) -> Message {
        if matches!(self, Thermometer::Strict) {
            return why_it_cannot_rise(violation);
        }
        let mut steps = violation.filled().tuple_windows();
        let fall = steps.find(|&(earlier, later)| violation.held[earlier] > violation.held[later]);
        Message::new(falls(
            violation.contents(fall.into_iter().flat_map(<[usize; 2]>::from)),
        ))
    }

    fn shapes(&self, rule: &Variant, _: &Geometry) -> Vec<Shape> {
        let colour = match self {
            Thermometer::Strict => Colour::Grey,
            Thermometer::Slow => Colour::Blue,
        };
        let middle = Point::of(rule.cells()[0]);
        vec![
            Shape::through(rule.cells(), 30, colour),
            Shape::Disc {
                middle,
                radius: 39,
                colour,
            },
        ]
    }
}

fn why_it_cannot_rise(
    &Violation {
        cells, held, size, ..
    }: &Violation,
) -> Message {
    let side = usize::from(size);
    let mut earlier: Option<usize> = None;
    for position in held.iter().positions(|&value| value != 0) {
        let (cell, value) = (cells[position], usize::from(held[position]));
        let (least, most) = (
            position + 1,
            (side + position + 1).saturating_sub(cells.len()),
        );
        if cells.len() > side {
            break;
        }
        if let Some(before) = earlier {
            let least = usize::from(held[before]) + position - before;
            if value < least {
                return Message::new(too_low_after(
                    cell,
                    value,
                    least,
                    cells[before],
                    held[before],
                ));
            }
        }
        if value < least {
            return Message::new(too_low(cell, value, least));
        }
        if value > most {
            return Message::new(too_high(cell, value, most));
        }
        earlier = Some(position);
    }
    Message::new(too_long(count(cells.len(), say::cells()), size))
}
