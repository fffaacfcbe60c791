//! Variant rules: the real puzzles of `../shared/variants`, from their links to their proofs.

use anyhow::{Context, Result, ensure};
use garns::{Board, Outcome, Solver};

use super::solve::{peer_for, total_and_median};
use super::{heading, measure};

const PUZZLES: &str = "../shared/variants/puzzles.tsv";

pub fn run(peers: &[String]) -> Result<()> {
    let table = std::fs::read_to_string(PUZZLES).context(PUZZLES)?;
    let mut times = Vec::new();
    for row in table.lines().skip(1) {
        let link = row.rsplit('\t').next().unwrap_or(row);
        let prove = || Solver::new().solve(&link.parse::<Board>()?);
        ensure!(
            matches!(prove()?, Outcome::Unique(_)),
            "not unique: {row:.40}"
        );
        times.push(1e3 * measure::seconds(prove));
    }
    heading(&["Program", "Total", "Median", "Slowest"]);
    let theirs = peer_for("variants", peers, PUZZLES, times.len())?;
    for (name, times) in [("Garns", Some(times)), ("Peer", theirs)] {
        if let Some(times) = times {
            let slowest = times.iter().copied().fold(0.0, f64::max);
            println!(
                "| {name} | {} | {slowest:.0} ms |",
                total_and_median(&times)
            );
        }
    }
    Ok(())
}
