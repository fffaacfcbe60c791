//! `garns generate`.

use std::hash::{BuildHasher, RandomState};
use std::ops::Range;
use std::path::PathBuf;

use garns::{Board, Error, Geometry, OutputFormat, Recipe, Symmetry, Writer};

use super::convert::Output;
use crate::args::{help, parsed};
use crate::console::{Console, Done, Stop};
use crate::input::Inputs;
use crate::pool::{self, Timeout};
use crate::progress::Extent;
use crate::say;

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, value_name = "N", help = help(say::help_size()))]
    size: Option<u16>,

    #[arg(long, value_name = "FILE", conflicts_with = "size", help = help(say::help_like()))]
    like: Option<PathBuf>,

    // With its full path, clap takes the `Option` for the value and not for the flag's absence.
    #[arg(long, default_value = "none", value_parser = symmetry, help = help(say::help_symmetry()))]
    symmetry: std::option::Option<Symmetry>,

    #[arg(long, value_name = "N", help = help(say::help_clues()))]
    clues: Option<usize>,

    #[arg(long, help = help(say::help_killer()))]
    killer: bool,

    #[arg(long, default_value_t = 1, value_name = "N", help = help(say::help_count_puzzles()))]
    count: u64,

    #[arg(long, value_name = "N", help = help(say::help_seed()))]
    seed: Option<u64>,

    #[arg(long, default_value = "sized", value_name = "FORMAT", value_parser = parsed::<OutputFormat>)]
    #[arg(help = help(say::help_to()))]
    to: OutputFormat,

    #[command(flatten)]
    timeout: Timeout,
}

fn symmetry(name: &str) -> Result<Option<Symmetry>, String> {
    (name != "none").then(|| parsed(name)).transpose()
}

pub fn run(args: &Args, inputs: &Inputs, console: &mut Console) -> Done {
    let geometry = match &args.like {
        Some(path) => inputs
            .source(Some(path))?
            .first_board(console)?
            .board()
            .geometry()
            .clone(),
        None => inputs
            .boxes()?
            .map_or_else(|| Geometry::new(args.size.unwrap_or(9)), Ok)?,
    };
    if let Some(size) = args.size.filter(|&size| size != geometry.size()) {
        return Err(Stop::because(say::size_against_box(size, geometry.size())));
    }
    // Only small, quick puzzles gain from being made together.
    let together = if geometry.size() <= 9 && !args.killer && args.clues.is_none() {
        64
    } else {
        1
    };
    let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(()));
    let recipe = Recipe::new(geometry)
        .symmetry(args.symmetry)
        .clues(args.clues)
        .killer(args.killer)
        .seed(seed);

    let batches = (0..args.count)
        .step_by(together)
        .map(|first| first..args.count.min(first.saturating_add(together as u64)));
    let make = |numbers: &Range<u64>| -> Result<Vec<Board>, Error> {
        args.timeout.solver().generate(&recipe, numbers.clone())
    };
    let mut output = Output::new(Writer::new(args.to));
    console.progress.start(Extent::Steps(args.count));
    let outcome = pool::in_order(inputs.threads(), batches, make, |numbers, puzzles| {
        let puzzles = puzzles?;
        for puzzle in &puzzles {
            output.write(puzzle, console)?.map_or(Ok(()), Err)?;
        }
        let made = numbers.start + puzzles.len() as u64;
        console.progress.reach(made);
        if made < numbers.end {
            Err(Stop::because(say::not_made_in_time(made, args.count)))
        } else {
            Ok(())
        }
    });
    output.finish(console).and(outcome)
}
