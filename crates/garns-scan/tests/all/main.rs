//! The scanner through its public interface, on pages that the tests draw.

mod bad_input;
mod captions;
mod corpus;
mod formats;
mod magazine;
mod markings;
mod page;
mod pdf_damage;
mod reading;
mod released_api;
mod rules;
mod truth;
mod unread_grids;

use garns::Error;
use garns_scan::{Document, Scan};
use truth::line;

const PUZZLE: &str =
    ".7.2.4..8.6...13.2....5.97....9..235.........734..2....56.7....4.36...9.9..8.3.5.";

fn scans(bytes: &[u8]) -> Result<Vec<Scan>, Error> {
    let document = Document::open(bytes.to_vec())?;
    let mut all = Vec::new();
    for page in 0..document.page_count() {
        all.extend(document.scan_page(page)?.into_scans());
    }
    Ok(all)
}

/// The answer to `PUZZLE`.
fn answer() -> String {
    let outcome = garns::Solver::new()
        .solve(&PUZZLE.parse().unwrap())
        .unwrap();
    line(outcome.unique().unwrap().values())
}

/// `PUZZLE` without its last clues, so that it has several solutions.
fn ambiguous() -> String {
    format!("{:.<81}", &PUZZLE[..50])
}

fn only_scan(file: &[u8]) -> Scan {
    let [scan] = scans(file).unwrap().try_into().unwrap();
    scan
}

fn clues(scan: &Scan) -> String {
    line(scan.board().clues().values())
}
