//! Combination conflicts: a cage cannot have a combination that would leave nothing to a cell, or to
//! another cage, that sees all of it.
//!
//! Say that a row has a cage of two cells that total 5, and a cell that is 1 or 4. The cage cannot be
//! 1+4, so it is 2+3.

use garns_base::Message;

use super::grounds::{Grounds, name_combinations, name_empty_part};
use crate::model::words::then;
use crate::model::{
    Bits, Deduction, Finds, Flow, KEEP_LOOKING, Position, Premise, Technique, Words,
};

pub(crate) const CONFLICT: Technique = Technique::new(
    46,
    &[
        "combination-conflict",
        "combination conflict",
        "conflicto de combinaciones",
    ],
);

mod say {
    garns_base::catalogue! {
        starved_cell(cage, combinations) {
            en: "it sees all of {cage}, and would have nothing left if those cells were {combinations}",
            es: "ve por completo {cage}, y se quedaría sin nada si esas casillas fueran {combinations}",
        }
        starved_cage(cage, combinations) {
            en: "its cells see all of {cage}, and would have no combination left if that were {combinations}",
            es: "sus casillas ven por completo {cage}, y se quedarían sin combinación si allí estuviera {combinations}",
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
                    words(
                        position,
                        cage,
                        &doomed,
                        structure.say_within(&[cell], values),
                        true,
                    )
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
                let grounds = Grounds::find(position, other, &|live, _| {
                    itertools::iproduct!(live, &doomed)
                        .all(|(own, &combination)| own.meets(combination))
                });
                finds.add(
                    deduction(position, cage, &doomed, grounds.premises(position)),
                    || words(position, cage, &doomed, grounds.say(position), false),
                )?;
            }
        }
    }
    KEEP_LOOKING
}

fn words(
    position: &Position,
    cage: usize,
    doomed: &[Bits],
    victim: Message,
    is_cell: bool,
) -> Words {
    let (name, doomed) = (
        name_empty_part(position, cage),
        name_combinations(position, cage, doomed),
    );
    Words::new(match is_cell {
        true => then(victim, say::starved_cell(name, doomed)),
        false => then(victim, say::starved_cage(name, doomed)),
    })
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
