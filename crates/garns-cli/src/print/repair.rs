//! Suggestions, shown on the lines of the input.

use std::io::Write;

use annotate_snippets::{Group, Level};
use garns::phrase::{Say, phrase};
use garns::{Edit, Message, Repair, RepairStatus};

use super::snippet::{self, Label};
use crate::console::{CliResult, Console};
use crate::input::Item;
use crate::locale::translate;
use crate::{puzzles, say};

/// The most edits that are pointed out for one suggestion.
const LABELS: usize = 12;

/// One sentence that sums up how far the board could be repaired.
fn verdict<'a>(item: &'a Item, repair: &'a Repair) -> impl Say {
    phrase(move |lang, f| match repair.status() {
        RepairStatus::Asymmetric => say::one_clue_off().say(lang, f),
        RepairStatus::Damaged if repair.clear_choice().is_some() => say::one_leads().say(lang, f),
        RepairStatus::Damaged if repair.is_close() => say::are_close().say(lang, f),
        RepairStatus::Damaged => say::none_leads().say(lang, f),
        status => match repair.advice() {
            Some(advice) if status == RepairStatus::Unknown => {
                say::or_ignore_prose(advice).say(lang, f)
            }
            Some(advice) => say::beyond_repair(advice).say(lang, f),
            None => puzzles::why_unknown(item).say(lang, f),
        },
    })
}

/// What `--apply` changes on a board, or why it leaves it alone. There is nothing to say of a clean one.
pub fn outcome(item: &Item, repair: &Repair, is_applied: bool) -> Option<Message> {
    Some(match repair.clear_choice() {
        Some(choice) if is_applied => Message::new(say::changed(choice.reason())),
        Some(choice) => Message::new(say::left(say::cannot_edit(choice.reason()))),
        None if repair.status() == RepairStatus::Clean => return None,
        None => Message::new(say::left(verdict(item, repair))),
    })
}

/// Prints the `outcome` of `--apply` on standard error.
pub fn print_applied(console: &mut Console, item: &Item, repair: &Repair, is_applied: bool) {
    if let Some(outcome) = outcome(item, repair, is_applied) {
        console.stderr_line(item.at_start(outcome));
    }
}

pub fn show(console: &mut Console, item: &Item, repair: &Repair) -> CliResult {
    match repair.status() {
        RepairStatus::Clean => return Ok(()),
        RepairStatus::Asymmetric => {
            console.line(item.at_start(say::as_warning(verdict(item, repair))))?
        }
        _ => console.line(item.at_start(verdict(item, repair)))?,
    }
    for (suggestion, rank) in repair.suggestions().iter().zip(1u64..) {
        // An estimate is never shown as a certainty.
        let percent = ((suggestion.confidence() * 100.0) as u64).min(99);
        let name = match percent {
            0 => translate(say::suggestion(rank, "<1")),
            _ => translate(say::suggestion(rank, percent)),
        };
        let title = Level::HELP
            .with_name(name)
            .primary_title(translate(suggestion.reason()));
        let labels: Vec<Label> = suggestion.edits().iter().take(LABELS).map(label).collect();
        writeln!(console)?;
        snippet::print(console, item, Group::with_title(title), &labels, None)?;
    }
    Ok(writeln!(console)?)
}

fn label(edit: &Edit) -> Label {
    let new = match edit.to() {
        None => return Label::primary(edit.span(), say::label_delete()),
        Some(0) => translate(say::an_empty_cell()),
        Some(value) => value.to_string(),
    };
    if edit.from().is_empty() {
        Label::primary(edit.span(), say::label_insert(new))
    } else {
        Label::primary(edit.span(), say::label_read_as(new))
    }
}
