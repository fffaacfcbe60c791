//! Cuts a stream into lines, with a bounded look ahead.

use std::collections::VecDeque;
use std::io::{self, Read};

use garns_base::{Error, Span, limits};

use super::line::Line;
use crate::say;

/// Bytes asked of the input at a time.
pub(super) const CHUNK: usize = 64 << 10;
/// Looking ahead stops after this many bytes.
const AHEAD_BYTES: usize = 4 << 20;
/// The lines that a reader sees at once: enough for a framed, double-spaced grid of side 100.
pub(super) const WINDOW: usize = 640;

/// The lines of any stream, as the readers take them.
pub(crate) type Lines<'a> = LineStream<dyn Read + 'a>;

/// The lines of a stream. They end in LF, CRLF or CR. A line past the limit is handed out in
/// pieces that end at a space or a comma.
///
/// A failure ends the lines and is kept for [`LineStream::take_failure`], so that the readers need
/// not pass it along.
pub(crate) struct LineStream<R: ?Sized> {
    buffer: Vec<u8>,
    /// How much of `buffer` has been cut into lines.
    used: usize,
    exhausted: bool,
    /// The place of the next byte.
    number: u64,
    column: u32,
    /// How many of the last lines that were cut are blank.
    empty_lines: usize,
    ahead: VecDeque<Line>,
    ahead_bytes: usize,
    /// If set, the stream pauses before each line for which this is true. See
    /// [`LineStream::pause_at`].
    pauses_at: Option<fn(&Line) -> bool>,
    /// The line that caused the pause.
    paused_before: Option<Line>,
    is_paused: bool,
    /// A failure of the input that waits until the lines before it have been cut.
    read_error: Option<io::Error>,
    failure: Option<Error>,
    has_failed: bool,
    /// Whether a reader has asked for a line and found none.
    reached_end: bool,
    /// The number of the last line that a reader has taken.
    pub last_taken: u64,
    pub input: R,
}

impl<R: Read> LineStream<R> {
    pub fn new(input: R) -> Self {
        LineStream {
            buffer: Vec::new(),
            used: 0,
            exhausted: false,
            number: 1,
            column: 1,
            empty_lines: 0,
            ahead: VecDeque::new(),
            ahead_bytes: 0,
            pauses_at: None,
            paused_before: None,
            is_paused: false,
            read_error: None,
            failure: None,
            has_failed: false,
            reached_end: false,
            last_taken: 0,
            input,
        }
    }

    /// All of the input again, if no line has been cut from it.
    pub fn into_bytes(self) -> impl Read {
        io::Cursor::new(self.buffer)
            .chain(Failing(self.read_error))
            .chain(self.input)
    }
}

/// A stream that returns its error once, if it has one, and is otherwise empty.
struct Failing(Option<io::Error>);

impl Read for Failing {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        self.0.take().map_or(Ok(0), Err)
    }
}

impl<R: Read + ?Sized> LineStream<R> {
    /// Whether no line has been cut from the input yet.
    pub fn is_untouched(&self) -> bool {
        (self.number, self.column) == (1, 1)
    }

    /// Whether the input has failed, or passed a limit.
    pub fn has_failed(&self) -> bool {
        self.has_failed
    }

    /// The first bytes of the input. Ask before taking any line.
    pub fn sample(&mut self) -> Result<&[u8], Error> {
        self.refill();
        match self.failure.take() {
            Some(failure) => Err(failure),
            None => Ok(&self.buffer),
        }
    }

    /// Splits the stream into sections. Each line for which `picks` is true is a section of its
    /// own. At the end of a section the stream acts as if the input had ended, until
    /// [`LineStream::next_section`] is called.
    pub fn pause_at(&mut self, picks: fn(&Line) -> bool) {
        self.pauses_at = Some(picks);
    }

    /// Goes on to the next section, and tells whether there may be one.
    pub fn next_section(&mut self) -> bool {
        let was_paused = self.is_paused;
        match self.paused_before.take() {
            Some(line) => self.put_back(line),
            None => self.is_paused = false,
        }
        self.reached_end &= !was_paused;
        was_paused
    }

    /// Makes `line` the next one.
    pub fn put_back(&mut self, line: Line) {
        self.ahead_bytes += memory_size(&line);
        self.ahead.push_front(line);
    }

    /// The number of the first line that has not been cut from the input.
    pub fn next_number(&self) -> u64 {
        self.number
    }

    /// Goes on reading an input that had come to an end, with the line numbered `number`.
    pub fn resume_at(&mut self, number: u64) {
        (self.number, self.exhausted, self.reached_end) = (number, false, false);
    }

    /// Whether a reader has come to a failure, so that what it was reading is cut short.
    pub fn is_cut_short(&self) -> bool {
        self.reached_end && self.failure.is_some()
    }

    /// The failure that ended the lines, once a reader has come to it.
    pub fn take_failure(&mut self) -> Option<Error> {
        if self.reached_end {
            self.failure.take()
        } else {
            None
        }
    }

    /// The line `distance` lines after the next, unless that is too far to look.
    pub fn peek(&mut self, distance: usize) -> Option<&Line> {
        while self.ahead.len() <= distance && self.ahead_bytes < AHEAD_BYTES {
            let line = self.cut()?;
            self.ahead_bytes += memory_size(&line);
            self.ahead.push_back(line);
        }
        self.ahead.get(distance)
    }

    /// The next [`WINDOW`] lines, or as many as there are.
    pub fn window(&mut self) -> &[Line] {
        if self.peek(WINDOW - 1).is_some() && self.ahead.capacity() < 4 * WINDOW {
            // With room to spare, the queue seldom has to be moved to make it one slice.
            self.ahead.reserve(3 * WINDOW);
        }
        self.ahead.make_contiguous()
    }

    /// Drops the next `count` lines.
    pub fn advance(&mut self, count: usize) {
        for _ in 0..count {
            self.next();
        }
    }

    fn cut(&mut self) -> Option<Line> {
        if self.is_paused {
            return None;
        }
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
        self.empty_lines = if line.is_blank() {
            self.empty_lines + 1
        } else {
            0
        };
        if self.empty_lines > WINDOW {
            self.skip_empty_lines();
        }
        if self.pauses_at.is_some_and(|picks| picks(&line)) {
            (self.paused_before, self.is_paused) = (Some(line), true);
            return None;
        }
        Some(line)
    }

    /// Skips the empty lines that come next in the buffer, without making a [`Line`] of each. The
    /// gap is already longer than the window, so no reader can notice.
    fn skip_empty_lines(&mut self) {
        let rest = &self.buffer[self.used..];
        let space = rest
            .iter()
            .take_while(|byte| matches!(byte, b' ' | b'\r' | b'\n'))
            .count();
        let Some(last) = memchr::memrchr(b'\n', &rest[..space]) else {
            return;
        };
        let pairs = rest[..=last].windows(2);
        let lone_returns = pairs
            .filter(|pair| pair[0] == b'\r' && pair[1] != b'\n')
            .count();
        self.number += (memchr::memchr_iter(b'\n', &rest[..=last]).count() + lone_returns) as u64;
        self.used += last + 1;
    }

    fn cut_piece(&mut self) -> Option<Line> {
        let window = &self.buffer[self.used..][..limits::LINE_BYTES];
        let separator = memchr::memrchr3(b' ', b'\t', b',', window);
        let (Some(end), None) = (separator, self.pauses_at) else {
            let span = Span::new(self.number, self.column, 0);
            self.fail(Error::limit(say::line_too_long(limits::LINE_BYTES)).at(span));
            return None;
        };
        let mut line = self.take_bytes(end + 1);
        line.runs_on = true;
        let width = line.raw().chars().count() as u32;
        self.column = self.column.saturating_add(width);
        Some(line)
    }

    fn take_bytes(&mut self, length: usize) -> Line {
        let mut line = Line::new(self.number, &self.buffer[self.used..][..length]);
        line.column = self.column;
        self.used += length;
        line
    }

    fn refill(&mut self) {
        if let Some(error) = self.read_error.take() {
            return self.fail(error.into());
        }
        self.buffer.drain(..self.used);
        self.used = 0;
        self.buffer.reserve(CHUNK);
        let mut chunk = Read::take(&mut self.input, CHUNK as u64);
        match chunk.read_to_end(&mut self.buffer) {
            Ok(read) => self.exhausted = read < CHUNK,
            Err(error) if self.buffer.contains(&b'\n') => self.read_error = Some(error),
            Err(error) => self.fail(error.into()),
        }
    }

    /// Ends the stream with this error, and discards the lines that were read ahead.
    pub fn refuse(&mut self, error: Error) {
        self.ahead.clear();
        (self.ahead_bytes, self.paused_before, self.is_paused) = (0, None, false);
        self.reached_end = true;
        self.fail(error);
    }

    fn fail(&mut self, error: Error) {
        self.failure = Some(error);
        self.has_failed = true;
        self.exhausted = true;
        self.used = self.buffer.len();
    }
}

impl<R: Read + ?Sized> Iterator for LineStream<R> {
    type Item = Line;

    fn next(&mut self) -> Option<Line> {
        if let Some(line) = self.ahead.pop_front() {
            self.ahead_bytes -= memory_size(&line);
            self.last_taken = line.number;
            return Some(line);
        }
        let line = self.cut();
        self.reached_end = line.is_none();
        line.inspect(|line| self.last_taken = line.number)
    }
}

fn memory_size(line: &Line) -> usize {
    line.raw().len() + size_of::<Line>()
}

/// The first line and its ending, which is LF, CRLF, CR, or nothing at the end of the input.
pub(crate) fn first_line(bytes: &[u8]) -> (&[u8], &'static str) {
    let length = memchr::memchr2(b'\n', b'\r', bytes).unwrap_or(bytes.len());
    let ending = match bytes[length..] {
        [] => "",
        [b'\r', b'\n', ..] => "\r\n",
        [b'\r', ..] => "\r",
        _ => "\n",
    };
    (&bytes[..length], ending)
}
