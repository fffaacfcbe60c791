//! Two marks that share a cell, where the cells at the two ends see each other.
//!
//! On a whisper line, a 4 has only the 9 for a partner. So it cannot have two neighbours in one row.

use garns_base::Message;
use itertools::Itertools;

use crate::model::words::{one_of, then};
use crate::model::{Bits, Condition, Logic, Loss, PairLogic, Structure, Words};

mod say {
    garns_base::catalogue! {
        both(first, second) {
            en: "{first}, and {second}",
            es: "{first}, y {second}",
        }
        would_repeat(values, cell, ends) {
            en: "with {values} in {cell}, {ends} would be equal, though they see each other",
            es: "con {values} en {cell}, {ends} serían iguales, aunque se ven",
        }
    }
}

const DIFFICULTY: u8 = 30;

/// The cells are one end, the middle and the other end.
struct Run {
    cells: [usize; 3],
    pairs: [PairLogic; 2],
}

/// Joins each two of the `pairs` that make a run. Each comes with the index of its condition.
pub(super) fn add(structure: &mut Structure, pairs: &[(PairLogic, usize)]) {
    for ((first, first_index), (second, second_index)) in pairs.iter().tuple_combinations() {
        let Ok(&middle) = first
            .cells()
            .iter()
            .filter(|cell| second.cells().contains(cell))
            .exactly_one()
        else {
            continue;
        };
        let [start, end] =
            [first, second].map(|pair| pair.cells()[usize::from(pair.cells()[0] == middle)]);
        if structure.sees(start, end) {
            let [one, other] =
                [first_index, second_index].map(|&index| &structure.conditions[index]);
            structure.conditions.push(Condition {
                technique: one.technique,
                difficulty: DIFFICULTY,
                statement: Message::new(say::both(&one.statement, &other.statement)),
                premises: [one.premises.clone(), other.premises.clone()].concat(),
                logic: Box::new(Run {
                    cells: [start, middle, end],
                    pairs: [first.clone(), second.clone()],
                }),
            });
        }
    }
}

impl Logic for Run {
    fn cells(&self) -> &[usize] {
        &self.cells
    }

    /// Says no only if the two marks can be met, but only with equal ends. If a mark cannot be met
    /// at all, this says yes, since that mark's own condition explains the failure better.
    fn can_be_met(&self, _: &Structure, sets: &[Bits]) -> bool {
        let mut repeats = false;
        for value in sets[1] {
            let [start, end] = [0, 1].map(|nth| {
                self.pairs[nth].partners(self.cells[1], Bits::only(value)) & sets[2 * nth]
            });
            if start.is_empty() || end.is_empty() {
                continue;
            }
            if (start | end).has_several() {
                return true;
            }
            repeats = true;
        }
        !repeats
    }

    fn say(&self, structure: &Structure, statement: &Message, loss: &Loss) -> Words {
        let (cell, ends) = (
            structure.cell(self.cells[loss.nth]),
            structure.name_all(&[self.cells[0], self.cells[2]]),
        );
        Words::new(then(
            structure.with_facts(statement, &self.cells, loss.sets),
            say::would_repeat(one_of(loss.values), cell, ends),
        ))
    }
}
