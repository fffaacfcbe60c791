//! `garns repair`: suggests what a misread board was meant to be, or applies the clear suggestions.

mod apply;
mod mirror;
mod report;

use std::num::NonZeroUsize;
use std::path::PathBuf;

use garns::phrase::count;
use garns::{Error, Repair, RepairOptions, RepairStatus};

use crate::console::{CliResult, Console};
use crate::input::{Inputs, Item, Source};
use crate::locale::translate;
use crate::new_file::{Output, failure};
use crate::options::ReportFormat;
use crate::solving::Solving;
use crate::{print, say};
use apply::Applier;
use mirror::Mirror;
use report::ReportFile;

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "FILE", help = translate(say::help_files()))]
    files: Vec<PathBuf>,

    #[arg(long, default_value = "3", value_name = "N", help = translate(say::help_top()))]
    top: NonZeroUsize,

    #[arg(long, conflicts_with = "format", help = translate(say::help_apply()))]
    apply: bool,

    #[arg(long, value_name = "DIR", requires = "apply", conflicts_with = "output", help = translate(say::help_out_dir()))]
    #[arg(value_parser = crate::new_file::path_to_write())]
    out_dir: Option<PathBuf>,

    #[arg(long, value_name = "FILE", requires = "apply", help = translate(say::help_report()))]
    #[arg(value_parser = crate::new_file::path_to_write())]
    report: Option<PathBuf>,

    #[command(flatten)]
    output: Output,

    #[arg(long, help = translate(say::help_restore_symmetry()))]
    restore_symmetry: bool,

    #[arg(long, value_enum, default_value = "pretty", help = translate(say::help_format()))]
    format: ReportFormat,

    #[command(flatten)]
    solving: Solving,
}

impl Args {
    fn repair(&self, item: &Item) -> Result<Repair, Error> {
        let options = RepairOptions::new()
            .top(self.top.get())
            .restore_symmetry(self.restore_symmetry);
        self.solving.solver().repair_with(&item.draft, &options)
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
        let is_clean = is_clean && !item.is_doubtful(console);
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
    let sources = inputs.sources(&args.files, console)?;
    let mut totals = Totals::default();
    if args.apply {
        totals = apply(args, inputs, sources, console)?;
    } else {
        args.output.receive(&sources, console, |console| {
            suggest(args, inputs, &sources, &mut totals, console)
        })?;
    }
    totals.summarise(args.apply, console);
    Ok(())
}

fn apply(
    args: &Args,
    inputs: &Inputs,
    mut sources: Vec<Source>,
    console: &mut Console,
) -> CliResult<Totals> {
    let mut applier = Applier {
        args,
        inputs,
        totals: Totals::default(),
        report: None,
    };
    if let Some(folder) = &args.out_dir {
        std::fs::create_dir_all(folder).map_err(|error| failure(folder, &error))?;
    }
    if let Some(path) = &args.report {
        let file = args.output.force.create(path, &sources, console)?;
        applier.report = Some(ReportFile::new(file, console));
    }
    match &args.out_dir {
        Some(folder) => {
            let mirror = Mirror::new(folder, &args.files);
            sources.retain(|source| !mirror.has(source));
            applier.write_files(&sources, &mirror, console)?;
        }
        None => args.output.receive(&sources, console, |console| {
            applier.print(&sources, console)
        })?,
    }
    if let Some(report) = applier.report {
        report.finish(console)?;
    }
    Ok(applier.totals)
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
            if repair.status() != RepairStatus::Clean {
                crate::puzzles::print_rule_notes(&item, console);
            }
            match args.format {
                ReportFormat::Json => {
                    print::json(console, &item, garns::json::repair(&repair, console.lang))
                }
                ReportFormat::Pretty => print::repair::show(console, &item, &repair),
            }
        },
    )
}
