//! `garns hint`: gives the next step from a player's position.

use std::path::PathBuf;

use garns::{Error, Explanation, HintLevel};

use super::step_job::StepJob;
use crate::console::{CliResult, Console};
use crate::input::{Entries, Inputs, Item};
use crate::locale::translate;
use crate::options::{PageFormat, Techniques, parsed};
use crate::solving::Solving;
use crate::{print, say};

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "FILE", help = translate(say::help_file()))]
    file: Option<PathBuf>,

    #[command(flatten)]
    entries: Entries,

    #[arg(long, default_value = "full", value_name = "where|technique|full", value_parser = parsed::<HintLevel>)]
    #[arg(help = translate(say::help_level()))]
    level: HintLevel,

    #[arg(long, conflicts_with = "level", help = translate(say::help_all_steps()))]
    all: bool,

    #[arg(long, value_enum, default_value = "pretty", help = translate(say::help_format()))]
    format: PageFormat,

    #[command(flatten)]
    techniques: Techniques,

    #[command(flatten)]
    solving: Solving,
}

pub fn run(args: &Args, inputs: &Inputs, console: &mut Console) -> CliResult {
    let job = StepJob {
        files: args.file.as_slice(),
        entries: &args.entries,
        format: args.format,
        level: args.level,
    };
    job.run(
        inputs,
        console,
        |item| hint(item, args),
        |console, item, hint| match args.all {
            true => print::steps::alternatives(console, item, hint),
            false => print::steps::hint(console, item, hint, args.level),
        },
    )
}

fn hint(item: &Item, args: &Args) -> Result<Explanation, Error> {
    let (solver, options) = (args.solving.solver(), args.techniques.options());
    match Explanation::of_damage(&item.draft) {
        Some(damaged) => Ok(damaged),
        None if args.all => solver.all_steps(item.draft.board(), options),
        None => solver.hint(item.draft.board(), options),
    }
}
