//! The candidates of a puzzle, and the groups that they form.

use crate::problem::Problem;
use crate::tally::ones;

/// The index of a candidate.
pub(super) type CandidateId = u32;

/// A candidate's place in one of its groups.
#[derive(Clone, Copy)]
pub(super) struct Membership {
    pub group: u32,
    /// Its index among the group's members.
    pub place: u32,
}

pub(super) struct Groups {
    /// The cell of each candidate, and its value counted from 1.
    pub meanings: Vec<(usize, u8)>,
    /// The members of each group. There are at most 64, since no board has a longer side.
    pub members: Vec<Vec<CandidateId>>,
    /// The groups of each candidate.
    pub memberships: Vec<Vec<Membership>>,
}

impl Groups {
    /// `candidates` has a word for each cell and a bit for each value.
    pub fn new(problem: &Problem, candidates: &[u64]) -> Self {
        let (mut meanings, mut members) = (Vec::new(), Vec::<Vec<CandidateId>>::new());
        for (cell, &values) in candidates.iter().enumerate() {
            let first = meanings.len() as CandidateId;
            meanings.extend(ones(values).map(|value| (cell, value as u8 + 1)));
            members.push((first..meanings.len() as CandidateId).collect());
        }
        for house in &problem.houses {
            let mut places_by_value = vec![Vec::new(); problem.side];
            for &candidate in house.iter().flat_map(|&cell| &members[usize::from(cell)]) {
                let (_, value) = meanings[candidate as usize];
                places_by_value[usize::from(value - 1)].push(candidate);
            }
            members.extend(places_by_value);
        }
        let mut memberships = vec![Vec::new(); meanings.len()];
        for (group, members) in (0..).zip(&members) {
            for (place, &member) in (0..).zip(members) {
                memberships[member as usize].push(Membership { group, place });
            }
        }
        Groups {
            meanings,
            members,
            memberships,
        }
    }
}
