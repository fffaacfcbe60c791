//! `garns explain`: solves each puzzle step by step.

use std::io::Write;
use std::path::PathBuf;

use clap::ValueEnum;
use garns::{Error, Explanation, HintLevel, StepStatus, Walkthrough};

use crate::console::{CliResult, Console};
use crate::input::{Inputs, Item};
use crate::locale::translate;
use crate::options::Techniques;
use crate::solving::Solving;
use crate::{print, puzzles, say};

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "FILE", help = translate(say::help_files()))]
    files: Vec<PathBuf>,

    #[arg(long, value_enum, default_value = "pretty", help = translate(say::help_format()))]
    format: Format,

    #[command(flatten)]
    techniques: Techniques,

    #[command(flatten)]
    solving: Solving,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Format {
    #[value(alias = "text")]
    Pretty,
    Json,
    Html,
}

pub fn run(args: &Args, inputs: &Inputs, console: &mut Console) -> CliResult {
    let sources = inputs.sources(&args.files, console)?;
    let mut walkthrough = Walkthrough::new(console.lang);
    let mut is_first = true;
    inputs.par_map_boards(
        &sources,
        console,
        |item| explain(item, args),
        |console, item, explanation, _| {
            console.fail_if(explanation.status() != StepStatus::Solved);
            item.print_warnings(console);
            match args.format {
                Format::Json => {
                    let report =
                        garns::json::explanation(&explanation, HintLevel::Full, console.lang);
                    print::json(console, &item, report)?;
                }
                Format::Html => console.write_all(walkthrough.add(&explanation).as_bytes())?,
                Format::Pretty => {
                    if !std::mem::take(&mut is_first) {
                        console.line("")?;
                    }
                    print::steps::solve(console, &item, &explanation)?;
                }
            }
            puzzles::print_rule_notes(&item, console);
            Ok(())
        },
    )?;
    Ok(console.write_all(walkthrough.finish().as_bytes())?)
}

fn explain(item: &Item, args: &Args) -> Result<Explanation, Error> {
    match Explanation::of_damage(&item.draft) {
        Some(damaged) => Ok(damaged),
        None => args
            .solving
            .solver()
            .explain(item.draft.board(), args.techniques.options()),
    }
}
