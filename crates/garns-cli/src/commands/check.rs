//! `garns` and `garns check`.

use std::io::Write;
use std::ops::Range;
use std::path::PathBuf;

use clap::ValueEnum;
use garns::phrase::count;
use garns::{Outcome, Rule};

use crate::args::help;
use crate::console::{Console, Done};
use crate::input::{Inputs, Item, Sorted, Source};
use crate::pool::Timeout;
use crate::{print, puzzles, say};

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "FILE", help = help(say::help_files()))]
    files: Vec<PathBuf>,

    #[arg(long, value_enum, default_value = "pretty", help = help(say::help_format()))]
    format: Format,

    #[arg(long, help = help(say::help_unique()))]
    unique: bool,

    #[command(flatten)]
    timeout: Timeout,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Format {
    Pretty,
    Codes,
    Concise,
    Json,
}

/// Bare `garns`: codes and nothing else, and status 0 whatever the verdict.
pub fn judge(files: &[PathBuf], inputs: &Inputs, console: &mut Console) -> Done {
    let mut report = Report::new(Format::Codes);
    inputs.each_sifted(&inputs.sources(files)?, console, |console, sorted| {
        // No code stands for a cage's sum that is not a number, so such a board is refused.
        if let Sorted::Board(item) = &sorted
            && let Err(error) = item.draft.require_readable_sums()
        {
            console.error(item.source.at(error.span(), error.message()));
            return Ok(());
        }
        report.add(console, sorted)
    })
}

pub fn run(args: &Args, inputs: &Inputs, console: &mut Console) -> Done {
    let sources = inputs.sources(&args.files)?;
    let mut report = Report::new(args.format);
    let solve = |sorted: &Sorted| puzzles::solve(sorted, args.timeout);
    let outcome = match args.unique {
        false => inputs.each_sifted(&sources, console, |console, sorted| {
            report.add(console, sorted)
        }),
        true => inputs.each_solved(&sources, console, solve, |console, sorted, outcomes| {
            report.add_solved(console, sorted, &outcomes)
        }),
    };
    console.fail_if(report.findings > 0);
    outcome?;
    report.pretty.finish(console)?;
    report.summarise(console);
    Ok(())
}

struct Report {
    format: Format,
    pretty: print::Pretty,
    boards: u64,
    faulty: u64,
    findings: u64,
}

impl Report {
    fn new(format: Format) -> Self {
        Report {
            format,
            pretty: Default::default(),
            boards: 0,
            faulty: 0,
            findings: 0,
        }
    }

    fn add(&mut self, console: &mut Console, sorted: Sorted) -> Done {
        match sorted {
            Sorted::Clean { source, index, run } => {
                self.add_clean(console, source, index..index + run.count())
            }
            Sorted::Board(item) => self.add_board(console, &item, None),
        }
    }

    fn add_solved(&mut self, console: &mut Console, sorted: Sorted, outcomes: &[Outcome]) -> Done {
        let is_sound = outcomes.iter().all(|solved| solved.unique().is_some());
        if matches!(sorted, Sorted::Clean { .. }) && is_sound && self.format != Format::Json {
            return self.add(console, sorted);
        }
        sorted
            .into_items()
            .zip(outcomes)
            .try_for_each(|(item, solved)| {
                self.add_board(console, &item, Some(solved))?;
                puzzles::tell_prose(&item, console);
                Ok(())
            })
    }

    fn add_clean(&mut self, console: &mut Console, source: &Source, indexes: Range<u64>) -> Done {
        let is_first = self.boards == 0;
        self.boards += indexes.end - indexes.start;
        match self.format {
            Format::Pretty | Format::Concise => Ok(()),
            Format::Codes => print::valid(console, indexes.end - indexes.start, is_first),
            Format::Json => print::clean_json(console, source, indexes),
        }
    }

    fn add_board(&mut self, console: &mut Console, item: &Item, solved: Option<&Outcome>) -> Done {
        let before = self.findings;
        // A board that breaks a rule needs no word on its solutions.
        let breaks_no_rule = || {
            item.draft
                .findings()
                .all(|finding| finding.rule() == Rule::Entry)
        };
        let unsound = solved.filter(|solved| solved.unique().is_none() && breaks_no_rule());
        let findings = item
            .draft
            .findings_against(solved.and_then(Outcome::unique))
            .inspect(|_| self.findings += 1);
        match self.format {
            Format::Pretty => self.pretty.board(console, item, findings)?,
            Format::Codes => {
                console.write_all(if self.boards > 0 { b"\n" } else { b"" })?;
                print::codes(console, findings, unsound.map(Outcome::status))?;
            }
            Format::Concise => print::concise(console, item.source, findings)?,
            Format::Json => {
                findings.for_each(drop);
                print::json(
                    console,
                    item,
                    garns::json::check(&item.draft, solved, console.lang),
                )?;
            }
        }
        if let Some(solved) = unsound {
            self.findings += 1;
            let verdict = puzzles::verdict(solved, item);
            match self.format {
                Format::Pretty => self.pretty.unsound(console, item, solved)?,
                Format::Concise => {
                    console.line(item.at_start(print::coded(solved.status(), verdict)))?
                }
                Format::Codes | Format::Json => {}
            }
        }
        item.tell_remarks(console);
        self.boards += 1;
        self.faulty += u64::from(self.findings > before);
        Ok(())
    }

    fn summarise(&self, console: &mut Console) {
        let boards = |number| count(number, say::boards());
        match (self.boards, self.findings) {
            (0, _) => {}
            (all, 0) => console.remark(say::summary_clean(boards(all))),
            (all, findings) => {
                let findings = count(findings, say::findings());
                console.remark(say::summary_faulty(
                    boards(all),
                    findings,
                    boards(self.faulty),
                ));
            }
        }
    }
}
