//! Solves and counts a [`Batch`], and puts the outcome into words.

use garns::batch::Run;
use garns::phrase::{Say, escaped};
use garns::{Board, Error, Geometry, Marking, Outcome, Solver};

use crate::console::Console;
use crate::input::{Batch, Item};
use crate::say;
use crate::timeout::Timeout;

/// The outcome for each board. A damaged board is not the one that was meant, so its outcome is
/// unknown.
pub fn solve(batch: &Batch, timeout: Timeout) -> Result<Vec<Outcome>, Error> {
    match batch {
        Batch::Board(item) if item.draft.is_damaged() => Ok(vec![Outcome::Unknown(None)]),
        Batch::Board(item) => Ok(vec![timeout.solver().solve(item.draft.board())?]),
        Batch::Clean { run, .. } => solve_run(run, timeout, is_known, |solver, geometry, clues| {
            solver.solve_each(geometry, clues)
        }),
    }
}

/// The number of solutions of each board, up to `limit`, or `None` where it is not known.
pub fn count(batch: &Batch, limit: u64, timeout: Timeout) -> Result<Vec<Option<u64>>, Error> {
    match batch {
        Batch::Board(item) => Ok(vec![count_one(item, limit, timeout)?]),
        Batch::Clean { run, .. } => {
            solve_run(run, timeout, Option::is_some, |solver, geometry, clues| {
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

fn is_known(outcome: &Outcome) -> bool {
    !matches!(outcome, Outcome::Unknown(_))
}

/// Solves all the puzzles of a run together, within the timeout of one puzzle. Each puzzle that is
/// still unknown after that is tried again alone, with a whole timeout to itself.
fn solve_run<T>(
    run: &Run,
    timeout: Timeout,
    is_known: impl Fn(&T) -> bool,
    each: impl Fn(&Solver, &Geometry, &[u8]) -> Result<Vec<T>, Error>,
) -> Result<Vec<T>, Error> {
    let geometry = Geometry::new(9)?;
    let mut answers = each(&timeout.solver(), &geometry, run.clues().as_flattened())?;
    if run.count() == 1 {
        return Ok(answers);
    }
    for (answer, clues) in answers.iter_mut().zip(run.clues()) {
        if !is_known(answer) {
            *answer = each(&timeout.solver(), &geometry, clues)?.swap_remove(0);
        }
    }
    Ok(answers)
}

/// A sentence that says whether the puzzle has one solution, and if that is not known, why.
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

/// Notes on standard error that a puzzle has written rules, coloured cells or fog. Any of them may
/// stand for a rule that the solver did not take into account.
pub fn print_rule_notes(item: &Item, console: &mut Console) {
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
    for (cell, value) in solution.filled() {
        if board.clues().get(cell).is_none() {
            filled.set_entry(cell, Some(value))?;
        }
    }
    Ok(filled)
}
