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
        plain_cage(cell) { en: "the cage at {cell}", es: "la jaula en {cell}" }
        is(cell, value) { en: "{cell} is {value}", es: "{cell} es {value}" }
        is_not(cell, value) { en: "{cell} is not {value}", es: "{cell} no es {value}" }
        one_cannot_be(cell, values) { en: "{cell} cannot be {values}", es: "{cell} no puede ser {values}" }
        one() { en: "one", es: "uno" }
        two() { en: "two", es: "dos" }
        three() { en: "three", es: "tres" }
        leaves(removals, cell, value) {
            en: "{removals}. That leaves {value} for {cell}",
            es: "{removals}. A {cell} solo le queda el {value}",
        }
        because_of(fact, rule) { en: "{fact} (by {rule})", es: "{fact} (por {rule})" }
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

/// A count of things, in a word if it is small, so that it is not taken for a digit of the puzzle.
pub fn how_many(count: usize) -> Message {
    match count {
        1 => Message::new(say::one()),
        2 => Message::new(say::two()),
        3 => Message::new(say::three()),
        _ => Message::new(count),
    }
}

/// Two sentences, with no full stop at the end.
pub fn then(first: impl Say, second: impl Say) -> Message {
    Message::new(joined(&[Message::new(first), sentence(second)], ". "))
}

/// Gives a sentence its capital letter, unless it starts with the name of a cell. In Spanish, it also joins
/// "de" and "a" with an article that follows, since the names of rules bring their own.
pub fn sentence(text: impl Say) -> Message {
    Message::new(phrase(|lang, f| {
        let text = text
            .in_lang(lang)
            .to_string()
            .replace(" de el ", " del ")
            .replace(" a el ", " al ");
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
pub(super) fn grouped(cells: impl IntoIterator<Item = (usize, Bits)>) -> Vec<(Bits, Vec<usize>)> {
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

    pub fn name_house(&self, house: usize) -> &Message {
        &self.houses[house].name
    }

    /// "rows 1 and 5", for houses of one kind.
    pub fn name_houses(&self, houses: &[usize]) -> Message {
        let one_by_one = || all_of(houses.iter().map(|&house| self.name_house(house)));
        let units = houses
            .iter()
            .filter_map(|&house| self.houses[house].unit)
            .collect_vec();
        if units.len() < 2 || !units.iter().map(|unit| unit.grid()).all_equal() {
            return one_by_one();
        }
        let numbers = all_of(units.iter().copied().map(Unit::number));
        let name = match units[0].kind() {
            UnitKind::Row => Message::new(say::rows(numbers)),
            UnitKind::Column => Message::new(say::columns(numbers)),
            UnitKind::Box => Message::new(say::boxes(numbers)),
            UnitKind::Region => Message::new(say::regions(numbers)),
            _ => return one_by_one(),
        };
        Message::new(units[0].naming_its_grid(name, 1))
    }

    pub(super) fn name_killer_cage(&self, sum: Option<u32>, first: usize) -> Message {
        match sum {
            Some(sum) => Message::new(say::cage(sum, self.cell(first))),
            None => Message::new(say::plain_cage(self.cell(first))),
        }
    }

    /// "r1c1 is 5".
    pub fn say_true(&self, Candidate { cell, value }: Candidate) -> Message {
        Message::new(say::is(self.cell(cell), value))
    }

    /// "r1c1 is not 5".
    pub fn say_false(&self, Candidate { cell, value }: Candidate) -> Message {
        Message::new(say::is_not(self.cell(cell), value))
    }

    /// "r1c2 is not 5", which follows if `cause` is true. If a cage or a rule makes it so, that is named.
    pub fn say_ruled_out(&self, rival: Candidate, cause: Candidate) -> Message {
        match self.name_rivalry(cause, rival) {
            Some(rule) => Message::new(say::because_of(self.say_false(rival), rule)),
            None => self.say_false(rival),
        }
    }

    /// The whole sentence of a deduction: its reason, and then what it changes.
    pub fn say_deduction(&self, deduction: &Deduction, reason: &Message) -> Message {
        let mut clauses = self.say_removals(deduction);
        for strikes in deduction.strike.chunk_by(|a, b| a.0 == b.0) {
            let cage = &self.cages[strikes[0].0];
            let struck = none_of(strikes.iter().map(|strike| cage.name_combination(strike.1)));
            clauses.push(Message::new(say::one_cannot_be(&cage.name, struck)));
        }
        let removals = joined(&clauses, "; ");
        let conclusion = match deduction.place {
            None => Message::new(removals),
            Some(placed) if clauses.is_empty() => self.say_true(placed),
            Some(Candidate { cell, value }) => {
                Message::new(say::leaves(removals, self.cell(cell), value))
            }
        };
        sentence(say::so(reason, conclusion))
    }

    /// One clause for each group of cells that keep the same values, or else lose the same ones.
    fn say_removals(&self, deduction: &Deduction) -> Vec<Message> {
        let mut lost = BTreeMap::<usize, Bits>::new();
        for candidate in &deduction.remove {
            *lost.entry(candidate.cell).or_default() |= Bits::only(candidate.value);
        }
        let mut kept = deduction.kept.clone();
        kept.retain(|(cell, values)| {
            lost.get(cell).is_some_and(|lost| {
                !self.is_said_by_the_others(*values) && self.length_of(*values) <= lost.len().max(2)
            })
        });
        for (cell, _) in &kept {
            lost.remove(cell);
        }
        let keeping = grouped(kept)
            .into_iter()
            .map(|(values, cells)| self.say_within(&cells, values));
        let losing = grouped(lost)
            .into_iter()
            .map(|(values, cells)| self.say_cannot_be(&cells, values));
        keeping.chain(losing).collect()
    }
}
