//! The commands. Each has a file with its own arguments and a function that runs it.

mod archive;
mod audit;
mod book;
mod cage;
mod cell;
pub mod check;
mod convert;
mod diff;
mod explain;
mod filter;
mod generate;
mod hint;
mod rate;
mod repair;
#[cfg(feature = "scan")]
mod scan;
pub mod shell;
mod solve;
mod stats;
mod step_job;

use clap::Subcommand;

use crate::console::{CliResult, Console};
use crate::input::Inputs;
use crate::locale::translate;
use crate::say;

#[derive(Subcommand)]
#[command(defer = true)]
pub enum Command {
    #[command(about = translate(say::about_check()))]
    Check(check::Args),
    #[command(about = translate(say::about_cell()))]
    Cell(cell::Args),
    #[command(about = translate(say::about_cage()))]
    Cage(cage::Args),
    #[command(about = translate(say::about_convert()))]
    Convert(convert::Args),
    #[command(about = translate(say::about_solve()))]
    Solve(solve::Args),
    #[command(about = translate(say::about_audit()))]
    Audit(audit::Args),
    #[command(about = translate(say::about_generate()))]
    Generate(generate::Args),
    #[command(about = translate(say::about_repair()))]
    Repair(repair::Args),
    #[cfg(feature = "scan")]
    #[command(about = translate(say::about_scan()))]
    Scan(scan::Args),
    #[command(about = translate(say::about_archive()))]
    Archive(archive::Args),
    #[command(about = translate(say::about_diff()))]
    Diff(diff::Args),
    #[command(about = translate(say::about_hint()))]
    Hint(hint::Args),
    #[command(about = translate(say::about_explain()))]
    Explain(explain::Args),
    #[command(about = translate(say::about_rate()))]
    Rate(rate::Args),
    #[command(about = translate(say::about_filter()))]
    Filter(filter::Args),
    #[command(about = translate(say::about_stats()))]
    Stats(stats::Args),
    #[command(about = translate(say::about_book()))]
    Book(book::Args),
    #[command(about = translate(say::about_completions()))]
    Completions(shell::Args),
    #[command(about = translate(say::about_man()))]
    Man,
}

impl Command {
    /// `grammar` builds the grammar of the whole command line, for the commands that print it.
    pub fn run(
        self,
        inputs: &Inputs,
        grammar: fn() -> clap::Command,
        console: &mut Console,
    ) -> CliResult {
        match self {
            Command::Check(args) => check::run(&args, inputs, console),
            Command::Cell(args) => cell::run(&args, inputs, console),
            Command::Cage(args) => cage::run(&args, inputs, console),
            Command::Convert(args) => convert::run(&args, inputs, console),
            Command::Solve(args) => solve::run(args, inputs, console),
            Command::Audit(args) => audit::run(&args, inputs, console),
            Command::Generate(args) => generate::run(&args, inputs, console),
            Command::Repair(args) => repair::run(&args, inputs, console),
            #[cfg(feature = "scan")]
            Command::Scan(args) => scan::run(&args, inputs, console),
            Command::Archive(args) => archive::run(&args, inputs, console),
            Command::Diff(args) => diff::run(&args, inputs, console),
            Command::Hint(args) => hint::run(&args, inputs, console),
            Command::Explain(args) => explain::run(&args, inputs, console),
            Command::Rate(args) => rate::run(&args, inputs, console),
            Command::Filter(args) => filter::run(&args, inputs, console),
            Command::Stats(args) => stats::run(&args, inputs, console),
            Command::Book(args) => book::run(&args, inputs, console),
            Command::Completions(args) => shell::completions(&args, grammar(), console),
            Command::Man => shell::man(&grammar(), console),
        }
    }
}

/// The headings of `--help`, each with the commands that are listed under it.
pub fn groups() -> [(String, &'static [&'static str]); 6] {
    [
        (
            translate(say::group_everyone()),
            &["check", "cell", "solve", "convert"],
        ),
        (
            translate(say::group_digitisers()),
            &["archive", "scan", "repair"],
        ),
        (
            translate(say::group_setters()),
            &["audit", "rate", "generate", "book", "diff"],
        ),
        (translate(say::group_keepers()), &["filter", "stats"]),
        (
            translate(say::group_players()),
            &["hint", "explain", "cage"],
        ),
        (
            translate(say::group_shell()),
            &["help", "completions", "man"],
        ),
    ]
}
