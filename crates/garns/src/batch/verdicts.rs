//! Hands what the sieve could not call clean to the ordinary reader.

use std::collections::VecDeque;
use std::ops::RangeInclusive;

use super::locate::Located;
use super::sift::{Part, Sifted};
use super::{Collection, Run, Verdict};
use crate::draft::{Layer, Tokens};
use crate::read::Lines;
use crate::{Draft, Error, Geometry, Grid, Span};

/// The longest run that keeps its clues: enough to fill a solver's lanes, and short work for a thread.
const KEPT_RUN: usize = 256;

/// The verdicts of sifted stretches, in order.
pub(super) struct Verdicts<I> {
    collection: Collection,
    stretches: I,
    stretch: Sifted,
    /// The next part of the stretch, and where its text and its clues start.
    part: usize,
    offset: usize,
    kept: usize,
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
            kept: 0,
            line: 1,
            ready,
            ended: false,
        }
    }

    fn add_runs(&mut self, count: u64) {
        let first_line = self.line;
        self.line += count;
        if !self.collection.keeps_clues {
            return self.ready.push_back(Ok(Verdict::Clean(Run {
                first_line,
                count,
                clues: Vec::new(),
            })));
        }
        let clues = &self.stretch.clues[self.kept..][..count as usize];
        self.kept += clues.len();
        for (clues, first_line) in clues.chunks(KEPT_RUN).zip((first_line..).step_by(KEPT_RUN)) {
            let run = Run { first_line, count: clues.len() as u64, clues: clues.to_vec() };
            self.ready.push_back(Ok(Verdict::Clean(run)));
        }
    }

    fn read_text(&mut self, text: Vec<u8>) {
        let mut lines = Lines::of_text(text, self.line);
        for line in lines.by_ref() {
            self.ready
                .extend(self.collection.format.read(&line).map(|read| read.map(Verdict::from)));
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
                            (self.stretches.next()?, 0, 0, 0)
                    }
                },
            }
        }
        self.ready.pop_front()
    }
}

/// The draft of a line that has nothing but digits and one kind of blank for cells, as most faulty
/// lines do. A solution, if there is one, must be full.
fn all_digits(text: &[u8], located: Located, line: u64) -> Option<Draft> {
    let start = |at: u16| Span::new(line, u32::from(at) + 1, 1);
    let layer_at = |at: u16, may_have_blanks: bool| {
        let cells: &[u8; 81] = text.get(at.into()..)?.first_chunk()?;
        let count = |range: RangeInclusive<u8>| {
            cells.iter().map(|byte| u8::from(range.contains(byte))).sum::<u8>()
        };
        let blanks = if may_have_blanks { count(b'.'..=b'.').max(count(b'0'..=b'0')) } else { 0 };
        (count(b'1'..=b'9') + blanks == 81)
            .then(|| layer(cells.map(|byte| byte.saturating_sub(b'0').into()), start(at)))
    };
    let mut draft =
        Draft::new(Geometry::CLASSIC, layer_at(located.clues, true)?, start(located.clues));
    if located.filled != located.clues {
        draft.set_entries(layer_at(located.filled, false)?);
    }
    draft.excerpt.keep(line, str::from_utf8(text).ok()?.trim_end_matches(['\r', '\n']));
    Some(draft)
}

pub(super) fn layer(values: [u16; 81], start: Span) -> (Grid, Layer) {
    Layer::unbroken(9, Tokens::side_by_side(values.to_vec(), start), start)
}
