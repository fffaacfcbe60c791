//! The options `--timeout` and `--ignore-prose`, and the solvers that obey them.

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
    /// The default of the option.
    pub const USUAL: Timeout = Timeout {
        limit: Duration::from_secs(60),
    };

    /// A solver whose time starts now.
    pub fn solver(self) -> Solver<'static> {
        let start = Instant::now();
        Solver::new()
            .stop_when(move || CANCELLED.load(Ordering::Relaxed) || start.elapsed() > self.limit)
    }
}

// The options of every command that judges puzzles. Clap would take a doc comment on a group of
// options for the summary of the command that has it.
#[derive(clap::Args, Clone, Copy)]
pub struct Solving {
    #[arg(long, help = translate(say::help_ignore_prose()))]
    ignore_prose: bool,

    #[command(flatten)]
    timeout: Timeout,
}

impl Solving {
    /// A solver whose time starts now.
    pub fn solver(self) -> Solver<'static> {
        self.timeout.solver().ignore_prose(self.ignore_prose)
    }
}
