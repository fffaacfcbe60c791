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

/// The example page, with the last bytes of its pixels lost.
fn damaged_page() -> Vec<u8> {
    let mut file = page();
    file.drain(file.len() - 300..file.len() - 2);
    file
}

#[test]
fn a_doubtful_board_is_not_counted_as_clean() {
    let sure = run("repair --apply", page());
    assert!(sure.err.contains("1 clean"), "{}", sure.err);
    let doubtful = run("repair --apply", damaged_page());
    assert!(doubtful.err.contains("0 clean"), "{}", doubtful.err);
    assert_eq!(doubtful.status, 1);
}

/// A PDF of one 9 × 9 board, whose cells are given as a line.
fn pdf_of(cells: &str) -> String {
    let lines = (0..10).map(|nth| {
        let (width, at) = (if nth % 3 == 0 { 2.5 } else { 0.7 }, 60 + 40 * nth);
        format!("{width} w {at} 60 m {at} 420 l 60 {at} m 420 {at} l S\n")
    });
    let digits = cells.match_indices(char::is_numeric).map(|(nth, digit)| {
        let (x, y) = (73 + nth % 9 * 40, 391 - nth / 9 * 40);
        format!("BT /F 26 Tf {x} {y} Td ({digit}) Tj ET\n")
    });
    let drawing: String = lines.chain(digits).collect();
    format!(
        "%PDF-1.4\n1 0 obj\n<</Type/Catalog/Pages 2 0 R>>\nendobj\n\
         2 0 obj\n<</Type/Pages/Kids[3 0 R]/Count 1>>\nendobj\n\
         3 0 obj\n<</Type/Page/Parent 2 0 R/MediaBox[0 0 480 800]/Contents 4 0 R\
         /Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>>>\nendobj\n\
         4 0 obj\n<</Length {}>>\nstream\n{drawing}\nendstream\nendobj\n\
         trailer\n<</Root 1 0 R>>\n%%EOF",
        drawing.len()
    )
}

#[test]
fn an_unsound_board_is_written_with_a_warning_from_a_pdf_behind_other_lines() {
    let ambiguous = format!("{:.<81}", &PRINTED[..27]);
    let lines = "HTTP/1.1 200 OK\r\nContent-Type: application/pdf\r\n\r\n";
    let run = run("scan --to line", format!("{lines}{}", pdf_of(&ambiguous)));
    assert_eq!(
        run.out.lines().next(),
        Some(ambiguous.as_str()),
        "{}",
        run.err
    );
    assert!(run.err.contains("exactly one solution"), "{}", run.err);
}

#[test]
#[ignore = "reads ../shared"]
fn faulty_pages_made_by_other_programs_lose_nothing() {
    let row = &PRINTED[..27];
    for (command, file, status, words) in [
        ("check", "pdf-two-boards-jpeg-cut.pdf", 1, "is damaged"),
        ("check", "pdf-page-object-lost.pdf", 2, "does not hold it"),
        ("check", "pdf-page-content-corrupt.pdf", 2, "is damaged"),
        ("check", "pdf-ccitt-cut.pdf", 2, "is damaged"),
        ("check", "bigstream.pdf", 2, "more than 100 MB"),
        ("check", "page-dotted.png", 1, "2 boards: 2 findings"),
        ("check", "jigsaw-colour.png", 0, "no findings"),
        ("scan", "page-9-and-12.png", 0, "2 sure"),
        ("scan", "sandwich.png", 1, "clues outside the grid"),
        ("scan --to line", "tiff-g4-fillorder2.tif", 0, row),
        ("scan --to line", "tiff-fax-204x98dpi.tif", 0, row),
        ("scan --to line", "jpeg-exif-mirrored.jpg", 0, row),
    ] {
        let run = run(&format!("{command} ../shared/faults/{file}"), "");
        let has_words = run.out.contains(words) || run.err.contains(words);
        assert!(run.status == status && has_words, "{file}: {run:?}");
    }
}
