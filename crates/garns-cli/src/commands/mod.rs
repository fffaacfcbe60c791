//! One file a command.

pub mod cage;
pub mod cell;
pub mod check;

use crate::args::{Cli, Command};
use crate::console::{Console, Outcome};

pub fn run(cli: Cli, console: &mut Console) -> Outcome {
    match cli.command {
        None => check::judge(&cli.files, console),
        Some(Command::Check(args)) => check::run(&args, console),
        Some(Command::Cell(args)) => cell::run(&args, console),
        Some(Command::Cage(args)) => cage::run(&args, console),
    }
}
