//! `garns filter`: copies the records that pass.
//!
//! A record is the input text of a board, or of several boards that cannot be separated. Shared
//! text is what belongs to no record, such as a CSV header or the brackets of a JSON list. It is
//! copied to both outputs.

mod judge;
mod output;
mod rows;
mod sorter;
mod table;
mod twins;

use std::ops::RangeInclusive;
use std::path::PathBuf;

use clap::ArgGroup;
use garns::phrase::quoted;
use garns::{AddedColumn, Filter, Grade};
use garns_base::Named;
use itertools::Itertools;

use crate::console::{CliResult, Console};
use crate::input::{Inputs, Source, for_each_part};
use crate::locale::translate;
use crate::new_file::Output;
use crate::options::{Practice, parsed};
use crate::solving::Solving;
use crate::{parallel, say};
use judge::Judge;
use output::Outputs;
use sorter::Sorter;
use twins::Twins;

#[derive(clap::Args)]
#[command(group(ArgGroup::new("compared").args(["distinct", "not_in"]).multiple(true)))]
#[command(mut_arg("technique", |arg| arg.help(translate(say::help_keep_technique()))))]
pub struct Args {
    #[arg(value_name = "FILE", help = translate(say::help_files()))]
    files: Vec<PathBuf>,

    #[arg(long, value_name = "FILE", help = translate(say::help_rejects()))]
    #[arg(value_parser = crate::new_file::path_to_write())]
    rejects: Option<PathBuf>,

    #[arg(long, help = translate(say::help_keep_unique()))]
    unique: bool,

    #[arg(long, help = translate(say::help_keep_complete()))]
    complete: bool,

    #[arg(long, help = translate(say::help_keep_minimal()))]
    minimal: bool,

    #[arg(long, value_name = "A..B", value_parser = clue_range, help = translate(say::help_keep_clues()))]
    clues: Option<RangeInclusive<usize>>,

    #[arg(long, value_name = "GRADE", value_parser = parsed::<Grade>)]
    #[arg(help = translate(say::help_keep_difficulty()))]
    difficulty: Option<Grade>,

    #[command(flatten)]
    practice: Practice,

    #[arg(long, help = translate(say::help_distinct()))]
    distinct: bool,

    #[arg(long, value_name = "FILE", help = translate(say::help_not_in()))]
    not_in: Vec<PathBuf>,

    #[arg(long, requires = "compared", help = translate(say::help_by_solution()))]
    by_solution: bool,

    #[arg(long, value_name = "LIST", value_delimiter = ',', value_parser = parsed::<AddedColumn>)]
    #[arg(conflicts_with = "at_step", help = translate(say::help_add(AddedColumn::NAMES.join(", "))))]
    add: Vec<AddedColumn>,

    #[command(flatten)]
    output: Output,

    #[command(flatten)]
    solving: Solving,
}

/// Parses `24`, `22..30`, `22-30`, `..30` or `22..`. Both ends count.
fn clue_range(text: &str) -> Result<RangeInclusive<usize>, String> {
    let ends = ["..=", "..", "-"]
        .into_iter()
        .find_map(|mark| text.split_once(mark));
    let (least, most) = ends.unwrap_or((text, text));
    let least = if least.is_empty() {
        Ok(0)
    } else {
        least.parse()
    };
    let most = if most.is_empty() {
        Ok(usize::MAX)
    } else {
        most.parse()
    };
    match (least, most) {
        (Ok(least), Ok(most)) if least <= most && !text.is_empty() => Ok(least..=most),
        _ => Err(translate(say::not_a_range(quoted(text)))),
    }
}

pub fn run(args: &Args, inputs: &Inputs, console: &mut Console) -> CliResult {
    let mut sources = inputs.sources(&args.files, console)?;
    let own_sources = sources.len();
    if !args.not_in.is_empty() {
        sources.extend(inputs.sources_read_first(&args.not_in, console)?);
    }
    args.output.receive(&sources, console, |console| {
        filter(args, inputs, &sources, own_sources, console)
    })
}

/// The sources after the first `own_sources` are the archives.
fn filter(
    args: &Args,
    inputs: &Inputs,
    sources: &[Source],
    own_sources: usize,
    console: &mut Console,
) -> CliResult {
    let rejects = args
        .rejects
        .as_ref()
        .map(|path| args.output.force.create(path, sources, console));
    let (sources, archives) = sources.split_at(own_sources);
    let judge = Judge {
        filter: Filter::new()
            .unique(args.unique || args.by_solution)
            .complete(args.complete)
            .minimal(args.minimal)
            .clues(args.clues.clone())
            .difficulty(args.difficulty)
            .technique(args.practice.technique),
        starts_at: args.practice.technique.filter(|_| args.practice.at_step),
        needs_twin_keys: args.distinct || !archives.is_empty(),
        compares_solutions: args.by_solution,
        columns: args.add.iter().copied().unique().collect(),
        solving: args.solving,
    };
    let outputs = Outputs::new(
        rejects.transpose()?,
        inputs.source(None)?,
        !args.practice.at_step,
    );
    let twins = Twins::new(args.distinct, archives, &judge, inputs, console)?;
    let mut sorter = Sorter::new(outputs, twins, &judge.columns);
    for_each_part(sources, console, &mut |console, source| {
        sorter.start_source();
        inputs.with_records(source, judge.needs_clues(), console, |records, console| {
            // Records that only need their findings checked are too quick to be worth another
            // thread.
            let threads = if judge.needs_clues() {
                inputs.threads()
            } else {
                1
            };
            parallel::solve_in_order(
                threads,
                records,
                |record| judge.judge(record),
                |record, judgements| sorter.sort(source, &record, &judgements, console),
            )
        })
    })?;
    sorter.finish(console)
}
