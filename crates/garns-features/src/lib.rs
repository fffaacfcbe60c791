//! This crate has no code. Its manifest turns on the features that other members of the workspace
//! turn on in the dependencies of `garns` and `garns-scan`.
//!
//! Cargo builds a crate again for each set of features, and then also every crate above it. Since
//! `garns-py` and `xtask` depend on this one, they can use what the tests in `.ci/run` have built.
//!
//! If they start to build `garns` or the scanner again, find the features that differ with
//! `cargo tree --format "{p} {f}"`, once with `--package garns-py` and once with
//! `--workspace --exclude xtask`, and add them here.
