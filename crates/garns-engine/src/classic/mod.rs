//! The engine for plain 9 × 9 puzzles. It runs eight searches side by side, one in each lane of a
//! vector.
//!
//! All lanes make their deductions together, in `deduce`. When a lane can deduce nothing more, it
//! guesses. If r1c1 is 3 or 7, say, the lane goes on with 3 there, and pushes the board with that 3
//! ruled out onto a stack that all lanes share. A lane that has reached a solution or a
//! contradiction takes a board from the stack, or else the next puzzle. So many easy puzzles keep
//! the lanes full, and so does one hard puzzle.
//!
//! There are eight lanes on every processor, so a puzzle that is solved on its own gives the same
//! solutions everywhere.

mod deduce;
mod state;

use fearless_simd::{Level, Simd, dispatch};

use crate::tally::{Goal, Tally, Task, ones};
use deduce::{Boards, LANES};
use state::State;

/// The caller is asked whether to stop once in this many rounds, since asking may read a clock.
const ROUNDS_PER_STOP_CHECK: u64 = 1024;

/// Searches each task, and gives one up after `guess_limit` guesses with no new solution. A sparse
/// puzzle may hide a small contradiction that this engine finds only after billions of guesses.
pub fn search(level: Level, tasks: &[Task], goal: &Goal, guess_limit: u64) -> Vec<Tally> {
    let jobs = vec![Job::default(); tasks.len()];
    let mut search = Search {
        tasks,
        goal,
        guess_limit,
        jobs,
        started: 0,
        branches: Vec::new(),
    };
    dispatch!(level, simd => search.run(simd));
    search.jobs.into_iter().map(|job| job.tally).collect()
}

/// The progress on one task, which several lanes may be working on.
#[derive(Clone, Default)]
struct Job {
    tally: Tally,
    guesses_since_solution: u64,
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
    guess_limit: u64,
    jobs: Vec<Job>,
    /// The number of tasks that have been given to a lane.
    started: usize,
    /// The boards that guesses have left for later, each with the index of its job.
    branches: Vec<(usize, State)>,
}

impl Search<'_> {
    #[inline(always)]
    fn run<S: Simd>(&mut self, simd: S) {
        const EVERY_LANE: u64 = (1 << LANES) - 1;
        let mut boards = Boards::default();
        // The job that each lane is working on, and a bit for each lane that has work.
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
            if round % ROUNDS_PER_STOP_CHECK == 0 && (self.goal.stop)() {
                for lane in ones(busy) {
                    self.jobs[job_in[lane]].give_up();
                }
                self.give_up_waiting_jobs();
                return;
            }

            let round = boards.deduce(simd);
            busy &= !round.contradicted;
            for lane in ones(round.solved & busy) {
                let job = &mut self.jobs[job_in[lane]];
                if !job.is_over {
                    job.is_over = job
                        .tally
                        .add(self.goal, || State::of(&boards, lane).solution());
                }
                job.guesses_since_solution = 0;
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
                    if !goes_on {
                        boards.abandon(lane);
                        busy &= !(1 << lane);
                    }
                }
            }
        }
    }

    /// Gives up every job that has a branch on the stack, or has not been started.
    fn give_up_waiting_jobs(&mut self) {
        for &(job, _) in &self.branches {
            self.jobs[job].give_up();
        }
        for job in &mut self.jobs[self.started..] {
            job.give_up();
        }
    }

    /// Loads a waiting branch, or else the next task, into a free lane. Returns the index of its
    /// job.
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

    /// Makes a guess in a stalled lane that works on job `nth`. Returns whether the lane goes on.
    #[inline(always)]
    fn guess(&mut self, nth: usize, pairs: [u32; 3], boards: &mut Boards, lane: usize) -> bool {
        let (job, mut state) = (&mut self.jobs[nth], State::of(boards, lane));
        if job.is_over {
            return false;
        }
        job.guesses_since_solution += 1;
        if job.guesses_since_solution > self.guess_limit {
            job.give_up();
            return false;
        }
        state.split(state.guess(pairs), boards, lane);
        self.branches.push((nth, state));
        true
    }
}
