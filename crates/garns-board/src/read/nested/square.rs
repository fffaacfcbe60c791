//! A fast path for the commonest array: nine rows of nine digits on one line, evenly spaced. The
//! plain version is the parser, which goes token by token.

use std::sync::LazyLock;

use garns_base::Span;

use crate::read::line::Token;

const SIDE: usize = 9;

/// An empty board, as JSON writes it and as Python does.
static TEMPLATES: LazyLock<[String; 2]> = LazyLock::new(|| {
    [",", ", "].map(|comma| {
        let row = format!("[{}]", ["0"; SIDE].join(comma));
        format!("[{}]", [row.as_str(); SIDE].join(comma))
    })
});

/// The text of such an array, with its outer brackets.
pub(super) struct Square(Box<str>);

impl Square {
    /// The square that `text` starts with, if it has so many zeros that it cannot be a map.
    pub fn at(text: &str) -> Option<Self> {
        let template = &TEMPLATES[usize::from(text.get(4..5)? == " ")];
        let text = text.get(..template.len())?;
        // With no early exit, the compiler tests many bytes at a time.
        let (mut fits, mut zeros) = (true, 0u8);
        for (byte, model) in text.bytes().zip(template.bytes()) {
            fits &= (byte == model) | (model == b'0') & byte.is_ascii_digit();
            zeros = zeros.wrapping_add(u8::from(byte == b'0'));
        }
        (fits && usize::from(zeros) > 2 * SIDE).then(|| Square(text.into()))
    }

    pub fn width(&self) -> usize {
        self.0.len()
    }

    /// The columns from one digit to the next.
    pub fn step(&self) -> usize {
        2 + usize::from(&self.0[4..5] == " ")
    }

    /// Each row from its first digit to its last, if the square starts at `start`.
    pub fn rows(&self, start: Span) -> impl Iterator<Item = Token<'_>> {
        let length = (SIDE - 1) * self.step() + 1;
        let offsets = (2..).step_by(length + self.step() + 1).take(SIDE);
        offsets.map(move |offset| Token {
            text: &self.0[offset..][..length],
            span: Span::new(
                start.line(),
                start.column().saturating_add(offset as u32),
                length as u32,
            ),
        })
    }
}
