//! From bytes to [`Draft`]s.
//!
//! `decode` and `lines` turn the bytes into lines. XML is known by its first lines and has a reader
//! of its own. All other text goes through the `finder`.
//!
//! | Modules | Job |
//! |---|---|
//! | `sized`, `links`, `nested` | Read the formats that say what they are, and anything in brackets |
//! | `one_line`, `grid`, `marks`, `maps`, `overlap` | Propose readings of plain text |
//! | `guesser`, `setting`, `evidence`, `proposal` | Weigh each reading against "this is no Sudoku", and choose one |
//! | `leftover` | Tells which of the remaining lines must be reported |
//! | `assembly` | Joins boards with their captions and maps |

mod assembly;
mod bounds;
mod build;
mod collection;
pub(crate) mod decode;
mod evidence;
mod fields;
mod finder;
mod foreign;
mod grid;
mod guesser;
mod keywords;
mod kind;
mod leftover;
mod line;
mod lines;
mod links;
mod maps;
mod marks;
mod nested;
mod one_line;
mod opensudoku;
mod options;
mod outside;
mod overlap;
mod proposal;
mod setting;
mod sized;
mod sparse;
mod spelling;

use std::collections::VecDeque;
use std::io::{self, Read};
use std::str::FromStr;

use garns_base::{Error, Span};

use crate::board::Board;
use crate::draft::Draft;
use crate::formats::InputFormat;
use crate::say;
pub use bounds::Bounds;
pub(crate) use collection::{CollectionFormat, TextReader};
use decode::Input;
pub(crate) use fields::separates;
pub use fields::{csv_fields, is_csv_record};
pub(crate) use kind::is_comment;
use line::Line;
pub(crate) use lines::{LineStream, first_line};
pub(crate) use nested::JSON_VERSION;
pub(crate) use nested::fpuzzles::keys as fpuzzles_keys;
pub(crate) use one_line::{SOLUTION_REMNANT, half_board};
use opensudoku::OpenSudoku;
pub use options::ReadOptions;
pub(crate) use options::expand_alphabet;
use overlap::Joiner;
pub(crate) use overlap::shape_shows_layout;
use setting::Setting;

/// The boards and errors that are waiting to be returned, in the order of the input.
type Results = VecDeque<Result<Draft, Error>>;

/// The place of an error that concerns the whole input.
const START: Span = Span::new(1, 1, 0);
/// This many lines that are not blank are sampled, to recognise XML or a collection.
const SAMPLE_LINES: usize = 256;
/// A blank input shorter than this is reported as empty. In a longer one, a board may still follow
/// the sample.
const EMPTY_BYTES: usize = 1024;

fn no_board() -> Error {
    Error::nothing_found(START, say::no_board_found())
}

/// Reads the boards of a stream one by one, in memory that does not grow with their number.
///
/// It knows the format, the encoding and gzip by the content. A board that cannot be read gives an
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
    source: Source<'a>,
    /// The format of the lines, if the input is a collection: a long list of one-line boards.
    collection: Option<CollectionFormat>,
    /// Whether the input is unpacked from gzip, or converted from UTF-16.
    transcodes: bool,
    options: ReadOptions,
    /// Present if the options name a layout.
    joiner: Option<Box<Joiner>>,
    found_any: bool,
}

enum Source<'a> {
    Text(Box<TextReader<Input<'a>>>),
    Xml(Box<OpenSudoku<'a>>),
    /// The error that is still to be reported, if any.
    Ended(Option<Error>),
}

impl Source<'_> {
    fn next(&mut self) -> Option<Result<Draft, Error>> {
        match self {
            Source::Text(text) => text.next(),
            Source::Xml(games) => games.next(),
            Source::Ended(error) => error.take().map(Err),
        }
    }

    fn bounds(&self) -> Bounds {
        match self {
            Source::Text(text) => text.bounds(),
            Source::Xml(games) => games.bounds,
            Source::Ended(_) => Bounds::default().to_end_of_input(),
        }
    }
}

impl<'a> Reader<'a> {
    /// Starts on `input`, which needs no buffering.
    pub fn new(input: impl Read + Send + 'a) -> Self {
        Self::with_options(input, ReadOptions::new())
    }

    /// Starts on `input`, with some of what it would infer settled by `options`.
    pub fn with_options(input: impl Read + Send + 'a, options: ReadOptions) -> Self {
        match decode::to_text(Box::new(input)) {
            Ok((text, transcodes)) => Reader::of_text(text, transcodes, options),
            Err(error) => Reader::failing(error.into()),
        }
    }

    fn of_text(text: Input<'a>, transcodes: bool, options: ReadOptions) -> Self {
        Reader::open(text, transcodes, options).unwrap_or_else(Reader::failing)
    }

    fn failing(error: Error) -> Self {
        Reader {
            source: Source::Ended(Some(error)),
            collection: None,
            transcodes: false,
            options: ReadOptions::new(),
            joiner: None,
            found_any: false,
        }
    }

    fn open(input: Input<'a>, transcodes: bool, options: ReadOptions) -> Result<Self, Error> {
        let joiner = match &options.layout {
            Some(layout) => Some(Box::new(Joiner::new(layout, &options)?)),
            None => None,
        };
        let mut lines = LineStream::new(input);
        let bytes = lines.sample()?;
        let sample = sample_lines(bytes)?;
        let is_all = bytes.len() < lines::CHUNK && sample.len() < SAMPLE_LINES;
        let is_xml = match options.format {
            Some(format) => format == InputFormat::OpenSudoku,
            None => opensudoku::is_xml(&sample),
        };
        let collection = if is_xml {
            None
        } else {
            CollectionFormat::of(&sample, &options)
        };
        let source = if is_xml {
            Source::Xml(Box::new(OpenSudoku::new(
                Box::new(lines.into_bytes()),
                options.clone(),
            )))
        } else if let Some(format) = collection.clone() {
            Source::Text(Box::new(TextReader::of_collection(lines, format)))
        } else {
            Source::Text(Box::new(TextReader::new(
                lines,
                Setting::of_sample(&sample, is_all, options.clone()),
            )))
        };
        Ok(Reader {
            source,
            collection,
            transcodes,
            options,
            joiner,
            found_any: false,
        })
    }

    /// Whether the input has no board, and nothing that could be a damaged one. A folder's notes and
    /// settings are like that.
    pub fn holds_no_board(mut self) -> bool {
        self.all(|result| result.is_err_and(|error| error.finds_nothing()))
    }

    /// Starts again, with the text passed through the stream that `wrap` puts around it. Call it
    /// before any board has been read.
    pub(crate) fn through(self, wrap: impl FnOnce(Input<'a>) -> Input<'a>) -> Self {
        if matches!(self.source, Source::Ended(_)) {
            return self;
        }
        let (transcodes, options) = (self.transcodes, self.options.clone());
        Reader::of_text(wrap(self.into_bytes()), transcodes, options)
    }

    /// The bounds of the board or the error that was given last.
    pub(crate) fn bounds(&self) -> Bounds {
        match (&self.joiner, &self.source) {
            (Some(joiner), Source::Text(_) | Source::Xml(_)) => joiner.bounds,
            _ => self.source.bounds(),
        }
    }

    /// The format of the lines, if the input is a collection and no line has been read yet.
    pub(crate) fn collection_format(&self) -> Option<&CollectionFormat> {
        match &self.source {
            Source::Text(text) if text.lines.is_untouched() => self.collection.as_ref(),
            _ => None,
        }
    }

    /// Whether the input is unpacked or converted, so that the text differs from its bytes.
    pub(crate) fn transcodes(&self) -> bool {
        self.transcodes
    }

    /// The input as a stream of text. Call it before any board has been read.
    pub(crate) fn into_bytes(self) -> Input<'a> {
        match self.source {
            Source::Text(text) => Box::new(text.lines.into_bytes()),
            Source::Xml(games) => games.into_input(),
            Source::Ended(_) => Box::new(io::empty()),
        }
    }
}

/// The first lines of an input that starts with `bytes`. Fails if it is empty, or is not text.
fn sample_lines(bytes: &[u8]) -> Result<Vec<Line>, Error> {
    let lines = LineStream::new(bytes).filter(|line| !line.is_blank());
    let sample: Vec<Line> = lines.take(SAMPLE_LINES).collect();
    if sample.is_empty() && bytes.len() < EMPTY_BYTES {
        return Err(Error::nothing_found(START, say::input_is_empty()));
    }
    if bytes.starts_with(b"PAR1\x15") {
        return Err(Error::nothing_found(START, say::input_is_parquet()));
    }
    if decode::is_binary(bytes) && !sample.first().is_some_and(sized::is_header) {
        return Err(Error::nothing_found(START, say::input_is_binary()));
    }
    Ok(sample)
}

/// Whether a line names the columns of a data set.
pub(crate) fn names_columns(line: &[u8]) -> bool {
    one_line::is_column_names(&Line::new(1, line))
}

impl Iterator for Reader<'_> {
    type Item = Result<Draft, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        let item = match (&mut self.source, &mut self.joiner) {
            (ended @ Source::Ended(_), _) => return ended.next(),
            (source, None) => source.next(),
            (source, Some(joiner)) => joiner.next(&mut || Some((source.next()?, source.bounds()))),
        };
        if item.is_some() {
            self.found_any = true;
            return item;
        }
        self.source = Source::Ended(None);
        if self.found_any {
            None
        } else {
            Some(Err(no_board()))
        }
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
        let first = self.next().unwrap_or_else(|| Err(no_board()))?;
        match self.next().transpose()? {
            Some(second) => Err(Error::input(second.start(), say::several_boards())),
            None => Ok(first),
        }
    }
}
