//! The text of Interactive Sudoku Solver: where a puzzle ends, and which of its constraints are rules.

use crate::links::{PUZZLE, assert_refused, board, iss};
use crate::verdicts;

#[test]
fn alternatives_do_not_start_another_puzzle() {
    let start = ".Shape~4x4\n.Thermo~R1C1~R1C2~R1C3.~R4C4_1\n";
    for group in [
        ".Or.Thermo~R1C1~R1C2.Thermo~R1C2~R1C3.End",
        ".Or\n.And.~R1C1_1.End\n.~R1C1_2\n.End",
    ] {
        assert_eq!(board(format!("{start}{group}")).unchecked(), ["Or"]);
        assert_eq!(verdicts(format!("{start}{group}\n.~R4C4_2")).len(), 2);
    }
}

#[test]
fn clues_that_start_again_after_an_empty_line_are_another_puzzle() {
    let first = ".~R1C1_1~R2C2_2";
    for second in [".~R1C5_1~R3C3_4", ".Cage~3~R9C1~R9C2\n.~R2C5_2"] {
        assert_eq!(verdicts(format!("{first}\n\n{second}")), ["valid"; 2]);
        assert_eq!(verdicts(format!("{first}\n{second}")).len(), 1);
        assert_eq!(verdicts(format!(".Shape~9x9{first}\n\n{second}")).len(), 1);
    }
    for more in [
        ".~R4C1_1",
        ".Cage~9~R1C1~R2C2",
        ".~R1C2_2_4",
        ".Or.~R1C2_3.End",
    ] {
        assert_eq!(verdicts(format!("{first}\n\n{more}")).len(), 1, "{more}");
    }
}

#[test]
fn ignores_white_space() {
    let text = ".Shape~4x4.Cage~6~R1C1~R1C2~R1C3.~R4C4_1";
    for at in 8..text.len() {
        let wrapped = format!("{}\n{}", &text[..at], &text[at..]);
        assert_eq!(board(&wrapped), board(text), "{wrapped}");
    }
    for gap in [" ", "\n"] {
        let board = board([".AntiTaxicab", ".Shape~4x4", ".~R1C1_1"].join(gap));
        assert_eq!(board.size(), 4);
        assert_eq!(board.unchecked(), ["AntiTaxicab"]);
    }
}

#[test]
fn a_jigsaw_keeps_its_boxes_unless_told() {
    let jigsaw = ".Shape~4x4.Jigsaw~0001011122232333";
    assert_eq!(verdicts(format!("{jigsaw}.~R1C1_1~R2C2_1")), ["b2,2"]);
    assert_eq!(verdicts(format!("{jigsaw}.~R1C3_1~R2C1_1")), ["k2,1"]);
    let alone = format!("{jigsaw}.NoBoxes");
    assert_eq!(verdicts(format!("{alone}.~R1C1_1~R2C2_1")), ["valid"]);
    assert_eq!(verdicts(format!("{alone}.~R1C3_1~R2C1_1")), ["b2,1"]);
    assert!(board(alone).unchecked().is_empty());

    let latin = board(".Shape~4x4.NoBoxes.~R1C1_1~R2C2_1");
    assert!(latin.is_valid());
    assert_eq!(latin.unchecked(), ["NoBoxes"]);
}

#[test]
fn groups_are_rules_only_where_they_must_hold() {
    let cages = ".Cage~3~R1C1~R1C2.Cage~7~R1C1~R1C2";
    let grouped = |name| format!(".Shape~4x4.~R1C1_1~R1C2_2.{name}{cages}.End");
    assert_eq!(verdicts(grouped("And")), ["s1,1"]);
    assert_eq!(verdicts(grouped("Or")), ["valid"]);
    assert_eq!(board(grouped("Or")).unchecked(), ["Or"]);
    assert_refused(format!(".Or{cages}"), "no matching `.End`");
}

#[test]
fn candidates_are_unchecked_unless_the_cell_has_a_clue() {
    assert_eq!(board(".~R1C1_1_2").unchecked(), ["candidates"]);
    assert_eq!(board(".~R1C1_1_2.~R1C1_2"), board(".~R1C1_2"));
    assert_refused(".~R1C1_1_2.~R1C1_3", "r1c1");
}

#[test]
fn rules_belong_to_the_grid_above() {
    for grid in ["1...\n..1.\n.1..\n...1\n", "1.....1..1.....1"] {
        assert_eq!(verdicts(format!("{grid}\n.Cage~7~R1C1~R1C2")), ["s1,1"]);
        assert_eq!(
            verdicts(format!("{grid}\n.~R1C2_2.Cage~4~R1C1~R1C2")),
            ["s1,1"]
        );
        for puzzle in [".Shape~6x6", ".Cage~3~R9C1~R9C2", &iss(PUZZLE)] {
            assert_eq!(verdicts(format!("{grid}\n{puzzle}")), ["valid"; 2]);
        }
    }
}

#[test]
fn a_doubled_line_does_not_split_a_puzzle() {
    let lines = [".Shape~4x4", ".~R1C1_1", ".Cage~7~R1C1~R1C2"];
    for doubled in 0..lines.len() {
        let text = [&lines[..=doubled], &lines[doubled..]].concat().join("\n");
        let found = verdicts(&text);
        assert!(found.len() == 1 && found[0].contains("s1,1"), "{text}");
    }
}
