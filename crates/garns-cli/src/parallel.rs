//! A parallel `map` whose results come back in the order of the jobs.
//!
//! The calling thread puts jobs on a queue that all workers share. Each job has a slot for its
//! result, and the caller empties those slots in order. So if job 2 finishes before job 1, its result
//! waits in its slot. Only a limited number of jobs are under way at once, which keeps memory bounded
//! on an input of any length.
//!
//! The queue holds boxed closures, and its channels carry no results. Channels and threads are a lot of
//! code, which would otherwise be compiled again for every type of job.

use std::collections::VecDeque;
use std::sync::mpsc::{self, Receiver, Sender, SyncSender};
use std::sync::{Arc, Mutex};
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

/// A job, ready to run on the thread whose number it is given.
type Task<'a> = Box<dyn FnOnce(usize) + Send + 'a>;

/// A task, and where to say that it is done.
type Request<'a> = (Task<'a>, SyncSender<()>);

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
        let (work, mut jobs) = (&work, jobs.fuse());
        // A `dyn` closure can neither move `consume` nor return its result, so both pass through options.
        let (mut consume, mut outcome) = (Some(consume), None);
        self.with_workers(&mut |workers| {
            let mut slots = VecDeque::new();
            let mut results = std::iter::from_fn(|| {
                while slots.len() < self.lookahead
                    && let Some(job) = jobs.next()
                {
                    let slot = Arc::new(Mutex::new(None));
                    slots.push_back(Arc::clone(&slot));
                    workers.add(Box::new(move |thread| {
                        let result = work(thread, job);
                        if let Ok(mut slot) = slot.lock() {
                            *slot = Some(result);
                        }
                    }));
                }
                workers.wait_for_oldest();
                // The slot is empty only if a worker has panicked, which the scope then reports.
                slots.pop_front()?.lock().ok()?.take()
            });
            outcome = consume.take().map(|consume| consume(&mut results));
        });
        outcome.expect("`with_workers` calls its closure once")
    }

    /// Calls `run` with workers, which stop once it returns.
    fn with_workers<'a>(self, run: &mut dyn FnMut(&mut Workers<'a, '_>)) {
        let (sender, receiver) = mpsc::channel();
        let queue = &Queue(Mutex::new(receiver));
        // The sender moves into the scope. When it is dropped there, the workers stop.
        thread::scope(move |scope| {
            let mut unstarted_threads = usize::from(self.caller_works)..self.threads;
            run(&mut Workers {
                sender,
                shared_queue: self.caller_works.then_some(queue),
                pending: VecDeque::new(),
                start_thread: &mut || {
                    if let Some(thread) = unstarted_threads.next() {
                        scope.spawn(move || queue.serve(thread));
                    }
                },
            });
        });
    }
}

/// The calling thread's side of a pool that is at work.
struct Workers<'a, 'pool> {
    sender: Sender<Request<'a>>,
    /// The queue, if the calling thread runs tasks too.
    shared_queue: Option<&'pool Queue<'a>>,
    /// For each task that has not been waited for, oldest first, the channel that says it is done.
    pending: VecDeque<Receiver<()>>,
    /// Starts one more thread, unless all have been started.
    start_thread: &'pool mut dyn FnMut(),
}

impl<'a> Workers<'a, '_> {
    /// Queues a task. Threads start one per task, so that a short input starts few.
    fn add(&mut self, task: Task<'a>) {
        (self.start_thread)();
        let (done, is_done) = mpsc::sync_channel(1);
        let _ = self.sender.send((task, done));
        self.pending.push_back(is_done);
    }

    /// Returns once the oldest task is done, or has panicked.
    fn wait_for_oldest(&mut self) {
        let Some(is_done) = self.pending.pop_front() else {
            return;
        };
        while is_done.try_recv().is_err() {
            match self.shared_queue.and_then(Queue::ready_request) {
                Some(request) => run(0, request),
                None => {
                    let _ = is_done.recv();
                    return;
                }
            }
        }
    }
}

/// The tasks that no thread has taken yet.
struct Queue<'a>(Mutex<Receiver<Request<'a>>>);

impl<'a> Queue<'a> {
    /// Runs tasks until the queue is closed.
    fn serve(&self, thread: usize) {
        while let Some(request) = self.wait_for_request() {
            run(thread, request);
        }
    }

    fn wait_for_request(&self) -> Option<Request<'a>> {
        self.0.lock().ok()?.recv().ok()
    }

    /// A request that is available without waiting. The lock is only tried, because an idle worker
    /// holds it while it waits.
    fn ready_request(&self) -> Option<Request<'a>> {
        self.0.try_lock().ok()?.try_recv().ok()
    }
}

fn run(thread: usize, (task, done): Request) {
    task(thread);
    // Sending fails if the caller has stopped early, and then nobody is waiting.
    let _ = done.send(());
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
