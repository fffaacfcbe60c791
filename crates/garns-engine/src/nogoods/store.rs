//! The nogoods that have been learnt.
//!
//! A nogood can do nothing while two of its members are not placed. So it *watches* two such members,
//! which are kept at its front, and is looked at only when one of them is placed.

use super::assignment::CandidateState;
use super::groups::CandidateId;

/// A restart keeps `FEWEST_KEPT + KEPT_PER_ROOT * sqrt(learnt)` nogoods.
const FEWEST_KEPT: u64 = 2000;
const KEPT_PER_ROOT: u64 = 20;
/// Nogoods are ranked by their age times their length squared. This is added to the age, so that length
/// still counts among those that were just used.
const LEAST_AGE: u64 = 300;

pub(super) type NogoodId = u32;

/// How long a nogood is kept.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Keeping {
    WhileUseful,
    /// It rules out a solution that was counted, which would otherwise be counted again.
    Forever,
}

struct Nogood {
    members: Box<[CandidateId]>,
    /// The number of nogoods that had been learnt when this one last led to a dead end.
    last_used: u64,
    keeping: Keeping,
}

#[derive(Clone, Copy)]
struct Watch {
    nogood: NogoodId,
    /// Another member, which SAT solvers call the blocker. While it is removed, the nogood cannot
    /// apply, and need not be read from memory.
    witness: CandidateId,
}

pub(super) struct Store {
    nogoods: Vec<Nogood>,
    /// For each candidate, the nogoods that watch it.
    watches: Vec<Vec<Watch>>,
    /// The number of nogoods that have been added, including those since forgotten.
    learnt: u64,
}

impl Store {
    pub fn new(candidates: usize) -> Self {
        Store {
            nogoods: Vec::new(),
            watches: vec![Vec::new(); candidates],
            learnt: 0,
        }
    }

    pub fn members(&self, nogood: NogoodId) -> &[CandidateId] {
        &self.nogoods[nogood as usize].members
    }

    pub fn note_use(&mut self, nogood: NogoodId) {
        self.nogoods[nogood as usize].last_used = self.learnt;
    }

    /// Adds a nogood of at least two members, which watches the first two.
    pub fn add(&mut self, members: &[CandidateId], keeping: Keeping) -> NogoodId {
        self.learnt += 1;
        self.keep(Nogood {
            members: members.into(),
            last_used: self.learnt,
            keeping,
        })
    }

    fn keep(&mut self, kept: Nogood) -> NogoodId {
        let nogood = self.nogoods.len() as NogoodId;
        let (first, second) = (kept.members[0], kept.members[1]);
        self.watches[first as usize].push(Watch {
            nogood,
            witness: second,
        });
        self.watches[second as usize].push(Watch {
            nogood,
            witness: first,
        });
        self.nogoods.push(kept);
        nogood
    }

    /// Makes each nogood that watches the newly `placed` candidate watch another member. Returns the
    /// nogoods that have no other to watch, because all their members but the first are placed.
    pub fn nearly_complete(
        &mut self,
        placed: CandidateId,
        states: &[CandidateState],
    ) -> Vec<NogoodId> {
        let state = |candidate: CandidateId| states[candidate as usize];
        let mut found = Vec::new();
        let mut watches = std::mem::take(&mut self.watches[placed as usize]);
        watches.retain_mut(|watch| {
            if state(watch.witness) == CandidateState::Removed {
                return true;
            }
            let members = &mut self.nogoods[watch.nogood as usize].members;
            let other = if members[0] == placed {
                members[1]
            } else {
                members[0]
            };
            watch.witness = other;
            if state(other) == CandidateState::Removed {
                return true;
            }
            (members[0], members[1]) = (other, placed);
            let Some(free) =
                (2..members.len()).find(|&nth| state(members[nth]) != CandidateState::Placed)
            else {
                found.push(watch.nogood);
                return true;
            };
            if state(members[free]) == CandidateState::Removed {
                watch.witness = members[free];
                return true;
            }
            members.swap(1, free);
            self.watches[members[1] as usize].push(*watch);
            false
        });
        self.watches[placed as usize] = watches;
        found
    }

    /// Forgets the nogoods that are long or have not been used lately. It must be called with no guess
    /// in force, so that every state is final. A nogood with a removed member can then never apply, and
    /// a placed member can be left out of its nogood.
    pub fn forget_least_useful(&mut self, states: &[CandidateState]) {
        let state = |candidate: &CandidateId| states[*candidate as usize];
        let mut nogoods = std::mem::take(&mut self.nogoods);
        nogoods.retain(|nogood| {
            !nogood
                .members
                .iter()
                .any(|member| state(member) == CandidateState::Removed)
        });
        nogoods.sort_by_key(|nogood| {
            let age = self.learnt - nogood.last_used + LEAST_AGE;
            age * (nogood.members.len() as u64).pow(2)
        });
        self.watches.iter_mut().for_each(Vec::clear);
        let room = FEWEST_KEPT + KEPT_PER_ROOT * self.learnt.isqrt();
        for (rank, nogood) in (0..).zip(nogoods) {
            if rank < room || nogood.keeping == Keeping::Forever {
                let open = nogood
                    .members
                    .iter()
                    .filter(|member| state(member) == CandidateState::Open);
                self.keep(Nogood {
                    members: open.copied().collect(),
                    ..nogood
                });
            }
        }
    }
}

#[test]
fn a_nogood_that_rules_out_a_solution_is_never_forgotten() {
    let mut states = [CandidateState::Open; 6];
    (states[4], states[5]) = (CandidateState::Placed, CandidateState::Removed);
    let mut store = Store::new(states.len());
    store.add(&[0, 1, 2, 3, 4], Keeping::Forever);
    store.add(&[0, 1, 2], Keeping::WhileUseful);
    for _ in 0..5000 {
        store.add(&[0, 1], Keeping::WhileUseful);
    }
    store.add(&[0, 5], Keeping::WhileUseful);
    store.forget_least_useful(&states);

    let mut kept: Vec<&[CandidateId]> = store
        .nogoods
        .iter()
        .map(|nogood| &*nogood.members)
        .collect();
    assert!(kept.len() < 5000);
    kept.dedup();
    assert_eq!(kept, [&[0, 1][..], &[0, 1, 2, 3]]);
}
