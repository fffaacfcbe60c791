//! Unique rectangles and loops. They assume that the puzzle has one solution.
//!
//! Take four empty cells in two rows, two columns and two boxes. If they all ended up as 1 or 2, the
//! two values could change places, and there would be a second solution. So one of the cells that have
//! further candidates, the *roof*, holds one of those *extras*. Longer loops work in the same way.
//!
//! 1. A roof of one cell is neither 1 nor 2.
//! 2. If there is only one extra value, no cell that sees the whole roof has it.
//! 3. A roof of two cells in a house acts as one cell of a naked or hidden set.
//! 4. If a roof of two cells has the only places for 1 in a house, neither cell is 2.

use garns_base::Message;
use garns_base::phrase::Say;
use garns_base::sort::sorted_by_key;

use super::sets::{candidates_by_place, hidden_premises};
use super::unique_loop_search::{Loop, loops};
use crate::model::words::{all_of, one_of};
use crate::model::{
    Bits, Candidate, Deduction, Finds, Flow, KEEP_LOOKING, Position, Premise, Technique, Words,
    each_subset,
};

pub(crate) const RECTANGLE: Technique = Technique::new(
    45,
    &["unique-rectangle", "unique rectangle", "rectángulo único"],
);
pub(crate) const LOOP: Technique =
    Technique::new(46, &["unique-loop", "unique loop", "bucle único"]);

/// The largest set that a roof can be part of.
const LARGEST_SET: usize = 7;

mod say {
    garns_base::catalogue! {
        deadly(cells, values, consequence) {
            en: "if {cells} held only {values}, those digits could change places, but the puzzle has one solution. {consequence}",
            es: "si {cells} solo contuvieran {values}, esos dígitos podrían intercambiarse, pero el sudoku tiene una sola solución. {consequence}",
        }
        one_cell(cell) {
            en: "Only {cell} can hold something else",
            es: "Solo {cell} puede contener otra cosa",
        }
        one_extra(roof, extra) {
            en: "The only way out is {extra} in {roof}",
            es: "La única salida es un {extra} en {roof}",
        }
        naked(roof, extras, others, values, house) {
            en: "The only way out is {extras} in {roof}. With {others}, that uses up {values} in {house}",
            es: "La única salida es {extras} en {roof}. Junto con {others}, eso agota {values} en {house}",
        }
        hidden(roof, values, house, others) {
            en: "At most one of {roof} holds one of them, so in {house} the digits {values} fill that cell and {others}",
            es: "Como mucho una de {roof} contiene uno de ellos, de modo que en {house} los dígitos {values} llenan esa casilla y {others}",
        }
        locked(value, house, roof, other) {
            en: "The {value} of {house} is in {roof}, and {other} in the other cell would complete that pattern",
            es: "El {value} de {house} está en {roof}, y un {other} en la otra casilla completaría ese patrón",
        }
    }
}

pub fn find(position: &Position, finds: &mut Finds) -> Flow {
    if !finds.allows_uniqueness {
        return KEEP_LOOKING;
    }
    let is_strict = finds.follows_explainer;
    let loops = loops(position, !is_strict);
    let mut all = finds.for_choosing();
    for kind in [one_cell, one_extra, roof_in_a_set, locked_roof] {
        for shape in &loops {
            kind(
                &Case {
                    position,
                    shape,
                    is_strict,
                },
                &mut all,
            );
        }
    }
    for deduction in sorted_by_key(all.found, |deduction| deduction.difficulty) {
        finds.add_worded(deduction)?;
    }
    KEEP_LOOKING
}

struct Case<'a> {
    position: &'a Position<'a>,
    shape: &'a Loop,
    /// Whether sets are sought only where Sudoku Explainer seeks them.
    is_strict: bool,
}

fn one_cell(case: &Case, finds: &mut Finds) {
    if let [cell] = case.shape.roof[..] {
        let values = case.shape.values & case.position.candidates(cell);
        let deduction = case.deduction(Candidate::in_cell(cell, values).collect(), Vec::new());
        let _ = finds.add(deduction, || {
            case.words(say::one_cell(case.position.structure.cell(cell)))
        });
    }
}

fn one_extra(case: &Case, finds: &mut Finds) {
    let Loop { roof, extras, .. } = case.shape;
    if roof.len() > 1 && extras.is_single() {
        let deduction = case.deduction(case.position.seeing_all(roof, extras.lowest()), Vec::new());
        let _ = finds.add(deduction, || {
            case.words(say::one_extra(case.either_roof(), extras.lowest()))
        });
    }
}

fn roof_in_a_set(case: &Case, finds: &mut Finds) {
    let Loop { roof, extras, .. } = case.shape;
    if roof.len() != 2 || !extras.has_several() {
        return;
    }
    for size in extras.len()..=LARGEST_SET {
        for house in case.position.structure.houses_holding(roof) {
            let empty = case.position.empty_places(house).len();
            if 2 * size <= empty || !case.is_strict && size + 1 < empty {
                roof_in_naked_set(case, house, size, finds);
            }
            if 2 * size < empty {
                roof_in_hidden_set(case, house, size, finds);
            }
        }
    }
}

fn roof_in_naked_set(case: &Case, house: usize, size: usize, finds: &mut Finds) {
    let (position, extras) = (case.position, case.shape.extras);
    let structure = position.structure;
    let others = position.empty_places(house) - structure.places_of(house, &case.shape.roof);
    let candidates = candidates_by_place(position, house).map(|values| values | extras);
    let _ = each_subset(
        &candidates,
        others,
        size - 1,
        size,
        &mut |places, values| {
            let cells = structure.cells_at(house, places);
            let remove = if case.is_strict {
                position.candidates_at(house, others - places, values)
            } else {
                let whole = [cells.as_slice(), &case.shape.roof].concat();
                values
                    .into_iter()
                    .flat_map(|value| position.seeing_all(&whole, value))
                    .collect()
            };
            let deduction = case.deduction(remove, position.cell_premises(&cells));
            finds.add(deduction.harder_by(size - 1), || {
                let (others, house) = (structure.name_all(&cells), structure.name_house(house));
                case.words(say::naked(
                    case.either_roof(),
                    one_of(extras),
                    others,
                    all_of(values),
                    house,
                ))
            })
        },
    );
}

fn roof_in_hidden_set(case: &Case, house: usize, size: usize, finds: &mut Finds) {
    let (position, pair) = (case.position, case.shape.values);
    let structure = position.structure;
    let roof = structure.places_of(house, &case.shape.roof);
    let places = position.places_by_value(house);
    let among = position.missing_values(house) - case.shape.extras;
    let _ = each_subset(places, among, size, size + 1, &mut |values, places| {
        if !pair.is_within(values) || (places - roof).len() != size - 1 {
            return KEEP_LOOKING;
        }
        let remove = position.candidates_at(house, places - roof, structure.values() - values);
        let deduction = case.deduction(remove, hidden_premises(house, values, places));
        finds.add(deduction.harder_by(size - 2), || {
            let others = structure.name_all(&structure.cells_at(house, places - roof));
            let roof = structure.name_all(&case.shape.roof);
            case.words(say::hidden(
                roof,
                all_of(values),
                structure.name_house(house),
                others,
            ))
        })
    });
}

fn locked_roof(case: &Case, finds: &mut Finds) {
    let (position, Loop { roof, values, .. }) = (case.position, case.shape);
    let structure = position.structure;
    if roof.len() != 2 {
        return;
    }
    for house in structure.houses_holding(roof) {
        let places = structure.places_of(house, roof);
        for value in *values {
            if position.places(house, value) == places {
                let other = values.without(value);
                let remove = position.candidates_at(house, places, other);
                let deduction = case.deduction(remove, vec![position.places_premise(house, value)]);
                let _ = finds.add(deduction, || {
                    case.words(say::locked(
                        value,
                        structure.name_house(house),
                        case.either_roof(),
                        other.lowest(),
                    ))
                });
            }
        }
    }
}

impl Case<'_> {
    fn deduction(&self, remove: Vec<Candidate>, mut premises: Vec<Premise>) -> Deduction {
        let Loop { cells, values, .. } = self.shape;
        let pattern: Vec<(usize, Bits)> = cells.iter().map(|&cell| (cell, *values)).collect();
        premises.push(Premise::NotDeadly(pattern));
        premises.extend(self.position.cell_premises(cells));
        let (technique, harder) = match cells.len() {
            4 => (RECTANGLE, 0),
            6 => (LOOP, 0),
            8 => (LOOP, 1),
            _ => (LOOP, 4),
        };
        Deduction::removing(technique, remove, premises).harder_by(harder)
    }

    fn either_roof(&self) -> Message {
        self.position.structure.name_one_of(&self.shape.roof)
    }

    fn words(&self, consequence: impl Say) -> Words {
        let cells = self.position.structure.name_all(&self.shape.cells);
        Words::new(say::deadly(cells, all_of(self.shape.values), consequence))
    }
}
