//! Results as JSON, in the shapes that the command line and the bindings share.
//!
//! Each function returns a value for any `serde` serialiser. Keys never change with the language.

mod cage;
mod check;

pub use cage::{cage_fit, combinations};
pub use check::{cell, check, finding};

use serde::{Serialize, Serializer};

/// Serialises as an array of what a fresh iterator yields, so that no long list is ever held.
struct Streamed<F>(F);

impl<F: Fn() -> I, I: Iterator<Item: Serialize>> Serialize for Streamed<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq((self.0)())
    }
}
