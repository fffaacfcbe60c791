//! The benchmarks. Each prints a Markdown table of targets, figures and baselines.

mod check;
mod inputs;
mod measure;

use anyhow::Result;
use clap::ValueEnum;

use crate::shell;

const GARNS: &str = "target/release/garns";
/// Where generated inputs are kept.
const WORK: &str = "target/bench";

#[derive(clap::Args)]
pub struct Args {
    /// The tables to make; by default, all
    parts: Vec<Part>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Part {
    Check,
}

pub fn run(args: &Args) -> Result<()> {
    shell::run(&mut shell::command("cargo build --quiet --release"))?;
    std::fs::create_dir_all(WORK)?;
    let chosen = if args.parts.is_empty() { Part::value_variants() } else { &args.parts };
    chosen.iter().try_for_each(|part| match part {
        Part::Check => check::run(),
    })
}

fn heading(columns: &[&str]) {
    println!("\n| {} |\n{}|", columns.join(" | "), "|---".repeat(columns.len()));
}
