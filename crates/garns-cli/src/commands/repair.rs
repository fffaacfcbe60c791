//! `garns repair`: suggests what a misread board was meant to be, or applies the clear suggestions.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use garns::phrase::count;
use garns::{Board, Draft, Error, ErrorKind, Repair, RepairOptions, RepairStatus, Span};

use crate::console::{CliResult, Console, Stop};
use crate::input::{Inputs, Item, Source};
use crate::locale::translate;
use crate::options::ReportFormat;
use crate::timeout::Timeout;
use crate::{print, say};

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "FILE", help = translate(say::help_files()))]
    files: Vec<PathBuf>,

    #[arg(long, default_value = "3", value_name = "N", help = translate(say::help_top()))]
    top: NonZeroUsize,

    #[arg(long, conflicts_with = "format", help = translate(say::help_apply()))]
    apply: bool,

    #[arg(long, help = translate(say::help_restore_symmetry()))]
    restore_symmetry: bool,

    #[arg(long, value_enum, default_value = "pretty", help = translate(say::help_format()))]
    format: ReportFormat,

    #[command(flatten)]
    timeout: Timeout,
}

impl Args {
    fn repair(&self, item: &Item) -> Result<Repair, Error> {
        let options = RepairOptions::new()
            .top(self.top.get())
            .restore_symmetry(self.restore_symmetry);
        self.timeout.solver().repair_with(&item.draft, &options)
    }
}

#[derive(Default)]
struct Totals {
    clean: u64,
    repaired: u64,
    unresolved: u64,
}

impl Totals {
    fn add(&mut self, item: &Item, repair: &Repair, is_repaired: bool, console: &mut Console) {
        let is_clean = repair.status() == RepairStatus::Clean && item.draft.is_valid();
        if repair.status() == RepairStatus::Clean && !is_clean {
            console.warn(item.at_start(say::entries_are_faulty()));
        }
        console.fail_if(!is_clean);
        if is_clean {
            self.clean += 1;
        } else if is_repaired {
            self.repaired += 1;
        } else {
            self.unresolved += 1;
        }
    }

    fn summarise(&self, is_applied: bool, console: &mut Console) {
        let Totals {
            clean,
            repaired,
            unresolved,
        } = *self;
        let all = clean + repaired + unresolved;
        if all == 0 {
            return;
        }
        let boards = count(all, say::boards());
        if is_applied {
            console.stderr_line(say::applied_summary(boards, clean, repaired, unresolved));
        } else {
            console.stderr_line(say::repair_summary(boards, clean, repaired, unresolved));
        }
    }
}

pub fn run(args: &Args, inputs: &Inputs, console: &mut Console) -> CliResult {
    let sources = inputs.sources(&args.files)?;
    let mut totals = Totals::default();
    if args.apply {
        apply(args, inputs, sources, &mut totals, console)?;
    } else {
        suggest(args, inputs, &sources, &mut totals, console)?;
    }
    totals.summarise(args.apply, console);
    Ok(())
}

fn suggest(
    args: &Args,
    inputs: &Inputs,
    sources: &[Source],
    totals: &mut Totals,
    console: &mut Console,
) -> CliResult {
    inputs.par_map_boards(
        sources,
        console,
        |item| args.repair(item),
        |console, item, repair, _| {
            totals.add(&item, &repair, repair.clear_choice().is_some(), console);
            item.print_warnings(console);
            match args.format {
                ReportFormat::Json => {
                    print::json(console, &item, garns::json::repair(&repair, console.lang))
                }
                ReportFormat::Pretty => print::repair::show(console, &item, &repair),
            }
        },
    )
}

/// Copies the sources to standard output with the clear repairs made in place.
fn apply(
    args: &Args,
    inputs: &Inputs,
    sources: Vec<Source>,
    totals: &mut Totals,
    console: &mut Console,
) -> CliResult {
    let mut texts = Vec::new();
    for source in sources {
        match repaired_text(args, inputs, source, totals, console) {
            Ok(text) => texts.push(text),
            Err(Stop::Refused(cause)) => console.error(cause),
            Err(stop) => return Err(stop),
        }
    }
    if let [only] = &texts[..] {
        return console.write_users_text(only);
    }
    // An empty input was reported already, and must not hold back the others.
    texts.retain(|text| !text.trim().is_empty());
    let joined = join(&texts);
    if !texts.is_empty() && !reads_the_same(&inputs.source(None)?, &texts, &joined) {
        return Err(Stop::because(say::cannot_join()));
    }
    console.write_users_text(&joined)
}

/// The text of a source with its clear repairs made. Its format, its comments and every board that
/// is left alone all stay as they were.
fn repaired_text(
    args: &Args,
    inputs: &Inputs,
    source: Source,
    totals: &mut Totals,
    console: &mut Console,
) -> CliResult<String> {
    let source = source.in_memory(console)?;
    if source.is_picture() {
        return repaired_picture(args, inputs, source, totals, console);
    }
    let mut replacements: Vec<(Span, String)> = Vec::new();
    inputs.par_map_boards(
        std::slice::from_ref(&source),
        console,
        |item| args.repair(item),
        |console, item, repair, _| {
            let applied = repair
                .clear_choice()
                .and_then(|choice| choice.replacements());
            replacements.extend_from_slice(applied.unwrap_or_default());
            totals.add(&item, &repair, applied.is_some(), console);
            print::repair::print_applied(console, &item, &repair, applied.is_some());
            Ok(())
        },
    )?;
    garns::rewrite(source.bytes(), &replacements).map_err(|error| source.refusal(&error))
}

/// A picture has no text to keep, so its boards are written in the sized format.
fn repaired_picture(
    args: &Args,
    inputs: &Inputs,
    source: Source,
    totals: &mut Totals,
    console: &mut Console,
) -> CliResult<String> {
    let mut boards = Vec::new();
    inputs.par_map_boards(
        &[source],
        console,
        |item| args.repair(item),
        |console, item, repair, _| {
            let repaired = repair.clear_choice().map(|choice| choice.board());
            boards.push(repaired.unwrap_or(item.draft.board()).to_string());
            totals.add(&item, &repair, repaired.is_some(), console);
            print::repair::print_applied(console, &item, &repair, repaired.is_some());
            Ok(())
        },
    )?;
    Ok(boards.join("\n"))
}

/// The texts one after another, with a blank line between them. Only the first keeps its
/// byte-order mark.
fn join(texts: &[String]) -> String {
    let mut joined = texts.first().cloned().unwrap_or_default();
    for pair in texts.windows(2) {
        let ending = line_ending(&pair[0]);
        if !joined.ends_with(['\n', '\r']) {
            joined.push_str(ending);
        }
        joined.push_str(ending);
        joined.push_str(pair[1].trim_start_matches('\u{feff}'));
    }
    joined
}

/// How the last line that has an ending ends.
fn line_ending(text: &str) -> &'static str {
    match text.rfind(['\n', '\r']).map(|end| &text[..=end]) {
        Some(lines) if lines.ends_with("\r\n") => "\r\n",
        Some(lines) if lines.ends_with('\r') => "\r",
        _ => "\n",
    }
}

/// Whether the joined text holds the same boards and the same faults as the texts do one by one.
fn reads_the_same(source: &Source, texts: &[String], joined: &str) -> bool {
    let apart = texts
        .iter()
        .flat_map(|text| source.read_with_same_options(text));
    let together = source.read_with_same_options(joined);
    apart.map(meaning).eq(together.map(meaning))
}

/// What was read, without the places, which joining shifts.
fn meaning(read: Result<Draft, Error>) -> Result<(Board, Vec<String>), ErrorKind> {
    let draft = read.map_err(|error| error.kind())?;
    let codes = draft.findings().map(|finding| finding.to_string());
    Ok((draft.board().clone(), codes.collect()))
}
