//! Results as JSON, in the shapes that the command line and the bindings share.
//!
//! Each function returns a value for any `serde` serialiser. Keys never change with the language.

// The structs in this folder are the one definition of each result. `cargo xtask types` writes the
// TypeScript and Python types from them, so their comments speak to the users of those languages.
mod archive;
mod audit;
mod cage;
mod check;
mod plain_board;
mod repair;
mod solve;
mod steps;

pub use archive::{archived_puzzle, puzzle_diff};
pub use audit::audit;
pub use cage::{cage_fit, combinations};
pub use check::{cell, check, clash, finding};
#[doc(hidden)]
pub use garns_board::json::board_stating;
#[doc(inline)]
pub use garns_board::json::{board, draft, write_line};
pub use repair::repair;
pub use solve::{outcome, with_caveat};
pub use steps::{explanation, rating, techniques};

/// The structs behind these functions, for the bindings and the command line.
#[doc(hidden)]
pub mod shapes {
    pub use super::archive::{ArchiveSummary, PuzzleDiff};
    pub use super::audit::Audit;
    pub use super::cage::{CageFit, Combinations};
    pub use super::check::{CellCheck, Clash, Finding, Report};
    pub use super::plain_board::Board;
    pub use super::repair::Repair;
    pub use super::solve::Outcome;
    pub use super::steps::{Explanation, Rating, Technique};
}

use garns_base::{Lang, Message};
use garns_rules::Cell;
use serde::{Serialize, Serializer};

/// A key that the command line may leave out, and that the bindings always fill in.
type AlwaysInBindings<T> = Option<T>;

fn in_lang(message: &Message, lang: Lang) -> String {
    message.get(lang).to_owned()
}

fn all_in_lang(messages: &[Message], lang: Lang) -> Vec<String> {
    messages.iter().map(|each| in_lang(each, lang)).collect()
}

/// A value for a cell.
#[derive(Serialize)]
struct Clue {
    #[serde(flatten)]
    cell: Cell,
    value: u16,
}

impl From<(Cell, u16)> for Clue {
    fn from((cell, value): (Cell, u16)) -> Self {
        Clue { cell, value }
    }
}

fn clues(list: &[(Cell, u16)]) -> Vec<Clue> {
    list.iter().copied().map(Clue::from).collect()
}

/// Serialises as an array of what a fresh iterator yields, so that no long list is ever held.
struct Streamed<F>(F);

impl<F: Fn() -> I, I: Iterator<Item: Serialize>> Serialize for Streamed<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq((self.0)())
    }
}
