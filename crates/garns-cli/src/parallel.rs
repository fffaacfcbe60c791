//! A parallel `map` whose results come back in the order of the jobs.
//!
//! The calling thread puts jobs on a queue that all workers share. Each job carries a channel of
//! its own for the result, and the caller reads those channels in order. So if job 2 finishes
//! before job 1, its result waits in its channel. Only a limited number of jobs are under way at
//! once, which keeps memory bounded on an input of any length.

use std::collections::VecDeque;
use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;

use crate::console::CliResult;
use crate::solving::cancel_solvers;

/// More threads than this are never started, whatever `--threads` says.
const MAX_THREADS: usize = 256;

/// The jobs under way for each solving thread: enough to keep the others busy during a slow one.
const JOBS_PER_THREAD: usize = 16;

/// How the jobs of a parallel map are shared out.
#[derive(Clone, Copy)]
pub struct Pool {
    /// The number of threads that run jobs.
    pub threads: usize,
    /// The most jobs that may be under way, or finished but not yet consumed.
    pub lookahead: usize,
    /// Whether the calling thread is one of `threads`, and runs jobs while it waits for a result.
    /// That saves switching between threads, but a long job would hold up the output.
    pub caller_works: bool,
}

/// A job, and where to send its result.
type Request<J, R> = (J, SyncSender<R>);

impl Pool {
    /// A pool whose caller only hands out the jobs and takes the results.
    pub fn new(threads: usize, jobs_per_thread: usize) -> Self {
        let threads = threads.min(MAX_THREADS);
        Pool {
            threads,
            lookahead: threads * jobs_per_thread,
            caller_works: false,
        }
    }

    /// Runs `work` on each job, and gives `consume` an iterator over the results. `work` is also
    /// told the number of its thread, which is below `threads`.
    pub fn map<J: Send, R: Send, T>(
        self,
        jobs: impl Iterator<Item = J>,
        work: impl Fn(usize, J) -> R + Sync,
        consume: impl FnOnce(&mut dyn Iterator<Item = R>) -> T,
    ) -> T {
        if self.threads == 1 {
            return consume(&mut jobs.map(|job| work(0, job)));
        }
        let (sender, receiver) = mpsc::channel();
        let queue = &Queue {
            requests: Mutex::new(receiver),
            work,
        };
        // The sender moves into the scope. When it is dropped there, the workers stop.
        thread::scope(move |scope| {
            let mut jobs = jobs.fuse();
            let mut unstarted_threads = usize::from(self.caller_works)..self.threads;
            let mut pending = VecDeque::new();
            consume(&mut std::iter::from_fn(|| {
                while pending.len() < self.lookahead
                    && let Some(job) = jobs.next()
                {
                    // Threads start one per job, so that a short input starts few.
                    if let Some(thread) = unstarted_threads.next() {
                        scope.spawn(move || queue.serve(thread));
                    }
                    let (reply, result) = mpsc::sync_channel(1);
                    let _ = sender.send((job, reply));
                    pending.push_back(result);
                }
                let result = pending.pop_front()?;
                if self.caller_works {
                    queue.work_until(&result)
                } else {
                    // This fails only if a worker has panicked, which the scope then reports.
                    result.recv().ok()
                }
            }))
        })
    }
}

/// The jobs that no thread has taken yet.
struct Queue<J, R, W> {
    requests: Mutex<Receiver<Request<J, R>>>,
    work: W,
}

impl<J, R, W: Fn(usize, J) -> R> Queue<J, R, W> {
    /// Runs jobs until the queue is closed.
    fn serve(&self, thread: usize) {
        while let Some(request) = self.wait_for_request() {
            self.run(thread, request);
        }
    }

    /// Runs jobs on the calling thread until `result` arrives, and returns it.
    fn work_until(&self, result: &Receiver<R>) -> Option<R> {
        loop {
            if let Ok(result) = result.try_recv() {
                return Some(result);
            }
            match self.ready_request() {
                Some(request) => self.run(0, request),
                None => return result.recv().ok(),
            }
        }
    }

    fn wait_for_request(&self) -> Option<Request<J, R>> {
        self.requests.lock().ok()?.recv().ok()
    }

    /// A request that is available without waiting. The lock is only tried, because an idle worker
    /// holds it while it waits.
    fn ready_request(&self) -> Option<Request<J, R>> {
        self.requests.try_lock().ok()?.try_recv().ok()
    }

    fn run(&self, thread: usize, (job, reply): Request<J, R>) {
        // Sending fails if the caller has stopped early, and then nobody wants the result.
        let _ = reply.send((self.work)(thread, job));
    }
}

/// Runs a solver's `work` on each job, and passes each job with its result to `visit`, in order. If
/// `visit` fails, the solvers that are still running are cancelled.
pub fn solve_in_order<J: Send, R: Send>(
    threads: usize,
    jobs: impl Iterator<Item = J>,
    work: impl Fn(&J) -> R + Sync,
    mut visit: impl FnMut(J, R) -> CliResult,
) -> CliResult {
    Pool::new(threads, JOBS_PER_THREAD).map(
        jobs,
        |_, job| (work(&job), job),
        |results| {
            for (result, job) in results {
                if let Err(stop) = visit(job, result) {
                    cancel_solvers();
                    return Err(stop);
                }
            }
            Ok(())
        },
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    const LOOKAHEAD: usize = 8;

    fn pools() -> impl Iterator<Item = Pool> {
        itertools::iproduct!([1, 2, 5], [false, true]).map(|(threads, caller_works)| Pool {
            threads,
            lookahead: LOOKAHEAD,
            caller_works,
        })
    }

    #[test]
    fn results_come_in_the_order_of_the_jobs() {
        for pool in pools() {
            let results: Vec<usize> = pool.map(
                0..500,
                |thread, job| {
                    assert!(thread < pool.threads);
                    if job % 50 == 0 {
                        thread::yield_now();
                    }
                    2 * job
                },
                |results| results.collect(),
            );
            assert!(results.into_iter().eq((0..1000).step_by(2)));
        }
    }

    #[test]
    fn stopping_early_takes_few_more_jobs() {
        for pool in pools() {
            let mut taken = 0;
            let endless = (0..).inspect(|_| taken += 1);
            let third = pool.map(endless, |_, job: u64| job, |results| results.nth(2));
            assert_eq!(third, Some(2));
            assert!(taken <= 2 + LOOKAHEAD);
        }
    }
}
