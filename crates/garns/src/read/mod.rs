//! From bytes to [`Draft`]s.

mod build;
mod decode;
mod detect;
mod foreign;
mod grid;
mod line;
mod lines;
mod links;
mod nested;
mod one_line;
mod opensudoku;
mod options;
mod rewrite;
mod sized;
mod sparse;
mod spelling;
mod text;
mod utf16;

use std::io::Read;
use std::str::FromStr;

use crate::{Board, Draft, Error, Span, say};
use detect::Detected;
pub(crate) use lines::Lines;
pub(crate) use nested::JSON_VERSION;
pub(crate) use one_line::{SOLUTION_REMNANT, half_board, is_comment, separates};
pub use options::{InputFormat, ReadOptions};
pub use rewrite::rewrite;
pub(crate) use text::OnePerLine;

/// What each format implements.
trait Parser: Send {
    /// The next board, or why it cannot be read. It must leave `lines` at the board after that.
    fn next(&mut self, lines: &mut Lines) -> Option<Result<Draft, Error>>;
}

/// Reads the boards of a stream one by one, in memory that does not grow with their number.
///
/// It knows the format and the encoding by the content. A board that cannot be read gives an
/// error, and the boards after it still follow. Input with no board at all gives one error.
///
/// ```
/// let text = "1\n1\n\n2\n1 2 3 4\n3 4";
/// let verdicts: Vec<bool> = garns::Reader::new(text.as_bytes())
///     .map(|draft| Ok(draft?.is_valid()))
///     .collect::<Result<_, garns::Error>>()?;
/// assert_eq!(verdicts, [true, false]);
/// # Ok::<(), garns::Error>(())
/// ```
pub struct Reader<'a> {
    /// The open stream, or the error that is still to be reported in its place.
    open: Result<Open<'a>, Option<Error>>,
}

struct Open<'a> {
    lines: Lines<'a>,
    format: Detected,
    transcodes: bool,
    found_any: bool,
    xml: Option<opensudoku::OpenSudoku<'a>>,
}

impl<'a> Reader<'a> {
    /// Starts on `input`, which needs no buffering.
    pub fn new(input: impl Read + Send + 'a) -> Self {
        Self::with_options(input, ReadOptions::new())
    }

    /// Starts on `input`, with some of what it would infer settled by `options`.
    pub fn with_options(input: impl Read + Send + 'a, options: ReadOptions) -> Self {
        Reader {
            open: Open::new(Box::new(input), options).map_err(Some),
        }
    }

    /// How its lines are read, if each stands alone and none has been taken yet.
    pub(crate) fn one_per_line(&self) -> Option<&OnePerLine> {
        match &self.open {
            Ok(Open {
                format: Detected::OnePerLine(format),
                lines,
                ..
            }) if lines.is_untouched() => Some(format),
            _ => None,
        }
    }

    /// Whether its text differs from the bytes of its input.
    pub(crate) fn transcodes(&self) -> bool {
        self.open.as_ref().is_ok_and(|open| open.transcodes)
    }

    /// Its text, if none has been taken yet.
    pub(crate) fn into_bytes(self) -> decode::Input<'a> {
        self.open
            .map_or(Box::new(std::io::empty()), |open| open.lines.into_bytes())
    }
}

const START: Span = Span::new(1, 1, 0);

impl<'a> Open<'a> {
    fn new(input: decode::Input<'a>, options: ReadOptions) -> Result<Self, Error> {
        let (input, transcodes) = decode::to_utf8(input)?;
        let mut lines = Lines::new(input);
        if let Some(failure) = lines.take_failure() {
            return Err(failure);
        }
        let format = detect::detect(lines.sample(), options.clone())?;
        let mut xml = None;
        if matches!(format, Detected::Xml) {
            let input = std::mem::replace(&mut lines, Lines::of_text(Vec::new(), 1)).into_bytes();
            xml = Some(opensudoku::OpenSudoku::new(input, options));
        }
        Ok(Open {
            lines,
            format,
            transcodes,
            found_any: false,
            xml,
        })
    }
}

impl Iterator for Reader<'_> {
    type Item = Result<Draft, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        let open = match &mut self.open {
            Ok(open) => open,
            Err(error) => return error.take().map(Err),
        };
        let item = match &mut open.format {
            Detected::OnePerLine(parser) => parser.next(&mut open.lines),
            Detected::Xml => open.xml.as_mut().and_then(Iterator::next),
            Detected::Other(parser) => parser.next(&mut open.lines),
        };
        // A board that a failure cut short is not the board in the file.
        let failure = open.lines.take_failure();
        if failure.is_none() && item.is_some() {
            open.found_any = true;
            return item;
        }
        let nothing = (!open.found_any).then(|| Error::input(START, say::no_board_found()));
        self.open = Err(None);
        failure.or(nothing).map(Err)
    }
}

/// Reads text that holds exactly one board.
impl FromStr for Draft {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Reader::new(text.as_bytes()).single()
    }
}

/// Reads text that holds exactly one board, with no unreadable, missing or surplus cell.
impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        text.parse::<Draft>()?.into_board()
    }
}

impl Reader<'_> {
    /// The one board in the input. Fails if there are more.
    pub fn single(mut self) -> Result<Draft, Error> {
        let first = self
            .next()
            .unwrap_or_else(|| Err(Error::input(START, say::no_board_found())))?;
        match self.next().transpose()? {
            Some(second) => Err(Error::input(second.start(), say::several_boards())),
            None => Ok(first),
        }
    }
}
