//! One line of input, and the words on it.

use std::cell::OnceCell;
use std::sync::Arc;

use garns_base::Span;

use super::decode;
use super::kind::LineKind;
use crate::draft::{Draft, Excerpt};

/// A line without its ending, or a piece of one that is too long to hold.
#[derive(Clone, Debug)]
pub(crate) struct Line {
    pub number: u64,
    /// The column of the first character. It is 1, except in the later pieces of a very long line.
    pub column: u32,
    /// Whether another piece of the same line follows.
    pub runs_on: bool,
    raw: Arc<str>,
    /// The text after [`decode::fold`]. It is `None` if the raw text is ASCII and is used as it is.
    folded: Option<String>,
    kind: OnceCell<LineKind>,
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

    /// The token without its first `bytes`, which must be ASCII.
    pub fn skip(self, bytes: usize) -> Token<'a> {
        let column = self.span.column().saturating_add(bytes as u32);
        Token {
            text: &self.text[bytes..],
            span: Span::new(
                self.span.line(),
                column,
                self.span.width().saturating_sub(bytes as u32),
            ),
        }
    }

    /// Turns `parts` into tokens with spans. They must be slices of this token's text, in order.
    pub fn place(self, parts: impl Iterator<Item = &'a str>) -> impl Iterator<Item = Token<'a>> {
        let (mut offset, mut column) = (0, self.span.column());
        let is_plain = self.text.len() == self.span.width() as usize;
        parts.map(move |text| {
            let start = text.as_ptr().addr() - self.text.as_ptr().addr();
            let width = |text: &str| {
                if is_plain {
                    text.len() as u32
                } else {
                    columns_in(text)
                }
            };
            column = column.saturating_add(width(&self.text[offset..start]));
            offset = start;
            let span = Span::new(self.span.line(), column, width(text));
            Token { text, span }
        })
    }

    /// The stretches, none of them empty, between the characters that `separates` picks.
    pub fn split<F: Fn(char) -> bool>(self, separates: F) -> impl Iterator<Item = Token<'a>> {
        self.place(self.text.split(separates).filter(|part| !part.is_empty()))
    }

    /// The stretch from the start of one of its parts to the end of a later one.
    pub fn between(self, first: Token, last: Token) -> Token<'a> {
        let offset = |part: Token| part.text.as_ptr().addr() - self.text.as_ptr().addr();
        Token {
            text: &self.text[offset(first)..offset(last) + last.text.len()],
            span: first.span.up_to(last.span).unwrap_or(first.span),
        }
    }
}

/// The columns that `text` takes up in the input. A line break in it was written as `\n`.
fn columns_in(text: &str) -> u32 {
    text.chars().map(|c| 1 + u32::from(c == '\n')).sum()
}

impl Line {
    pub fn new(number: u64, bytes: &[u8]) -> Self {
        let raw: Arc<str> = decode::text_of(bytes).into();
        let mut folded = None;
        if !raw.is_ascii() {
            // The byte 0xA0 is a non-breaking space in Latin-1. Alone between two spaces it is more
            // likely a garbled cell, so it must not be folded into a space.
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
            raw,
            folded,
            kind: OnceCell::new(),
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

    pub fn kind(&self) -> LineKind {
        *self.kind.get_or_init(|| LineKind::of(self.text()))
    }

    /// Lets the findings of `draft` quote the `lines` that it was read from.
    pub fn quoted_in(lines: &[Line], mut draft: Draft) -> Draft {
        draft.excerpt.reserve(lines.len());
        for line in lines {
            line.quote_in(&mut draft.excerpt);
        }
        draft
    }

    /// Adds the line to a board's excerpt.
    pub fn quote_in(&self, excerpt: &mut Excerpt) {
        if self.column == 1 {
            excerpt.keep(self.number, self.raw.clone());
        }
    }

    /// A copy of the line with everything before `column` replaced by spaces. Findings still quote
    /// the original text.
    pub fn blanked_before(&self, column: u32) -> Line {
        let skipped = (column - self.column) as usize;
        let spaces = std::iter::repeat_n(' ', skipped);
        let text = spaces.chain(self.text().chars().skip(skipped));
        Line {
            folded: Some(text.collect()),
            kind: OnceCell::new(),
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

    pub fn whole(&self) -> Token<'_> {
        self.token(self.text())
    }

    /// The whole line, less the space around it.
    pub fn trimmed(&self) -> Token<'_> {
        self.token(self.text().trim())
    }

    /// Turns `part`, which must be a slice of [`Line::text`], into a token with its span.
    pub fn token<'a>(&self, part: &'a str) -> Token<'a> {
        let before = &self.text()[..part.as_ptr().addr() - self.text().as_ptr().addr()];
        let column = self.column.saturating_add(self.width(before));
        Token {
            text: part,
            span: Span::new(self.number, column, self.width(part)),
        }
    }

    /// The stretch from the start of one of its tokens to the end of a later one.
    pub fn between(&self, first: Token, last: Token) -> Token<'_> {
        self.whole().between(first, last)
    }

    /// Turns `parts`, which must be slices of [`Line::text`] in order, into tokens with spans.
    pub fn tokens<'a>(
        &'a self,
        parts: impl Iterator<Item = &'a str>,
    ) -> impl Iterator<Item = Token<'a>> {
        self.whole().place(parts)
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
