//! An audit for a person: a report on one puzzle, or a line for each of many.

use std::io::Write;

use garns::phrase::{Say, count, few, joined, phrase};
use garns::{Audit, Board, Cell, Claim, Message, Outcome};

use super::picture::{Mark, Picture};
use crate::console::{Console, Done};
use crate::input::Item;
use crate::{puzzles, say};

pub fn line(console: &mut Console, item: &Item, audit: &Audit) -> Done {
    let mut facts = vec![
        Message::new(puzzles::verdict(audit.outcome(), item)),
        pattern(audit),
    ];
    facts.extend(match audit.outcome() {
        Outcome::Unique(_) if is_minimal(audit) => Some(Message::new(say::minimal())),
        Outcome::Unique(_) => Some(Message::new(say::redundant_in_short(
            audit.redundant().len() + audit.redundant_sums().len(),
        ))),
        Outcome::Unsolvable => audit.reason().cloned(),
        Outcome::Ambiguous(..) => Some(Message::new(solutions(audit))),
        Outcome::Unknown(_) => None,
    });
    facts.extend(audit.remarks().iter().cloned().chain(unproved(audit)));
    console.line(item.at_start(joined(&facts, "; ")))
}

pub fn report(console: &mut Console, item: &Item, audit: &Audit) -> Done {
    let board = item.draft.board().puzzle();
    console.line(item.at_start(puzzles::verdict(audit.outcome(), item)))?;
    let (mut drawn, mut facts) = (board.clone(), vec![pattern(audit)]);
    facts.extend_from_slice(audit.remarks());
    let (primary, related) = match audit.outcome() {
        Outcome::Unique(_) => {
            facts.extend(redundancy(&board, audit));
            (audit.redundant().to_vec(), Vec::new())
        }
        Outcome::Unsolvable => {
            facts.extend(conflict(&board, audit));
            let cages = audit
                .conflict_cages()
                .iter()
                .flat_map(|&nth| board.geometry().cages()[nth].cells());
            (audit.conflict().to_vec(), cages.copied().collect())
        }
        Outcome::Ambiguous(..) => {
            facts.extend(ambiguity(audit));
            audit
                .add()
                .iter()
                .try_for_each(|&(cell, value)| drawn.set_entry(cell, Some(value)))?;
            (
                audit.add().iter().map(|&(cell, _)| cell).collect(),
                audit.differing().to_vec(),
            )
        }
        Outcome::Unknown(_) => Default::default(),
    };
    facts.extend(unproved(audit));
    let picture = Picture::new(&drawn).coloured(console.is_coloured());
    writeln!(
        console,
        "\n{}",
        picture
            .marked(Mark::Primary, primary)
            .marked(Mark::Related, related)
    )?;
    facts
        .iter()
        .try_for_each(|fact| Ok(writeln!(console, "- {}", fact.get(console.lang))?))
}

fn is_minimal(audit: &Audit) -> bool {
    audit.redundant().is_empty() && audit.redundant_sums().is_empty() && audit.unproved().is_empty()
}

fn pattern(audit: &Audit) -> Message {
    let clues = count(audit.clue_count(), say::clues());
    match audit.symmetries() {
        _ if audit.clue_count() == 0 => Message::new(clues),
        [] => Message::new(say::not_symmetric(clues)),
        symmetries => Message::new(say::symmetric(clues, joined(symmetries, ", "))),
    }
}

fn solutions(audit: &Audit) -> impl Say {
    phrase(move |lang, f| match audit.solutions() {
        found if found == Audit::COUNT_LIMIT || audit.unproved().contains(&Claim::Solutions) => {
            say::solutions_at_least(found).say(lang, f)
        }
        found => say::solutions(found).say(lang, f),
    })
}

/// Cages by their first cells.
fn starts(board: &Board, cages: &[usize]) -> Vec<Cell> {
    cages
        .iter()
        .map(|&nth| board.geometry().cages()[nth].cells()[0])
        .collect()
}

/// `sentence` about `cells`, if there are any.
fn about<S: Say>(cells: &[impl Say], sentence: impl FnOnce(Message) -> S) -> Option<Message> {
    (!cells.is_empty()).then(|| Message::new(sentence(Message::new(joined(cells, " ")))))
}

fn redundancy(board: &Board, audit: &Audit) -> Vec<Message> {
    let facts = [
        is_minimal(audit).then(|| Message::new(say::minimal_in_full())),
        about(audit.redundant(), say::redundant_clues),
        about(&starts(board, audit.redundant_sums()), say::redundant_sums),
    ];
    facts.into_iter().flatten().collect()
}

fn conflict(board: &Board, audit: &Audit) -> Vec<Message> {
    let is_empty = audit.conflict().is_empty() && audit.conflict_cages().is_empty();
    let has_no_culprit =
        audit.culprits().is_empty() && !audit.unproved().contains(&Claim::Culprits);
    let facts = [
        audit.reason().cloned(),
        is_empty.then(|| Message::new(say::conflict_of_geometry())),
        about(audit.conflict(), say::conflict_clues),
        about(&starts(board, audit.conflict_cages()), say::conflict_cages),
        about(audit.culprits(), say::culprits),
        (has_no_culprit && audit.clue_count() > 0).then(|| Message::new(say::no_culprit())),
    ];
    facts.into_iter().flatten().collect()
}

fn ambiguity(audit: &Audit) -> Vec<Message> {
    let clues = |clues: &[(Cell, u16)]| {
        clues
            .iter()
            .map(|(cell, value)| format!("{cell}={value}"))
            .collect::<Vec<_>>()
    };
    let cells = count(audit.differing().len(), say::cells());
    let facts = [
        Some(Message::new(say::differing(
            solutions(audit),
            cells,
            few(audit.differing()),
        ))),
        about(&clues(audit.add()), say::add),
        about(&clues(audit.add_symmetric()), say::add_symmetric),
    ];
    facts.into_iter().flatten().collect()
}

fn unproved(audit: &Audit) -> Option<Message> {
    let claims = audit.unproved().iter().filter_map(|claim| match claim {
        Claim::Redundant => Some(Message::new(say::claim_redundant())),
        Claim::Conflict => Some(Message::new(say::claim_conflict())),
        Claim::Culprits => Some(Message::new(say::claim_culprits())),
        Claim::Solutions => Some(Message::new(say::claim_solutions())),
        Claim::Differing => Some(Message::new(say::claim_differing())),
        Claim::Add => Some(Message::new(say::claim_add())),
        // The verdict itself says why the status is not known.
        _ => None,
    });
    let claims: Vec<Message> = claims.collect();
    (!claims.is_empty()).then(|| Message::new(say::unproved(joined(&claims, ", "))))
}
