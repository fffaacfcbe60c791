//! Hands what the sieve could not call clean to the ordinary reader.

use std::collections::VecDeque;

use super::sift::{Part, Sifted};
use super::{Collection, Verdict};
use crate::draft::{Layer, Tokens};
use crate::read::Lines;
use crate::{Draft, Error, Geometry, Span};

/// The verdicts of sifted stretches, in order.
pub(super) struct Verdicts<I> {
    collection: Collection,
    stretches: I,
    stretch: Sifted,
    /// The next part of the stretch, and where its text starts.
    part: usize,
    offset: usize,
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
            line: 1,
            ready,
            ended: false,
        }
    }

    fn read_text(&mut self, text: Vec<u8>) {
        let mut lines = Lines::of_text(text, self.line);
        for line in lines.by_ref() {
            self.ready
                .extend(self.collection.format.read(&line).map(|read| read.map(Verdict::Board)));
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
                Some(Part::Clean(count)) => {
                    self.line += count;
                    return Some(Ok(Verdict::Clean(count)));
                }
                Some(Part::Text { length, clues_at }) => {
                    let text = &self.stretch.text[self.offset..][..length];
                    self.offset += length;
                    if let Some(draft) =
                        clues_at.and_then(|at| all_digits(text, at.into(), self.line))
                    {
                        self.line += 1;
                        return Some(Ok(Verdict::Board(draft)));
                    }
                    self.read_text(text.to_vec());
                }
                None => match self.stretch.failure.take() {
                    Some(failure) => self.fail(Some(failure.into())),
                    None => (self.stretch, self.part, self.offset) = (self.stretches.next()?, 0, 0),
                },
            }
        }
        self.ready.pop_front()
    }
}

/// The draft of a line whose only fault is a repeat, which is most faulty lines: it has digits and
/// one kind of blank from `at` on.
fn all_digits(text: &[u8], at: usize, line: u64) -> Option<Draft> {
    let cells: &[u8; 81] = text.get(at..)?.first_chunk()?;
    let count =
        |matches: fn(u8) -> bool| cells.iter().map(|&byte| u8::from(matches(byte))).sum::<u8>();
    let digits = count(|byte| matches!(byte, b'1'..=b'9'));
    if digits + count(|byte| byte == b'.').max(count(|byte| byte == b'0')) != 81 {
        return None;
    }
    let start = Span::new(line, at as u32 + 1, 1);
    let values = cells.iter().map(|&byte| byte.saturating_sub(b'0').into()).collect();
    let clues = Layer::unbroken(9, Tokens::side_by_side(values, start), start);
    let mut draft = Draft::new(Geometry::with_boxes(3, 3).ok()?, clues, start);
    draft.excerpt.keep(line, str::from_utf8(text).ok()?.trim_end_matches(['\r', '\n']));
    Some(draft)
}
