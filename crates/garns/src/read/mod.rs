//! From bytes to [`Draft`]s.

mod decode;
mod line;
mod lines;
mod sized;

use std::io::Read;
use std::str::FromStr;

use crate::{Board, Draft, Error, Span, say};
use lines::Lines;

/// What each format implements.
trait Parser: Send {
    /// The next board, or why it cannot be read. It must leave `lines` at the board after that.
    fn next(&mut self, lines: &mut Lines) -> Option<Result<Draft, Error>>;
}

/// Reads the boards of a stream one by one, in memory that does not grow with their number.
///
/// A board that cannot be read gives an error, and the boards after it still follow. Input with
/// no board at all gives one error.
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
    parser: Box<dyn Parser>,
    found_any: bool,
}

impl<'a> Reader<'a> {
    /// Starts on `input`, which needs no buffering.
    pub fn new(input: impl Read + Send + 'a) -> Self {
        Reader { open: Open::new(Box::new(input)).map_err(Some) }
    }
}

const START: Span = Span::new(1, 1, 0);

impl<'a> Open<'a> {
    fn new(input: decode::Input<'a>) -> Result<Self, Error> {
        let (input, _) = decode::to_utf8(input)?;
        let mut lines = Lines::new(input);
        if let Some(failure) = lines.take_failure() {
            return Err(failure);
        }
        if lines.sample().len() < 64 && decode::text_of(lines.sample()).trim().is_empty() {
            return Err(Error::input(START, say::input_is_empty()));
        }
        if decode::is_binary(lines.sample()) {
            return Err(Error::input(START, say::input_is_binary()));
        }
        Ok(Open { lines, parser: Box::new(sized::Sized::default()), found_any: false })
    }
}

impl Iterator for Reader<'_> {
    type Item = Result<Draft, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        let open = match &mut self.open {
            Ok(open) => open,
            Err(error) => return error.take().map(Err),
        };
        let item = open.parser.next(&mut open.lines);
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
        let first =
            self.next().unwrap_or_else(|| Err(Error::input(START, say::no_board_found())))?;
        match self.next().transpose()? {
            Some(second) => Err(Error::input(second.start(), say::several_boards())),
            None => Ok(first),
        }
    }
}
