//! Long work without the GIL, which Ctrl-C can still stop.

use std::cell::{Cell, OnceCell};
use std::time::{Duration, Instant};

use garns::Solver;
use pyo3::prelude::*;

/// Looking for a signal takes the GIL, so it is done only this often.
const POLL_INTERVAL: Duration = Duration::from_millis(50);

/// Looks for signals while the engine works, and keeps the exception that a handler raises.
pub struct InterruptWatch {
    last_poll: Cell<Instant>,
    interrupt: OnceCell<PyErr>,
}

impl InterruptWatch {
    /// Runs `work`. If a signal's handler raised meanwhile, that exception is the result.
    pub fn run<T: Send>(
        py: Python<'_>,
        work: impl FnOnce(&InterruptWatch) -> PyResult<T> + Send,
    ) -> PyResult<T> {
        py.detach(|| {
            let watch = InterruptWatch {
                last_poll: Cell::new(Instant::now()),
                interrupt: OnceCell::new(),
            };
            let result = work(&watch);
            match watch.interrupt.into_inner() {
                Some(exception) => Err(exception),
                None => result,
            }
        })
    }

    /// A solver that has `seconds` from now.
    pub fn solver(&self, seconds: f64) -> Solver<'_> {
        let start = Instant::now();
        Solver::new()
            .stop_when(move || self.is_interrupted() || start.elapsed().as_secs_f64() > seconds)
    }

    pub fn is_interrupted(&self) -> bool {
        if self.interrupt.get().is_none() && self.last_poll.get().elapsed() > POLL_INTERVAL {
            if let Err(error) = Python::attach(|py| py.check_signals()) {
                self.interrupt.get_or_init(|| error);
            }
            self.last_poll.set(Instant::now());
        }
        self.interrupt.get().is_some()
    }
}
