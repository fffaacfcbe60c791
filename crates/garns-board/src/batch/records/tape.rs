//! A copy of the text that a reader has been given, from which records are cut.

use std::io::{self, Read};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use garns_base::Span;

use crate::read::first_line;

const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// Text that is added at one end and cut off at the other. Its clones share the text.
#[derive(Clone)]
pub(super) struct Tape(Arc<Mutex<Text>>);

pub(super) struct Text {
    bytes: Vec<u8>,
    /// How many of the bytes have been cut off.
    used: usize,
    /// The place of the next byte.
    pub place: Span,
}

impl Tape {
    pub fn new() -> Self {
        Tape(Arc::new(Mutex::new(Text {
            bytes: Vec::new(),
            used: 0,
            place: Span::after_line(0),
        })))
    }

    pub fn text(&self) -> MutexGuard<'_, Text> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// A stream that adds all that is read from it to the tape.
    pub fn recording<R: Read>(&self, input: R) -> impl Read + use<R> {
        Recording {
            input,
            tape: self.clone(),
        }
    }
}

impl Text {
    pub fn add(&mut self, bytes: &[u8]) {
        if self.used >= self.rest().len() {
            self.bytes.drain(..self.used);
            self.used = 0;
        }
        self.bytes.extend_from_slice(bytes);
    }

    /// All the text, if none has been cut off.
    pub fn take_all(&mut self) -> Vec<u8> {
        std::mem::take(&mut self.bytes)
    }

    fn rest(&self) -> &[u8] {
        &self.bytes[self.used..]
    }

    /// The lines from the next byte on, without their endings, and each with its number.
    pub fn lines(&self) -> impl Iterator<Item = (u64, &[u8])> {
        let mut rest = self.rest();
        (self.place.line()..=u64::MAX).map_while(move |number| {
            if rest.is_empty() {
                return None;
            }
            let (line, ending) = first_line(rest);
            rest = &rest[line.len() + ending.len()..];
            Some((number, line))
        })
    }

    /// Cuts off a byte-order mark, if one comes next.
    pub fn cut_byte_order_mark(&mut self) -> Vec<u8> {
        if self.rest().starts_with(BYTE_ORDER_MARK) {
            self.cut_bytes(BYTE_ORDER_MARK.len(), self.place)
        } else {
            Vec::new()
        }
    }

    /// Cuts off the text before `end`, if there is any.
    pub fn cut(&mut self, end: Span) -> Vec<u8> {
        if end <= self.place {
            return Vec::new();
        }
        let (mut rest, mut place) = (self.rest(), self.place);
        while place.line() < end.line() && !rest.is_empty() {
            let (line, ending) = first_line(rest);
            rest = &rest[line.len() + ending.len()..];
            place = Span::after_line(place.line());
        }
        let characters = end.column().saturating_sub(place.column());
        let length = self.rest().len() - rest.len() + length_of(rest, characters as usize);
        self.cut_bytes(length, end)
    }

    /// Cuts off `length` bytes, which are known to end at `end`.
    pub fn cut_bytes(&mut self, length: usize, end: Span) -> Vec<u8> {
        let text = self.rest()[..length].to_vec();
        self.used += length;
        self.place = end;
        text
    }
}

/// The bytes that the first `characters` of a text take up. A byte that is not UTF-8 is a character of
/// Latin-1.
fn length_of(text: &[u8], characters: usize) -> usize {
    let text = &text[..text
        .len()
        .min(characters.saturating_mul(char::MAX.len_utf8()))];
    let lengths = text.utf8_chunks().flat_map(|chunk| {
        let invalid = std::iter::repeat_n(1, chunk.invalid().len());
        chunk.valid().chars().map(char::len_utf8).chain(invalid)
    });
    lengths.take(characters).sum()
}

struct Recording<R> {
    input: R,
    tape: Tape,
}

impl<R: Read> Read for Recording<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.input.read(buffer)?;
        self.tape.text().add(&buffer[..length]);
        Ok(length)
    }
}
