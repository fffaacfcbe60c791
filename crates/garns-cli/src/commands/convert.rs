//! `garns convert`: writes each board in another format.

use std::path::PathBuf;

use garns::{OutputFormat, Symbols, Writer};

use crate::console::{CliResult, Console};
use crate::input::Inputs;
use crate::locale::translate;
use crate::options::{help_to, parsed};
use crate::print::BoardOutput;
use crate::say;

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "FILE", help = translate(say::help_files()))]
    files: Vec<PathBuf>,

    #[arg(long, value_name = "FORMAT", value_parser = parsed::<OutputFormat>)]
    #[arg(
        required = false,
        required_unless_present = "canonical",
        default_value_if("canonical", "true", "line")
    )]
    #[arg(help = help_to())]
    to: OutputFormat,

    #[arg(long, help = translate(say::help_lossy()))]
    lossy: bool,

    #[arg(long, help = translate(say::help_mark()))]
    mark: bool,

    #[arg(long, value_name = "SYMBOLS", value_parser = parsed::<Symbols>)]
    #[arg(help = translate(say::help_symbols()))]
    symbols: Option<Symbols>,

    #[arg(long, help = translate(say::help_canonical()))]
    canonical: bool,

    #[arg(long, help = translate(say::help_ignore_prose()))]
    ignore_prose: bool,
}

pub fn run(args: &Args, inputs: &Inputs, console: &mut Console) -> CliResult {
    let writer = Writer::new(args.to)
        .lossy(args.lossy)
        .mark_findings(args.mark);
    let mut output = BoardOutput::new(args.to, writer, &args.symbols)?;
    let mut has_warned_of_entries = false;
    let sources = inputs.sources(&args.files, console)?;
    inputs.for_each_board(&sources, console, |console, item| {
        item.print_warnings(console);
        let board = item.draft.board();
        if let Some(damage) = item.damage() {
            console.fail_if(true);
            console.warn(item.source.at(damage.span(), say::not_written(&damage)));
            return Ok(());
        }
        if args.to == OutputFormat::FPuzzles
            && let Err(loss) = args.to.require_keeps_unchecked(board)
        {
            console.warn(item.at_start(loss.message()));
        }
        if !args.ignore_prose
            && let Some(warning) = args.to.prose_warning(board)
        {
            console.warn(item.at_start(warning));
        }
        if args.canonical {
            if !has_warned_of_entries && *board != board.puzzle() {
                has_warned_of_entries = true;
                console.warn(item.at_start(say::canonical_drops_entries()));
            }
            if args.ignore_prose {
                return output.write_for(&item, &board.without_prose().canonical(), console);
            }
            if board.has_prose() {
                console.warn(item.at_start(say::or_ignore_prose(say::canonical_keeps_prose())));
            }
            return output.write_for(&item, &board.canonical(), console);
        }
        output.warn_of_lost_entries(&item, console);
        output.write_for(&item, board, console)
    })?;
    output.finish(console)
}
