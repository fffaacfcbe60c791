//! The `garns` command: arguments, files, threads and printing. The rules are in the library.

mod args;
mod commands;
mod console;
mod input;
mod locale;
mod pool;
mod print;
mod progress;
mod puzzles;
mod say;
mod stretches;

use std::process::ExitCode;

use console::Console;

fn main() -> ExitCode {
    let mut console = Console::new(locale::lang());
    let outcome = args::parse().and_then(|cli| commands::run(cli, &mut console));
    console.finish(outcome)
}
