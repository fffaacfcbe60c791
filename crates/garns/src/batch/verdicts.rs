//! Hands what the sieve could not call clean to the ordinary reader.

use std::collections::VecDeque;
use std::io::{self, Read};

use super::run::all_digits;
use super::sift::{Part, Sifted};
use super::{Collection, Run, Verdict};
use crate::error::Error;
use crate::read::{LineStream, TextReader};

/// The longest run that keeps its clues: enough to fill a solver's lanes, and short work for a thread.
const KEPT_RUN: usize = 256;

/// The verdicts of sifted stretches, in order.
pub(super) struct Verdicts<I> {
    reader: TextReader<Parts<I>>,
    keeps_clues: bool,
    /// Whether the ordinary reader is at work on some of the parts.
    is_reading: bool,
    /// The number of the next line, while it is not.
    line: u64,
    runs: VecDeque<Run>,
}

/// The parts of all the stretches. As a stream, it gives their text up to the next line that needs
/// no ordinary reader, and seems to end there.
struct Parts<I> {
    stretches: I,
    stretch: Sifted,
    /// The next part of the stretch, where its text starts, and how much of that has been read.
    part: usize,
    offset: usize,
    bytes_read: usize,
    /// The clean lines of the stretch that are already handed out, and their bytes.
    clean_lines: usize,
    clean_bytes: usize,
}

impl<I: Iterator<Item = Sifted>> Parts<I> {
    /// The next part, which is not taken yet. There is none at the end, or at a failure.
    fn current(&mut self) -> Option<Part> {
        while self.part == self.stretch.parts.len() && self.stretch.failure.is_none() {
            self.stretch = self.stretches.next()?;
            (self.part, self.offset, self.clean_lines, self.clean_bytes) = (0, 0, 0, 0);
        }
        self.stretch.parts.get(self.part).copied()
    }

    fn text(&self, length: usize) -> &[u8] {
        &self.stretch.text[self.offset..][..length]
    }

    /// Moves past the current part, whose text has this length.
    fn advance(&mut self, length: usize) {
        self.part += 1;
        self.offset += length;
        self.bytes_read = 0;
    }
}

impl<I: Iterator<Item = Sifted>> Read for Parts<I> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let (length, located) = match self.current() {
            Some(Part::Text { length, located }) => (length, located),
            Some(Part::Clean(_)) | None => return Ok(0),
        };
        let text = self.text(length);
        if located.is_some_and(|at| all_digits(text, at, 1).is_some()) {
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

impl<I: Iterator<Item = Sifted>> Verdicts<I> {
    pub fn new(collection: Collection, stretches: I) -> Self {
        let parts = Parts {
            stretches,
            stretch: Sifted::default(),
            part: 0,
            offset: 0,
            bytes_read: 0,
            clean_lines: 0,
            clean_bytes: 0,
        };
        Verdicts {
            reader: TextReader::of_collection(LineStream::new(parts), collection.format),
            keeps_clues: collection.keeps_clues,
            is_reading: false,
            line: 1,
            runs: VecDeque::new(),
        }
    }

    fn add_runs(&mut self, count: u64) {
        let first_line = self.line;
        self.line += count;
        let parts = &mut self.reader.lines.input;
        parts.advance(0);
        if !self.keeps_clues {
            return self.runs.push_back(Run::counted(first_line, count));
        }
        let lines = &parts.stretch.clean_lines[parts.clean_lines..][..count as usize];
        parts.clean_lines += lines.len();
        for (lines, first_line) in lines.chunks(KEPT_RUN).zip((first_line..).step_by(KEPT_RUN)) {
            let run = Run::kept(
                first_line,
                lines,
                &parts.stretch.clean_text[parts.clean_bytes..],
            );
            parts.clean_bytes += run.bytes();
            self.runs.push_back(run);
        }
    }
}

impl<I: Iterator<Item = Sifted>> Iterator for Verdicts<I> {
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
            let parts = &mut self.reader.lines.input;
            match parts.current() {
                Some(Part::Clean(count)) => self.add_runs(count),
                Some(Part::Text { length, located }) => {
                    let text = parts.text(length);
                    if let Some(draft) = located.and_then(|at| all_digits(text, at, self.line)) {
                        parts.advance(length);
                        self.line += 1;
                        return Some(Ok(draft.into()));
                    }
                    self.reader.resume_at(self.line);
                    self.is_reading = true;
                }
                None => {
                    let failure = parts.stretch.failure.take()?;
                    self.reader.lines.refuse(failure.into());
                    self.is_reading = true;
                }
            }
        }
    }
}
