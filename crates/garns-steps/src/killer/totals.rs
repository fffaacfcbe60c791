//! Turns the total of an [`Area`] into an equation on a few empty cells, and explains that equation.
//!
//! `general/implied.rs` in `garns-engine` applies the rule of 45 too, but only once for a geometry.
//! This version takes the filled cells into account, and keeps the working to show to a person.

use garns_base::Message;
use garns_base::phrase::joined;
use garns_base::sort::sorted;
use itertools::Itertools;

use crate::model::words::then;
use crate::model::{Area, Position, Premise, Structure, Words};
use crate::sums::Equation;

mod say {
    garns_base::catalogue! {
           one_totals(house, total) { en: "{house} totals {total}", es: "{house} suma {total}" }
           several_total(houses, total) { en: "{houses} total {total}", es: "{houses} suman {total}" }
           cages() { en: "cages", es: "jaulas" }
           cages_and_digits() { en: "cages and placed digits", es: "jaulas y dígitos colocados" }
           sums() { en: "known sums", es: "sumas conocidas" }
    sums_and_digits() { en: "known sums and placed digits", es: "sumas conocidas y dígitos colocados" }
           innies(area, parts, known, cells) {
               en: "{area}. The {parts} there make {known} without {cells}",
               es: "{area}. Sus {parts} suman {known} sin {cells}",
           }
           outies(area, parts, known, cells) {
               en: "{area}. The {parts} there make {known} and stick out at {cells}",
               es: "{area}. Sus {parts} suman {known}, y sobresalen en {cells}",
           }
           both(area, parts, known, innies, outies) {
               en: "{area}. The {parts} there make {known} without {innies}, and stick out at {outies}",
               es: "{area}. Sus {parts} suman {known} sin {innies}, y sobresalen en {outies}",
           }
           hence(equation) { en: "hence {equation}", es: "por tanto {equation}" }
           placed_inside(total, cells) {
               en: ", plus the {total} placed in {cells}",
               es: ", más lo colocado en {cells} ({total})",
           }
           placed_outside(total, cells) {
               en: ", less the {total} placed where those cages stick out, in {cells}",
               es: ", menos lo colocado donde esas jaulas sobresalen, en {cells} ({total})",
           }
           working(known, terms) { en: "That {known} is {terms}.", es: "Ese {known} es {terms}." }
       }
}

/// An equation from the total of an area. Each cage that crosses the area's border is either *counted*,
/// so that its cells outside are outies, or left out, so that its cells inside are innies.
#[derive(Clone)]
pub(super) struct Total {
    area: usize,
    /// The crossing cages that are counted in, as bits by their position in the area.
    counted: u128,
    pub equation: Equation,
    /// Whether the added cells of the equation lie outside the area.
    pub is_outside: bool,
}

/// Each way to count the crossing cages of an area that leaves from one to `most_cells` empty innies
/// and outies.
pub(super) fn totals(position: &Position, index: usize, most_cells: usize) -> Vec<Total> {
    let area = &position.structure.areas()[index];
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
        .map(|(counted, _)| Total::new(position, index, counted))
        .collect()
}

impl Total {
    fn new(position: &Position, area: usize, counted: u128) -> Self {
        let mut total = Total {
            area,
            counted,
            equation: Equation::new([], 0),
            is_outside: false,
        };
        let [mut innies, mut outies] = total.cells(position.structure);
        innies.retain(|&cell| position.value(cell).is_none());
        outies.retain(|&cell| position.value(cell).is_none());
        let mut rest = total.area_total(position) as isize - total.known(position);
        // The equation is turned so that its total is not negative.
        total.is_outside = innies.is_empty() || !outies.is_empty() && rest < 0;
        if total.is_outside {
            std::mem::swap(&mut innies, &mut outies);
            rest = -rest;
        }
        let terms = [(innies, 1), (outies, -1)]
            .map(|(cells, factor)| sorted(cells).into_iter().map(move |cell| (cell, factor)));
        total.equation = Equation::new(terms.into_iter().flatten(), rest);
        total
    }

    fn area<'a>(&self, structure: &'a Structure) -> &'a Area {
        &structure.areas()[self.area]
    }

    /// The cages whose sums are counted.
    fn cages(&self, structure: &Structure) -> impl Iterator<Item = usize> {
        let crossing = self.area(structure).crossing.iter().enumerate();
        let counted = crossing.filter(|(nth, _)| self.counted >> nth & 1 == 1);
        self.area(structure)
            .whole
            .iter()
            .copied()
            .chain(counted.map(|(_, crossing)| crossing.cage))
    }

    /// The innies and the outies, whether they are filled or not.
    fn cells(&self, structure: &Structure) -> [Vec<usize>; 2] {
        let (mut innies, mut outies) = (self.area(structure).uncaged.clone(), Vec::new());
        for (nth, crossing) in self.area(structure).crossing.iter().enumerate() {
            if self.counted >> nth & 1 == 1 {
                outies.extend(&crossing.outside);
            } else {
                innies.extend(&crossing.inside);
            }
        }
        [innies, outies]
    }

    fn area_total(&self, position: &Position) -> usize {
        self.area(position.structure).houses.len() * position.structure.values().total()
    }

    /// The sums of the counted cages, plus the values of the filled innies, minus those of the filled
    /// outies.
    fn known(&self, position: &Position) -> isize {
        let cages: usize = self
            .cages(position.structure)
            .filter_map(|cage| position.structure.cages[cage].sum())
            .sum();
        let [inside, outside]: [usize; 2] = self.cells(position.structure).map(|cells| {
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
        if cells.len() == 1 || !self.equation.is_plain() {
            return None;
        }
        let mut cages = cages_at[cells[0]].iter().copied();
        cages.find(|&cage| {
            position.structure.cages[cage].is_killer()
                && cells.iter().all(|&cell| cages_at[cell].contains(&cage))
        })
    }

    /// The facts that give the equation.
    pub fn premises(&self, position: &Position) -> Vec<Premise> {
        let mut filled = self.cells(position.structure).concat();
        filled.retain(|&cell| position.value(cell).is_some());
        let totals = Premise::Totals {
            houses: self.area(position.structure).houses.clone(),
            cages: self.cages(position.structure).collect(),
        };
        [vec![totals], position.cell_premises(&filled)].concat()
    }

    /// Says where the equation comes from, and states it if it has several cells.
    pub fn words(&self, position: &Position) -> Words {
        let (setting, working) = self.say_setting(position);
        let reason = match self.equation.cells.len() {
            1 => setting,
            _ => then(
                setting,
                say::hence(self.equation.written(position.structure)),
            ),
        };
        Words {
            cells: self.equation.cells.clone(),
            ..Words::new(reason).with_details(working)
        }
    }

    /// A sentence that says where the equation comes from, and a second that shows the addition if it
    /// has several terms.
    fn say_setting(&self, position: &Position) -> (Message, Option<Message>) {
        let structure = position.structure;
        let (houses, total) = (
            structure.name_houses(&self.area(position.structure).houses),
            self.area_total(position),
        );
        let area = match self.area(position.structure).houses.len() {
            1 => Message::new(say::one_totals(houses, total)),
            _ => Message::new(say::several_total(houses, total)),
        };
        let sums = self
            .cages(position.structure)
            .filter_map(|cage| structure.cages[cage].sum())
            .join(" + ");
        let mut terms = vec![Message::new(if sums.is_empty() { "0" } else { &sums })];
        let mut empty = [Vec::new(), Vec::new()];
        for (side, cells) in self.cells(position.structure).into_iter().enumerate() {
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
        let are_killer = self
            .cages(structure)
            .all(|cage| structure.cages[cage].is_killer());
        let parts = match (terms.len(), are_killer) {
            (1, true) => Message::new(say::cages()),
            (_, true) => Message::new(say::cages_and_digits()),
            (1, false) => Message::new(say::sums()),
            (_, false) => Message::new(say::sums_and_digits()),
        };
        let known = self.known(position).to_string();
        let [innies, outies] = empty.each_ref().map(|cells| structure.name_all(cells));
        let setting = match empty.map(|cells| cells.is_empty()) {
            [_, true] => Message::new(say::innies(area, parts, &known, innies)),
            [true, _] => Message::new(say::outies(area, parts, &known, outies)),
            _ => Message::new(say::both(area, parts, &known, innies, outies)),
        };
        let has_working = self.cages(position.structure).count() + terms.len() > 2;
        (
            setting,
            has_working.then(|| Message::new(say::working(&known, joined(&terms, "")))),
        )
    }
}
