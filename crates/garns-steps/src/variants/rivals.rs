//! Patterns that pass through a cage or a variant rule, where the classic ones pass through a house.
//!
//! If the 4 of box 1 is in r1c3 or r3c1, then with anti-knight, a cell that sees one along a line and the other
//! by a knight's move is not 4.

use itertools::Itertools;

use crate::model::words::{all_of, one_of, sentence};
use crate::model::{Candidate, Deduction, Finds, Flow, KEEP_LOOKING, Position, Technique, Words};

pub(crate) const ALL_PLACES: Technique = Technique::new(
    30,
    &[
        "all-places-seen",
        "all places seen",
        "todos los lugares a la vista",
    ],
);
pub(crate) const DISTANT_PAIR: Technique = Technique::new(
    34,
    &[
        "pair-across-a-rule",
        "pair across a rule",
        "pareja a través de una regla",
    ],
);

mod say {
    garns_base::catalogue! {
        all_places(value, house, cells, rivals) {
            en: "the {value} of {house} can only go in {cells}. {rivals} would leave it no place",
            es: "en {house}, el {value} solo cabe en {cells}. {rivals} lo dejaría sin sitio",
        }
        value_in(value, cell) { en: "putting {value} in {cell}", es: "un {value} en {cell}" }
        would(cause, results) {
            en: "if {cause}, {results}.",
            es: "si {cause}, {results}.",
        }
        pair(cells, values, rule) {
            en: "{cells} can only be {values}, and differ by {rule}. Between them they use up those digits",
            es: "{cells} solo pueden ser {values}, y son distintas por {rule}. Entre las dos agotan esos dígitos",
        }
    }
}

/// A value with more places than this in a house is passed over.
const MOST_PLACES: usize = 5;

/// Removes a candidate that is a rival of every place of a value in a house.
pub fn all_places(position: &Position, finds: &mut Finds) -> Flow {
    let structure = position.structure;
    for house in 0..structure.houses.len() {
        for value in position.missing_values(house) {
            if !(2..=MOST_PLACES).contains(&position.places(house, value).len()) {
                continue;
            }
            let cells = position.cells_for(house, value);
            if !cells.iter().any(|&cell| structure.ruled_cells.has(cell)) {
                continue;
            }
            let places = cells
                .iter()
                .map(|&cell| Candidate { cell, value })
                .collect_vec();

            let mut remove = Vec::new();
            position.each_rival(places[0], |rival| {
                let is_common = places[1..]
                    .iter()
                    .rev()
                    .all(|&place| place != rival && structure.are_rivals(place, rival));
                if is_common && !remove.contains(&rival) {
                    remove.push(rival);
                }
            });
            finds.add_pending(
                position,
                ALL_PLACES,
                remove,
                move |position, needed, wants_words| {
                    vec![without_a_place(position, house, value, needed, wants_words)]
                },
            )?;
        }
    }
    KEEP_LOOKING
}

fn without_a_place(
    position: &Position,
    house: usize,
    value: usize,
    remove: &[Candidate],
    wants_words: bool,
) -> Deduction {
    let (structure, cells) = (position.structure, position.cells_for(house, value));
    let places = cells.iter().map(|&cell| Candidate { cell, value });
    let mut premises = vec![position.places_premise(house, value)];
    premises.extend(
        itertools::iproduct!(remove, places.clone())
            .filter_map(|(&gone, place)| structure.rivalry_premise(gone, place)),
    );
    Deduction::removing(ALL_PLACES, remove.to_vec(), premises).worded(wants_words, || {
        let lines = remove.iter().map(|&gone| {
            let elsewhere = places.clone().filter(|place| place.cell != gone.cell);
            let results = all_of(elsewhere.map(|place| structure.say_ruled_out(place, gone)));
            sentence(say::would(structure.say_true(gone), results))
        });
        let rivals =
            sentence(one_of(remove.iter().map(|gone| {
                say::value_in(gone.value, structure.cell(gone.cell))
            })));
        Words::new(say::all_places(
            value,
            structure.name_house(house),
            structure.name_one_of(&cells),
            rivals,
        ))
        .with_details(lines)
    })
}

/// A naked pair whose cells see each other, but share no house.
pub fn distant_pair(position: &Position, finds: &mut Finds) -> Flow {
    let structure = position.structure;
    for cell in position.pair_cells() {
        let values = position.candidates(cell);
        for &other in &structure.distant_peers[cell] {
            if other < cell || position.candidates(other) != values {
                continue;
            }
            let cells = [cell, other];
            let remove = values
                .into_iter()
                .flat_map(|value| position.seeing_all(&cells, value))
                .collect();
            finds.add(
                Deduction::removing(DISTANT_PAIR, remove, position.cell_premises(&cells)),
                || {
                    let [first, second] = cells.map(|cell| Candidate {
                        cell,
                        value: values.lowest(),
                    });
                    let rule = structure
                        .name_rivalry(first, second)
                        .expect("a cage or a rule keeps distant peers apart");
                    Words::new(say::pair(structure.name_all(&cells), one_of(values), rule))
                },
            )?;
        }
    }
    KEEP_LOOKING
}
