//! Singles: a cell has one value left, or a value has one cell left in a house.
//!
//! If row 1 reads `1 2 3 . 5 6 7 8 9`, its *last cell* is 4. If the 7s on the board see all the
//! empty cells of a box but one, that cell is 7: a *hidden single*. If a cell sees every value but 3,
//! it is 3: a *naked single*.

use garns_base::Message;

use crate::model::words::all_of;
use crate::model::{
    Bits, Candidate, Deduction, Finds, Flow, KEEP_LOOKING, Position, Premise, Technique, Words,
};

pub(crate) const LAST_CELL: Technique =
    Technique::new(10, &["last-cell", "last cell", "última casilla"]);
pub(crate) const HIDDEN_SINGLE: Technique =
    Technique::new(12, &["hidden-single", "hidden single", "único oculto"]);
pub(crate) const NAKED_SINGLE: Technique =
    Technique::new(23, &["naked-single", "naked single", "candidato único"]);

/// A hidden single is this much harder to see in a line than in a box.
const IN_A_LINE: usize = 3;

mod say {
    garns_base::catalogue! {
        last_cell(house, value) { en: "{house} lacks only {value}", es: "a {house} solo le falta el {value}" }
        hidden(house, cell, value) {
            en: "in {house}, the only place left for {value} is {cell}",
            es: "en {house}, el único lugar que le queda al {value} es {cell}",
        }
        sees_the_rest(cell, value) { en: "{cell} sees every digit but {value}", es: "{cell} ve todos los dígitos menos el {value}" }
        was(cell, values, seen) { en: "{cell} was down to {values}, and now sees {seen}", es: "a {cell} le quedaban {values}, y ahora ve {seen}" }
        sees_by(cell, value, peer, rule) {
            en: "{cell} sees the {value} in {peer}, by {rule}.",
            es: "{cell} ve el {value} de {peer}, por {rule}.",
        }
        naked(cell, value) {
            en: "every digit but {value} is ruled out for {cell}",
            es: "en {cell} están descartados todos los dígitos menos el {value}",
        }
    }
}

pub fn last_cell(position: &Position, finds: &mut Finds) -> Flow {
    let structure = position.structure;
    for (house, details) in structure.houses.iter().enumerate() {
        let (empty, value) = (
            position.empty_places(house),
            position.missing_values(house).lowest(),
        );
        // The value can lack that place only in a position with no solution, which a wrong assumption
        // leads to.
        if empty.is_single() && position.places(house, value) == empty {
            let cell = details.cells[empty.lowest()];
            let premises = vec![position.places_premise(house, value)];
            finds.add(
                Deduction::placing(LAST_CELL, Candidate { cell, value }, premises),
                || Words::new(say::last_cell(&details.name, value)),
            )?;
        }
    }
    KEEP_LOOKING
}

pub fn hidden(position: &Position, finds: &mut Finds) -> Flow {
    let structure = position.structure;
    for (house, details) in structure.houses.iter().enumerate() {
        for value in position.missing_values(house) {
            let places = position.places(house, value);
            if places.is_single() && position.empty_places(house).has_several() {
                let cell = details.cells[places.lowest()];
                let premises = vec![position.places_premise(house, value)];
                let is_box = structure.boxes().contains(&house);
                finds.add(
                    Deduction::placing(HIDDEN_SINGLE, Candidate { cell, value }, premises)
                        .harder_by(if is_box { 0 } else { IN_A_LINE }),
                    || Words::new(say::hidden(&details.name, structure.cell(cell), value)),
                )?;
            }
        }
    }
    KEEP_LOOKING
}

pub fn naked(position: &Position, finds: &mut Finds) -> Flow {
    for cell in 0..position.structure.area() {
        if position.candidates(cell).is_single() {
            let value = position.candidates(cell).lowest();
            let premises = vec![position.cell_premise(cell)];
            finds.add(
                Deduction::placing(NAKED_SINGLE, Candidate { cell, value }, premises),
                || Words::new(say::naked(position.structure.cell(cell), value)),
            )?;
        }
    }
    KEEP_LOOKING
}

/// The words for a naked single. If an earlier step narrowed the cell, `written` has the candidates
/// that it left there.
pub fn naked_words(
    position: &Position,
    Candidate { cell, value }: Candidate,
    written: Option<Bits>,
) -> Words {
    let (structure, name) = (position.structure, position.structure.cell(cell));
    let seen: Bits = structure.peers[cell]
        .iter()
        .filter_map(|&peer| position.value(peer))
        .collect();
    match written.filter(|written| written.has_several()) {
        _ if seen.with(value) == structure.values() => Words::new(say::sees_the_rest(name, value)),
        Some(written) => Words::new(say::was(
            name,
            all_of(written),
            all_of(written.without(value)),
        )),
        None => Words::new(say::naked(name, value)),
    }
}

/// A line of detail for each candidate that the single needs to be gone, if no row, column or box
/// rules it out, but only a cage, a diagonal or a variant rule.
pub fn unusual_sightlines(position: &Position, single: &Deduction) -> Vec<Message> {
    let structure = position.structure;
    let absent: Vec<Candidate> = match single.premises[..] {
        [Premise::Cell { cell, values }] => {
            Candidate::in_cell(cell, structure.values() - values).collect()
        }
        [
            Premise::Places {
                house,
                value,
                places,
            },
        ] => {
            let cells = structure.cells_at(house, position.empty_places(house) - places);
            cells
                .into_iter()
                .map(|cell| Candidate { cell, value })
                .collect()
        }
        _ => Vec::new(),
    };
    let lines = absent.into_iter().filter_map(|Candidate { cell, value }| {
        let holders = structure.peers[cell]
            .iter()
            .filter(|&&peer| position.value(peer) == Some(value));
        let rules = holders.map(|&peer| {
            Some((
                peer,
                structure
                    .name_rivalry(Candidate { cell, value }, Candidate { cell: peer, value })?,
            ))
        });
        let &(peer, rule) = rules.collect::<Option<Vec<_>>>()?.first()?;
        Some(Message::new(say::sees_by(
            structure.cell(cell),
            value,
            structure.cell(peer),
            rule,
        )))
    });
    lines.collect()
}
