//! Pictures on the command line. The manual's transcripts show the usual cases.

use std::fs;
use std::path::Path;

use crate::{feed, garns, root, run};

const PRINTED: &str =
    ".7.2.4..8.6...13.2....5.97....9..255.........734..2....56.7....4.36...9.9..8.3.5.";

fn page() -> Vec<u8> {
    fs::read(root().join("examples/page.jpg")).unwrap()
}

#[test]
fn a_bad_file_is_named_and_does_not_hide_the_next() {
    for command in ["scan --to line", "convert --to line", "repair --apply"] {
        let files = "- examples/none.jpg examples/page.jpg";
        let run = run(&format!("{command} {files}"), &page()[..5000]);
        assert_eq!(run.status, 2, "{command}");
        assert!(
            run.err.contains("<stdin>: the picture is cut off"),
            "{}",
            run.err
        );
        assert!(run.err.contains("examples/none.jpg: "), "{}", run.err);
        let cells: String = run.out.split_whitespace().collect();
        assert!(cells.contains(&PRINTED[..27]), "{command}: {}", run.out);
    }
}

#[test]
fn the_json_of_a_scan_is_read_as_its_boards() {
    let scanned = run("scan --format json", page());
    assert_eq!(scanned.status, 0);
    let lines = run("convert --to line", &scanned.out);
    assert_eq!(
        (lines.out.lines().next(), lines.err.as_str()),
        (Some(PRINTED), "")
    );

    let doubtful = run("check", scanned.out.replace("\"sure\"", "\"doubtful\""));
    assert!(doubtful.err.contains("not sure"), "{}", doubtful.err);
    let unreadable = run("", scanned.out.replace("\"sure\"", "\"unreadable\""));
    assert_eq!((unreadable.status, unreadable.out.as_str()), (2, ""));
}

#[test]
fn an_overlay_never_replaces_a_file() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("overlays");
    let _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join("page.png"), "mine").unwrap();
    let run = feed(garns("scan examples/page.jpg --overlay").arg(&folder), b"");
    assert_eq!(run.status, 0, "{}", run.err);
    assert_eq!(fs::read(folder.join("page.png")).unwrap(), b"mine");
    assert!(
        fs::read(folder.join("page (2).png"))
            .unwrap()
            .starts_with(b"\x89PNG")
    );
}
