//! Pairs, triples and quads: as many values as cells, locked together in a house.
//!
//! If two cells of a row can each only be 3 or 7, they take both, and no other cell of the row is 3
//! or 7: a *naked* pair. If 3 and 7 can only go in the same two cells of a row, those cells hold
//! nothing else: a *hidden* pair.

use crate::model::words::{all_of, one_of};
use crate::model::{
    Bits, Candidate, Deduction, Finds, Flow, KEEP_LOOKING, Position, Premise, Technique, Words,
    each_subset,
};

/// By size, from 2.
pub(crate) const NAKED: [Technique; 3] = [
    Technique::new(30, &["naked-pair", "naked pair", "pareja desnuda"]),
    Technique::new(36, &["naked-triple", "naked triple", "trío desnudo"]),
    Technique::new(50, &["naked-quad", "naked quad", "cuarteto desnudo"]),
];
pub(crate) const HIDDEN: [Technique; 3] = [
    Technique::new(34, &["hidden-pair", "hidden pair", "pareja oculta"]),
    Technique::new(40, &["hidden-triple", "hidden triple", "trío oculto"]),
    Technique::new(54, &["hidden-quad", "hidden quad", "cuarteto oculto"]),
];

mod say {
    garns_base::catalogue! {
        naked(house, cells, values) {
            en: "in {house}, {cells} can only be {values}, and between them they use up those digits",
            es: "en {house}, {cells} solo pueden ser {values}, y entre ellas agotan esos dígitos",
        }
        hidden(house, values, cells) {
            en: "in {house}, the digits {values} can only go in {cells}, and they fill those cells",
            es: "en {house}, los dígitos {values} solo caben en {cells}, y llenan esas casillas",
        }
    }
}

pub fn naked(position: &Position, size: usize, finds: &mut Finds) -> Flow {
    let structure = position.structure;
    for house in 0..structure.houses.len() {
        let empty = position.empty_places(house);
        // With so few empty cells, the others form a smaller hidden set, which is reported instead.
        if (finds.follows_explainer || !finds.wants_all) && empty.len() < 2 * size {
            continue;
        }
        let candidates = candidates_by_place(position, house);
        each_locked(&candidates, empty, size, &mut |places, values| {
            let others = empty - places;
            let is_useful = values
                .into_iter()
                .any(|value| position.places(house, value).meets(others));
            if !is_useful && finds.follows_explainer {
                return KEEP_LOOKING;
            }
            let cells = structure.cells_at(house, places);
            let remove = if finds.follows_explainer {
                position.candidates_at(house, others, values)
            } else {
                seeing_whole_set(position, &cells, values)
            };
            let premises = cells.iter().map(|&cell| Premise::Cell { cell, values });
            finds.add(
                Deduction::removing(NAKED[size - 2], remove, premises.collect()),
                || {
                    let (unit, cells) = (structure.name_house(house), structure.name_all(&cells));
                    Words::new(say::naked(unit, cells, one_of(values))).about(house)
                },
            )
        })?;
    }
    KEEP_LOOKING
}

/// The candidates that a naked set removes in all the houses that hold it. A player who finds a set in
/// both a box and a row clears both in one step.
fn seeing_whole_set(position: &Position, cells: &[usize], values: Bits) -> Vec<Candidate> {
    let values = values.into_iter();
    values
        .flat_map(|value| position.seeing_all(cells, value))
        .collect()
}

pub fn hidden(position: &Position, size: usize, finds: &mut Finds) -> Flow {
    for house in 0..position.structure.houses.len() {
        // With so few empty cells, the others form a naked set that is no larger, which is reported instead.
        if (finds.follows_explainer || !finds.wants_all)
            && position.empty_places(house).len() <= 2 * size
        {
            continue;
        }
        each_hidden_set(position, house, size, &mut |values, places| {
            let remove =
                position.candidates_at(house, places, position.missing_values(house) - values);
            if remove.is_empty() {
                return KEEP_LOOKING;
            }
            let premises = hidden_premises(house, values, places);
            finds.add(
                Deduction::removing(HIDDEN[size - 2], remove, premises),
                || hidden_words(position, house, values, places),
            )
        })?;
    }
    KEEP_LOOKING
}

/// Visits the values and the places of each hidden set of a house.
pub(super) fn each_hidden_set(
    position: &Position,
    house: usize,
    size: usize,
    visit: &mut dyn FnMut(Bits, Bits) -> Flow,
) -> Flow {
    let missing = position.missing_values(house);
    if missing.len() <= size {
        return KEEP_LOOKING;
    }
    each_locked(position.places_by_value(house), missing, size, visit)
}

pub(super) fn hidden_premises(house: usize, values: Bits, places: Bits) -> Vec<Premise> {
    let values = values.into_iter();
    values
        .map(|value| Premise::Places {
            house,
            value,
            places,
        })
        .collect()
}

pub(super) fn hidden_words(position: &Position, house: usize, values: Bits, places: Bits) -> Words {
    let structure = position.structure;
    let cells = structure.name_all(&structure.cells_at(house, places));
    Words::new(say::hidden(
        structure.name_house(house),
        all_of(values),
        cells,
    ))
}

/// The candidates of a house's cells, indexed by their places.
pub(super) fn candidates_by_place(position: &Position, house: usize) -> [Bits; 32] {
    let mut candidates = [Bits::NONE; 32];
    for (set, &cell) in candidates
        .iter_mut()
        .zip(&position.structure.houses[house].cells)
    {
        *set = position.candidates(cell);
    }
    candidates
}

/// Visits each way to choose `size` of the `sets` so that their union has exactly `size` members.
/// `visit` gets the chosen indexes and the union. Sets of one member are skipped, since they are
/// singles.
pub(super) fn each_locked(
    sets: &[Bits],
    among: Bits,
    size: usize,
    visit: &mut dyn FnMut(Bits, Bits) -> Flow,
) -> Flow {
    let fitting = among
        .into_iter()
        .filter(|&nth| (2..=size).contains(&sets[nth].len()));
    each_subset(sets, fitting.collect(), size, size, &mut |chosen, union| {
        // The union can be smaller only in a position with no solution, which a wrong assumption leads
        // to.
        if union.len() == size {
            visit(chosen, union)?;
        }
        KEEP_LOOKING
    })
}
