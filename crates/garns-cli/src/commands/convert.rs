//! `garns convert`: writes each board in another format.

use std::path::PathBuf;

use garns::{OutputFormat, Symbols, Writer};

use crate::console::{CliResult, Console, Stop};
use crate::input::{Inputs, Source};
use crate::locale::translate;
use crate::new_file::Output;
use crate::options::parsed;
use crate::print::BoardOutput;
use crate::say;
use crate::target::{Target, help_to};

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "FILE", help = translate(say::help_files()))]
    files: Vec<PathBuf>,

    #[arg(long, value_name = "FORMAT", value_parser = parsed::<Target>, help = help_to())]
    #[arg(required_unless_present_any = ["canonical", "output"])]
    to: Option<Target>,

    #[command(flatten)]
    output: Output,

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
    let line = args.canonical.then_some(OutputFormat::Line.into());
    let target = args.to.or(Target::of_file(&args.output)).or(line);
    let target = target
        .ok_or_else(|| Stop::because(say::see_help(say::missing_argument("--to <FORMAT>"))))?;
    let mut sources = inputs.sources(&args.files, console)?;
    if target.is_png || target.format == OutputFormat::Link {
        sources = sources
            .into_iter()
            .map(Source::with_labels_as_titles)
            .collect();
    }
    args.output.receive(&sources, console, |console| {
        convert(args, target, inputs, &sources, console)
    })
}

fn convert(
    args: &Args,
    target: Target,
    inputs: &Inputs,
    sources: &[Source],
    console: &mut Console,
) -> CliResult {
    let format = target.format;
    let writer = Writer::new(format)
        .lossy(args.lossy)
        .mark_findings(args.mark);
    let mut output = BoardOutput::new(target, writer, &args.symbols)?;
    let mut has_warned_of_entries = false;
    inputs.for_each_board(sources, console, |console, item| {
        item.print_warnings(console);
        let board = item.draft.board();
        if let Some(damage) = item.damage() {
            console.fail_if(true);
            console.warn(item.source.at(damage.span(), say::not_written(&damage)));
            return Ok(());
        }
        if format.is_fpuzzles()
            && let Err(loss) = format.require_keeps_unchecked(board)
        {
            console.warn(item.at_start(loss.message()));
        }
        if !args.ignore_prose
            && let Some(warning) = format.prose_warning(board)
        {
            console.warn(item.at_start(warning));
        }
        if args.canonical {
            if !has_warned_of_entries
                && (*board != board.puzzle() || item.draft.stated_solution().is_some())
            {
                has_warned_of_entries = true;
                console.warn(item.at_start(say::canonical_drops_entries()));
            }
            if args.ignore_prose {
                return output.write_for(&item, &board.without_prose().canonical(), None, console);
            }
            if board.has_prose() {
                console.warn(item.at_start(say::or_ignore_prose(say::canonical_keeps_prose())));
            }
            return output.write_for(&item, &board.canonical(), None, console);
        }
        output.write_as_read(&item, console)
    })?;
    output.finish(console)
}
