//! `garns diff`: says how two sets of puzzles differ.

use std::io::Write;
use std::path::{Path, PathBuf};

use garns::{Diff, DiffStatus, PrintedBoard, PuzzleDiff};

use crate::console::{CliResult, Console, Stop};
use crate::input::Inputs;
use crate::locale::{shown, translate};
use crate::options::ReportFormat;
use crate::print::{Highlight, TerminalBoard};
use crate::say;
use crate::solving::Solving;

/// Two drawings stand side by side if they fit in this many columns.
const WIDEST_PAIR: usize = 100;
const GAP: usize = 4;

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "FIRST", help = translate(say::help_first()))]
    first: PathBuf,

    #[arg(value_name = "SECOND", help = translate(say::help_second()))]
    second: PathBuf,

    #[arg(long, value_enum, default_value = "pretty", help = translate(say::help_format()))]
    format: ReportFormat,

    #[command(flatten)]
    solving: Solving,
}

pub fn run(args: &Args, inputs: &Inputs, console: &mut Console) -> CliResult {
    if args.first == Path::new("-") && args.second == args.first {
        return Err(Stop::because(say::stdin_for_both()));
    }
    let first = boards_of(&args.first, inputs, console)?;
    let second = boards_of(&args.second, inputs, console)?;
    let diff = Diff::new(first, second, || args.solving.solver())?;
    console.fail_if(!diff.is_same());
    for puzzle in diff.puzzles() {
        match args.format {
            ReportFormat::Json => console.json(&garns::json::puzzle_diff(puzzle, console.lang))?,
            ReportFormat::Pretty => print(puzzle, console)?,
        }
    }
    console.stderr_line(diff.summary());
    Ok(())
}

fn boards_of(path: &Path, inputs: &Inputs, console: &mut Console) -> CliResult<Vec<PrintedBoard>> {
    let sources = inputs.sources(&[path.to_owned()], console)?;
    let publication = inputs.publication(sources, console)?;
    if publication.boards.is_empty() {
        return Err(Stop::because(say::nothing_to_compare(shown(path))));
    }
    Ok(publication.boards)
}

fn print(puzzle: &PuzzleDiff, console: &mut Console) -> CliResult {
    if puzzle.status() != DiffStatus::Same {
        console.line(puzzle.message())?;
    }
    for change in puzzle.changes() {
        write!(console, "  ")?;
        console.line(change)?;
    }
    if let (Some(first), Some(second)) = (puzzle.first(), puzzle.second())
        && !puzzle.cells().is_empty()
        && !puzzle.is_reoriented()
    {
        let draw = |printed: &PrintedBoard, is_coloured: bool| {
            let drawing = TerminalBoard::new(printed.board()).coloured(is_coloured);
            drawing
                .highlighted(Highlight::Primary, puzzle.cells().iter().copied())
                .to_string()
        };
        let [left, right] = [first, second].map(|printed| draw(printed, console.is_coloured()));
        write!(
            console,
            "{}",
            side_by_side(&left, &draw(first, false), &right)
        )?;
    }
    puzzle
        .remarks()
        .iter()
        .try_for_each(|remark| console.line(remark))
}

/// `plain_left` is `left` without its colours, and so shows how wide its lines are. Drawings that are
/// too wide, or that differ in height, come one below the other.
fn side_by_side(left: &str, plain_left: &str, right: &str) -> String {
    let widths: Vec<usize> = plain_left
        .lines()
        .map(|line| line.chars().count())
        .collect();
    let widest = widths.iter().copied().max().unwrap_or(0);
    if 2 * widest + GAP > WIDEST_PAIR || widths.len() != right.lines().count() {
        return format!("{left}{right}");
    }
    let lines = itertools::izip!(left.lines(), widths, right.lines());
    lines
        .map(|(left, width, right)| format!("{left}{:1$}{right}\n", "", widest + GAP - width))
        .collect()
}
