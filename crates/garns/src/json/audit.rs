use serde::Serialize;

use crate::audit::Audit;
use crate::board::{Cell, Grid};
use crate::lang::Lang;

/// An audit: `status`, `clue_count`, `symmetries`, `remarks`, `unproved`, `solution`, `redundant`,
/// `redundant_sums`, `conflict`, `conflict_cages`, `culprits`, `reason`, `solutions`, `differing`,
/// `add` and `add_symmetric`. Cages are given by their number, from 1.
pub fn audit(audit: &Audit, lang: Lang) -> impl Serialize {
    #[derive(Serialize)]
    struct Json<'a> {
        status: &'static str,
        clue_count: usize,
        symmetries: Vec<&'static str>,
        remarks: Vec<&'a str>,
        unproved: Vec<&'static str>,
        solution: Option<&'a Grid>,
        redundant: &'a [Cell],
        redundant_sums: Vec<usize>,
        conflict: &'a [Cell],
        conflict_cages: Vec<usize>,
        culprits: &'a [Cell],
        reason: Option<&'a str>,
        solutions: u64,
        differing: &'a [Cell],
        add: Vec<Clue>,
        add_symmetric: Vec<Clue>,
    }
    #[derive(Serialize)]
    struct Clue {
        #[serde(flatten)]
        cell: Cell,
        value: u16,
    }
    let numbers = |cages: &[usize]| cages.iter().map(|nth| nth + 1).collect();
    let clues = |clues: &[(Cell, u16)]| {
        clues
            .iter()
            .map(|&(cell, value)| Clue { cell, value })
            .collect()
    };
    Json {
        status: audit.outcome().status(),
        clue_count: audit.clue_count(),
        symmetries: audit
            .symmetries()
            .iter()
            .map(|symmetry| symmetry.name())
            .collect(),
        remarks: audit
            .remarks()
            .iter()
            .map(|remark| remark.get(lang))
            .collect(),
        unproved: audit.unproved().iter().map(|claim| claim.name()).collect(),
        solution: audit.outcome().unique(),
        redundant: audit.redundant(),
        redundant_sums: numbers(audit.redundant_sums()),
        conflict: audit.conflict(),
        conflict_cages: numbers(audit.conflict_cages()),
        culprits: audit.culprits(),
        reason: audit.reason().map(|reason| reason.get(lang)),
        solutions: audit.solutions(),
        differing: audit.differing(),
        add: clues(audit.add()),
        add_symmetric: clues(audit.add_symmetric()),
    }
}
