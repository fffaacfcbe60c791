//! A progress bar on standard error, for long runs on a terminal.
//!
//! It is drawn by hand because `indicatif` links the maths library, which slows every start.

use std::fs::{File, Metadata};
use std::io::{self, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

/// A run that ends sooner shows no bar.
const DELAY: Duration = Duration::from_millis(500);
const TICK: Duration = Duration::from_millis(100);

/// How far a job has come. Counting is cheap, and a thread of its own does the drawing.
#[derive(Clone, Default)]
pub struct Progress(Arc<Shared>);

#[derive(Default)]
struct Shared {
    done: AtomicU64,
    job: Mutex<Option<Job>>,
}

/// How far a job has to go.
pub enum Extent {
    Unknown,
    Steps(u64),
    /// As many steps as the file has lines.
    LinesOf(PathBuf),
}

impl Extent {
    /// The number of steps. That of a file is judged by its first megabyte, the first time.
    fn steps(&mut self) -> Option<u64> {
        if let Extent::LinesOf(path) = self {
            *self = lines_of(path).map_or(Extent::Unknown, Extent::Steps);
        }
        if let Extent::Steps(steps) = *self {
            Some(steps)
        } else {
            None
        }
    }
}

fn lines_of(path: &Path) -> Option<u64> {
    let length = path.metadata().ok().filter(Metadata::is_file)?.len();
    let mut start = Vec::new();
    File::open(path)
        .ok()?
        .take(1 << 20)
        .read_to_end(&mut start)
        .ok()?;
    let lines = start.iter().filter(|&&byte| byte == b'\n').count() as u64;
    lines.saturating_mul(length).checked_div(start.len() as u64)
}

struct Job {
    extent: Extent,
    started: Instant,
    is_drawn: bool,
}

impl Job {
    fn draw(&mut self, done: u64) {
        let seconds = self.started.elapsed().as_secs();
        let text = match self
            .extent
            .steps()
            .map(|total| (done * 100 / total.max(1)).min(100) as usize)
        {
            Some(percent) => format!("{:░<25} {percent:>3}%", "█".repeat(percent / 4)),
            None => format!("{done}…"),
        };
        let _ = io::stderr().write_all(format!("\r{text}  {seconds} s").as_bytes());
        self.is_drawn = true;
    }

    fn erase(&mut self) {
        if std::mem::take(&mut self.is_drawn) {
            let _ = io::stderr().write_all(format!("\r{:48}\r", "").as_bytes());
        }
    }
}

impl Progress {
    pub fn start(&self, extent: Extent) {
        self.stop();
        self.0.done.store(0, Ordering::Relaxed);
        if !io::stderr().is_terminal() {
            return;
        }
        *self.job() = Some(Job {
            extent,
            started: Instant::now(),
            is_drawn: false,
        });
        static PAINTER: std::sync::Once = std::sync::Once::new();
        PAINTER.call_once(|| {
            let progress = self.clone();
            thread::spawn(move || progress.paint());
        });
    }

    pub fn reach(&self, step: u64) {
        self.0.done.store(step, Ordering::Relaxed);
    }

    pub fn stop(&self) {
        self.job().take().iter_mut().for_each(Job::erase);
    }

    /// Takes the bar off the screen while `print` runs.
    pub fn aside<T>(&self, print: impl FnOnce() -> T) -> T {
        let mut job = self.job();
        job.iter_mut().for_each(Job::erase);
        print()
    }

    fn job(&self) -> std::sync::MutexGuard<'_, Option<Job>> {
        self.0.job.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn paint(&self) {
        loop {
            thread::sleep(TICK);
            if let Some(job) = self
                .job()
                .as_mut()
                .filter(|job| job.started.elapsed() > DELAY)
            {
                job.draw(self.0.done.load(Ordering::Relaxed));
            }
        }
    }
}
