//! Reading pictures. The scanner's own benchmark scores it, and makes the files that are timed here.

use anyhow::Result;

use super::measure::side_by_side;
use super::{GARNS, heading};
use crate::shell;

/// Each file in `target/tmp`, what it is, and how often it is timed.
const FILES: [(&str, &str, usize); 3] = [
    ("photo.jpg", "A photo of 12 megapixels", 7),
    ("2-pages.pdf", "A scanned PDF of 2 pages", 3),
    ("200-pages.pdf", "The same with 200 pages", 1),
];

pub fn run() -> Result<()> {
    let draw =
        format!("python3 crates/garns-scan/training/magazines.py {GARNS} target/tmp/magazines");
    shell::run(&mut shell::command(&draw))?;
    shell::run(&mut shell::command("cargo bench --quiet --bench scan"))?;
    heading(&["Work", "File", "CPU time", "Memory"]);
    for (file, name, rounds) in FILES {
        let path = format!("target/tmp/{file}");
        let size = std::fs::metadata(&path)?.len() as f64 / 1e6;
        let [cost] = side_by_side(rounds, [&format!("{GARNS} scan --threads 1 {path}")])?;
        println!(
            "| {name} | {size:.1} MB | {:.2} s | {:.0} MB |",
            cost.cpu, cost.megabytes
        );
    }
    Ok(())
}
