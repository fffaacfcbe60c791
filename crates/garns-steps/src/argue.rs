//! Finds a short argument for the removals of any [`Logic`].
//!
//! An argument rests on what the other cells can be. It starts from their candidates, and then lets each
//! cell have as many values as it can while the removal still follows. In a cage of 11, a partner that is
//! 2, 3, 4, 7 or 9 rules out a 5, but it is enough to say that the partner cannot be 6.

use garns_base::Message;
use itertools::Itertools;

use crate::model::words::{one_of, sentence, then};
use crate::model::{Bits, Candidate, Deduction, Logic, Loss, Position, Structure, Words};

/// More ways to fill the cells than this are not listed.
const MOST_LISTED: usize = 6;

mod say {
    garns_base::catalogue! {
        needs(value, cells) { en: "that puts {value} in {cells}", es: "eso obliga a poner un {value} en {cells}" }
        in_some_order(cells, sets) { en: "in some order, {cells} can only be {sets}.", es: "en algún orden, {cells} solo pueden ser {sets}." }
        fillings(cells, fillings) {
            en: "in that order, {cells} can only be {fillings}.",
            es: "en ese orden, {cells} solo pueden ser {fillings}.",
        }
    }
}

/// Makes the deductions that follow from one logic.
pub(crate) struct Argument<'a> {
    pub logic: &'a dyn Logic,
    /// The deduction that each result starts from. It has the technique, and the premises from
    /// which the logic follows.
    pub base: Deduction,
    /// The words that introduce the logic, such as the statement of its rule. `None` if no words
    /// are wanted.
    pub setting: Option<Words>,
}

impl Argument<'_> {
    /// A deduction for each cell that loses some of `needed`, or several if they go for different reasons.
    /// What the logic does not rule out is left in `needed`.
    pub fn for_removals(&self, position: &Position, needed: &mut Vec<Candidate>) -> Vec<Deduction> {
        let (structure, cells) = (position.structure, self.logic.cells());
        let choices = position.choices_of(cells);
        let mut deductions = Vec::new();
        for (nth, &cell) in cells.iter().enumerate() {
            let plainer = self.logic.plainer(&choices, nth);
            for logic in plainer.iter().map(Box::as_ref).chain([self.logic]) {
                let wanted: Bits = needed
                    .iter()
                    .filter(|gone| gone.cell == cell)
                    .map(|gone| gone.value)
                    .collect();
                let lost = wanted - logic.possible(structure, &choices, nth, wanted);
                if !lost.is_empty() {
                    let deduction = self.for_one_cell(position, logic, nth, lost);
                    needed.retain(|gone| !deduction.remove.contains(gone));
                    deductions.push(deduction);
                }
            }
        }
        deductions
    }

    fn for_one_cell(
        &self,
        position: &Position,
        logic: &dyn Logic,
        nth: usize,
        lost: Bits,
    ) -> Deduction {
        let (structure, cells, all) = (
            position.structure,
            logic.cells(),
            position.structure.values(),
        );
        let rules_out = |values: Bits| {
            move |sets: &[Bits]| logic.possible(structure, sets, nth, values).is_empty()
        };
        let mut sets = loosened(position, cells, &rules_out(lost));
        // The widened sets often rule out more values than were asked for. The cell then loses
        // those too, unless the words would have to argue for each of them.
        let own = position.choices_at_start(cells[nth]);
        let is_exact = logic.argues_each_value(&sets, nth);
        let lost = if is_exact {
            lost
        } else {
            own - logic.possible(structure, &sets, nth, own)
        };
        shorten(position, cells, &mut sets, &rules_out(lost));

        let mut deduction = self.base.clone();
        deduction
            .premises
            .extend(position.set_premises(cells, &sets));
        for (other, &cell) in cells.iter().enumerate() {
            if other == nth || logic.covers(structure, &sets, nth, other) {
                let kept = if is_exact {
                    all - lost
                } else {
                    logic.possible(structure, &sets, other, all)
                };
                deduction.kept.push((cell, kept));
                deduction.remove.extend(Candidate::in_cell(
                    cell,
                    position.choices_at_start(cell) - kept,
                ));
            }
        }
        let values = if structure.are_open(&sets) && !is_exact {
            all - logic.possible(structure, &sets, nth, all)
        } else {
            lost
        };
        self.worded(deduction, |statement| {
            logic.say(
                structure,
                statement,
                &Loss {
                    sets: &sets,
                    nth,
                    values,
                },
            )
        })
    }

    /// The deduction that one of the `holders` is `value`, which cells that see them all then lose.
    pub fn for_needed_value(
        &self,
        position: &Position,
        value: usize,
        holders: &[usize],
        remove: Vec<Candidate>,
    ) -> Deduction {
        let (structure, cells) = (position.structure, self.logic.cells());
        let is_needed =
            |sets: &[Bits]| cannot_do_without(structure, self.logic, sets, value, holders);
        let mut sets = loosened(position, cells, &is_needed);
        shorten(position, cells, &mut sets, &is_needed);
        let mut deduction = Deduction {
            remove,
            ..self.base.clone()
        };
        deduction
            .premises
            .extend(position.set_premises(cells, &sets));
        self.worded(deduction, |statement| {
            let needs = say::needs(value, structure.name_one_of(holders));
            Words::new(then(structure.with_facts(statement, cells, &sets), needs))
                .with_details(say_fillings(structure, self.logic, &sets))
        })
    }

    fn worded(&self, deduction: Deduction, words: impl FnOnce(&Message) -> Words) -> Deduction {
        let Some(setting) = &self.setting else {
            return deduction;
        };
        let own = words(&setting.reason);
        let details = [setting.details.clone(), own.details].concat();
        deduction.worded(true, || Words {
            reason: own.reason,
            details,
            ..setting.clone()
        })
    }
}

/// Each value that the cells of a logic cannot do without, with the cells that may hold it and the
/// candidates that see them all. `possible` is what the logic leaves to its cells.
pub(crate) fn needed_values(
    position: &Position,
    logic: &dyn Logic,
    possible: &[Bits],
) -> Vec<(usize, Vec<usize>, Vec<Candidate>)> {
    let (cells, mut found) = (logic.cells(), Vec::new());
    let choices = position.choices_of(cells);
    for value in possible.iter().copied().collect::<Bits>() {
        let holders = cells
            .iter()
            .zip(possible)
            .filter(|(_, values)| values.has(value));
        let holders: Vec<usize> = holders.map(|(&cell, _)| cell).collect();
        let remove = position.seeing_all(&holders, value);
        if holders.len() > 1
            && !remove.is_empty()
            && cannot_do_without(position.structure, logic, &choices, value, &holders)
        {
            found.push((value, holders, remove));
        }
    }
    found
}

fn cannot_do_without(
    structure: &Structure,
    logic: &dyn Logic,
    sets: &[Bits],
    value: usize,
    holders: &[usize],
) -> bool {
    let cells = logic.cells().iter().zip(sets);
    let without = cells.map(|(cell, &values)| {
        if holders.contains(cell) {
            values.without(value)
        } else {
            values
        }
    });
    !logic.can_be_met(structure, &without.collect::<Vec<_>>())
}

/// Starts from the candidates of `cells`, and widens each set for as long as the argument `holds`.
/// The values that earlier steps removed are put back first, since those steps then need not be
/// told. A cell that does not matter ends up with every value.
pub(crate) fn loosened(
    position: &Position,
    cells: &[usize],
    holds: &dyn Fn(&[Bits]) -> bool,
) -> Vec<Bits> {
    let mut sets = position.choices_of(cells);
    for (nth, &cell) in cells.iter().enumerate() {
        let at_start = position.choices_at_start(cell);
        if !widen(&mut sets, nth, at_start, holds) && position.value(cell).is_none() {
            for value in at_start - sets[nth] {
                widen(&mut sets, nth, Bits::only(value), holds);
            }
        }
    }
    for nth in 0..cells.len() {
        widen(&mut sets, nth, position.structure.values(), holds);
    }
    sets
}

/// Widens each set as far as it can go, where that makes it shorter to say.
pub(crate) fn shorten(
    position: &Position,
    cells: &[usize],
    sets: &mut [Bits],
    holds: &dyn Fn(&[Bits]) -> bool,
) {
    let structure = position.structure;
    for nth in 0..cells.len() {
        let before = sets[nth];
        if before.len() <= 2 {
            continue;
        }
        for value in structure.values() - before {
            widen(sets, nth, Bits::only(value), holds);
        }
        if structure.length_of(sets[nth]) >= structure.length_of(before).max(2) {
            sets[nth] = before;
        }
    }
}

/// Adds values to one set, if the argument still holds with them. Tells whether it does.
fn widen(sets: &mut [Bits], nth: usize, values: Bits, holds: &dyn Fn(&[Bits]) -> bool) -> bool {
    let before = sets[nth];
    sets[nth] |= values;
    let still_holds = sets[nth] == before || holds(sets);
    if !still_holds {
        sets[nth] = before;
    }
    still_holds
}

/// A sentence that lists the ways to fill the cells, if they are few.
fn say_fillings(structure: &Structure, logic: &dyn Logic, sets: &[Bits]) -> Option<Message> {
    let mut fillings = vec![sets.to_vec()];
    for nth in 0..sets.len() {
        for filling in std::mem::take(&mut fillings) {
            for value in logic.possible(structure, &filling, nth, filling[nth]) {
                let mut longer = filling.clone();
                longer[nth] = Bits::only(value);
                fillings.push(longer);
            }
        }
        if fillings.len() > MOST_LISTED * MOST_LISTED {
            return None;
        }
    }
    let cells = structure.name_all(logic.cells());
    let unordered = fillings
        .iter()
        .map(|filling| filling.iter().copied().collect::<Bits>())
        .sorted()
        .dedup()
        .collect_vec();
    if structure.are_apart(logic.cells()) && unordered.len() < fillings.len() {
        let written = unordered.iter().map(|values| values.into_iter().join("-"));
        return (unordered.len() <= MOST_LISTED)
            .then(|| sentence(say::in_some_order(cells, one_of(written))));
    }
    let written = fillings
        .iter()
        .map(|filling| filling.iter().map(|values| values.lowest()).join("-"));
    (fillings.len() <= MOST_LISTED).then(|| sentence(say::fillings(cells, one_of(written))))
}
