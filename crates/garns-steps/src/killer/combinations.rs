//! A cage's combinations: the sets of distinct values that make its sum.
//!
//! A cage with one empty cell gives that cell what its sum lacks. Two cells that total 17 can only be
//! 8+9. Two that total 6 are 1+5 or 2+4, so neither is 3, nor above 5.
//!
//! To *deal* a combination is to give each of its values to a cell that has it as a candidate. If one
//! of those two cells can no longer be 1, no deal puts a 5 in the other.

use itertools::Itertools;

use super::{name_combinations, name_empty_part};
use crate::model::{
    Bits, Candidate, Deduction, Finds, Flow, KEEP_LOOKING, Position, Technique, Words,
};

const LAST_CELL: Technique = Technique::new(
    10,
    &[
        "cage-last-cell",
        "last cell of a cage",
        "última casilla de una jaula",
    ],
);
const ONE_COMBINATION: Technique = Technique::new(
    14,
    &[
        "cage-one-combination",
        "cage with one combination",
        "jaula de combinación única",
    ],
);
const COMBINATIONS: Technique = Technique::new(
    18,
    &[
        "cage-combinations",
        "cage combinations",
        "combinaciones de una jaula",
    ],
);
const DEALING: Technique = Technique::new(
    24,
    &["cage-dealing", "dealing a cage", "reparto de una jaula"],
);

mod say {
    garns_base::catalogue! {
        alone(cage) { en: "{cage} has one cell", es: "{cage} tiene una sola casilla" }
        last_cell(cage, held, cell) {
            en: "{cage} already holds {held}, and only {cell} is empty",
            es: "{cage} ya suma {held}, y solo queda vacía {cell}",
        }
        can_only_be(cage, combinations) {
            en: "{cage} can only be {combinations}",
            es: "{cage} solo puede ser {combinations}",
        }
        with_candidates(cage, combinations) {
            en: "with the candidates that it has left, {cage} can only be {combinations}",
            es: "con los candidatos que le quedan, {cage} solo puede ser {combinations}",
        }
        dealt(cage, combinations, cells) {
            en: "with the candidates that it has left, {cage} can only be {combinations}. Those fit its cells only with {cells}",
            es: "con los candidatos que le quedan, {cage} solo puede ser {combinations}. Eso solo encaja en sus casillas con {cells}",
        }
    }
}

pub fn last_cell(position: &Position, finds: &mut Finds) -> Flow {
    let structure = position.structure;
    for (cage, state) in position.cages.iter().enumerate() {
        // A last cell can lack its one combination only in a position with no solution, which a wrong
        // assumption leads to.
        let (&[cell], [_]) = (state.empty_cells.as_slice(), state.live.as_slice()) else {
            continue;
        };
        let placed = Candidate {
            cell,
            value: state.rest,
        };
        finds.add(
            Deduction::placing(LAST_CELL, placed, position.sum_premises(cage)),
            || {
                let name = structure.name_cage(cage);
                match state.placed.total() {
                    0 => Words::new(say::alone(name)),
                    held => Words::new(say::last_cell(name, held, structure.cell(cell))),
                }
            },
        )?;
    }
    KEEP_LOOKING
}

pub fn only_one(position: &Position, finds: &mut Finds) -> Flow {
    unused_values(position, ONE_COMBINATION, finds)
}

pub fn several(position: &Position, finds: &mut Finds) -> Flow {
    unused_values(position, COMBINATIONS, finds)
}

/// Removes the values that are in no combination, whatever the candidates are.
fn unused_values(position: &Position, technique: Technique, finds: &mut Finds) -> Flow {
    for (cage, state) in position.cages.iter().enumerate() {
        if !state.is_open() || (state.by_sum.len() == 1) != (technique == ONE_COMBINATION) {
            continue;
        }
        let used: Bits = state.by_sum.iter().copied().collect();
        let remove = removals(position, &state.empty_cells, |_| used);
        if !remove.is_empty() {
            finds.add(
                Deduction::removing(technique, remove, position.sum_premises(cage)),
                || {
                    Words::new(say::can_only_be(
                        name_empty_part(position, cage),
                        name_combinations(&state.by_sum),
                    ))
                },
            )?;
        }
    }
    KEEP_LOOKING
}

pub fn dealing(position: &Position, finds: &mut Finds) -> Flow {
    for (cage, state) in position.cages.iter().enumerate() {
        if !state.is_open() {
            continue;
        }
        let remove = removals(position, &state.empty_cells, |nth| state.dealt[nth]);
        if remove.is_empty() {
            continue;
        }
        let losers = state.empty_cells.iter().enumerate();
        let losers = losers
            .filter(|&(nth, &cell)| position.candidates(cell) != state.dealt[nth])
            .collect_vec();
        let premises = position.dealing_premises(cage, &|dealt| {
            losers
                .iter()
                .all(|&(nth, _)| dealt[nth] == state.dealt[nth])
        });
        let used: Bits = state.live.iter().copied().collect();
        let is_plain = remove.iter().all(|gone| !used.has(gone.value));
        finds.add(Deduction::removing(DEALING, remove, premises), || {
            let (name, live) = (
                name_empty_part(position, cage),
                name_combinations(&state.live),
            );
            if is_plain {
                return Words::new(say::with_candidates(name, live));
            }
            let before = position.candidates_of(&state.empty_cells);
            let left = position
                .structure
                .say_left(&state.empty_cells, &before, &state.dealt);
            Words::new(say::dealt(name, live, left))
        })?;
    }
    KEEP_LOOKING
}

/// The candidates to remove from `cells`, if the `nth` of them keeps only `kept(nth)`.
pub(super) fn removals(
    position: &Position,
    cells: &[usize],
    kept: impl Fn(usize) -> Bits,
) -> Vec<Candidate> {
    let mut remove = Vec::new();
    for (nth, &cell) in cells.iter().enumerate() {
        remove.extend(Candidate::in_cell(
            cell,
            position.candidates(cell) - kept(nth),
        ));
    }
    remove
}
