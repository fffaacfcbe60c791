//! The table of formats. The help, the completions, the bindings' types and the page's menu all
//! follow from it.

use std::ops::RangeInclusive;
use std::str::FromStr;

use garns_base::limits::BOX_SIDE;
use garns_base::{Error, Message, Named, named_enum, parse_name};

named_enum! {
    /// A family of input formats.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    #[non_exhaustive]
    pub enum InputFormat {
        /// `sized`: a header with the side of a box, then the cells.
        Sized = "sized",
        /// `line`: one board a line, data sets, strings of candidates and HoDoKu's lines included.
        Line = "line",
        /// `grid`: one row a line, bare or framed, with or without pencil marks.
        Grid = "grid",
        /// `csv`: a spreadsheet with a cell a field, or a data set with a board a field.
        Csv = "csv",
        /// `json`, `array` or `fpuzzles`: nested arrays, and the JSON of Garns and of puzzle editors.
        Json = "json",
        /// `opensudoku` or `xml`: OpenSudoku's XML.
        OpenSudoku = "opensudoku",
        /// `link` or `killer`: puzzle links and Killer strings.
        Link = "link",
    }
}

named_enum! {
    /// A format that Garns writes.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    #[non_exhaustive]
    pub enum OutputFormat {
        /// `sized`: holds any board.
        Sized = "sized",
        /// `line`: one character a cell, `.` for empty.
        Line = "line",
        /// `grid`: a framed grid, as forums like it.
        Grid = "grid",
        /// `csv`: a cell a field, 0 for empty.
        Csv = "csv",
        /// `json`: holds any board, an object a line.
        Json = "json",
        /// `fpuzzles`: the JSON of f-puzzles and SudokuPad.
        FPuzzles = "fpuzzles",
        /// `svg`: a picture for print.
        Svg = "svg",
        /// `pencilmarks`: a framed 9 × 9 grid with each cell's digit or candidates, as forums like it.
        PencilMarks = "pencilmarks",
        /// `sdx`: SudoCue's rows of digits and candidates, with `u` before an entry.
        Sdx = "sdx",
        /// `candidates`: 729 characters, nine for the candidates of each cell.
        Candidates = "candidates",
        /// `hodoku`: a line of HoDoKu's library, with `+` before an entry and the struck candidates.
        HoDoKu = "hodoku",
        /// `link`: opens the puzzle in SudokuPad, with its rules in words.
        Link = "link",
    }
}

mod say {
    garns_base::catalogue! {
        sized() { en: "text for any board", es: "texto para cualquier tablero" }
        line() { en: "one line", es: "una línea" }
        grid() { en: "a framed grid", es: "cuadrícula con marco" }
        csv() { en: "a spreadsheet", es: "una hoja de cálculo" }
        json() { en: "for programs", es: "para programas" }
        fpuzzles() { en: "for f-puzzles", es: "para f-puzzles" }
        svg() { en: "a picture for print", es: "una imagen para imprimir" }
        pencil_marks() { en: "pencil marks, for forums", es: "candidatos, para foros" }
        sdx() { en: "pencil marks, for SudoCue", es: "candidatos, para SudoCue" }
        candidates() { en: "pencil marks in 729 characters", es: "candidatos en 729 caracteres" }
        link() { en: "a link to play in SudokuPad", es: "un enlace para jugar en SudokuPad" }
        hodoku() { en: "a line for HoDoKu", es: "una línea para HoDoKu" }
    }
}

/// How much of a board a format can hold.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Holds {
    /// Only clues, and only of a board that has the default box shape and no other rule.
    Clues,
    /// The clues, entries and pencil marks of a classic board.
    Progress,
    /// Every rule that Garns checks, except for the few that `OutputFormat::check_losses` reports.
    Rules,
    /// Every rule that Garns checks, and also the names of unchecked rules.
    Everything,
}

/// What there is to know about an [`OutputFormat`].
#[doc(hidden)]
pub struct FormatFacts {
    /// The extension of its files.
    pub extension: &'static str,
    pub(crate) holds: Holds,
    /// The sides of the boards that it can hold.
    pub(crate) sides: RangeInclusive<u16>,
    /// Whether a board takes several lines, so that an empty line must set two boards apart.
    pub(crate) has_many_lines: bool,
    /// The family that reads it back.
    read_as: Option<InputFormat>,
}

impl OutputFormat {
    /// Its row in the table.
    #[doc(hidden)]
    #[rustfmt::skip]
    pub fn facts(self) -> FormatFacts {
        use Holds::{Clues, Everything, Progress, Rules};
        use InputFormat::{Csv, Grid, Json, Line, Link, Sized};
        let (extension, holds, sides, has_many_lines, read_as) = match self {
            Self::Sized       => ("txt",  Everything, 1..=u16::MAX, true,  Some(Sized)),
            Self::Line        => ("txt",  Clues,      4..=25,       false, Some(Line)),
            Self::Grid        => ("txt",  Clues,      4..=BOX_SIDE, true,  Some(Grid)),
            Self::Csv         => ("csv",  Clues,      4..=BOX_SIDE, true,  Some(Csv)),
            Self::Json        => ("json", Everything, 1..=u16::MAX, false, Some(Json)),
            Self::FPuzzles    => ("json", Rules,      1..=BOX_SIDE, false, Some(Json)),
            Self::Svg         => ("svg",  Rules,      1..=BOX_SIDE, false, None),
            Self::PencilMarks => ("txt",  Progress,   9..=9,        true,  Some(Grid)),
            Self::Sdx         => ("sdx",  Progress,   9..=9,        true,  Some(Grid)),
            Self::Candidates  => ("txt",  Progress,   9..=9,        false, Some(Line)),
            Self::HoDoKu      => ("txt",  Progress,   9..=9,        false, Some(Line)),
            Self::Link        => ("txt",  Rules,      1..=BOX_SIDE, false, Some(Link)),
        };
        FormatFacts { extension, holds, sides, has_many_lines, read_as }
    }

    /// What it is for, in a few words for a menu.
    #[doc(hidden)]
    pub fn purpose(self) -> Message {
        match self {
            Self::Sized => Message::new(say::sized()),
            Self::Line => Message::new(say::line()),
            Self::Grid => Message::new(say::grid()),
            Self::Csv => Message::new(say::csv()),
            Self::Json => Message::new(say::json()),
            Self::FPuzzles => Message::new(say::fpuzzles()),
            Self::Svg => Message::new(say::svg()),
            Self::PencilMarks => Message::new(say::pencil_marks()),
            Self::Sdx => Message::new(say::sdx()),
            Self::Candidates => Message::new(say::candidates()),
            Self::HoDoKu => Message::new(say::hodoku()),
            Self::Link => Message::new(say::link()),
        }
    }

    /// Whether it is the JSON of f-puzzles, bare or packed.
    #[doc(hidden)]
    pub fn is_fpuzzles(self) -> bool {
        matches!(self, Self::FPuzzles | Self::Link)
    }
}

impl FromStr for OutputFormat {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        parse_name(name)
    }
}

/// Reads the name of a family, or that of a format in it.
impl FromStr for InputFormat {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let family = match name.to_ascii_lowercase().as_str() {
            "array" => Some(InputFormat::Json),
            "xml" => Some(InputFormat::OpenSudoku),
            "killer" => Some(InputFormat::Link),
            _ => OutputFormat::named(name).and_then(|format| format.facts().read_as),
        };
        family.map_or_else(|| parse_name(name), Ok)
    }
}
