//! The cells of a board as a reader finds them, one after another.

use garns_base::Span;

use super::spans::Spans;

/// The texts of this many unreadable tokens are kept, for messages.
const TEXTS_KEPT: usize = 10_000;
/// This many characters of each such text are kept, which is more than a message shows.
const TEXT_CHARS: usize = 40;

/// A board's cells in the order in which they were written, before they are laid out in rows.
#[derive(Clone, Debug, Default)]
pub struct Tokens {
    /// 0 for a token that is blank or unreadable.
    pub(super) values: Vec<u16>,
    pub(super) spans: Spans,
    /// The positions of the unreadable tokens, ascending.
    pub(super) unreadable: Vec<u32>,
    pub(super) texts: Vec<Box<str>>,
}

impl Tokens {
    /// No tokens yet, and room for `count` of them.
    pub fn with_capacity(count: usize) -> Self {
        Tokens {
            values: Vec::with_capacity(count),
            spans: Spans::with_capacity(count),
            ..Tokens::default()
        }
    }

    /// Readable tokens of one character each, the first at `start`.
    pub fn side_by_side(values: Vec<u16>, start: Span) -> Self {
        Tokens {
            spans: Spans::side_by_side(values.len(), start),
            values,
            ..Tokens::default()
        }
    }

    /// Adds a token that means `value`: 0 for a blank, `None` if it is unreadable.
    #[inline]
    pub fn push(&mut self, value: Option<u16>, text: &str, span: Span) {
        if value.is_none() {
            self.note_unreadable(text);
        }
        self.values.push(value.unwrap_or(0));
        self.spans.push(span);
    }

    /// Adds readable tokens of one character each, the first at `start` and the others `step`
    /// columns apart.
    #[inline]
    pub fn push_row(&mut self, values: impl Iterator<Item = u16>, start: Span, step: u32) {
        let before = self.values.len();
        self.values.extend(values);
        self.spans.push_row(self.values.len() - before, start, step);
    }

    /// Adds tokens, given as value and width, that each follow the previous token after one space.
    /// Returns how many were added.
    #[inline]
    pub fn push_spaced(&mut self, numbers: impl Iterator<Item = (u16, u32)>) -> usize {
        let before = self.values.len();
        self.spans.push_spaced(numbers.map(|(value, width)| {
            self.values.push(value);
            width
        }));
        self.values.len() - before
    }

    #[cold]
    fn note_unreadable(&mut self, text: &str) {
        self.unreadable.push(self.values.len() as u32);
        if self.texts.len() < TEXTS_KEPT {
            self.texts.push(text.chars().take(TEXT_CHARS).collect());
        }
    }

    /// Adds the tokens of `other`. Those above `max` become unreadable.
    pub fn append(&mut self, other: &Tokens, max: u16) {
        for ((position, &value), span) in (0..).zip(&other.values).zip(other.spans.iter()) {
            match other.unreadable.binary_search(&position) {
                Ok(nth) => self.push(None, other.texts.get(nth).map_or("?", |text| text), span),
                Err(_) if value > max => self.push(None, &value.to_string(), span),
                Err(_) => self.push(Some(value), "", span),
            }
        }
    }

    pub fn len(&self) -> usize {
        self.values.len()
    }

    /// The first few thousand unreadable tokens.
    pub fn unreadable_texts(&self) -> &[Box<str>] {
        &self.texts
    }
}

/// The tokens of one line.
#[derive(Clone, Copy, Debug)]
pub struct Row {
    /// The position of the line's first token among all the board's tokens.
    pub start: usize,
    /// The number of tokens on the line. If the line is too long, only the first surplus token is
    /// sure to have been kept.
    pub len: usize,
}

impl Row {
    /// Consecutive rows with these lengths.
    pub fn in_turn(lengths: impl Iterator<Item = usize>) -> Vec<Row> {
        let mut start = 0;
        let mut rows = Vec::with_capacity(lengths.size_hint().0);
        for len in lengths {
            rows.push(Row { start, len });
            start += len;
        }
        rows
    }
}
