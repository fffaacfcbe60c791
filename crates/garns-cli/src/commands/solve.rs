//! `garns solve`.

use std::io::Write;
use std::path::PathBuf;

use garns::phrase::few;
use garns::{Board, Grid, Outcome, OutputFormat, Writer};
use serde_json::json;

use super::convert::Output;
use crate::args::{Style, help, parsed};
use crate::console::{Console, Done};
use crate::input::{Inputs, Item, Sorted};
use crate::pool::Timeout;
use crate::print::{self, Mark, Picture};
use crate::{puzzles, say};

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "FILE", help = help(say::help_files()))]
    files: Vec<PathBuf>,

    #[arg(long, value_name = "FORMAT", value_parser = parsed::<OutputFormat>)]
    #[arg(conflicts_with_all = ["count", "format"], help = help(say::help_to()))]
    to: Option<OutputFormat>,

    #[arg(long, value_name = "LIMIT", require_equals = true, help = help(say::help_count_solutions()))]
    count: Option<Option<std::num::NonZeroU64>>,

    #[arg(long, conflicts_with = "count", help = help(say::help_any()))]
    any: bool,

    #[arg(long, value_enum, default_value = "pretty", help = help(say::help_format()))]
    format: Style,

    #[command(flatten)]
    timeout: Timeout,
}

pub fn run(args: &Args, inputs: &Inputs, console: &mut Console) -> Done {
    let sources = inputs.sources(&args.files)?;
    let is_count = args.count.is_some() && args.format == Style::Pretty;
    if is_count || args.to == Some(OutputFormat::Line) {
        console.line_for_refused = Some(Outcome::Unknown(None).status());
    }
    if let Some(limit) = args.count {
        let limit = limit.map_or(u64::MAX, u64::from);
        // A long count is work enough for a thread on its own.
        if limit > 1000 {
            let count = |item: &Item| puzzles::count_one(item, limit, args.timeout);
            return inputs.each_worked(&sources, console, count, |console, item, count, _| {
                print_counts(args.format, limit, Sorted::Board(item), &[count], console)
            });
        }
        let count = |sorted: &Sorted| puzzles::count(sorted, limit, args.timeout);
        return inputs.each_solved(&sources, console, count, |console, sorted, counts| {
            print_counts(args.format, limit, sorted, &counts, console)
        });
    }
    let mut output = args
        .to
        .map(|format| Output::new(Writer::new(format).lossy(true)));
    let solve = |sorted: &Sorted| puzzles::solve(sorted, args.timeout);
    inputs.each_solved(&sources, console, solve, |console, sorted, outcomes| {
        console.fail_if(outcomes.iter().any(|solved| solved.unique().is_none()));
        // A line needs nothing but its solution, so a run need not be taken apart for it.
        if let (Some(OutputFormat::Line), Sorted::Clean { .. }) = (args.to, &sorted) {
            return outcomes
                .iter()
                .try_for_each(|solved| match args.shown(solved) {
                    Some(solution) => console.line(
                        solution
                            .values()
                            .map(|value| char::from(b'0' + value as u8))
                            .collect::<String>(),
                    ),
                    None => console.line(solved.status()),
                });
        }
        sorted
            .into_items()
            .zip(&outcomes)
            .try_for_each(|(item, solved)| {
                item.tell_remarks(console);
                match (&mut output, args.format) {
                    (Some(output), _) => write(args, &item, solved, output, console)?,
                    (None, Style::Json) => {
                        print::json(console, &item, garns::json::outcome(solved))?
                    }
                    (None, Style::Pretty) => show(args, &item, solved, console)?,
                }
                puzzles::tell_prose(&item, console);
                Ok(())
            })
    })?;
    output.map_or(Ok(()), |output| output.finish(console))
}

impl Args {
    /// The solution that may be shown as the answer.
    fn shown<'a>(&self, solved: &'a Outcome) -> Option<&'a Grid> {
        if self.any {
            solved.any()
        } else {
            solved.unique()
        }
    }
}

fn print_counts(
    format: Style,
    limit: u64,
    sorted: Sorted,
    counts: &[Option<u64>],
    console: &mut Console,
) -> Done {
    if let Sorted::Board(item) = &sorted {
        item.tell_remarks(console);
        puzzles::tell_prose(item, console);
    }
    if format == Style::Pretty {
        return counts.iter().try_for_each(|count| match count {
            Some(count @ ..10) => Ok(console.write_all(&[b'0' + *count as u8, b'\n'])?),
            Some(count) => console.line(count),
            None => console.line("unknown"),
        });
    }
    sorted
        .into_items()
        .zip(counts)
        .try_for_each(|(item, &count)| {
            let status = match count {
                Some(0) => "unsolvable",
                Some(1) if limit > 1 => "unique",
                Some(2..) => "ambiguous",
                _ => "unknown",
            };
            print::json(console, &item, json!({ "count": count, "status": status }))
        })
}

fn write(
    args: &Args,
    item: &Item,
    solved: &Outcome,
    output: &mut Output,
    console: &mut Console,
) -> Done {
    let board = item.draft.board();
    let solved_board = match (args.shown(solved), args.to) {
        (Some(solution), Some(OutputFormat::Svg)) => puzzles::filled_in(board, solution)?,
        (Some(solution), _) => Board::with_clues(
            board.geometry().clone(),
            &solution.values().collect::<Vec<_>>(),
        )?,
        (None, Some(OutputFormat::Line)) => return console.line(solved.status()),
        (None, _) => {
            console.warn(item.at_start(puzzles::verdict(solved, item)));
            return Ok(());
        }
    };
    output.write_for(item, &solved_board, console)
}

fn show(args: &Args, item: &Item, solved: &Outcome, console: &mut Console) -> Done {
    console.line(item.at_start(puzzles::verdict(solved, item)))?;
    let differing = solved.differing();
    let solutions = match solved {
        Outcome::Ambiguous(first, second) if !args.any => {
            console.line(say::they_differ(few(&differing)))?;
            vec![first, second]
        }
        _ => args.shown(solved).into_iter().collect(),
    };
    for solution in solutions {
        let board = puzzles::filled_in(item.draft.board(), solution)?;
        let marked = differing.iter().copied().filter(|_| !args.any);
        let picture = Picture::new(&board)
            .whole()
            .coloured(console.is_coloured())
            .marked(Mark::Primary, marked);
        writeln!(console, "{picture}")?;
    }
    Ok(())
}
