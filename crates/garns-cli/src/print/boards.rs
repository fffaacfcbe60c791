//! Writes boards to standard output in one of the library's formats.

use std::io::Write;

use garns::{Board, ErrorKind, Message, Omission, OutputFormat, Symbols, Writer};

use crate::console::{CliResult, Console, Stop};
use crate::input::Item;
use crate::say;
use crate::solving::Timeout;
use crate::target::Target;

/// A [`Writer`] on standard output. Each board goes through a buffer, so that a failure of the
/// output is not mistaken for the writer's refusal of the board.
pub struct BoardOutput {
    format: OutputFormat,
    is_png: bool,
    writer: Writer,
    buffer: Vec<u8>,
    /// The name of the last board's source.
    source: String,
    /// The omissions that have been reported for that source.
    warned: Vec<Omission>,
    /// What there is to say about the last board that was written.
    warning: Option<Message>,
}

impl BoardOutput {
    /// `writer` is one for the target's format.
    pub fn new(
        Target { format, is_png }: Target,
        writer: Writer,
        symbols: &Option<Symbols>,
    ) -> CliResult<Self> {
        let writer = writer.lang(crate::locale::lang());
        Ok(BoardOutput {
            format,
            is_png,
            writer: match symbols {
                Some(symbols) => writer.symbols(symbols.clone())?,
                None => writer,
            },
            buffer: Vec::new(),
            source: String::new(),
            warned: Vec::new(),
            warning: None,
        })
    }

    /// Writes the board of `item` with the solution that it states. Each kind of thing that the format
    /// leaves out gets one warning for each source.
    pub fn write_as_read(&mut self, item: &Item, console: &mut Console) -> CliResult {
        if self.source != item.source.name {
            self.source = item.source.name.clone();
            self.warned.clear();
        }
        for omission in Omission::ALL {
            if !self.warned.contains(&omission) && self.format.omits(omission, &item.draft) {
                self.warned.push(omission);
                console.warn(item.at_start(omission.message(self.format)));
            }
        }
        self.write_for(
            item,
            item.draft.board(),
            item.draft.stated_solution(),
            console,
        )
    }

    /// Writes a board, and any solution that is `stated` for it. If the writer refuses it, the refusal
    /// is returned inside `Ok`.
    pub fn write(
        &mut self,
        board: &Board,
        stated: Option<Vec<u16>>,
        console: &mut Console,
    ) -> CliResult<Option<garns::Error>> {
        self.buffer.clear();
        let solution = Timeout::USUAL
            .solver()
            .solution_to_write(board, stated, self.format);
        self.warning = solution.as_ref().err().cloned();
        let solution = solution.unwrap_or_default();
        let refusal = self
            .writer
            .write_with_solution(board, solution.as_deref(), &mut self.buffer)
            .err();
        console.write_all(&self.buffer)?;
        Ok(refusal)
    }

    /// Writes a board that was made from `item`, and any solution that is `stated` for it. If the format
    /// cannot hold it, that is reported at the item's place and the run goes on.
    pub fn write_for(
        &mut self,
        item: &Item,
        board: &Board,
        stated: Option<Vec<u16>>,
        console: &mut Console,
    ) -> CliResult {
        if self.format == OutputFormat::Json {
            let json = garns::json::board_stating(board, stated.as_deref());
            return super::json(console, item, json);
        }
        let lossy_helps = |format| Writer::new(format).lossy(true).text(board).is_ok();
        match self.write(board, stated, console)? {
            Some(loss) if loss.kind() == ErrorKind::Loss && lossy_helps(self.format) => {
                console.refuse_board(item.at_start(say::or_lossy(loss)))?
            }
            Some(error) if matches!(error.kind(), ErrorKind::Argument | ErrorKind::Loss) => {
                console.refuse_board(item.at_start(error))?
            }
            Some(error) => return Err(Stop::because(item.at_start(error))),
            None => self
                .warning
                .iter()
                .for_each(|warning| console.warn(item.at_start(warning))),
        }
        Ok(())
    }

    pub fn finish(mut self, console: &mut Console) -> CliResult {
        if self.is_png {
            #[cfg(feature = "scan")]
            return console.write_binary(&garns_book::png(self.writer)?);
        }
        self.buffer.clear();
        self.writer.finish(&mut self.buffer)?;
        Ok(console.write_all(&self.buffer)?)
    }
}
