//! The outcome of solving as JSON.

use serde::Serialize;

use crate::board::{Cell, Grid};
use crate::solve::Outcome;

#[derive(Serialize)]
struct OutcomeJson<'a> {
    status: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    solution: Option<&'a Grid>,
    #[serde(skip_serializing_if = "Option::is_none")]
    other: Option<&'a Grid>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    differing: Vec<Cell>,
}

/// A puzzle's `status`, with its `solution` where one was found. An ambiguous one also has an
/// `other` solution, and the cells `differing` between the two.
pub fn outcome(outcome: &Outcome) -> impl Serialize {
    let other = match outcome {
        Outcome::Ambiguous(_, other) => Some(other),
        _ => None,
    };
    OutcomeJson {
        status: outcome.status(),
        solution: outcome.any(),
        other,
        differing: outcome.differing(),
    }
}
