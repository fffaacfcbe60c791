//! The labelled pictures in `../shared/scan` that the networks were not trained on.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use garns_scan::{Document, Scan, Status};
use itertools::Itertools;

use crate::line;

/// Each folder, and how many of its boards must be read exactly.
const TRAINED_ON: [(&str, usize); 4] = [
    ("wicht", 34),
    ("kubiesa", 40),
    ("rozet", 15),
    ("snapsudoku", 1),
];
/// On `wicht-mixed`, all that is asked is that no wrong board is called sure.
const NEVER_TRAINED_ON: [(&str, usize); 4] = [
    ("wicht-mixed", 0),
    ("alexdej", 28),
    ("seavey", 24),
    ("pdf", 18),
];

type Row<'a> = BTreeMap<&'a str, &'a str>;

/// The same rule as in `training/samples.py`.
fn is_held_out(row: &Row) -> bool {
    let digits = if row["clues"].is_empty() {
        row["digits"]
    } else {
        row["clues"]
    };
    digits
        .chars()
        .filter_map(|mark| mark.to_digit(10))
        .sum::<u32>()
        % 4
        == 0
}

/// The board that the row names in a PDF, or else the largest in the picture.
fn scan_of(folder: &Path, row: &Row) -> Option<Scan> {
    let document = Document::open(std::fs::read(folder.join(row["file"])).unwrap()).unwrap();
    let numbers = row["page.board"]
        .split('.')
        .filter_map(|part| part.parse::<usize>().ok());
    if let Some((page, board)) = numbers.collect_tuple() {
        return document
            .scan_page(page - 1)
            .unwrap()
            .scans()
            .get(board - 1)
            .cloned();
    }
    document
        .scan_page(0)
        .unwrap()
        .into_scans()
        .into_iter()
        .max_by_key(|scan| {
            let [a, _, c, _] = scan.corners();
            (a.0 - c.0).hypot(a.1 - c.1) as u32
        })
}

fn is_exact(scan: &Scan, row: &Row) -> bool {
    let board = scan.board();
    let digits = board.clues().values().zip(board.entries().values());
    let cages = board.geometry().cages().iter().map(|cage| {
        format!(
            "cage {} {}",
            cage.sum().unwrap_or(0),
            cage.cells().iter().join(" ")
        )
    });
    let stated = row["cages"].split_terminator(';').map(str::to_owned);
    line(digits.map(|(clue, entry)| clue.max(entry))) == row["digits"].replace('+', ".")
        && cages.collect::<BTreeSet<_>>() == stated.collect()
}

#[test]
#[ignore = "reads ../shared"]
fn held_out_puzzles_are_read() {
    score(TRAINED_ON, true);
}

#[test]
#[ignore = "reads ../shared"]
fn other_sources_are_read() {
    score(NEVER_TRAINED_ON, false);
}

/// Prints a row for each folder: its boards, and those that are exact, sure, and sure but wrong.
fn score(folders: [(&str, usize); 4], is_trained_on: bool) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/scan");
    let truth = std::fs::read_to_string(folder.join("TRUTH.tsv")).unwrap();
    let (header, lines) = truth.split_once('\n').unwrap();
    let rows = lines
        .lines()
        .map(|line| header.split('\t').zip(line.split('\t')).collect::<Row>());
    let rows = rows.collect_vec();

    for (name, least) in folders {
        let (mut count, mut exact, mut sure, mut wrongly_sure) = (0, 0, 0, 0);
        for row in &rows {
            if !row["file"].starts_with(&format!("{name}/")) || is_trained_on && !is_held_out(row) {
                continue;
            }
            count += 1;
            let Some(scan) = scan_of(&folder, row) else {
                continue;
            };
            let (is_right, is_sure) = (is_exact(&scan, row), scan.status() == Status::Sure);
            exact += usize::from(is_right);
            sure += usize::from(is_sure);
            wrongly_sure += usize::from(is_sure && !is_right);
        }
        println!("| {name} | {count} | {exact} | {sure} | {wrongly_sure} |");
        assert!(count > 0 && exact >= least && wrongly_sure == 0, "{name}");
    }
}
