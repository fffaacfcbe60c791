//! The search engines and the vector kernel inside Garns. They know cells only as indexes and values
//! only as bits, and they make no messages for users.
//!
//! This code is compiled once for each instruction set, and is useless unless it is optimised. As a
//! crate of its own it is built once, beside the rest, and a change elsewhere does not build it again.
//! Its interface serves the `garns` crate of the same version, and may change in any release.

pub mod classic;
pub mod clauses;
pub mod general;
pub mod kernel;
pub mod nogoods;
mod problem;
pub mod simd;
mod tally;

pub use problem::{Equation, Pair, Problem, Table};
pub use tally::{Goal, Tally, Task};
