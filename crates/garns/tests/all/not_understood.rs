//! Text that holds no board, or one in a layout that Garns does not know, never gets findings.

use std::path::{Path, PathBuf};

use garns::Reader;
use itertools::Itertools;

use crate::fixtures::{self, PUZZLE};
use crate::verdicts;

/// The files that show a board outside any fence, in an example or a test.
const SOURCES_WITH_BOARDS: [&str; 10] = [
    "garns-book/src/layout/tests.rs",
    "garns-cli/src/help.rs",
    "docs/techniques.md",
    "scan/src/choose.rs",
    "garns/src/lib.rs",
    "read/maps/mod.rs",
    "solve/tests.rs",
    "twins/tests.rs",
    "garns/__init__.py",
    "xtask/src/installs.rs",
];

/// The source files and manuals below `folder`. Tests are left out, since they are full of boards.
fn add_sources(folder: &Path, files: &mut Vec<PathBuf>) {
    const SKIPPED: [&str; 6] = [
        "target",
        "node_modules",
        "dist",
        "tests",
        "test",
        "examples",
    ];
    const ENDINGS: [&str; 9] = ["rs", "py", "pyi", "ts", "md", "toml", "css", "html", "yml"];
    for entry in folder.read_dir().unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_name().unwrap().to_string_lossy();
        if path.is_dir() && !name.starts_with('.') && !SKIPPED.contains(&&*name) {
            add_sources(&path, files);
        } else if ENDINGS
            .iter()
            .any(|ending| name.ends_with(&format!(".{ending}")))
        {
            files.push(path);
        }
    }
}

#[test]
fn the_projects_own_files_have_boards_only_where_they_show_some() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let mut files = Vec::new();
    add_sources(&root, &mut files);
    assert!(files.len() > 300);
    let (mut shown, mut invented) = (0, Vec::new());
    for file in files {
        let text = std::fs::read_to_string(&file).unwrap();
        let name = file.to_string_lossy().replace('\\', "/");
        for draft in Reader::new(text.as_bytes()).flatten() {
            // A manual shows its boards between fences.
            let above = text.lines().take(draft.start().line() as usize);
            let is_fenced = above.filter(|line| line.starts_with("```")).count() % 2 == 1;
            if is_fenced || SOURCES_WITH_BOARDS.iter().any(|end| name.ends_with(end)) {
                shown += 1;
            } else {
                invented.push(format!("{name}:{}", draft.start().line()));
            }
        }
    }
    assert!(shown > 50 && invented.is_empty(), "{invented:#?}");
}

#[test]
fn a_rule_below_a_grid_is_reported_and_a_caption_is_not() {
    let grid = fixtures::rows(".", |_, cells| cells.join(" ")).join("\n");
    for rule in [
        "diagonal",
        "Windoku",
        "Sudoku X",
        "anti-knight",
        "cage 7 r1c1 r1c2",
    ] {
        let read = verdicts(format!("{grid}\n{rule}\n\n{grid}\n"));
        assert!(read[1].starts_with("! line 10,"), "{rule}: {read:?}");
    }
    let read = verdicts(format!("{grid}\nArrow Books, 1998\n\n{grid}\nJigsaw 12\n"));
    assert_eq!(read, ["valid", "valid"]);
}

#[test]
fn a_lost_field_is_a_finding_among_zeros_and_among_dots() {
    for blank in ["0", "."] {
        let grid = fixtures::rows(blank, |_, cells| cells.join(",")).join("\n");
        assert_eq!(verdicts(grid.replacen(",7,", ",,", 1)), ["e1,2"]);
    }
}

#[test]
fn a_doubled_row_does_not_hurt_the_next_board() {
    let rows = fixtures::rows(".", |_, cells| cells.concat());
    for (doubled, gap) in (0..9).cartesian_product(["\n", "\n\n"]) {
        let mut damaged = rows.clone();
        damaged.insert(doubled, rows[doubled].clone());
        let read = verdicts([damaged.join("\n"), rows.join("\n")].join(gap));
        assert!(
            read.len() == 2 && read[0] != "valid" && read[1] == "valid",
            "{doubled}: {read:?}"
        );
    }
}

#[test]
fn the_tags_around_a_grid_are_no_cells() {
    let rows = fixtures::rows(".", |_, cells| cells.join(" "));
    for text in [
        format!("<pre class=output> {}</pre>", rows.join("\n&nbsp;")),
        format!("[code]{}[/code]", rows.join("\n")),
    ] {
        assert_eq!(text.parse(), Ok(crate::board(PUZZLE, "")), "{text}");
    }
}

#[test]
fn a_surplus_row_of_dots_is_a_finding() {
    let grid = fixtures::rows(".", |_, cells| cells.concat()).join("\n");
    assert_eq!(verdicts(format!("{grid}\n.........\n")), ["e10,1"]);
    let empty = ".........\n".repeat(10);
    assert_eq!(verdicts(format!("{grid}\n\n{empty}")), ["valid", "e10,1"]);
}

#[test]
fn a_grid_of_letters_among_dots_is_reported() {
    let grid = fixtures::rows(".", |_, cells| cells.join(" ")).join("\n");
    let overlay = grid.replace(|c: char| c.is_ascii_digit(), "E");
    let read = verdicts(format!("[Evens]\n{overlay}\n\n[Clues]\n{grid}\n"));
    assert!(
        read[0].starts_with("! line 2,") && read[1..] == ["valid"],
        "{read:?}"
    );
}

#[test]
fn a_size_before_the_cells_of_a_line_is_no_cell() {
    let cells = PUZZLE.chars().join(" ");
    assert_eq!(
        verdicts(format!("3 {cells}\n9 {cells}\n5 {cells}")),
        ["valid", "valid", "e10,1"]
    );
}

#[test]
fn a_grid_whose_blank_is_unknown_is_never_passed_over() {
    let [dots, letters] =
        [".", "O"].map(|blank| fixtures::rows(blank, |_, cells| cells.join(" ")).join("\n"));
    let read = verdicts(format!("{dots}\n\n{letters}\n\n{dots}"));
    assert!(read.len() == 3 && read[1] != "valid", "{read:?}");
}

#[test]
fn a_title_does_not_stand_in_for_a_lost_row() {
    let rows = fixtures::rows(".", |_, cells| cells.join(" "));
    for title in ["14", "No. 2", "p. 14"] {
        let text = format!("{0}\n\n{title}\n{1}", rows.join("\n"), rows[..8].join("\n"));
        assert_eq!(verdicts(text), ["valid", "e9,1"], "{title}");
    }
}

#[test]
fn a_lost_or_surplus_row_spares_the_grid_beside() {
    let rows = fixtures::rows(".", |_, cells| cells.join(" "));
    let pairs = rows
        .iter()
        .map(|row| format!("{row}     {row}"))
        .collect_vec();
    let surplus = format!("{}\n{:>39}", pairs.join("\n"), rows[8]);
    assert_eq!(verdicts(surplus), ["valid", "e10,1"]);
    let lost = format!("{}\n{}", pairs[..8].join("\n"), rows[8]);
    assert_eq!(verdicts(lost), ["valid", "e9,1"]);
}

#[test]
fn a_ruined_solution_in_json_is_a_finding_and_a_note_is_no_board() {
    let record = |member: &str| verdicts(format!("{{\"puzzle\": \"{PUZZLE}\", {member}}}"));
    for ruined in ["\"5.34679E+80\"", "5.34679e+80", "\"N/A\"", "\"#VALUE!\""] {
        assert!(
            record(&format!("\"solution\": {ruined}"))[0].starts_with('e'),
            "{ruined}"
        );
    }
    assert_eq!(record("\"solution\": null"), ["valid"]);
    assert_eq!(
        record(&format!("\"note\": \"same as {PUZZLE}\"")),
        ["valid"]
    );
}

#[test]
fn a_wide_matrix_of_zeros_and_ones_is_no_list_of_boards() {
    let row = |one: usize| {
        (0..324)
            .map(|column| u8::from(column % 81 == one))
            .join(",")
    };
    let text = (0..40).map(row).join("\n");
    assert_eq!(Reader::new(text.as_bytes()).flatten().count(), 0);
}

#[test]
fn a_doubled_last_row_of_an_array_does_not_hurt_the_next() {
    let rows = fixtures::rows("0", |_, cells| format!("{{{}}}", cells.join(",")));
    let array = format!("int board[9][9] = {{{}}};", rows.join(",\n  "));
    let read = verdicts(format!("{array}\n  {}}};\n\n{array}", rows[8]));
    assert!(
        read.len() == 3 && read[0] == "valid" && read[2] == "valid",
        "{read:?}"
    );
}

#[test]
fn a_list_of_names_in_a_program_is_no_header_of_a_data_set() {
    for (open, close) in [("rows = [[", "]]"), ("add(", ")"), ("names = {", "};")] {
        let code = format!(
            "{open}\"file\", \"clues\", \"cages\"{close}\n\
             rows.append([file.name.of.the.board, board.clues, board.cages.in.order])\n"
        );
        assert_eq!(Reader::new(code.as_bytes()).flatten().count(), 0, "{code}");
    }
    let table = format!("time (s),puzzle\n7,{}\n", "1".repeat(80));
    assert!(table.parse::<garns::Draft>().unwrap().is_damaged());
}
