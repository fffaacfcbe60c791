//! Each test goes through every kind of variant rule that the library has, so a kind that lacks a part
//! fails them.

use fastrand::Rng;
use garns::{
    Board, ErrorKind, Geometry, Lang, LiveBoard, Outcome, OutputFormat, Recipe, Rule, Solver,
    Variant, Writer,
};
use itertools::Itertools;
use serde_json::json;

use crate::variant_kinds::{Spellings, naive_faults, random_rule, spellings};
use crate::variants::EMPTY;
use crate::{board, naive, random};

/// A random board from 4 × 4 to 6 × 6, with a rule of this kind and perhaps some more of any kind.
fn random_board(kind: &str, rng: &mut Rng) -> Board {
    let mut boards = std::iter::repeat_with(|| random::board(rng, 6));
    let plain = boards.find(|board| board.size() >= 4).unwrap();
    let mut geometry = plain.geometry().clone();
    let others = rng.choose_multiple(Variant::kinds(), 2);
    for kind in [kind].into_iter().chain(others).take(rng.usize(1..=3)) {
        geometry
            .add_variant(random_rule(kind, plain.size(), rng))
            .unwrap();
    }
    let share = rng.f32() * 2.0;
    let clues = plain
        .clues()
        .values()
        .map(|value| if rng.f32() < share { value } else { 0 });
    Board::with_clues(geometry, &clues.collect_vec()).unwrap()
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
        let mut texts = vec![json!({"formatVersion": "1.5.0", "puzzle": puzzle}).to_string()];
        texts.extend(iss.map(|iss| format!(".Shape~4x4{iss}")));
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
        for _ in 0..100 {
            let board = random_board(kind, &mut rng);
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
            faulty +=
                usize::from(!naive_faults(&board.geometry().variants()[0], &board).is_empty());
        }
        assert!((2..99).contains(&faulty), "{kind}: {faulty}");
    }
}

#[test]
fn the_live_board_follows_every_kind() {
    let mut rng = Rng::with_seed(15);
    for kind in Variant::kinds()
        .cartesian_product(0..8)
        .map(|(kind, _)| kind)
    {
        let mut live = LiveBoard::new(random_board(kind, &mut rng));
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
    let mut counts = Vec::new();
    for (kind, _) in Variant::kinds().cartesian_product(0..10) {
        let mut geometry = Geometry::new(4).unwrap();
        geometry
            .add_variant(random_rule(kind, 4, &mut rng))
            .unwrap();
        if kind.starts_with("no-") {
            let mark = rng.choice(["difference", "ratio", "xv"]).unwrap();
            geometry
                .add_variant(random_rule(mark, 4, &mut rng))
                .unwrap();
        }
        let grid = rng.choice(&grids).unwrap().iter();
        let clues = grid
            .map(|&value| if rng.u8(..8) == 0 { value } else { 0 })
            .collect_vec();
        let expected = grids.iter().filter(|grid| {
            let full = Board::with_clues(geometry.clone(), grid).unwrap();
            clues
                .iter()
                .zip(*grid)
                .all(|(&clue, &value)| clue == 0 || clue == value)
                && geometry
                    .variants()
                    .iter()
                    .all(|rule| naive_faults(rule, &full).is_empty())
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
    assert!(counts.iter().unique().count() > 20);
}

#[test]
fn generated_puzzles_obey_every_kind() {
    for kind in Variant::kinds() {
        let geometry = board(&".".repeat(36), spellings(kind).sized)
            .geometry()
            .clone();
        let puzzles = Solver::new()
            .generate(&Recipe::new(geometry.clone()), 0..3)
            .unwrap();
        assert_eq!(puzzles.len(), 3, "{kind}");
        for puzzle in puzzles {
            assert_eq!(puzzle.geometry(), &geometry);
            assert!(
                matches!(Solver::new().solve(&puzzle), Ok(Outcome::Unique(_))),
                "{puzzle}"
            );
        }
    }
}

#[test]
fn a_picture_states_every_kind_and_draws_those_with_cells() {
    for kind in Variant::kinds() {
        let board = board(EMPTY, spellings(kind).sized);
        let [english, spanish] = [Lang::English, Lang::Spanish].map(|lang| {
            Writer::new(OutputFormat::Svg)
                .lang(lang)
                .text(&board)
                .unwrap()
        });
        assert!(
            english.contains(r#"class="legend""#) && english != spanish,
            "{kind}"
        );
        let is_drawn = english.contains(r#"class="variant"#) || english.contains(r#"class="dot"#);
        assert_eq!(
            is_drawn,
            !board.geometry().variants()[0].cells().is_empty(),
            "{kind}"
        );
    }
    let pieces = Writer::new(OutputFormat::Svg)
        .text(&board(EMPTY, "cage 7 r1c1 r2c2"))
        .unwrap();
    assert!(pieces.contains(">7a<") && pieces.contains(">a<"));
}
