//! The edge cases of variant rules in other programs' formats.

use garns::{Board, OutputFormat, Solver, Variant, Writer};
use itertools::Itertools;
use serde_json::{Value, json};

use crate::corpus;

/// The rules that are read, and then the names of the unchecked ones, each after a `?`.
fn rules_of(text: &str) -> Vec<String> {
    let board: Board = text.parse().unwrap();
    let rules = board.geometry().variants().iter().map(ToString::to_string);
    rules
        .chain(board.unchecked().iter().map(|name| format!("?{name}")))
        .collect()
}

fn fpuzzles(mut rules: Value) -> String {
    (rules["size"], rules["grid"]) = (json!(4), json!(vec![vec![json!({}); 4]; 4]));
    rules.to_string()
}

fn sudokumaker(constraints: &[Value]) -> String {
    let regions = json!({"type": 1, "regions": [0, 0, 1, 1, 0, 0, 1, 1, 2, 2, 3, 3, 2, 2, 3, 3]});
    let puzzle =
        json!({"size": 4, "cells": [], "constraints": ([&[regions], constraints].concat())});
    json!({"formatVersion": "1.5.0", "puzzle": puzzle}).to_string()
}

#[test]
fn only_a_drawing_that_repeats_a_rule_is_passed_over() {
    let renban = json!([{"lines": [["R1C1", "R1C2"]]}]);
    let with = |key: &str, drawing| rules_of(&fpuzzles(json!({"renban": renban, key: [drawing]})));
    assert_eq!(
        with("line", json!({"lines": [["R1C2", "R1C1"]]})),
        ["renban r1c1 r1c2"]
    );
    assert_eq!(
        with(
            "line",
            json!({"lines": [["R1C2", "R1C3"]], "fromConstraint": "Renban"})
        )[1],
        "?line"
    );
    assert_eq!(
        with(
            "circle",
            json!({"cells": ["R1C1"], "fromConstraint": "Renban"})
        )
        .len(),
        1
    );
    assert_eq!(with("circle", json!({"cells": ["R1C1"]}))[1], "?circle");
}

#[test]
fn f_puzzles_keeps_what_it_cannot_know_unchecked() {
    let cases = [
        (
            json!({"arrow": [{"cells": ["R1C1"], "lines": []}]}),
            vec!["?arrow bulb"],
        ),
        (
            json!({"difference": [{"cells": ["R1C1", "R1C2"], "value": "?"}]}),
            vec!["?difference label"],
        ),
        (
            json!({"xv": [{"cells": ["R1C1", "R1C2"]}], "sandwichsum": [{"cell": "R0C1"}]}),
            vec![],
        ),
        (
            json!({"negative": ["ratio", "zipper"]}),
            vec!["no-ratio 2", "?negative zipper"],
        ),
        (
            json!({"negative": ["ratio"], "ratio": [{"cells": ["R1C1", "R1C2"], "value": "3"}]}),
            vec!["no-ratio 3", "black-dot 3 r1c1 r1c2"],
        ),
        (
            json!({"sandwichsum": [{"cell": "R2C5", "value": "0"}]}),
            vec!["sandwich 0 r2c4 r2c3 r2c2 r2c1"],
        ),
    ];
    for (rules, expected) in cases {
        assert_eq!(rules_of(&fpuzzles(rules)), expected);
    }
    let inside = fpuzzles(json!({"sandwichsum": [{"cell": "R2C2", "value": "5"}]}));
    assert!(
        inside
            .parse::<Board>()
            .unwrap_err()
            .to_string()
            .contains("just outside the board")
    );
}

#[test]
fn a_negative_rule_lists_the_dots_that_do_not_free_their_pair() {
    let dots = |frees| json!({"type": 201, "clues": [{"edge": 1, "value": 2}], "overrideNegativeDifferences": frees});
    assert_eq!(
        rules_of(&sudokumaker(&[json!({"type": 15}), dots(true)]))[0],
        "no-difference 1"
    );
    let bound = sudokumaker(&[json!({"type": 15}), dots(false)]);
    assert_eq!(rules_of(&bound)[0], "no-difference 1 r1c1 r1c2");
    assert!(
        Writer::new(OutputFormat::FPuzzles)
            .text(&bound.parse().unwrap())
            .is_err()
    );
    assert_eq!(
        rules_of(".AntiConsecutive.BlackDot~R1C1~R1C2")[0],
        "no-difference 1 r1c1 r1c2"
    );
}

#[test]
fn the_unchecked_rules_of_sudokumaker_have_names() {
    let constraints = [
        json!({"type": 404, "lines": [[0, 1]]}),
        json!({"type": 406, "lines": []}),
        json!({"type": 1000, "definition": {"name": "Zipper"}}),
    ];
    assert_eq!(
        rules_of(&sudokumaker(&constraints)),
        ["?region sum line", "?custom code: Zipper"]
    );
}

#[test]
fn some_constraints_of_iss_are_several_rules() {
    assert_eq!(
        rules_of(".X~R1C1~R2C2~R1C2"),
        ["xv 10 r1c1 r1c2", "xv 10 r1c2 r2c2"]
    );
    assert_eq!(rules_of(".GreaterThan~R1C1~R1C2"), ["thermo r1c2 r1c1"]);
    assert_eq!(
        rules_of(".PillArrow~2~R1C2~R1C1~R2C1~R3C1"),
        ["arrow 2 r1c1 r1c2 r2c1 r3c1"]
    );
    assert_eq!(rules_of(".StrictKropki"), ["no-difference 1", "no-ratio 2"]);
    assert_eq!(
        rules_of(".SameValues~2~R1C1~R1C2~R5C5~R5C6.~R1C1_1_2"),
        ["?candidates", "?SameValues"]
    );
    let windows = rules_of(".Windoku");
    assert_eq!(
        windows.iter().map(|rule| &rule[13..17]).collect_vec(),
        ["r2c2", "r2c6", "r6c2", "r6c6"]
    );
    assert!(".WhiteDot~R1C1~R3C3".parse::<Board>().is_err());
}

#[test]
fn the_name_of_a_rule_may_be_a_title() {
    let board = format!("2\n{}\n", ". ".repeat(16));
    let text = format!("Arrow 12\n{board}\n# sandwich\n{board}\nOdd or even\n{board}");
    let boards =
        garns::Reader::new(text.as_bytes()).map(|draft| draft.unwrap().into_board().unwrap());
    assert_eq!(
        boards
            .map(|board| board.geometry().variants().len())
            .collect_vec(),
        [0; 3]
    );
}

#[test]
#[ignore = "reads ../shared"]
fn real_puzzles_have_their_stated_solutions_in_every_format() {
    let puzzles = corpus::table("variants/puzzles.tsv");
    assert_eq!(puzzles.len(), 150);
    for row in puzzles {
        let (name, board): (_, Board) = (&row["name"], row["puzzle"].parse().unwrap());
        let outcome = Solver::new().solve(&board).unwrap();
        let values = outcome
            .unique()
            .unwrap_or_else(|| panic!("{name}"))
            .values();
        let solution: String = values
            .map(|value| char::from_digit(value.into(), 17).unwrap())
            .collect();
        assert_eq!(solution.to_uppercase(), row["solution"], "{name}");
        for format in [
            OutputFormat::Sized,
            OutputFormat::Json,
            OutputFormat::FPuzzles,
        ] {
            let german = u32::from(board.size().div_ceil(2));
            let is_beyond_f_puzzles = |rule: &Variant| match rule.kind() {
                "whisper" => ![german - 1, german].contains(&rule.values()[0]),
                kind => kind.starts_with("no-") && !rule.cells().is_empty(),
            };
            if format == OutputFormat::FPuzzles
                && board.geometry().variants().iter().any(is_beyond_f_puzzles)
            {
                assert!(Writer::new(format).text(&board).is_err(), "{name}");
                continue;
            }
            let again: Board = Writer::new(format).text(&board).unwrap().parse().unwrap();
            let rules = |board: &Board| {
                board
                    .geometry()
                    .variants()
                    .iter()
                    .map(|rule| match rule.kind() {
                        "renban" => rule.to_string().split(' ').unique().join(" "),
                        _ => rule.to_string(),
                    })
                    .sorted()
                    .collect_vec()
            };
            assert_eq!(rules(&again), rules(&board), "{name}");
            assert_eq!(
                (again.clues(), again.geometry().cages()),
                (board.clues(), board.geometry().cages())
            );
            assert!(again.unchecked().is_empty(), "{name}");
        }
    }
}

#[test]
fn sudokumaker_joins_the_renban_lines_of_one_constraint() {
    let renbans = |lines: Value| json!({"type": 400, "lines": lines});
    assert_eq!(
        rules_of(&sudokumaker(&[renbans(json!([
            [1, 5, 9],
            [15, 14],
            [5, 6]
        ]))])),
        ["renban r1c2 r2c2 r2c3 r2c2 r3c2", "renban r4c4 r4c3"]
    );
    assert_eq!(
        rules_of(&sudokumaker(&[renbans(json!([[0, 1], [2, 3], [1, 2]]))])),
        ["renban r1c1 r1c2 r1c3 r1c4"]
    );
    assert_eq!(
        rules_of(&sudokumaker(&[
            renbans(json!([[0, 1]])),
            renbans(json!([[1, 2]]))
        ])),
        ["renban r1c1 r1c2", "renban r1c2 r1c3"]
    );
}

#[test]
fn sudokumaker_compares_extremes_of_different_constraints() {
    for kind in [102, 103] {
        let marks = |cells: &[u8]| json!({"type": kind, "cells": cells});
        let has_solution = |constraints: &[Value]| {
            let board: Board = sudokumaker(constraints).parse().unwrap();
            Solver::new().solve(&board).unwrap().status() != "unsolvable"
        };
        assert!(has_solution(&[marks(&[0, 1])]));
        assert!(has_solution(&[marks(&[0]), marks(&[15])]));
        assert!(!has_solution(&[marks(&[0]), marks(&[1])]));
    }
    let maxima = |cells: &[u8]| json!({"type": 102, "cells": cells});
    assert_eq!(
        rules_of(&sudokumaker(&[maxima(&[0, 1]), maxima(&[1])])),
        ["maximum r1c1", "maximum r1c2", "thermo r1c1 r1c2"]
    );
}

#[test]
fn iss_means_the_default_boxes_even_in_a_jigsaw() {
    let jigsaw = ".Shape~4x4.NoBoxes.Jigsaw~0001201122312333";
    let sets = rules_of(&format!("{jigsaw}.DisjointSets"));
    assert_eq!(
        (sets.len(), &*sets[1]),
        (4, "extra-region r1c2 r1c4 r3c2 r3c4")
    );
    assert_eq!(
        rules_of(&format!("{jigsaw}.Windoku")),
        rules_of(".Shape~4x4.Windoku")
    );
    assert_eq!(rules_of(".Shape~4x4.DisjointSets"), ["disjoint-groups"]);
    assert_eq!(
        rules_of(".Shape~6x6.NoBoxes.DisjointSets")[0],
        "extra-region r1c1 r1c4 r3c1 r3c4 r5c1 r5c4"
    );
    assert!(rules_of(".Shape~6x6.RegionSize~4.DisjointSets").contains(&"?DisjointSets".into()));
}

#[test]
fn iss_keeps_the_last_clue_at_a_place() {
    for [first, second, elsewhere] in [
        [".Sandwich~5~R1", ".Sandwich~7~R1", ".Sandwich~5~C1"],
        [
            ".LittleKiller~9~R1C3",
            ".LittleKiller~8~R1C3",
            ".LittleKiller~9~R1C4",
        ],
        [".Quad~R1C1~1~2", ".Quad~R1C1~3", ".Quad~R1C2~1~2"],
    ] {
        let kept = rules_of(&format!("{elsewhere}{second}"));
        assert_eq!(kept.len(), 2);
        assert_eq!(rules_of(&format!("{first}{elsewhere}{second}")), kept);
        assert_eq!(rules_of(&format!("{first}.And{second}.End")).len(), 2);
    }
}

#[test]
fn a_little_killer_of_0_is_no_clue_in_f_puzzles() {
    let with = |value: &str| {
        let clue = json!({"cell": "R0C2", "direction": "DR", "value": value});
        rules_of(&fpuzzles(json!({ "littlekillersum": [clue] })))
    };
    assert!(with("0").is_empty());
    assert_eq!(with("3"), ["little-killer 3 r1c3 r2c4"]);
}

#[test]
fn f_puzzles_gets_only_lines_that_its_script_understands() {
    let written = |rule: &str, is_lossy| {
        let writer = Writer::new(OutputFormat::FPuzzles).lossy(is_lossy);
        writer.text(&crate::board(&".".repeat(81), rule))
    };
    let closed = written("renban r1c1 r1c2 r2c2 r2c1 r1c1", false).unwrap();
    assert_eq!(rules_of(&closed), ["renban r1c1 r1c2 r2c2 r2c1"]);
    for (difference, is_known) in [(3, false), (4, true), (5, true), (6, false)] {
        let whisper = format!("whisper {difference} r1c1 r1c2");
        assert_eq!(written(&whisper, false).is_ok(), is_known);
        let kept = rules_of(&written(&whisper, true).unwrap());
        assert_eq!(kept.len(), usize::from(is_known));
    }
}
