//! Where a cage and a house overlap.
//!
//! A cage of three cells that total 8 is 1+2+5 or 1+3+4, so it has a 1. No cell that sees all the
//! cage's places for 1 is 1, and if there is one such place, the 1 goes there.
//!
//! The other way round, if a row's only places for 1 lie in one cage, that cage has a 1, and its
//! combinations without it are struck.

use super::{name_combinations, name_empty_part};
use crate::model::{
    Candidate, Deduction, Finds, Flow, KEEP_LOOKING, Position, Premise, Technique, Words,
};

const CAGE_NEEDS: Technique = Technique::new(
    27,
    &[
        "cage-needs-digit",
        "digit that a cage needs",
        "dígito obligado en una jaula",
    ],
);
const HOUSE_NEEDS: Technique = Technique::new(
    29,
    &[
        "digit-locked-in-cage",
        "digit locked in a cage",
        "dígito encerrado en una jaula",
    ],
);

mod say {
    garns_base::catalogue! {
        cage_needs(cage, combinations, value, cells) {
            en: "{cage} can only be {combinations}, and cannot do without {value}, which must go in {cells}",
            es: "{cage} solo puede ser {combinations}, y eso exige un {value}. Tiene que ir en {cells}",
        }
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
            let remove = position.seeing_all(&holders, value);
            if remove.is_empty() && holders.len() > 1 {
                continue;
            }
            let premises = position.dealing_premises(cage, &|dealt| {
                let mut cells = state.empty_cells.iter().zip(dealt);
                cells.all(|(cell, values)| holders.contains(cell) || !values.has(value))
            });
            let deduction = match holders[..] {
                [cell] => Deduction::placing(CAGE_NEEDS, Candidate { cell, value }, premises),
                _ => Deduction::removing(CAGE_NEEDS, remove, premises),
            };
            finds.add(deduction, || {
                let (name, live) = (
                    name_empty_part(position, cage),
                    name_combinations(&state.live),
                );
                Words::new(say::cage_needs(
                    name,
                    live,
                    value,
                    position.structure.name_one_of(&holders),
                ))
            })?;
        }
    }
    KEEP_LOOKING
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
                let lacking = state
                    .live
                    .iter()
                    .filter(|combination| !combination.has(value));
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
                finds.add(Deduction::striking(HOUSE_NEEDS, strike, premises), || {
                    let cells = structure.name_one_of(&position.cells_for(house, value));
                    Words::new(say::house_needs(
                        details.unit,
                        value,
                        cells,
                        structure.name_cage(cage),
                    ))
                })?;
            }
        }
    }
    KEEP_LOOKING
}
