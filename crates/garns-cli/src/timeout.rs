//! The `--timeout` option, and the solvers that obey it.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use garns::Solver;
use garns::phrase::quoted;

use crate::locale::translate;
use crate::say;

static CANCELLED: AtomicBool = AtomicBool::new(false);

/// Stops every solver, on every thread, for the rest of the run.
pub fn cancel_solvers() {
    CANCELLED.store(true, Ordering::Relaxed);
}

#[derive(clap::Args, Clone, Copy)]
pub struct Timeout {
    #[arg(long = "timeout", value_name = "SECONDS", default_value = "60", value_parser = seconds)]
    #[arg(help = translate(say::help_timeout()))]
    limit: Duration,
}

fn seconds(text: &str) -> Result<Duration, String> {
    match text.parse().map(Duration::try_from_secs_f64) {
        Ok(Ok(limit)) => Ok(limit),
        _ => Err(translate(say::not_seconds(quoted(text)))),
    }
}

impl Timeout {
    /// A solver whose time starts now.
    pub fn solver(self) -> Solver<'static> {
        let start = Instant::now();
        Solver::new()
            .stop_when(move || CANCELLED.load(Ordering::Relaxed) || start.elapsed() > self.limit)
    }
}
