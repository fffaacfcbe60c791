//! Checking: collections, one vast board, start-up and the live board.

use std::io::{self, Write};

use anyhow::Result;
use fastrand::Rng;
use garns::{Board, Cell, Geometry, LiveBoard};

use super::measure::{self, side_by_side};
use super::{GARNS, heading, inputs};

const LINES: usize = 5_000_000;
const ROUNDS: usize = 11;

type Layout = fn(&mut dyn Write, usize, [&str; 2]) -> io::Result<()>;

const PLAIN: Layout = |out, _, [clues, _]| writeln!(out, "{clues}");
const CRLF: Layout = |out, _, [clues, _]| write!(out, "{clues}\r\n");
const FIELDS: Layout = |out, id, [clues, _]| {
    let clues = clues.replace('.', "0");
    writeln!(out, "{id} {clues} {}.{}", id % 11, id % 10)
};
const PAIRED: Layout =
    |out, _, [clues, solution]| writeln!(out, "{},{solution}", clues.replace('.', "0"));

/// What each file is, its name, its share of faulty boards, and its layout.
const FILES: [(&str, &str, f64, Layout); 5] = [
    (
        "5 million lines, 0.1% faulty",
        "few-faults.txt",
        0.001,
        PLAIN,
    ),
    ("5 million lines, 0.7% faulty", "lines.txt", 0.007, PLAIN),
    ("The same with CRLF", "crlf.txt", 0.007, CRLF),
    (
        "The same with an id and a rating",
        "fields.txt",
        0.007,
        FIELDS,
    ),
    (
        "The same as `puzzle,solution` CSV",
        "pairs.csv",
        0.007,
        PAIRED,
    ),
];

fn collection(name: &str, lines: usize, faulty_share: f64, layout: Layout) -> Result<String> {
    let mut random = Rng::with_seed(1);
    inputs::file(name, |out| {
        (0..lines).try_for_each(|id| {
            let faulty = random.f64() < faulty_share;
            let (clues, solution) = inputs::puzzle(&mut random, faulty);
            layout(
                out,
                id,
                [
                    &String::from_utf8_lossy(&clues),
                    &String::from_utf8_lossy(&solution),
                ],
            )
        })
    })
}

/// A file of boards, one a line, of which a share is faulty.
pub fn plain_lines(name: &str, lines: usize, faulty_share: f64) -> Result<String> {
    collection(name, lines, faulty_share, PLAIN)
}

/// The same with each board's solution after it.
pub fn paired_lines(name: &str, lines: usize, faulty_share: f64) -> Result<String> {
    collection(name, lines, faulty_share, PAIRED)
}

fn check(file: &str, threads: usize) -> String {
    format!("{GARNS} check --format concise --threads {threads} {file}")
}

pub fn run() -> Result<()> {
    heading(&["Work", "Garns", "Baseline", "Result"]);
    let mut peak: f64 = 0.0;
    for (work, name, faulty_share, layout) in FILES {
        let file = collection(name, LINES, faulty_share, layout)?;
        let [ours, wc] = side_by_side(ROUNDS, [&check(&file, 1), &format!("wc -l {file}")])?;
        let (ms, wc_ms, ratio) = (ours.cpu * 1e3, wc.cpu * 1e3, ours.cpu / wc.cpu);
        println!("| {work} | {ms:.0} ms CPU | {wc_ms:.0} ms | {ratio:.2} × |");
        peak = peak.max(ours.megabytes);
    }

    let file = collection("lines.txt", LINES, 0.007, PLAIN)?;
    let [two, one] = side_by_side(ROUNDS, [&check(&file, 2), &check(&file, 1)])?;
    let (ms, one_ms, ratio) = (two.clock * 1e3, one.clock * 1e3, one.clock / two.clock);
    println!("| Two cores | {ms:.0} ms | {one_ms:.0} ms | {ratio:.2} × |");

    let few = collection("faulty-250k.txt", 250_000, 1.0, PLAIN)?;
    let many = collection("faulty-1m.txt", 1_000_000, 1.0, PLAIN)?;
    let [few, many] = side_by_side(5, [&check(&few, 2), &check(&many, 2)])?;
    println!(
        "| Every board faulty: 1 million against 250,000 | {:.0} ms, {:.1} MB | {:.0} ms, {:.1} MB | {:.2} × |",
        many.cpu * 1e3,
        many.megabytes,
        few.cpu * 1e3,
        few.megabytes,
        many.cpu / few.cpu
    );
    peak = peak.max(two.megabytes).max(many.megabytes);
    println!("| Peak memory on all of these | {peak:.1} MB | | |");

    vast_board()?;
    let [ours, nothing] = side_by_side(501, [&format!("{GARNS} examples/valid.txt"), "/bin/true"])?;
    let (ms, true_ms) = (ours.clock * 1e3, nothing.clock * 1e3);
    println!(
        "| One 9 × 9 board, start to exit | {ms:.2} ms | {true_ms:.2} ms | +{:.2} ms |",
        ms - true_ms
    );
    println!(
        "| One edit of a live 9 × 9 board | {:.0} ns | | |",
        live_edit()? * 1e9
    );
    Ok(())
}

fn vast_board() -> Result<()> {
    let file = inputs::file("4900.txt", |out| {
        let mut values: Vec<usize> = (1..=4900).collect();
        Rng::with_seed(2).shuffle(&mut values);
        writeln!(out, "70")?;
        (0..4900 * 4900).try_for_each(|i| {
            let end = if i % 4900 == 4899 { '\n' } else { ' ' };
            write!(
                out,
                "{}{end}",
                values[(i / 4900 * 70 + i / 4900 / 70 + i) % 4900]
            )
        })
    })?;
    let [ours, wc] = side_by_side(5, [&check(&file, 1), &format!("wc -w {file}")])?;
    println!(
        "| One 4,900 × 4,900 board | {:.0} ms CPU, {:.0} MB | {:.0} ms | {:.2} × |",
        ours.cpu * 1e3,
        ours.megabytes,
        wc.cpu * 1e3,
        ours.cpu / wc.cpu
    );
    Ok(())
}

/// Seconds an edit, where each puts a random value, or none, in a random cell that has no clue.
/// Most such edits make or mend a clash.
fn live_edit() -> Result<f64> {
    let mut random = Rng::with_seed(3);
    let board: Board = std::fs::read_to_string("examples/valid.txt")?.parse()?;
    let geometry: &Geometry = board.geometry();
    let cells = geometry.units().take(9).flat_map(|row| geometry.cells(row));
    let open: Vec<Cell> = cells.filter(|&cell| board.value(cell).is_none()).collect();
    let mut edits = Vec::new();
    for _ in 0..200_000 {
        let (cell, value) = (open[random.usize(..open.len())], random.u16(..10));
        edits.push((cell, (value > 0).then_some(value)));
    }
    let mut live = LiveBoard::new(board.clone());
    let mut times = Vec::new();
    for _ in 0..ROUNDS {
        times.push(measure::seconds(|| {
            let changes = edits.iter().map(|&(cell, value)| {
                live.set_entry(cell, value)
                    .map(|change| change.appeared().len())
            });
            changes.sum::<Result<usize, _>>()
        }));
    }
    Ok(measure::median(times) / edits.len() as f64)
}
