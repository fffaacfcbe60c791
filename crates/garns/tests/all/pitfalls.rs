//! Faults that other Sudoku tools have had.

use garns::{Lang, LiveBoard};

use crate::{board, cell, codes};

#[test]
fn a_cage_with_the_right_sum_still_forbids_repeats() {
    let board = board("1234341221434321", "cage 9 r2c2 r2c3 r3c3");
    assert_eq!(codes(board.findings()), ["k3,3"]);
    assert_eq!(board.findings().next().unwrap().related(), [cell("r2c2")]);
}

#[test]
fn a_letter_counts_for_its_value_in_a_sum() {
    let cells = format!("{:.<144}", "B3");
    assert!(board(&cells, "cage 14 r1c1 r1c2").is_valid());
    let finding = board(&cells, "cage 15 r1c1 r1c2")
        .findings()
        .next()
        .unwrap();
    assert_eq!(
        finding.message().get(Lang::English),
        "the cage holds 11 + 3 = 14, not 15"
    );
}

#[test]
fn an_impossible_cage_comes_with_its_reason() {
    let board = board("2...............", "cage 4 r1c1 r1c2");
    assert_eq!(codes(board.findings()), ["s1,1"]);
    let reason = board.cage_fits(cell("r1c1")).unwrap()[0].reason().unwrap();
    assert!(
        reason.to_string().starts_with("the cage holds 2; "),
        "{reason}"
    );
}

#[test]
fn duplicate_clues_are_found() {
    assert_eq!(
        codes(board("11..............", "").findings()),
        ["r1,2", "b1,2"]
    );
}

#[test]
fn conflict_marks_go_with_the_conflict() {
    let mut live = LiveBoard::new(board("1.1.........1...", ""));
    let change = live.set_clue(cell("r1c1"), None).unwrap();
    assert_eq!(codes(change.vanished().to_vec()), ["r1,3", "c4,1"]);
    assert!(live.board().is_valid());
}

#[test]
fn breaking_no_rule_is_not_being_solvable() {
    assert!(board("12....3.........", "").is_valid());
}

#[test]
fn a_compact_grid_between_two_spaced_ones_is_read() {
    let line = ".7.2.4..8.6...13.2....5.97....9..235.........734..2....56.7....4.36...9.9..8.3.5.";
    let board: garns::Board = line.parse().unwrap();
    let framed = garns::Writer::new(garns::OutputFormat::Grid)
        .text(&board)
        .unwrap();
    let rows: Vec<&str> = (0..81)
        .step_by(9)
        .map(|start| &line[start..start + 9])
        .collect();
    let text = format!("{framed}\n{}\n\n{framed}", rows.join("\n"));
    let read =
        garns::Reader::new(text.as_bytes()).map(|draft| draft.unwrap().into_board().unwrap());
    assert_eq!(read.collect::<Vec<_>>(), vec![board; 3]);
}
