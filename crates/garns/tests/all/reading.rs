//! The files of `tests/reading`, each of which stands for a way to lose or misread a board.
//! `EXPECTED.tsv` says what must become of each.

use std::path::Path;

use garns::{Draft, Error, OutputFormat, ReadOptions, Reader, Solver, Writer};
use itertools::Itertools;

fn is_sound(draft: &Draft, must_be_unique: bool) -> bool {
    if !must_be_unique {
        return draft.is_valid();
    }
    let outcome = Solver::new().solve(draft.board()).unwrap();
    outcome.unique().is_some() && draft.findings_against(outcome.unique()).next().is_none()
}

fn holds(
    expect: &str,
    sound_boards: usize,
    first: &str,
    unique: bool,
    read: &[Result<Draft, Error>],
) -> bool {
    let sound = read
        .iter()
        .flatten()
        .filter(|draft| is_sound(draft, unique))
        .collect_vec();
    let is_refused = read.iter().all(Result::is_err);
    let is_reported = read.iter().any(Result::is_err);
    let has_no_finding = sound.len() == read.iter().flatten().count();
    let writer = || Writer::new(OutputFormat::Line).lossy(true);
    let is_read = sound.len() == sound_boards
        && read.len() == sound_boards
        && (first.is_empty() || writer().text(sound[0].board()).unwrap().trim() == first);
    match expect {
        "read" => is_read,
        "read-or-refuse" => is_read || is_refused,
        "reported" => sound.len() >= sound_boards && sound.len() < read.len(),
        "honest" => is_read || is_reported && has_no_finding,
        "unchecked" => {
            let is_named = is_read && !sound[0].board().unchecked().is_empty();
            is_named || is_reported && has_no_finding && sound.len() <= sound_boards
        }
        "refused" => is_refused,
        _ => panic!("{expect} is no expectation"),
    }
}

#[test]
fn every_file_is_read_or_reported() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/reading");
    let table = std::fs::read_to_string(folder.join("EXPECTED.tsv")).unwrap();
    let mut wrong = Vec::new();
    assert!(table.lines().count() > 40);
    for row in table.lines().skip(1) {
        let [file, flags, expect, sound, first, fault] = row.split('\t').collect_array().unwrap();
        let options = match flags {
            "--blank 0" => ReadOptions::new().blank('0'),
            _ => ReadOptions::new(),
        };
        let bytes = std::fs::read(folder.join(file)).unwrap();
        let read = Reader::with_options(&bytes[..], options).collect_vec();
        if !holds(
            expect,
            sound.parse().unwrap(),
            first,
            flags == "--unique",
            &read,
        ) {
            wrong.push(format!("{file} ({fault}): {:?}", crate::verdicts(&bytes)));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}
