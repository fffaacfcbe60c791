//! Sandwiches. The *ends* of a line are its lowest and its highest value, and the *filling* lies between them.
//!
//! The sum allows only some lengths of filling, which says where the ends cannot be. Once the ends have few
//! places, the fillings say what the other cells can be.

use garns_base::Message;
use garns_rules::ValueSet;
use garns_rules::killer::add_candidates;
use itertools::Itertools;

use super::builder::Builder;
use crate::model::words::{one_of, sentence, then};
use crate::model::{Bits, Logic, Loss, Structure, Technique, Words};

pub(crate) const SANDWICH: Technique = Technique::new(24, &["sandwich", "sandwich", "sándwich"]);

mod say {
    garns_base::catalogue! {
        statement(line, total) {
            en: "the sandwich of {line} is {total}",
            es: "el sándwich de {line} es {total}",
        }
        lengths(statement, lengths, side) {
            en: "{statement}, which puts {lengths} cells between its 1 and its {side}",
            es: "{statement}, lo que pone {lengths} casillas entre su 1 y su {side}",
        }
        touching(statement, side) {
            en: "{statement}, which puts its 1 next to its {side}",
            es: "{statement}, lo que pone su 1 junto a su {side}",
        }
        none_fits(values, cell) {
            en: "with {values} in {cell}, no filling fits",
            es: "con {values} en {cell}, no cabe ningún relleno",
        }
        layout(first, last, fillings) {
            en: "ends at {first} and {last} would need {fillings} between them, and the other digits outside.",
            es: "los extremos en {first} y {last} pedirían {fillings} entre ellos, y los demás dígitos fuera.",
        }
        fillings(count) {
            en: "one of {count} combinations",
            es: "una de {count} combinaciones",
        }
        nothing() {
            en: "nothing",
            es: "nada",
        }
    }
}

/// More fillings than this are counted and not listed.
const MOST_LISTED: usize = 8;

#[derive(Clone)]
struct Sandwich {
    cells: Vec<usize>,
    /// The fillings of each length.
    fillings: Vec<Vec<Bits>>,
    /// Whether to look only at where the ends can be.
    ignores_fillings: bool,
}

pub(super) fn add(builder: &mut Builder) {
    let (cells, side) = (builder.cells(), builder.structure.side);
    let middle = builder.structure.values().without(1).without(side);
    let fillings = (0..side - 1).map(|length| {
        middle
            .combinations(length, builder.number(), usize::MAX)
            .unwrap_or_default()
    });
    let line = builder
        .structure
        .houses_holding(&cells)
        .last()
        .expect("a sandwich is a row or a column");
    let statement = say::statement(builder.structure.name_house(line).clone(), builder.number());
    builder.add(
        SANDWICH,
        statement,
        Sandwich {
            cells,
            fillings: fillings.collect(),
            ignores_fillings: false,
        },
    );
}

impl Sandwich {
    /// Each two places that the ends may have, with the values that each may then hold.
    fn layouts(&self, sets: &[Bits]) -> impl Iterator<Item = ([usize; 2], [Bits; 2])> {
        let side = sets.len();
        let ends = Bits::only(1).with(side);
        let places = (0..side)
            .tuple_combinations()
            .filter(|(first, last)| !self.fillings[last - first - 1].is_empty());
        places.filter_map(move |(first, last)| {
            let other_end = |place: usize| {
                (sets[place] & ends)
                    .into_iter()
                    .map(|end| side + 1 - end)
                    .collect::<Bits>()
            };
            let held = [sets[first] & other_end(last), sets[last] & other_end(first)];
            let leaves_room = (0..side)
                .all(|place| place == first || place == last || !sets[place].is_within(ends));
            (!held[0].is_empty() && leaves_room).then_some(([first, last], held))
        })
    }

    /// What each cell can hold with the ends at two places, for each filling that fits.
    fn fitting(
        &self,
        sets: &[Bits],
        ([first, last], held): ([usize; 2], [Bits; 2]),
    ) -> impl Iterator<Item = Vec<Bits>> {
        let middle = Bits::values_up_to(sets.len() - 1).without(1);
        self.fillings[last - first - 1]
            .iter()
            .filter_map(move |&filling| {
                let mut dealt = sets.iter().map(|&set| set & middle).collect_vec();
                (dealt[first], dealt[last]) = held.into();
                let fits = self.ignores_fillings
                    || deal(&mut dealt, first + 1..last, filling)
                        && deal(
                            &mut dealt,
                            (0..first).chain(last + 1..sets.len()),
                            middle - filling,
                        );
                fits.then_some(dealt)
            })
    }
}

/// Narrows the sets at some places to what they get if they share out `values`. Tells whether they can.
fn deal(sets: &mut [Bits], places: impl Iterator<Item = usize> + Clone, values: Bits) -> bool {
    if places.clone().any(|place| !sets[place].meets(values)) {
        return false;
    }
    let allowed = places
        .clone()
        .map(|place| sets[place].to_value_set())
        .collect_vec();
    let mut dealt = vec![ValueSet::default(); allowed.len()];
    let fits = add_candidates(&allowed, values.to_value_set(), &mut dealt);
    for (place, dealt) in places.zip(dealt) {
        sets[place] = Bits::of_value_set(dealt);
    }
    fits
}

impl Logic for Sandwich {
    fn cells(&self) -> &[usize] {
        &self.cells
    }

    fn can_be_met(&self, _: &Structure, sets: &[Bits]) -> bool {
        self.layouts(sets)
            .any(|layout| self.fitting(sets, layout).next().is_some())
    }

    fn narrow(&self, _: &Structure, sets: &mut [Bits]) {
        let mut possible = vec![Bits::NONE; sets.len()];
        for dealt in self
            .layouts(sets)
            .flat_map(|layout| self.fitting(sets, layout))
        {
            possible
                .iter_mut()
                .zip(dealt)
                .for_each(|(all, values)| *all |= values);
            if possible == sets {
                break;
            }
        }
        sets.copy_from_slice(&possible);
    }

    fn plainer(&self, _: &[Bits], _: usize) -> Vec<Box<dyn Logic>> {
        vec![Box::new(Sandwich {
            ignores_fillings: true,
            ..self.clone()
        })]
    }

    fn covers(&self, structure: &Structure, sets: &[Bits], _: usize, _: usize) -> bool {
        structure.are_open(sets) && self.ignores_fillings
    }

    fn say(&self, structure: &Structure, statement: &Message, loss: &Loss) -> Words {
        let lengths = self
            .fillings
            .iter()
            .positions(|fillings| !fillings.is_empty())
            .collect_vec();
        let statement = match lengths[..] {
            [0] => Message::new(say::touching(statement, structure.side)),
            _ => Message::new(say::lengths(statement, one_of(lengths), structure.side)),
        };
        let known = structure.with_facts(&statement, &self.cells, loss.sets);
        if self.ignores_fillings {
            return Words::new(known);
        }
        let mut supposed = loss.sets.to_vec();
        supposed[loss.nth] = loss.values;
        let name = |place: usize| structure.cell(self.cells[place]);
        let lines = self.layouts(&supposed).map(|([first, last], _)| {
            let fillings = match self.fillings[last - first - 1].as_slice() {
                [Bits::NONE] => Message::new(say::nothing()),
                many if many.len() > MOST_LISTED => Message::new(say::fillings(many.len())),
                few => one_of(few.iter().map(|filling| filling.into_iter().join("+"))),
            };
            sentence(say::layout(name(first), name(last), fillings))
        });
        Words::new(then(
            known,
            say::none_fits(one_of(loss.values), name(loss.nth)),
        ))
        .with_details(lines)
    }
}
