//! The outcome of solving as JSON.

use garns_base::Lang;
use garns_rules::{Cell, Grid};
use serde::Serialize;

use crate::solve::{Outcome, Soundness};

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

#[derive(Serialize)]
struct WithCaveat<'a, R> {
    #[serde(flatten)]
    report: R,
    #[serde(skip_serializing_if = "Option::is_none")]
    checked_status: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    caveat: Option<&'a str>,
}

/// The keys of `report`. If a puzzle's prose leaves its status unknown, `checked_status` follows with
/// what the checked rules alone give, and `caveat` with the same in words.
pub fn with_caveat(
    report: impl Serialize,
    soundness: Option<&Soundness>,
    lang: Lang,
) -> impl Serialize {
    let in_doubt = soundness.filter(|soundness| soundness.caveat().is_some());
    WithCaveat {
        report,
        checked_status: in_doubt.map(|soundness| soundness.checked_outcome().status()),
        caveat: in_doubt.and_then(|soundness| Some(soundness.caveat()?.get(lang))),
    }
}
