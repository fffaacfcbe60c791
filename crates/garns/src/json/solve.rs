//! The outcome of solving as JSON.

use garns_base::Lang;
use garns_rules::{Cell, Grid};
use serde::Serialize;

use super::{AlwaysInBindings, in_lang};
use crate::solve::{self, Soundness, Status};

/// Whether the clues have no solution, one, or several.
#[derive(Serialize)]
pub struct Outcome {
    status: Status,
    /// A solution, where one was found. It is the only one if the status is `unique`.
    #[serde(skip_serializing_if = "Option::is_none")]
    solution: Option<Grid>,
    /// If ambiguous, a second solution.
    #[serde(skip_serializing_if = "Option::is_none")]
    other: Option<Grid>,
    /// The cells in which the two differ.
    #[serde(skip_serializing_if = "Option::is_none")]
    differing: AlwaysInBindings<Vec<Cell>>,
    #[serde(flatten)]
    caveat: Caveat,
}

/// A puzzle's `status`, with its `solution` where one was found. An ambiguous one also has an
/// `other` solution, and the cells `differing` between the two.
pub fn outcome(outcome: &solve::Outcome) -> Outcome {
    let other = match outcome {
        solve::Outcome::Ambiguous(_, other) => Some(other),
        _ => None,
    };
    Outcome {
        status: Status::of(outcome),
        solution: outcome.any().cloned(),
        other: other.cloned(),
        differing: other.map(|_| outcome.differing()),
        caveat: Caveat::default(),
    }
}

impl Outcome {
    /// The outcome for the bindings, with any caveat.
    pub fn of(soundness: &Soundness, lang: Lang) -> Self {
        Outcome {
            differing: Some(soundness.outcome().differing()),
            caveat: Caveat::of(Some(soundness), lang),
            ..outcome(soundness.outcome())
        }
    }
}

/// The keys that a result gains when a puzzle's prose leaves its status unknown.
#[derive(Default, Serialize)]
pub(super) struct Caveat {
    /// What the checked rules alone give, if written rules, colours or fog leave it `unknown`.
    #[serde(skip_serializing_if = "Option::is_none")]
    checked_status: Option<Status>,
    /// Why it is `unknown`, in words, where `checked_status` is given.
    #[serde(skip_serializing_if = "Option::is_none")]
    caveat: Option<String>,
}

impl Caveat {
    pub(super) fn of(soundness: Option<&Soundness>, lang: Lang) -> Self {
        let Some(soundness) = soundness else {
            return Caveat::default();
        };
        let caveat = soundness.caveat();
        Caveat {
            checked_status: caveat.map(|_| Status::of(soundness.checked_outcome())),
            caveat: caveat.map(|caveat| in_lang(caveat, lang)),
        }
    }
}

#[derive(Serialize)]
struct WithCaveat<R> {
    #[serde(flatten)]
    report: R,
    #[serde(flatten)]
    caveat: Caveat,
}

/// The keys of `report`. If a puzzle's prose leaves its status unknown, `checked_status` follows with
/// what the checked rules alone give, and `caveat` with the same in words.
pub fn with_caveat(
    report: impl Serialize,
    soundness: Option<&Soundness>,
    lang: Lang,
) -> impl Serialize {
    let caveat = Caveat::of(soundness, lang);
    WithCaveat { report, caveat }
}
