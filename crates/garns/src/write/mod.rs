//! From boards to text.

mod format;
mod fpuzzles;
mod plain;
mod positions;
mod sized;
mod svg;
mod symbols;
mod walkthrough;

use std::io::{self, Write};

use crate::board::Board;
use crate::draft::Draft;
use crate::error::{Error, ErrorKind};
use crate::lang::phrase::{escaped, joined};
use crate::lang::{Lang, say};
use crate::{json, limits};
pub use format::OutputFormat;
pub(crate) use sized::{entry_lines, marks_lines};
pub use symbols::Symbols;
pub use walkthrough::Walkthrough;

/// Writes boards one after another, so that a [`Reader`](crate::Reader) gives them back.
///
/// ```
/// use garns::{Board, OutputFormat, Writer};
///
/// let board: Board = "[[1,0,0,0], [0,0,0,0], [0,0,2,0], [0,0,0,0]]".parse()?;
/// let mut text = Vec::new();
/// let mut writer = Writer::new(OutputFormat::Line);
/// writer.write(&board, &mut text)?;
/// writer.finish(&mut text)?;
/// assert_eq!(text, b"1.........2.....\n");
/// # Ok::<(), garns::Error>(())
/// ```
#[derive(Debug)]
pub struct Writer {
    format: OutputFormat,
    lossy: bool,
    mark_findings: bool,
    symbols: Option<Symbols>,
    written: usize,
    sheet: svg::Sheet,
}

impl Writer {
    /// A writer that refuses to lose a rule.
    pub fn new(format: OutputFormat) -> Self {
        Writer {
            format,
            lossy: false,
            mark_findings: false,
            symbols: None,
            written: 0,
            sheet: Default::default(),
        }
    }

    /// Drops the rules that the format cannot hold, instead of refusing.
    #[must_use]
    pub fn lossy(self, lossy: bool) -> Self {
        Writer { lossy, ..self }
    }

    /// Marks the faulty cells, in a picture.
    #[must_use]
    pub fn mark_findings(self, mark_findings: bool) -> Self {
        Writer {
            mark_findings,
            ..self
        }
    }

    /// Chooses the language in which a picture states its board's rules. The default is English.
    #[must_use]
    pub fn lang(mut self, lang: Lang) -> Self {
        self.sheet.lang = lang;
        self
    }

    /// Writes values as `symbols`. Fails unless the format is `line`, `grid`, `csv` or `svg`, since the
    /// others are defined with numbers.
    pub fn symbols(self, symbols: Symbols) -> Result<Self, Error> {
        if self.format.holds_entries() && self.format != OutputFormat::Svg {
            return Err(Error::argument(say::only_numbers(self.format.name())));
        }
        Ok(Writer {
            symbols: Some(symbols),
            ..self
        })
    }

    /// Writes a board to `out`. A board that is refused writes nothing.
    pub fn write(&mut self, board: &Board, mut out: impl Write) -> Result<(), Error> {
        self.format.check_size(board.size())?;
        if let Some(symbols) = &self.symbols {
            symbols.require_enough(board.size())?;
        }
        let name = self.format.name();
        let losses = self.format.losses(&board.geometry);
        if !self.lossy && !losses.is_empty() {
            return Err(Error::new(
                ErrorKind::Loss,
                say::cannot_hold(name, joined(&losses, ", ")),
            ));
        }
        if self.format == OutputFormat::Svg && self.written == limits::SVG_BOARDS {
            return Err(Error::limit(say::too_many_pictures(limits::SVG_BOARDS)));
        }
        self.write_board(board, &mut out).map_err(cannot_write)?;
        self.written += 1;
        Ok(())
    }

    fn write_board(&mut self, board: &Board, out: &mut dyn Write) -> io::Result<()> {
        let fills_lines = matches!(
            self.format,
            OutputFormat::Sized
                | OutputFormat::Grid
                | OutputFormat::Csv
                | OutputFormat::PencilMarks
                | OutputFormat::Sdx
        );
        if fills_lines && self.written > 0 {
            writeln!(out)?;
        }
        let symbols = self.symbols.as_ref();
        match self.format {
            OutputFormat::Sized => sized::write(board, out),
            OutputFormat::Line => plain::line(&board.clues, symbols, out),
            OutputFormat::Grid => plain::grid(board, symbols, out),
            OutputFormat::Csv => plain::csv(&board.clues, symbols, out),
            OutputFormat::Json => json::write_line(&json::board(board), out),
            OutputFormat::FPuzzles => json::write_line(&fpuzzles::of(board), out),
            OutputFormat::PencilMarks => positions::forum_grid(board, out),
            OutputFormat::Sdx => positions::sdx(board, out),
            OutputFormat::Candidates => positions::candidate_string(board, out),
            OutputFormat::HoDoKu => positions::hodoku(board, out),
            OutputFormat::Svg => {
                let marked = if self.mark_findings {
                    board.findings().collect()
                } else {
                    Vec::new()
                };
                self.sheet.add(board, &marked, symbols);
                Ok(())
            }
        }
    }

    /// Ends the output. Pictures are written only now, all on one sheet.
    pub fn finish(self, mut out: impl Write) -> Result<(), Error> {
        self.sheet.write(&mut out).map_err(cannot_write)
    }

    /// One board as text.
    pub fn text(mut self, board: &Board) -> Result<String, Error> {
        let mut bytes = Vec::new();
        self.write(board, &mut bytes)?;
        self.finish_text(bytes)
    }

    fn finish_text(self, mut bytes: Vec<u8>) -> Result<String, Error> {
        self.finish(&mut bytes)?;
        Ok(String::from_utf8_lossy(&bytes).into_owned())
    }
}

impl Draft {
    /// What could be read, as SVG, with every finding marked: those of damaged cells too.
    pub fn picture(&self) -> Result<String, Error> {
        let mut writer = Writer::new(OutputFormat::Svg);
        writer.format.check_size(self.board.size())?;
        writer
            .sheet
            .add(&self.board, &self.findings().collect::<Vec<_>>(), None);
        writer.finish_text(Vec::new())
    }
}

fn cannot_write(error: io::Error) -> Error {
    Error::new(
        ErrorKind::Io,
        say::cannot_write(escaped(&error.to_string())),
    )
}

/// The board in the sized format.
impl std::fmt::Display for Board {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(
            &Writer::new(OutputFormat::Sized)
                .text(self)
                .map_err(|_| std::fmt::Error)?,
        )
    }
}
