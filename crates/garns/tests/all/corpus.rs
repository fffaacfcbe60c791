//! Tests on other people's data, which is not in the repository. They are ignored by default; with
//! `--ignored` they read `../shared`, and fail if it is not there.

use std::collections::HashMap;
use std::path::Path;

use garns::{Draft, OutputFormat, Reader, Writer};
use itertools::Itertools;

pub fn shared(name: &str) -> Vec<u8> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("../../../shared")
        .join(name);
    std::fs::read(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}

pub fn table(name: &str) -> Vec<HashMap<String, String>> {
    let text = String::from_utf8(shared(name)).unwrap();
    let mut rows = text
        .lines()
        .map(|line| line.split('\t').map(str::to_owned).collect_vec());
    let header = rows.next().unwrap();
    rows.map(|row| header.iter().cloned().zip(row).collect())
        .collect()
}

/// Whether a sample is in a format for pencil marks. Those have a test of their own.
pub fn has_pencil_marks(name: &str) -> bool {
    name.starts_with("pencilmarks/") || name.starts_with("sdx/")
}

#[test]
#[ignore = "reads ../shared"]
fn every_sample_gets_its_right_reading() {
    let samples = table("samples/EXPECTED.tsv");
    assert!(samples.len() >= 80);
    for expected in samples {
        let (name, bytes) = (
            &expected["file"],
            shared(&format!("samples/{}", expected["file"])),
        );
        if has_pencil_marks(name) {
            continue;
        }
        let read = Reader::new(&bytes[..]);
        if expected["expect"] == "never-valid" {
            assert!(!read.flatten().any(|draft| draft.is_valid()), "{name}");
            continue;
        }
        let drafts: Vec<Draft> = read.try_collect().unwrap();
        let board = drafts[0].board();
        let clues = Writer::new(OutputFormat::Line)
            .lossy(true)
            .text(board)
            .unwrap();
        let sums = board
            .geometry()
            .cages()
            .iter()
            .map(|cage| cage.sum().unwrap_or(0));
        let cells = drafts[0]
            .findings()
            .flat_map(|found| [&[found.cell()], found.related()].concat());
        let found = [
            ("boards", drafts.len().to_string()),
            ("first_board", clues.trim().to_owned()),
            ("cage_total", sums.reduce(|a, b| a + b).iter().join("")),
            ("first_board_faulty_cells", cells.sorted().dedup().join(" ")),
        ];
        for (column, value) in found {
            assert_eq!(value, expected[column], "{name}: {column}");
        }
        let mut others = expected["other_constraints"].replace("type 10 type 11", "");
        // Fog is mentioned, and is not an unchecked rule.
        others = others.replace("type 4000", "");
        others = others.replace("regions", "").replace("diagonals", "");
        assert_eq!(
            board.unchecked().is_empty() && board.geometry().variants().is_empty(),
            others.trim().is_empty(),
            "{name}"
        );
    }
}
