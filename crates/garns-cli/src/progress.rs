//! A progress bar on standard error, for long runs on a terminal.

use std::io::{self, IsTerminal, Read};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

/// A run that ends sooner shows no bar.
const DELAY: Duration = Duration::from_millis(500);
const TICK: Duration = Duration::from_millis(100);

/// How far a job has come. Counting is cheap, and a thread of its own does the drawing.
#[derive(Clone, Default)]
pub struct Progress(Arc<Shared>);

#[derive(Default)]
struct Shared {
    done: AtomicU64,
    state: Mutex<State>,
}

#[derive(Default)]
enum State {
    #[default]
    Idle,
    /// A job of this size is running, or of a size that is not known.
    Running(Option<u64>),
    Shown(ProgressBar),
}

impl Progress {
    /// Starts a job of `total` steps or bytes.
    pub fn start(&self, total: Option<u64>) {
        self.stop();
        self.0.done.store(0, Ordering::Relaxed);
        if !io::stderr().is_terminal() {
            return;
        }
        *self.state() = State::Running(total);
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
        if let State::Shown(bar) = std::mem::take(&mut *self.state()) {
            bar.finish_and_clear();
        }
    }

    /// Takes the bar off the screen while `print` runs.
    pub fn aside<T>(&self, print: impl FnOnce() -> T) -> T {
        match &*self.state() {
            State::Shown(bar) => bar.suspend(print),
            _ => print(),
        }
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

    fn state(&self) -> std::sync::MutexGuard<'_, State> {
        self.0.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn paint(&self) {
        thread::sleep(DELAY);
        loop {
            let mut state = self.state();
            if let State::Running(total) = *state {
                let (bar, template) = match total {
                    Some(total) => (ProgressBar::new(total), "{bar:40} {percent:>3}% {elapsed}"),
                    None => (ProgressBar::new_spinner(), "{spinner} {bytes} {elapsed}"),
                };
                let style = ProgressStyle::with_template(template);
                *state = State::Shown(
                    bar.with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar())),
                );
            }
            if let State::Shown(bar) = &*state {
                bar.set_position(self.0.done.load(Ordering::Relaxed));
                bar.tick();
            }
            drop(state);
            thread::sleep(TICK);
        }
    }
}
