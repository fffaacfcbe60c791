//! Cuts a stream into lines, with a bounded look ahead.

use std::collections::VecDeque;
use std::io::{self, Read};

use super::decode::Input;
use super::line::Line;
use crate::{Error, Span, limits, say};

/// Bytes asked of the input at a time. The first lot is the sample that a format is known by.
const CHUNK: usize = 64 << 10;
/// Looking ahead stops after this many bytes.
const AHEAD_BYTES: usize = 4 << 20;

/// The lines of a stream. They end in LF, CRLF or CR.
///
/// A failure ends the lines and is kept for [`Lines::take_failure`], so that parsers need not
/// pass it along.
pub(crate) struct Lines<'a> {
    input: Input<'a>,
    buffer: Vec<u8>,
    /// How much of `buffer` has been cut into lines.
    used: usize,
    exhausted: bool,
    /// The place of the next byte.
    number: u64,
    column: u32,
    ahead: VecDeque<Line>,
    ahead_bytes: usize,
    in_pieces: bool,
    failure: Option<Error>,
}

impl<'a> Lines<'a> {
    pub fn new(input: Input<'a>) -> Self {
        let mut lines = Lines {
            input,
            exhausted: false,
            ..Lines::of_text(Vec::new(), 1)
        };
        lines.refill();
        lines
    }

    /// The lines of text that is all in memory, the first of them numbered `number`.
    pub fn of_text(text: Vec<u8>, number: u64) -> Self {
        Lines {
            input: Box::new(io::empty()),
            buffer: text,
            used: 0,
            exhausted: true,
            number,
            column: 1,
            ahead: VecDeque::new(),
            ahead_bytes: 0,
            in_pieces: false,
            failure: None,
        }
    }

    pub fn is_untouched(&self) -> bool {
        (self.number, self.column) == (1, 1)
    }

    /// All of the input again, if it is untouched.
    pub fn into_bytes(self) -> Input<'a> {
        Box::new(io::Cursor::new(self.buffer).chain(self.input))
    }

    /// The first bytes of the input. Ask before taking any line.
    pub fn sample(&self) -> &[u8] {
        &self.buffer
    }

    /// Lets a line pass the limit, by handing it out in pieces that end at a space or a comma.
    pub fn allow_pieces(&mut self) {
        self.in_pieces = true;
    }

    pub fn take_failure(&mut self) -> Option<Error> {
        self.failure.take()
    }

    /// The line `distance` lines after the next, unless that is too far to look.
    pub fn peek(&mut self, distance: usize) -> Option<&Line> {
        while self.ahead.len() <= distance && self.ahead_bytes < AHEAD_BYTES {
            let line = self.cut()?;
            self.ahead_bytes += weight(&line);
            self.ahead.push_back(line);
        }
        self.ahead.get(distance)
    }

    fn cut(&mut self) -> Option<Line> {
        let (length, ending) = loop {
            let rest = &self.buffer[self.used..];
            let window = &rest[..rest.len().min(limits::LINE_BYTES + 1)];
            match memchr::memchr2(b'\n', b'\r', window) {
                Some(end) if rest[end..].starts_with(b"\r\n") => break (end, 2),
                // A CR at the very end of the buffer may be half of a CRLF.
                Some(end) if &rest[end..] != b"\r" || self.exhausted => break (end, 1),
                None if window.len() > limits::LINE_BYTES => return self.cut_piece(),
                None if self.exhausted && rest.is_empty() => return None,
                None if self.exhausted => break (rest.len(), 0),
                _ => self.refill(),
            }
        };
        let line = self.take_bytes(length);
        self.used += ending;
        (self.number, self.column) = (self.number + 1, 1);
        Some(line)
    }

    fn cut_piece(&mut self) -> Option<Line> {
        let window = &self.buffer[self.used..][..limits::LINE_BYTES];
        let Some(end) = memchr::memrchr3(b' ', b'\t', b',', window).filter(|_| self.in_pieces)
        else {
            let span = Span::new(self.number, self.column, 0);
            self.fail(Error::limit(say::line_too_long(limits::LINE_BYTES)).at(span));
            return None;
        };
        let mut line = self.take_bytes(end + 1);
        line.runs_on = true;
        self.column = self
            .column
            .saturating_add(line.raw().chars().count() as u32);
        Some(line)
    }

    fn take_bytes(&mut self, length: usize) -> Line {
        let mut line = Line::new(self.number, &self.buffer[self.used..][..length]);
        line.column = self.column;
        self.used += length;
        line
    }

    fn refill(&mut self) {
        self.buffer.drain(..self.used);
        self.used = 0;
        self.buffer.reserve(CHUNK);
        let read: io::Result<usize> = self
            .input
            .by_ref()
            .take(CHUNK as u64)
            .read_to_end(&mut self.buffer);
        match read {
            Ok(read) => self.exhausted = read < CHUNK,
            Err(error) => self.fail(error.into()),
        }
    }

    /// Ends the lines with this failure.
    pub fn refuse(&mut self, error: Error) {
        self.ahead.clear();
        self.fail(error);
    }

    fn fail(&mut self, error: Error) {
        (self.failure, self.exhausted, self.used) = (Some(error), true, self.buffer.len());
    }
}

impl Iterator for Lines<'_> {
    type Item = Line;

    fn next(&mut self) -> Option<Line> {
        let peeked = self
            .ahead
            .pop_front()
            .inspect(|line| self.ahead_bytes -= weight(line));
        peeked.or_else(|| self.cut())
    }
}

fn weight(line: &Line) -> usize {
    line.raw().len() + size_of::<Line>()
}
