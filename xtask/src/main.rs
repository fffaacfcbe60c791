//! `cargo xtask`: the project's own chores.

mod bench;
mod shell;

use clap::Parser;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Measure Garns against its targets, side by side with the baselines
    Bench(bench::Args),
}

fn main() -> anyhow::Result<()> {
    std::env::set_current_dir(shell::root())?;
    match Task::parse() {
        Task::Bench(args) => bench::run(&args),
    }
}
