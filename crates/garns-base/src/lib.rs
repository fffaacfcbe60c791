//! What every crate of Garns shares: languages, errors, places in the input, and limits.
//!
//! Use the `garns` crate instead. Whatever it does not export may change in any release.

mod catalogue;
pub mod combinations;
mod error;
mod lang;
pub mod limits;
mod named;
pub mod phrase;
pub mod say;
pub mod sort;
mod span;

pub use catalogue::is_translation;
pub use error::{Error, ErrorKind, parse_name};
pub use lang::{Lang, Message};
pub use named::Named;
pub use span::Span;
