//! The nogoods that have been learnt.
//!
//! A nogood can do nothing while two of its members are not placed. So it *watches* two such members,
//! which are kept at its front, and is looked at only when one of them is placed.

use super::assignment::Status;
use super::groups::Candidate;

/// The store keeps this many nogoods, and more as the square root of the number learnt grows.
const FEWEST_KEPT: u64 = 2000;
const KEPT_PER_ROOT: u64 = 20;
/// Added to each nogood's age, so that length still counts among those that were just used.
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
    members: Box<[Candidate]>,
    /// The number of nogoods that had been learnt when this one last led to a dead end.
    last_used: u64,
    keeping: Keeping,
}

#[derive(Clone, Copy)]
struct Watch {
    nogood: NogoodId,
    /// Another member. While that one is removed, the nogood need not even be loaded.
    witness: Candidate,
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

    pub fn members(&self, nogood: NogoodId) -> &[Candidate] {
        &self.nogoods[nogood as usize].members
    }

    pub fn note_use(&mut self, nogood: NogoodId) {
        self.nogoods[nogood as usize].last_used = self.learnt;
    }

    /// Adds a nogood of at least two members, which watches the first two.
    pub fn add(&mut self, members: &[Candidate], keeping: Keeping) -> NogoodId {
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

    /// Moves the watches away from a candidate that has been placed. Returns the nogoods whose watch
    /// has nowhere to go, because all their members but the first are placed.
    pub fn nearly_complete(&mut self, placed: Candidate, statuses: &[Status]) -> Vec<NogoodId> {
        let status = |candidate: Candidate| statuses[candidate as usize];
        let mut found = Vec::new();
        let mut watches = std::mem::take(&mut self.watches[placed as usize]);
        watches.retain_mut(|watch| {
            if status(watch.witness) == Status::Removed {
                return true;
            }
            let members = &mut self.nogoods[watch.nogood as usize].members;
            let other = if members[0] == placed {
                members[1]
            } else {
                members[0]
            };
            watch.witness = other;
            if status(other) == Status::Removed {
                return true;
            }
            (members[0], members[1]) = (other, placed);
            let Some(free) = (2..members.len()).find(|&nth| status(members[nth]) != Status::Placed)
            else {
                found.push(watch.nogood);
                return true;
            };
            if status(members[free]) == Status::Removed {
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

    /// Forgets the nogoods that are long or have not been used for long. No guess may stand, so a
    /// status is final: a removed member makes a nogood needless, and a placed one can be left out.
    pub fn forget_least_useful(&mut self, statuses: &[Status]) {
        let status = |candidate: &Candidate| statuses[*candidate as usize];
        let mut nogoods = std::mem::take(&mut self.nogoods);
        nogoods.retain(|nogood| {
            !nogood
                .members
                .iter()
                .any(|member| status(member) == Status::Removed)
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
                    .filter(|member| status(member) == Status::Open);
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
    let mut statuses = [Status::Open; 6];
    (statuses[4], statuses[5]) = (Status::Placed, Status::Removed);
    let mut store = Store::new(statuses.len());
    store.add(&[0, 1, 2, 3, 4], Keeping::Forever);
    store.add(&[0, 1, 2], Keeping::WhileUseful);
    for _ in 0..5000 {
        store.add(&[0, 1], Keeping::WhileUseful);
    }
    store.add(&[0, 5], Keeping::WhileUseful);
    store.forget_least_useful(&statuses);

    let mut kept: Vec<&[Candidate]> = store
        .nogoods
        .iter()
        .map(|nogood| &*nogood.members)
        .collect();
    assert!(kept.len() < 5000);
    kept.dedup();
    assert_eq!(kept, [&[0, 1][..], &[0, 1, 2, 3]]);
}
