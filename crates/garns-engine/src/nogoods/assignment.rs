//! The state of the search: which candidates are placed or removed, why, and how to undo that.

use super::groups::{CandidateId, Groups, Membership};
use super::store::{Keeping, NogoodId, Store};
use crate::tally::ones;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum CandidateState {
    Open,
    Placed,
    Removed,
}

/// Why a candidate was placed or removed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Cause {
    /// It rests on no other candidate: it is a guess, or was settled before the first guess.
    Assumed,
    /// It was placed, as the last one left in this group.
    LastOf(u32),
    /// It was removed, because this rival was placed.
    Rival(CandidateId),
    /// It was removed, because the rest of this nogood was placed.
    Nogood(NogoodId),
}

/// A conflict: candidates whose states cannot all be right.
pub(super) struct DeadEnd(pub Vec<CandidateId>);

pub(super) struct Assignment<'a> {
    groups: &'a Groups,
    /// For each group, a bit for each member that is not removed.
    remaining: Vec<u64>,
    states: Vec<CandidateState>,
    causes: Vec<Cause>,
    /// For each candidate, its *depth*: the number of guesses in force when it was placed or removed.
    depths: Vec<u32>,
    /// The candidates that were placed, and those that were removed, each in order.
    placed: Vec<CandidateId>,
    removed: Vec<CandidateId>,
    /// The lengths of those two lists before each guess.
    before_guesses: Vec<(usize, usize)>,
    /// How many entries of `placed` have been propagated: to their rivals, and to the nogoods that
    /// watch them.
    rivals_done: usize,
    nogoods_done: usize,
    pub store: Store,
}

impl<'a> Assignment<'a> {
    /// Returns `None` if a cell has no candidate, or a value has no place in a house.
    pub fn new(groups: &'a Groups) -> Option<Self> {
        let count = groups.meanings.len();
        let mut assignment = Assignment {
            groups,
            remaining: Vec::new(),
            states: vec![CandidateState::Open; count],
            causes: vec![Cause::Assumed; count],
            depths: vec![0; count],
            placed: Vec::new(),
            removed: Vec::new(),
            before_guesses: Vec::new(),
            rivals_done: 0,
            nogoods_done: 0,
            store: Store::new(count),
        };
        for members in &groups.members {
            match members[..] {
                [] => return None,
                [only] => assignment.place(only, Cause::Assumed),
                _ => {}
            }
            assignment.remaining.push(u64::MAX >> (64 - members.len()));
        }
        Some(assignment)
    }

    /// The number of other candidates in the smallest group of an open candidate.
    pub fn fewest_rivals(&self, candidate: CandidateId) -> u32 {
        let groups = self.groups.memberships[candidate as usize].iter();
        let sizes = groups.map(|member| self.remaining[member.group as usize].count_ones());
        sizes.min().unwrap_or(1) - 1
    }

    /// The number of guesses in force, which SAT solvers call the decision level.
    pub fn depth(&self) -> u32 {
        self.before_guesses.len() as u32
    }

    pub fn depth_of(&self, candidate: CandidateId) -> u32 {
        self.depths[candidate as usize]
    }

    pub fn is_open(&self, candidate: CandidateId) -> bool {
        self.states[candidate as usize] == CandidateState::Open
    }

    pub fn is_placed(&self, candidate: CandidateId) -> bool {
        self.states[candidate as usize] == CandidateState::Placed
    }

    pub fn cause_of(&self, candidate: CandidateId) -> Cause {
        self.causes[candidate as usize]
    }

    pub fn placements(&self) -> &[CandidateId] {
        &self.placed
    }

    pub fn guesses(&self) -> Vec<CandidateId> {
        let starts = self.before_guesses.iter();
        starts.map(|&(placed, _)| self.placed[placed]).collect()
    }

    /// The candidates whose states forced that of `candidate`. The list may include `candidate` itself.
    #[inline(always)]
    pub fn antecedents(&self, candidate: CandidateId) -> &[CandidateId] {
        match &self.causes[candidate as usize] {
            Cause::Assumed => &[],
            Cause::LastOf(group) => &self.groups.members[*group as usize],
            Cause::Rival(rival) => std::slice::from_ref(rival),
            Cause::Nogood(nogood) => self.store.members(*nogood),
        }
    }

    /// The values in reading order, once no candidate is open.
    pub fn solution(&self) -> Vec<u8> {
        let mut values = vec![0; self.placed.len()];
        for &candidate in &self.placed {
            let (cell, value) = self.groups.meanings[candidate as usize];
            values[cell] = value;
        }
        values
    }

    pub fn guess(&mut self, candidate: CandidateId) {
        self.before_guesses
            .push((self.placed.len(), self.removed.len()));
        self.place(candidate, Cause::Assumed);
    }

    /// Draws every consequence of the placements so far. Rivals come first, since they cost less.
    pub fn deduce(&mut self) -> Result<(), DeadEnd> {
        loop {
            if let Some(&candidate) = self.placed.get(self.rivals_done) {
                self.rivals_done += 1;
                self.remove_rivals(candidate)?;
            } else if let Some(&candidate) = self.placed.get(self.nogoods_done) {
                self.nogoods_done += 1;
                self.apply_nogoods(candidate)?;
            } else {
                return Ok(());
            }
        }
    }

    fn remove_rivals(&mut self, candidate: CandidateId) -> Result<(), DeadEnd> {
        for &Membership { group, place } in &self.groups.memberships[candidate as usize] {
            let members = &self.groups.members[group as usize];
            for other in ones(self.remaining[group as usize] & !(1 << place)) {
                let rival = members[other];
                if self.is_placed(rival) {
                    return Err(DeadEnd(vec![candidate, rival]));
                }
                self.remove(rival, Cause::Rival(candidate));
            }
        }
        Ok(())
    }

    fn apply_nogoods(&mut self, candidate: CandidateId) -> Result<(), DeadEnd> {
        for nogood in self.store.nearly_complete(candidate, &self.states) {
            let last = self.store.members(nogood)[0];
            match self.states[last as usize] {
                CandidateState::Open => self.remove(last, Cause::Nogood(nogood)),
                CandidateState::Removed => {}
                CandidateState::Placed => {
                    self.store.note_use(nogood);
                    return Err(DeadEnd(self.store.members(nogood).to_vec()));
                }
            }
        }
        Ok(())
    }

    /// Places a candidate, unless it is placed already.
    #[inline(always)]
    fn place(&mut self, candidate: CandidateId, cause: Cause) {
        if !self.is_placed(candidate) {
            self.set(candidate, CandidateState::Placed, cause);
            self.placed.push(candidate);
        }
    }

    /// Removes an open candidate. If that leaves one member in a group, that member is placed. So a
    /// group never becomes empty, and a dead end always shows as an attempt to remove a placed
    /// candidate.
    #[inline(always)]
    fn remove(&mut self, candidate: CandidateId, cause: Cause) {
        self.set(candidate, CandidateState::Removed, cause);
        self.removed.push(candidate);
        for &Membership { group, place } in &self.groups.memberships[candidate as usize] {
            let remaining = self.remaining[group as usize] & !(1 << place);
            self.remaining[group as usize] = remaining;
            if remaining & (remaining - 1) == 0 {
                let last = self.groups.members[group as usize][remaining.trailing_zeros() as usize];
                self.place(last, Cause::LastOf(group));
            }
        }
    }

    #[inline(always)]
    fn set(&mut self, candidate: CandidateId, state: CandidateState, cause: Cause) {
        self.states[candidate as usize] = state;
        self.causes[candidate as usize] = cause;
        self.depths[candidate as usize] = self.depth();
    }

    /// Stores a nogood and backjumps: takes guesses back to the depth of its second member, and then
    /// removes the first. The members must all be placed, and be listed deepest first.
    pub fn learn(&mut self, members: &[CandidateId], keeping: Keeping) {
        if let Some(&second) = members.get(1) {
            self.go_back_to(self.depth_of(second));
            let nogood = self.store.add(members, keeping);
            self.remove(members[0], Cause::Nogood(nogood));
        } else {
            self.go_back_to(0);
            self.remove(members[0], Cause::Assumed);
        }
    }

    /// Takes every guess back, and forgets the nogoods that have been of least use.
    pub fn restart(&mut self) {
        self.go_back_to(0);
        self.store.forget_least_useful(&self.states);
    }

    fn go_back_to(&mut self, depth: u32) {
        let Some(&(placed, removed)) = self.before_guesses.get(depth as usize) else {
            return;
        };
        self.before_guesses.truncate(depth as usize);
        (self.rivals_done, self.nogoods_done) = (placed, placed);
        for candidate in self.placed.drain(placed..) {
            self.states[candidate as usize] = CandidateState::Open;
        }
        for candidate in self.removed.drain(removed..) {
            self.states[candidate as usize] = CandidateState::Open;
            for &Membership { group, place } in &self.groups.memberships[candidate as usize] {
                self.remaining[group as usize] |= 1 << place;
            }
        }
    }
}
