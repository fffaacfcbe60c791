//! A progress bar on standard error, for long runs on a terminal.
//!
//! The job only stores a number as it goes. A background thread, the ticker, copies that number to
//! the bar a few times a second, so a job with millions of steps loses no time to it.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, Once, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// A job that ends sooner than this shows no bar.
const DELAY: Duration = Duration::from_millis(500);
const TICK: Duration = Duration::from_millis(100);
/// The number of lines in a file is estimated from this many bytes at its start.
const SAMPLE_BYTES: u64 = 1 << 20;

/// A handle to the progress of the current job. Its clones share one bar.
#[derive(Clone, Default)]
pub struct Progress(Arc<Shared>);

#[derive(Default)]
struct Shared {
    position: AtomicU64,
    job: Mutex<Option<Job>>,
}

/// How many steps a job has.
pub enum Length {
    Unknown,
    Steps(u64),
    /// As many steps as this file has lines.
    LinesOf(PathBuf),
}

struct Job {
    length: Length,
    started: Instant,
    /// Present once the job has lasted for [`DELAY`]. Dropping it clears it from the screen.
    bar: Option<ProgressBar>,
}

impl Progress {
    /// Starts a new job, in place of any other.
    pub fn start(&self, length: Length) {
        self.stop();
        self.set_position(0);
        if !io::stderr().is_terminal() {
            return;
        }
        *self.job() = Some(Job {
            length,
            started: Instant::now(),
            bar: None,
        });
        static TICKER: Once = Once::new();
        TICKER.call_once(|| {
            let progress = self.clone();
            thread::spawn(move || progress.tick_forever());
        });
    }

    pub fn set_position(&self, step: u64) {
        self.0.position.store(step, Ordering::Relaxed);
    }

    pub fn stop(&self) {
        *self.job() = None;
    }

    /// Takes the bar off the screen while `print` runs.
    pub fn suspend<T>(&self, print: impl FnOnce() -> T) -> T {
        match &*self.job() {
            Some(Job { bar: Some(bar), .. }) => bar.suspend(print),
            _ => print(),
        }
    }

    fn job(&self) -> MutexGuard<'_, Option<Job>> {
        self.0.job.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn tick_forever(&self) {
        loop {
            thread::sleep(TICK);
            if let Some(job) = &mut *self.job()
                && job.started.elapsed() > DELAY
            {
                let bar = job
                    .bar
                    .get_or_insert_with(|| new_bar(&job.length, job.started));
                bar.set_position(self.0.position.load(Ordering::Relaxed));
            }
        }
    }
}

fn new_bar(length: &Length, started: Instant) -> ProgressBar {
    let steps = match length {
        Length::Unknown => None,
        Length::Steps(steps) => Some(*steps),
        Length::LinesOf(path) => estimate_lines(path),
    };
    let (bar, template) = match steps {
        Some(steps) => (ProgressBar::new(steps), "{bar:25} {percent:>3}%  {elapsed}"),
        None => (ProgressBar::no_length(), "{pos}…  {elapsed}"),
    };
    let style = ProgressStyle::with_template(template).expect("both templates are valid");
    bar.with_style(style)
        .with_elapsed(started.elapsed())
        .with_finish(ProgressFinish::AndClear)
}

fn estimate_lines(path: &Path) -> Option<u64> {
    let metadata = path.metadata().ok()?;
    // Reading a pipe here would take its data away from the job.
    if !metadata.is_file() {
        return None;
    }
    let mut sample = Vec::new();
    let file = File::open(path).ok()?;
    file.take(SAMPLE_BYTES).read_to_end(&mut sample).ok()?;
    let lines = sample.iter().filter(|&&byte| byte == b'\n').count() as u64;
    lines
        .saturating_mul(metadata.len())
        .checked_div(sample.len() as u64)
}
