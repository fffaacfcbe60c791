//! `garns book`: lays puzzles out as a PDF.

use std::path::{Path, PathBuf};

use garns::phrase::{capitalised, count};
use garns::{ErrorKind, Symbols};
use garns_base::Named;
use garns_book::{Book, Paper, Puzzle};

use crate::console::{CliResult, Console, Stop};
use crate::input::{Inputs, Item, Source};
use crate::locale::{shown, translate};
use crate::new_file::Output;
use crate::options::parsed;
use crate::solving::Solving;
use crate::{puzzles, say};

#[derive(clap::Args)]
#[command(mut_arg("output", |arg| arg.required(true).value_name("PDF")))]
pub struct Args {
    #[arg(value_name = "FILE", help = translate(say::help_files()))]
    files: Vec<PathBuf>,

    #[command(flatten)]
    output: Output,

    #[arg(long, value_name = "1|2|4|6", help = translate(say::help_per_page()))]
    per_page: Option<usize>,

    #[arg(long, default_value = "a4", value_name = Paper::NAMES.join("|"), value_parser = parsed::<Paper>)]
    #[arg(help = translate(say::help_paper()))]
    paper: Paper,

    #[arg(long, default_value = "5", value_name = "MM", help = translate(say::help_binding()))]
    binding: u8,

    #[arg(long, value_name = "TEXT", help = translate(say::help_title()))]
    title: Option<String>,

    #[arg(long, requires = "title", help = translate(say::help_title_page()))]
    title_page: bool,

    #[arg(long, help = translate(say::help_answers()))]
    answers: bool,

    #[arg(long, value_name = "SYMBOLS", value_parser = parsed::<Symbols>, help = translate(say::help_symbols()))]
    symbols: Option<Symbols>,

    #[command(flatten)]
    solving: Solving,
}

pub fn run(args: &Args, inputs: &Inputs, console: &mut Console) -> CliResult {
    let mut book = Book::new(console.lang)
        .title(args.title.as_deref().unwrap_or_default())
        .title_page(args.title_page)
        .paper(args.paper)
        .binding(args.binding)?
        .answers(args.answers)
        .symbols(args.symbols.clone());
    if let Some(per_page) = args.per_page {
        book = book.per_page(per_page)?;
    }
    if let Some(cause) = book.title_warning() {
        return Err(Stop::because(cause));
    }
    let sources = inputs.sources(&args.files, console)?;
    let sources = Vec::from_iter(sources.into_iter().map(Source::with_labels_as_titles));
    let mut left_out = 0;
    args.output.receive_any(&sources, console, |console| {
        left_out = add_all(&mut book, args, inputs, &sources, console)?;
        console.fail_if(left_out > 0);
        if book.count() == 0 {
            console.warn(say::no_puzzle_for_book());
            return Ok(());
        }
        console.write_binary(&book.pdf())
    })?;
    if book.count() > 0 {
        let (puzzles, path) = (
            count(book.count(), say::puzzles()),
            args.output.path().map_or("-".into(), shown),
        );
        console.stderr_line(say::book_summary(puzzles, path, left_out));
    }
    Ok(())
}

/// Adds each file as a section, and returns how many boards were left out.
fn add_all(
    book: &mut Book,
    args: &Args,
    inputs: &Inputs,
    sources: &[Source],
    console: &mut Console,
) -> CliResult<u64> {
    console.counts_unreadable_boards = true;
    let mut left_out = 0;
    for source in sources {
        // Links and puzzles that were given as arguments are no files, and stay together.
        if let (Some(path), 2..) = (source.path(), sources.len())
            && let Some(warning) = book.start_section(&section_name(path))
        {
            console.warn(source.at(None, warning));
        }
        inputs.par_map_boards(
            std::slice::from_ref(source),
            console,
            |item| Ok(Puzzle::prove(&item.draft, &args.solving.solver())),
            |console, item, puzzle, _| {
                left_out += u64::from(!add(book, &item, puzzle, console)?);
                Ok(())
            },
        )?;
    }
    Ok(left_out + console.unreadable_boards)
}

/// A file's name as a heading: `01-very_hard.txt` gives "Very hard".
fn section_name(path: &Path) -> String {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let name = name.trim_end_matches(".gz");
    let stem = name
        .rsplit_once('.')
        .map_or(name, |(stem, _)| stem)
        .replace('_', " ");
    let after_number = stem
        .trim_start_matches(|c: char| c.is_ascii_digit())
        .strip_prefix(['-', ' ']);
    let words = after_number.filter(|rest| rest.starts_with(char::is_alphabetic));
    capitalised(words.unwrap_or(&stem))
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
