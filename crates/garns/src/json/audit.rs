//! An audit as JSON.

use garns_base::Lang;
use garns_rules::{Cell, Grid, Symmetry};
use garns_steps::Grade;
use serde::Serialize;

use super::{ValueInCell, in_lang, values_in_cells, with_caveat};
use crate::audit::{Audit, Claim};

#[derive(Serialize)]
struct AuditJson<'a> {
    status: &'static str,
    clue_count: usize,
    symmetries: Vec<&'static str>,
    remarks: Vec<String>,
    unproved: Vec<&'static str>,
    solution: Option<&'a Grid>,
    redundant: &'a [Cell],
    redundant_sums: Vec<usize>,
    redundant_variants: Vec<usize>,
    conflict: &'a [Cell],
    conflict_cages: Vec<usize>,
    conflict_variants: Vec<usize>,
    culprits: &'a [Cell],
    reason: Option<&'a str>,
    solutions: u64,
    differing: &'a [Cell],
    add: Vec<ValueInCell>,
    add_symmetric: Vec<ValueInCell>,
    grade: Option<&'static str>,
}

/// An audit: `status`, `clue_count`, `symmetries`, `remarks`, `unproved`, `solution`, `redundant`,
/// `redundant_sums`, `redundant_variants`, `conflict`, `conflict_cages`, `conflict_variants`,
/// `culprits`, `reason`, `solutions`, `differing`, `add`, `add_symmetric` and `grade`. Cages and
/// variant rules are given by their number, from 1. It may have a [caveat](with_caveat).
pub fn audit(audit: &Audit, lang: Lang) -> impl Serialize {
    let symmetries = audit.symmetries().iter().copied();
    let report = AuditJson {
        status: audit.outcome().status(),
        clue_count: audit.clue_count(),
        symmetries: symmetries.map(Symmetry::name).collect(),
        remarks: in_lang(audit.remarks(), lang),
        unproved: audit.unproved().iter().copied().map(Claim::name).collect(),
        solution: audit.outcome().unique(),
        redundant: audit.redundant(),
        redundant_sums: numbered_from_one(audit.redundant_sums()),
        redundant_variants: numbered_from_one(audit.redundant_variants()),
        conflict: audit.conflict(),
        conflict_cages: numbered_from_one(audit.conflict_cages()),
        conflict_variants: numbered_from_one(audit.conflict_variants()),
        culprits: audit.culprits(),
        reason: audit.reason().map(|reason| reason.get(lang)),
        solutions: audit.solutions(),
        differing: audit.differing(),
        add: values_in_cells(audit.add()),
        add_symmetric: values_in_cells(audit.add_symmetric()),
        grade: audit.grade().map(Grade::name),
    };
    with_caveat(report, Some(audit.soundness()), lang)
}

fn numbered_from_one(indices: &[usize]) -> Vec<usize> {
    indices.iter().map(|index| index + 1).collect()
}
