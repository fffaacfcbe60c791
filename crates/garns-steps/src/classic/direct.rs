//! Direct steps: an intersection or a hidden set that leads at once to a hidden single. A player can
//! see these without pencil marks, so they place the value and remove nothing.
//!
//! If the 4 of box 1 must be in row 1, and the 4 of box 2 can only be in r1c5 or r3c6, then r3c6 is 4.

use super::{intersections, sets};
use crate::model::{
    Bits, Candidate, Deduction, Finds, Flow, KEEP_LOOKING, Position, Premise, Technique, Words,
};

pub(crate) const POINTING: Technique = Technique::new(
    17,
    &[
        "direct-pointing",
        "direct pointing",
        "candidatos alineados directos",
    ],
);
pub(crate) const CLAIMING: Technique = Technique::new(
    19,
    &[
        "direct-claiming",
        "direct claiming",
        "reducción directa de línea a caja",
    ],
);
pub(crate) const HIDDEN_PAIR: Technique = Technique::new(
    20,
    &[
        "direct-hidden-pair",
        "direct hidden pair",
        "pareja oculta directa",
    ],
);
pub(crate) const HIDDEN_TRIPLE: Technique = Technique::new(
    25,
    &[
        "direct-hidden-triple",
        "direct hidden triple",
        "trío oculto directo",
    ],
);

mod say {
    garns_base::catalogue! {
        that_leaves(pattern, cell, value, house) {
            en: "{pattern}. That leaves only {cell} for the {value} of {house}",
            es: "{pattern}. Eso deja solo {cell} para el {value} de {house}",
        }
    }
}

pub fn intersection(position: &Position, finds: &mut Finds) -> Flow {
    let structure = position.structure;
    for crossing in &structure.crossings {
        for value in intersections::confined_values(position, crossing) {
            if position
                .places(crossing.to, value)
                .is_within(crossing.in_to)
            {
                continue;
            }
            let others = structure.crossings.iter().filter(|other| {
                // The other house must meet the target in other cells. The two diagonals do not: they
                // share the middle cell, where the value may still go.
                other.to == crossing.to
                    && !other.in_to.meets(crossing.in_to)
                    && structure.kind(other.from) == structure.kind(crossing.from)
            });
            for other in others {
                let is_pointing = structure.boxes().contains(&crossing.from);
                let single = Single {
                    technique: if is_pointing { POINTING } else { CLAIMING },
                    house: other.from,
                    value,
                    ruled_out: other.in_from,
                };
                single.add_if_found(
                    position,
                    finds,
                    &|| vec![intersections::premise(crossing, value)],
                    &|| intersections::words(position, crossing, value),
                )?;
            }
        }
    }
    KEEP_LOOKING
}

pub fn hidden_set(position: &Position, size: usize, finds: &mut Finds) -> Flow {
    for house in 0..position.structure.houses.len() {
        sets::each_hidden_set(position, house, size, &mut |values, places| {
            for value in position.missing_values(house) - values {
                let single = Single {
                    technique: if size == 2 {
                        HIDDEN_PAIR
                    } else {
                        HIDDEN_TRIPLE
                    },
                    house,
                    value,
                    ruled_out: places,
                };
                single.add_if_found(
                    position,
                    finds,
                    &|| sets::hidden_premises(house, values, places),
                    &|| sets::hidden_words(position, house, values, places),
                )?;
            }
            KEEP_LOOKING
        })?;
    }
    KEEP_LOOKING
}

/// A value that may be left one place in a house, once a pattern has ruled out some others.
struct Single {
    technique: Technique,
    house: usize,
    value: usize,
    ruled_out: Bits,
}

impl Single {
    fn add_if_found(
        &self,
        position: &Position,
        finds: &mut Finds,
        pattern_premises: &dyn Fn() -> Vec<Premise>,
        pattern_words: &dyn Fn() -> Words,
    ) -> Flow {
        let (structure, house, value) = (position.structure, self.house, self.value);
        let places = position.places(house, value);
        let left = places - self.ruled_out;
        if !left.is_single() || left == places {
            return KEEP_LOOKING;
        }
        let cell = structure.houses[house].cells[left.lowest()];
        let mut premises = pattern_premises();
        premises.push(position.places_premise(house, value));
        let deduction = Deduction::placing(self.technique, Candidate { cell, value }, premises);
        finds.add(deduction, || {
            let (cell, house) = (structure.cell(cell), structure.name_house(house));
            Words::new(say::that_leaves(pattern_words().reason, cell, value, house))
        })
    }
}
