//! Results as JSON, in the shapes that the command line and the bindings share.
//!
//! Each function returns a value for any `serde` serialiser. Keys never change with the language.

mod audit;
mod board;
mod cage;
mod check;
mod repair;
mod solve;
mod steps;

pub use audit::audit;
pub use board::{board, draft};
pub use cage::{cage_fit, combinations};
pub use check::{cell, check, clash, finding};
pub use repair::repair;
pub use solve::{outcome, with_caveat};
pub use steps::{explanation, rating};

use std::io::{self, Write};

use serde::{Serialize, Serializer};

use crate::board::Cell;
use crate::lang::phrase::is_unprintable;
use crate::lang::{Lang, Message};

/// Writes one line of JSON Lines. Beyond what JSON requires, it escapes every character that could
/// steer a terminal.
pub fn write_line(value: &impl Serialize, mut out: impl Write) -> io::Result<()> {
    struct Escaping;
    impl serde_json::ser::Formatter for Escaping {
        /// Most of a board's JSON is values of one digit, which need no formatting.
        #[inline]
        fn write_u16<W: Write + ?Sized>(&mut self, out: &mut W, value: u16) -> io::Result<()> {
            match value {
                0..10 => out.write_all(&[b'0' + value as u8]),
                _ => self.write_u64(out, value.into()),
            }
        }

        fn write_string_fragment<W: Write + ?Sized>(
            &mut self,
            out: &mut W,
            text: &str,
        ) -> io::Result<()> {
            let mut written = 0;
            for (at, c) in text.char_indices().filter(|&(_, c)| is_unprintable(c)) {
                write!(out, "{}\\u{:04x}", &text[written..at], u32::from(c))?;
                written = at + c.len_utf8();
            }
            out.write_all(&text.as_bytes()[written..])
        }
    }
    value.serialize(&mut serde_json::Serializer::with_formatter(
        &mut out, Escaping,
    ))?;
    out.write_all(b"\n")
}

fn in_lang(messages: &[Message], lang: Lang) -> Vec<String> {
    messages
        .iter()
        .map(|message| message.get(lang).to_owned())
        .collect()
}

/// `{row, col, value}`.
#[derive(Serialize)]
struct ValueInCell {
    row: u16,
    col: u16,
    value: u16,
}

impl From<(Cell, u16)> for ValueInCell {
    fn from((cell, value): (Cell, u16)) -> Self {
        ValueInCell {
            row: cell.row(),
            col: cell.col(),
            value,
        }
    }
}

fn values_in_cells(list: &[(Cell, u16)]) -> Vec<ValueInCell> {
    list.iter().copied().map(ValueInCell::from).collect()
}

/// Serialises as an array of what a fresh iterator yields, so that no long list is ever held.
struct Streamed<F>(F);

impl<F: Fn() -> I, I: Iterator<Item: Serialize>> Serialize for Streamed<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq((self.0)())
    }
}
