//! A thermometer: the values rise from the bulb, which is its first cell, to the tip.

use itertools::Itertools;

use super::{Constraint, PairTable, Part, Shape, Variant, VariantKind};
use crate::board::{Cell, Geometry};
use crate::error::Error;
use crate::lang::Message;
use crate::lang::phrase::count;
use crate::lang::say;

crate::catalogue! {
    thermometers() { en: "the thermometers", es: "los termómetros" }
    needs_cells(example) {
        en: "a thermometer needs its cells, from the bulb to the tip, and no number: {example}",
        es: "un termómetro necesita sus casillas, del bulbo a la punta, y ningún número: {example}",
    }
    twice(cell) { en: "{cell} is on the thermometer twice", es: "{cell} está dos veces en el termómetro" }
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

pub(super) struct Thermometer;

impl VariantKind for Thermometer {
    fn name(&self) -> &'static str {
        "thermometer"
    }

    fn keyword(&self) -> &'static str {
        "thermo"
    }

    fn example(&self) -> &'static str {
        "thermo r1c1 r1c2 r1c3"
    }

    fn plural(&self) -> Message {
        Message::new(thermometers())
    }

    fn check_form(&self, cells: &[Cell], values: &[u32]) -> Result<(), Error> {
        if cells.is_empty() || !values.is_empty() {
            return Err(Error::argument(needs_cells(self.example())));
        }
        match cells.iter().duplicates().next() {
            Some(cell) => Err(Error::argument(twice(cell))),
            None => Ok(()),
        }
    }

    fn parts(&self, rule: &Variant, geometry: &Geometry) -> Vec<Part> {
        let rising = PairTable::new(geometry.size(), |lower, higher| lower < higher);
        let steps = rule.cells().windows(2).map(|step| Constraint::Pair {
            cells: [step[0], step[1]],
            table: rising.clone(),
        });
        vec![Part {
            cells: rule.cells().to_vec(),
            constraints: steps.collect(),
        }]
    }

    fn explain(&self, _: &Variant, cells: &[Cell], held: &[u16], size: u16) -> Message {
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

    fn shapes(&self, rule: &Variant, _: &Geometry) -> Vec<Shape> {
        vec![
            Shape::Line {
                cells: rule.cells().to_vec(),
                width: 30,
            },
            Shape::Disc {
                cell: rule.cells()[0],
                radius: 39,
            },
        ]
    }
}
