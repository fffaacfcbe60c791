//! `garns solve`: prints each puzzle's solution, or counts its solutions.

use std::io::Write;
use std::path::PathBuf;

use garns::phrase::few;
use garns::{Board, Cell, Grid, Outcome, OutputFormat, Soundness, Symbols, Writer};
use serde_json::json;

use crate::console::{CliResult, Console, Stop};
use crate::input::{Batch, Inputs, Item, Source};
use crate::locale::translate;
use crate::new_file::Output;
use crate::options::{ReportFormat, parsed};
use crate::print::{self, BoardOutput, Highlight, TerminalBoard};
use crate::puzzles::Counts;
use crate::solving::Solving;
use crate::target::{Target, help_to};
use crate::{puzzles, say};

/// Up to this limit, a thread counts a whole batch of boards at a time. With a higher limit one
/// board can take long, so each board is then a job of its own.
const MAX_LIMIT_FOR_BATCHES: u64 = 1000;

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "FILE", help = translate(say::help_files()))]
    files: Vec<PathBuf>,

    #[arg(long, value_name = "FORMAT", value_parser = parsed::<Target>)]
    #[arg(conflicts_with_all = ["count", "format"], help = help_to())]
    to: Option<Target>,

    #[command(flatten)]
    output: Output,

    #[arg(long, value_name = "SYMBOLS", value_parser = parsed::<Symbols>, requires = "to")]
    #[arg(help = translate(say::help_symbols()))]
    symbols: Option<Symbols>,

    #[arg(long, value_name = "LIMIT", require_equals = true, help = translate(say::help_count_solutions()))]
    count: Option<Option<std::num::NonZeroU64>>,

    #[arg(long, conflicts_with = "count", help = translate(say::help_any()))]
    any: bool,

    #[arg(long, value_enum, default_value = "pretty", help = translate(say::help_format()))]
    format: ReportFormat,

    #[command(flatten)]
    solving: Solving,
}

pub fn run(mut args: Args, inputs: &Inputs, console: &mut Console) -> CliResult {
    let missing_files = args.files.iter().filter(|path| !path.exists());
    let mut numbers = missing_files.filter_map(|path| path.to_str()?.parse::<u32>().ok());
    if let (Some(None), Some(limit)) = (args.count, numbers.next()) {
        return Err(Stop::because(say::limit_needs_equals(limit)));
    }
    if args.count.is_none() && args.format == ReportFormat::Pretty {
        args.to = args.to.or(Target::of_file(&args.output));
    }
    let args = &args;
    let sources = inputs.sources(&args.files, console)?;
    let prints_bare_counts = args.count.is_some() && args.format == ReportFormat::Pretty;
    // These outputs have one line for each board, so a refused board needs a line too.
    if prints_bare_counts || args.to == Some(OutputFormat::Line.into()) {
        console.line_for_refused = Some(Outcome::Unknown(None).status());
    }
    args.output
        .receive(&sources, console, |console| match args.count {
            Some(limit) => {
                let limit = limit.map_or(u64::MAX, u64::from);
                count_all(args, limit, inputs, &sources, console)
            }
            None => solve_all(args, inputs, &sources, console),
        })
}

fn count_all(
    args: &Args,
    limit: u64,
    inputs: &Inputs,
    sources: &[Source],
    console: &mut Console,
) -> CliResult {
    if limit > MAX_LIMIT_FOR_BATCHES {
        return inputs.par_map_boards(
            sources,
            console,
            |item| puzzles::count_one(item, limit, args.solving),
            |console, item, counts, _| {
                print_counts(args.format, limit, Batch::Board(item), &counts, console)
            },
        );
    }
    inputs.par_map_batches(
        sources,
        console,
        |batch| puzzles::count(batch, limit, args.solving),
        |console, batch, counts| print_counts(args.format, limit, batch, &counts, console),
    )
}

fn solve_all(args: &Args, inputs: &Inputs, sources: &[Source], console: &mut Console) -> CliResult {
    let mut output = args
        .to
        .map(|to| BoardOutput::new(to, Writer::new(to.format).lossy(true), &args.symbols))
        .transpose()?;
    inputs.par_map_batches(
        sources,
        console,
        |batch| puzzles::solve(batch, args.solving),
        |console, batch, outcomes| print_outcomes(args, batch, &outcomes, &mut output, console),
    )?;
    match output {
        Some(output) => output.finish(console),
        None => Ok(()),
    }
}

fn print_outcomes(
    args: &Args,
    batch: Batch,
    outcomes: &[Soundness],
    output: &mut Option<BoardOutput>,
    console: &mut Console,
) -> CliResult {
    console.fail_if(
        outcomes
            .iter()
            .any(|each| each.outcome().unique().is_none()),
    );
    // The line format needs only the solutions, so it is faster not to make a draft of each board.
    if args.to == Some(OutputFormat::Line.into())
        && args.symbols.is_none()
        && matches!(batch, Batch::Clean { .. })
    {
        for outcome in outcomes.iter().map(Soundness::outcome) {
            match args.shown(outcome) {
                Some(solution) => console.line(digits(solution))?,
                None => console.line(outcome.status())?,
            }
        }
        return Ok(());
    }
    for (item, soundness) in batch.into_items().zip(outcomes) {
        item.print_warnings(console);
        match (output.as_mut(), args.format) {
            (Some(output), _) => write(args, &item, soundness, output, console)?,
            (None, ReportFormat::Json) => {
                let outcome = garns::json::outcome(soundness.outcome());
                let report = garns::json::with_caveat(outcome, Some(soundness), console.lang);
                print::json(console, &item, report)?
            }
            (None, ReportFormat::Pretty) => show(args, &item, soundness, console)?,
        }
        puzzles::print_rule_notes(&item, console);
    }
    Ok(())
}

/// The 81 digits of a 9 × 9 solution.
fn digits(solution: &Grid) -> String {
    solution
        .values()
        .map(|value| char::from(b'0' + value as u8))
        .collect()
}

impl Args {
    /// The solution that may be shown as the answer.
    fn shown<'a>(&self, outcome: &'a Outcome) -> Option<&'a Grid> {
        if self.any {
            outcome.any()
        } else {
            outcome.unique()
        }
    }
}

fn print_counts(
    format: ReportFormat,
    limit: u64,
    batch: Batch,
    counts: &Counts,
    console: &mut Console,
) -> CliResult {
    if let Batch::Board(item) = &batch {
        item.print_warnings(console);
        if let (Some(soundness), ReportFormat::Pretty) = (&counts.soundness, format) {
            puzzles::print_caveat(soundness, item, console);
        }
        puzzles::print_rule_notes(item, console);
    }
    if format == ReportFormat::Pretty {
        for &count in &counts.numbers {
            match count {
                // Nearly every count is one digit, which is quicker to write than to format.
                Some(digit @ ..10) => console.write_all(&[b'0' + digit as u8, b'\n'])?,
                Some(count) => console.line(count)?,
                None => console.line("unknown")?,
            }
        }
        return Ok(());
    }
    for (item, &count) in batch.into_items().zip(&counts.numbers) {
        let status = match count {
            Some(0) => "unsolvable",
            Some(1) if limit > 1 => "unique",
            Some(2..) => "ambiguous",
            _ => "unknown",
        };
        let report = json!({ "count": count, "status": status });
        let report = garns::json::with_caveat(report, counts.soundness.as_ref(), console.lang);
        print::json(console, &item, report)?;
    }
    Ok(())
}

/// Writes the solution in the format that `--to` names.
fn write(
    args: &Args,
    item: &Item,
    soundness: &Soundness,
    output: &mut BoardOutput,
    console: &mut Console,
) -> CliResult {
    let (board, outcome) = (item.draft.board(), soundness.outcome());
    let solved_board = match (args.shown(outcome), args.to.map(|to| to.format)) {
        (Some(solution), Some(OutputFormat::Svg | OutputFormat::Link)) => {
            puzzles::filled_in(board, solution)?
        }
        (Some(solution), _) => Board::with_clues(
            board.geometry().clone(),
            &solution.values().collect::<Vec<_>>(),
        )?,
        (None, Some(OutputFormat::Line)) => {
            puzzles::print_caveat(soundness, item, console);
            return console.line(outcome.status());
        }
        (None, _) => {
            console.warn(item.at_start(puzzles::verdict(soundness, item)));
            return Ok(());
        }
    };
    output.write_for(item, &solved_board, None, console)
}

/// Draws the solution for a person. For an ambiguous puzzle it draws two, and marks where they
/// differ.
fn show(args: &Args, item: &Item, soundness: &Soundness, console: &mut Console) -> CliResult {
    console.line(item.at_start(puzzles::verdict(soundness, item)))?;
    let outcome = soundness.outcome();
    let differing = outcome.differing();
    let solutions = match outcome {
        Outcome::Ambiguous(first, second) if !args.any => {
            console.line(say::they_differ(few(&differing)))?;
            vec![first, second]
        }
        _ => args.shown(outcome).into_iter().collect(),
    };
    let marked: &[Cell] = if args.any { &[] } else { &differing };
    for solution in solutions {
        let board = puzzles::filled_in(item.draft.board(), solution)?;
        let drawing = TerminalBoard::new(&board)
            .whole()
            .coloured(console.is_coloured())
            .highlighted(Highlight::Primary, marked.iter().copied());
        writeln!(console, "{drawing}")?;
    }
    Ok(())
}
