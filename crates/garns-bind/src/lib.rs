//! What the JavaScript and Python bindings share.
//!
//! A request is JSON, such as `{"solve": {}}`, and so is its answer, such as
//! `{"solve": {"status": "unsolvable", "differing": []}}`. So the two languages behave alike, and
//! no number wraps around on its way in. `messages` declares every request and answer, and the
//! TypeScript and Python types are generated from it.

mod board;
mod failure;
mod live;
mod messages;
mod read;
mod say;
mod scan;
mod standalone;
mod steps;

pub use board::LoadedBoard;
pub use failure::{Failure, with_lang};
pub use garns_scan::is_picture;
pub use live::{ask_live, live_board};
pub use read::{Boards, revise};
pub use scan::{Picture, ScannedPage, no_grid, scanner_aborted};
pub use standalone::ask_standalone;
