//! `garns check`, and `garns` with no command: reports every finding on every board.

mod mark_sheet;

use std::io::Write;
use std::ops::Range;
use std::path::PathBuf;

use clap::ValueEnum;
use garns::phrase::count;
use garns::{Outcome, Rule, Soundness};

use crate::console::{CliResult, Console, Stop};
use crate::input::{Batch, Entries, Inputs, Item, Source};
use crate::locale::translate;
use crate::new_file::Output;
use crate::solving::Solving;
use crate::{print, puzzles, say};

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "FILE", help = translate(say::help_files()))]
    files: Vec<PathBuf>,

    #[arg(long, value_enum, default_value = "pretty", help = translate(say::help_format()))]
    #[arg(default_value_if("output", clap::builder::ArgPredicate::IsPresent, None))]
    format: Option<Format>,

    #[arg(long, help = translate(say::help_unique()))]
    unique: bool,

    #[command(flatten)]
    output: Output,

    #[command(flatten)]
    entries: Entries,

    #[command(flatten)]
    solving: Solving,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Format {
    Pretty,
    Codes,
    Concise,
    Json,
    Csv,
}

/// `garns` with no command. It prints only codes, and findings do not change its exit status.
pub fn run_bare(files: &[PathBuf], inputs: &Inputs, console: &mut Console) -> CliResult {
    let mut report = CheckPrinter::new(Format::Codes);
    let sources = inputs.sources(files, console)?;
    inputs.for_each_batch(&sources, console, |console, batch| {
        // The codes have no way to report an unreadable cage sum, so such a board is an error.
        if let Batch::Board(item) = &batch
            && let Err(error) = item.draft.require_readable_sums()
        {
            console.error(item.source.at(error.span(), error.message()));
            return Ok(());
        }
        report.add(console, batch)
    })
}

pub fn run(args: &Args, inputs: &Inputs, console: &mut Console) -> CliResult {
    let format = args.output.format_unless_chosen(args.format);
    let format = format.unwrap_or(Format::Pretty);
    // A file that cannot even be listed has its row in a mark sheet too.
    console.errors = (format == Format::Csv).then(Vec::new);
    let mut sources = inputs.sources(&args.files, console)?;
    if format == Format::Csv {
        sources = sources
            .into_iter()
            .map(Source::with_labels_as_titles)
            .collect();
    }
    args.output.receive(&sources, console, |console| {
        report_on(args, format, inputs, &sources, console)
    })
}

fn report_on(
    args: &Args,
    format: Format,
    inputs: &Inputs,
    sources: &[Source],
    console: &mut Console,
) -> CliResult {
    let mut report = CheckPrinter::new(format);
    let result = if format == Format::Csv {
        check_each_file(args, inputs, sources, &mut report, console)
    } else {
        check(args, inputs, sources, &mut report, console)
    };
    console.fail_if(report.findings > 0 || !console.doubtful_boards.is_empty());
    result?;
    report.pretty.finish(console)?;
    report.summarise(console);
    Ok(())
}

fn check(
    args: &Args,
    inputs: &Inputs,
    sources: &[Source],
    report: &mut CheckPrinter,
    console: &mut Console,
) -> CliResult {
    if args.entries.is_given() {
        check_attempt(args, inputs, report, console)
    } else if args.unique {
        inputs.par_map_batches(
            sources,
            console,
            |batch| puzzles::solve(batch, args.solving),
            |console, batch, outcomes| report.add_solved(console, batch, &outcomes),
        )
    } else if report.format == Format::Csv {
        inputs.for_each_board(sources, console, |console, item| {
            report.add(console, Batch::Board(item))
        })
    } else {
        inputs.for_each_batch(sources, console, |console, batch| {
            report.add(console, batch)
        })
    }
}

/// Checks the sources one by one, so that each has a row in the mark sheet whatever happens to it.
fn check_each_file(
    args: &Args,
    inputs: &Inputs,
    sources: &[Source],
    report: &mut CheckPrinter,
    console: &mut Console,
) -> CliResult {
    mark_sheet::start(console)?;
    for source in sources {
        let before = report.boards;
        check(args, inputs, std::slice::from_ref(source), report, console)?;
        mark_sheet::finish_source(console, source, report.boards > before)?;
    }
    Ok(())
}

/// Checks one puzzle with the attempt that `--entries` names laid over it.
fn check_attempt(
    args: &Args,
    inputs: &Inputs,
    report: &mut CheckPrinter,
    console: &mut Console,
) -> CliResult {
    if args.files.len() > 1 {
        return Err(Stop::because(say::entries_need_one_file()));
    }
    let path = args.files.first().map(PathBuf::as_path);
    let source = args.entries.source(inputs, path, console)?;
    let batch = Batch::Board(source.position(console)?);
    if args.unique {
        let outcomes = puzzles::solve(&batch, args.solving);
        let outcomes = outcomes.map_err(|error| source.refusal(&error))?;
        report.add_solved(console, batch, &outcomes)
    } else {
        report.add(console, batch)
    }
}

/// Prints each board in the chosen format, and keeps the totals for the summary.
struct CheckPrinter {
    format: Format,
    pretty: print::Pretty,
    boards: u64,
    faulty: u64,
    findings: u64,
}

impl CheckPrinter {
    fn new(format: Format) -> Self {
        CheckPrinter {
            format,
            pretty: Default::default(),
            boards: 0,
            faulty: 0,
            findings: 0,
        }
    }

    fn add(&mut self, console: &mut Console, batch: Batch) -> CliResult {
        match batch {
            Batch::Clean { source, index, run } => self.add_clean(
                console,
                source,
                index..index + run.count(),
                run.first_line(),
            ),
            Batch::Board(item) => {
                let before = self.findings;
                self.add_board(console, &item, None)?;
                // Rules written in prose may change the meaning of a variant rule that was reported
                // as broken, so the user is reminded of them.
                if self.findings > before && !item.draft.board().geometry().variants().is_empty() {
                    puzzles::print_rule_notes(&item, console);
                }
                Ok(())
            }
        }
    }

    fn add_solved(
        &mut self,
        console: &mut Console,
        batch: Batch,
        outcomes: &[Soundness],
    ) -> CliResult {
        let is_sound = outcomes
            .iter()
            .all(|each| each.outcome().unique().is_some());
        if matches!(batch, Batch::Clean { .. })
            && is_sound
            && !matches!(self.format, Format::Json | Format::Csv)
        {
            return self.add(console, batch);
        }
        for (item, soundness) in batch.into_items().zip(outcomes) {
            self.add_board(console, &item, Some(soundness))?;
            puzzles::print_rule_notes(&item, console);
        }
        Ok(())
    }

    fn add_clean(
        &mut self,
        console: &mut Console,
        source: &Source,
        indexes: Range<u64>,
        first_line: u64,
    ) -> CliResult {
        let is_first = self.boards == 0;
        self.boards += indexes.end - indexes.start;
        match self.format {
            // CSV never comes here, since its boards are not gathered into clean runs.
            Format::Pretty | Format::Concise | Format::Csv => Ok(()),
            Format::Codes => print::valid(console, indexes.end - indexes.start, is_first),
            Format::Json => print::clean_json(console, source, indexes, first_line),
        }
    }

    fn add_board(
        &mut self,
        console: &mut Console,
        item: &Item,
        soundness: Option<&Soundness>,
    ) -> CliResult {
        // One cause may explain all the findings, so it comes before them.
        item.print_hints(console);
        let before = self.findings;
        let outcome = soundness.map(Soundness::outcome);
        let unsound = soundness.filter(|soundness| is_worth_reporting(soundness, item));
        let findings = item
            .draft
            .findings_against(outcome.and_then(Outcome::unique))
            .inspect(|_| self.findings += 1);
        match self.format {
            Format::Pretty => self.pretty.board(console, item, findings)?,
            Format::Codes => {
                if self.boards > 0 {
                    console.write_all(b"\n")?;
                }
                print::codes(
                    console,
                    findings,
                    unsound.map(|unsound| unsound.outcome().status()),
                )?;
            }
            Format::Concise => print::concise(console, item, findings)?,
            Format::Csv => mark_sheet::add_board(console, item, findings, unsound)?,
            Format::Json => {
                // The JSON lists the findings itself, so they are only counted here.
                findings.for_each(drop);
                let report = garns::json::check(&item.draft, outcome, console.lang);
                let report = garns::json::with_caveat(report, soundness, console.lang);
                print::json(console, item, report)?;
            }
        }
        if let Some(soundness) = unsound {
            self.findings += 1;
            let (status, verdict) = (
                soundness.outcome().status(),
                puzzles::verdict(soundness, item),
            );
            match self.format {
                Format::Pretty => self.pretty.unsound(console, item, soundness)?,
                Format::Concise => console.line(item.at_start(print::coded(status, verdict)))?,
                Format::Codes => puzzles::print_caveat(soundness, item, console),
                Format::Json | Format::Csv => {}
            }
        }
        item.source.warn_of_unchecked(&item.draft, console);
        self.boards += 1;
        self.faulty += u64::from(self.findings > before);
        Ok(())
    }

    fn summarise(&self, console: &mut Console) {
        if self.boards == 0 {
            return;
        }
        let boards = count(self.boards, say::boards());
        if self.findings == 0 && !console.doubtful_boards.is_empty() {
            let doubtful = count(console.doubtful_boards.len(), say::boards());
            console.stderr_line(say::summary_doubtful(boards, doubtful));
        } else if self.findings == 0 {
            console.stderr_line(say::summary_clean(boards));
        } else {
            let findings = count(self.findings, say::findings());
            let faulty = count(self.faulty, say::boards());
            console.stderr_line(say::summary_faulty(boards, findings, faulty));
        }
    }
}

/// Whether to report that a puzzle lacks a unique solution. If the board breaks a rule, that
/// finding already explains it.
fn is_worth_reporting(soundness: &Soundness, item: &Item) -> bool {
    soundness.outcome().unique().is_none()
        && item
            .draft
            .findings()
            .all(|finding| finding.rule() == Rule::Entry)
}
