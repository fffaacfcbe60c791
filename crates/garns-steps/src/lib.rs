//! Solving as a person does: hints, explanations and ratings.
//!
//! `model/` holds a position and the form of a deduction. Each file of `classic/`, `chains/`, `killer/` and
//! `variants/` finds one technique or family in a position, and has its words. `ladder.rs` says in which
//! order they are tried. `solve.rs` climbs a ladder, and `explain.rs` and `rate.rs` present what it finds.
//!
//! Use the `garns` crate instead. Whatever it does not export may change in any release.

mod argue;
mod chains;
mod classic;
mod contradiction;
mod effort;
mod explain;
mod explanation;
mod grade;
mod killer;
mod ladder;
mod lesson;
mod model;
mod obstacle;
mod picture;
mod practice;
mod rate;
mod solve;
mod step;
mod sums;
#[cfg(test)]
mod tests;
mod tidy;
mod trail;
mod variants;
mod walkthrough;

pub use explanation::{Explanation, HintLevel, StepStatus};
pub use grade::Grade;
pub use lesson::{Lesson, StepOptions};
pub use model::Technique;
pub use obstacle::Obstacle;
pub use practice::{Fit, Lack};
pub use rate::{Rating, RatingStatus};
pub use step::Step;
pub use walkthrough::Walkthrough;
