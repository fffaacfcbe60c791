//! Turns a forcing chain into a deduction with its words.

use garns_base::Message;

use super::branch::{Branch, ImplicationSearch};
use super::shortest::ForcingChain;
use super::sized;
use super::telling::Telling;
use crate::model::words::one_of;
use crate::model::{Cases, Deduction, Technique, Words};

mod say {
    garns_base::catalogue! {
        contradiction(assumed, first, second) {
            en: "supposing that {assumed} leads to a contradiction: {first}, and also {second}",
            es: "suponer que {assumed} lleva a una contradicción: {first}, y también {second}",
        }
        both_ways(assumed) {
            en: "the result is the same whether or not {assumed}",
            es: "el resultado es el mismo tanto si {assumed} como si no",
        }
        cell(cell, values) {
            en: "{cell} is {values}, and every case leads to the same result",
            es: "{cell} es {values}, y todos los casos llevan al mismo resultado",
        }
        house(value, house, cells) {
            en: "the {value} of {house} is in {cells}, and every case leads to the same result",
            es: "el {value} de {house} está en {cells}, y todos los casos llevan al mismo resultado",
        }
    }
}

/// The deduction that a chain makes. There is one of the `branches` for each of its cases.
pub(super) fn deduction(
    implications: &ImplicationSearch,
    chain: ForcingChain,
    branches: &[&Branch],
    technique: Technique,
    wants_words: bool,
) -> Deduction {
    let position = implications.position;
    let mut telling = Telling::new(implications);
    for branch in branches {
        match (chain.cases, branch.clash()) {
            (Cases::Contradiction { .. }, Some(clash)) => telling.add_branch(branch, &clash),
            _ => telling.add_branch(branch, branch.find(chain.conclusion).as_slice()),
        }
    }
    let mut deduction = telling.proving(technique, chain.conclusion);
    match chain.cases {
        Cases::Cell(cell) => deduction.premises.insert(0, position.cell_premise(cell)),
        Cases::House { house, value } => deduction
            .premises
            .insert(0, position.places_premise(house, value)),
        Cases::BothWays(_) | Cases::Contradiction { .. } => {}
    }
    sized(deduction, chain.size).worded(wants_words, || {
        let (structure, facts) = (position.structure, &branches[0].facts);
        let assumed = telling.say(facts[0].node);
        let reason = match chain.cases {
            Cases::BothWays(_) => Message::new(say::both_ways(assumed)),
            Cases::Cell(cell) => Message::new(say::cell(
                structure.cell(cell),
                one_of(position.candidates(cell)),
            )),
            Cases::House { house, value } => {
                let cells = structure.name_one_of(&position.cells_for(house, value));
                Message::new(say::house(value, structure.name_house(house), cells))
            }
            Cases::Contradiction { .. } => {
                let last = facts[facts.len() - 1].node;
                Message::new(say::contradiction(
                    assumed,
                    telling.say(last.opposite()),
                    telling.say(last),
                ))
            }
        };
        telling.add_to(Words::new(reason))
    })
}
