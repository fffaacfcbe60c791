//! Rules in prose, cell colours and fog may state what Garns does not check.

use garns::{
    Board, Draft, Filter, Outcome, OutputFormat, Rejection, RepairOptions, RepairStatus, Solver,
    StepOptions, StepStatus,
};
use serde_json::json;

use crate::board;
use crate::fixtures::PUZZLE;

const AMBIGUOUS: &str = "..343412..434321";
const UNSOLVABLE: &str = "12....3.........";

/// The puzzle once with written rules, once with coloured cells and once with fog.
fn with_prose(cells: &str) -> [Board; 3] {
    let notes = [
        ("rules", json!("r1c1 is odd.")),
        ("markings", json!(["colours"])),
        ("markings", json!(["fog"])),
    ];
    notes.map(|(key, value)| {
        let mut puzzle = json!(garns::json::board(&board(cells, "")));
        puzzle[key] = value;
        puzzle.to_string().parse().unwrap()
    })
}

fn draft(board: &Board) -> Draft {
    json!(garns::json::board(board))
        .to_string()
        .parse()
        .unwrap()
}

fn ignoring() -> Solver<'static> {
    Solver::new().ignore_prose(true).stop_when(|| false)
}

#[test]
fn one_solution_is_unique_whatever_the_prose() {
    for puzzle in with_prose(PUZZLE) {
        let solver = Solver::new();
        assert!(solver.solve(&puzzle).unwrap().unique().is_some());
        assert_eq!(solver.soundness(&puzzle).unwrap().caveat(), None);
        assert_eq!(solver.count_solutions(&puzzle, 5).unwrap(), Some(1));
        assert!(solver.grade(&puzzle).is_some());
        let repair = solver.repair(&draft(&puzzle), 1).unwrap();
        assert_eq!(repair.status(), RepairStatus::Clean);
    }
}

#[test]
fn none_or_several_are_unknown_unless_the_prose_is_ignored() {
    let cases = [
        (AMBIGUOUS, "ambiguous", 2, "more than one solution"),
        (UNSOLVABLE, "unsolvable", 0, "no solution"),
    ];
    for (cells, status, count, words) in cases {
        for puzzle in with_prose(cells) {
            let solver = Solver::new();
            assert_eq!(solver.solve(&puzzle).unwrap(), Outcome::Unknown(None));
            assert_eq!(solver.count_solutions(&puzzle, 1).unwrap(), None);
            let soundness = solver.soundness(&puzzle).unwrap();
            assert_eq!(soundness.checked_outcome().status(), status);
            assert!(soundness.caveat().unwrap().to_string().ends_with(words));
            let hint = solver.hint(&puzzle, StepOptions::new()).unwrap();
            assert_eq!(hint.status(), StepStatus::Unsound);
            let rating = solver.rate(&puzzle, StepOptions::new()).unwrap();
            let message = rating.message().unwrap().to_string();
            assert!(message.contains("by the checked rules alone"), "{message}");

            assert_eq!(ignoring().solve(&puzzle).unwrap().status(), status);
            assert_eq!(ignoring().count_solutions(&puzzle, 9).unwrap(), Some(count));
        }
    }
}

#[test]
fn ignoring_prose_does_not_ignore_an_unchecked_rule() {
    let puzzle = board(AMBIGUOUS, "unchecked: zipper\nrules: Lines are zippers.");
    assert_eq!(ignoring().solve(&puzzle).unwrap(), Outcome::Unknown(None));
    assert_eq!(Solver::new().soundness(&puzzle).unwrap().caveat(), None);
}

#[test]
fn an_audit_goes_by_the_checked_rules_and_says_so() {
    let plain = Solver::new().audit(&board(AMBIGUOUS, "")).unwrap();
    for puzzle in with_prose(AMBIGUOUS) {
        let audit = Solver::new().audit(&puzzle).unwrap();
        assert_eq!(audit.outcome().status(), "unknown");
        assert_eq!((audit.solutions(), audit.add()), (2, plain.add()));
        assert!(audit.remarks()[0].to_string().contains("checked rules"));
        assert_eq!(ignoring().audit(&puzzle).unwrap(), plain);
    }
}

#[test]
fn a_filter_does_not_call_a_classic_puzzle_with_prose_ambiguous() {
    let drafts = with_prose(&".".repeat(81)).map(|puzzle| draft(&puzzle));
    let screen = |solver: Solver| solver.screen(&drafts, &Filter::new().unique(true)).unwrap();
    assert_eq!(screen(Solver::new()), [Some(Rejection::Unknown); 3]);
    assert_eq!(screen(ignoring()), [Some(Rejection::Ambiguous); 3]);
}

#[test]
fn no_repair_of_a_board_with_prose_is_clear() {
    let sound = board(PUZZLE, "rules: Normal rules apply.").to_string();
    let options = RepairOptions::new().restore_symmetry(true);
    let damaged = [
        (sound.replacen("7 3 4", "7 3 A", 1), RepairStatus::Unknown),
        (sound.replacen("9 . .", "9 . 9", 1), RepairStatus::Unknown),
        (sound.replace(" .", " 0"), RepairStatus::Damaged),
    ];
    for (text, status) in damaged {
        let draft: Draft = text.parse().unwrap();
        let repair = Solver::new().repair_with(&draft, &options).unwrap();
        assert_eq!((repair.status(), repair.clear_choice()), (status, None));
        assert_eq!(repair.advice().is_some(), status == RepairStatus::Unknown);
        let repair = ignoring().repair_with(&draft, &options).unwrap();
        assert_eq!(repair.suggestions()[0].board(), &board(PUZZLE, ""));
    }
}

#[test]
fn a_board_with_prose_is_not_rearranged() {
    let plain = board(PUZZLE, "");
    assert_ne!(plain.canonical(), plain);
    for puzzle in with_prose(PUZZLE) {
        assert_eq!(puzzle.canonical(), plain);
        assert_eq!(puzzle.without_prose().canonical(), plain.canonical());
    }
}

#[test]
fn a_format_warns_exactly_when_it_drops_prose() {
    let names = "sized line grid csv json fpuzzles pencilmarks sdx candidates hodoku";
    for name in names.split(' ') {
        let format: OutputFormat = name.parse().unwrap();
        assert_eq!(format.prose_warning(&board(PUZZLE, "")), None);
        for puzzle in with_prose(PUZZLE) {
            let text = garns::Writer::new(format).text(&puzzle).unwrap();
            let is_kept = text.parse::<Board>().unwrap().has_prose();
            assert_eq!(format.prose_warning(&puzzle).is_none(), is_kept, "{name}");
        }
    }
}
