//! Killer pairs and triples: some cages and cells of a house need, between them, all of two or three
//! values, so no other cell of the house has any.
//!
//! A cage of two cells that total 5 is 1+4 or 2+3, so it takes a 1 or a 2. If a cell of the same row
//! is 1 or 2, the cage and the cell take both.

use super::grounds::Grounds;
use crate::model::words::{all_of, how_many, one_of, sentence};
use crate::model::{
    Bits, Deduction, Finds, Flow, KEEP_LOOKING, Position, Premise, Technique, Words, each_subset,
};

pub(crate) const PAIR: Technique =
    Technique::new(47, &["killer-pair", "killer pair", "pareja killer"]);
pub(crate) const TRIPLE: Technique =
    Technique::new(51, &["killer-triple", "killer triple", "trío killer"]);

mod say {
    garns_base::catalogue! {
        takes(choices, count, values) {
            en: "{choices}, and so has {count} of {values}.",
            es: "{choices}, y por eso lleva {count} de los dígitos {values}.",
        }
        cell(cell, values) { en: "{cell} is {values}.", es: "{cell} es {values}." }
        use_up(house, groups, values) {
            en: "in {house}, {groups} use up {values} between them",
            es: "en {house}, {groups} agotan entre sí los dígitos {values}",
        }
    }
}

/// A cage or a cell of the house that needs some of the values.
#[derive(Clone, Copy)]
enum Group {
    /// A cage, and how many of the values it needs.
    Cage(usize, usize),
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
            groups.push(Group::Cage(cage, fewest));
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
    let technique = if values.len() == 2 { PAIR } else { TRIPLE };
    let mut deduction = Deduction::removing(technique, remove, Vec::new());
    let (mut names, mut lines) = (Vec::new(), Vec::new());
    for group in groups.into_iter().rev() {
        match group {
            Group::Cage(cage, fewest) => {
                let has_enough = |combination: &Bits| (*combination & values).len() >= fewest;
                let grounds = Grounds::find(position, cage, &|live, _| live.iter().all(has_enough));
                deduction.premises.extend(grounds.premises(position));
                if finds.wants_words {
                    names.push(structure.cages[cage].name.clone());
                    lines.push(sentence(say::takes(
                        grounds.say(position),
                        how_many(fewest),
                        all_of(values),
                    )));
                }
            }
            Group::Cell(cell) => {
                deduction.premises.push(Premise::Cell { cell, values });
                if finds.wants_words {
                    names.push(structure.name_all(&[cell]));
                    lines.push(sentence(say::cell(structure.cell(cell), one_of(values))));
                }
            }
        }
    }
    finds.add(deduction, || {
        let reason = say::use_up(structure.name_house(house), all_of(names), all_of(values));
        Words::new(reason).with_details(lines).about(house)
    })
}
