//! `cargo xtask`: the project's own chores.

mod bench;
mod cross;
mod installs;
mod notices;
mod shell;
mod types;
mod venv;
mod web;

use clap::Parser;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Measure Garns, side by side with the baselines
    Bench(bench::Args),
    /// Write the TypeScript and Python types of requests and results, from their definitions in Rust
    Types(types::Args),
    /// Build the npm package and the page, into web/package/dist and web/dist
    Web(web::Args),
    /// Install the last commit in every supported way, outside the checkout, and run the result
    Installs,
    /// Run the tests for aarch64 under qemu-user, and check the types for Windows
    Cross,
    /// Write the licence notices of the crates, fonts and data that are built into Garns
    Notices(notices::Args),
}

fn main() -> anyhow::Result<()> {
    std::env::set_current_dir(shell::root())?;
    match Task::parse() {
        Task::Bench(args) => bench::run(&args),
        Task::Types(args) => types::run(&args),
        Task::Web(args) => web::run(&args),
        Task::Installs => installs::run(),
        Task::Cross => cross::run(),
        Task::Notices(args) => notices::run(&args),
    }
}
