//! Cuts a file into its records, so that some of them can be copied as they stand.
//!
//! A *record* is a board with the rest of its lines and the title above it, or one item of a list in
//! JSON or XML. What belongs to no record is *shared*: a header, the brackets around a list, and the
//! text after the last board. The shared text with any choice of the records is a file of the same form.

mod header;
mod tape;

use std::io::Read;

use garns_base::{Error, Span};
use itertools::Either;

use super::verdicts::Verdicts;
use super::{Collection, FilteredChunk, Run, Verdict};
use crate::draft::Draft;
use crate::read::{Bounds, Reader};
use tape::Tape;

/// One record of a file, or one run of clean ones, with its text.
///
/// ```
/// let file = "id,puzzle\n1,123....2.1..4...\n2,113....2.1..4...\n";
/// let mut valid: Vec<u8> = Vec::new();
/// for record in garns::Reader::new(file.as_bytes()).records() {
///     valid.extend(record.shared_text());
///     if let [Ok(garns::batch::Verdict::Board(draft))] = record.verdicts()
///         && draft.is_valid()
///     {
///         valid.extend(record.text());
///     }
/// }
/// assert_eq!(valid, b"id,puzzle\n1,123....2.1..4...\n");
/// ```
#[derive(Debug, Default)]
pub struct Record {
    shared: Vec<u8>,
    text: Vec<u8>,
    /// For a run, where the line of its first board starts in `text`.
    run_start: usize,
    is_list_item: bool,
    verdicts: Vec<Result<Verdict, Error>>,
}

impl Record {
    /// A record for a board that has no text, such as one from a picture. It gets the sized format.
    pub fn without_text(board: Result<Draft, Error>) -> Self {
        let text = board.as_ref().map(|draft| format!("{}\n", draft.board()));
        Record {
            text: text.unwrap_or_default().into(),
            verdicts: vec![board.map(Verdict::from)],
            ..Record::default()
        }
    }

    /// The text between the previous record and this one that belongs to no record.
    pub fn shared_text(&self) -> &[u8] {
        &self.shared
    }

    /// Its text as the file has it, but unpacked from gzip and converted from UTF-16.
    pub fn text(&self) -> &[u8] {
        &self.text
    }

    /// The [text](Record::text) without the comma that precedes an item of a list. Use this for a
    /// record that is written straight after shared text, such as an opening `[`.
    pub fn text_as_first(&self) -> &[u8] {
        match self.text.trim_ascii_start().strip_prefix(b",") {
            Some(rest) if self.is_list_item => rest,
            _ => &self.text,
        }
    }

    /// For a [run](Verdict::Clean), the text of each of its boards.
    pub fn texts_of_run(&self) -> Vec<&[u8]> {
        let [Ok(Verdict::Clean(run))] = &self.verdicts[..] else {
            return Vec::new();
        };
        let mut ends: Vec<usize> = memchr::memchr_iter(b'\n', &self.text[self.run_start..])
            .map(|end| self.run_start + end + 1)
            .take(run.count() as usize - 1)
            .collect();
        ends.push(self.text.len());
        let mut start = 0;
        (ends.into_iter())
            .map(|end| &self.text[std::mem::replace(&mut start, end)..end])
            .collect()
    }

    /// What was read from the record. There are several verdicts only for boards whose text cannot
    /// be separated, such as grids side by side. There are none for the shared text at the end of a
    /// file.
    pub fn verdicts(&self) -> &[Result<Verdict, Error>] {
        &self.verdicts
    }
}

impl<'a> Reader<'a> {
    /// The records of the input. Runs of clean boards are as in [`Reader::verdicts`]. Call this before
    /// taking any board from the reader.
    pub fn records(self) -> impl Iterator<Item = Record> + 'a {
        self.cut_into_records(false)
    }

    /// Like [`Reader::records`], but with runs as in [`Reader::puzzles`].
    pub fn puzzle_records(self) -> impl Iterator<Item = Record> + 'a {
        self.cut_into_records(true)
    }

    fn cut_into_records(self, keeps_clues: bool) -> impl Iterator<Item = Record> + 'a {
        let tape = Tape::new();
        let mut reader = self.through(|input| Box::new(tape.recording(input)));
        let results = match reader.any_collection() {
            Some(mut collection) => {
                collection.keeps_clues = keeps_clues;
                Either::Left(collection.stream(reader.into_bytes()).with_bounds())
            }
            None => Either::Right(std::iter::from_fn(move || {
                Some((reader.next()?.map(Verdict::from), reader.bounds()))
            })),
        };
        Records::new(results, tape)
    }
}

impl Collection {
    /// Like [`Collection::filter`], but the result keeps its text for [`Collection::records`].
    pub fn filter_records(&self, chunk: impl Read) -> FilteredChunk {
        let tape = Tape::new();
        let mut filtered = self.filter(tape.recording(chunk));
        filtered.whole_text = tape.text().take_all();
        filtered
    }

    /// Like [`Collection::verdicts`], for the results of [`Collection::filter_records`].
    pub fn records<I: IntoIterator<Item = FilteredChunk>>(
        &self,
        chunks: I,
    ) -> impl Iterator<Item = Record> + use<I> {
        let tape = Tape::new();
        let recorder = tape.clone();
        let chunks =
            (chunks.into_iter()).inspect(move |chunk| recorder.text().add(&chunk.whole_text));
        Records::new(Verdicts::new(self.clone(), chunks).with_bounds(), tape)
    }
}

/// A board, a run or an error, together with where its text ends.
type BoundedVerdict = (Result<Verdict, Error>, Bounds);

struct Records<I> {
    results: I,
    tape: Tape,
    /// The first result of the next record.
    upcoming: Option<BoundedVerdict>,
    is_at_start: bool,
    has_ended: bool,
}

impl<I: Iterator<Item = BoundedVerdict>> Records<I> {
    fn new(results: I, tape: Tape) -> Self {
        Records {
            results,
            tape,
            upcoming: None,
            is_at_start: true,
            has_ended: false,
        }
    }

    /// Moves into `verdicts` the following results whose text overlaps the record that ends at
    /// `end`, as that of grids side by side does. Returns where the enlarged record ends.
    fn gather(&mut self, verdicts: &mut Vec<Result<Verdict, Error>>, mut end: Span) -> Span {
        for (result, bounds) in self.results.by_ref() {
            let is_in_same_text =
                bounds.end <= end || start_of(&result).is_some_and(|start| start < end);
            let is_failure = bounds.end == Bounds::END_OF_INPUT;
            if !is_in_same_text || is_failure {
                self.upcoming = Some((result, bounds));
                break;
            }
            end = end.max(bounds.end);
            verdicts.push(result);
        }
        end
    }

    /// Cuts off the shared text before a record whose board starts on line `start`.
    fn cut_shared(&self, start: u64, end: Span, syntax_end: Span, run: Option<&Run>) -> Vec<u8> {
        let mut tape = self.tape.text();
        let mut shared = Vec::new();
        if self.is_at_start {
            shared = tape.cut_byte_order_mark();
        }
        if tape.place < syntax_end && syntax_end < end {
            shared.extend(tape.cut(syntax_end));
        } else if let Some(names_end) = header::end_of_column_names(&tape, start) {
            shared.extend(tape.cut(names_end));
        } else if self.is_at_start {
            let next = match (run, &self.upcoming) {
                (Some(run), _) if run.count() > 1 => None,
                (_, Some((next, _))) => start_of(next).map(Span::line),
                (_, None) => None,
            };
            let is_one_line = run.is_some() || end == Span::after_line(start);
            let header_end = header::end_of_header(&tape, start..end.line(), is_one_line, next);
            shared.extend(tape.cut(header_end));
        }
        shared
    }
}

impl<I: Iterator<Item = BoundedVerdict>> Iterator for Records<I> {
    type Item = Record;

    fn next(&mut self) -> Option<Record> {
        if self.is_at_start && !self.has_ended {
            self.upcoming = self.results.next();
        }
        let Some((first, bounds)) = self.upcoming.take() else {
            if std::mem::replace(&mut self.has_ended, true) {
                return None;
            }
            return Some(Record {
                shared: self.tape.text().cut(Bounds::END_OF_INPUT),
                ..Record::default()
            });
        };
        let start = start_of(&first).map_or(1, Span::line);
        let mut verdicts = vec![first];
        let end = self.gather(&mut verdicts, bounds.end);
        let is_list_item = end.column() > 1;
        let run = match &verdicts[..] {
            [Ok(Verdict::Clean(run))] => Some(run),
            _ => None,
        };
        let shared = self.cut_shared(start, end, bounds.syntax_end, run);
        self.is_at_start = false;

        let mut tape = self.tape.text();
        let text = match run {
            Some(run) if tape.place.line() == start => tape.cut_bytes(run.bytes(), end),
            _ => tape.cut(end),
        };
        let run_start = run.map_or(0, |run| text.len().saturating_sub(run.bytes()));
        Some(Record {
            shared,
            text,
            run_start,
            is_list_item,
            verdicts,
        })
    }
}

fn start_of(result: &Result<Verdict, Error>) -> Option<Span> {
    match result {
        Ok(Verdict::Clean(run)) => Some(Span::after_line(run.first_line() - 1)),
        Ok(Verdict::Board(draft)) => Some(draft.start()),
        Err(error) => error.span(),
    }
}
