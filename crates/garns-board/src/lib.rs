//! Boards, and all that needs no solver: reading them, checking them and writing them.
//!
//! These jobs share a crate because Rust requires a type's methods to be in the crate that defines
//! the type, and a [`Board`] has `parse`, `findings` and `to_string`.
//!
//! Use the `garns` crate instead. Whatever it does not export may change in any release.

pub mod batch;
mod board;
mod cage_fit;
mod check;
mod draft;
#[doc(hidden)]
pub mod draw;
mod formats;
pub mod glyphs;
mod kinds;
mod read;
mod revise;
mod say;
mod symbols;
mod twins;
mod write;

pub use board::{Board, Candidates, Marking, number_in};
pub use cage_fit::CageFit;
pub use check::{CellCheck, Change, Clash, Finding, LiveBoard};
pub use draft::{
    Draft, Flaw, GridEditor, Layer, Replacement, SourceToken, TokenRow, UnreadableSum,
};
pub use formats::{InputFormat, OutputFormat};
pub use read::{ReadOptions, Reader};
pub use revise::{Revision, revise, rewrite};
pub use symbols::Symbols;
pub use twins::TwinKey;
pub use write::{Omission, Writer, html, json};
