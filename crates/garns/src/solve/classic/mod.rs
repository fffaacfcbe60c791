//! The engine for plain 9 × 9 puzzles: eight searches side by side, one in each lane of a vector.
//!
//! All lanes deduce together, in [`sweep`]. A lane that stalls guesses, and leaves the other branch
//! on a stack that all lanes share. A lane that is free takes a branch from there, or else the next
//! puzzle. So many puzzles keep the lanes full, and so does one hard one.
//!
//! There are eight lanes on every processor, so a puzzle solved on its own gives the same solutions
//! everywhere.

mod state;
mod sweep;

use fearless_simd::{Level, Simd, dispatch};

use super::tally::{Goal, Tally, Task, ones};
use state::State;
use sweep::{Boards, LANES};

/// Searches each task, and gives one up after `patience` guesses with no new solution. A sparse
/// puzzle may hide a small contradiction that this engine finds only after billions of guesses.
pub(super) fn search(level: Level, tasks: &[Task], goal: &Goal, patience: u64) -> Vec<Tally> {
    let jobs = vec![Job::default(); tasks.len()];
    let mut search = Search {
        tasks,
        goal,
        patience,
        jobs,
        started: 0,
        branches: Vec::new(),
    };
    dispatch!(level, simd => search.run(simd));
    search.jobs.into_iter().map(|job| job.tally).collect()
}

#[derive(Clone, Default)]
struct Job {
    tally: Tally,
    barren_guesses: u64,
    is_over: bool,
}

impl Job {
    fn give_up(&mut self) {
        self.tally.gave_up |= !self.is_over;
        self.is_over = true;
    }
}

struct Search<'a> {
    tasks: &'a [Task<'a>],
    goal: &'a Goal<'a>,
    patience: u64,
    jobs: Vec<Job>,
    started: usize,
    branches: Vec<(usize, State)>,
}

impl Search<'_> {
    #[inline(always)]
    fn run<S: Simd>(&mut self, simd: S) {
        const EVERY_LANE: u64 = (1 << LANES) - 1;
        let mut boards = Boards::default();
        let (mut job_in, mut busy) = ([0; LANES], 0);
        for round in 1u64.. {
            for lane in ones(EVERY_LANE & !busy) {
                let Some(job) = self.refill(simd, &mut boards, lane) else {
                    break;
                };
                job_in[lane] = job;
                busy |= 1 << lane;
            }
            if busy == 0 {
                return;
            }
            if round % 1024 == 0 && (self.goal.stop)() {
                let waiting = self
                    .branches
                    .iter()
                    .map(|&(job, _)| job)
                    .chain(self.started..self.jobs.len());
                return waiting
                    .chain(ones(busy).map(|lane| job_in[lane]))
                    .for_each(|job| self.jobs[job].give_up());
            }

            let round = boards.sweep(simd);
            busy &= !round.dead;
            for lane in ones(round.solved & busy) {
                let job = &mut self.jobs[job_in[lane]];
                job.is_over = job.is_over
                    || job
                        .tally
                        .add(self.goal, || State::of(&boards, lane).solution());
                job.barren_guesses = 0;
            }
            busy &= !round.solved;
            if round.stalled & busy != 0 {
                let pairs = boards.pairs(simd);
                for lane in ones(round.stalled & busy) {
                    let goes_on = self.guess(
                        job_in[lane],
                        pairs.map(|band| band[lane]),
                        &mut boards,
                        lane,
                    );
                    busy &= !(u64::from(!goes_on) << lane);
                }
            }
        }
    }

    /// Gives a free lane something to do, and tells which job that is part of.
    #[inline(always)]
    fn refill<S: Simd>(&mut self, simd: S, boards: &mut Boards, lane: usize) -> Option<usize> {
        while let Some(&(job, ref state)) = self.branches.last() {
            let is_wanted = !self.jobs[job].is_over;
            if is_wanted {
                state.put(boards, lane);
            }
            self.branches.truncate(self.branches.len() - 1);
            if is_wanted {
                return Some(job);
            }
        }
        State::new(simd, *self.tasks.get(self.started)?).put(boards, lane);
        self.started += 1;
        Some(self.started - 1)
    }

    /// Guesses in a stalled lane. Tells whether the lane goes on.
    #[inline(always)]
    fn guess(&mut self, nth: usize, pairs: [u32; 3], boards: &mut Boards, lane: usize) -> bool {
        let (job, mut state) = (&mut self.jobs[nth], State::of(boards, lane));
        if job.is_over {
            return false;
        }
        job.barren_guesses += 1;
        if job.barren_guesses > self.patience {
            job.give_up();
            return false;
        }
        state.split(state.guess(pairs), boards, lane);
        self.branches.push((nth, state));
        true
    }
}
