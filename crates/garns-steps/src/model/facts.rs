//! Says which values a cell can have, in the shortest way.

use garns_base::Message;
use garns_base::phrase::joined;
use itertools::Itertools;

use super::words::{all_of, grouped, none_of, one_of};
use super::{Bits, Structure};

mod say {
    garns_base::catalogue! {
        is(cell, values) { en: "{cell} is {values}", es: "{cell} es {values}" }
        are(cells, values) { en: "{cells} are {values}", es: "{cells} son {values}" }
        one_cannot_be(cell, values) { en: "{cell} cannot be {values}", es: "{cell} no puede ser {values}" }
        several_cannot_be(cells, values) { en: "{cells} cannot be {values}", es: "{cells} no pueden ser {values}" }
        at_least(value) { en: "at least {value}", es: "al menos {value}" }
        at_most(value) { en: "at most {value}", es: "como mucho {value}" }
        one_between(cell, low, high) { en: "{cell} is from {low} to {high}", es: "{cell} vale de {low} a {high}" }
        several_between(cells, low, high) { en: "{cells} are from {low} to {high}", es: "{cells} valen de {low} a {high}" }
        no_place(value, cells) { en: "{value} cannot go in {cells}", es: "el {value} no cabe en {cells}" }
        no_digit(cell) { en: "no digit is left for {cell}", es: "no queda ningún dígito para {cell}" }
        too_few(cells, values) {
            en: "{cells} would have only {values} between them",
            es: "{cells} solo tendrían {values} para repartirse",
        }
        and(first, last) { en: "{first}, and {last}", es: "{first}, y {last}" }
    }
}

/// A run of this many values is given by its ends.
const SHORTEST_RUN: usize = 4;

impl Structure {
    /// The ends of a set, if it is a long run of values.
    fn run(&self, values: Bits) -> Option<(usize, usize)> {
        let (low, high) = (values.lowest(), values.highest());
        (values.len() >= SHORTEST_RUN && values.len() == high + 1 - low).then_some((low, high))
    }

    /// How many numbers [`Structure::say_within`] needs for this set.
    pub fn length_of(&self, values: Bits) -> usize {
        match self.run(values) {
            Some((low, high)) => usize::from(low > 1) + usize::from(high < self.side),
            None => values.len().min(self.side - values.len()),
        }
    }

    /// Whether a set is best given by the values that it lacks.
    pub(super) fn is_said_by_the_others(&self, values: Bits) -> bool {
        let most = if self.run(values).is_some() {
            3
        } else {
            usize::MAX
        };
        self.side - values.len() < values.len().min(most)
    }

    /// "r1c1 is 1 or 2", "r1c1 is at least 4" or "r1c1 cannot be 5".
    pub fn say_within(&self, cells: &[usize], values: Bits) -> Message {
        let what = match self.run(values) {
            _ if self.is_said_by_the_others(values) => {
                return self.say_cannot_be(cells, self.values() - values);
            }
            Some((1, high)) => Message::new(say::at_most(high)),
            Some((low, high)) if high == self.side => Message::new(say::at_least(low)),
            Some((low, high)) if cells.len() == 1 => {
                return Message::new(say::one_between(self.name_all(cells), low, high));
            }
            Some((low, high)) => {
                return Message::new(say::several_between(self.name_all(cells), low, high));
            }
            None => one_of(values),
        };
        match cells.len() {
            1 => Message::new(say::is(self.name_all(cells), what)),
            _ => Message::new(say::are(self.name_all(cells), what)),
        }
    }

    pub fn say_cannot_be(&self, cells: &[usize], values: Bits) -> Message {
        match cells.len() {
            1 => Message::new(say::one_cannot_be(self.name_all(cells), none_of(values))),
            _ => Message::new(say::several_cannot_be(
                self.name_all(cells),
                none_of(values),
            )),
        }
    }

    /// What each cell can be, leaving out those whose set has every value. `None` if all do.
    pub fn say_facts(&self, cells: &[usize], sets: &[Bits]) -> Option<Message> {
        let known = cells.iter().copied().zip(sets.iter().copied());
        let groups = grouped(known.filter(|&(_, values)| values != self.values()));
        let clauses = groups
            .iter()
            .map(|(values, cells)| self.say_within(cells, *values));
        clauses_of(clauses.collect_vec())
    }

    /// Why some cells cannot share out `values`, one each, if they keep within `sets`. `None` if they can.
    pub fn say_misfit(&self, cells: &[usize], sets: &[Bits], values: Bits) -> Option<Message> {
        let sets = sets.iter().map(|&set| set & values).collect_vec();
        if let Some(value) = (values - sets.iter().copied().collect()).into_iter().next() {
            return Some(Message::new(say::no_place(
                value,
                none_of(cells.iter().map(|&cell| self.cell(cell))),
            )));
        }
        // Every value has a place, so look for a group of n cells that has fewer than n values.
        (1..=cells.len())
            .flat_map(|count| (0..cells.len()).combinations(count))
            .find_map(|some| {
                let shared: Bits = some.iter().map(|&nth| sets[nth]).collect();
                let names = || self.name_all(&some.iter().map(|&nth| cells[nth]).collect_vec());
                (shared.len() < some.len()).then(|| match shared.is_empty() {
                    true => Message::new(say::no_digit(names())),
                    false => Message::new(say::too_few(names(), all_of(shared))),
                })
            })
    }

    /// A statement, and then what its cells can be.
    pub fn with_facts(&self, statement: &Message, cells: &[usize], sets: &[Bits]) -> Message {
        match self.say_facts(cells, sets) {
            Some(facts) => super::words::then(statement, facts),
            None => statement.clone(),
        }
    }
}

/// "A; B, and C", where the clauses may have commas of their own. `None` if there are none.
pub(crate) fn clauses_of(clauses: Vec<Message>) -> Option<Message> {
    Some(match clauses.as_slice() {
        [] => return None,
        [only] => only.clone(),
        [first, last] => Message::new(say::and(first, last)),
        all => Message::new(joined(all, "; ")),
    })
}
