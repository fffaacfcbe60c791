//! Turns the total of an [`Area`] into an equation on a few empty cells, and explains that equation.
//!
//! `general/implied.rs` in `garns-engine` applies the rule of 45 too, but only once for a geometry.
//! This version takes the filled cells into account, and keeps the working to show to a person.

use garns_base::Message;
use garns_base::phrase::joined;
use garns_base::sort::sorted;
use itertools::Itertools;

use super::equation::Equation;
use crate::model::words::one_of;
use crate::model::{Area, Position, Premise, Words};

/// More fillings than this are not listed.
const MOST_LISTED: usize = 6;

mod say {
    garns_base::catalogue! {
        one_totals(house, total) { en: "{house} totals {total}", es: "{house} suma {total}" }
        several_total(houses, total) { en: "{houses} total {total}", es: "{houses} suman {total}" }
        cages() { en: "cages", es: "jaulas" }
        cages_and_digits() { en: "cages and placed digits", es: "jaulas y dígitos colocados" }
        innies(area, parts, known, cells) {
            en: "{area}. The {parts} there make {known} without {cells}",
            es: "{area}. Sus {parts} suman {known} sin {cells}",
        }
        outies(area, parts, known, cells) {
            en: "{area}. The {parts} there make {known} and stick out at {cells}",
            es: "{area}. Sus {parts} suman {known}, y las jaulas sobresalen en {cells}",
        }
        both(area, parts, known, innies, outies) {
            en: "{area}. The {parts} there make {known} without {innies}, and stick out at {outies}",
            es: "{area}. Sus {parts} suman {known} sin {innies}, y las jaulas sobresalen en {outies}",
        }
        listed(setting, equation, fillings) {
            en: "{setting}. Hence {equation}, which their candidates allow only as {fillings}",
            es: "{setting}. Por tanto {equation}, y sus candidatos solo lo permiten como {fillings}",
        }
        narrowed(setting, equation, cells) {
            en: "{setting}. Hence {equation}, which their candidates allow only with {cells}",
            es: "{setting}. Por tanto {equation}, y sus candidatos solo lo permiten con {cells}",
        }
        needed(setting, equation, value, cells) {
            en: "{setting}. Hence {equation}, and every way to make that has {value} in {cells}",
            es: "{setting}. Por tanto {equation}, y toda forma de lograrlo lleva un {value} en {cells}",
        }
        placed_inside(total, cells) {
            en: ", plus the {total} placed in {cells}",
            es: ", más {total} de lo colocado en {cells}",
        }
        placed_outside(total, cells) {
            en: ", less the {total} placed where those cages stick out, in {cells}",
            es: ", menos {total} de lo colocado donde esas jaulas sobresalen, en {cells}",
        }
        splits(cage) { en: "This splits {cage} in two.", es: "Esto parte en dos {cage}." }
        working(known, terms) { en: "That {known} is {terms}.", es: "Ese {known} es {terms}." }
    }
}

/// An equation from the total of an area. Each cage that crosses the area's border is either *counted*,
/// so that its cells outside are outies, or left out, so that its cells inside are innies.
pub(super) struct Total<'a> {
    area: &'a Area,
    /// The crossing cages that are counted in, as bits by their position in the area.
    counted: u128,
    pub equation: Equation,
    /// Whether the added cells of the equation lie outside the area.
    pub is_outside: bool,
}

/// Each way to count the crossing cages of an area that leaves from one to `most_cells` empty innies
/// and outies.
pub(super) fn totals<'a>(position: &Position, area: &'a Area, most_cells: usize) -> Vec<Total<'a>> {
    let count_empty = |cells: &[usize]| {
        cells
            .iter()
            .filter(|&&cell| position.value(cell).is_none())
            .count()
    };
    let mut fewest = count_empty(&area.uncaged);
    let mut counted = 0;
    // Each cage starts in the way that leaves fewer empty cells. `choices` lists those that could go
    // the other way, each with the number of cells that this would add.
    let mut choices = Vec::new();
    for (nth, crossing) in area.crossing.iter().enumerate() {
        let (inside, outside) = (
            count_empty(&crossing.inside),
            count_empty(&crossing.outside),
        );
        fewest += inside.min(outside);
        if fewest > most_cells || nth >= u128::BITS as usize {
            return Vec::new();
        }
        if outside < inside || outside == 0 {
            counted |= 1 << nth;
        }
        if inside > 0 && outside > 0 {
            choices.push((nth, inside.abs_diff(outside)));
        }
    }
    let mut ways = vec![(counted, fewest)];
    for (nth, extra) in choices {
        for (counted, cells) in ways.clone() {
            if cells + extra <= most_cells {
                ways.push((counted ^ 1 << nth, cells + extra));
            }
        }
    }
    ways.retain(|&(_, cells)| (1..=most_cells).contains(&cells));
    ways.into_iter()
        .map(|(counted, _)| Total::new(position, area, counted))
        .collect()
}

impl<'a> Total<'a> {
    fn new(position: &Position, area: &'a Area, counted: u128) -> Self {
        let mut total = Total {
            area,
            counted,
            equation: Equation {
                cells: Vec::new(),
                added: 0,
                total: 0,
            },
            is_outside: false,
        };
        let [mut innies, mut outies] = total.cells();
        innies.retain(|&cell| position.value(cell).is_none());
        outies.retain(|&cell| position.value(cell).is_none());
        let mut rest = total.area_total(position) as isize - total.known(position);
        // The equation is turned so that its total is not negative.
        total.is_outside = innies.is_empty() || !outies.is_empty() && rest < 0;
        if total.is_outside {
            std::mem::swap(&mut innies, &mut outies);
            rest = -rest;
        }
        let added = innies.len();
        total.equation = Equation {
            cells: [sorted(innies), sorted(outies)].concat(),
            added,
            total: rest,
        };
        total
    }

    /// The cages whose sums are counted.
    fn cages(&self) -> impl Iterator<Item = usize> {
        let crossing = self.area.crossing.iter().enumerate();
        let counted = crossing.filter(|(nth, _)| self.counted >> nth & 1 == 1);
        self.area
            .whole
            .iter()
            .copied()
            .chain(counted.map(|(_, crossing)| crossing.cage))
    }

    /// The innies and the outies, whether they are filled or not.
    fn cells(&self) -> [Vec<usize>; 2] {
        let (mut innies, mut outies) = (self.area.uncaged.clone(), Vec::new());
        for (nth, crossing) in self.area.crossing.iter().enumerate() {
            if self.counted >> nth & 1 == 1 {
                outies.extend(&crossing.outside);
            } else {
                innies.extend(&crossing.inside);
            }
        }
        [innies, outies]
    }

    fn area_total(&self, position: &Position) -> usize {
        self.area.houses.len() * position.structure.values().total()
    }

    /// The sums of the counted cages, plus the values of the filled innies, minus those of the filled
    /// outies.
    fn known(&self, position: &Position) -> isize {
        let cages: usize = self
            .cages()
            .map(|cage| position.structure.cages[cage].sum)
            .sum();
        let [inside, outside]: [usize; 2] = self.cells().map(|cells| {
            cells
                .into_iter()
                .filter_map(|cell| position.value(cell))
                .sum()
        });
        (cages + inside) as isize - outside as isize
    }

    /// If the equation is a plain sum of several cells that all lie in one cage, that cage.
    pub fn split_cage(&self, position: &Position) -> Option<usize> {
        let (cells, cages_at) = (&self.equation.cells, &position.structure.cages_at);
        if cells.len() == 1 || self.equation.added < cells.len() {
            return None;
        }
        let mut cages = cages_at[cells[0]].iter().copied();
        cages.find(|cage| cells.iter().all(|&cell| cages_at[cell].contains(cage)))
    }

    /// The facts that give the equation.
    pub fn premises(&self, position: &Position) -> Vec<Premise> {
        let mut filled = self.cells().concat();
        filled.retain(|&cell| position.value(cell).is_some());
        let totals = Premise::Totals {
            houses: self.area.houses.clone(),
            cages: self.cages().collect(),
        };
        [vec![totals], position.cell_premises(&filled)].concat()
    }

    /// Explains the equation. If the step rests on a value that every filling has, `needed` gives that
    /// value and the cells that may hold it.
    pub fn words(&self, position: &Position, needed: Option<(usize, &[usize])>) -> Words {
        let (structure, equation) = (position.structure, &self.equation);
        let (setting, working) = self.say_setting(position);
        let names = equation
            .cells
            .iter()
            .map(|&cell| structure.cell(cell).to_string());
        let stated = format!("{} = {}", self.with_signs(names, " "), equation.total);
        let mut words = if equation.cells.len() == 1 {
            Words::new(setting)
        } else if let Some((value, holders)) = needed {
            Words::new(say::needed(
                setting,
                stated,
                value,
                structure.name_one_of(holders),
            ))
        } else if let Some(fillings) = self.few_fillings(position) {
            Words::new(say::listed(setting, stated, one_of(fillings)))
        } else {
            Words::new(say::narrowed(setting, stated, self.say_possible(position)))
        };
        words.details.extend(working);
        if let Some(cage) = self.split_cage(position) {
            let splits = say::splits(structure.name_cage(cage));
            words.details.push(Message::new(splits));
        }
        words
    }

    /// A sentence that says where the equation comes from, and a second that shows the addition if it
    /// has several terms.
    fn say_setting(&self, position: &Position) -> (Message, Option<Message>) {
        let structure = position.structure;
        let (houses, total) = (
            structure.name_houses(&self.area.houses),
            self.area_total(position),
        );
        let area = match self.area.houses.len() {
            1 => Message::new(say::one_totals(houses, total)),
            _ => Message::new(say::several_total(houses, total)),
        };
        let sums = self
            .cages()
            .map(|cage| structure.cages[cage].sum)
            .join(" + ");
        let mut terms = vec![Message::new(if sums.is_empty() { "0" } else { &sums })];
        let mut empty = [Vec::new(), Vec::new()];
        for (side, cells) in self.cells().into_iter().enumerate() {
            let filled: Vec<usize>;
            (filled, empty[side]) =
                (sorted(cells).into_iter()).partition(|&cell| position.value(cell).is_some());
            if filled.is_empty() {
                continue;
            }
            let placed: usize = filled.iter().filter_map(|&cell| position.value(cell)).sum();
            let cells = structure.name_all(&filled);
            terms.push(match side {
                0 => Message::new(say::placed_inside(placed, cells)),
                _ => Message::new(say::placed_outside(placed, cells)),
            });
        }
        let parts = match terms.len() {
            1 => Message::new(say::cages()),
            _ => Message::new(say::cages_and_digits()),
        };
        let known = self.known(position).to_string();
        let [innies, outies] = empty.each_ref().map(|cells| structure.name_all(cells));
        let setting = match empty.map(|cells| cells.is_empty()) {
            [_, true] => Message::new(say::innies(area, parts, &known, innies)),
            [true, _] => Message::new(say::outies(area, parts, &known, outies)),
            _ => Message::new(say::both(area, parts, &known, innies, outies)),
        };
        let has_working = self.cages().count() + terms.len() > 2;
        (
            setting,
            has_working.then(|| Message::new(say::working(&known, joined(&terms, "")))),
        )
    }

    /// One item for each cell, joined by the equation's signs.
    fn with_signs(&self, items: impl Iterator<Item = String>, gap: &str) -> String {
        let mut text = String::new();
        for (nth, item) in items.enumerate() {
            if nth > 0 {
                let sign = if nth < self.equation.added {
                    '+'
                } else {
                    '−'
                };
                text += &format!("{gap}{sign}{gap}");
            }
            text += &item;
        }
        text
    }

    fn few_fillings(&self, position: &Position) -> Option<Vec<String>> {
        let cells = &self.equation.cells;
        let mut fillings = Vec::new();
        let has_all = self.equation.each_filling(
            position.structure,
            &position.candidates_of(cells),
            &mut |filling| {
                fillings
                    .push(self.with_signs(filling[..cells.len()].iter().map(usize::to_string), ""));
                fillings.len() <= MOST_LISTED
            },
        );
        has_all.then_some(fillings)
    }

    /// What is left to each cell that loses a candidate.
    fn say_possible(&self, position: &Position) -> Message {
        let (structure, cells) = (position.structure, &self.equation.cells);
        let candidates = position.candidates_of(cells);
        structure.say_left(
            cells,
            &candidates,
            &self.equation.possible(structure, &candidates),
        )
    }
}
