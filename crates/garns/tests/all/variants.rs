//! Variant rules from end to end. The first tests go through every kind that the library has, so a
//! kind that lacks a part fails them.

use fastrand::Rng;
use garns::{
    Board, Cell, ErrorKind, Geometry, LiveBoard, Outcome, OutputFormat, Recipe, Rule, Solver,
    Variant, Writer,
};
use itertools::Itertools;
use serde_json::{Value, json};

use crate::{board, cell, codes, naive, random, verdicts};

const EMPTY: &str = "................";

/// One rule of a kind on a 4 × 4 board, as each format spells it.
struct Spellings {
    sized: &'static str,
    iss: &'static str,
    sudokumaker: Value,
}

fn spellings(kind: &str) -> Spellings {
    let (sized, iss, sudokumaker) = match kind {
        "thermometer" => (
            "thermo r1c3 r1c2 r2c2",
            ".Thermo~R1C3~R1C2~R2C2",
            json!({"type": 300, "thermometers": [[2, 1, 5]]}),
        ),
        "anti-knight" => ("anti-knight", ".AntiKnight", json!({"type": 13})),
        _ => panic!("`{kind}` needs its spellings here"),
    };
    Spellings {
        sized,
        iss,
        sudokumaker,
    }
}

fn random_rule(kind: &str, size: u16, rng: &mut Rng) -> Variant {
    let mut cells = random::cells(size);
    rng.shuffle(&mut cells);
    match kind {
        "thermometer" => cells.truncate(rng.usize(1..=4)),
        "anti-knight" => cells.clear(),
        _ => panic!("`{kind}` needs a random rule here"),
    }
    Variant::new(kind, cells, []).unwrap()
}

/// The first cell of each part of `rule` that no values in the empty cells can satisfy.
fn naive_faults(rule: &Variant, board: &Board) -> Vec<Cell> {
    let all = random::cells(board.size());
    match rule.kind() {
        "thermometer" => {
            let mut rising = (1..=board.size()).combinations(rule.cells().len());
            let can_rise = rising.any(|values| {
                let mut cells = rule.cells().iter().zip(values);
                cells.all(|(&cell, value)| board.value(cell).is_none_or(|held| held == value))
            });
            if can_rise {
                Vec::new()
            } else {
                vec![*rule.cells().iter().min().unwrap()]
            }
        }
        "anti-knight" => {
            let pairs = all
                .into_iter()
                .tuple_combinations()
                .filter(|&(a, b): &(Cell, Cell)| {
                    a.row().abs_diff(b.row()) * a.col().abs_diff(b.col()) == 2
                        && board.value(a).is_some()
                        && board.value(a) == board.value(b)
                });
            pairs.map(|(first, _)| first).collect()
        }
        kind => panic!("`{kind}` needs a naive restatement here"),
    }
}

/// A random board with a rule of this kind, and perhaps one more of any kind.
fn random_board(kind: &str, max: u16, rng: &mut Rng) -> Board {
    let plain = random::board(rng, max);
    let mut geometry = plain.geometry().clone();
    let other = rng
        .choice(Variant::kinds().collect_vec())
        .filter(|_| rng.bool());
    for kind in [kind].into_iter().chain(other) {
        geometry
            .add_variant(random_rule(kind, plain.size(), rng))
            .unwrap();
    }
    Board::with_clues(geometry, &plain.clues().values().collect_vec()).unwrap()
}

#[test]
fn every_kind_is_read_from_every_format_and_written_back() {
    let regions = json!({"type": 1, "regions": [0, 0, 1, 1, 0, 0, 1, 1, 2, 2, 3, 3, 2, 2, 3, 3]});
    for kind in Variant::kinds() {
        let Spellings {
            sized,
            iss,
            sudokumaker,
        } = spellings(kind);
        let expected = board(EMPTY, sized);
        assert_eq!(expected.geometry().variants()[0].kind(), kind);
        let puzzle = json!({"size": 4, "cells": [], "constraints": [regions, sudokumaker]});
        let mut texts = vec![
            format!(".Shape~4x4{iss}"),
            json!({"formatVersion": "1.5.0", "puzzle": puzzle}).to_string(),
        ];
        for format in [
            OutputFormat::Sized,
            OutputFormat::Json,
            OutputFormat::FPuzzles,
        ] {
            texts.push(Writer::new(format).text(&expected).unwrap());
        }
        for text in texts {
            assert_eq!(text.parse::<Board>().as_ref(), Ok(&expected), "{text}");
        }
        let refusal = Writer::new(OutputFormat::Line).text(&expected).unwrap_err();
        assert_eq!(refusal.kind(), ErrorKind::Loss);
    }
}

#[test]
fn every_kind_is_in_the_manual() {
    let manual = include_str!("../../../../docs/variants.md");
    for kind in Variant::kinds() {
        assert!(manual.contains(&format!("| `{kind}` |")), "{kind}");
    }
}

#[test]
fn every_kind_is_checked_as_its_naive_restatement_is() {
    let mut rng = Rng::with_seed(14);
    for kind in Variant::kinds() {
        let mut faulty = 0;
        for _ in 0..400 {
            let board = random_board(kind, 9, &mut rng);
            let rules = board.geometry().variants().iter();
            let expected = rules
                .flat_map(|rule| naive_faults(rule, &board))
                .sorted()
                .collect_vec();
            let found = board
                .findings()
                .filter(|finding| finding.rule() == Rule::Variant);
            assert_eq!(
                found.map(|finding| finding.cell()).collect_vec(),
                expected,
                "{board}"
            );
            faulty += usize::from(!expected.is_empty());
        }
        assert!((40..360).contains(&faulty), "{kind}: {faulty}");
    }
}

#[test]
fn the_live_board_follows_every_kind() {
    let mut rng = Rng::with_seed(15);
    for kind in Variant::kinds()
        .cartesian_product(0..40)
        .map(|(kind, _)| kind)
    {
        let mut live = LiveBoard::new(random_board(kind, 6, &mut rng));
        let size = live.board().size();
        let mut tracked = live.board().findings().collect_vec();
        for _ in 0..40 {
            let (cell, value) = (rng.choice(random::cells(size)).unwrap(), rng.u16(..=size));
            let fits = live.candidates(cell).unwrap().contains(&value);
            let change = live.set_clue(cell, (value > 0).then_some(value)).unwrap();
            for gone in change.vanished() {
                tracked.remove(tracked.iter().position(|found| found == gone).unwrap());
            }
            tracked.extend_from_slice(change.appeared());
            let findings = live.board().findings().collect_vec();
            assert!(
                tracked.len() == findings.len()
                    && findings.iter().all(|found| tracked.contains(found))
            );
            let is_involved = findings.iter().any(|found| {
                found.rule() == Rule::Variant
                    && (found.cell() == cell || found.related().contains(&cell))
            });
            assert!(!(fits && is_involved));
        }
    }
}

#[test]
fn every_kind_is_solved_as_by_trying_every_grid() {
    let mut rng = Rng::with_seed(16);
    let grids = naive::solutions(&board(EMPTY, ""), 1000);
    for kind in Variant::kinds() {
        let mut counts = Vec::new();
        for _ in 0..30 {
            let mut geometry = Geometry::new(4).unwrap();
            let rule = random_rule(kind, 4, &mut rng);
            geometry.add_variant(rule.clone()).unwrap();
            let grid = rng.choice(&grids).unwrap().iter();
            let clues = grid
                .map(|&value| if rng.u8(..6) == 0 { value } else { 0 })
                .collect_vec();
            let expected = grids.iter().filter(|grid| {
                let full = Board::with_clues(geometry.clone(), grid).unwrap();
                clues
                    .iter()
                    .zip(*grid)
                    .all(|(&clue, &value)| clue == 0 || clue == value)
                    && naive_faults(&rule, &full).is_empty()
            });
            let expected = expected.count() as u64;
            let puzzle = Board::with_clues(geometry, &clues).unwrap();
            assert_eq!(
                Solver::new().count_solutions(&puzzle, 1000),
                Ok(Some(expected)),
                "{puzzle}"
            );
            counts.push(expected);
        }
        assert!(counts.iter().unique().count() > 2, "{kind}");
    }
}

#[test]
fn generated_puzzles_obey_every_kind() {
    for kind in Variant::kinds() {
        let geometry = board(&".".repeat(36), spellings(kind).sized)
            .geometry()
            .clone();
        for puzzle in Solver::new()
            .generate(&Recipe::new(geometry.clone()), 0..8)
            .unwrap()
        {
            assert_eq!(puzzle.geometry(), &geometry);
            assert!(
                matches!(Solver::new().solve(&puzzle), Ok(Outcome::Unique(_))),
                "{puzzle}"
            );
        }
    }
}

#[test]
fn a_thermometer_says_which_value_is_needed() {
    let reasons = [
        (
            "3.2.",
            "r1c3 holds 2 but needs at least 5, since r1c1 holds 3",
        ),
        (
            "..2.",
            "r1c3 holds 2 but needs at least 3, to rise from the bulb",
        ),
        (".9..", "r1c2 holds 9 but can take at most 8"),
    ];
    for (row, reason) in reasons {
        let board = board(&format!("{row:.<81}"), "thermo r1c1 r1c2 r1c3");
        let finding = board.findings().exactly_one().ok().unwrap();
        assert!(
            finding.message().to_string().contains(reason),
            "{}",
            finding.message()
        );
        assert_eq!(
            (finding.variant(), finding.related()),
            (Some(0), &["r1c2", "r1c3"].map(cell)[..])
        );
    }
    let svg = Writer::new(OutputFormat::Svg)
        .text(&board(EMPTY, "thermo r1c1 r1c2"))
        .unwrap();
    assert!(
        svg.contains(r#"d="M24 24L72 24""#)
            && svg.contains(r#"<circle class="variant" cx="24" cy="24""#)
    );
}

#[test]
fn variants_are_reported_between_sums_and_wrong_entries() {
    let board = board(
        "21..............",
        "cage 9 r4c1\nthermo r1c1 r1c2\nentries r1c1=3",
    );
    assert_eq!(codes(board.findings()), ["s4,1", "v1,1", "w1,1"]);
}

#[test]
fn a_cell_fails_only_for_its_own_share_in_a_broken_rule() {
    let board = board(&format!("{:.<81}", "1548"), "thermo r1c1 r1c2 r1c3 r1c4");
    let failed = ["r1c1", "r1c2", "r1c3", "r1c4"]
        .map(|name| board.check_cell(cell(name)).unwrap().failed() == [Rule::Variant]);
    assert_eq!(failed, [false, true, true, false]);
}

#[test]
fn an_audit_names_the_rules_in_a_conflict_and_those_not_needed() {
    let rules = "thermo r4c1 r4c2\nthermo r1c1 r1c2\nthermo r1c2 r1c1";
    let audit = Solver::new().audit(&board(EMPTY, rules)).unwrap();
    assert_eq!(audit.conflict_variants(), [1, 2]);

    let audit = Solver::new()
        .audit(&board(
            "..343412..434321",
            "thermo r1c1 r1c2\nthermo r1c3 r1c4",
        ))
        .unwrap();
    assert!(audit.outcome().unique().is_some());
    assert_eq!(audit.redundant_variants(), [1]);
}

#[test]
fn a_malformed_rule_is_refused_with_its_place() {
    let lines = [
        "thermo",
        "thermo r1c1 r1c1",
        "thermo r1c1 r5c1",
        "thermo 3 r1c1",
        "thermo r1c1-r1c2",
        "THERMO R1C1,R1C2",
        "termo r1c1 r1c2",
        "anti-knight r1c1",
        "anti-knigt",
        "anti-knight true",
        "anti knight",
        "anti-king",
    ];
    for line in lines {
        let found = verdicts(format!("2\n{}\n{line}\n1\n1", ". ".repeat(16)));
        assert!(
            found[0].starts_with("! line 3") && found[1] == "valid",
            "{line}: {found:?}"
        );
    }
}

#[test]
fn a_kind_from_a_later_release_is_unchecked() {
    let json = r#"{"size": 1, "clues": [[0]], "variants": [{"kind": "teleporter"}]}"#;
    assert_eq!(json.parse::<Board>().unwrap().unchecked(), ["teleporter"]);
}

#[test]
fn the_name_of_a_rule_just_above_a_header_is_a_title() {
    let board = format!("2\n{}\n", ". ".repeat(16));
    let text = format!("Anti-Knight\n{board}\nAnti-Knight\n{board}Anti-Knight\n\n{board}");
    let read = garns::Reader::new(text.as_bytes()).map(|draft| {
        let board = draft.unwrap().into_board().unwrap();
        (board.title().is_some(), board.geometry().variants().len())
    });
    assert_eq!(read.collect::<Vec<_>>(), [(true, 0), (true, 1), (false, 0)]);
}

#[test]
fn a_key_that_is_given_twice_is_refused() {
    let json = r#"{"size":1, "clues":[[0]], "variants":[], "variants":[{"kind":"anti-knight"}]}"#;
    assert!(verdicts(json)[0].ends_with("the key `variants` is given twice"));
}

#[test]
fn a_cell_s_reasons_count_from_zero_if_asked_to() {
    let board = crate::board("2.....2.........", "anti-knight");
    let reasons = board
        .check_cell(crate::cell("r1c1"))
        .unwrap()
        .reasons_from(0);
    assert!(reasons[0].to_string().contains("r0c0 and r1c2"));
}
