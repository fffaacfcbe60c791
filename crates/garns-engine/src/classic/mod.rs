//! The engine for plain 9 × 9 puzzles. It runs eight or sixteen searches side by side, one in each
//! lane of a vector.
//!
//! All lanes make their deductions together, in `deduce`. When a lane can deduce nothing more, it
//! guesses. If r1c1 is 3 or 7, say, the lane goes on with 3 there, and pushes the board with that 3
//! ruled out onto its stack. A lane that has reached a solution or a contradiction takes a board from
//! its stack, or else the next puzzle, or else a board from another lane's stack. So many easy
//! puzzles keep the lanes full, and so does one hard puzzle.

mod deduce;
mod guess;
mod state;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u32x8, u32x16};

use crate::tally::{Goal, Tally, Task, ones};
use deduce::{BandVectors, Vector};
use guess::GuessCells;
use state::State;

/// The caller is asked whether to stop once in this many rounds, since asking may read a clock.
const ROUNDS_PER_STOP_CHECK: u64 = 1024;
/// The lanes of a vector of 512 bits, or of two vectors of 256.
const MOST_LANES: usize = 16;

/// Searches each task, and gives one up after `guess_limit` guesses with no new solution. A sparse
/// puzzle may hide a small contradiction that this engine finds only after billions of guesses.
///
/// If there is only one task, the solutions that are kept are the same on every processor.
pub fn search(level: Level, tasks: &[Task], goal: &Goal, guess_limit: u64) -> Vec<Tally> {
    let mut search = Search {
        tasks,
        goal,
        guess_limit,
        jobs: vec![Job::default(); tasks.len()],
        started: 0,
        stacks: Default::default(),
    };
    dispatch!(level, simd => search.run_at_best_width(simd));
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

    /// Counts a guess, and tells whether the job goes on.
    #[inline(always)]
    fn may_guess(&mut self, guess_limit: u64) -> bool {
        self.guesses_since_solution += 1;
        if self.guesses_since_solution > guess_limit {
            self.give_up();
        }
        !self.is_over
    }
}

struct Search<'a> {
    tasks: &'a [Task<'a>],
    goal: &'a Goal<'a>,
    guess_limit: u64,
    jobs: Vec<Job>,
    /// The number of tasks that have been given to a lane.
    started: usize,
    /// The boards that each lane's guesses have left for later, each with the index of its job.
    stacks: [Vec<(usize, State)>; MOST_LANES],
}

impl Search<'_> {
    #[inline(always)]
    fn run_at_best_width<S: Simd>(&mut self, simd: S) {
        // Sixteen lanes are quicker even where they take two or four vectors, since the processor works
        // on those at once. But they are only worth it there if enough tasks can fill them.
        let is_worth_sixteen = S::u32s::LEN == MOST_LANES || self.tasks.len() >= MOST_LANES;
        // The number of lanes decides which solutions come first. So a single task whose solutions are
        // kept always gets eight, and every processor shows the user the same ones.
        let is_shown = self.tasks.len() == 1 && self.goal.keep > 0;
        if is_worth_sixteen && !is_shown {
            self.run::<S, u32x16<S>>(simd);
        } else {
            self.run::<S, u32x8<S>>(simd);
        }
    }

    #[inline(always)]
    fn run<S: Simd, V: Vector<S>>(&mut self, simd: S) {
        let every_lane: u64 = (1 << V::LEN) - 1;
        let mut boards = BandVectors::<V>::new(simd);
        // The job that each lane is working on, and a bit for each lane that has work.
        let (mut job_in, mut busy) = ([0; MOST_LANES], 0);
        for rounds_run in 1u64.. {
            for lane in ones(every_lane & !busy) {
                let Some(job) = self.refill(simd, &mut boards, lane) else {
                    break;
                };
                job_in[lane] = job;
                busy |= 1 << lane;
            }
            if busy == 0 {
                return;
            }
            if rounds_run % ROUNDS_PER_STOP_CHECK == 0 && (self.goal.stop)() {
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
            if round.stalled & busy == 0 {
                continue;
            }
            let choices = GuessCells::of(simd, &boards);
            for lane in ones(round.stalled & busy) {
                if self.jobs[job_in[lane]].may_guess(self.guess_limit) {
                    let mut state = State::of(&boards, lane);
                    state.split(choices.best(&boards, lane), &mut boards, lane);
                    self.stacks[lane].push((job_in[lane], state));
                } else {
                    busy &= !(1 << lane);
                }
            }
        }
    }

    /// Gives up every job that has a board on a stack, or has not been started.
    fn give_up_waiting_jobs(&mut self) {
        for &(job, _) in self.stacks.iter().flatten() {
            self.jobs[job].give_up();
        }
        for job in &mut self.jobs[self.started..] {
            job.give_up();
        }
    }

    /// Loads a board into a free lane, and returns the index of its job. Returns `None` if no board
    /// is waiting anywhere.
    #[inline(always)]
    fn refill<S: Simd, V: Vector<S>>(
        &mut self,
        simd: S,
        boards: &mut BandVectors<V>,
        lane: usize,
    ) -> Option<usize> {
        let mut stack = lane;
        loop {
            if let Some((job, state)) = self.stacks[stack].pop() {
                if !self.jobs[job].is_over {
                    state.put(boards, lane);
                    return Some(job);
                }
            } else if let Some(&task) = self.tasks.get(self.started) {
                State::new(simd, task).put(boards, lane);
                self.started += 1;
                return Some(self.started - 1);
            } else {
                stack = self.stacks.iter().position(|stack| !stack.is_empty())?;
            }
        }
    }
}
