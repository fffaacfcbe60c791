//! Whole collections: filtering, canonical forms and a book.

use anyhow::Result;

use super::measure::side_by_side;
use super::{GARNS, WORK, check, heading, inputs, sudoku_crate};
use crate::shell;

const ROWS: usize = 1_000_000;
const MINIMAL_PUZZLES: usize = 100_000;
const ROUNDS: usize = 9;

pub fn run() -> Result<()> {
    heading(&["Work", "Garns", "Baseline", "Ratio"]);
    filtering()?;
    converting()?;
    twins()?;
    book()
}

fn filtering() -> Result<()> {
    let rows = check::paired_lines("million-pairs.csv", ROWS, 0.007)?;
    for (cores, threads) in [("one core", 1), ("two cores", 2)] {
        let [filter, check] = side_by_side(
            ROUNDS,
            [
                &format!("{GARNS} filter --threads {threads} {rows}"),
                &format!("{GARNS} check --format concise --threads {threads} {rows}"),
            ],
        )?;
        println!(
            "| `filter`, a million rows, {cores} | {:.0} ms, {:.0} MB | `check`, {:.0} ms | {:.2} |",
            1e3 * filter.clock,
            filter.megabytes,
            1e3 * check.clock,
            filter.clock / check.clock
        );
    }
    let packed = format!("{rows}.gz");
    if !std::fs::exists(&packed)? {
        shell::run(&mut shell::command(&format!("gzip --keep {rows}")))?;
    }
    let [filter, gzip] = side_by_side(
        3,
        [
            &format!("{GARNS} filter {packed}"),
            &format!("gzip -dc {packed}"),
        ],
    )?;
    println!(
        "| The same, gzipped | {:.0} ms, {:.0} MB | `gzip -dc`, {:.0} ms | {:.2} |",
        1e3 * filter.clock,
        filter.megabytes,
        1e3 * gzip.clock,
        filter.clock / gzip.clock
    );
    Ok(())
}

fn converting() -> Result<()> {
    let lines = check::plain_lines("million-clean.txt", ROWS, 0.0)?;
    for format in ["line", "json"] {
        let [cost] = side_by_side(ROUNDS, [&format!("{GARNS} convert --to {format} {lines}")])?;
        println!(
            "| `convert --to {format}`, from lines | {:.0} a second | | |",
            ROWS as f64 / cost.cpu
        );
    }
    Ok(())
}

fn generated(count: usize) -> Result<String> {
    inputs::file(&format!("minimal-{count}.txt"), |out| {
        let generate = format!("{GARNS} generate --count {count} --seed 1 --to line");
        out.write_all(&shell::command(&generate).output()?.stdout)
    })
}

fn twins() -> Result<()> {
    let minimal = generated(MINIMAL_PUZZLES)?;
    let [ours, theirs] = side_by_side(
        3,
        [
            &format!("{GARNS} convert --canonical --to line --threads 1 {minimal}"),
            &format!("{} canonical {minimal}", sudoku_crate()?),
        ],
    )?;
    println!(
        "| Canonical forms of minimal puzzles | {:.0} a second | The `sudoku` crate, {:.0} | {:.1} |",
        MINIMAL_PUZZLES as f64 / ours.cpu,
        MINIMAL_PUZZLES as f64 / theirs.cpu,
        theirs.cpu / ours.cpu
    );
    let lines = check::plain_lines("million-clean.txt", ROWS, 0.0)?;
    // The baseline looks at every puzzle too, but remembers none.
    let [distinct, baseline] = side_by_side(
        1,
        [
            &format!("{GARNS} filter --distinct {lines}"),
            &format!("{GARNS} filter --clues 0.. {lines}"),
        ],
    )?;
    println!(
        "| `filter --distinct`, a million different puzzles | {:.1} s, {:.0} MB | `--clues 0..`, {:.0} MB | {:.0} bytes more for each |",
        distinct.clock,
        distinct.megabytes,
        baseline.megabytes,
        1e6 * (distinct.megabytes - baseline.megabytes) / ROWS as f64
    );
    Ok(())
}

fn book() -> Result<()> {
    let pdf = format!("{WORK}/book.pdf");
    let command = format!(
        "{GARNS} book --answers --force --output {pdf} {}",
        generated(500)?
    );
    let [book] = side_by_side(3, [&command])?;
    println!(
        "| A book of 500 puzzles, with answers | {:.2} s, a file of {:.2} MB | | |",
        book.clock,
        std::fs::metadata(&pdf)?.len() as f64 / 1e6
    );
    Ok(())
}
