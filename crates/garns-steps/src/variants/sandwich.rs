//! Sandwiches. The *ends* of a line are its lowest and its highest value, and the *filling* lies between them.
//!
//! The sum allows only some lengths of filling, which says where the ends cannot be. Once the ends have few
//! places, the fillings say what the other cells can be.

use garns_base::Message;
use garns_base::phrase::joined;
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
            en: "{statement}, which puts {lengths} between its 1 and its {side}",
            es: "{statement}, lo que pone {lengths} entre su 1 y su {side}",
        }
        one_cell() { en: "one cell", es: "una casilla" }
        cells(counts) { en: "{counts} cells", es: "{counts} casillas" }
        touching(statement, side) {
            en: "{statement}, which puts its 1 next to its {side}",
            es: "{statement}, lo que pone su 1 junto a su {side}",
        }
        none_fits(values, cell) { en: "the sum cannot be made with {values} in {cell}", es: "la suma no se logra con {values} en {cell}" }
        layout(value, cell, first, last, causes) {
            en: "with {value} in {cell} and the ends at {first} and {last}: {causes}.",
            es: "con {value} en {cell} y los extremos en {first} y {last}: {causes}.",
        }
        never_inside(value) { en: "no sum of that length has {value}", es: "ninguna suma de esa longitud lleva el {value}" }
        always_inside(value) { en: "every sum of that length has {value}", es: "toda suma de esa longitud lleva el {value}" }
        with_filling(filling, cause) { en: "for {filling}, {cause}", es: "para {filling}, {cause}" }
    }
}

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

    /// Why no filling fits between two ends, where the `nth` cell has one value.
    fn say_misfits(
        &self,
        structure: &Structure,
        sets: &[Bits],
        [first, last]: [usize; 2],
        nth: usize,
    ) -> Message {
        let (middle, value) = (
            Bits::values_up_to(sets.len() - 1).without(1),
            sets[nth].lowest(),
        );
        let is_inside = (first + 1..last).contains(&nth);
        let mut fillings = self.fillings[last - first - 1].clone();
        fillings.retain(|filling| filling.has(value) == is_inside);
        match (fillings.is_empty(), is_inside) {
            (true, true) => return Message::new(say::never_inside(value)),
            (true, false) => return Message::new(say::always_inside(value)),
            _ => {}
        }
        let misfit = |places: Vec<usize>, values| {
            let (cells, sets): (Vec<_>, Vec<_>) = places
                .into_iter()
                .map(|place| (self.cells[place], sets[place]))
                .unzip();
            structure.say_misfit(&cells, &sets, values)
        };
        let causes = fillings.into_iter().filter_map(|filling| {
            let outside = || {
                misfit(
                    (0..first).chain(last + 1..sets.len()).collect(),
                    middle - filling,
                )
            };
            let cause = misfit((first + 1..last).collect(), filling).or_else(outside)?;
            Some(if filling.is_empty() {
                cause
            } else {
                Message::new(say::with_filling(filling.into_iter().join("+"), cause))
            })
        });
        Message::new(joined(&causes.collect_vec(), "; "))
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

    fn argues_each_value(&self, _: &[Bits], _: usize) -> bool {
        !self.ignores_fillings
    }

    fn say(&self, structure: &Structure, statement: &Message, loss: &Loss) -> Words {
        let lengths = self
            .fillings
            .iter()
            .positions(|fillings| !fillings.is_empty())
            .collect_vec();
        let statement = match lengths[..] {
            [0] => Message::new(say::touching(statement, structure.side)),
            [1] => Message::new(say::lengths(statement, say::one_cell(), structure.side)),
            _ => Message::new(say::lengths(
                statement,
                say::cells(one_of(lengths)),
                structure.side,
            )),
        };
        let known = structure.with_facts(&statement, &self.cells, loss.sets);
        if self.ignores_fillings {
            return Words::new(known);
        }
        let name = |place: usize| structure.cell(self.cells[place]);
        let mut lines = Vec::new();
        for value in loss.values {
            let mut supposed = loss.sets.to_vec();
            supposed[loss.nth] = Bits::only(value);
            for ([first, last], _) in self.layouts(&supposed) {
                let causes = self.say_misfits(structure, &supposed, [first, last], loss.nth);
                lines.push(sentence(say::layout(
                    value,
                    name(loss.nth),
                    name(first),
                    name(last),
                    causes,
                )));
            }
        }
        Words::new(then(
            known,
            say::none_fits(one_of(loss.values), name(loss.nth)),
        ))
        .with_details(lines)
    }
}
