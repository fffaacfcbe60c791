//! An audit for a person: a report on one puzzle, or a line for each of many.

use std::io::Write;

use garns::phrase::joined;
use garns::{Audit, Emphasis, Message};

use super::terminal_board::{Highlight, TerminalBoard};
use crate::console::{CliResult, Console};
use crate::input::Item;
use crate::puzzles;

pub fn line(console: &mut Console, item: &Item, audit: &Audit) -> CliResult {
    let mut facts = vec![Message::new(puzzles::verdict(audit.soundness(), item))];
    facts.extend(audit.in_short());
    console.line(item.at_start(joined(&facts, "; ")))
}

pub fn report(console: &mut Console, item: &Item, audit: &Audit) -> CliResult {
    console.line(item.at_start(puzzles::verdict(audit.soundness(), item)))?;
    let board = audit.with_added_clues(item.draft.board());
    let (cages, variants) = (board.geometry().cages(), board.geometry().variants());
    let in_cages = audit
        .conflict_cages()
        .iter()
        .flat_map(|&nth| cages[nth].cells());
    let in_variants = audit
        .conflict_variants()
        .iter()
        .flat_map(|&nth| variants[nth].cells());
    let involved = in_cages.chain(in_variants).chain(audit.differing());
    let drawing = TerminalBoard::new(&board)
        .coloured(console.is_coloured())
        .highlighted(Highlight::Primary, audit.marked_clues())
        .highlighted(Highlight::Related, involved.copied());
    writeln!(console, "\n{drawing}")?;
    for (emphasis, sentence) in audit.in_full(&board) {
        let mark = match emphasis {
            Emphasis::Clues => "[ ] ",
            Emphasis::Involved => "( ) ",
            Emphasis::None | Emphasis::Rules => "",
        };
        writeln!(console, "- {mark}{}", sentence.get(console.lang))?;
    }
    Ok(())
}
