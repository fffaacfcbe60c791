//! What the JavaScript and Python bindings share.
//!
//! A request is JSON, such as `{"solve": {}}`, and so is its answer, such as
//! `{"solve": {"status": "unsolvable", "differing": []}}`. So the two languages behave alike, and
//! no number wraps around on its way in. `cargo xtask types` writes the TypeScript and Python
//! types of the `requests` and the `answers`.

mod answers;
mod board;
mod book;
mod failure;
mod live;
mod publication;
mod read;
mod requests;
mod say;
mod scan;
mod standalone;
mod steps;

pub use board::LoadedBoard;
pub use book::Book;
pub use failure::{Failure, with_lang};
pub use garns_scan::is_picture;
pub use live::{ask_live, live_board};
pub use publication::Publication;
pub use read::{Boards, revise};
pub use scan::{Picture, ScannedPage, no_grid, scanner_aborted};
pub use standalone::ask_standalone;
