//! Suggestions, shown on the lines of the input.

use std::io::Write;

use annotate_snippets::{Group, Level};
use garns::phrase::{Say, phrase};
use garns::{Edit, Outcome, Repair, RepairStatus};

use super::snippet::{self, Label};
use crate::args::help;
use crate::console::{Console, Done};
use crate::input::Item;
use crate::{puzzles, say};

/// The edits that are pointed out for one suggestion.
const LABELS: usize = 12;

/// One sentence on the board.
fn verdict<'a>(item: &'a Item, repair: &'a Repair) -> impl Say {
    phrase(move |lang, f| match repair.status() {
        RepairStatus::Asymmetric => say::one_clue_off().say(lang, f),
        RepairStatus::Damaged if repair.clear_choice().is_some() => say::one_leads().say(lang, f),
        RepairStatus::Damaged if repair.is_close() => say::are_close().say(lang, f),
        RepairStatus::Damaged => say::none_leads().say(lang, f),
        _ => match repair.advice() {
            Some(advice) => say::beyond_repair(advice).say(lang, f),
            None => puzzles::verdict(&Outcome::Unknown(None), item).say(lang, f),
        },
    })
}

/// Tells, on standard error, what `--apply` changes on a board, or why it leaves it alone.
pub fn tell_applied(console: &mut Console, item: &Item, repair: &Repair) {
    match repair.clear_choice() {
        Some(choice) if choice.replacements().is_some() => {
            console.remark(item.at_start(say::changed(choice.reason())));
        }
        Some(choice) => console.remark(item.at_start(say::left(say::cannot_edit(choice.reason())))),
        None if repair.status() == RepairStatus::Clean => {}
        None => console.remark(item.at_start(say::left(verdict(item, repair)))),
    }
}

pub fn show(console: &mut Console, item: &Item, repair: &Repair) -> Done {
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
            0 => help(say::suggestion(rank, "<1")),
            _ => help(say::suggestion(rank, percent)),
        };
        let title = Level::HELP
            .with_name(name)
            .primary_title(help(suggestion.reason()));
        let labels: Vec<Label> = suggestion.edits().iter().take(LABELS).map(label).collect();
        writeln!(console)?;
        snippet::print(console, item, Group::with_title(title), &labels, None)?;
    }
    Ok(writeln!(console)?)
}

fn label(edit: &Edit) -> Label {
    let new = edit.to().map(|value| {
        if value == 0 {
            help(say::an_empty_cell())
        } else {
            value.to_string()
        }
    });
    let text = match (new, edit.from()) {
        (None, _) => help(say::label_delete()),
        (Some(new), "") => help(say::label_insert(new)),
        (Some(new), _) => help(say::label_read_as(new)),
    };
    Label {
        span: edit.span(),
        text,
        is_primary: true,
    }
}
