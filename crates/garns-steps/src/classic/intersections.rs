//! Intersections: all the places of a value in one house lie in a second house, so the rest of the
//! second house cannot have it.
//!
//! If the 4 of box 1 can only be in r1c1 or r1c2, then row 1 has its 4 there, and r1c4 to r1c9 lose
//! it. From a box to a line this is *pointing*, and from a line to a box it is *claiming*.

use crate::model::{
    Bits, Crossing, Deduction, Finds, Flow, KEEP_LOOKING, Position, Premise, Technique, Words,
};

pub(crate) const POINTING: Technique =
    Technique::new(26, &["pointing", "pointing", "candidatos alineados"]);
pub(crate) const CLAIMING: Technique =
    Technique::new(28, &["claiming", "claiming", "reducción de línea a caja"]);

mod say {
    garns_base::catalogue! {
        confined(value, from, cells, to) {
            en: "the {value} of {from} can only go in {cells}, which lie in {to}",
            es: "en {from}, el {value} solo cabe en {cells}, que están en {to}",
        }
    }
}

pub fn find(position: &Position, finds: &mut Finds) -> Flow {
    let structure = position.structure;
    for crossing in &structure.crossings {
        for value in confined_values(position, crossing) {
            let outside = position.places(crossing.to, value) - crossing.in_to;
            if outside.is_empty() {
                continue;
            }
            let is_pointing = structure.boxes().contains(&crossing.from);
            let deduction = Deduction::removing(
                if is_pointing { POINTING } else { CLAIMING },
                position.candidates_at(crossing.to, outside, Bits::only(value)),
                vec![premise(crossing, value)],
            );
            finds.add(deduction, || words(position, crossing, value))?;
        }
    }
    KEEP_LOOKING
}

/// The values that have several places in the first house, all of them in the second house too.
pub(super) fn confined_values(position: &Position, crossing: &Crossing) -> Bits {
    let mut values = Bits::NONE;
    for value in position.missing_values(crossing.from) {
        let places = position.places(crossing.from, value);
        if places.is_within(crossing.in_from) && places.has_several() {
            values = values.with(value);
        }
    }
    values
}

pub(super) fn premise(crossing: &Crossing, value: usize) -> Premise {
    Premise::Places {
        house: crossing.from,
        value,
        places: crossing.in_from,
    }
}

pub(super) fn words(position: &Position, crossing: &Crossing, value: usize) -> Words {
    let structure = position.structure;
    // The places that only untold steps have removed are named too, since the argument does not need those steps.
    let mut cells = structure.cells_at(crossing.from, crossing.in_from);
    cells.retain(|&cell| {
        position.value(cell).is_none() && position.choices_at_start(cell).has(value)
    });
    let cells = structure.name_one_of(&cells);
    let (from, to) = (
        structure.name_house(crossing.from),
        structure.name_house(crossing.to),
    );
    Words::new(say::confined(value, from, cells, to))
}
