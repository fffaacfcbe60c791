//! One file a command.

pub mod audit;
pub mod cage;
pub mod cell;
pub mod check;
pub mod convert;
pub mod generate;
pub mod repair;
pub mod shell;
pub mod solve;

use crate::args::{Cli, Command};
use crate::console::{Console, Done};

pub fn run(cli: Cli, console: &mut Console) -> Done {
    let inputs = &cli.inputs;
    match cli.command {
        None => check::judge(&cli.files, inputs, console),
        Some(Command::Check(args)) => check::run(&args, inputs, console),
        Some(Command::Cell(args)) => cell::run(&args, inputs, console),
        Some(Command::Cage(args)) => cage::run(&args, inputs, console),
        Some(Command::Convert(args)) => convert::run(&args, inputs, console),
        Some(Command::Solve(args)) => solve::run(&args, inputs, console),
        Some(Command::Audit(args)) => audit::run(&args, inputs, console),
        Some(Command::Generate(args)) => generate::run(&args, inputs, console),
        Some(Command::Repair(args)) => repair::run(&args, inputs, console),
        Some(Command::Completions(args)) => shell::completions(&args, console),
        Some(Command::Man) => shell::man(console),
    }
}
