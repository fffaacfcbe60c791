//! The `marks` lines of a sized board, such as `marks r1c2=147 r1c3=2,9 r1c4=_`.
//!
//! Commas part the values. Up to 9 × 9 they may be left out. `_` is a cell with no candidate left.

use garns_base::phrase::quoted;
use garns_base::{Error, Span};
use garns_rules::Cell;

use crate::draft::Draft;
use crate::read::line::Token;
use crate::say;

/// The words of all of a board's `marks` lines. What they mean depends on the board's size.
#[derive(Default)]
pub(super) struct MarksLines(Vec<(Cell, String, Span)>);

impl MarksLines {
    /// Takes the words after the keyword of one line.
    pub fn read<'a>(&mut self, words: impl Iterator<Item = Token<'a>>) -> Result<(), Error> {
        for word in words {
            let halves = word.text.split_once('=');
            let Some(cell) = halves.and_then(|(name, _)| name.parse().ok()) else {
                return Err(not_marks(word.text, word.span));
            };
            self.0.push((cell, word.text.to_owned(), word.span));
        }
        Ok(())
    }

    pub fn apply(self, draft: &mut Draft) -> Result<(), Error> {
        for (cell, word, span) in self.0 {
            if draft.board.marks(cell).is_some() {
                return Err(Error::input(span, say::marked_twice(cell)));
            }
            let values = values_of(&word, draft.board.size());
            let values = values.ok_or_else(|| not_marks(&word, span))?;
            let marked = draft.board.set_marks(cell, Some(&values));
            marked.map_err(|error| error.at(span))?;
            draft.marks_lines.push(span.line());
        }
        draft.marks_lines.dedup();
        Ok(())
    }
}

/// The values after the `=` of `word`.
fn values_of(word: &str, size: u16) -> Option<Vec<u16>> {
    let (_, list) = word.split_once('=')?;
    let mut values = Vec::new();
    if list == "_" {
        return Some(values);
    }
    for number in list.split(',') {
        if number.is_empty() || !number.bytes().all(|byte| byte.is_ascii_digit()) {
            return None;
        }
        if size > 9 {
            values.push(number.parse().ok()?);
        } else {
            values.extend(number.bytes().map(|digit| u16::from(digit - b'0')));
        }
    }
    Some(values)
}

fn not_marks(word: &str, span: Span) -> Error {
    Error::input(span, say::not_marks(quoted(word)))
}
