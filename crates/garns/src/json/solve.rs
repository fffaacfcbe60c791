use serde::Serialize;

use crate::board::{Cell, Grid};
use crate::solve::Outcome;

/// A puzzle's `status`, with its `solution` where one was found. An ambiguous one also has an
/// `other` solution, and the cells `differing` between the two.
pub fn outcome(outcome: &Outcome) -> impl Serialize {
    #[derive(Serialize)]
    struct Json<'a> {
        status: &'static str,
        #[serde(skip_serializing_if = "Option::is_none")]
        solution: Option<&'a Grid>,
        #[serde(skip_serializing_if = "Option::is_none")]
        other: Option<&'a Grid>,
        #[serde(skip_serializing_if = "Vec::is_empty")]
        differing: Vec<Cell>,
    }
    let other = if let Outcome::Ambiguous(_, other) = outcome {
        Some(other)
    } else {
        None
    };
    Json {
        status: outcome.status(),
        solution: outcome.any(),
        other,
        differing: outcome.differing(),
    }
}
