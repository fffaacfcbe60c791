//! The bivalue universal grave, or BUG. It assumes that the puzzle has one solution.
//!
//! Suppose that every empty cell had two candidates, and every candidate two places in each of its
//! houses. Any solution would then give a second one, in which each cell takes its other candidate.
//! So if only a few *extra* candidates keep the board from that state, one of them is true.
//!
//! If every cell has two candidates but r5c5, which has 1, 2 and 3, and 3 has three places in row 5,
//! then r5c5 is 3. With extras in several cells, the cases are like those of a unique rectangle.

use garns_base::phrase::Say;

use super::sets::candidates_by_place;
use crate::model::words::{all_of, one_of};
use crate::model::{
    Bits, Candidate, Deduction, Finds, Flow, KEEP_LOOKING, Position, Premise, Technique, Words,
    each_subset,
};

pub(crate) const BUG: Technique = Technique::new(
    56,
    &[
        "bug",
        "bivalue universal grave",
        "tumba universal de dos valores",
    ],
);

/// The largest set that the extras can be part of.
const LARGEST_SET: usize = 6;

mod say {
    garns_base::catalogue! {
        value_in(value, cell) { en: "the {value} in {cell}", es: "el {value} de {cell}" }
        grave(extras, consequence) {
            en: "without {extras}, every empty cell would have two candidates, each with two places in its row, column and box. Such a board has no solution or several, but the puzzle has one. {consequence}",
            es: "sin {extras}, cada casilla vacía tendría dos candidatos, cada uno con dos lugares en su fila, su columna y su caja. Un tablero así no tiene solución o tiene varias, pero el sudoku tiene una. {consequence}",
        }
        must_be(cells, extras) {
            en: "Hence {cells} is {extras}",
            es: "Por tanto {cells} es {extras}",
        }
        only_extra() {
            en: "That candidate must be true",
            es: "Ese candidato tiene que ser cierto",
        }
        naked(cells, extras, others, values, house) {
            en: "Hence {cells} is {extras}. With {others}, that uses up {values} in {house}",
            es: "Por tanto {cells} es {extras}. Junto con {others}, eso agota {values} en {house}",
        }
        locked(value, house, cells) {
            en: "One of {cells} holds such an extra candidate, and the other must hold the {value} of {house}",
            es: "Una de {cells} contiene uno de esos candidatos de más, y la otra tiene que contener el {value} de {house}",
        }
    }
}

/// A position that would be a bivalue universal grave without a few extra candidates.
struct Grave<'a> {
    position: &'a Position<'a>,
    /// The position without the extras.
    bare: Position<'a>,
    /// The cells that have extras.
    cells: Vec<usize>,
    extras: Bits,
}

pub fn find(position: &Position, finds: &mut Finds) -> Flow {
    if !finds.allows_uniqueness {
        return KEEP_LOOKING;
    }
    let Some(grave) = Grave::of(position) else {
        return KEEP_LOOKING;
    };
    let cells = position.structure.name_one_of(&grave.cells);
    let must_be = say::must_be(cells, one_of(grave.extras));
    if let [cell] = grave.cells[..] {
        // Sudoku Explainer does not place the digit here. It removes the other candidates, and finds a
        // single next.
        if grave.extras.is_single() && !finds.follows_explainer {
            let mut deduction = grave.deduction(Vec::new(), Vec::new());
            deduction.place = Candidate::in_cell(cell, grave.extras).next();
            return finds.add(deduction, || grave.words(say::only_extra()));
        }
        let remove = Candidate::in_cell(cell, grave.bare.candidates(cell)).collect();
        return finds.add(grave.deduction(remove, Vec::new()), || grave.words(must_be));
    }
    if grave.extras.is_single() {
        let remove = position.seeing_all(&grave.cells, grave.extras.lowest());
        finds.add(grave.deduction(remove, Vec::new()).harder_by(1), || {
            grave.words(must_be)
        })?;
    }
    grave.locked_value(finds)?;
    grave.naked_sets(finds)
}

impl<'a> Grave<'a> {
    fn of(position: &'a Position<'a>) -> Option<Self> {
        let structure = position.structure;
        let mut extras = Vec::new();
        for house in 0..structure.houses.len() {
            for value in position.missing_values(house) {
                let places = position.places(house, value);
                if places.is_pair() {
                    continue;
                }
                let cells = places
                    .into_iter()
                    .map(|place| structure.houses[house].cells[place]);
                let mut full = cells.filter(|&cell| position.candidates(cell).len() > 2);
                let cell = full.next()?;
                if full.next().is_none() {
                    extras.push(Candidate { cell, value });
                }
            }
        }
        let mut bare = position.clone();
        for &extra in &extras {
            bare.erase(extra);
        }
        // The second solution swaps the values of these cells. That could break a cage or a variant
        // rule, so no cell may be in one.
        let cells_fit = bare
            .empty_cells()
            .all(|cell| bare.candidates(cell).is_pair() && !structure.ruled_cells.has(cell));
        let houses_fit = || {
            let mut places =
                (0..structure.houses.len()).flat_map(|house| bare.places_by_value(house));
            places.all(|places| places.is_empty() || places.is_pair())
        };
        if extras.is_empty() || !cells_fit || !houses_fit() {
            return None;
        }
        let mut cells: Vec<usize> = position.empty_cells().collect();
        cells.retain(|&cell| !position.candidates(cell).is_pair());
        let extras = extras.iter().map(|extra| extra.value).collect();
        Some(Grave {
            position,
            bare,
            cells,
            extras,
        })
    }

    /// Two cells have the only places for a value in a house. One holds it and the other an extra.
    fn locked_value(&self, finds: &mut Finds) -> Flow {
        let structure = self.position.structure;
        let [first, second] = self.cells[..] else {
            return KEEP_LOOKING;
        };
        let common = (self.bare.candidates(first) & self.bare.candidates(second)) - self.extras;
        let Some(house) = structure.houses_holding(&self.cells).next() else {
            return KEEP_LOOKING;
        };
        if !common.is_single() {
            return KEEP_LOOKING;
        }
        let remove = [first, second]
            .map(|cell| Candidate::in_cell(cell, self.bare.candidates(cell) - common));
        let premises = vec![self.position.places_premise(house, common.lowest())];
        let deduction = self.deduction(remove.into_iter().flatten().collect(), premises);
        finds.add(deduction.harder_by(1), || {
            self.words(say::locked(
                common.lowest(),
                structure.name_house(house),
                structure.name_all(&self.cells),
            ))
        })
    }

    /// The cells with extras share a house, where they act as one cell of a naked set.
    fn naked_sets(&self, finds: &mut Finds) -> Flow {
        let (position, structure) = (self.position, self.position.structure);
        if !self.extras.has_several() {
            return KEEP_LOOKING;
        }
        for size in 2..=LARGEST_SET {
            for house in structure.houses_holding(&self.cells) {
                let others = position.empty_places(house) - structure.places_of(house, &self.cells);
                let candidates =
                    candidates_by_place(position, house).map(|values| values | self.extras);
                each_subset(
                    &candidates,
                    others,
                    size - 1,
                    size,
                    &mut |places, values| {
                        let remove = position.candidates_at(house, others - places, values);
                        finds.add(self.deduction(remove, Vec::new()).harder_by(size), || {
                            self.words(say::naked(
                                structure.name_one_of(&self.cells),
                                one_of(self.extras),
                                structure.name_all(&structure.cells_at(house, places)),
                                all_of(values),
                                structure.name_house(house),
                            ))
                        })
                    },
                )?;
            }
        }
        KEEP_LOOKING
    }

    fn deduction(&self, remove: Vec<Candidate>, mut premises: Vec<Premise>) -> Deduction {
        let cells: Vec<usize> = self.bare.empty_cells().collect();
        let pattern = cells.iter().map(|&cell| (cell, self.bare.candidates(cell)));
        premises.push(Premise::NotDeadly(pattern.collect()));
        premises.extend(self.position.cell_premises(&cells));
        Deduction::removing(BUG, remove, premises)
    }

    fn words(&self, consequence: impl Say) -> Words {
        let extras = self.cells.iter().map(|&cell| {
            let values = self.position.candidates(cell) - self.bare.candidates(cell);
            say::value_in(all_of(values), self.position.structure.cell(cell))
        });
        Words::new(say::grave(all_of(extras), consequence))
    }
}
