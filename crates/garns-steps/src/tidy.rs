//! Makes a list of steps read as a person would tell them.

use std::collections::{BTreeMap, BTreeSet};

use crate::classic::singles::{HIDDEN_SINGLE, NAKED_SINGLE, naked_words, unusual_sightlines};
use crate::model::{Bits, Candidate, Deduction, Position, Premise};

/// Adapts a deduction to a later position. Changes that have been made already are dropped. A cell
/// that still loses a candidate loses all that the argument rules out there. Returns `None` if
/// nothing is left to change.
pub(crate) fn fitted(mut deduction: Deduction, position: &Position) -> Option<Deduction> {
    deduction.remove.retain(|&gone| position.has(gone));
    for &(cell, kept) in &deduction.kept {
        if deduction.remove.iter().any(|gone| gone.cell == cell) {
            deduction.remove.retain(|gone| gone.cell != cell);
            deduction.remove.extend(position.losses(&[cell], [kept]));
        }
    }
    deduction.place = deduction.place.filter(|&placed| position.has(placed));
    deduction
        .strike
        .retain(|&(cage, combination)| !position.cages[cage].has_struck(combination));
    (!deduction.changes_nothing()).then_some(deduction)
}

/// Leaves out the removals from a cell, and the strikes, that neither a later step nor `ending` uses.
pub(crate) fn without_unused(
    start: &Position,
    steps: Vec<Deduction>,
    ending: &[Premise],
) -> Vec<Deduction> {
    // `entered` follows only the placed digits. A candidate that a premise rules out, and that is
    // still there in `entered`, must have been removed by some step, which is then needed.
    let mut entered = start.clone();
    let mut uses = Vec::new();
    for step in &steps {
        let mut used = Vec::new();
        for premise in &step.premises {
            entered.each_excluded(premise, |gone| used.push(gone));
        }
        uses.push(used);
        if let Some(placed) = step.place {
            entered.change(&Deduction::placing(step.technique, placed, Vec::new()));
        }
    }
    let (mut used, mut struck, mut kept) = (BTreeSet::new(), ending.to_vec(), Vec::new());
    for premise in ending {
        entered.each_excluded(premise, |gone| used.extend([gone]));
    }
    for (mut step, own) in steps.into_iter().zip(uses).rev() {
        let cells: Vec<usize> = step
            .remove
            .iter()
            .filter(|gone| used.contains(*gone))
            .map(|gone| gone.cell)
            .collect();
        step.remove.retain(|gone| cells.contains(&gone.cell));
        step.strike
            .retain(|&(cage, combination)| struck.contains(&Premise::Struck { cage, combination }));
        if !step.changes_nothing() {
            used.extend(own);
            struck.extend(
                step.premises
                    .iter()
                    .filter(|premise| matches!(premise, Premise::Struck { .. }))
                    .cloned(),
            );
            kept.push(step);
        }
    }
    kept.reverse();
    kept
}

/// Fits each step to the position that the earlier ones leave, and gives each naked single its cause. One
/// that follows at once from a step on the same cell becomes part of that step.
pub(crate) fn in_sequence(start: &Position, steps: Vec<Deduction>) -> Vec<Deduction> {
    let (mut position, mut told) = (start.clone(), Vec::<Deduction>::new());
    let mut written = BTreeMap::<usize, Bits>::new();
    let mut before_last = Bits::NONE;
    for step in steps {
        let Some(mut step) = fitted(step, &position) else {
            continue;
        };
        if let Some(placed) = step.place.filter(|_| step.technique == NAKED_SINGLE) {
            if let Some(last) = told
                .last_mut()
                .filter(|last| position.structure.is_ruled() && only_narrows(last, placed.cell))
            {
                position.change(&step);
                join(last, placed, before_last);
                continue;
            }
            let wants_words = step.words.is_some();
            step = step.worded(wants_words, || {
                naked_words(&position, placed, written.get(&placed.cell).copied())
            });
        }
        if step.words.is_some() && [NAKED_SINGLE, HIDDEN_SINGLE].contains(&step.technique) {
            let lines = unusual_sightlines(&position, &step);
            step.words = step.words.map(|words| Box::new(words.with_details(lines)));
        }
        before_last = step
            .remove
            .first()
            .map_or(Bits::NONE, |gone| position.candidates(gone.cell));
        position.change(&step);
        written.extend(
            step.remove
                .iter()
                .map(|gone| (gone.cell, position.candidates(gone.cell))),
        );
        told.push(step);
    }
    told
}

fn only_narrows(step: &Deduction, cell: usize) -> bool {
    step.place.is_none()
        && step.strike.is_empty()
        && step.remove.iter().all(|gone| gone.cell == cell)
}

/// Lets a step place the one value that it leaves to a cell, which had the candidates `before`.
fn join(step: &mut Deduction, placed: Candidate, before: Bits) {
    step.place = Some(placed);
    if step.kept.contains(&(placed.cell, Bits::only(placed.value))) {
        step.remove.clear();
    } else {
        step.premises.push(Premise::Cell {
            cell: placed.cell,
            values: before,
        });
    }
}
