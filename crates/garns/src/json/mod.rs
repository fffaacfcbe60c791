//! Results as JSON, in the shapes that the command line and the bindings share.
//!
//! Each function returns a value for any `serde` serialiser. Keys never change with the language.

mod audit;
mod cage;
mod check;
mod repair;
mod solve;
mod steps;

pub use audit::audit;
pub use cage::{cage_fit, combinations};
pub use check::{cell, check, clash, finding};
#[doc(inline)]
pub use garns_board::json::{board, draft, write_line};
pub use repair::repair;
pub use solve::{outcome, with_caveat};
pub use steps::{explanation, rating};

use garns_base::{Lang, Message};
use garns_rules::Cell;
use serde::{Serialize, Serializer};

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
