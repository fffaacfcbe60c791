//! Overlapping grids, in every spelling that people use, whole and with slips.

use fastrand::Rng;
use garns::{
    Board, Cell, Draft, Geometry, Layout, OutputFormat, ReadOptions, Reader, Rule, Writer,
};
use itertools::{Itertools, iproduct};

use crate::fixtures::PUZZLE;
use crate::{codes, verdicts};

/// The named layouts that leave holes, and so show their shape.
pub const SHAPELY: [&str; 7] = [
    "samurai", "windmill", "flower", "sohei", "gattai-8", "sumo", "shogun",
];

/// The mark of a hole, that of a blank, and what stands between two cells. A hole with no mark is left out.
type Spelling = (Option<&'static str>, &'static str, &'static str);

const SPELLINGS: [Spelling; 14] = [
    (Some("-"), "-", " "),
    (Some("."), ".", ""),
    (Some("0"), "0", ","),
    (Some("."), "0", ""),
    (Some("_"), ".", ""),
    (Some("#"), ".", ""),
    (Some("X"), "0", " "),
    (Some("*"), "_", ","),
    (Some(" "), ".", " "),
    (Some(" "), ".", ""),
    (None, "*", ""),
    (Some(""), "0", ";"),
    (Some(""), "", ","),
    (Some(""), "", "\t"),
];

pub fn geometry(layout: &str) -> Geometry {
    Geometry::with_layout(&layout.parse().unwrap(), 3, 3).unwrap()
}

/// A board with no finding, in which about a third of the cells are clues.
pub fn sound(geometry: &Geometry, rng: &mut Rng) -> Board {
    let mut digits = (1..=9).collect_vec();
    rng.shuffle(&mut digits);
    let mut board = Board::new(geometry.clone());
    for (row, col) in iproduct!(1..=geometry.height(), 1..=geometry.width()) {
        let digit = digits[usize::from(3 * row + (row - 1) / 3 + col) % 9];
        // The second test gives every row a clue, since a row of tabs may be trimmed to nothing.
        if geometry.has_cell(Cell::new(row, col)) && (rng.f32() < 0.25 || (4 * row + col) % 9 == 0)
        {
            board.set_clue(Cell::new(row, col), Some(digit)).unwrap();
        }
    }
    board
}

fn tokens(board: &Board, (hole, blank, _): Spelling) -> Vec<Vec<String>> {
    let geometry = board.geometry();
    let token = |cell| match board.clues().get(cell) {
        Some(digit) => Some(digit.to_string()),
        None if geometry.has_cell(cell) => Some(blank.to_owned()),
        None => hole.map(str::to_owned),
    };
    let row = |row| {
        (1..=geometry.width())
            .filter_map(|col| token(Cell::new(row, col)))
            .collect()
    };
    (1..=geometry.height()).map(row).collect()
}

fn lines(rows: &[Vec<String>], (_, _, separator): Spelling) -> Vec<String> {
    rows.iter().map(|row| row.join(separator)).collect()
}

fn text(board: &Board, spelling: Spelling) -> String {
    lines(&tokens(board, spelling), spelling).join("\n")
}

fn read_as(layout: &str, text: &str) -> Vec<Result<Draft, String>> {
    let options = ReadOptions::new().layout(layout.parse().unwrap());
    let drafts = Reader::with_options(text.as_bytes(), options);
    drafts
        .map(|draft| draft.map_err(|error| error.to_string()))
        .collect()
}

fn boards(text: &str) -> Vec<Result<Board, String>> {
    let boards = Reader::new(text.as_bytes()).map(|draft| draft?.into_board());
    boards
        .map(|board| board.map_err(|error| error.to_string()))
        .collect()
}

#[test]
fn each_spelling_is_read_by_its_content() {
    let mut rng = Rng::with_seed(4);
    for (layout, spelling) in iproduct!(SHAPELY, SPELLINGS) {
        let board = sound(&geometry(layout), &mut rng);
        let rows = lines(&tokens(&board, spelling), spelling);
        let plain = rows.join("\n");
        let in_bands = rows.chunks(3).map(|band| band.join("\n")).join("\n\n");
        let trimmed = rows.iter().map(|row| row.trim_end()).join("\r\n");
        for text in [
            &plain,
            &in_bands,
            &trimmed,
            &format!("Puzzle 12\n{plain}\n\npage 3\n"),
        ] {
            assert_eq!(boards(text), [Ok(board.clone())], "{text}");
        }
        let twice = format!("{plain}\n\n{PUZZLE}\n\n{plain}\n{plain}");
        assert_eq!(verdicts(&twice), ["valid"; 4], "{twice}");
    }
}

#[test]
fn one_line_and_arrays_are_read_too() {
    let mut rng = Rng::with_seed(5);
    for layout in SHAPELY {
        let board = sound(&geometry(layout), &mut rng);
        let rows = |spelling| lines(&tokens(&board, spelling), spelling);
        let listed = |spelling| {
            format!(
                "[{}]",
                rows(spelling)
                    .iter()
                    .map(|row| format!("[{row}]"))
                    .join(",\n")
            )
        };
        let slashed = rows((Some("_"), ".", "")).join("/");
        for text in [
            format!("{layout}\t{slashed}"),
            format!("{{\"id\": 7, \"puzzle\": \"{slashed}\"}}"),
            rows((Some("."), ".", "")).concat(),
            rows((None, "0", "")).concat(),
            listed((Some("null"), "0", ",")),
            listed((Some("-1"), "0", ", ")),
            listed((Some("0"), "0", ",")),
            listed((None, "0", ",")),
            format!(
                "{{\"size\": 9, \"clues\": {}}}",
                listed((Some("null"), "0", ","))
            ),
            serde_json::to_string_pretty(&garns::json::board(&board)).unwrap(),
            format!("grid = {:#?}", rows((Some("_"), ".", ""))),
            format!("3\n{}", text(&board, (Some("."), ".", " "))),
            format!(
                "3\nLayout: {}\n{}",
                layout.to_uppercase(),
                text(&board, (Some("_"), ".", " "))
            ),
        ] {
            assert_eq!(boards(&text), [Ok(board.clone())], "{text}");
        }
    }
}

#[test]
fn a_spreadsheet_may_have_margins_and_a_title() {
    let board = sound(&geometry("samurai"), &mut Rng::with_seed(6));
    for blank in ["", "0"] {
        let spelling = (Some(""), blank, ",");
        let rows = lines(&tokens(&board, spelling), spelling)
            .into_iter()
            .map(|row| format!(",,{row},"));
        let empty = ",".repeat(23);
        let text = format!(
            "Samurai 4{empty}\n{empty}\n{}\n{empty}\n",
            rows.format("\n")
        );
        assert_eq!(boards(&text), [Ok(board.clone())], "{text}");
        let twice = format!("{text}{}", text.split_inclusive('\n').skip(2).join(""));
        assert_eq!(verdicts(&twice), ["valid"; 2], "{twice}");
    }
}

#[test]
fn a_layout_with_no_name_is_read_where_its_holes_show_it() {
    let mut rng = Rng::with_seed(7);
    for layout in [
        "r1c1 r7c7",
        "r1c1 r4c4",
        "r1c13 r7c7 r13c1",
        "r1c1 r1c13 r7c7",
        "r1c10 r4c1 r7c7 r10c13 r13c4",
    ] {
        let board = sound(&geometry(layout), &mut rng);
        for spelling in [
            (Some(" "), ".", " "),
            (Some("_"), ".", ""),
            (Some(""), "0", ","),
        ] {
            let text = text(&board, spelling);
            assert_eq!(boards(&text), [Ok(board.clone())], "{text}");
        }
        let line = text(&board, (Some("_"), ".", "")).replace('\n', "");
        assert_eq!(boards(&line), [Ok(board)], "{line}");
    }
}

#[test]
fn text_that_does_not_show_its_layout_asks_for_it() {
    let mut rng = Rng::with_seed(8);
    let one_mark = [
        (Some("-"), "-", " "),
        (Some("."), ".", ""),
        (Some("0"), "0", ","),
    ];
    for (layout, spelling) in iproduct!(["butterfly", "r1c1 r4c4", "r1c1 r7c7 r13c13"], one_mark) {
        let board = sound(&geometry(layout), &mut rng);
        let text = text(&board, spelling);
        assert!(
            matches!(&verdicts(&text)[..], [report] if report.contains("--layout")),
            "{text}"
        );
        let read = read_as(layout, &text)
            .into_iter()
            .exactly_one()
            .unwrap()
            .unwrap();
        assert_eq!(read.whole_board(), Ok(&board));
        assert_eq!(boards(&format!("layout {layout}\n{text}")), [Ok(board)]);
    }
}

#[test]
fn a_shape_that_other_grids_could_cover_asks_for_its_layout() {
    let mut rng = Rng::with_seed(13);
    let own_marks = [
        (Some(" "), ".", " "),
        (Some("_"), ".", ""),
        (Some(""), "0", ","),
    ];
    for (layout, spelling) in iproduct!(["r1c7 r7c1 r7c7 r7c13 r13c7", "r1c4 r4c7 r7c1"], own_marks)
    {
        let text = text(&sound(&geometry(layout), &mut rng), spelling);
        assert!(
            matches!(&verdicts(&text)[..], [report] if report.contains("--layout")),
            "{text}"
        );
    }
}

#[test]
fn a_lone_clue_in_the_first_row_of_a_sheet_is_no_header() {
    let board = sound(&geometry("r1c1 r7c4"), &mut Rng::with_seed(15));
    let rows = lines(&tokens(&board, (Some(""), "", "\t")), (Some(""), "", "\t"));
    let text = format!("\t\t3{}\n{}", "\t".repeat(9), rows[1..].join("\n"));
    assert!(
        verdicts(&text)
            .iter()
            .all(|verdict| verdict.starts_with('!')),
        "{text}"
    );
}

#[test]
fn rows_and_columns_may_have_labels() {
    let board = sound(&geometry("samurai"), &mut Rng::with_seed(14));
    for spelling @ (_, _, separator) in [
        (Some(" "), ".", " "),
        (Some(""), "", ","),
        (Some(""), ".", " | "),
    ] {
        let rows = lines(&tokens(&board, spelling), spelling);
        let labelled = rows
            .iter()
            .zip(1..)
            .map(|(row, label)| format!("{label:2}{separator}{row}\n"));
        let text = format!(
            "{separator}{}\n{}",
            (1..=21).join(separator),
            labelled.format("")
        );
        assert_eq!(boards(&text), [Ok(board.clone())], "{text}");
    }
}

#[test]
fn a_slip_in_one_row_is_one_finding_in_that_row() {
    let mut rng = Rng::with_seed(9);
    for (layout, spelling, slip) in
        iproduct!(["samurai", "windmill", "sohei", "sumo"], SPELLINGS, 0..3)
    {
        let board = sound(&geometry(layout), &mut rng);
        let mut rows = tokens(&board, spelling);
        let number = rng.usize(..rows.len());
        let row = &mut rows[number];
        let digits = row
            .iter()
            .positions(|token| token.starts_with(|c| ('1'..='9').contains(&c)));
        let Some(at) = rng.choice(digits.collect_vec()) else {
            continue;
        };
        match slip {
            0 => drop(row.remove(at)),
            1 => row.insert(at, row[at].clone()),
            _ => row[at] = "S".to_owned(),
        }
        let text = lines(&rows, spelling).join("\n");
        let draft: Draft = text
            .parse()
            .unwrap_or_else(|error| panic!("{error}\n{text}"));
        let findings = draft.findings().collect_vec();
        assert_eq!(findings[0].rule(), Rule::Range, "{text}");
        for finding in &findings {
            assert_eq!(
                usize::from(finding.cell().row()),
                number + 1,
                "{finding}\n{text}"
            );
            assert_eq!(finding.span().unwrap().line(), number as u64 + 1, "{text}");
        }
        let saved = serde_json::to_string(&garns::json::draft(&draft)).unwrap();
        assert_eq!(verdicts(saved), [codes(findings).join(" ")], "{text}");
    }
}

#[test]
fn a_digit_in_a_hole_and_a_lost_or_doubled_row_are_one_finding_each() {
    let board = sound(&geometry("samurai"), &mut Rng::with_seed(10));
    for spelling in [
        (Some("."), ".", ""),
        (Some("_"), ".", " "),
        (Some(""), "0", ","),
    ] {
        let mut rows = tokens(&board, spelling);
        rows[10][2] = "7".to_owned();
        let draft: Draft = lines(&rows, spelling).join("\n").parse().unwrap();
        assert_eq!(codes(draft.findings()), ["e11,3"]);
        assert_eq!(
            verdicts(serde_json::to_string(&garns::json::draft(&draft)).unwrap()),
            ["e11,3"]
        );
    }
    for (spelling, lost) in iproduct!(SPELLINGS, [0, 4, 10, 20]) {
        let mut rows = lines(&tokens(&board, spelling), spelling);
        let mut doubled = rows.clone();
        doubled.insert(lost, rows.remove(lost));
        assert_eq!(
            verdicts(doubled.join("\n")),
            ["e22,1"],
            "{}",
            doubled.join("\n")
        );
        assert_eq!(verdicts(rows.join("\n")), ["e21,1"], "{}", rows.join("\n"));
    }
}

/// The grids of a Samurai on their own, in reading order.
fn single_grids(board: &Board) -> Vec<Vec<u16>> {
    let corners = board.geometry().layout().unwrap().corners().iter();
    let grid = |corner: &Cell| {
        let cells = iproduct!(0..9, 0..9)
            .map(|(down, right)| Cell::new(corner.row() + down, corner.col() + right));
        cells
            .map(|cell| board.clues().get(cell).unwrap_or(0))
            .collect()
    };
    corners.map(grid).collect()
}

fn in_blocks(grids: &[Vec<u16>]) -> String {
    let block = |grid: &Vec<u16>| grid.chunks(9).map(|row| row.iter().join("")).join("\n");
    grids
        .iter()
        .zip('A'..)
        .map(|(grid, name)| format!("{name}\n{}\n", block(grid)))
        .join("\n")
}

#[test]
fn grids_in_a_row_are_one_board_only_with_a_layout() {
    let board = sound(&geometry("samurai"), &mut Rng::with_seed(11));
    for order in [[0, 1, 2, 3, 4], [0, 1, 3, 4, 2], [2, 0, 1, 4, 3]] {
        let grids = order.map(|nth| single_grids(&board).swap_remove(nth));
        let runs = grids.each_ref().map(|grid| grid.iter().join(""));
        assert_eq!(verdicts(in_blocks(&grids)), ["valid"; 5]);
        for text in [
            in_blocks(&grids),
            runs.join("\n"),
            runs.join(" "),
            runs.concat(),
            format!("{grids:?}"),
        ] {
            let read = read_as("samurai", &format!("{text}\n\n{text}"));
            let read = read
                .into_iter()
                .map(|draft| draft.unwrap().into_board().unwrap());
            assert_eq!(read.collect_vec(), [board.clone(), board.clone()], "{text}");
        }
    }
}

#[test]
fn grids_in_a_row_that_disagree_or_are_too_few_say_so() {
    let board = sound(&geometry("samurai"), &mut Rng::with_seed(11));
    let mut grids = single_grids(&board);
    grids[0][80] = grids[0][80] % 9 + 1;
    let draft = read_as("samurai", &in_blocks(&grids))
        .swap_remove(0)
        .unwrap();
    assert_eq!(codes(draft.findings()), ["e9,9"]);
    assert!(
        draft
            .findings()
            .next()
            .unwrap()
            .message()
            .to_string()
            .contains("do not agree")
    );

    let grids = single_grids(&board);
    let short_row = in_blocks(&grids).replacen("A\n", "A\n0", 1);
    assert_eq!(
        codes(
            read_as("samurai", &short_row)
                .swap_remove(0)
                .unwrap()
                .findings()
        ),
        ["e1,10"]
    );
    let too_few = read_as("samurai", &in_blocks(&grids[..4]));
    assert!(matches!(&too_few[..], [Err(error)] if error.contains("5 plain grids")));
    let after_stray = read_as("samurai", &format!("{PUZZLE}\n\n{}", in_blocks(&grids)));
    assert!(matches!(&after_stray[..], [Err(_), Ok(draft)] if *draft.board() == board));
}

#[test]
fn every_format_gives_a_layout_back_or_refuses_it() {
    let mut rng = Rng::with_seed(12);
    for layout in
        SHAPELY
            .into_iter()
            .chain(["butterfly", "r1c1 r7c7", "r1c1 r1c4", "r1c4 r4c1 r4c7 r7c4"])
    {
        let board = sound(&geometry(layout), &mut rng);
        for name in [
            "sized",
            "json",
            "line",
            "grid",
            "csv",
            "fpuzzles",
            "pencilmarks",
            "sdx",
            "candidates",
            "hodoku",
        ] {
            let format: OutputFormat = name.parse().unwrap();
            let shows_shape = SHAPELY.contains(&layout) || layout == "r1c1 r7c7";
            let is_held = matches!(name, "sized" | "json")
                || shows_shape && matches!(name, "line" | "grid" | "csv");
            match Writer::new(format).text(&board) {
                Ok(text) => assert!(is_held && text.parse() == Ok(board.clone()), "{text}"),
                Err(error) => assert!(
                    !is_held && error.kind() == garns::ErrorKind::Loss,
                    "{layout} {name}"
                ),
            }
        }
    }
}

#[test]
fn the_sized_format_and_json_hold_any_boxes_and_rules() {
    let text = format!(
        "# Pair\n2x3\nlayout r1c1 r5c4\n{}\ndiagonal main\ncage 7 r6c6 r6c7\nentries r10c9=2\nmarks r7c4=13\n",
        ". ".repeat(66)
    );
    let board: Board = text.parse().unwrap();
    assert_eq!(
        (board.geometry().height(), board.geometry().width()),
        (10, 9)
    );
    for format in [OutputFormat::Sized, OutputFormat::Json] {
        assert_eq!(
            Writer::new(format).text(&board).unwrap().parse(),
            Ok(board.clone())
        );
    }
}

#[test]
fn a_layout_that_cannot_be_is_refused_with_its_cause() {
    let too_many = (0..65).map(|nth| format!("r1c{}", 3 * nth + 1)).join(" ");
    for (layout, cause) in [
        ("r1c1 r8c8", "whole boxes"),
        ("r1c1 r1c10", "no shared box"),
        ("r1c1 r65535c1", "at most 100 rows"),
        (&too_many, "at most 64 grids"),
        ("r1c1", "at least two"),
        ("r1c1 r1c1", "twice"),
        ("r4c4 r7c7", "row 1"),
        ("ninja", "not a layout"),
    ] {
        let error = layout
            .parse()
            .and_then(|layout: Layout| Geometry::with_layout(&layout, 3, 3));
        assert!(error.unwrap_err().to_string().contains(cause), "{layout}");
        let read = verdicts(format!("3\nlayout {layout}\n. . .\n3\n{}", ". ".repeat(81)));
        assert!(
            read[0].starts_with("! line 2,") && read[0].contains(cause) && read[1] == "valid",
            "{read:?}"
        );
    }
    let empty = format!("3\nlayout samurai\n{}\n", ". ".repeat(369));
    for (line, cause) in [
        ("cage 3 r1c9 r1c10", "none of the board's grids"),
        ("anti-knight", "variant"),
        ("region r1c1", "jigsaw"),
    ] {
        assert!(
            verdicts(format!("{empty}{line}"))[0].contains(cause),
            "{line}"
        );
    }
}
