//! One line of input, and the words on it.

use std::sync::Arc;

use super::decode;
use crate::draft::Excerpt;
use crate::span::Span;

/// A line without its ending, or a piece of one that is too long to hold.
#[derive(Clone, Debug)]
pub(crate) struct Line {
    pub number: u64,
    /// The column of its first character, which is 1 but for a later piece.
    pub column: u32,
    /// Whether another piece of the same line follows.
    pub runs_on: bool,
    /// Whether the input ends in it, with no line ending.
    pub is_unfinished: bool,
    raw: Arc<str>,
    /// Present unless the line is ASCII.
    folded: Option<String>,
}

/// A stretch of a line with its place.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Token<'a> {
    pub text: &'a str,
    pub span: Span,
}

impl<'a> Token<'a> {
    /// Each character as a token of its own.
    #[inline]
    pub fn chars(&self) -> impl Iterator<Item = Token<'a>> + use<'a> {
        let Token { text, span } = *self;
        text.char_indices()
            .zip(0..)
            .map(move |((at, c), nth)| Token {
                text: &text[at..at + c.len_utf8()],
                span: Span::new(span.line(), span.column().saturating_add(nth), 1),
            })
    }
}

impl Line {
    pub fn new(number: u64, bytes: &[u8]) -> Self {
        let raw: Arc<str> = decode::text_of(bytes).into();
        let mut folded = None;
        if !raw.is_ascii() {
            // Between two spaces, a byte that is not UTF-8 is a speck, and not one more space.
            let text = match str::from_utf8(bytes) {
                Ok(_) => raw.to_string(),
                Err(_) => raw.replace(" \u{a0} ", " \u{fffd} "),
            };
            folded = Some(text.chars().map(decode::fold).collect());
        }
        Line {
            number,
            column: 1,
            runs_on: false,
            is_unfinished: false,
            raw,
            folded,
        }
    }

    /// The line as the file has it.
    pub fn raw(&self) -> &str {
        &self.raw
    }

    /// The line with full-width forms, odd spaces and the like made plain.
    pub fn text(&self) -> &str {
        self.folded.as_deref().unwrap_or(&self.raw)
    }

    /// Adds the line to a board's excerpt.
    pub fn quote_in(&self, excerpt: &mut Excerpt) {
        if self.column == 1 {
            excerpt.keep(self.number, self.raw.clone());
        }
    }

    /// The same line, whose text has only spaces before `column`. It is still quoted in full.
    pub fn blanked_before(&self, column: u32) -> Line {
        let skipped = (column - self.column) as usize;
        let spaces = std::iter::repeat_n(' ', skipped);
        let text = spaces.chain(self.text().chars().skip(skipped));
        Line {
            folded: Some(text.collect()),
            ..self.clone()
        }
    }

    /// This piece of a line, with the end of the piece before it put in front.
    pub fn after(&self, earlier: &str) -> Line {
        Line {
            column: self.column.saturating_sub(earlier.chars().count() as u32),
            runs_on: self.runs_on,
            ..Line::new(self.number, [earlier, self.raw()].concat().as_bytes())
        }
    }

    pub fn is_blank(&self) -> bool {
        self.text().trim_start().is_empty()
    }

    /// The whole line, less the space around it.
    pub fn trimmed(&self) -> Token<'_> {
        self.token(self.text().trim())
    }

    /// Places `part`, which must be a slice of [`Line::text`].
    pub fn token<'a>(&self, part: &'a str) -> Token<'a> {
        let before = &self.text()[..part.as_ptr().addr() - self.text().as_ptr().addr()];
        let column = self.column.saturating_add(self.width(before));
        Token {
            text: part,
            span: Span::new(self.number, column, self.width(part)),
        }
    }

    /// The stretch from the start of one token to the end of a later one.
    pub fn between(&self, first: Token, last: Token) -> Token<'_> {
        let skipped = (first.span.column() - self.column) as usize;
        let width = (last.span.end().column() - first.span.column()) as usize;
        let text = self.text();
        let mut offsets = text.char_indices().map(|(at, _)| at).chain([text.len()]);
        let start = offsets.nth(skipped).unwrap_or(text.len());
        let end = offsets.take(width).last().unwrap_or(start);
        self.token(&text[start..end])
    }

    /// Places `parts`, which must be slices of [`Line::text`] in their order.
    pub fn tokens<'a>(
        &'a self,
        parts: impl Iterator<Item = &'a str>,
    ) -> impl Iterator<Item = Token<'a>> {
        let (mut offset, mut column) = (0, self.column);
        parts.map(move |text| {
            let start = text.as_ptr().addr() - self.text().as_ptr().addr();
            column = column.saturating_add(self.width(&self.text()[offset..start]));
            offset = start;
            Token {
                text,
                span: Span::new(self.number, column, self.width(text)),
            }
        })
    }

    #[inline]
    fn width(&self, part: &str) -> u32 {
        (if self.folded.is_some() {
            part.chars().count()
        } else {
            part.len()
        }) as u32
    }

    /// The stretches between white space.
    #[inline]
    pub fn words(&self) -> Split<'_, impl Fn(u8) -> bool> {
        self.split(|byte| matches!(byte, b' ' | b'\t'..=b'\r'))
    }

    /// The stretches, none of them empty, between the ASCII bytes that `separates` picks.
    #[inline]
    pub fn split<F: Fn(u8) -> bool>(&self, separates: F) -> Split<'_, F> {
        Split {
            line: self,
            rest: self.text(),
            column: self.column,
            separates,
        }
    }
}

pub(crate) struct Split<'a, F> {
    line: &'a Line,
    rest: &'a str,
    column: u32,
    separates: F,
}

impl<'a, F> Split<'a, F> {
    pub fn rest(&self) -> &'a str {
        self.rest
    }

    /// Skips some bytes, which must be ASCII.
    pub fn pass_over(&mut self, bytes: usize) {
        (self.rest, self.column) = (
            &self.rest[bytes..],
            self.column.saturating_add(bytes as u32),
        );
    }
}

impl<'a, F: Fn(u8) -> bool> Iterator for Split<'a, F> {
    type Item = Token<'a>;

    #[inline]
    fn next(&mut self) -> Option<Token<'a>> {
        self.pass_over(self.rest.bytes().position(|byte| !(self.separates)(byte))?);
        let length = self
            .rest
            .bytes()
            .position(&self.separates)
            .unwrap_or(self.rest.len());
        let text;
        (text, self.rest) = self.rest.split_at(length);
        let span = Span::new(self.line.number, self.column, self.line.width(text));
        self.column = span.end().column();
        Some(Token { text, span })
    }
}
