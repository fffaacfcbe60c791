//! An audit as JSON.

use garns_base::Lang;
use garns_rules::{Cell, Grid, Symmetry};
use garns_steps::Grade;
use serde::Serialize;

use super::solve::Caveat;
use super::{Clue, all_in_lang, clues, in_lang};
use crate::audit::{self, Claim};
use crate::solve::Status;

/// A list that does not apply to the status is empty. Cages and variant rules go by their
/// number, from 1. Where there is a `checked_status`, the lists are for that status.
#[derive(Default, Serialize)]
pub struct Audit {
    status: Status,
    clue_count: usize,
    symmetries: Vec<Symmetry>,
    /// What is unusual about the cages, and whether written rules, colours or fog were passed over.
    remarks: Vec<String>,
    /// The parts that were left unproved when time ran out.
    unproved: Vec<Claim>,
    /// Unique: the solution.
    solution: Option<Grid>,
    /// Unique: the clues that could go, each on its own. So could those of the next two lists.
    redundant: Vec<Cell>,
    redundant_sums: Vec<usize>,
    redundant_variants: Vec<usize>,
    /// Unsolvable: clues that cannot stand together with the rules in the next two lists.
    conflict: Vec<Cell>,
    conflict_cages: Vec<usize>,
    conflict_variants: Vec<usize>,
    /// What a person calls each of the board's variant rules.
    variant_names: Vec<String>,
    /// Unsolvable: the clues whose removal, each on its own, makes it solvable.
    culprits: Vec<Cell>,
    /// Unsolvable: why, where a short reason exists.
    reason: Option<String>,
    /// The number of solutions, up to 1000.
    solutions: u64,
    /// Ambiguous: the cells that are not the same in all solutions.
    differing: Vec<Cell>,
    /// Ambiguous: clues that leave one solution.
    add: Vec<Clue>,
    /// Ambiguous: clues that leave one solution and also keep the symmetry.
    add_symmetric: Vec<Clue>,
    /// Unique: how hard it is. There is no grade above 25 × 25, or if time ran out.
    grade: Option<Grade>,
    #[serde(flatten)]
    caveat: Caveat,
}

/// An audit, with a key for each of its methods. Cages and variant rules are given by their number,
/// from 1. It may have a [caveat](super::with_caveat).
pub fn audit(audit: &audit::Audit, lang: Lang) -> Audit {
    Audit {
        status: Status::of(audit.outcome()),
        clue_count: audit.clue_count(),
        symmetries: audit.symmetries().to_vec(),
        remarks: all_in_lang(audit.remarks(), lang),
        unproved: audit.unproved().to_vec(),
        solution: audit.outcome().unique().cloned(),
        redundant: audit.redundant().to_vec(),
        redundant_sums: numbered_from_one(audit.redundant_sums()),
        redundant_variants: numbered_from_one(audit.redundant_variants()),
        conflict: audit.conflict().to_vec(),
        conflict_cages: numbered_from_one(audit.conflict_cages()),
        conflict_variants: numbered_from_one(audit.conflict_variants()),
        variant_names: all_in_lang(&audit.variant_names, lang),
        culprits: audit.culprits().to_vec(),
        reason: audit.reason().map(|reason| in_lang(reason, lang)),
        solutions: audit.solutions(),
        differing: audit.differing().to_vec(),
        add: clues(audit.add()),
        add_symmetric: clues(audit.add_symmetric()),
        grade: audit.grade(),
        caveat: Caveat::of(Some(audit.soundness()), lang),
    }
}

impl Audit {
    /// What stands in place of the audit of a board that is too damaged to have one.
    pub fn unknown(clue_count: usize, reason: String) -> Self {
        Audit {
            clue_count,
            unproved: vec![Claim::Status],
            reason: Some(reason),
            ..Audit::default()
        }
    }
}

fn numbered_from_one(indices: &[usize]) -> Vec<usize> {
    indices.iter().map(|index| index + 1).collect()
}
