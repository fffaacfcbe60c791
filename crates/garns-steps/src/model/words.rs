//! The phrases that the techniques share: lists of cells, values and houses, and conclusions.

use std::collections::BTreeMap;

use garns_base::phrase::{Say, joined, phrase};
use garns_base::{Lang, Message};
use garns_rules::{Unit, UnitKind};
use itertools::Itertools;

use super::{Bits, Candidate, Deduction, Structure};

mod say {
    garns_base::catalogue! {
        and(first, last) { en: "{first} and {last}", es: "{first} y {last}" }
        or(first, last) { en: "{first} or {last}", es: "{first} o {last}" }
        // Spanish changes its "o" before a word that starts with that sound: "ocho" and "once".
        or_before_o(first, last) { en: "{first} or {last}", es: "{first} u {last}" }
        nor(first, last) { en: "{first} or {last}", es: "{first} ni {last}" }
        rows(numbers) { en: "rows {numbers}", es: "las filas {numbers}" }
        columns(numbers) { en: "columns {numbers}", es: "las columnas {numbers}" }
        boxes(numbers) { en: "boxes {numbers}", es: "las cajas {numbers}" }
        regions(numbers) { en: "regions {numbers}", es: "las regiones {numbers}" }
        cage(sum, cell) { en: "the {sum} cage at {cell}", es: "la jaula de {sum} en {cell}" }
        values_in(values, cells) { en: "{values} in {cells}", es: "{values} en {cells}" }
        is(cell, value) { en: "{cell} is {value}", es: "{cell} es {value}" }
        is_not(cell, value) { en: "{cell} is not {value}", es: "{cell} no es {value}" }
        one_cannot_be(cell, values) { en: "{cell} cannot be {values}", es: "{cell} no puede ser {values}" }
        several_cannot_be(cells, values) {
            en: "{cells} cannot be {values}",
            es: "{cells} no pueden ser {values}",
        }
        so(reason, conclusion) { en: "{reason}, so {conclusion}.", es: "{reason}, así que {conclusion}." }
    }
}

/// The items with commas between them, and `join` before the last.
fn listed(items: Vec<Message>, join: fn(&dyn Say, &Message) -> Message) -> Message {
    match items.split_last() {
        Some((last, [])) => last.clone(),
        Some((last, first)) => join(&joined(first, ", "), last),
        None => Message::new(""),
    }
}

fn messages(items: impl IntoIterator<Item: Say>) -> Vec<Message> {
    items.into_iter().map(Message::new).collect()
}

/// "1, 2 and 3".
pub fn all_of(items: impl IntoIterator<Item: Say>) -> Message {
    listed(messages(items), |first, last| {
        Message::new(say::and(first, last))
    })
}

/// "1, 2 or 3".
pub fn one_of(items: impl IntoIterator<Item: Say>) -> Message {
    listed(messages(items), |first, last| {
        let spanish = last.get(Lang::Spanish);
        if spanish.starts_with('8') || spanish.starts_with("11") {
            Message::new(say::or_before_o(first, last))
        } else {
            Message::new(say::or(first, last))
        }
    })
}

/// "1, 2 or 3", after a "not".
pub fn none_of(items: impl IntoIterator<Item: Say>) -> Message {
    listed(messages(items), |first, last| {
        Message::new(say::nor(first, last))
    })
}

/// "1+2+4".
pub fn combination(values: Bits) -> String {
    values.into_iter().join("+")
}

/// "1+8 or 2+7".
pub fn combinations(list: &[Bits]) -> Message {
    one_of(list.iter().copied().map(combination))
}

/// Gives a sentence its capital letter, unless it starts with the name of a cell.
pub fn sentence(text: impl Say) -> Message {
    Message::new(phrase(|lang, f| {
        let text = text.in_lang(lang).to_string();
        let mut letters = text.chars();
        match (letters.next(), letters.clone().next()) {
            (Some(first), Some(second)) if !second.is_ascii_digit() => {
                write!(f, "{}{}", first.to_uppercase(), letters.as_str())
            }
            _ => f.write_str(&text),
        }
    }))
}

/// Gathers the cells that have the same values beside them.
fn grouped(cells: impl IntoIterator<Item = (usize, Bits)>) -> Vec<(Bits, Vec<usize>)> {
    let mut groups: Vec<(Bits, Vec<usize>)> = Vec::new();
    for (cell, values) in cells {
        match groups.iter_mut().find(|group| group.0 == values) {
            Some(group) => group.1.push(cell),
            None => groups.push((values, vec![cell])),
        }
    }
    groups
}

impl Structure {
    /// "r1c1 and r1c2".
    pub fn name_all(&self, cells: &[usize]) -> Message {
        all_of(cells.iter().map(|&cell| self.cell(cell)))
    }

    /// "r1c1 or r1c2".
    pub fn name_one_of(&self, cells: &[usize]) -> Message {
        one_of(cells.iter().map(|&cell| self.cell(cell)))
    }

    pub fn unit(&self, house: usize) -> Unit {
        self.houses[house].unit
    }

    /// "rows 1 and 5", for houses of one kind.
    pub fn name_houses(&self, houses: &[usize]) -> Message {
        let units = houses.iter().map(|&house| self.unit(house));
        let numbers = all_of(units.clone().map(Unit::number));
        let first = self.unit(houses[0]);
        let is_one_grid = units.clone().all(|unit| unit.grid() == first.grid());
        let name = match first.kind() {
            _ if houses.len() == 1 || !is_one_grid => return all_of(units),
            UnitKind::Row => Message::new(say::rows(numbers)),
            UnitKind::Column => Message::new(say::columns(numbers)),
            UnitKind::Box => Message::new(say::boxes(numbers)),
            UnitKind::Region => Message::new(say::regions(numbers)),
            _ => return all_of(units),
        };
        Message::new(first.naming_its_grid(name, 1))
    }

    /// "the 17 cage at r1c1", which is how a player finds it on the board.
    pub fn name_cage(&self, cage: usize) -> Message {
        let cage = &self.cages[cage];
        Message::new(say::cage(cage.sum, self.cell(cage.cells[0])))
    }

    /// "r1c1 is 5".
    pub fn say_true(&self, Candidate { cell, value }: Candidate) -> Message {
        Message::new(say::is(self.cell(cell), value))
    }

    /// "r1c1 is not 5".
    pub fn say_false(&self, Candidate { cell, value }: Candidate) -> Message {
        Message::new(say::is_not(self.cell(cell), value))
    }

    /// The whole sentence of a deduction: its reason, and then what it changes.
    pub fn say_deduction(&self, deduction: &Deduction, reason: &Message) -> Message {
        let mut clauses = Vec::from_iter(deduction.place.map(|placed| self.say_true(placed)));
        clauses.extend(self.say_removals(&deduction.remove));
        for strikes in deduction.strike.chunk_by(|a, b| a.0 == b.0) {
            let struck = none_of(strikes.iter().map(|strike| combination(strike.1)));
            let cage = self.name_cage(strikes[0].0);
            clauses.push(Message::new(say::one_cannot_be(cage, struck)));
        }
        sentence(say::so(reason, joined(&clauses, "; ")))
    }

    /// "1 or 2 in r1c1 and r1c2; 5 in r1c3": what is `left` to those of `cells` that had more.
    pub fn say_left(&self, cells: &[usize], before: &[Bits], left: &[Bits]) -> Message {
        let losers = (0..cells.len()).filter(|&nth| before[nth] != left[nth]);
        let groups = grouped(losers.map(|nth| (cells[nth], left[nth]))).into_iter();
        let clauses =
            groups.map(|(values, cells)| say::values_in(one_of(values), self.name_all(&cells)));
        Message::new(joined(&messages(clauses), "; "))
    }

    /// One clause for each group of cells that lose the same values.
    fn say_removals(&self, removals: &[Candidate]) -> Vec<Message> {
        let mut lost = BTreeMap::<usize, Bits>::new();
        for candidate in removals {
            *lost.entry(candidate.cell).or_default() |= Bits::only(candidate.value);
        }
        let clauses = grouped(lost).into_iter().map(|(values, cells)| {
            let (names, values) = (self.name_all(&cells), none_of(values));
            match cells.len() {
                1 => Message::new(say::one_cannot_be(names, values)),
                _ => Message::new(say::several_cannot_be(names, values)),
            }
        });
        clauses.collect()
    }
}
