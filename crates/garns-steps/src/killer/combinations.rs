//! A cage's combinations: the sets of distinct values that make its sum.
//!
//! A cage with one empty cell gives that cell what its sum lacks. Two cells that total 17 can only be
//! 8+9. Two that total 6 are 1+5 or 2+4, so neither is 3, nor above 5.
//!
//! To *deal* a combination is to give each of its values to a cell that has it as a candidate. If one
//! of those two cells can no longer be 1, no deal puts a 5 in the other.

use garns_base::Message;

use super::grounds::{Grounds, name_combinations, name_empty_part};
use crate::argue::Argument;
use crate::model::words::all_of;
use crate::model::{
    Bits, Candidate, Deduction, Finds, Flow, KEEP_LOOKING, Logic, Position, Technique, Words,
};
use crate::sums::Equation;

pub(crate) const LAST_CELL: Technique = Technique::new(
    10,
    &[
        "cage-last-cell",
        "last cell of a cage",
        "última casilla de una jaula",
    ],
);
pub(crate) const ONE_COMBINATION: Technique = Technique::new(
    14,
    &[
        "cage-one-combination",
        "cage with one combination",
        "jaula de combinación única",
    ],
);
pub(crate) const COMBINATIONS: Technique = Technique::new(
    18,
    &[
        "cage-combinations",
        "cage combinations",
        "combinaciones de una jaula",
    ],
);
pub(crate) const PARTNER: Technique = Technique::new(
    20,
    &["cage-partner", "partner in a cage", "pareja en una jaula"],
);
pub(crate) const BOUNDS: Technique = Technique::new(
    22,
    &[
        "cage-bounds",
        "least and most in a cage",
        "mínimo y máximo en una jaula",
    ],
);
pub(crate) const DEALING: Technique = Technique::new(
    24,
    &["cage-dealing", "dealing a cage", "reparto de una jaula"],
);

/// Up to this many combinations are easier to list than to reason about.
const FEW_COMBINATIONS: usize = 4;
/// In a cage with more empty cells than this, dealing is tried later, and is explained by listing
/// combinations instead of by arithmetic.
const FEW_CELLS: usize = 3;

mod say {
    garns_base::catalogue! {
        alone(cage) { en: "{cage} has one cell", es: "{cage} tiene una sola casilla" }
        last_cell(cage, values) { en: "{cage} has {values}", es: "{cage} tiene {values}" }
        can_only_be(cage, combinations) { en: "{cage} can only be {combinations}", es: "{cage} solo puede ser {combinations}" }
        whole(cells, sum) { en: "{cells} make a cage of {sum}", es: "{cells} forman una jaula de {sum}" }
        rest(cage, rest, cells) { en: "{cage} still needs {rest} in {cells}", es: "{cage} aún necesita {rest} en {cells}" }
    }
}

pub fn last_cell(position: &Position, finds: &mut Finds) -> Flow {
    for (cage, state) in position.cages.iter().enumerate() {
        let details = &position.structure.cages[cage];
        // A last cell can lack its one combination only in a position with no solution, which a wrong
        // assumption leads to.
        let (&[cell], [_], Some(_)) = (
            state.empty_cells.as_slice(),
            state.live.as_slice(),
            details.sum(),
        ) else {
            continue;
        };
        let placed = Candidate {
            cell,
            value: state.rest,
        };
        finds.add(
            details.claim(Deduction::placing(
                LAST_CELL,
                placed,
                position.sum_premises(cage),
            )),
            || match state.placed.is_empty() {
                true => Words::new(say::alone(&details.name)),
                false => Words::new(say::last_cell(&details.name, all_of(state.placed))),
            },
        )?;
    }
    KEEP_LOOKING
}

/// A cage with one combination keeps those values, and takes them from every cell that sees all of it.
pub fn only_one(position: &Position, finds: &mut Finds) -> Flow {
    for (cage, state) in position.cages.iter().enumerate() {
        let (cells @ [_, _, ..], &[values]) = (state.empty_cells.as_slice(), state.all.as_slice())
        else {
            continue;
        };
        let mut remove = position.losses(cells, std::iter::repeat(values));
        remove.extend(
            values
                .into_iter()
                .flat_map(|value| position.seeing_all(cells, value)),
        );
        if remove.is_empty() {
            continue;
        }
        let mut deduction =
            Deduction::removing(ONE_COMBINATION, remove, position.sum_premises(cage));
        deduction.kept = cells.iter().map(|&cell| (cell, values)).collect();
        finds.add(position.structure.cages[cage].claim(deduction), || {
            Words::new(say::can_only_be(
                name_empty_part(position, cage),
                name_combinations(position, cage, &[values]),
            ))
        })?;
    }
    KEEP_LOOKING
}

/// Removes the candidates that no deal uses. In a large cage, only those that are in no combination.
pub fn plain_dealing(position: &Position, finds: &mut Finds) -> Flow {
    dealing(position, FEW_CELLS, finds)
}

pub fn any_dealing(position: &Position, finds: &mut Finds) -> Flow {
    dealing(position, usize::MAX, finds)
}

fn dealing(position: &Position, most_cells: usize, finds: &mut Finds) -> Flow {
    for (cage, state) in position
        .cages
        .iter()
        .enumerate()
        .filter(|(_, state)| state.is_open())
    {
        let cells = &state.empty_cells;
        let remove = if cells.len() <= most_cells {
            position.losses(cells, state.dealt.iter().copied())
        } else {
            position.losses(cells, std::iter::repeat(values_on_offer(position, cage)))
        };
        finds.add_pending(
            position,
            DEALING,
            remove,
            move |position, needed, wants_words| {
                let deductions = argue(position, cage, needed.to_vec(), wants_words).into_iter();
                deductions
                    .map(|deduction| position.structure.cages[cage].claim(deduction))
                    .collect()
            },
        )?;
    }
    KEEP_LOOKING
}

/// All the values of those combinations whose every value is a candidate somewhere in the cage.
fn values_on_offer(position: &Position, cage: usize) -> Bits {
    let state = &position.cages[cage];
    let candidates: Bits = state
        .empty_cells
        .iter()
        .map(|&cell| position.candidates(cell))
        .collect();
    state
        .all
        .iter()
        .copied()
        .filter(|combination| combination.is_within(candidates))
        .collect()
}

/// Gives each of the removals its plainest argument.
fn argue(
    position: &Position,
    cage: usize,
    mut needed: Vec<Candidate>,
    wants_words: bool,
) -> Vec<Deduction> {
    let (state, details) = (&position.cages[cage], &position.structure.cages[cage]);
    let mut deductions = Vec::new();
    let has_sum = details.sum().is_some();
    let usable = match state.empty_cells.len() {
        2 if has_sum => state.all.iter().copied().collect(),
        _ => values_on_offer(position, cage),
    };
    let unused = needed.iter().map(|gone| gone.value).collect::<Bits>() - usable;
    let lacks_them =
        |live: &[Bits], _: &[Bits]| !live.iter().any(|combination| combination.meets(unused));
    if !unused.is_empty()
        && let Some(grounds) = Grounds::of_missing_values(position, cage, &lacks_them)
        && (grounds.live.len() <= FEW_COMBINATIONS || !has_sum)
    {
        deductions.push(by_combinations(
            position,
            cage,
            &grounds,
            &mut needed,
            wants_words,
        ));
    }
    if has_sum && !needed.is_empty() {
        deductions.extend(by_arithmetic(position, cage, &mut needed, wants_words));
    }
    while let Some(&Candidate { cell, .. }) = needed.first() {
        let nth = state
            .empty_cells
            .iter()
            .position(|&own| own == cell)
            .expect("a cage narrows its own cells");
        let lost: Bits = needed
            .iter()
            .filter(|gone| gone.cell == cell)
            .map(|gone| gone.value)
            .collect();
        let grounds = Grounds::find(position, cage, &|_, dealt| !dealt[nth].meets(lost));
        let used: Bits = grounds.live.iter().copied().collect();
        if !lost.meets(used) {
            deductions.push(by_combinations(
                position,
                cage,
                &grounds,
                &mut needed,
                wants_words,
            ));
            continue;
        }
        needed.retain(|gone| gone.cell != cell);
        let deduction = Deduction::removing(
            DEALING,
            Candidate::in_cell(cell, lost).collect(),
            grounds.premises(position),
        );
        deductions.push(deduction.worded(wants_words, || grounds.say_no_deal(position, nth, lost)));
    }
    deductions
}

/// Leaves the cage's cells only the values of the combinations that some grounds allow.
fn by_combinations(
    position: &Position,
    cage: usize,
    grounds: &Grounds,
    needed: &mut Vec<Candidate>,
    wants_words: bool,
) -> Deduction {
    let cells = &position.cages[cage].empty_cells;
    let used: Bits = grounds.live.iter().copied().collect();
    needed.retain(|gone| used.has(gone.value));
    let remove = cells
        .iter()
        .flat_map(|&cell| Candidate::in_cell(cell, position.choices_at_start(cell) - used));
    let mut deduction =
        Deduction::removing(COMBINATIONS, remove.collect(), grounds.premises(position));
    deduction.kept = cells.iter().map(|&cell| (cell, used)).collect();
    let harder = if grounds.needs_no_candidates(position) {
        0
    } else {
        3
    };
    deduction
        .harder_by(harder)
        .worded(wants_words, || Words::new(grounds.say(position)))
}

/// Argues from what the other cells can total. In a large cage, only from the least and the most.
fn by_arithmetic(
    position: &Position,
    cage: usize,
    needed: &mut Vec<Candidate>,
    wants_words: bool,
) -> Vec<Deduction> {
    let (structure, state) = (position.structure, &position.cages[cage]);
    let cells = &state.empty_cells;
    let equation = Equation::new(cells.iter().map(|&cell| (cell, 1)), state.rest as isize);
    let setting = wants_words.then(|| {
        let names = structure.name_all(cells);
        Words::new(
            match state.placed.is_empty()
                && cells.len() <= FEW_CELLS
                && structure.cages[cage].is_killer()
            {
                true => Message::new(say::whole(names, state.rest)),
                false => Message::new(say::rest(&structure.cages[cage].name, state.rest, names)),
            },
        )
    });
    let mut deductions = Vec::new();
    let mut argue_by = |logic: &dyn Logic, technique| {
        let base = Deduction::removing(technique, Vec::new(), position.sum_premises(cage));
        deductions.extend(
            Argument {
                logic,
                base,
                setting: setting.clone(),
            }
            .for_removals(position, needed),
        );
    };
    if cells.len() > 2 {
        for bound in equation.bounds() {
            argue_by(bound.as_ref(), BOUNDS);
        }
    }
    if cells.len() <= FEW_CELLS {
        argue_by(&equation, if cells.len() == 2 { PARTNER } else { DEALING });
    }
    deductions
}
