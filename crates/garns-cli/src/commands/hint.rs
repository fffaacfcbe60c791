//! `garns hint`: gives the next step from a player's position.

use std::path::PathBuf;

use garns::{Error, Explanation, HintLevel, StepStatus};

use crate::console::{CliResult, Console, Stop};
use crate::input::{Entries, Inputs, Item};
use crate::locale::translate;
use crate::options::{ReportFormat, Techniques, parsed};
use crate::solving::Solving;
use crate::{print, puzzles, say};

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
    format: ReportFormat,

    #[command(flatten)]
    techniques: Techniques,

    #[command(flatten)]
    solving: Solving,
}

pub fn run(args: &Args, inputs: &Inputs, console: &mut Console) -> CliResult {
    if args.entries.is_given() {
        let source = args.entries.source(inputs, args.file.as_deref(), console)?;
        let item = source.position(console)?;
        let hint = hint(&item, args).map_err(|error| Stop::because(item.at_start(error)))?;
        return print_hint(args, &item, &hint, console);
    }
    let sources = inputs.sources(args.file.as_slice(), console)?;
    inputs.par_map_boards(
        &sources,
        console,
        |item| hint(item, args),
        |console, item, hint, _| print_hint(args, &item, &hint, console),
    )
}

fn print_hint(args: &Args, item: &Item, hint: &Explanation, console: &mut Console) -> CliResult {
    console.fail_if(!matches!(
        hint.status(),
        StepStatus::Step | StepStatus::Solved
    ));
    item.print_warnings(console);
    if args.format == ReportFormat::Pretty && item.index > 1 {
        console.line("")?;
    }
    match args.format {
        ReportFormat::Json => print::json(
            console,
            item,
            garns::json::explanation(hint, args.level, console.lang),
        )?,
        ReportFormat::Pretty if args.all => print::steps::alternatives(console, item, hint)?,
        ReportFormat::Pretty => print::steps::hint(console, item, hint, args.level)?,
    }
    puzzles::print_rule_notes(item, console);
    Ok(())
}

fn hint(item: &Item, args: &Args) -> Result<Explanation, Error> {
    let (solver, options) = (args.solving.solver(), args.techniques.options());
    match Explanation::of_damage(&item.draft) {
        Some(damaged) => Ok(damaged),
        None if args.all => solver.all_steps(item.draft.board(), options),
        None => solver.hint(item.draft.board(), options),
    }
}
