//! A cage's combinations as JSON.

use garns_base::Lang;
use garns_board::CageFit;
use garns_rules::{Cell, Combinations};
use serde::Serialize;

use super::Streamed;

#[derive(Serialize)]
struct CombinationsJson<C> {
    combinations: C,
    in_every: Vec<u16>,
    in_none: Vec<u16>,
    reason: Option<String>,
}

/// A cage's `combinations`, the digits `in_every` and `in_none` of them, and the `reason` if there
/// are none.
pub fn combinations(found: &Combinations, lang: Lang) -> impl Serialize {
    CombinationsJson {
        combinations: Streamed(|| found.iter()),
        in_every: found.in_every(),
        in_none: found.in_none(),
        reason: found.reason().map(|reason| reason.get(lang).to_owned()),
    }
}

#[derive(Serialize)]
struct CageFitJson<'a, C> {
    sum: Option<u32>,
    cells: &'a [Cell],
    #[serde(flatten)]
    combinations: CombinationsJson<C>,
    candidates: Vec<CandidatesJson<'a>>,
}

#[derive(Serialize)]
struct CandidatesJson<'a> {
    #[serde(flatten)]
    cell: Cell,
    values: &'a [u16],
}

/// The keys of [`combinations`] for a cage on a board, with its `sum`, its `cells` and their
/// `candidates`.
pub fn cage_fit(fit: &CageFit, lang: Lang) -> impl Serialize {
    CageFitJson {
        sum: fit.cage().sum(),
        cells: fit.cage().cells(),
        combinations: CombinationsJson {
            combinations: Streamed(|| fit.combinations()),
            in_every: fit.in_every(),
            in_none: fit.in_none(),
            reason: fit.reason().map(|reason| reason.get(lang).to_owned()),
        },
        candidates: fit
            .candidates()
            .iter()
            .map(|(cell, values)| CandidatesJson {
                cell: *cell,
                values,
            })
            .collect(),
    }
}
