//! An attempt that is laid over its puzzle.

use garns::{Board, Draft, Solver};

use crate::{board, cell, codes};

const PUZZLE: &str = ".2.43.....4..3.1";

fn lay(attempt: &str) -> Draft {
    let puzzle: Draft = PUZZLE.parse().unwrap();
    puzzle.with_attempt(attempt.parse().unwrap()).unwrap()
}

/// Each finding's code, its input, its line and its column.
fn places(findings: impl Iterator<Item = garns::Finding>) -> Vec<String> {
    let place = |finding: garns::Finding| {
        let input = ["puzzle", "attempt"][usize::from(finding.is_in_attempt())];
        let span = finding.span().unwrap();
        format!("{finding} {input}:{}:{}", span.line(), span.column())
    };
    findings.map(place).collect()
}

#[test]
fn the_clues_may_be_repeated_or_left_out() {
    let expected = board(PUZZLE, "entries r1c1=1 r2c2=4");
    let sized = format!("2\n{}\nentries r1c1=1 r2c2=4", ". ".repeat(16));
    for attempt in ["12.434....4..3.1", "1...\n.4..\n....\n....", &sized] {
        assert_eq!(lay(attempt).board(), &expected);
    }
}

#[test]
fn it_takes_the_place_of_the_puzzles_own_entries_and_marks() {
    let own = board(PUZZLE, "cage 5 r1c1 r2c2\nentries r1c3=3\nmarks r2c2=14");
    let attempt = board(
        &".".repeat(16),
        "diagonal main\nentries r1c1=1\nmarks r2c3=12",
    );
    let [own, attempt] = [own, attempt].map(|board| board.to_string().parse::<Draft>().unwrap());
    let expected = board(PUZZLE, "cage 5 r1c1 r2c2\nentries r1c1=1\nmarks r2c3=12");
    assert_eq!(own.with_attempt(attempt).unwrap().board(), &expected);
}

#[test]
fn each_finding_points_into_the_input_that_has_its_digit() {
    let position = lay("4...\n....\n....\n.2..");
    assert_eq!(
        places(position.findings()),
        ["r1,4 puzzle:1:4", "c4,2 attempt:4:2", "w4,2 attempt:4:2"]
    );
    let related = position.findings().map(|finding| {
        let span = position.related_span(&finding).unwrap();
        (position.is_related_in_attempt(&finding), span.column())
    });
    assert!(related.eq([(true, 1), (false, 2), (false, 14)]));

    let position = lay("....\n..2.\n....\n....");
    let outcome = Solver::new().solve(position.board()).unwrap();
    let mistakes = position.findings_against(outcome.unique());
    assert_eq!(places(mistakes), ["w2,3 attempt:2:3"]);
}

#[test]
fn a_damaged_attempt_has_findings_and_places_no_digit_in_doubt() {
    let position = lay("2\n1 . S .\n4 . .\n. . . .\n. . . .");
    assert_eq!(
        places(position.findings()),
        ["e1,3 attempt:2:5", "e2,4 attempt:3:6"]
    );
    assert!(position.is_damaged());
    assert_eq!(position.board().entries().get(cell("r2c1")), None);
}

#[test]
fn a_lone_mark_on_a_clue_contradicts_it() {
    let position = lay(&format!("2\n{}\nmarks r1c2=1 r1c4=4", ". ".repeat(16)));
    assert_eq!(codes(position.findings()), ["w1,2"]);
}

#[test]
fn an_attempt_of_another_size_is_refused() {
    let puzzle: Draft = PUZZLE.parse().unwrap();
    let attempt = Board::new(garns::Geometry::new(9).unwrap()).to_string();
    let error = puzzle.with_attempt(attempt.parse().unwrap()).unwrap_err();
    assert!(error.to_string().contains("9 × 9, and its puzzle is 4 × 4"));
}
