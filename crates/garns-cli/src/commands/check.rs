//! `garns` and `garns check`.

use std::io::Write;
use std::path::PathBuf;

use clap::ValueEnum;
use garns::phrase::count;

use crate::args::help;
use crate::console::{Console, Outcome};
use crate::input::{self, Item, Source};
use crate::{print, say};

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "FILE", help = help(say::help_files()))]
    files: Vec<PathBuf>,

    #[arg(long, value_enum, default_value = "concise", help = help(say::help_format()))]
    format: Format,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Format {
    Codes,
    Concise,
    Json,
}

/// Bare `garns`: codes and nothing else, and status 0 whatever the verdict.
pub fn judge(files: &[PathBuf], console: &mut Console) -> Outcome {
    let mut report = Report::new(Format::Codes);
    input::each_board(&Source::all(files), console, |console, item| report.add(console, &item))
}

pub fn run(args: &Args, console: &mut Console) -> Outcome {
    let mut report = Report::new(args.format);
    let sources = Source::all(&args.files);
    let outcome = input::each_board(&sources, console, |console, item| report.add(console, &item));
    console.fail_if(report.findings > 0);
    outcome.map(|()| report.summarise(console))
}

struct Report {
    format: Format,
    boards: u64,
    faulty: u64,
    findings: u64,
}

impl Report {
    fn new(format: Format) -> Self {
        Report { format, boards: 0, faulty: 0, findings: 0 }
    }

    fn add(&mut self, console: &mut Console, item: &Item) -> Outcome {
        let before = self.findings;
        let findings = item.draft.findings().inspect(|_| self.findings += 1);
        match self.format {
            Format::Codes => {
                console.write_all(if self.boards > 0 { b"\n" } else { b"" })?;
                print::codes(console, findings)?;
            }
            Format::Concise => print::concise(console, item.source, findings)?,
            Format::Json => {
                findings.for_each(drop);
                print::json(console, item, garns::json::check(&item.draft, console.lang))?;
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
                console.remark(say::summary_faulty(boards(all), findings, boards(self.faulty)));
            }
        }
    }
}
