//! Where a cage and a house overlap.
//!
//! A cage of three cells that total 8 is 1+2+5 or 1+3+4, so it has a 1. No cell that sees all the
//! cage's places for 1 is 1, and if there is one such place, the 1 goes there.
//!
//! The other way round, if a row's only places for 1 lie in one cage, that cage has a 1, and its
//! combinations without it are struck.

use super::grounds::Grounds;
use crate::model::words::then;
use crate::model::{
    Bits, Candidate, Deduction, Finds, Flow, KEEP_LOOKING, Position, Premise, Technique, Words,
};

pub(crate) const CAGE_NEEDS: Technique = Technique::new(
    27,
    &[
        "cage-needs-digit",
        "digit that a cage needs",
        "dígito obligado en una jaula",
    ],
);
pub(crate) const HOUSE_NEEDS: Technique = Technique::new(
    29,
    &[
        "digit-locked-in-cage",
        "digit locked in a cage",
        "dígito encerrado en una jaula",
    ],
);

mod say {
    garns_base::catalogue! {
        cage_needs(value, cells) { en: "that puts {value} in {cells}", es: "eso obliga a poner un {value} en {cells}" }
        since(needs, lacking) { en: "{needs}, as {lacking}", es: "{needs}, porque {lacking}" }
        house_needs(house, value, cells, cage) {
            en: "the {value} of {house} can only go in {cells}, inside {cage}",
            es: "en {house}, el {value} solo cabe en {cells}, dentro de {cage}",
        }
    }
}

pub fn cage_needs_value(position: &Position, finds: &mut Finds) -> Flow {
    for (cage, state) in position.cages.iter().enumerate() {
        for value in state.required() {
            let mut holders = state.empty_cells.clone();
            holders.retain(|&cell| position.candidates(cell).has(value));
            if let [cell] = holders[..] {
                let mut deduction = needing(position, cage, value, &holders, finds.wants_words);
                deduction.place = Some(Candidate { cell, value });
                finds.add_worded(deduction)?;
                continue;
            }
            finds.add_pending(
                position,
                CAGE_NEEDS,
                position.seeing_all(&holders, value),
                move |position, needed, wants_words| {
                    // The argument lets the value be in any cell of the cage that all the removed
                    // candidates see. It then rests on fewer earlier removals.
                    let mut seen = position.cages[cage].empty_cells.clone();
                    seen.retain(|&cell| {
                        needed
                            .iter()
                            .all(|gone| position.structure.sees(gone.cell, cell))
                    });
                    seen.retain(|&cell| position.choices_at_start(cell).has(value));
                    let remove = position.seeing_all(&seen, value);
                    vec![Deduction {
                        remove,
                        ..needing(position, cage, value, &seen, wants_words)
                    }]
                },
            )?;
        }
    }
    KEEP_LOOKING
}

/// The argument that one of the `holders`, which are cells of the cage, is `value`.
fn needing(
    position: &Position,
    cage: usize,
    value: usize,
    holders: &[usize],
    wants_words: bool,
) -> Deduction {
    let (structure, cells) = (position.structure, &position.cages[cage].empty_cells);
    let others: Vec<usize> = cells
        .iter()
        .copied()
        .filter(|cell| !holders.contains(cell))
        .collect();
    let grounds = Grounds::find(position, cage, &|live, _| {
        live.iter().all(|combination| combination.has(value))
    });
    let lacking = vec![structure.values().without(value); others.len()];
    let premises = [
        grounds.premises(position),
        position.set_premises(&others, &lacking),
    ]
    .concat();
    structure.cages[cage]
        .claim(Deduction::removing(CAGE_NEEDS, Vec::new(), premises))
        .worded(wants_words, || {
            let needs = then(
                grounds.say(position),
                say::cage_needs(value, structure.name_one_of(holders)),
            );
            match others.is_empty() {
                true => Words::new(needs),
                false => Words::new(say::since(
                    needs,
                    structure.say_cannot_be(&others, Bits::only(value)),
                )),
            }
        })
}

pub fn house_needs_value(position: &Position, finds: &mut Finds) -> Flow {
    let structure = position.structure;
    for (house, details) in structure.houses.iter().enumerate() {
        for value in position.missing_values(house) {
            let places = position.places(house, value);
            let Some(&first) = details.cells.get(places.lowest()) else {
                continue;
            };
            for &cage in &structure.cages_at[first] {
                let state = &position.cages[cage];
                let inside = structure.places_of(house, &state.empty_cells);
                if !places.is_within(inside) || state.required().has(value) {
                    continue;
                }
                let lacking = state.all.iter().filter(|&&combination| {
                    !combination.has(value) && !state.has_struck(combination | state.placed)
                });
                let strike = lacking
                    .map(|&combination| (cage, combination | state.placed))
                    .collect();
                let premises = vec![
                    Premise::Places {
                        house,
                        value,
                        places: inside,
                    },
                    Premise::Cage(cage),
                ];
                finds.add(
                    structure.cages[cage].claim(Deduction::striking(HOUSE_NEEDS, strike, premises)),
                    || {
                        let holders = structure.cells_at(house, inside);
                        let cells = structure.name_one_of(&holders);
                        Words::new(say::house_needs(
                            &details.name,
                            value,
                            cells,
                            &structure.cages[cage].name,
                        ))
                    },
                )?;
            }
        }
    }
    KEEP_LOOKING
}
