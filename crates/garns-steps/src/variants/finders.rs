//! Finds what each condition rules out in its own cells, and in the cells that see them.

use std::ops::RangeInclusive;

use crate::argue::{Argument, needed_values};
use crate::model::{Condition, Deduction, Finds, Flow, KEEP_LOOKING, Position, Words};

/// The conditions up to this difficulty are looked at as soon as the singles run out.
const PLAIN: u8 = 25;
/// To see that a rule needs a value is at least as hard as pointing.
const NEEDED_VALUE: u8 = 27;

pub fn plain(position: &Position, finds: &mut Finds) -> Flow {
    narrowing(position, 0..=PLAIN, finds)
}

pub fn harder(position: &Position, finds: &mut Finds) -> Flow {
    narrowing(position, PLAIN + 1..=u8::MAX, finds)
}

fn narrowing(position: &Position, difficulties: RangeInclusive<u8>, finds: &mut Finds) -> Flow {
    for (nth, (condition, state)) in position
        .structure
        .conditions
        .iter()
        .zip(&position.conditions)
        .enumerate()
    {
        if state.choices == state.possible || !difficulties.contains(&condition.difficulty) {
            continue;
        }
        let remove = position.losses(condition.logic.cells(), state.possible.iter().copied());
        finds.add_pending(
            position,
            condition.technique,
            remove,
            move |position, needed, wants_words| {
                argument(&position.structure.conditions[nth], wants_words)
                    .for_removals(position, &mut needed.to_vec())
            },
        )?;
    }
    KEEP_LOOKING
}

/// Takes a value that a condition cannot do without from the cells that see all its places there.
pub fn needed_value(position: &Position, finds: &mut Finds) -> Flow {
    for (nth, (condition, state)) in position
        .structure
        .conditions
        .iter()
        .zip(&position.conditions)
        .enumerate()
    {
        for (value, holders, remove) in
            needed_values(position, condition.logic.as_ref(), &state.possible)
        {
            finds.add_pending(
                position,
                condition.technique,
                remove.clone(),
                move |position, _, wants_words| {
                    let mut argument = argument(&position.structure.conditions[nth], wants_words);
                    argument.base.difficulty = argument.base.difficulty.max(NEEDED_VALUE);
                    vec![argument.for_needed_value(position, value, &holders, remove.clone())]
                },
            )?;
        }
    }
    KEEP_LOOKING
}

fn argument(condition: &Condition, wants_words: bool) -> Argument<'_> {
    let mut base = Deduction::removing(condition.technique, Vec::new(), condition.premises.clone());
    base.difficulty = condition.difficulty;
    Argument {
        logic: condition.logic.as_ref(),
        base,
        setting: wants_words.then(|| Words::new(&condition.statement)),
    }
}
