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
mod print;
mod progress;
mod puzzles;
mod say;
mod solving;

use std::process::ExitCode;

use args::{Cli, Command};
use commands::{
    audit, book, cage, cell, check, convert, explain, filter, generate, hint, rate, repair, shell,
    solve, stats,
};
use console::{CliResult, Console};

/// Runs the command that the arguments of this process ask for.
pub fn run() -> ExitCode {
    let mut console = Console::new(locale::lang());
    let outcome = args::parse().and_then(|cli| run_command(cli, &mut console));
    console.finish(outcome)
}

fn run_command(cli: Cli, console: &mut Console) -> CliResult {
    let inputs = &cli.inputs;
    match cli.command {
        None => check::run_bare(&cli.files, inputs, console),
        Some(Command::Check(args)) => check::run(&args, inputs, console),
        Some(Command::Cell(args)) => cell::run(&args, inputs, console),
        Some(Command::Cage(args)) => cage::run(&args, inputs, console),
        Some(Command::Convert(args)) => convert::run(&args, inputs, console),
        Some(Command::Solve(args)) => solve::run(&args, inputs, console),
        Some(Command::Audit(args)) => audit::run(&args, inputs, console),
        Some(Command::Generate(args)) => generate::run(&args, inputs, console),
        Some(Command::Repair(args)) => repair::run(&args, inputs, console),
        #[cfg(feature = "scan")]
        Some(Command::Scan(args)) => commands::scan::run(&args, inputs, console),
        Some(Command::Hint(args)) => hint::run(&args, inputs, console),
        Some(Command::Explain(args)) => explain::run(&args, inputs, console),
        Some(Command::Rate(args)) => rate::run(&args, inputs, console),
        Some(Command::Filter(args)) => filter::run(&args, inputs, console),
        Some(Command::Stats(args)) => stats::run(&args, inputs, console),
        Some(Command::Book(args)) => book::run(&args, inputs, console),
        Some(Command::Completions(args)) => shell::completions(&args, args::documented(), console),
        Some(Command::Man) => shell::man(&args::documented(), console),
    }
}
