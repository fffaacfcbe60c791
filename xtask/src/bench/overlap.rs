//! Overlapping grids: proving and explaining the published puzzles in `../shared/overlap`.

use anyhow::{Context, Result, ensure};
use garns::{Board, Cell, Grid, OutputFormat, Reader, Solver, StepOptions, StepStatus, Writer};

use super::solve::{peer_for, total_and_median};
use super::{heading, measure};

const PUZZLES: &str = "../shared/overlap/puzzles.tsv";

/// `peers` holds `SET=COMMAND` pairs.
pub fn run(peers: &[String]) -> Result<()> {
    let solver = Solver::new();
    let (mut proving, mut explaining) = (Vec::new(), Vec::new());
    let (mut unique, mut explained) = (0, 0);
    for draft in Reader::new(std::fs::File::open(PUZZLES).context(PUZZLES)?) {
        let board = draft?.into_board()?;
        let (puzzle, stated) = (board.puzzle(), board.entries());
        proving.push(1e3 * measure::seconds(|| solver.count_solutions(&puzzle, 2)));
        explaining.push(1e3 * measure::seconds(|| solver.explain(&puzzle, StepOptions::new())));
        unique += usize::from(has_only_solution(&puzzle, stated)?);

        let explanation = solver.explain(&puzzle, StepOptions::new())?;
        let is_true = |&(cell, value): &(Cell, u16)| stated.get(cell) == Some(value);
        for step in explanation.steps() {
            let is_sound = step.place().iter().all(is_true) && !step.remove().iter().any(is_true);
            ensure!(is_sound, "a false step in\n{puzzle}");
        }
        explained += usize::from(explanation.status() == StepStatus::Solved);
    }
    let count = proving.len();
    let theirs = peer_for("overlap", peers, PUZZLES, count)?;
    let theirs = theirs.map_or(" | ".into(), |times| total_and_median(&times));
    heading(&[
        "Work",
        "Done",
        "Garns: total",
        "median",
        "Peer: total",
        "median",
    ]);
    println!(
        "| Prove | {unique} of {count} | {} | {theirs} |",
        total_and_median(&proving)
    );
    println!(
        "| Explain | {explained} of {count} | {} | | |",
        total_and_median(&explaining)
    );
    Ok(())
}

/// Whether the puzzle has just the stated solution, also after it was written and read again.
fn has_only_solution(puzzle: &Board, stated: &Grid) -> Result<bool> {
    let mut copies = vec![puzzle.clone()];
    for format in [OutputFormat::Sized, OutputFormat::Json] {
        copies.push(Writer::new(format).text(puzzle)?.parse()?);
    }
    let is_proved = |copy| {
        Solver::new()
            .solve(copy)
            .is_ok_and(|outcome| outcome.unique() == Some(stated))
    };
    Ok(copies.iter().all(is_proved))
}
