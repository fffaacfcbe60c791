//! `garns book`: lays puzzles out as a PDF.

use std::io::Write;
use std::path::{Path, PathBuf};

use garns::phrase::count;
use garns::{ErrorKind, Symbols};
use garns_book::{Book, Paper, Puzzle};

use crate::console::{CliResult, Console, Stop};
use crate::input::{Inputs, Item};
use crate::locale::{shown, translate};
use crate::new_file::Force;
use crate::options::parsed;
use crate::solving::Solving;
use crate::{puzzles, say};

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "FILE", help = translate(say::help_files()))]
    files: Vec<PathBuf>,

    #[arg(long, short, value_name = "PDF", help = translate(say::help_output()))]
    output: PathBuf,

    #[arg(long, default_value = "4", value_name = "1|2|4|6", help = translate(say::help_per_page()))]
    per_page: usize,

    #[arg(long, default_value = "a4", value_name = "a4|letter", value_parser = parsed::<Paper>)]
    #[arg(help = translate(say::help_paper()))]
    paper: Paper,

    #[arg(long, value_name = "TEXT", help = translate(say::help_title()))]
    title: Option<String>,

    #[arg(long, help = translate(say::help_answers()))]
    answers: bool,

    #[arg(long, value_name = "SYMBOLS", value_parser = parsed::<Symbols>, help = translate(say::help_symbols()))]
    symbols: Option<Symbols>,

    #[command(flatten)]
    force: Force,

    #[command(flatten)]
    solving: Solving,
}

pub fn run(args: &Args, inputs: &Inputs, console: &mut Console) -> CliResult {
    let mut book = Book::new(console.lang)
        .title(args.title.as_deref().unwrap_or_default())
        .paper(args.paper)
        .per_page(args.per_page)?
        .answers(args.answers)
        .symbols(args.symbols.clone());
    if let Some(warning) = book.title_warning() {
        console.warn(warning);
    }
    let sources = inputs.sources(&args.files, console)?;
    let file = match args.output == Path::new("-") {
        true => None,
        false => Some(args.force.create(&args.output, &sources, console)?),
    };
    console.counts_unreadable_boards = true;
    let mut left_out = 0;
    inputs.par_map_boards(
        &sources,
        console,
        |item| Ok(Puzzle::prove(&item.draft, &args.solving.solver())),
        |console, item, puzzle, _| {
            left_out += u64::from(!add(&mut book, &item, puzzle, console)?);
            Ok(())
        },
    )?;
    left_out += console.unreadable_boards;
    console.fail_if(left_out > 0);
    if book.count() == 0 {
        console.warn(say::no_puzzle_for_book());
        return Ok(());
    }
    match file {
        Some(mut file) => {
            file.write(&book.pdf())?;
            file.finish_job(console)?;
        }
        None => console.write_all(&book.pdf())?,
    }
    let puzzles = count(book.count(), say::puzzles());
    console.stderr_line(say::book_summary(puzzles, shown(&args.output), left_out));
    Ok(())
}

/// Adds a puzzle to the book, or warns why it is left out. Returns whether it was added.
fn add(
    book: &mut Book,
    item: &Item,
    puzzle: Result<Puzzle, garns::Error>,
    console: &mut Console,
) -> CliResult<bool> {
    let puzzle = match puzzle {
        Ok(puzzle) => puzzle,
        Err(error) => {
            let place = error.span().or(Some(item.draft.start()));
            console.warn(item.source.at(place, say::left_out(error.message())));
            puzzles::print_rule_notes(item, console);
            return Ok(false);
        }
    };
    match book.add(puzzle) {
        Ok(warnings) => {
            for warning in warnings {
                console.warn(item.at_start(warning));
            }
            puzzles::print_rule_notes(item, console);
            Ok(true)
        }
        Err(error) if error.kind() == ErrorKind::Limit => Err(Stop::because(item.at_start(error))),
        Err(error) => {
            console.warn(item.at_start(say::left_out(error)));
            Ok(false)
        }
    }
}
