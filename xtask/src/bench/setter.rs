//! Auditing and generating.

use anyhow::{Result, ensure};
use fastrand::Rng;
use garns::{Board, Cell, Geometry, Recipe, Solver, Symmetry};

use super::measure::{self, median, side_by_side};
use super::{GARNS, heading, sudoku_crate};

const PUZZLES: usize = 200;

pub fn run() -> Result<()> {
    heading(&["Work", "Garns", "Worst, or the baseline"]);
    let (solver, plain) = (Solver::new(), Recipe::new(Geometry::new(9)?));
    let puzzles = solver.generate(
        &plain.clone().symmetry(Some(Symmetry::Rotate180)),
        0..PUZZLES as u64,
    )?;
    let mut random = Rng::with_seed(1);
    for status in ["unique", "unsolvable", "ambiguous"] {
        let mut times = Vec::new();
        for puzzle in &puzzles {
            let flawed = with_status(puzzle, status, &mut random)?;
            times.push(1e3 * measure::seconds(|| solver.audit(&flawed)));
        }
        report(&format!("Audit, {status}"), &times);
    }

    let commands = [
        format!("{GARNS} generate --count 10000 --seed 1 --to line --threads 1"),
        format!("{} generate 10000", sudoku_crate()?),
    ];
    let [ours, theirs] = side_by_side(3, commands.each_ref().map(String::as_str))?;
    println!(
        "| Minimal 9 × 9 puzzles | {:.0} a second | {:.0} a second |",
        1e4 / ours.cpu,
        1e4 / theirs.cpu
    );

    let killer = plain.killer(true);
    let times: Vec<f64> = (0..50)
        .map(|nth| 1e3 * measure::seconds(|| solver.generate(&killer, nth..nth + 1)))
        .collect();
    report("A 9 × 9 Killer", &times);
    Ok(())
}

fn report(work: &str, times: &[f64]) {
    let worst = times.iter().copied().fold(0.0, f64::max);
    println!(
        "| {work} | {:.2} ms | {worst:.1} ms |",
        median(times.to_vec())
    );
}

/// The puzzle with that status and no broken rule: a clue changed, or a symmetric pair dropped.
fn with_status(puzzle: &Board, status: &str, random: &mut Rng) -> Result<Board> {
    let clues: Vec<Cell> = puzzle.clues().filled().map(|(cell, _)| cell).collect();
    let mut board = puzzle.clone();
    for attempt in 0.. {
        if board.is_valid() && Solver::new().solve(&board)?.status() == status {
            break;
        }
        ensure!(attempt < 10_000, "cannot make a puzzle {status}");
        let cell = clues[random.usize(..clues.len())];
        board = puzzle.clone();
        board.set_clue(cell, (status == "unsolvable").then(|| random.u16(1..=9)))?;
        if status == "ambiguous" {
            board.set_clue(Cell::new(10 - cell.row(), 10 - cell.col()), None)?;
        }
    }
    Ok(board)
}
