//! Times whole commands.

use std::process::Stdio;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use wait4::Wait4;

use crate::shell;

/// Medians over several runs, in seconds, and the largest resident size in MB.
#[derive(Clone, Copy, Default)]
pub struct Cost {
    pub cpu: f64,
    pub clock: f64,
    pub megabytes: f64,
}

/// Runs the commands in turn, `rounds` times over, so that a noisy spell falls on all alike.
pub fn side_by_side<const N: usize>(rounds: usize, commands: [&str; N]) -> Result<[Cost; N]> {
    let mut runs = [const { Vec::new() }; N];
    for _ in 0..rounds {
        for (command, runs) in commands.iter().zip(&mut runs) {
            runs.push(once(command)?);
        }
    }
    Ok(runs.map(|runs| Cost {
        cpu: median(runs.iter().map(|run| run.cpu)),
        clock: median(runs.iter().map(|run| run.clock)),
        megabytes: runs.iter().map(|run| run.megabytes).fold(0.0, f64::max),
    }))
}

fn once(words: &str) -> Result<Cost> {
    let start = Instant::now();
    let child = shell::command(words)
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn();
    let used = child
        .with_context(|| format!("cannot start `{words}`"))?
        .wait4()?;
    let clock = start.elapsed().as_secs_f64();
    // Status 1 is a verdict. Anything else means that the job was not done.
    ensure!(
        matches!(used.status.code(), Some(0 | 1)),
        "`{words}` failed with {}",
        used.status
    );
    let cpu = (used.rusage.utime + used.rusage.stime).as_secs_f64();
    Ok(Cost {
        cpu,
        clock,
        megabytes: used.rusage.maxrss as f64 / 1e6,
    })
}

pub fn median(values: impl IntoIterator<Item = f64>) -> f64 {
    let mut values: Vec<f64> = values.into_iter().collect();
    values.sort_by(f64::total_cmp);
    (values[(values.len() - 1) / 2] + values[values.len() / 2]) / 2.0
}

/// The seconds that `work` takes.
pub fn seconds<T>(work: impl FnOnce() -> T) -> f64 {
    let start = Instant::now();
    std::hint::black_box(work());
    start.elapsed().as_secs_f64()
}
