//! From boards to text.

mod fpuzzles;
#[doc(hidden)]
pub mod html;
pub mod json;
mod losses;
mod plain;
mod positions;
mod sized;
mod svg;

use std::io::{self, Write};

use garns_base::phrase::escaped;
use garns_base::{Error, ErrorKind, Lang, Named, limits};
use itertools::Itertools;

use crate::board::Board;
use crate::draft::Draft;
use crate::draw::{Drawing, Picture};
use crate::formats::OutputFormat;
use crate::say;
use crate::symbols::Symbols;
pub use losses::Omission;
pub(crate) use sized::{entry_lines, marks_lines};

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
    lang: Lang,
    drawing: Drawing,
}

impl Writer {
    /// A writer that refuses to lose a rule, or an entry that contradicts its clue.
    pub fn new(format: OutputFormat) -> Self {
        Writer {
            format,
            lossy: false,
            mark_findings: false,
            symbols: None,
            written: 0,
            lang: Lang::default(),
            drawing: Drawing::default(),
        }
    }

    /// Drops what the format cannot hold, instead of refusing.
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

    /// Chooses the language in which a picture or a link states its board's rules. The default is English.
    #[must_use]
    pub fn lang(self, lang: Lang) -> Self {
        Writer { lang, ..self }
    }

    /// Writes values as `symbols`. Fails unless the format is `line`, `grid`, `csv` or `svg`, since the
    /// others are defined with numbers.
    pub fn symbols(self, symbols: Symbols) -> Result<Self, Error> {
        let takes_symbols =
            |format: OutputFormat| !format.holds_entries() || format == OutputFormat::Svg;
        if !takes_symbols(self.format) {
            let others = OutputFormat::ALL
                .iter()
                .filter(|&&format| takes_symbols(format));
            let others = others.map(|format| format.name()).join(", ");
            return Err(Error::argument(say::only_numbers(
                self.format.name(),
                others,
            )));
        }
        Ok(Writer {
            symbols: Some(symbols),
            ..self
        })
    }

    /// Writes a board to `out`. A board that is refused writes nothing.
    pub fn write(&mut self, board: &Board, out: impl Write) -> Result<(), Error> {
        self.write_with_solution(board, None, out)
    }

    /// The same, but `json`, `fpuzzles` and `link` also hold the puzzle's solution, by which SudokuPad checks
    /// its player's work. Its values are in reading order, and are written unchecked.
    pub fn write_with_solution(
        &mut self,
        board: &Board,
        solution: Option<&[u16]>,
        mut out: impl Write,
    ) -> Result<(), Error> {
        self.format.check_shape(&board.geometry)?;
        if let Some(symbols) = &self.symbols {
            symbols.require_enough(board.size())?;
        }
        if !self.lossy {
            self.format.check_losses(board)?;
        }
        if self.format == OutputFormat::Svg && self.written == limits::SVG_BOARDS {
            return Err(Error::limit(say::too_many_pictures(limits::SVG_BOARDS)));
        }
        self.write_board(board, solution, &mut out)
            .map_err(cannot_write)?;
        self.written += 1;
        Ok(())
    }

    fn write_board(
        &mut self,
        board: &Board,
        solution: Option<&[u16]>,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        if self.format.facts().has_many_lines && self.written > 0 {
            writeln!(out)?;
        }
        let symbols = self.symbols.as_ref();
        match self.format {
            OutputFormat::Sized => sized::write(board, &[], out),
            OutputFormat::Line => plain::line(&board.clues, symbols, out),
            OutputFormat::Grid => plain::grid(board, symbols, out),
            OutputFormat::Csv => plain::csv(&board.clues, symbols, out),
            OutputFormat::Json => json::write_line(&json::board_stating(board, solution), out),
            OutputFormat::FPuzzles => json::write_line(&fpuzzles::of(board, solution), out),
            OutputFormat::Link => writeln!(out, "{}", fpuzzles::link(board, solution, self.lang)?),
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
                self.drawing
                    .add(Picture::of(board, &marked, symbols), Some(self.lang));
                Ok(())
            }
        }
    }

    /// Ends the output. Pictures are written only now, all on one sheet.
    pub fn finish(self, mut out: impl Write) -> Result<(), Error> {
        out.write_all(self.drawing.svg().as_bytes())
            .map_err(cannot_write)
    }

    /// The pictures that have been written.
    #[doc(hidden)]
    pub fn into_drawing(self) -> Drawing {
        self.drawing
    }

    /// One board as text.
    pub fn text(mut self, board: &Board) -> Result<String, Error> {
        let mut bytes = Vec::new();
        self.write(board, &mut bytes)?;
        self.finish(&mut bytes)?;
        Ok(String::from_utf8_lossy(&bytes).into_owned())
    }
}

impl Draft {
    /// What could be read, as SVG, with every finding marked: those of damaged cells too.
    pub fn picture(&self) -> Result<String, Error> {
        OutputFormat::Svg.check_shape(&self.board.geometry)?;
        let findings: Vec<_> = self.findings().collect();
        let mut drawing = Drawing::default();
        drawing.add(
            Picture::of(&self.board, &findings, None),
            Some(Lang::default()),
        );
        Ok(drawing.svg())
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
