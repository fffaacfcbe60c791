//! `garns repair`.

use std::io::Write;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use garns::phrase::count;
use garns::{Repair, RepairStatus, Span};

use crate::args::{Style, help};
use crate::console::{Console, Done, Stop};
use crate::input::{Inputs, Item, Source};
use crate::pool::Timeout;
use crate::{print, say};

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "FILE", help = help(say::help_files()))]
    files: Vec<PathBuf>,

    #[arg(long, default_value = "3", value_name = "N", help = help(say::help_top()))]
    top: NonZeroUsize,

    #[arg(long, conflicts_with = "format", help = help(say::help_apply()))]
    apply: bool,

    #[arg(long, value_enum, default_value = "pretty", help = help(say::help_format()))]
    format: Style,

    #[command(flatten)]
    timeout: Timeout,
}

#[derive(Default)]
struct Totals {
    clean: u64,
    repaired: u64,
    for_a_person: u64,
}

impl Totals {
    fn add(&mut self, item: &Item, repair: &Repair, is_repaired: bool, console: &mut Console) {
        let is_clean = repair.status() == RepairStatus::Clean && item.draft.is_valid();
        if repair.status() == RepairStatus::Clean && !is_clean {
            console.warn(item.at_start(say::entries_are_faulty()));
        }
        console.fail_if(!is_clean);
        *match (is_clean, is_repaired) {
            (true, _) => &mut self.clean,
            (_, true) => &mut self.repaired,
            _ => &mut self.for_a_person,
        } += 1;
    }
}

pub fn run(args: &Args, inputs: &Inputs, console: &mut Console) -> Done {
    let sources = inputs.sources(&args.files)?;
    let mut totals = Totals::default();
    if args.apply {
        for (nth, source) in sources.into_iter().enumerate() {
            console.write_all(if nth > 0 { b"\n" } else { b"" })?;
            match apply(args, inputs, source, &mut totals, console) {
                Err(Stop::Refused(cause)) => console.error(cause),
                outcome => outcome?,
            }
        }
    } else {
        inputs.each_worked(
            &sources,
            console,
            |item| args.repair(item),
            |console, item, repair, _| {
                totals.add(&item, &repair, repair.clear_choice().is_some(), console);
                item.tell_remarks(console);
                match args.format {
                    Style::Json => {
                        print::json(console, &item, garns::json::repair(&repair, console.lang))
                    }
                    Style::Pretty => print::repair::show(console, &item, &repair),
                }
            },
        )?;
    }

    let Totals {
        clean,
        repaired,
        for_a_person,
    } = totals;
    let boards = count(clean + repaired + for_a_person, say::boards());
    match args.apply {
        _ if clean + repaired + for_a_person == 0 => {}
        true => console.remark(say::applied_summary(boards, clean, repaired, for_a_person)),
        false => console.remark(say::repair_summary(boards, clean, repaired, for_a_person)),
    }
    Ok(())
}

impl Args {
    fn repair(&self, item: &Item) -> Result<Repair, garns::Error> {
        self.timeout.solver().repair(&item.draft, self.top.get())
    }
}

/// Copies a source to standard output with the clear repairs made in place, so that its format,
/// its comments and every board that is left alone all stay as they were.
fn apply(
    args: &Args,
    inputs: &Inputs,
    source: Source,
    totals: &mut Totals,
    console: &mut Console,
) -> Done {
    let source = source.in_memory(console)?;
    let mut replacements: Vec<(Span, String)> = Vec::new();
    inputs.each_worked(
        std::slice::from_ref(&source),
        console,
        |item| args.repair(item),
        |console, item, repair, _| {
            let choice = repair.clear_choice();
            let applied = choice.and_then(|choice| choice.replacements());
            replacements.extend_from_slice(applied.unwrap_or_default());
            totals.add(&item, &repair, applied.is_some(), console);
            match (choice, applied) {
                _ if repair.status() == RepairStatus::Clean => {}
                (Some(choice), Some(_)) => {
                    console.remark(item.at_start(say::changed(choice.reason())))
                }
                (Some(choice), None) => {
                    console.remark(item.at_start(say::left(say::cannot_edit(choice.reason()))))
                }
                (None, _) => {
                    console.remark(item.at_start(say::left(print::repair::verdict(&item, &repair))))
                }
            }
            Ok(())
        },
    )?;
    let text =
        garns::rewrite(source.bytes(), &replacements).map_err(|error| source.refusal(&error))?;
    console.users_text(&text)
}
