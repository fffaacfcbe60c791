//! A progress bar on standard error, for long runs on a terminal.
//!
//! It is drawn by hand because `indicatif` links the maths library, which slows every start.

use std::io::{self, IsTerminal, Read, Write};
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

struct Job {
    /// Its size, where that is known. Otherwise its steps are bytes.
    total: Option<u64>,
    started: Instant,
    is_drawn: bool,
}

impl Job {
    fn draw(&mut self, done: u64) {
        let seconds = self.started.elapsed().as_secs();
        let text = match self.total.map(|total| (done * 100 / total.max(1)).min(100) as usize) {
            Some(percent) => format!("{:░<25} {percent:>3}%", "█".repeat(percent / 4)),
            None => format!("{} MB", done / 1_000_000),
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
    /// Starts a job of `total` steps or bytes.
    pub fn start(&self, total: Option<u64>) {
        self.stop();
        self.0.done.store(0, Ordering::Relaxed);
        if !io::stderr().is_terminal() {
            return;
        }
        *self.job() = Some(Job { total, started: Instant::now(), is_drawn: false });
        static PAINTER: std::sync::Once = std::sync::Once::new();
        PAINTER.call_once(|| {
            let progress = self.clone();
            thread::spawn(move || progress.paint());
        });
    }

    pub fn advance(&self, steps: u64) {
        self.0.done.fetch_add(steps, Ordering::Relaxed);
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

    /// A reader that advances the job by what it reads.
    pub fn counting<R: Read>(&self, inner: R) -> impl Read + use<R> {
        struct Counting<R>(R, Progress);
        impl<R: Read> Read for Counting<R> {
            fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
                self.0.read(buffer).inspect(|&read| self.1.advance(read as u64))
            }
        }
        Counting(inner, self.clone())
    }

    fn job(&self) -> std::sync::MutexGuard<'_, Option<Job>> {
        self.0.job.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn paint(&self) {
        loop {
            thread::sleep(TICK);
            if let Some(job) = self.job().as_mut().filter(|job| job.started.elapsed() > DELAY) {
                job.draw(self.0.done.load(Ordering::Relaxed));
            }
        }
    }
}
