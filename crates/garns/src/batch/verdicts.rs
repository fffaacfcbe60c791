//! Hands what the sieve could not call clean to the ordinary reader.

use std::collections::VecDeque;

use super::run::all_digits;
use super::sift::{Part, Sifted};
use super::{Collection, Run, Verdict};
use crate::Error;
use crate::read::Lines;

/// The longest run that keeps its clues: enough to fill a solver's lanes, and short work for a thread.
const KEPT_RUN: usize = 256;

/// The verdicts of sifted stretches, in order.
pub(super) struct Verdicts<I> {
    collection: Collection,
    stretches: I,
    stretch: Sifted,
    /// The next part of the stretch, and where its text starts.
    part: usize,
    offset: usize,
    /// The clean lines of the stretch that are already handed out, and their bytes.
    kept: (usize, usize),
    line: u64,
    ready: VecDeque<Result<Verdict, Error>>,
    ended: bool,
}

impl<I: Iterator<Item = Sifted>> Verdicts<I> {
    pub fn new(collection: Collection, stretches: I) -> Self {
        let (stretch, ready) = Default::default();
        Verdicts {
            collection,
            stretches,
            stretch,
            part: 0,
            offset: 0,
            kept: (0, 0),
            line: 1,
            ready,
            ended: false,
        }
    }

    fn add_runs(&mut self, count: u64) {
        let first_line = self.line;
        self.line += count;
        if !self.collection.keeps_clues {
            return self
                .ready
                .push_back(Ok(Verdict::Clean(Run::counted(first_line, count))));
        }
        let (lines, bytes) = &mut self.kept;
        let located = &self.stretch.clean_lines[*lines..][..count as usize];
        *lines += located.len();
        for (located, first_line) in located
            .chunks(KEPT_RUN)
            .zip((first_line..).step_by(KEPT_RUN))
        {
            let run = Run::kept(first_line, located, &self.stretch.clean_text[*bytes..]);
            *bytes += run.bytes();
            self.ready.push_back(Ok(Verdict::Clean(run)));
        }
    }

    fn read_text(&mut self, text: Vec<u8>) {
        let mut lines = Lines::of_text(text, self.line);
        for line in lines.by_ref() {
            self.ready.extend(
                self.collection
                    .format
                    .read(&line)
                    .map(|read| read.map(Verdict::from)),
            );
            self.line = line.number + 1;
        }
        self.fail(lines.take_failure());
    }

    fn fail(&mut self, failure: Option<Error>) {
        self.ended = failure.is_some();
        self.ready.extend(failure.map(Err));
    }
}

impl<I: Iterator<Item = Sifted>> Iterator for Verdicts<I> {
    type Item = Result<Verdict, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.ready.is_empty() && !self.ended {
            let part = self.stretch.parts.get(self.part).copied();
            self.part += 1;
            match part {
                Some(Part::Clean(count)) => self.add_runs(count),
                Some(Part::Text { length, located }) => {
                    let text = &self.stretch.text[self.offset..][..length];
                    self.offset += length;
                    if let Some(draft) = located.and_then(|at| all_digits(text, at, self.line)) {
                        self.line += 1;
                        return Some(Ok(draft.into()));
                    }
                    self.read_text(text.to_vec());
                }
                None => match self.stretch.failure.take() {
                    Some(failure) => self.fail(Some(failure.into())),
                    None => {
                        (self.stretch, self.part, self.offset, self.kept) =
                            (self.stretches.next()?, 0, 0, (0, 0))
                    }
                },
            }
        }
        self.ready.pop_front()
    }
}
