//! The benchmarks. Each prints a Markdown table of figures and baselines.

mod check;
mod collections;
mod inputs;
mod measure;
mod overlap;
mod python;
mod read;
mod repair;
mod scan;
mod setter;
mod slips;
mod solve;
mod steps;
mod variants;

use anyhow::{Result, ensure};
use clap::ValueEnum;

use crate::shell;

const GARNS: &str = "target/release/garns";
/// Where generated inputs are kept.
const WORK: &str = "target/bench";

#[derive(clap::Args)]
pub struct Args {
    /// The tables to make; by default, all
    parts: Vec<Part>,

    /// A peer for the set `killers`, `16x16`, `25x25`, `variants` or `overlap`. The command gets the set's
    /// file as its last argument, and prints for each puzzle the milliseconds that counting to 2 took. A peer
    /// for `classic` or `rate` gets a file with one puzzle on each line, and is timed as a whole. One
    /// for `classic` prints each puzzle's number of solutions, up to 2
    #[arg(long, value_name = "SET=COMMAND")]
    peer: Vec<String>,

    /// Make Garns use `avx2`, `sse4.2` or `baseline` in place of the widest instruction set
    #[arg(long, value_name = "NAME")]
    simd: Option<String>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Part {
    Check,
    Read,
    Solve,
    Killers,
    Variants,
    Overlap,
    Setter,
    Repair,
    Steps,
    Collections,
    Scan,
    Python,
}

pub fn run(args: &Args) -> Result<()> {
    let simd = args.simd.as_deref().unwrap_or("widest");
    ensure!(
        garns_engine::simd::named(simd).is_some(),
        "this processor has no instruction set `{simd}`"
    );
    let chosen = if args.parts.is_empty() {
        Part::value_variants()
    } else {
        &args.parts
    };
    // Some work is timed in this process, so it must be a release build with that instruction set too.
    // Each part gets a process of its own, because a command's peak memory includes that of its parent.
    let can_time_here =
        !cfg!(debug_assertions) && std::env::var("GARNS_SIMD").as_deref() == Ok(simd);
    if !can_time_here || chosen.len() > 1 {
        for part in chosen.iter().filter_map(Part::to_possible_value) {
            let mut again = shell::command("cargo run --quiet --release --package xtask -- bench");
            again.env("GARNS_SIMD", simd);
            again.args([part.get_name(), "--simd", simd]);
            again.args(args.peer.iter().flat_map(|peer| ["--peer", peer]));
            shell::run(&mut again)?;
        }
        return Ok(());
    }
    let part = chosen[0];
    // Every benchmark but that of repairs runs the `garns` program, so it must be built first.
    if part != Part::Repair {
        shell::run(&mut shell::command("cargo build --quiet --release"))?;
    }
    std::fs::create_dir_all(WORK)?;
    match part {
        Part::Check => check::run(),
        Part::Read => read::run(),
        Part::Solve => solve::classic(&args.peer),
        Part::Setter => setter::run(),
        Part::Repair => repair::run(),
        Part::Steps => steps::run(&args.peer),
        Part::Collections => collections::run(),
        Part::Scan => scan::run(),
        Part::Python => python::run(),
        Part::Killers => solve::others(&args.peer),
        Part::Overlap => overlap::run(&args.peer),
        Part::Variants => variants::run(&args.peer),
    }
}

fn heading(columns: &[&str]) {
    println!(
        "\n| {} |\n{}|",
        columns.join(" | "),
        "|---".repeat(columns.len())
    );
}

/// Builds the baseline, as a plain release build, and gives its path.
fn sudoku_crate() -> Result<&'static str> {
    let build = "cargo build --quiet --release --locked --target-dir target/peer --manifest-path";
    shell::run(shell::command(build).arg("benches/sudoku-crate/Cargo.toml"))?;
    Ok("target/peer/release/sudoku-crate")
}
