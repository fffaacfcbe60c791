use fastrand::Rng;
use garns::{
    Board, Cell, Diagonal, Draft, ErrorKind, Geometry, Marking, OutputFormat, Reader, Writer,
};
use itertools::Itertools;
use serde_json::json;

use crate::{board, cell, fixtures, random};

fn read_back(boards: &[Board], format: OutputFormat) -> Vec<Board> {
    let (mut writer, mut text) = (Writer::new(format), Vec::new());
    boards
        .iter()
        .for_each(|board| writer.write(board, &mut text).unwrap());
    let read = Reader::new(&text[..]).map(|draft| draft.and_then(Draft::into_board));
    read.try_collect()
        .unwrap_or_else(|error| panic!("{error}\n{}", String::from_utf8_lossy(&text)))
}

#[test]
fn sized_and_json_hold_any_board() {
    let mut rng = Rng::with_seed(9);
    for _ in 0..300 {
        let boards = (0..rng.u8(1..4))
            .map(|_| random::board(&mut rng, 16))
            .collect_vec();
        assert_eq!(read_back(&boards, OutputFormat::Sized), boards);
        assert_eq!(read_back(&boards, OutputFormat::Json), boards);
    }
    let mut vast = Board::new(Geometry::with_boxes(40, 40).unwrap());
    vast.set_clue(Cell::new(1600, 1599), Some(1600)).unwrap();
    assert!(read_back(std::slice::from_ref(&vast), OutputFormat::Json) == [vast]);
}

#[test]
fn fpuzzles_holds_any_board_with_one_value_a_cell() {
    let mut rng = Rng::with_seed(10);
    for _ in 0..200 {
        let boards = [garns::LiveBoard::new(random::board(&mut rng, 16))
            .board()
            .clone()];
        assert_eq!(read_back(&boards, OutputFormat::FPuzzles), boards);
    }
}

#[test]
fn the_plain_formats_hold_any_clues() {
    let mut rng = Rng::with_seed(11);
    for _ in 0..200 {
        let size = rng.choice([4, 6, 8, 9, 9, 10, 12, 16, 25]).unwrap();
        let density = rng.f32() * 1.2 - 0.1;
        let mut clue = |_| {
            if rng.f32() < density {
                rng.u16(1..=size)
            } else {
                0
            }
        };
        let mut board = |_| {
            Board::with_clues(
                Geometry::new(size).unwrap(),
                &(0..size * size).map(&mut clue).collect_vec(),
            )
        };
        let boards = (0..3)
            .map(&mut board)
            .try_collect::<_, Vec<_>, _>()
            .unwrap();
        for format in [OutputFormat::Line, OutputFormat::Grid, OutputFormat::Csv] {
            let text = Writer::new(format).text(&boards[0]).unwrap();
            assert!(read_back(&boards, format) == boards, "{text}");
            assert!(text.parse::<Board>().as_ref() == Ok(&boards[0]), "{text}");
        }
    }
}

#[test]
fn a_loss_is_refused_by_name_unless_it_is_accepted() {
    let board = board("12343...........", "diagonal main\ncage 3 r1c1 r1c2");
    let error = Writer::new(OutputFormat::Line).text(&board).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Loss);
    assert!(
        error.to_string().contains("the diagonals, the cages"),
        "{error}"
    );
    assert_eq!(
        Writer::new(OutputFormat::Line)
            .lossy(true)
            .text(&board)
            .unwrap(),
        "12343...........\n"
    );
}

#[test]
fn notes_survive_and_stay_text() {
    let keys = r#"{"antiking":true,"ruleset":"One.\ncage 1 r1c1\u001b[2J\u009b","#;
    let board: Board = fixtures::fpuzzles().replacen('{', keys, 1).parse().unwrap();
    for format in [OutputFormat::Sized, OutputFormat::Json] {
        let text = Writer::new(format).text(&board).unwrap();
        assert!(!text.contains(['\x1b', '\u{9b}']), "{text}");
        let back: Board = text.parse().unwrap();
        assert_eq!((&back, back.title()), (&board, board.title()));
        assert!(back.rules().unwrap().starts_with("One.\ncage"));
    }
    let svg = Writer::new(OutputFormat::Svg).text(&board).unwrap();
    assert!(svg.contains("A &lt;b&gt; &amp; &quot;c&quot;"), "{svg}");
}

/// Files in version 1 of Garns's own formats. They must open in every later release.
#[test]
fn version_1_files_open_whole() {
    let sized: Board = include_str!("../written/v1.txt").parse().unwrap();
    let json: Board = include_str!("../written/v1.json").parse().unwrap();
    for board in [&sized, &json] {
        assert_eq!(
            (board.title(), board.rules()),
            (Some("Everything"), Some("Sums are sums."))
        );
        assert_eq!(
            (
                board.geometry().box_shape(),
                board.geometry().units().count()
            ),
            (None, 16)
        );
        assert_eq!(
            (
                board.clues().filled().count(),
                board.entries().filled().count()
            ),
            (2, 1)
        );
        assert_eq!(board.unchecked(), ["thermometer"]);
    }
    assert_eq!(sized, json);
}

/// Files in version 2 of Garns's own formats, which adds variant rules and pencil marks.
#[test]
fn version_2_files_open_whole() {
    let text = include_str!("../written/v2.txt");
    let json_text = include_str!("../written/v2.json");
    let (sized, json): (Board, Board) = (text.parse().unwrap(), json_text.parse().unwrap());
    // The rules are compared with the file as plain JSON, which does not depend on Garns's reader.
    let written: serde_json::Value = serde_json::from_str(json_text).unwrap();
    let names = |cells: &[Cell]| cells.iter().map(Cell::to_string).collect_vec();
    for board in [&sized, &json] {
        let geometry = board.geometry();
        let variants = geometry.variants().iter().map(|rule| {
            json!({"kind": rule.kind(), "cells": names(rule.cells()), "values": rule.values()})
        });
        assert_eq!(json!(variants.collect_vec()), written["variants"]);
        let cages = geometry.cages().iter();
        let cages = cages.map(|cage| json!({"sum": cage.sum(), "cells": names(cage.cells())}));
        assert_eq!(json!(cages.collect_vec()), written["cages"]);
        assert!(geometry.has_diagonal(Diagonal::Anti) && !geometry.has_diagonal(Diagonal::Main));

        let clues = [(cell("r1c1"), 1), (cell("r5c5"), 5)];
        assert_eq!(board.clues().filled().collect_vec(), clues);
        assert_eq!(board.entries().filled().collect_vec(), [(cell("r1c2"), 2)]);
        let marks: [(_, &[u16]); 3] = [
            (cell("r1c3"), &[3, 4, 7]),
            (cell("r2c1"), &[9]),
            (cell("r9c9"), &[]),
        ];
        assert_eq!(board.marked_cells().collect_vec(), marks);

        assert_eq!(board.title(), Some("Every rule"));
        assert_eq!(board.rules(), Some("Sums are sums.\nLines are lines."));
        assert_eq!(board.unchecked(), ["zipper"]);
    }
    assert_eq!(json.markings(), [Marking::CellColours, Marking::Fog]);
}

#[test]
fn a_draft_in_json_keeps_its_damage() {
    let mut random = fastrand::Rng::with_seed(8);
    let (mut damaged, line) = (0, ".2.43.....4..3.1");
    let grid = ". 2 . 4\n3 . . .\n. . 4 .\n. 3 . 1\n";
    let sized = format!("# A title\n2\n{grid}cage 3 r1c1 r1c2\n");
    let pairs = format!("{line},1234341221434321\n").repeat(5);
    for round in 0..600 {
        let mut text = [grid, &sized, &pairs][round % 3].to_owned();
        for _ in 0..random.usize(1..4) {
            let at = random.usize(..text.len());
            let slip = ["", "", "S", "0", "7", " 1", "\n", "\n1 2 3 4\n"][random.usize(..8)];
            text.replace_range(at..at + random.usize(..2), slip);
        }
        for draft in garns::Reader::new(text.as_bytes()).flatten() {
            let json = serde_json::to_string(&garns::json::draft(&draft)).unwrap();
            let again: garns::Draft = json.parse().unwrap();
            let told = |draft: &garns::Draft| -> Vec<_> {
                let told =
                    |found: garns::Finding| (found.to_string(), found.token().map(String::from));
                draft.findings().map(told).collect()
            };
            assert_eq!(
                (again.board(), told(&again)),
                (draft.board(), told(&draft)),
                "{text}\n{json}"
            );
            damaged += usize::from(draft.is_damaged());
        }
    }
    assert!(damaged > 200);
}

#[test]
fn an_entry_that_contradicts_its_clue_is_never_dropped_unasked() {
    let with_entry = |value| {
        board(
            &format!("1{}", ".".repeat(80)),
            &format!("entries r1c1={value}"),
        )
    };
    for name in "fpuzzles link sdx hodoku pencilmarks candidates".split(' ') {
        let writer = || Writer::new(name.parse().unwrap());
        let error = writer().text(&with_entry(2)).unwrap_err();
        assert!(error.kind() == ErrorKind::Loss && error.to_string().contains("r1c1"));
        assert!(writer().lossy(true).text(&with_entry(2)).is_ok());
        assert!(writer().text(&with_entry(1)).is_ok());
    }
}

#[test]
fn a_position_reads_back_the_same_unless_its_format_warns() {
    let names = "sized line grid csv json fpuzzles link sdx hodoku pencilmarks candidates";
    for directives in [
        "",
        "entries r1c1=3",
        "marks r1c1=3",
        "marks r1c1=137",
        "marks r1c2=13",
    ] {
        let mut position = board(crate::archive::PUZZLE, directives);
        position.fill_marks().unwrap();
        let draft: Draft = position.to_string().parse().unwrap();
        for format in names
            .split(' ')
            .map(|name| name.parse::<OutputFormat>().unwrap())
        {
            let mut omissions = garns::Omission::ALL.into_iter();
            let warns = omissions.any(|omission| format.omits(omission, &draft));
            // A format need not write the marks that filling gives anyway.
            let mut read = read_back(std::slice::from_ref(&position), format).remove(0);
            if format == OutputFormat::HoDoKu {
                read.fill_marks().unwrap();
            }
            assert_ne!(warns, read == position, "{format:?}: {directives}");
        }
    }
}
