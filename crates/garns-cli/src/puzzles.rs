//! Solves and counts a [`Batch`], and puts the outcome into words.

use garns::batch::Run;
use garns::phrase::{Say, escaped};
use garns::{Board, Error, Geometry, Marking, Outcome, Solver, Soundness};

use crate::console::Console;
use crate::input::{Batch, Item};
use crate::say;
use crate::solving::Solving;

/// The outcome for each board. It is unknown for a damaged board, whose unreadable or missing cells
/// could change it.
pub fn solve(batch: &Batch, solving: Solving) -> Result<Vec<Soundness>, Error> {
    match batch {
        Batch::Board(item) if item.draft.is_damaged() => Ok(vec![Outcome::Unknown(None).into()]),
        Batch::Board(item) => Ok(vec![solving.solver().soundness(item.draft.board())?]),
        Batch::Clean { run, .. } => solve_run(run, solving, is_known, |solver, geometry, clues| {
            let outcomes = solver.solve_each(geometry, clues)?;
            Ok(outcomes.into_iter().map(Soundness::from).collect())
        }),
    }
}

/// The numbers of solutions of the boards of a batch.
pub struct Counts {
    /// For each board its number, up to the limit, or `None` where that is not known.
    pub numbers: Vec<Option<u64>>,
    /// Present if a single board could not be counted and has rules in prose. It explains why the
    /// count is unknown.
    pub soundness: Option<Soundness>,
}

pub fn count(batch: &Batch, limit: u64, solving: Solving) -> Result<Counts, Error> {
    match batch {
        Batch::Board(item) => count_one(item, limit, solving),
        Batch::Clean { run, .. } => {
            let numbers = solve_run(run, solving, Option::is_some, |solver, geometry, clues| {
                solver.count_solutions_each(geometry, clues, limit)
            })?;
            Ok(Counts {
                numbers,
                soundness: None,
            })
        }
    }
}

pub fn count_one(item: &Item, limit: u64, solving: Solving) -> Result<Counts, Error> {
    let (solver, board) = (solving.solver(), item.draft.board());
    let (mut number, mut soundness) = (None, None);
    if !item.draft.is_damaged() {
        number = solver.count_solutions(board, limit)?;
        if number.is_none() && board.has_prose() {
            soundness = Some(solver.soundness(board)?);
        }
    }
    Ok(Counts {
        numbers: vec![number],
        soundness,
    })
}

fn is_known(soundness: &Soundness) -> bool {
    !matches!(soundness.outcome(), Outcome::Unknown(_))
}

/// Solves all the puzzles of a run together, within the timeout of one puzzle. Each puzzle that is
/// still unknown after that is tried again alone, with a whole timeout to itself.
fn solve_run<T>(
    run: &Run,
    solving: Solving,
    is_known: impl Fn(&T) -> bool,
    each: impl Fn(&Solver, &Geometry, &[u8]) -> Result<Vec<T>, Error>,
) -> Result<Vec<T>, Error> {
    let geometry = Geometry::new(9)?;
    let mut answers = each(&solving.solver(), &geometry, run.clues().as_flattened())?;
    if run.count() == 1 {
        return Ok(answers);
    }
    for (answer, clues) in answers.iter_mut().zip(run.clues()) {
        if !is_known(answer) {
            *answer = each(&solving.solver(), &geometry, clues)?.swap_remove(0);
        }
    }
    Ok(answers)
}

/// A sentence that says whether the puzzle has one solution, and if that is not known, why.
pub fn verdict<'a>(soundness: &'a Soundness, item: &'a Item) -> impl Say {
    garns::phrase::phrase(move |lang, f| match soundness.outcome() {
        Outcome::Unique(_) => say::is_unique().say(lang, f),
        Outcome::Unsolvable => say::is_unsolvable().say(lang, f),
        Outcome::Ambiguous(..) => say::is_ambiguous().say(lang, f),
        Outcome::Unknown(_) => match soundness.caveat() {
            Some(caveat) => say::or_ignore_prose(caveat).say(lang, f),
            None => why_unknown(item).say(lang, f),
        },
    })
}

/// Why the checked rules give no verdict on a puzzle.
pub fn why_unknown(item: &Item) -> impl Say {
    garns::phrase::phrase(
        move |lang, f| match (item.damage(), item.draft.board().unchecked()) {
            (Some(damage), _) => say::is_too_damaged(damage).say(lang, f),
            (None, []) => say::is_unknown().say(lang, f),
            (None, _) => say::has_other_rules().say(lang, f),
        },
    )
}

/// Notes on standard error what the checked rules alone give, if a puzzle's prose leaves it unknown.
/// This is for the outputs that have room only for the word `unknown`.
pub fn print_caveat(soundness: &Soundness, item: &Item, console: &mut Console) {
    if soundness.caveat().is_some() {
        console.note(item.at_start(verdict(soundness, item)));
    }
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
