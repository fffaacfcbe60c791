//! `garns explain`: solves each puzzle step by step.

use std::path::PathBuf;

use garns::{Error, Explanation, HintLevel};

use super::step_job::StepJob;
use crate::console::{CliResult, Console};
use crate::input::{Entries, Inputs, Item};
use crate::locale::translate;
use crate::options::{PageFormat, Techniques};
use crate::solving::Solving;
use crate::{print, say};

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "FILE", help = translate(say::help_files()))]
    files: Vec<PathBuf>,

    #[arg(long, value_enum, default_value = "pretty", help = translate(say::help_format()))]
    format: PageFormat,

    #[command(flatten)]
    entries: Entries,

    #[command(flatten)]
    techniques: Techniques,

    #[command(flatten)]
    solving: Solving,
}

pub fn run(args: &Args, inputs: &Inputs, console: &mut Console) -> CliResult {
    let job = StepJob {
        files: &args.files,
        entries: &args.entries,
        format: args.format,
        level: HintLevel::Full,
    };
    job.run(
        inputs,
        console,
        |item| explain(item, args),
        print::steps::solve,
    )
}

fn explain(item: &Item, args: &Args) -> Result<Explanation, Error> {
    let (solver, options) = (args.solving.solver(), args.techniques.options());
    match Explanation::of_damage(&item.draft) {
        Some(damaged) => Ok(damaged),
        None if args.entries.is_given() => solver.explain_from(item.draft.board(), options),
        None => solver.explain(item.draft.board(), options),
    }
}
