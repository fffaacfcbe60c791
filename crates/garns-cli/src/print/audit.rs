//! An audit for a person: a report on one puzzle, or a line for each of many.

use std::io::Write;

use garns::phrase::{Say, count, few, joined, phrase};
use garns::{Audit, Board, Cell, Claim, Message, Outcome};

use super::terminal_board::{Highlight, TerminalBoard};
use crate::console::{CliResult, Console};
use crate::input::Item;
use crate::{puzzles, say};

pub fn line(console: &mut Console, item: &Item, audit: &Audit) -> CliResult {
    let mut facts = vec![
        Message::new(puzzles::verdict(audit.soundness(), item)),
        clue_pattern(audit),
    ];
    facts.extend(match audit.soundness().checked_outcome() {
        Outcome::Unique(_) if is_minimal(audit) => Some(Message::new(say::minimal())),
        Outcome::Unique(_) => Some(Message::new(say::redundant_in_short(count_redundant(
            audit,
        )))),
        Outcome::Unsolvable => audit.reason().cloned(),
        Outcome::Ambiguous(..) => Some(Message::new(solutions(audit))),
        Outcome::Unknown(_) => None,
    });
    facts.extend(grade(audit));
    facts.extend(audit.remarks().iter().cloned().chain(unproved(audit)));
    console.line(item.at_start(joined(&facts, "; ")))
}

pub fn report(console: &mut Console, item: &Item, audit: &Audit) -> CliResult {
    let board = item.draft.board().puzzle();
    console.line(item.at_start(puzzles::verdict(audit.soundness(), item)))?;
    let (mut drawn, mut facts) = (board.clone(), vec![clue_pattern(audit)]);
    facts.extend(grade(audit));
    facts.extend_from_slice(audit.remarks());
    let (primary, related) = match audit.soundness().checked_outcome() {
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
            let variants = audit
                .conflict_variants()
                .iter()
                .flat_map(|&nth| board.geometry().variants()[nth].cells());
            (
                audit.conflict().to_vec(),
                cages.chain(variants).copied().collect(),
            )
        }
        Outcome::Ambiguous(..) => {
            facts.extend(ambiguity(audit));
            for &(cell, value) in audit.add() {
                drawn.set_entry(cell, Some(value))?;
            }
            (
                audit.add().iter().map(|&(cell, _)| cell).collect(),
                audit.differing().to_vec(),
            )
        }
        Outcome::Unknown(_) => Default::default(),
    };
    facts.extend(unproved(audit));
    let drawing = TerminalBoard::new(&drawn).coloured(console.is_coloured());
    writeln!(
        console,
        "\n{}",
        drawing
            .highlighted(Highlight::Primary, primary)
            .highlighted(Highlight::Related, related)
    )?;
    for fact in &facts {
        writeln!(console, "- {}", fact.get(console.lang))?;
    }
    Ok(())
}

fn grade(audit: &Audit) -> Option<Message> {
    audit.grade().map(|grade| Message::new(say::grade(grade)))
}

fn is_minimal(audit: &Audit) -> bool {
    count_redundant(audit) == 0 && audit.unproved().is_empty()
}

fn count_redundant(audit: &Audit) -> usize {
    audit.redundant().len() + audit.redundant_sums().len() + audit.redundant_variants().len()
}

/// Variant rules by their plain names, with commas between.
fn variant_names(board: &Board, variants: &[usize]) -> Message {
    let names: Vec<Message> = variants
        .iter()
        .map(|&nth| board.geometry().variants()[nth].name())
        .collect();
    Message::new(garns::phrase::joined(&names, ", "))
}

fn clue_pattern(audit: &Audit) -> Message {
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
fn first_cells(board: &Board, cages: &[usize]) -> Vec<Cell> {
    cages
        .iter()
        .map(|&nth| board.geometry().cages()[nth].cells()[0])
        .collect()
}

/// `sentence` about `cells`, if there are any.
fn about_cells<S: Say>(cells: &[impl Say], sentence: impl FnOnce(Message) -> S) -> Option<Message> {
    if cells.is_empty() {
        return None;
    }
    Some(Message::new(sentence(Message::new(joined(cells, " ")))))
}

/// What could be removed from a puzzle that has one solution.
fn redundancy(board: &Board, audit: &Audit) -> Vec<Message> {
    let mut facts = Vec::new();
    if is_minimal(audit) {
        facts.push(Message::new(say::minimal_in_full()));
    }
    let cages = first_cells(board, audit.redundant_sums());
    facts.extend(about_cells(audit.redundant(), say::redundant_clues));
    facts.extend(about_cells(&cages, say::redundant_sums));
    if !audit.redundant_variants().is_empty() {
        let rules = variant_names(board, audit.redundant_variants());
        facts.push(Message::new(say::redundant_variants(rules)));
    }
    facts
}

/// Why a puzzle has no solution.
fn conflict(board: &Board, audit: &Audit) -> Vec<Message> {
    let mut facts = Vec::from_iter(audit.reason().cloned());
    if audit.conflict().is_empty()
        && audit.conflict_cages().is_empty()
        && audit.conflict_variants().is_empty()
    {
        facts.push(Message::new(say::conflict_of_geometry()));
    }
    let cages = first_cells(board, audit.conflict_cages());
    facts.extend(about_cells(audit.conflict(), say::conflict_clues));
    facts.extend(about_cells(&cages, say::conflict_cages));
    if !audit.conflict_variants().is_empty() {
        let rules = variant_names(board, audit.conflict_variants());
        facts.push(Message::new(say::conflict_variants(rules)));
    }
    facts.extend(about_cells(audit.culprits(), say::culprits));
    let has_no_culprit =
        audit.culprits().is_empty() && !audit.unproved().contains(&Claim::Culprits);
    if has_no_culprit && audit.clue_count() > 0 {
        facts.push(Message::new(say::no_culprit()));
    }
    facts
}

/// Where the solutions of an ambiguous puzzle differ, and which clues would leave only one.
fn ambiguity(audit: &Audit) -> Vec<Message> {
    let cells = count(audit.differing().len(), say::cells());
    let differing = say::differing(solutions(audit), cells, few(audit.differing()));
    let mut facts = vec![Message::new(differing)];
    facts.extend(about_cells(&assignments(audit.add()), say::add));
    facts.extend(about_cells(
        &assignments(audit.add_symmetric()),
        say::add_symmetric,
    ));
    facts
}

/// Each clue in the form `r1c2=3`.
fn assignments(clues: &[(Cell, u16)]) -> Vec<String> {
    clues
        .iter()
        .map(|(cell, value)| format!("{cell}={value}"))
        .collect()
}

/// A sentence that lists the parts of the audit for which time ran out, if there are any.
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
    if claims.is_empty() {
        return None;
    }
    Some(Message::new(say::unproved(joined(&claims, ", "))))
}
