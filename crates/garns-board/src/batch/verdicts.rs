//! Turns filtered chunks into verdicts.
//!
//! Clean lines become a [`Run`]. A faulty line of plain digits becomes a draft directly. Any other
//! text goes to the ordinary reader, which reads on until it reaches a line of the first two kinds.

use std::collections::VecDeque;
use std::io::{self, Read};

use garns_base::{Error, Span};

use super::chunk::{FilteredChunk, Segment};
use super::run::quick_draft;
use super::{Collection, Run, Verdict};
use crate::read::{Bounds, LineStream, TextReader};

/// The most boards in a run that keeps its clues. This is enough to fill the lanes of a solver, and
/// is still a short job for a thread.
const KEPT_RUN: usize = 256;

/// The verdicts of filtered chunks, in order.
pub struct Verdicts<I> {
    reader: TextReader<Segments<I>>,
    keeps_clues: bool,
    /// Whether the ordinary reader is at work on some of the segments.
    is_reading: bool,
    /// The number of the next line. It is out of date while `is_reading`, because the ordinary
    /// reader counts the lines then.
    line: u64,
    runs: VecDeque<Run>,
}

/// The segments of all the chunks. The ordinary reader reads them through [`Read`], which reports an
/// end of input at the next line that does not need that reader.
struct Segments<I> {
    chunks: I,
    chunk: FilteredChunk,
    /// The index of the chunk's next segment, where that segment's text starts, and how many of its bytes
    /// have been read.
    segment: usize,
    offset: usize,
    bytes_read: usize,
    /// The clean lines of the chunk that are already handed out, and their bytes.
    clean_lines: usize,
    clean_bytes: usize,
}

impl<I: Iterator<Item = FilteredChunk>> Segments<I> {
    /// Peeks at the next segment. Returns `None` at the end of the input, or where reading failed.
    fn current(&mut self) -> Option<Segment> {
        while self.segment == self.chunk.segments.len() && self.chunk.failure.is_none() {
            self.chunk = self.chunks.next()?;
            (
                self.segment,
                self.offset,
                self.clean_lines,
                self.clean_bytes,
            ) = (0, 0, 0, 0);
        }
        self.chunk.segments.get(self.segment).copied()
    }

    fn text(&self, length: usize) -> &[u8] {
        &self.chunk.text[self.offset..][..length]
    }

    /// Moves past the current segment, whose text has this length.
    fn advance(&mut self, length: usize) {
        self.segment += 1;
        self.offset += length;
        self.bytes_read = 0;
    }
}

impl<I: Iterator<Item = FilteredChunk>> Read for Segments<I> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let (length, offsets) = match self.current() {
            Some(Segment::Text { length, offsets }) => (length, offsets),
            Some(Segment::Clean { .. }) | None => return Ok(0),
        };
        let text = self.text(length);
        if offsets.is_some_and(|at| quick_draft(text, at, 1).is_some()) {
            return Ok(0);
        }
        let count = (&text[self.bytes_read..]).read(buffer)?;
        self.bytes_read += count;
        if self.bytes_read == length {
            self.advance(length);
        }
        Ok(count)
    }
}

impl<I: Iterator<Item = FilteredChunk>> Verdicts<I> {
    pub fn new(collection: Collection, chunks: I) -> Self {
        let segments = Segments {
            chunks,
            chunk: FilteredChunk::default(),
            segment: 0,
            offset: 0,
            bytes_read: 0,
            clean_lines: 0,
            clean_bytes: 0,
        };
        Verdicts {
            reader: TextReader::of_collection(LineStream::new(segments), collection.format),
            keeps_clues: collection.keeps_clues,
            is_reading: false,
            line: 1,
            runs: VecDeque::new(),
        }
    }

    /// Each verdict with its bounds.
    pub fn with_bounds(mut self) -> impl Iterator<Item = (Result<Verdict, Error>, Bounds)> {
        std::iter::from_fn(move || {
            let verdict = self.next()?;
            let mut bounds = self.reader.bounds();
            match &verdict {
                Ok(Verdict::Clean(run)) => {
                    bounds.end = Span::after_line(run.first_line() + run.count() - 1);
                }
                _ if !self.is_reading => bounds.end = Span::after_line(self.line - 1),
                _ => {}
            }
            Some((verdict, bounds))
        })
    }

    /// Takes the current segment, which is `count` clean lines, and queues it as runs.
    fn add_runs(&mut self, count: u64, length: usize) {
        let first_line = self.line;
        self.line += count;
        let segments = &mut self.reader.lines.input;
        segments.advance(0);
        if !self.keeps_clues {
            return self.runs.push_back(Run::counted(first_line, count, length));
        }
        let lines = &segments.chunk.clean_lines[segments.clean_lines..][..count as usize];
        segments.clean_lines += lines.len();
        for (lines, first_line) in lines.chunks(KEPT_RUN).zip((first_line..).step_by(KEPT_RUN)) {
            let run = Run::kept(
                first_line,
                lines,
                &segments.chunk.clean_text[segments.clean_bytes..],
            );
            segments.clean_bytes += run.bytes();
            self.runs.push_back(run);
        }
    }
}

impl<I: Iterator<Item = FilteredChunk>> Iterator for Verdicts<I> {
    type Item = Result<Verdict, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            if let Some(run) = self.runs.pop_front() {
                return Some(Ok(Verdict::Clean(run)));
            }
            if self.is_reading {
                if let Some(board) = self.reader.next() {
                    return Some(board.map(Verdict::from));
                }
                if self.reader.lines.has_failed() {
                    return None;
                }
                (self.is_reading, self.line) = (false, self.reader.lines.next_number());
            }
            let segments = &mut self.reader.lines.input;
            match segments.current() {
                Some(Segment::Clean { count, length }) => self.add_runs(count, length),
                Some(Segment::Text { length, offsets }) => {
                    let text = segments.text(length);
                    if let Some(draft) = offsets.and_then(|at| quick_draft(text, at, self.line)) {
                        segments.advance(length);
                        self.line += 1;
                        return Some(Ok(draft.into()));
                    }
                    self.reader.resume_at(self.line);
                    self.is_reading = true;
                }
                None => {
                    let failure = segments.chunk.failure.take()?;
                    self.reader.lines.refuse(failure.into());
                    self.is_reading = true;
                }
            }
        }
    }
}
