//! `garns cage`: lists the digits that can fill a Killer cage, on its own or on a board.

use std::io::Write;
use std::path::PathBuf;

use garns::phrase::{Say, joined, phrase};
use garns::{CageFit, CageQuery, Cell, Message, json};
use itertools::Itertools;

use crate::console::{CliResult, Console};
use crate::input::{Inputs, Source};
use crate::locale::translate;
use crate::options::{ReportFormat, parsed};
use crate::{print, say};

#[derive(clap::Args)]
pub struct Args {
    #[arg(required_unless_present = "board", index = 1, help = translate(say::help_sum()))]
    sum: Option<u32>,

    #[arg(required_unless_present = "board", index = 2, help = translate(say::help_cage_size()))]
    size: Option<usize>,

    #[arg(long, default_value_t = 9, help = translate(say::help_max()))]
    max: u16,

    #[arg(long, value_name = "DIGITS", value_delimiter = ',', help = translate(say::help_exclude()))]
    exclude: Vec<u16>,

    #[arg(long, value_name = "DIGITS", value_delimiter = ',', help = translate(say::help_require()))]
    require: Vec<u16>,

    #[arg(long = "in", value_name = "FILE", requires = "at", help = translate(say::help_in()))]
    #[arg(conflicts_with_all = ["sum", "size", "max"])]
    board: Option<PathBuf>,

    #[arg(long, value_name = "CELL", value_parser = parsed::<Cell>, help = translate(say::help_at()))]
    #[arg(requires = "board", conflicts_with = "sum")]
    at: Option<Cell>,

    #[arg(long, help = translate(say::help_count_combinations()))]
    count: bool,

    #[arg(long, help = translate(say::help_explain()))]
    explain: bool,

    #[arg(long, value_enum, default_value = "pretty", help = translate(say::help_format()))]
    format: ReportFormat,
}

pub fn run(args: &Args, inputs: &Inputs, console: &mut Console) -> CliResult {
    match (&args.board, args.at) {
        (Some(board), Some(at)) => on_board(
            args,
            &inputs.single_source(Some(board), console)?,
            at,
            console,
        ),
        _ => without_board(args, console),
    }
}

fn without_board(args: &Args, console: &mut Console) -> CliResult {
    let query = CageQuery::new(args.sum.unwrap_or(0), args.size.unwrap_or(0)).max(args.max);
    let found = query
        .exclude(args.exclude.clone())
        .require(args.require.clone())
        .combinations()?;
    console.fail_if(found.reason().is_some());
    match args.format {
        format if args.count => print_count(found.count(), format, console)?,
        ReportFormat::Json => console.json(&json::combinations(&found, console.lang))?,
        ReportFormat::Pretty => print_combinations(found.iter(), args.max, console)?,
    }
    explain(
        args,
        found.reason(),
        || [found.in_every(), found.in_none()],
        console,
    )
}

fn on_board(args: &Args, source: &Source, at: Cell, console: &mut Console) -> CliResult {
    let item = source.first_board(console)?;
    let board = item
        .draft
        .whole_board()
        .map_err(|error| source.refusal(&error))?;
    let fits = board.cage_fits_with(at, &args.exclude, &args.require)?;
    for fit in &fits {
        console.fail_if(fit.reason().is_some());
        match args.format {
            ReportFormat::Json if args.count => print::json(
                console,
                &item,
                serde_json::json!({ "count": fit.combinations().len() }),
            )?,
            ReportFormat::Json => print::json(console, &item, json::cage_fit(fit, console.lang))?,
            ReportFormat::Pretty if args.count => console.line(fit.combinations().len())?,
            ReportFormat::Pretty => print_fit(fit, board.size(), console)?,
        }
        explain(
            args,
            fit.reason(),
            || [fit.in_every(), fit.in_none()],
            console,
        )?;
    }
    Ok(())
}

fn print_count(count: u128, format: ReportFormat, console: &mut Console) -> CliResult {
    match format {
        ReportFormat::Pretty => console.line(count),
        ReportFormat::Json => console.line(format!(r#"{{"count":{count}}}"#)),
    }
}

fn print_combinations(
    combinations: impl Iterator<Item = Vec<u16>>,
    max: u16,
    console: &mut Console,
) -> CliResult {
    let separator = if max > 9 { " " } else { "" };
    for digits in combinations {
        writeln!(console, "{}", digits.iter().format(separator))?;
    }
    Ok(())
}

fn print_fit(fit: &CageFit, max: u16, console: &mut Console) -> CliResult {
    let cells = joined(fit.cage().cells(), " ");
    match fit.cage().sum() {
        Some(sum) => console.line(say::cage_of(sum, cells))?,
        None => console.line(say::cage_without_sum(cells))?,
    }
    print_combinations(fit.combinations(), max, console)?;
    for (cell, digits) in fit.candidates() {
        if !digits.is_empty() {
            writeln!(console, "{cell}: {}", digits.iter().format(" "))?;
        }
    }
    Ok(())
}

/// Says why there is no combination or, on request, which digits are in every one and in none.
fn explain(
    args: &Args,
    reason: Option<Message>,
    digits: impl Fn() -> [Vec<u16>; 2],
    console: &mut Console,
) -> CliResult {
    if let Some(reason) = reason {
        console.stderr_line(say::no_combination(reason));
    } else if args.explain && args.format == ReportFormat::Pretty {
        let [in_every, in_none] = digits();
        console.line(say::in_every(listed(&in_every)))?;
        console.line(say::in_none(listed(&in_none)))?;
    }
    Ok(())
}

fn listed(digits: &[u16]) -> impl Say {
    phrase(move |lang, f| match digits {
        [] => say::no_digit().say(lang, f),
        _ => joined(digits, " ").say(lang, f),
    })
}
