//! `cargo xtask`: the project's own chores.

mod bench;
mod shell;
mod venv;
mod web;

use clap::Parser;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Measure Garns against its targets, side by side with the baselines
    Bench(bench::Args),
    /// Build the npm package and the page, into web/package/dist and web/dist
    Web(web::Args),
}

fn main() -> anyhow::Result<()> {
    std::env::set_current_dir(shell::root())?;
    match Task::parse() {
        Task::Bench(args) => bench::run(&args),
        Task::Web(args) => web::run(&args),
    }
}
