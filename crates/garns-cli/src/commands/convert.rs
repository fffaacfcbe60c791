//! `garns convert`: writes each board in another format.

use std::path::PathBuf;

use garns::{OutputFormat, Writer};

use crate::console::{CliResult, Console};
use crate::input::Inputs;
use crate::locale::translate;
use crate::options::parsed;
use crate::print::BoardOutput;
use crate::say;

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "FILE", help = translate(say::help_files()))]
    files: Vec<PathBuf>,

    #[arg(long, value_name = "FORMAT", value_parser = parsed::<OutputFormat>)]
    #[arg(help = translate(say::help_to()))]
    to: OutputFormat,

    #[arg(long, help = translate(say::help_lossy()))]
    lossy: bool,

    #[arg(long, help = translate(say::help_mark()))]
    mark: bool,
}

pub fn run(args: &Args, inputs: &Inputs, console: &mut Console) -> CliResult {
    let mut output = BoardOutput::new(
        Writer::new(args.to)
            .lossy(args.lossy)
            .mark_findings(args.mark),
    );
    inputs.for_each_board(&inputs.sources(&args.files)?, console, |console, item| {
        item.print_warnings(console);
        let board = item.draft.board();
        if let Some(damage) = item.damage() {
            console.fail_if(true);
            console.warn(item.source.at(damage.span(), say::not_written(&damage)));
            return Ok(());
        }
        output.warn_of_lost_entries(args.to, &item, console);
        output.write_for(&item, board, console)
    })?;
    output.finish(console)
}
