//! Folders, workbooks, and the commands that write files.

use std::fs;
use std::io::{Cursor, Write};

use serde_json::{Value, json};
use tempfile::TempDir;

use super::{Run, feed, garns, run};

pub const SOUND: &str =
    ".7.2.4..8.6...13.2....5.97....9..235.........734..2....56.7....4.36...9.9..8.3.5.";
pub const OTHER: &str =
    "..27.9.3.73....49..9..1...71..5.7..2..9.6.1..2..1.4..99...7..1..81....24.4.2.19..";

pub fn folder_with(files: &[(&str, &[u8])]) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, content) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }
    folder
}

/// Paths in the output are given with `/`, whatever the system writes.
pub fn run_in(folder: &TempDir, arguments: &str) -> Run {
    let mut run = feed(garns(arguments).current_dir(folder), b"");
    if cfg!(windows) {
        (run.out, run.err) = (run.out.replace("\\\\", "/"), run.err.replace('\\', "/"));
    }
    run
}

pub fn text(folder: &TempDir, name: &str) -> String {
    fs::read_to_string(folder.path().join(name)).unwrap()
}

fn json_lines(text: &str) -> Vec<Value> {
    text.lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

fn twin(line: &str) -> String {
    line.chars()
        .rev()
        .collect::<String>()
        .replace('1', "x")
        .replace('2', "1")
        .replace('x', "2")
}

fn zip(files: &[(&str, String)]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in files {
        archive
            .start_file(*name, zip::write::SimpleFileOptions::default())
            .unwrap();
        archive.write_all(content.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

/// A workbook with one sheet, whose cells are given by their names. A formula is `STORED=FORMULA`,
/// where `text` stands for a stored text that is empty.
fn xlsx(cells: &[(&str, &str)]) -> Vec<u8> {
    let relations = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let mut rows = String::new();
    for (cell, value) in cells {
        rows += &match value.split_once('=') {
            Some((stored, formula)) => {
                let kind = if stored == "text" { "str" } else { "n" };
                let stored = stored.trim_start_matches("text");
                format!(
                    r#"<row><c r="{cell}" t="{kind}"><f>{formula}</f><v>{stored}</v></c></row>"#
                )
            }
            None => format!("<row><c r=\"{cell}\"><v>{value}</v></c></row>"),
        };
    }
    zip(&[
        (
            "_rels/.rels",
            format!(
                r#"<Relationships><Relationship Id="w" Type="{relations}/officeDocument" Target="xl/workbook.xml"/></Relationships>"#
            ),
        ),
        (
            "xl/workbook.xml",
            format!(
                r#"<workbook xmlns:r="{relations}"><sheets><sheet name="May" sheetId="1" r:id="s"/></sheets></workbook>"#
            ),
        ),
        (
            "xl/_rels/workbook.xml.rels",
            format!(
                r#"<Relationships><Relationship Id="s" Type="{relations}/worksheet" Target="worksheets/sheet1.xml"/></Relationships>"#
            ),
        ),
        (
            "xl/worksheets/sheet1.xml",
            format!("<worksheet><sheetData>{rows}</sheetData></worksheet>"),
        ),
    ])
}

#[test]
fn a_folder_is_read_in_order_and_files_without_boards_are_named() {
    let folder = folder_with(&[
        ("in/b/two.txt", format!("# title\n{OTHER}\n").as_bytes()),
        ("in/a.txt", SOUND.as_bytes()),
        ("in/notes.md", b"Puzzles of May."),
        ("in/c/settings.json", b"{\"name\": \"May\"}"),
        ("in/c/logo.svg", b"<?xml version=\"1.0\"?><svg/>"),
        ("in/.git/x", OTHER.as_bytes()),
    ]);
    let run = run_in(&folder, "check --format json in");
    let places: Vec<Value> = (json_lines(&run.out).iter())
        .map(|record| json!([record["source"], record["index"], record["line"]]))
        .collect();
    assert_eq!(
        places,
        [json!(["in/a.txt", 1, 1]), json!(["in/b/two.txt", 1, 2])]
    );
    assert_eq!(run.status, 0, "{}", run.err);
    for words in [
        "in/notes.md: holds no board",
        "in/.git: a hidden folder",
        "passed over 3 files",
    ] {
        assert!(run.err.contains(words), "{}", run.err);
    }
    assert_eq!(run_in(&folder, "check in/c").status, 2);
    assert_eq!(run_in(&folder, "check in/notes.md").status, 2);
}

#[test]
fn a_finding_in_a_workbook_names_its_sheet_and_cell() {
    let grid = [
        ("B2", "1"),
        ("E2", "1"),
        ("C3", "3"),
        ("D4", "2"),
        ("B5", "4"),
        ("E5", "3"),
    ];
    let folder = folder_with(&[
        ("may.xlsx", &xlsx(&grid)),
        ("far.xlsx", &xlsx(&[("XFD1048576", "1")])),
    ]);
    let concise = run_in(&folder, "check --format concise may.xlsx");
    assert!(
        concise.out.starts_with("may.xlsx[May!E2]:2:6: r1,4"),
        "{concise:?}"
    );
    let record = &json_lines(&run_in(&folder, "check --format json may.xlsx").out)[0];
    assert_eq!(
        (&record["sheet"], &record["findings"][0]["sheet_cell"]),
        (&json!("May"), &json!("E2"))
    );
    assert_eq!(run("", xlsx(&grid)).out, "r1,4\n");
    assert_eq!(run("cell --at r1c1", xlsx(&grid)).status, 1);
    assert!(
        run_in(&folder, "check far.xlsx")
            .err
            .contains("more than 20000000 cells")
    );
    assert!(run("check", &xlsx(&grid)[..200]).err.contains("damaged"));
}

#[test]
fn repeats_in_an_ods_file_are_counted_before_they_are_made() {
    let content = r#"<table:table table:name="A"><table:table-row table:number-rows-repeated="1000000">
        <table:table-cell table:number-columns-repeated="16000" office:value-type="float" office:value="1"/>
        </table:table-row></table:table>"#;
    let mimetype = "application/vnd.oasis.opendocument.spreadsheet";
    let run = run(
        "check",
        zip(&[
            ("mimetype", mimetype.into()),
            ("content.xml", content.into()),
        ]),
    );
    assert!(
        run.status == 2 && run.err.contains("unpacks to more than"),
        "{run:?}"
    );
}

#[test]
fn the_two_outputs_of_filter_are_together_the_input() {
    let rows = [
        SOUND,
        &SOUND.replacen('.', "7", 1),
        &twin(SOUND),
        OTHER,
        &".".repeat(81),
    ];
    let rows: Vec<String> = (0..30_000)
        .map(|id| format!("{id},{},{:>70}\r\n", rows[id % 5], "a b"))
        .collect();
    let header = "id,puzzle,note\r\n";
    let folder = folder_with(&[("in.csv", (header.to_owned() + &rows.concat()).as_bytes())]);
    let those = |keeps: &dyn Fn(usize) -> bool| {
        let kept = (0..rows.len())
            .filter(|&id| keeps(id))
            .map(|id| rows[id].as_str());
        header.to_owned() + &kept.collect::<String>()
    };
    for threads in [1, 2] {
        let run = run_in(
            &folder,
            &format!("filter in.csv --rejects bad.csv --force --threads {threads}"),
        );
        assert_eq!(
            run.err,
            "Kept 24000 of 30000 records. Rejected: 6000 with findings.\n"
        );
        assert!(run.status == 0 && run.out == those(&|id| id % 5 != 1));
        assert!(text(&folder, "bad.csv") == those(&|id| id % 5 == 1));
    }
    let few = header.to_owned() + &rows[..50].concat();
    let distinct = run("filter --unique --distinct", few);
    assert_eq!(distinct.out, those(&|id| id == 0 || id == 3));
    assert!(
        distinct
            .err
            .contains("10 with several solutions, 28 repeating"),
        "{}",
        distinct.err
    );
}

#[test]
fn filter_says_which_puzzle_of_the_archive_is_repeated() {
    let folder = folder_with(&[
        ("old.txt", format!("# 1999\n{SOUND}\n").as_bytes()),
        (
            "new/a.csv",
            format!("id,puzzle\n1,{}\n", twin(SOUND)).as_bytes(),
        ),
        ("new/b.csv", format!("id,puzzle\n2,{OTHER}").as_bytes()),
    ]);
    let run = run_in(&folder, "filter new --not-in old.txt");
    assert_eq!(run.out, format!("id,puzzle\n2,{OTHER}"));
    assert!(
        run.err.contains("new/a.csv:2:3: repeats old.txt:2"),
        "{}",
        run.err
    );
    let missing = run_in(&folder, "filter new --not-in lost.txt");
    assert_eq!((missing.status, missing.out.as_str()), (2, ""));
}

#[test]
fn repairs_are_mirrored_and_reported() {
    let misread = SOUND.replacen('5', "S", 1);
    let folder = folder_with(&[
        (
            "in/1999/may.txt",
            format!("# May\n{misread}\n{OTHER}\n").as_bytes(),
        ),
        ("in/open.txt", ".".repeat(81).as_bytes()),
        ("in/taken.txt", misread.as_bytes()),
        ("out/taken.txt", b"precious"),
    ]);
    let run = run_in(
        &folder,
        "repair --apply --out-dir out --report log.jsonl in",
    );
    assert_eq!((run.status, run.out.as_str()), (2, ""));
    assert_eq!(
        text(&folder, "out/1999/may.txt"),
        format!("# May\n{SOUND}\n{OTHER}\n")
    );
    assert_eq!(text(&folder, "out/taken.txt"), "precious");
    let log = json_lines(&text(&folder, "log.jsonl"));
    let actions: Vec<Value> = log
        .iter()
        .map(|entry| json!([entry["line"], entry["action"]]))
        .collect();
    assert_eq!(actions, [json!([2, "changed"]), json!([1, "needs-person"])]);
}

#[cfg(feature = "scan")]
#[test]
fn a_book_is_scanned_back_exactly() {
    let killer = fs::read_to_string(super::root().join("examples/killer.txt")).unwrap();
    let boards = format!("{SOUND}\n{}\n{OTHER}\n\n{killer}", ".".repeat(81));
    let folder = folder_with(&[("in.txt", boards.as_bytes())]);
    let made = run_in(
        &folder,
        "book in.txt --output book.pdf --answers --title Año",
    );
    assert!(
        made.status == 1 && made.err.contains("in.txt:2:1: left out"),
        "{made:?}"
    );
    let sound = run_in(&folder, "filter --unique in.txt").out;
    let mut expected = json_lines(&run("convert --to json", &sound).out);
    let solutions = run("solve --to line", &sound).out;
    expected.extend(json_lines(&run("convert --to json", solutions).out));
    let scanned = json_lines(&run_in(&folder, "scan --format json book.pdf").out);
    let essence = |boards: &[Value]| -> Vec<Value> {
        boards
            .iter()
            .map(|board| json!([board["clues"], board["cages"]]))
            .collect()
    };
    assert_eq!(essence(&scanned), essence(&expected));
    assert!(scanned.iter().all(|board| board["status"] == "sure"));
}

#[test]
fn filter_says_when_its_output_will_not_read_back() {
    let folder = folder_with(&[
        ("a.iss", b".Shape~6x6.~R1C1_1"),
        ("b.iss", b".Cage~3~R9C1~R9C2"),
        (
            "cut.json",
            format!("[\n{{\"puzzle\": \"{SOUND}\"}},\n{{\"puzzle\": \"12").as_bytes(),
        ),
        ("empty", b""),
    ]);
    let joined = run_in(&folder, "filter a.iss b.iss");
    assert!(
        joined.status == 2 && joined.err.contains("misread in one file"),
        "{}",
        joined.err
    );
    let cut = run_in(&folder, "filter cut.json");
    assert_eq!(cut.status, 2);
    assert!(cut.err.contains("the list is never closed"), "{}", cut.err);
    assert!(!run_in(&folder, "filter empty").err.contains("Kept"));
}

#[test]
fn a_sheet_that_ends_before_its_grid_gets_a_note() {
    let cells = [("A1", "1"), ("D1", "2"), ("B2", "3"), ("C3", "4")];
    let folder = folder_with(&[("short.xlsx", &xlsx(&cells))]);
    let run = run_in(&folder, "check short.xlsx");
    assert!(
        run.err.contains("a sheet ends at its last value"),
        "{}",
        run.err
    );
}

#[test]
fn a_cell_of_a_workbook_is_what_a_viewer_shows() {
    let with = |b2| {
        xlsx(&[
            ("A1", "1"),
            ("D1", "4"),
            ("B2", b2),
            ("C3", "2"),
            ("A4", "4"),
            ("D4", "3"),
        ])
    };
    for (b2, shown) in [
        ("3.000000000000001", '3'),
        ("2.9999999999999996", '3'),
        ("3=1+2", '3'),
        ("text=T(1)", '.'),
    ] {
        let run = run("convert --to line", with(b2));
        assert_eq!(
            (run.status, run.out),
            (0, format!("1..4.{shown}....2.4..3\n")),
            "{b2}"
        );
    }
    assert_ne!(run("check", with("3.5")).status, 0);
    let run = run("check", with("=1+2"));
    assert!(
        run.status == 2 && run.err.contains("[May]: the formula in B2"),
        "{run:?}"
    );
}

#[test]
fn a_formula_with_no_value_is_reported_in_an_ods_file() {
    let with = |formula: &str| {
        let value = r#"<table:table-cell office:value-type="string" office:string-value="1..4.3....2.4..3"/>"#;
        let content = format!(
            r#"<table:table table:name="A"><table:table-row>{value}</table:table-row></table:table>
            <table:table table:name="B"><table:table-row><table:table-cell table:number-columns-repeated="2"/>{formula}</table:table-row></table:table>"#
        );
        let mimetype = "application/vnd.oasis.opendocument.spreadsheet";
        run(
            "check",
            zip(&[
                ("mimetype", mimetype.into()),
                ("META-INF/manifest.xml", "<m/>".into()),
                ("content.xml", content),
            ]),
        )
    };
    let bare = with(r#"<table:table-cell table:formula="of:=1+2"/>"#);
    assert!(
        bare.status == 2 && bare.err.contains("[B]: the formula in C1"),
        "{bare:?}"
    );
    let empty_text =
        with(r#"<table:table-cell table:formula="of:=T(1)"><text:p/></table:table-cell>"#);
    assert_eq!(empty_text.status, 0, "{empty_text:?}");
}

#[test]
fn a_complete_solution_has_no_gap_even_at_a_clue() {
    let solution = run("solve --to line", SOUND).out.trim().to_owned();
    let with_gap = format!("{}.{}", &solution[..1], &solution[2..]);
    let row = format!("puzzle,solution\n{SOUND},{solution}\n");
    let rows = format!("{row}{SOUND},{with_gap}\n");
    assert_eq!(run("filter --complete", rows).out, row);

    let record = |puzzle: &str, solution: &str| {
        format!("{}\n", json!({"puzzle": puzzle, "solution": solution}))
    };
    let records = [
        record(SOUND, &solution),
        record(SOUND, &with_gap),
        record(&solution, SOUND),
    ];
    assert_eq!(run("filter --complete", records.concat()).out, records[0]);

    let played = "2\n1 2 3 4\n3 4 1 2\n2 1 4 3\n4 3 2 .\n";
    let played = run("convert --to json", played).out;
    let mut played: Value = serde_json::from_str(&played).unwrap();
    played["entries"] = json!([[0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 1]]);
    assert_eq!(
        run("filter --complete", played.to_string()).out,
        played.to_string()
    );
}
