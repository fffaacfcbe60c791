//! What the JavaScript and Python bindings share.
//!
//! A request is JSON, such as `{"repair": {"top": 3}}`, and so is its answer, in the shapes of
//! [`garns::json`]. So the two languages behave alike, and no number wraps around on its way in.

mod alone;
mod board;
mod failure;
mod live;
mod read;
mod say;

pub use alone::ask_alone;
pub use board::{ask, describe};
pub use failure::{Failure, speaking};
pub use live::{ask_live, live_board};
pub use read::Boards;

use garns::Board;
use garns::phrase::escaped;
use serde::{Deserialize, Serialize};

/// An answer as JSON, or why there is none.
pub type Answer = Result<String, Failure>;

/// Reads a request. A refusal names the argument that is at fault.
fn request<'a, T: Deserialize<'a>>(json: &'a str) -> Result<T, Failure> {
    let refusal = |error: serde_path_to_error::Error<serde_json::Error>| {
        let path = error.path().to_string();
        let name = path.rsplit('.').next().unwrap_or_default();
        Failure::argument(say::bad_argument(escaped(name)))
    };
    serde_path_to_error::deserialize(&mut serde_json::Deserializer::from_str(json)).map_err(refusal)
}

fn answer(value: impl Serialize) -> Answer {
    serde_json::to_string(&value).map_err(|error| Failure::argument(error.to_string()))
}

fn written(board: &Board) -> Answer {
    check_size(board)?;
    answer(garns::json::board(board))
}

/// A header of three digits can claim 10⁸ cells, which are not spelt out.
fn check_size(board: &Board) -> Result<(), Failure> {
    const WRITTEN_SIDE: u16 = 1024;
    match board.size() {
        ..=WRITTEN_SIDE => Ok(()),
        size => Err(Failure::limit(say::too_large_to_hold(WRITTEN_SIDE, size))),
    }
}
