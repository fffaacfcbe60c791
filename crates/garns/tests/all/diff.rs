//! How two sets of puzzles differ.

use garns::{Diff, Solver};
use itertools::Itertools;

use crate::archive::{OTHER, PUZZLE, answer_of, printed, with};

fn diff(first: &[&str], second: &[&str]) -> Diff {
    Diff::new(
        printed(&first.join("\n")),
        printed(&second.join("\n")),
        Solver::new,
    )
    .unwrap()
}

fn statuses(diff: &Diff) -> String {
    diff.puzzles()
        .iter()
        .map(|puzzle| puzzle.status().name())
        .join(" ")
}

fn changes(first: &str, second: &str) -> Vec<String> {
    let diff = diff(&[first], &[second]);
    assert_eq!(statuses(&diff), "changed");
    diff.puzzles()[0]
        .changes()
        .iter()
        .map(ToString::to_string)
        .collect()
}

fn sized(cells: &str) -> String {
    cells.parse::<garns::Board>().unwrap().to_string()
}

#[test]
fn moved_missing_and_added_puzzles_are_told_apart() {
    let [a, b, c, d, e] = [0, 1, 2, 3, 4].map(|shift| {
        let shifted = |digit: u32| char::from_digit((digit + shift) % 9 + 1, 10);
        PUZZLE
            .chars()
            .map(|mark| mark.to_digit(10).and_then(shifted).unwrap_or('.'))
            .collect::<String>()
    });
    assert_eq!(
        statuses(&diff(&[&a, &b, &c], &[&sized(&a), &b, &c])),
        "same same same"
    );
    assert_eq!(
        statuses(&diff(&[&a, &b, &c, &d], &[&a, &c, &d, &e])),
        "same missing same same added"
    );
    assert_eq!(
        statuses(&diff(&[&a, &b, &c, &d], &[&b, &c, &d, &a])),
        "moved same same same"
    );
    assert_eq!(statuses(&diff(&[&a, &a], &[&a])), "same missing");
}

#[test]
fn changed_cells_cages_regions_and_rules_are_named() {
    assert_eq!(
        changes(PUZZLE, &with(PUZZLE, "r1c2", '.')),
        ["r1c2 is 7 in the first, and empty in the second"]
    );
    let board = sized(PUZZLE);
    let with_lines = |lines: &str| format!("{board}{lines}");
    assert_eq!(
        changes(
            &with_lines("cage 9 r5c1 r5c2\ndiagonal main"),
            &with_lines("cage 8 r5c2 r5c1\nthermo r5c5 r5c6")
        ),
        [
            "the cage at r5c1 has the sum 9 in the first, and 8 in the second",
            "only the first has the diagonal from the top left",
            "only the second has the rule `thermometer r5c5 r5c6`",
        ]
    );
    let mut swapped = (0..81).map(|at| at / 27 * 3 + at % 9 / 3).collect_vec();
    swapped.swap(2, 21);
    let lines = (0..9).map(|region| {
        let cells = swapped.iter().positions(|&own| own == region);
        format!(
            "region {}\n",
            cells
                .map(|at| format!("r{}c{}", at / 9 + 1, at % 9 + 1))
                .join(" ")
        )
    });
    assert_eq!(
        changes(&board, &with_lines(&lines.collect::<String>())),
        ["these cells belong to other regions in the second: r1c3 r3c4"]
    );
    // A palindrome has no direction, and an unreadable cell is never the same.
    assert!(
        diff(
            &[&with_lines("palindrome r1c1 r2c2")],
            &[&with_lines("palindrome r2c2 r1c1")]
        )
        .is_same()
    );
    let damaged = board.replacen('.', "x", 1);
    assert_eq!(
        changes(&board, &damaged),
        ["r1c1 is empty in the first, and unreadable in the second"]
    );
}

#[test]
fn each_way_to_turn_or_mirror_a_puzzle_is_named() {
    type Source = fn(usize, usize) -> (usize, usize);
    let motions: [(Source, &str); 7] = [
        (|row, col| (8 - col, row), "turned a quarter clockwise"),
        (|row, col| (col, 8 - row), "turned a quarter anticlockwise"),
        (|row, col| (8 - row, 8 - col), "turned upside down"),
        (|row, col| (row, 8 - col), "mirrored left to right"),
        (|row, col| (8 - row, col), "mirrored top to bottom"),
        (|row, col| (col, row), "mirrored about a diagonal"),
        (|row, col| (8 - col, 8 - row), "mirrored about a diagonal"),
    ];
    for (source, words) in motions {
        let cells = (0..81).map(|at| source(at / 9, at % 9));
        let moved: String = cells
            .map(|(row, col)| char::from(OTHER.as_bytes()[9 * row + col]))
            .collect();
        assert_eq!(changes(OTHER, &moved), [format!("it was only {words}")]);
    }
}

#[test]
fn answers_are_checked_and_are_not_added() {
    let answer = answer_of(PUZZLE);
    assert!(diff(&[PUZZLE], &[PUZZLE, &answer]).is_same());
    let misprinted = diff(&[PUZZLE], &[PUZZLE, &with(&answer, "r1c1", '7')]);
    assert_eq!(
        (statuses(&misprinted).as_str(), misprinted.is_same()),
        ("same", false)
    );
    assert!(
        misprinted.puzzles()[0].remarks()[0]
            .to_string()
            .contains("r1c1 of its answer")
    );
    // Lists of full grids alone are compared like puzzles.
    assert_eq!(
        statuses(&diff(&[&answer], &[&with(&answer, "r1c1", '7')])),
        "changed"
    );
}

#[test]
fn a_grid_that_answers_no_puzzle_is_compared_like_one() {
    let full = answer_of(OTHER);
    let nearly_full = with(&full, "r1c1", '.');
    for grid in [&full, &nearly_full] {
        assert!(diff(&[PUZZLE, grid], &[PUZZLE, grid]).is_same());
        let other = with(grid, "r9c9", '.');
        let of = |first: &[&str], second: &[&str]| statuses(&diff(first, second));
        assert_eq!(of(&[grid, PUZZLE], &[&other, PUZZLE]), "changed same");
        assert_eq!(of(&[PUZZLE, grid], &[PUZZLE]), "same missing");
        assert_eq!(of(&[PUZZLE], &[PUZZLE, grid]), "same added");
    }
}

#[test]
fn prose_is_compared_unless_it_is_ignored() {
    let plain = sized(PUZZLE);
    let ruled = |words: &str| format!("{plain}rules: {words}");
    let json = serde_json::json!(garns::json::board(&PUZZLE.parse().unwrap())).to_string();
    let foggy = json.replacen('{', r#"{"markings":["fog"],"#, 1);
    assert_eq!(
        changes(&ruled("No knights."), &plain),
        ["only the first has the written rules “No knights.”"]
    );
    assert_eq!(changes(&ruled("No knights."), &ruled("No kings.")).len(), 2);
    assert!(diff(&[&ruled("No knights.")], &[&ruled("No\nrules: knights.")]).is_same());
    assert_eq!(changes(&plain, &foggy), ["only the second has fog"]);
    // The fog may lie on other cells.
    assert!(!diff(&[&foggy], &[&foggy]).is_same());

    let solver = || Solver::new().ignore_prose(true);
    let ignored = Diff::new(printed(&ruled("No kings.")), printed(&foggy), solver);
    assert!(ignored.unwrap().is_same());
}
