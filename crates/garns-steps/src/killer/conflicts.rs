//! Combination conflicts: a cage cannot have a combination that would leave nothing to a cell, or to
//! another cage, that sees all of it.
//!
//! Say that a row has a cage of two cells that total 5, and a cell that is 1 or 4. The cage cannot be
//! 1+4, so it is 2+3.

use super::{name_combinations, name_empty_part};
use crate::model::words::one_of;
use crate::model::{
    Bits, Deduction, Finds, Flow, KEEP_LOOKING, Position, Premise, Technique, Words,
};

const CONFLICT: Technique = Technique::new(
    46,
    &[
        "combination-conflict",
        "combination conflict",
        "conflicto de combinaciones",
    ],
);

mod say {
    garns_base::catalogue! {
        starved(victim, choices, cage, combinations) {
            en: "{victim} can only be {choices}, and sees all of {cage}. It would have nothing left if those cells were {combinations}",
            es: "{victim} solo puede ser {choices}, y ve por completo {cage}. Se quedaría sin nada si esas casillas fueran {combinations}",
        }
    }
}

pub fn find(position: &Position, finds: &mut Finds) -> Flow {
    let structure = position.structure;
    for (cage, state) in position.cages.iter().enumerate() {
        if state.live.len() < 2 {
            continue;
        }
        let mut onlookers = structure.peers[state.empty_cells[0]].clone();
        onlookers.retain(|&cell| {
            position.value(cell).is_none() && structure.sees_all(cell, &state.empty_cells)
        });
        for &cell in &onlookers {
            let values = position.candidates(cell);
            let doomed = doomed(&state.live, |combination| values.is_within(combination));
            if !doomed.is_empty() {
                let deduction =
                    deduction(position, cage, &doomed, vec![position.cell_premise(cell)]);
                finds.add(deduction, || {
                    let name = name_empty_part(position, cage);
                    Words::new(say::starved(
                        structure.cell(cell),
                        one_of(values),
                        name,
                        name_combinations(&doomed),
                    ))
                })?;
            }
        }
        for (other, victim) in position.cages.iter().enumerate() {
            if !victim.is_open()
                || !victim
                    .empty_cells
                    .iter()
                    .all(|cell| onlookers.contains(cell))
            {
                continue;
            }
            let doomed = doomed(&state.live, |combination| {
                victim.live.iter().all(|own| own.meets(combination))
            });
            if !doomed.is_empty() {
                finds.add(
                    deduction(position, cage, &doomed, position.live_premises(other)),
                    || {
                        let [victim_name, name] =
                            [other, cage].map(|cage| name_empty_part(position, cage));
                        Words::new(say::starved(
                            victim_name,
                            name_combinations(&victim.live),
                            name,
                            name_combinations(&doomed),
                        ))
                    },
                )?;
            }
        }
    }
    KEEP_LOOKING
}

fn doomed(live: &[Bits], starves: impl Fn(Bits) -> bool) -> Vec<Bits> {
    live.iter()
        .copied()
        .filter(|&combination| starves(combination))
        .collect()
}

fn deduction(
    position: &Position,
    cage: usize,
    doomed: &[Bits],
    of_victim: Vec<Premise>,
) -> Deduction {
    let placed = position.cages[cage].placed;
    let strike = doomed
        .iter()
        .map(|&combination| (cage, combination | placed))
        .collect();
    Deduction::striking(
        CONFLICT,
        strike,
        [position.sum_premises(cage), of_victim].concat(),
    )
}
