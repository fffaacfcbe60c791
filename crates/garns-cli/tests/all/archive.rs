//! `archive` and `diff` on pictures and on files. The manual's transcripts show the usual cases.

use std::fs;
use std::path::Path;

use crate::{feed, garns, root, run};

#[test]
fn an_archive_mends_its_puzzles_names_a_bad_file_and_is_never_overwritten() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("archive");
    let _ = fs::remove_dir_all(&folder);
    let magazine = fs::read(root().join("examples/magazine.pdf")).unwrap();
    let archive = || {
        feed(
            garns("archive examples/none.jpg - --out-dir").arg(&folder),
            &magazine,
        )
    };
    let first = archive();
    assert_eq!(
        (first.status, first.out.lines().count()),
        (2, 2),
        "{first:?}"
    );

    let report = fs::read_to_string(folder.join("report.html")).unwrap();
    assert!(report.contains("examples/none.jpg"));
    assert_eq!(report.matches("src=\"data:image/png;base64,").count(), 4);
    let text = fs::read(folder.join("puzzles.txt")).unwrap();
    assert_eq!(run("diff examples/magazine.txt -", &text).status, 0);

    let second = archive();
    assert_eq!((second.status, second.out.as_str()), (2, ""));
    assert_eq!(fs::read(folder.join("puzzles.txt")).unwrap(), text);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
}

#[test]
fn the_doubts_of_a_scan_survive_its_json() {
    let scanned = run("scan --format json examples/page.jpg", "").out;
    let sound = scanned.replace("2,5,5]", "2,3,5]");
    assert_eq!(run("archive", &sound).status, 0);
    let doubted = run("archive", sound.replace("\"sure\"", "\"doubtful\""));
    assert!(
        doubted.status == 1 && doubted.out.contains("not sure"),
        "{doubted:?}"
    );
}

#[test]
fn what_a_book_prints_is_read_back_as_the_same_puzzles() {
    let kinds = [
        "--jigsaw --diagonal",
        "--killer",
        "--size 7 --jigsaw",
        "--size 12 --clues 70",
        "--layout samurai --size 6",
    ];
    let puzzles = kinds
        .map(|kind| run(&format!("generate --seed 1 {kind}"), "").out)
        .concat();
    let folder = tempfile::tempdir().unwrap();
    let book = folder.path().join("book.pdf");
    assert_eq!(
        feed(
            garns("book --answers --output").arg(&book),
            puzzles.as_bytes()
        )
        .status,
        0
    );
    let compared = feed(garns("diff -").arg(&book), puzzles.as_bytes());
    assert_eq!(
        (compared.status, compared.err.as_str()),
        (0, "Same: 5; changed: 0; moved: 0; missing: 0; added: 0.\n")
    );
}

#[test]
fn an_input_with_no_board_is_a_failure_and_not_a_difference() {
    for command in ["archive", "diff examples/valid.txt -", "diff - -"] {
        let run = run(command, "Dear editor,");
        assert_eq!((run.status, run.out.as_str()), (2, ""), "{command}");
    }
}
