//! Works on many boards at once, and hands the results over in order.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use garns::Solver;
use garns::phrase::quoted;

use crate::args::help;
use crate::console::Done;
use crate::say;

/// Jobs under way for each thread: enough to ride out a slow one, and few enough to bound memory.
const AHEAD: usize = 16;
const MAX_THREADS: usize = 256;

/// Set when nobody waits for the results any more.
static CANCELLED: AtomicBool = AtomicBool::new(false);

#[derive(clap::Args, Clone, Copy)]
pub struct Timeout {
    #[arg(long = "timeout", value_name = "SECONDS", default_value = "60", value_parser = seconds)]
    #[arg(help = help(say::help_timeout()))]
    limit: Duration,
}

fn seconds(text: &str) -> Result<Duration, String> {
    let limit = text
        .parse()
        .ok()
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    limit.ok_or_else(|| help(say::not_seconds(quoted(text))))
}

impl Timeout {
    /// A solver whose time starts now.
    pub fn solver(self) -> Solver<'static> {
        let start = Instant::now();
        Solver::new()
            .stop_when(move || CANCELLED.load(Ordering::Relaxed) || start.elapsed() > self.limit)
    }
}

/// Runs `work` on each job, on `threads` threads, and `consume` on this one in the jobs' order.
pub fn in_order<J: Send, R: Send>(
    threads: usize,
    jobs: impl Iterator<Item = J>,
    work: impl Fn(&J) -> R + Sync,
    mut consume: impl FnMut(J, R) -> Done,
) -> Done {
    if threads == 1 {
        return jobs
            .map(|job| (work(&job), job))
            .try_for_each(|(result, job)| consume(job, result));
    }
    let (queue, waiting) = mpsc::channel::<(J, mpsc::SyncSender<(J, R)>)>();
    let waiting = Mutex::new(waiting);
    let serve = || {
        while let Some((job, reply)) = waiting.lock().ok().and_then(|waiting| waiting.recv().ok()) {
            let result = work(&job);
            let _ = reply.send((job, result));
        }
    };
    thread::scope(|scope| {
        let (queue, threads) = (queue, threads.min(MAX_THREADS));
        let mut replies = VecDeque::new();
        let mut take = |reply: mpsc::Receiver<_>| {
            reply
                .recv()
                .map_or(Ok(()), |(job, result)| consume(job, result))
        };
        let mut jobs = jobs.enumerate();
        let fed = jobs.try_for_each(|(nth, job)| {
            if nth < threads {
                scope.spawn(serve);
            }
            let (sender, reply) = mpsc::sync_channel(1);
            let _ = queue.send((job, sender));
            replies.push_back(reply);
            let is_full = replies.len() > threads * AHEAD;
            is_full
                .then(|| replies.pop_front())
                .flatten()
                .map_or(Ok(()), &mut take)
        });
        let outcome = fed.and_then(|()| replies.into_iter().try_for_each(take));
        CANCELLED.fetch_or(outcome.is_err(), Ordering::Relaxed);
        outcome
    })
}
