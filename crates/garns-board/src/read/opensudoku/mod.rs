//! OpenSudoku's XML: a `game` element for each board. Entities are never expanded.

mod feed;

use std::collections::VecDeque;
use std::io;

use garns_base::phrase::{count, escaped, quoted};
use garns_base::{Error, Span, limits};
use garns_rules::Cell;
use itertools::Itertools;
use quick_xml::events::{BytesStart, Event};

use super::build::{Context, Written};
use super::decode::Input;
use super::line::{Line, Token};
use super::sparse::Sparse;
use super::{Bounds, ReadOptions, leftover};
use crate::draft::Draft;
use crate::say;
use feed::Feed;

const SIDE: usize = 9;
/// XML shows itself within this many lines.
const OPENING_LINES: usize = 4;
/// Only this many characters of a game are read, which is enough to report that it is too long.
const LONGEST_GAME: usize = 1024;

pub(super) fn is_xml(sample: &[Line]) -> bool {
    let openings = ["<?xml", "<!DOCTYPE", "<opensudoku", "<ksudoku"];
    let mut first_lines = sample.iter().take(OPENING_LINES);
    if first_lines
        .clone()
        .any(|line| line.text().contains("<html") || line.text().contains("DOCTYPE html"))
    {
        return false;
    }
    first_lines.any(|line| {
        let text = line.text().trim_start();
        openings.iter().any(|opening| text.starts_with(opening)) || text.contains("<game data=")
    })
}

/// The games of a file. Each is a board or an error.
pub(super) struct OpenSudoku<'a> {
    xml: quick_xml::Reader<Feed<'a>>,
    options: ReadOptions,
    root: Root,
    ready: VecDeque<(Result<Draft, Error>, Bounds)>,
    /// Whether the last game has an end tag still to come.
    is_in_game: bool,
    /// Where the last tag outside a game ends.
    syntax_end: Span,
    /// The bounds of the result that was given last.
    pub bounds: Bounds,
    has_ended: bool,
}

/// The state of the outermost element.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Root {
    Closed,
    Open,
    /// The root is not `opensudoku`, which has been reported. It may only be misspelt, so games are
    /// still read.
    Foreign,
}

impl<'a> OpenSudoku<'a> {
    pub fn new(input: Input<'a>, options: ReadOptions) -> Self {
        let mut xml = quick_xml::Reader::from_reader(Feed::new(input));
        let config = xml.config_mut();
        config.check_end_names = false;
        config.allow_unmatched_ends = true;
        config.allow_dangling_amp = true;
        OpenSudoku {
            xml,
            options,
            root: Root::Closed,
            ready: VecDeque::new(),
            is_in_game: false,
            syntax_end: Bounds::default().syntax_end,
            bounds: Bounds::default(),
            has_ended: false,
        }
    }

    /// The input again, if no game has been read.
    pub fn into_input(self) -> Input<'a> {
        self.xml.into_inner().into_input()
    }

    /// Queues a result whose text ends at `end`.
    fn add(&mut self, result: Result<Draft, Error>, end: Span) {
        let bounds = Bounds {
            end,
            syntax_end: self.syntax_end,
        };
        self.ready.push_back((result, bounds));
    }

    /// Reads the next tag or text. An error is one that ends the file.
    fn step(&mut self) -> Result<(), Error> {
        let mut buffer = Vec::new();
        self.xml.get_mut().bytes_read = 0;
        let event = self.xml.read_event_into(&mut buffer);
        let feed = self.xml.get_ref();
        if feed.bytes_read > limits::LINE_BYTES {
            return Err(Error::limit(say::tag_too_long(limits::LINE_BYTES)).at(feed.tag_span()));
        }
        match event {
            Ok(Event::Start(tag)) => self.open(&tag, false),
            Ok(Event::Empty(tag)) => self.open(&tag, true),
            Ok(Event::End(tag)) => self.close(tag.name().as_ref()),
            Ok(Event::Eof) if self.root == Root::Open => {
                return Err(Error::input(feed.tag_span(), say::cut_off()));
            }
            Ok(Event::Eof) => self.has_ended = true,
            Ok(Event::Text(_) | Event::GeneralRef(_)) => return Ok(()),
            Ok(_) => {}
            Err(quick_xml::Error::Io(cause)) => return Err(io::Error::other(cause).into()),
            Err(cause) => {
                let cause = cause.to_string();
                return Err(Error::input(feed.tag_span(), say::bad_xml(escaped(&cause))));
            }
        }
        self.report_lost_games();
        Ok(())
    }

    fn open(&mut self, tag: &BytesStart, is_empty: bool) {
        let feed = self.xml.get_ref();
        let name = tag.name().as_ref().to_ascii_lowercase();
        let is_game = name == "game";
        let has_data = tag.contains("data=");
        if self.root == Root::Foreign && !(is_game && has_data) {
            return;
        }
        if is_root(&name) && !is_empty {
            self.root = Root::Open;
        }
        let (span, end) = (feed.tag_span(), feed.end_of_tag());
        if feed.is_damaged || has_data && !is_game {
            self.add(Err(Error::input(span, say::tag_is_damaged())), end);
        } else if is_game {
            self.add(game(tag, feed, &self.options), end);
            self.is_in_game = !is_empty;
        } else if self.root == Root::Closed && !is_root(&name) {
            self.root = Root::Foreign;
            let cause = say::format_not_read(quoted(&name));
            let error = match name.contains("sudoku") {
                true => Error::input(span, cause),
                false => Error::nothing_found(span, cause),
            };
            self.add(Err(error), end);
        } else if !self.is_in_game {
            self.syntax_end = end;
        }
    }

    fn close(&mut self, name: &str) {
        let end = self.xml.get_ref().end_of_tag();
        if self.root == Root::Open && is_root(name) {
            self.root = Root::Closed;
            self.is_in_game = false;
        }
        if !self.is_in_game {
            self.syntax_end = end;
        } else if name.eq_ignore_ascii_case("game") {
            self.is_in_game = false;
            if let Some((_, bounds)) = self.ready.back_mut() {
                bounds.end = end;
            }
        }
    }

    /// Reports text after a tag that looks like a game which has lost its `<` or its first line.
    /// Text that could be cells is reported too, if it is outside the root element.
    fn report_lost_games(&mut self) {
        let feed = self.xml.get_ref();
        let text = feed.rest().trim();
        if self.root == Root::Foreign || text.is_empty() {
            return;
        }
        let (span, end) = (feed.span_of(text), feed.end_of_text());
        if text.contains("/>") || text.contains(" data=") {
            self.add(Err(Error::input(span, say::tag_is_damaged())), end);
        } else if self.root == Root::Closed
            && (text.lines()).any(|line| leftover::text_could_be_cells(line, &self.options))
        {
            self.add(Err(leftover::unused_cells(span)), end);
        }
    }
}

impl Iterator for OpenSudoku<'_> {
    type Item = Result<Draft, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        // A game is held back until its end tag is read, or until there is another result.
        while self.ready.len() <= usize::from(self.is_in_game) && !self.has_ended {
            if let Err(error) = self.step() {
                self.has_ended = true;
                self.add(Err(error), Bounds::END_OF_INPUT);
            }
        }
        let (result, bounds) = self.ready.pop_front()?;
        self.bounds = bounds;
        Some(result)
    }
}

/// One fork of the app calls its root `opensudoku2`.
fn is_root(name: &str) -> bool {
    name.to_ascii_lowercase().starts_with("opensudoku")
}

fn game(tag: &BytesStart, feed: &Feed, options: &ReadOptions) -> Result<Draft, Error> {
    let data = match tag.try_get_attribute("data") {
        Ok(Some(data)) => data.value,
        Ok(None) => return Err(Error::input(feed.tag_span(), say::missing_key("data"))),
        Err(_) => return Err(Error::input(feed.tag_span(), say::tag_is_damaged())),
    };
    let text = data.trim();
    let data = Token {
        text,
        span: feed.span_of(text),
    };
    let mut draft = if text.contains('|') {
        saved_game(data, options)?
    } else {
        let cells = Written::Unbroken(data.chars().take(LONGEST_GAME).collect());
        Context::new(options, SIDE, data.span).draft(&cells, None)?
    };
    draft.excerpt = feed.excerpt();
    Ok(draft)
}

/// The app's own export: a line such as `version: 1`, then `value|notes|editable|` for each cell.
fn saved_game(data: Token, options: &ReadOptions) -> Result<Draft, Error> {
    let version = data.text.trim_start_matches("version:").trim_start();
    let Some(body) = version.strip_prefix(|c: char| c.is_ascii_digit()) else {
        return Err(Error::input(data.span, say::malformed(quoted(data.text))));
    };
    let body = body.trim_start_matches("&#13;").trim_start_matches("&#10;");
    let fields = body.split('|').map(str::trim);
    let cells: Vec<(&str, &str, &str)> = fields.tuples().collect();
    if cells.len() != SIDE * SIDE {
        let cause = say::wrong_cell_count(count(cells.len(), say::cells()), SIDE);
        return Err(Error::input(data.span, cause));
    }
    let geometry = options
        .geometry(SIDE)
        .map_err(|error| error.at(data.span))?;
    let mut board = Sparse::new(geometry, data.span, options)?;
    for (index, (value, notes, editable)) in cells.into_iter().enumerate() {
        let cell = Cell::at(index, SIDE);
        if value.is_empty() || !matches!(editable, "0" | "1") {
            let text = [value, notes, editable].join("|");
            let cause = say::at_cell(cell, say::malformed(quoted(&text)));
            return Err(Error::input(data.span, cause));
        }
        let value = if value == "0" { "" } else { value };
        board.put(cell, value, data.span, editable == "0")?;
    }
    Ok(board.into_draft())
}
