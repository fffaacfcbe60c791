//! `garns generate`: makes puzzles that have exactly one solution.

use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;

use garns::{Geometry, Grade, OutputFormat, Recipe, Symbols, Symmetry, Writer};

use crate::console::{CliResult, Console, Stop};
use crate::input::Inputs;
use crate::locale::translate;
use crate::new_file::Output;
use crate::options::{Practice, parsed};
use crate::print::BoardOutput;
use crate::progress::Length;
use crate::solving::Timeout;
use crate::target::{Target, help_to};
use crate::{parallel, say};

/// Small classic puzzles are made this many at a time, which keeps the solver's vector lanes full.
const QUICK_BATCH: usize = 64;

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, value_name = "N", help = translate(say::help_size()))]
    size: Option<u16>,

    #[arg(long, value_name = "FILE", conflicts_with = "size", help = translate(say::help_like()))]
    like: Option<PathBuf>,

    // The full path makes clap treat the `Option` as the parsed value (`none` gives `None`), and
    // not as a sign that the flag is optional.
    #[arg(long, default_value = "none", value_parser = symmetry, help = translate(say::help_symmetry()))]
    symmetry: std::option::Option<Symmetry>,

    #[arg(long, value_name = "N", help = translate(say::help_clues()))]
    clues: Option<usize>,

    #[arg(long, help = translate(say::help_killer()))]
    killer: bool,

    #[arg(long, help = translate(say::help_jigsaw()))]
    jigsaw: bool,

    #[arg(long, help = translate(say::help_diagonal()))]
    diagonal: bool,

    #[arg(long, value_name = "GRADE", value_parser = parsed::<Grade>)]
    #[arg(help = translate(say::help_difficulty()))]
    difficulty: Option<Grade>,

    #[command(flatten)]
    practice: Practice,

    #[arg(long, default_value_t = 1, value_name = "N", help = translate(say::help_count_puzzles()))]
    count: u64,

    #[arg(long, value_name = "N", help = translate(say::help_seed()))]
    seed: Option<u64>,

    #[arg(long, value_name = "FORMAT", value_parser = parsed::<Target>)]
    #[arg(help = format!("{} {}", help_to(), translate(say::default_value("sized"))))]
    to: Option<Target>,

    #[command(flatten)]
    output: Output,

    #[arg(long, value_name = "SYMBOLS", value_parser = parsed::<Symbols>)]
    #[arg(help = translate(say::help_symbols()))]
    symbols: Option<Symbols>,

    #[command(flatten)]
    timeout: Timeout,
}

fn symmetry(name: &str) -> Result<Option<Symmetry>, String> {
    match name {
        "none" => Ok(None),
        _ => parsed(name).map(Some),
    }
}

/// The generator's default options for the geometry that `--like`, `--box`, `--size` and `--layout` ask
/// for, and the number of its rows.
fn plain_recipe(args: &Args, inputs: &Inputs, console: &mut Console) -> CliResult<(Recipe, u16)> {
    let Some(path) = &args.like else {
        let geometry = Geometry::from_options(
            args.size,
            inputs.box_shape(),
            inputs.layout.as_ref(),
            args.jigsaw,
        )?;
        return Ok((Recipe::new(geometry.clone()), geometry.height()));
    };
    let source = inputs.single_source(Some(path), console)?;
    let item = source.first_board(console)?;
    let board = item
        .draft
        .whole_board()
        .map_err(|error| source.refusal(&error))?;
    let recipe =
        Recipe::like(board).map_err(|error| Stop::because(item.at_start(error.message())))?;
    if !board.geometry().cages().is_empty() && !args.killer {
        console.note(item.at_start(say::cages_not_kept()));
    }
    Ok((recipe, board.geometry().height()))
}

pub fn run(args: &Args, inputs: &Inputs, console: &mut Console) -> CliResult {
    let model = args
        .like
        .as_deref()
        .map(|path| inputs.source(Some(path)))
        .transpose()?;
    args.output.receive(model.as_slice(), console, |console| {
        generate(args, inputs, console)
    })
}

fn generate(args: &Args, inputs: &Inputs, console: &mut Console) -> CliResult {
    let target = args
        .to
        .or(Target::of_file(&args.output))
        .unwrap_or(OutputFormat::Sized.into());
    let (recipe, height) = plain_recipe(args, inputs, console)?;
    let is_quick = height <= 9
        && !args.killer
        && !args.jigsaw
        && args.clues.is_none()
        && args.difficulty.is_none()
        && args.practice.technique.is_none();
    let batch_size = if is_quick { QUICK_BATCH } else { 1 };
    let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(()));
    let recipe = recipe
        .symmetry(args.symmetry)
        .clues(args.clues)
        .killer(args.killer)
        .jigsaw(args.jigsaw)
        .diagonal(args.diagonal)
        .difficulty(args.difficulty)
        .technique(args.practice.technique)
        .at_step(args.practice.at_step)
        .seed(seed);
    if args.practice.at_step && !target.format.holds_entries() {
        return Err(Stop::because(say::format_lacks_step(target.format.name())));
    }

    let batches = (0..args.count)
        .step_by(batch_size)
        .map(|first| first..args.count.min(first.saturating_add(batch_size as u64)));
    let mut output = BoardOutput::new(target, Writer::new(target.format), &args.symbols)?;
    console.progress.start(Length::Steps(args.count));
    let outcome = parallel::solve_in_order(
        inputs.threads(),
        batches,
        |numbers| args.timeout.solver().generate(&recipe, numbers.clone()),
        |numbers, puzzles| {
            let puzzles = puzzles?;
            for puzzle in &puzzles {
                if let Some(refusal) = output.write(puzzle, None, console)? {
                    return Err(refusal.into());
                }
            }
            let made = numbers.start + puzzles.len() as u64;
            console.progress.set_position(made);
            if made < numbers.end {
                Err(Stop::because(say::not_made_in_time(made, args.count)))
            } else {
                Ok(())
            }
        },
    );
    output.finish(console).and(outcome)
}
