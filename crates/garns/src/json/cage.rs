//! A cage's combinations as JSON.

use garns_base::Lang;
use garns_rules::Cell;
use serde::Serialize;

use super::{Streamed, in_lang};

/// A cage's combinations, with the digits that all of them have and that none has.
#[derive(Serialize)]
pub struct Combinations<List = Vec<Vec<u16>>> {
    /// In ascending order, each with its digits ascending.
    combinations: List,
    in_every: Vec<u16>,
    in_none: Vec<u16>,
    /// Why there is no combination.
    reason: Option<String>,
}

impl<List> Combinations<List> {
    /// `list` has the combinations of `found`, either collected or streamed.
    pub fn of(found: &garns_rules::Combinations, list: List, lang: Lang) -> Self {
        Combinations {
            combinations: list,
            in_every: found.in_every(),
            in_none: found.in_none(),
            reason: found.reason().map(|reason| in_lang(&reason, lang)),
        }
    }
}

/// A cage's `combinations`, the digits `in_every` and `in_none` of them, and the `reason` if there
/// are none.
pub fn combinations(found: &garns_rules::Combinations, lang: Lang) -> impl Serialize {
    Combinations::of(found, Streamed(|| found.iter()), lang)
}

/// What can still be placed in one cage of a board.
#[derive(Serialize)]
pub struct CageFit {
    sum: Option<u32>,
    cells: Vec<Cell>,
    #[serde(flatten)]
    combinations: Combinations,
    /// Each empty cell, with the digits that some combination can give it.
    candidates: Vec<Candidates>,
}

/// A cell, and the digits that it can take.
#[derive(Serialize)]
struct Candidates {
    #[serde(flatten)]
    cell: Cell,
    values: Vec<u16>,
}

/// The keys of [`combinations`] for a cage on a board, with its `sum`, its `cells` and their
/// `candidates`.
pub fn cage_fit(fit: &garns_board::CageFit, lang: Lang) -> CageFit {
    let candidates = fit.candidates().iter().cloned();
    CageFit {
        sum: fit.cage().sum(),
        cells: fit.cage().cells().to_vec(),
        combinations: Combinations {
            combinations: fit.combinations().collect(),
            in_every: fit.in_every(),
            in_none: fit.in_none(),
            reason: fit.reason().map(|reason| in_lang(&reason, lang)),
        },
        candidates: candidates
            .map(|(cell, values)| Candidates { cell, values })
            .collect(),
    }
}
