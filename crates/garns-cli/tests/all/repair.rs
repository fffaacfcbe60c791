//! `repair --apply`, byte for byte.

use std::path::Path;

use crate::{Run, feed, garns, run};

const PUZZLE: &str =
    ".7.2.4..8.6...13.2....5.97....9..235.........734..2....56.7....4.36...9.9..8.3.5.";

/// Saves each text as a file, and repairs them all in one run.
fn apply_to_files(name: &str, texts: &[&str]) -> Run {
    let mut command = garns("repair --apply");
    for (nth, text) in texts.iter().enumerate() {
        let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{name}-{nth}.txt"));
        std::fs::write(&path, text).unwrap();
        command.arg(path);
    }
    feed(&mut command, b"")
}

#[test]
fn symmetry_is_restored_only_with_its_flag() {
    let board: garns::Board = PUZZLE.parse().unwrap();
    let needless = garns::Solver::new().audit(&board).unwrap().redundant()[0];
    let index = usize::from(9 * (needless.row() - 1) + needless.col() - 1);
    let mut sound = PUZZLE.to_owned();
    sound.replace_range(index..=index, ".");
    assert_eq!(run("repair --apply", &sound).out, sound);
    assert_eq!(run("repair --apply --restore-symmetry", &sound).out, PUZZLE);
}

#[test]
fn several_inputs_stay_apart() {
    let damaged = format!("\u{feff}{}", PUZZLE.replace("..5.97", "..S.97"));
    let joined = apply_to_files("lines", &[PUZZLE, "", &damaged]);
    assert_eq!(joined.out, format!("{PUZZLE}\n\n{PUZZLE}"));
}

#[test]
fn inputs_that_would_be_misread_together_are_refused() {
    let rows: Vec<&str> = (0..9).map(|row| &PUZZLE[9 * row..][..9]).collect();
    // The second file would give the first a cage.
    let sized = "2\n. 2 . 4\n3 . . .\n. . 4 .\n. 3 . 1\n";
    for texts in [
        [sized, "cage 3 r1c1 r1c2\n"],
        [&rows[..6].join("\n"), &rows[6..].join("\n")],
    ] {
        let joined = apply_to_files("parts", &texts);
        assert_eq!((joined.status, joined.out.as_str()), (2, ""), "{texts:?}");
        assert!(joined.err.contains("one at a time"), "{}", joined.err);
    }
}

#[test]
fn an_unreadable_sum_is_refused_by_the_validator_and_repaired_in_place() {
    let text = "2\n. 2 . 4\n3 . . .\n. . 4 .\n. 3 . 1\ncage S r2c1 r3c1\n";
    let plain = run("", text);
    assert_eq!((plain.status, plain.out.as_str()), (2, ""));
    assert!(plain.err.contains("<stdin>:6:6: `S`"), "{}", plain.err);
    assert_eq!(run("check --format codes", text).out, "e2,1\n");
    assert_eq!(run("repair --apply", text).out, text.replace('S', "5"));
}

#[test]
fn a_misprint_in_an_answer_gets_its_digit_back() {
    let misprinted = include_str!("../inputs/answer-grid.txt");
    let mended = misprinted.replace("7 3 2  8 2 4", "7 3 2  8 1 4");
    assert_eq!(run("repair --apply", misprinted).out, mended);
}
