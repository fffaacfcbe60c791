//! Killer pairs and triples: some cages and cells of a house need, between them, all of two or three
//! values, so no other cell of the house has any.
//!
//! A cage of two cells that total 5 is 1+4 or 2+3, so it takes a 1 or a 2. If a cell of the same row
//! is 1 or 2, the cage and the cell take both.

use garns_base::Message;
use garns_base::phrase::joined;
use itertools::Itertools;

use super::{name_combinations, name_empty_part};
use crate::model::words::{all_of, one_of};
use crate::model::{
    Bits, Deduction, Finds, Flow, KEEP_LOOKING, Position, Premise, Technique, Words, each_subset,
};

const PAIR: Technique = Technique::new(47, &["killer-pair", "killer pair", "pareja killer"]);
const TRIPLE: Technique = Technique::new(51, &["killer-triple", "killer triple", "trío killer"]);

mod say {
    garns_base::catalogue! {
        group(name, choices) { en: "{name} is {choices}", es: "{name} es {choices}" }
        use_up(house, groups, values) {
            en: "in {house}, {groups}. However they are filled, between them they use up {values}",
            es: "en {house}, {groups}. Se llenen como se llenen, entre todas agotan los dígitos {values}",
        }
    }
}

/// A cage or a cell of the house that needs some of the values.
#[derive(Clone, Copy)]
enum Group {
    Cage(usize),
    Cell(usize),
}

/// Finds sets of `size` values, which is 2 or 3.
pub fn find(position: &Position, size: usize, finds: &mut Finds) -> Flow {
    let structure = position.structure;
    let singletons: [Bits; 32] = std::array::from_fn(Bits::only);
    for (house, details) in structure.houses.iter().enumerate() {
        let mut cages: Vec<(usize, Bits)> = Vec::new();
        for &cage in details
            .cells
            .iter()
            .flat_map(|&cell| &structure.cages_at[cell])
        {
            let state = &position.cages[cage];
            let places = structure.places_of(house, &state.empty_cells);
            let is_inside = state.is_open() && places.len() == state.empty_cells.len();
            if is_inside && cages.iter().all(|other| !other.1.meets(places)) {
                cages.push((cage, places));
            }
        }
        if !cages.is_empty() {
            each_subset(
                &singletons,
                position.missing_values(house),
                size,
                size,
                &mut |values, _| add_if_used_up(position, house, &cages, values, finds),
            )?;
        }
    }
    KEEP_LOOKING
}

/// Adds a deduction if the house's cages and cells need all of `values` between them. `cages` lists
/// cages that lie inside the house and do not overlap, each with its places there.
fn add_if_used_up(
    position: &Position,
    house: usize,
    cages: &[(usize, Bits)],
    values: Bits,
    finds: &mut Finds,
) -> Flow {
    let structure = position.structure;
    let (mut groups, mut needed, mut others) = (Vec::new(), 0, position.empty_places(house));
    for &(cage, places) in cages {
        let live = position.cages[cage].live.iter();
        let fewest = live
            .map(|&combination| (combination & values).len())
            .min()
            .unwrap_or(0);
        if fewest > 0 {
            groups.push(Group::Cage(cage));
            needed += fewest;
            others = others - places;
        }
    }
    if groups.is_empty() {
        return KEEP_LOOKING;
    }
    for place in others {
        let cell = structure.houses[house].cells[place];
        if position.candidates(cell).is_within(values) {
            groups.push(Group::Cell(cell));
            needed += 1;
            others = others.without(place);
        }
    }
    if needed != values.len() || groups.len() < 2 {
        return KEEP_LOOKING;
    }
    let remove = position.candidates_at(house, others, values);
    if remove.is_empty() {
        return KEEP_LOOKING;
    }
    let premises = groups.iter().flat_map(|&group| match group {
        Group::Cage(cage) => position.live_premises(cage),
        Group::Cell(cell) => vec![Premise::Cell { cell, values }],
    });
    let technique = if values.len() == 2 { PAIR } else { TRIPLE };
    finds.add(
        Deduction::removing(technique, remove, premises.collect_vec()),
        || {
            let clauses = groups.iter().map(|&group| match group {
                Group::Cage(cage) => {
                    let live = name_combinations(&position.cages[cage].live);
                    Message::new(say::group(name_empty_part(position, cage), live))
                }
                Group::Cell(cell) => Message::new(say::group(structure.cell(cell), one_of(values))),
            });
            let clauses = clauses.collect_vec();
            let clauses = joined(&clauses, "; ");
            Words::new(say::use_up(structure.unit(house), clauses, all_of(values))).about(house)
        },
    )
}
