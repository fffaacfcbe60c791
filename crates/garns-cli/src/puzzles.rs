//! Solves whatever a source yields: a run of plain puzzles together, any other board on its own.

use garns::batch::Run;
use garns::phrase::{Say, escaped};
use garns::{Board, Error, Geometry, Marking, Outcome, Solver};

use crate::console::Console;
use crate::input::{Item, Sorted};
use crate::pool::Timeout;
use crate::say;

/// The outcome for each board. A damaged board is not the one that was meant, so its is unknown.
pub fn solve(sorted: &Sorted, timeout: Timeout) -> Result<Vec<Outcome>, Error> {
    match sorted {
        Sorted::Board(item) if item.draft.is_damaged() => Ok(vec![Outcome::Unknown(None)]),
        Sorted::Board(item) => Ok(vec![timeout.solver().solve(item.draft.board())?]),
        Sorted::Clean { run, .. } => {
            let is_known = |outcome: &Outcome| !matches!(outcome, Outcome::Unknown(_));
            together(run, timeout, is_known, |solver, geometry, clues| {
                solver.solve_each(geometry, clues)
            })
        }
    }
}

pub fn count(sorted: &Sorted, limit: u64, timeout: Timeout) -> Result<Vec<Option<u64>>, Error> {
    match sorted {
        Sorted::Board(item) => Ok(vec![count_one(item, limit, timeout)?]),
        Sorted::Clean { run, .. } => {
            together(run, timeout, Option::is_some, |solver, geometry, clues| {
                solver.count_solutions_each(geometry, clues, limit)
            })
        }
    }
}

pub fn count_one(item: &Item, limit: u64, timeout: Timeout) -> Result<Option<u64>, Error> {
    if item.draft.is_damaged() {
        Ok(None)
    } else {
        timeout.solver().count_solutions(item.draft.board(), limit)
    }
}

/// The run shares the time of one puzzle. Any that is left unknown then gets that time to itself.
fn together<T>(
    run: &Run,
    timeout: Timeout,
    is_known: impl Fn(&T) -> bool,
    each: impl Fn(&Solver, &Geometry, &[u8]) -> Result<Vec<T>, Error>,
) -> Result<Vec<T>, Error> {
    let geometry = Geometry::new(9)?;
    let mut answers = each(&timeout.solver(), &geometry, run.clues().as_flattened())?;
    for (answer, clues) in answers
        .iter_mut()
        .zip(run.clues())
        .filter(|_| run.count() > 1)
    {
        if !is_known(answer) {
            *answer = each(&timeout.solver(), &geometry, clues)?.swap_remove(0);
        }
    }
    Ok(answers)
}

/// Why there is no one solution, or that there is.
pub fn verdict<'a>(outcome: &'a Outcome, item: &'a Item) -> impl Say {
    garns::phrase::phrase(move |lang, f| match outcome {
        Outcome::Unique(_) => say::is_unique().say(lang, f),
        Outcome::Unsolvable => say::is_unsolvable().say(lang, f),
        Outcome::Ambiguous(..) => say::is_ambiguous().say(lang, f),
        Outcome::Unknown(_) => match (item.damage(), item.draft.board().unchecked()) {
            (Some(damage), _) => say::is_too_damaged(damage).say(lang, f),
            (None, []) => say::is_unknown().say(lang, f),
            (None, _) => say::has_other_rules().say(lang, f),
        },
    })
}

/// Shows a puzzle's rules in prose, colours and fog, which may mean more than any verdict on
/// uniqueness knows.
pub fn tell_prose(item: &Item, console: &mut Console) {
    if let Some(rules) = item.draft.board().rules() {
        let rules = rules.split_whitespace().collect::<Vec<_>>().join(" ");
        console.note(item.at_start(say::prose_rules(escaped(&rules))));
    }
    let markings = item.draft.board().markings();
    if markings.contains(&Marking::CellColours) {
        console.note(item.at_start(say::has_colours()));
    }
    if markings.contains(&Marking::Fog) {
        console.note(item.at_start(say::has_fog()));
    }
}

/// The puzzle with a solution filled in as its entries.
pub fn filled_in(board: &Board, solution: &garns::Grid) -> Result<Board, Error> {
    let mut filled = board.puzzle();
    let mut open = solution
        .filled()
        .filter(|&(cell, _)| board.clues().get(cell).is_none());
    open.try_for_each(|(cell, value)| filled.set_entry(cell, Some(value)))?;
    Ok(filled)
}
