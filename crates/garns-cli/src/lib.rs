//! The `garns` command: arguments, files, threads and printing. The rules are in the library.

mod args;
mod commands;
mod console;
mod help;
mod input;
mod interrupt;
mod joining;
mod locale;
mod new_file;
mod options;
mod parallel;
mod place;
mod print;
mod progress;
mod puzzles;
mod say;
mod solving;
mod suggest;
mod target;

use std::process::ExitCode;

use args::Cli;
use console::{CliResult, Console};

/// Runs the command that the arguments of this process ask for.
pub fn run() -> ExitCode {
    let mut console = Console::new(locale::lang());
    let outcome = args::parse().and_then(|cli| run_command(cli, &mut console));
    console.finish(outcome)
}

fn run_command(cli: Cli, console: &mut Console) -> CliResult {
    match cli.command {
        Some(command) => command.run(&cli.inputs, args::documented, console),
        None => commands::check::run_bare(&cli.files, &cli.inputs, console),
    }
}
