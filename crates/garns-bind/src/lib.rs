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
pub use failure::Failure;
pub use live::{ask_live, live_board};
pub use read::Boards;

use garns::phrase::escaped;
use garns::{Board, Cell};
use serde::{Deserialize, Serialize};

/// An answer as JSON, or why there is none.
pub type Answer = Result<String, Failure>;

/// Reads a request. A refusal names the argument that is at fault.
fn request<'a, T: Deserialize<'a>>(json: &'a str) -> Result<T, Failure> {
    serde_path_to_error::deserialize(&mut serde_json::Deserializer::from_str(json)).map_err(
        |error| {
            let (path, cause) = (error.path().to_string(), error.inner().to_string());
            let name = path.rsplit('.').next().unwrap_or_default();
            let cause = cause.rsplit_once(" at line ").map_or(cause.as_str(), |(cause, _)| cause);
            Failure::argument(say::bad_argument(escaped(name), escaped(cause)))
        },
    )
}

fn answer(value: impl Serialize) -> Answer {
    serde_json::to_string(&value).map_err(|error| Failure::argument(error.to_string()))
}

/// A board in Garns's JSON. A header of three digits can claim 10⁸ cells, which are not spelt out.
fn written(board: &Board) -> Answer {
    const WRITTEN_SIDE: u16 = 1024;
    match board.size() {
        ..=WRITTEN_SIDE => answer(garns::json::board(board)),
        size => Err(Failure::limit(say::too_large_to_hold(WRITTEN_SIDE, size))),
    }
}

/// A cell in a request: `"r6c4"` or `"6,4"`.
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "String")]
struct At(Cell);

impl TryFrom<String> for At {
    type Error = garns::Error;

    fn try_from(name: String) -> Result<Self, garns::Error> {
        name.parse().map(At)
    }
}
