use garns::{Board, Cage, Geometry, Recipe, Repair, RepairStatus, Solver};
use itertools::Itertools;

use crate::board;
use crate::fixtures::{self, PUZZLE};

pub fn repair(text: &str) -> Repair {
    Solver::new().repair(&text.parse().unwrap(), 3).unwrap()
}

pub fn rewritten(text: &str) -> String {
    let repair = repair(text);
    garns::rewrite(
        text.as_bytes(),
        repair.suggestions()[0].replacements().unwrap(),
    )
    .unwrap()
}

pub fn sized() -> String {
    format!(
        "3\n{}\n",
        fixtures::rows(".", |_, cells| cells.join(" ")).join("\n")
    )
}

#[test]
fn each_kind_of_slip_is_undone_and_explained() {
    let slips = [
        (
            "9 . . 8 . 3",
            "9 . . 6 . 3",
            "r9c4: 6 → 8. They look alike.",
        ),
        ("9 . . 8 . 3", "g . . 8 . 3", "r9c1: `g` → 9."),
        ("9 . . 8 . 3", "9 , . 8 . 3", "r9c2: `,` → empty."),
        ("9 . . 8 . 3", "9 . 1 8 . 3", "r9c3: 1 → empty."),
        ("7 3 4", "7 . 4", "r6c2: empty → 3."),
        (
            "9 . . 8 . 3",
            "9 . 8 . . 3",
            "The 8 at r9c3 belongs at r9c4",
        ),
        ("2 3 5", "3 2 5", "r4c7 and r4c8 were swapped."),
        ("9 . . 8 . 3", "9 . 8 . 3", "an empty cell was left out"),
        ("7 3 4", "7 3 3 4", "`3` is one cell too many"),
        ("7 3 4", "7 34", "r6c2: `34` is two cells run together."),
        (
            "7 3 4 . . 2",
            "1 3 4 . . Z",
            "r6c6: `Z` → 2. They look alike. r6c1: 1 → 7.",
        ),
        (
            "4 . 3 6 . . . 9 .\n9",
            ". . 3 5 . . . 9 .\n9",
            "r8c4: 5 → 6.",
        ),
    ];
    for (printed, read, reason) in slips {
        let text = sized().replacen(printed, read, 1);
        let repair = repair(&text);
        let best = repair
            .suggestions()
            .first()
            .unwrap_or_else(|| panic!("{read}: {repair:?}"));
        assert!(
            best.reason().to_string().contains(reason),
            "{read}: {}",
            best.reason()
        );
        assert_eq!(best.board(), &board(PUZZLE, ""), "{read}");
        assert_eq!(rewritten(&text), sized(), "{read}");
    }
}

#[test]
fn a_repair_in_place_keeps_the_spelling_and_the_rest_of_the_line() {
    let line = format!("id7,{},easy\n", PUZZLE.replace('.', "0"));
    for (printed, read) in [("734", "784"), ("0000000007", "000000007"), ("235", "2355")] {
        let damaged = line.replacen(printed, read, 1);
        assert_eq!(rewritten(&damaged), line, "{read}");
    }
    assert_eq!(rewritten(&sized().replace('.', "0")), sized());

    let framed = fixtures::rows(".", |_, cells| {
        cells.chunks(3).map(<[String]>::concat).join("|") + "\r\n"
    })
    .concat();
    assert_eq!(rewritten(&framed.replacen("734|", "34|", 1)), framed);
    let escaped = format!(r#"["{}"]"#, PUZZLE.replacen('5', r"\u00a7", 1));
    assert_eq!(repair(&escaped).suggestions()[0].replacements(), None);
}

#[test]
fn a_misread_sum_is_found() {
    let killer = &Solver::new()
        .generate(&Recipe::new(Geometry::new(9).unwrap()).killer(true), 0..1)
        .unwrap()[0];
    let cage: &Cage = killer
        .geometry()
        .cages()
        .iter()
        .find(|cage| cage.sum().unwrap() % 10 == 8)
        .unwrap();
    let line = |sum| format!("cage {sum} {}", cage.cells().iter().join(" "));
    let sum = cage.sum().unwrap();
    assert_eq!(
        rewritten(&killer.to_string().replace(&line(sum), &line(sum - 2))),
        killer.to_string()
    );
}

#[test]
fn a_sound_puzzle_one_clue_off_symmetry_is_a_warning() {
    let mut puzzle = board(PUZZLE, "");
    puzzle
        .set_clue(Solver::new().audit(&puzzle).unwrap().redundant()[0], None)
        .unwrap();
    let repair = repair(&puzzle.to_string());
    assert_eq!(repair.status(), RepairStatus::Asymmetric);
    assert!(
        repair
            .suggestions()
            .iter()
            .any(|found| *found.board() == board(PUZZLE, ""))
    );
}

#[test]
fn sound_puzzles_raise_no_alarm() {
    for size in [4, 6, 9] {
        for puzzle in Solver::new()
            .generate(&Recipe::new(Geometry::new(size).unwrap()), 0..100)
            .unwrap()
        {
            assert_eq!(
                repair(&puzzle.to_string()).status(),
                RepairStatus::Clean,
                "{puzzle}"
            );
        }
    }
    let full: Board = "1234341221434321".parse().unwrap();
    assert_eq!(
        repair(&full.to_string().replacen("1 2", ". 2", 1)).status(),
        RepairStatus::Clean
    );
}

#[test]
fn doubt_and_ruin_are_told() {
    let plain = &Solver::new()
        .generate(&Recipe::new(Geometry::new(9).unwrap()), 0..1)
        .unwrap()[0];
    let mut dropped = plain.clone();
    dropped
        .set_clue(plain.clues().filled().next().unwrap().0, None)
        .unwrap();
    let doubtful = repair(&dropped.to_string());
    assert!(!doubtful.suggestions().is_empty() && doubtful.clear_choice().is_none());

    let ruined = repair(
        &sized()
            .replacen("7 3 4 . . 2 . . .", "l o o e", 1)
            .replacen("4 . 3 6", "ae", 1),
    );
    assert_eq!(
        (ruined.status(), ruined.rows()),
        (RepairStatus::BeyondRepair, &[6, 8][..])
    );
}

#[test]
fn an_unreadable_sum_is_repaired_like_an_unreadable_cell() {
    let recipe = Recipe::new(Geometry::new(9).unwrap()).killer(true);
    let killer = Solver::new().generate(&recipe, 0..1).unwrap()[0].to_string();
    let text = killer.replacen("cage 1", "cage l", 1);
    let draft: garns::Draft = text.parse().unwrap();
    assert!(draft.is_damaged() && draft.whole_board().is_err());
    let saved = serde_json::to_string(&garns::json::draft(&draft)).unwrap();
    assert!(saved.parse::<garns::Draft>().is_err());

    let repair = repair(&text);
    let edit = &repair.clear_choice().unwrap().edits()[0];
    assert!(edit.from().starts_with('l') && edit.cage().is_some());
    assert_eq!(rewritten(&text), killer);
}

#[test]
fn a_missing_row_is_placed() {
    let rows = fixtures::rows(".", |_, cells| cells.join(" "));
    for lost in 0..9 {
        let kept = [&rows[..lost], &rows[lost + 1..]].concat();
        let repair = repair(&format!("3\n{}\n", kept.join("\n")));
        assert_eq!(repair.status(), RepairStatus::BeyondRepair);
        let advice = repair.advice().unwrap().to_string();
        assert!(advice.starts_with("a row is missing"), "{lost}: {advice}");
        assert!(
            repair.rows().contains(&(lost as u16 + 1)),
            "{lost}: {advice}"
        );
        assert!(repair.rows().len() <= 3, "{lost}: {advice}");
    }
    let short = repair(&format!("3\n{}\n", rows[..6].join("\n")));
    assert!(short.rows().is_empty());
    assert!(
        short
            .advice()
            .unwrap()
            .to_string()
            .contains("6 rows instead of 9")
    );
}

#[test]
fn of_two_repairs_the_one_that_the_picture_allows_is_chosen() {
    use garns::{Cell, Draft, Span};
    // An 8 in either r8c4 or r9c4 mends this, and the text alone cannot say which.
    let misread = board(&PUZZLE.replacen("9..8.3", "9..6.3", 1));
    let mut scanned = Board::new(misread.geometry().clone());
    for (cell, value) in misread.clues().filled() {
        scanned.set_clue(cell, Some(value)).unwrap();
    }
    for row in [8, 9] {
        let one_hot = |read| (0..=9).map(|value| f32::from(value == read)).collect_vec();
        let mut likelihoods = misread.clues().values().map(one_hot).collect_vec();
        let smudged = &mut likelihoods[(usize::from(row) - 1) * 9 + 3];
        (smudged[6], smudged[8]) = (0.6, 0.4);
        let draft = Draft::from_picture(scanned.clone(), Span::on_page(1, 1));
        assert!(draft.clone().with_likelihoods(vec![vec![1.0]]).is_err());
        let draft = draft.with_likelihoods(likelihoods).unwrap();
        let repair = Solver::new().repair(&draft, 1).unwrap();
        let clues = repair.clear_choice().unwrap().board().clues();
        assert_eq!(clues.get(Cell::new(row, 4)), Some(8));
    }
}
