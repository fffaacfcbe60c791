//! `garns convert`.

use std::io::Write;
use std::path::PathBuf;

use garns::{Board, ErrorKind, OutputFormat, Writer};

use crate::args::{help, parsed};
use crate::console::{Console, Done, Stop};
use crate::input::{Inputs, Item};
use crate::say;

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "FILE", help = help(say::help_files()))]
    files: Vec<PathBuf>,

    #[arg(long, value_name = "FORMAT", value_parser = parsed::<OutputFormat>)]
    #[arg(help = help(say::help_to()))]
    to: OutputFormat,

    #[arg(long, help = help(say::help_lossy()))]
    lossy: bool,

    #[arg(long, help = help(say::help_mark()))]
    mark: bool,
}

pub fn run(args: &Args, inputs: &Inputs, console: &mut Console) -> Done {
    let mut output = Output::new(
        Writer::new(args.to)
            .lossy(args.lossy)
            .mark_findings(args.mark),
    );
    let mut warned = args.to.holds_entries();
    inputs.each_board(&inputs.sources(&args.files)?, console, |console, item| {
        item.tell_remarks(console);
        let board = item.draft.board();
        if let Some(damage) = item.damage() {
            console.fail_if(true);
            console.warn(item.source.at(damage.span(), say::not_written(&damage)));
            return Ok(());
        }
        if !warned && board.entries().filled().next().is_some() {
            warned = true;
            console.warn(item.at_start(say::entries_left_out(args.to.name())));
        }
        output.write_for(&item, board, console)
    })?;
    output.finish(console)
}

/// Boards on standard output.
pub struct Output {
    writer: Writer,
    buffer: Vec<u8>,
}

impl Output {
    pub fn new(writer: Writer) -> Self {
        Output {
            writer,
            buffer: Vec::new(),
        }
    }

    /// Writes a board, or gives the writer's refusal.
    pub fn write(&mut self, board: &Board, console: &mut Console) -> Done<Option<garns::Error>> {
        self.buffer.clear();
        let refusal = self.writer.write(board, &mut self.buffer).err();
        console.write_all(&self.buffer)?;
        Ok(refusal)
    }

    /// Writes a board that stands for `item`. A loss is reported there, and the run goes on.
    pub fn write_for(&mut self, item: &Item, board: &Board, console: &mut Console) -> Done {
        match self.write(board, console)? {
            Some(loss) if loss.kind() == ErrorKind::Loss => {
                console.refuse_board(item.at_start(say::or_lossy(loss)))?
            }
            Some(error) => return Err(Stop::because(item.at_start(error))),
            None => {}
        }
        Ok(())
    }

    pub fn finish(mut self, console: &mut Console) -> Done {
        self.buffer.clear();
        self.writer.finish(&mut self.buffer)?;
        Ok(console.write_all(&self.buffer)?)
    }
}
