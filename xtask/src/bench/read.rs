//! Reading: long files in the formats that have no vector kernel, against `wc -w`.

use std::io::{self, Write};

use anyhow::Result;
use fastrand::Rng;
use itertools::Itertools;

use super::measure::side_by_side;
use super::{GARNS, heading, inputs};

const BOARDS: usize = 200_000;
const FAULTY_SHARE: f64 = 0.007;
const ROUNDS: usize = 7;

/// Writes one board, given as its 81 cells.
type Format = fn(&mut dyn Write, &[u8; 81], &mut Rng) -> io::Result<()>;

const FORMATS: [(&str, &str, Format); 6] = [
    ("Spaced grids", "spaced.txt", |out, cells, _| {
        writeln!(out, "{}\n", rows(cells, '.', " ").join("\n"))
    }),
    ("CSV grids", "grids.csv", |out, cells, _| {
        writeln!(out, "{}\n", rows(cells, '0', ",").join("\n"))
    }),
    (
        "JSON Lines, with rows of numbers",
        "rows.jsonl",
        |out, cells, _| {
            writeln!(
                out,
                r#"{{"size":9,"clues":[[{}]]}}"#,
                rows(cells, '0', ",").join("],[")
            )
        },
    ),
    (
        "JSON Lines, with a string",
        "strings.jsonl",
        |out, cells, random| {
            writeln!(
                out,
                r#"{{"id": {}, "puzzle": "{}"}}"#,
                random.u32(..),
                String::from_utf8_lossy(cells)
            )
        },
    ),
    ("16 × 16 lines", "16x16.txt", |out, _, random| {
        writeln!(out, "{}", large_board(random))
    }),
    ("Sized boards", "sized.txt", |out, cells, _| {
        writeln!(out, "3\n{}\n", rows(cells, '.', " ").join("\n"))
    }),
];

fn rows(cells: &[u8; 81], blank: char, separator: &str) -> Vec<String> {
    let symbols = cells.map(|cell| if cell == b'.' { blank } else { cell.into() });
    symbols
        .chunks(9)
        .map(|row| row.iter().join(separator))
        .collect()
}

/// A 16 × 16 board that is about half full.
fn large_board(random: &mut Rng) -> String {
    let mut symbols = *b"123456789ABCDEFG";
    random.shuffle(&mut symbols);
    let solved = (0..256).map(|i| char::from(symbols[(i / 16 * 4 + i / 64 + i) % 16]));
    solved
        .map(|symbol| if random.bool() { symbol } else { '.' })
        .collect()
}

fn file(name: &str, boards: usize, format: Format, frame: [&str; 2]) -> Result<String> {
    let mut random = Rng::with_seed(4);
    inputs::file(name, |out| {
        out.write_all(frame[0].as_bytes())?;
        for _ in 0..boards {
            let faulty = random.f64() < FAULTY_SHARE;
            format(out, &inputs::puzzle(&mut random, faulty).0, &mut random)?;
        }
        out.write_all(frame[1].as_bytes())
    })
}

fn check(file: &str) -> String {
    format!("{GARNS} check --format concise --threads 1 {file}")
}

pub fn run() -> Result<()> {
    heading(&["200,000 boards", "Garns", "Baseline", "Result"]);
    for (work, name, format) in FORMATS {
        let file = file(name, BOARDS, format, ["", ""])?;
        let [ours, wc] = side_by_side(ROUNDS, [&check(&file), &format!("wc -w {file}")])?;
        println!(
            "| {work} | {:.0} ms CPU, {:.1} MB | {:.0} ms | {:.1} × |",
            ours.cpu * 1e3,
            ours.megabytes,
            wc.cpu * 1e3,
            ours.cpu / wc.cpu
        );
    }

    let game: Format =
        |out, cells, _| write!(out, r#"<game data="{}"/>"#, rows(cells, '0', "").concat());
    let root = ["<opensudoku>", "</opensudoku>"];
    let few = file("few.xml", BOARDS / 4, game, root)?;
    let many = file("many.xml", BOARDS, game, root)?;
    let [few, many] = side_by_side(ROUNDS, [&check(&few), &check(&many)])?;
    println!(
        "| XML on one line, against a quarter as many | {:.0} ms CPU, {:.1} MB | {:.0} ms | {:.1} × |",
        many.cpu * 1e3,
        many.megabytes,
        few.cpu * 1e3,
        many.cpu / few.cpu
    );
    Ok(())
}
