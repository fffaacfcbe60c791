//! Hints, explanations, ratings and graded puzzles.

use std::cell::Cell as Counter;

use garns::{
    Board, Draft, ErrorKind, Explanation, Geometry, Grade, HintLevel, Lang, Rating, Recipe, Solver,
    StepOptions, StepStatus, Symmetry, Walkthrough,
};

use crate::{board, cell, step_data};

pub const SMALL: &str = "123.4...2.4....1";
/// From the Sudoku Exchange puzzle bank, with the ratings of Sudoku Explainer 1.2.1.
pub const RATED: [(&str, f64); 14] = [
    (
        ".38.....629..1....54.8..1.....1......2..6..4......4.....4..6.51....9..733.....29.",
        1.5,
    ),
    (
        "1..8..57......921..9..4....3..9...5...7...3...2...6..8....2..4..714......64..7..3",
        2.0,
    ),
    (
        "869...312.2.....8..7.1.8.4..3.....9.7...6...4..19.25.....836...4...7...3....1....",
        2.8,
    ),
    (
        "..96.3..4.1.7...8.4...8...3......641..5...2..164......6...1...2.5...2.6.3..4.75..",
        3.8,
    ),
    (
        "5...7...3......7...12.495....89.7...1.5...9.8...1.26....451.39...1......6...9...5",
        4.4,
    ),
    (
        "..4.1.8...37...16..6..3..9.1...5...9...9.7......4.1...9..2.4..3.8.3.6.4..........",
        4.6,
    ),
    (
        "..45..7...2.8...6..6..714..........6..64172..3..........713..9..8...6.5...3..41..",
        5.2,
    ),
    (
        "9.82576.4...9.6....63.1.25..3..9..6...9.6.4....53487...7.....8...4...3...........",
        5.8,
    ),
    (
        "4..7.9..3.7.3.5.6..2..1..7..1.834.5..........6.......85...8...1.381.652.1..5.3..7",
        6.2,
    ),
    (
        ".....2.43..8..42..2..6.7.9...73...6..4..9..3..5...84...1.8.9..4..94..7..46.2.....",
        6.5,
    ),
    (
        "49.....12..7...5..3.......8....6....7..2.1..9.8.7.9.6..1.8.6.5.5..4.2..6..4.3.2..",
        7.2,
    ),
    (
        "...97..3......184......5..6.73.8.4..8.......2..2.3.61.5..2......697......1..53...",
        7.5,
    ),
    (
        ".7..6..3.3.......2.69.3.15.....9.......3.4...8...7...6..67.82..1...4...3.84...79.",
        7.8,
    ),
    (
        ".1...86.3.............1.452.6.5...4.4...8...1.5...2.7.674.3.............3.59...1.",
        8.4,
    ),
];
const NEEDS_UNIQUENESS: &str =
    ".6.9.2.3.92.....17..3.1.2..2...5...96.......138..6..52...4.3....9.8.1.4..........";
/// Arto Inkala's puzzle of 2012, which needs nested forcing chains.
const NESTED: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
pub const SHARED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../shared");

fn hint(board: &Board) -> Explanation {
    Solver::new().hint(board, StepOptions::new()).unwrap()
}

pub fn rate(board: &Board) -> Rating {
    Solver::new().rate(board, StepOptions::new()).unwrap()
}

pub fn nine() -> Recipe {
    Recipe::new(Geometry::new(9).unwrap())
}

#[test]
fn ratings_are_those_of_sudoku_explainer() {
    for (puzzle, se) in RATED {
        assert_eq!(rate(&puzzle.parse().unwrap()).se(), Some(se), "{puzzle}");
    }
    assert_eq!(rate(&board(SMALL, "")).se(), None);
}

#[test]
fn a_puzzle_that_needs_nested_chains_is_rated_and_explained() {
    let board: Board = NESTED.parse().unwrap();
    let rating = rate(&board);
    assert_eq!((rating.se(), rating.is_lower_bound()), (Some(10.7), false));
    assert_eq!(rating.grade(), Some(Grade::Extreme));
    let explanation = Solver::new().explain(&board, StepOptions::new()).unwrap();
    assert_eq!(explanation.status(), StepStatus::Solved);
    let mut nested = explanation
        .steps()
        .iter()
        .filter(|step| Some(step.technique()) == rating.hardest());
    assert!(nested.next().unwrap().indents().contains(&2));
    let page = garns::Walkthrough::new(garns::Lang::English).add(&explanation);
    assert!(page.contains("<details><summary>Now, "));
}

#[test]
fn a_rating_that_is_stopped_among_the_nested_chains_is_a_lower_bound() {
    let board: Board = NESTED.parse().unwrap();
    let rate_for = |most_looks: usize| {
        let looks = std::sync::atomic::AtomicUsize::new(0);
        let solver = Solver::new()
            .stop_when(|| looks.fetch_add(1, std::sync::atomic::Ordering::Relaxed) > most_looks);
        solver.rate(&board, StepOptions::new()).unwrap()
    };
    let mut ratings = (1..).map(|doublings| rate_for(10 << doublings));
    assert_eq!(ratings.next().unwrap().status(), "stuck");
    let first = ratings.find(|rating| rating.status() == "rated").unwrap();
    assert!(first.is_lower_bound() && (9.5..=10.7).contains(&first.se().unwrap()));
}

#[test]
fn mistakes_come_first_and_give_no_digit_away() {
    let mut position = board(SMALL, "");
    position.set_entry(cell("r2c3"), Some(2)).unwrap();
    position.set_entry(cell("r1c4"), Some(4)).unwrap();
    position.set_marks(cell("r4c1"), Some(&[4])).unwrap();
    position
        .set_marks(cell("r4c2"), Some(&[1, 2, 3, 4]))
        .unwrap();
    position.set_entry(cell("r1c1"), Some(3)).unwrap();
    let hint = hint(&position);
    assert_eq!(
        (hint.status(), hint.steps().len()),
        (StepStatus::Mistake, 0)
    );
    assert_eq!(hint.mistakes(), ["r1c1", "r2c3", "r4c1"].map(cell));
    assert_eq!(
        hint.message(HintLevel::Full).to_string(),
        "The 3 in r1c1 is wrong. The 2 in r2c3 is wrong. The pencil marks of r4c1 leave out its right digit."
    );
}

#[test]
fn a_hint_builds_on_the_players_marks() {
    let mut position: Board = include_str!("../../../../examples/stuck.txt")
        .parse()
        .unwrap();
    let first = hint(&position);
    let (last, removals) = first.steps().split_last().unwrap();
    assert!(!removals.is_empty());
    position = first.board_before(last);
    assert_eq!(hint(&position).steps().len(), 1);
}

#[test]
fn hints_lead_to_the_solution_and_their_first_stages_name_no_answer() {
    for recipe in [nine().difficulty(Grade::Hard), nine().killer(true)] {
        let mut board = Solver::new().generate(&recipe, 0..1).unwrap().remove(0);
        let solution = Solver::new()
            .solve(&board)
            .unwrap()
            .unique()
            .unwrap()
            .clone();
        while let [.., last] = hint(&board).steps() {
            let [(cell, value)] = *last.place() else {
                panic!("a hint ends with a digit")
            };
            assert_eq!(solution.get(cell), Some(value));
            let stage = hint(&board).message(HintLevel::Technique).to_string();
            assert!(!stage.contains(&format!("is {value}")), "{stage}");
            board.set_entry(cell, Some(value)).unwrap();
        }
        assert_eq!(hint(&board).status(), StepStatus::Solved);
        assert!(
            solution
                .filled()
                .all(|(cell, value)| board.value(cell) == Some(value))
        );
    }
}

#[test]
fn uniqueness_is_declared_and_can_be_turned_off() {
    let board: Board = NEEDS_UNIQUENESS.parse().unwrap();
    for is_allowed in [true, false] {
        let explanation = Solver::new()
            .explain(&board, StepOptions::new().uniqueness(is_allowed))
            .unwrap();
        assert_eq!(explanation.status(), StepStatus::Solved);
        let mut assuming = explanation
            .steps()
            .iter()
            .filter(|step| step.assumes_uniqueness())
            .peekable();
        assert_eq!(assuming.peek().is_some(), is_allowed);
        assert!(assuming.all(|step| step.message().to_string().contains("the puzzle has one")));
    }
}

#[test]
fn an_unsound_puzzle_gets_its_cause_and_a_pointer() {
    for (puzzle, cause) in [
        (
            board("1...............", ""),
            "more than one solution. `garns audit`",
        ),
        (board("12....3.........", ""), "no solution. `garns audit`"),
        (board("11..............", ""), "breaks a rule at r1c2"),
        (board(SMALL, "unchecked: zipper"), "does not check (zipper)"),
    ] {
        let (hint, rating) = (hint(&puzzle), rate(&puzzle));
        assert_eq!(
            (hint.status(), rating.status(), rating.grade()),
            (StepStatus::Unsound, "unsound", None)
        );
        assert!(
            hint.message(HintLevel::Where).to_string().contains(cause),
            "{cause}"
        );
    }
    let damaged: Draft = "2\n1 2 3 x\n. . . .\n2 . 4 .\n. . . 1".parse().unwrap();
    let cause = Explanation::of_damage(&damaged)
        .unwrap()
        .message(HintLevel::Full)
        .to_string();
    assert!(
        cause.contains("r1c4") && cause.contains("`garns repair`"),
        "{cause}"
    );
    let too_large = Board::new(Geometry::new(36).unwrap());
    assert_eq!(
        Solver::new()
            .rate(&too_large, StepOptions::new())
            .unwrap_err()
            .kind(),
        ErrorKind::Limit
    );
}

#[test]
fn a_search_that_is_stopped_is_stuck() {
    let board: Board = RATED[13].0.parse().unwrap();
    for patience in [0, 5, 50, 500] {
        let asked = Counter::new(0);
        let solver = Solver::new().stop_when(|| asked.replace(asked.get() + 1) >= patience);
        let explanation = solver.explain(&board, StepOptions::new()).unwrap();
        assert_eq!(explanation.status(), StepStatus::Stuck);
        assert!(
            explanation
                .message(HintLevel::Full)
                .to_string()
                .starts_with("Time ran out")
        );
        asked.set(0);
        let rating = solver.rate(&board, StepOptions::new()).unwrap();
        assert_eq!((rating.status(), rating.se()), ("stuck", None));
    }
}

#[test]
fn generated_puzzles_have_the_grade_that_was_asked_for() {
    let solver = Solver::new();
    for grade in [
        Grade::Easy,
        Grade::Medium,
        Grade::Hard,
        Grade::Expert,
        Grade::Extreme,
    ] {
        for recipe in [
            nine().symmetry(Symmetry::Rotate180),
            nine().killer(true).seed(3),
        ] {
            let puzzles = solver
                .generate(&recipe.clone().difficulty(grade), 0..2)
                .unwrap();
            assert_eq!(
                puzzles[1..],
                solver.generate(&recipe.difficulty(grade), 1..2).unwrap()
            );
            let audit = solver.audit(&puzzles[0]).unwrap();
            assert_eq!([rate(&puzzles[0]).grade(), audit.grade()], [Some(grade); 2]);
            assert!(audit.clue_count() == 0 || audit.symmetries().contains(&Symmetry::Rotate180));
        }
    }
    let too_small = Recipe::new(Geometry::new(4).unwrap()).difficulty(Grade::Expert);
    assert!(
        solver
            .generate(&too_small, 0..1)
            .unwrap_err()
            .to_string()
            .contains("grade expert")
    );
}

#[test]
fn a_walkthrough_has_a_picture_for_each_step_and_escapes_the_title() {
    let titled: Board = format!("# <script>&\n{}", board(SMALL, ""))
        .parse()
        .unwrap();
    let explanation = Solver::new().explain(&titled, StepOptions::new()).unwrap();
    let page = Walkthrough::new(Lang::Spanish).add(&explanation);
    assert_eq!(page.matches("<svg").count(), explanation.steps().len());
    assert!(page.contains("&lt;script&gt;&amp;") && !page.contains("<script"));
    assert!(page.contains("así que r1c4 es 4."));
}

#[test]
#[ignore = "reads ../shared"]
fn nearly_every_rated_puzzle_gets_its_rating() {
    let rated = step_data::rated_puzzles(SHARED, "se121.tsv", 1);
    let differing = rated
        .iter()
        .filter(|(puzzle, se)| rate(&puzzle.parse().unwrap()).se() != Some(*se));
    let differing: Vec<_> = differing.collect();
    assert!(rated.len() > 2000 && differing.len() <= 1, "{differing:?}");
}

#[test]
#[ignore = "reads ../shared"]
fn every_case_of_a_technique_that_garns_has_is_found() {
    let (claimed, missed) = step_data::technique_cases(SHARED);
    assert!(claimed > 400 && missed.is_empty(), "{missed:?}");
}

#[test]
#[ignore = "reads ../shared"]
fn effort_follows_players_and_publishers() {
    let timed = step_data::rated_puzzles(SHARED, "human-344.tsv", 2).into_iter();
    let timed = timed
        .map(|(puzzle, time)| (puzzle.parse().unwrap(), time))
        .collect();
    let killers = step_data::graded_killers(SHARED, "killer-krazydad.txt");
    for (puzzles, least) in [
        (timed, 0.78),
        (killers.into_iter().step_by(2).collect::<Vec<_>>(), 0.75),
    ] {
        let mut pairs = Vec::new();
        for (board, theirs) in &puzzles {
            let rating = rate(board);
            assert!(!rating.is_lower_bound());
            pairs.push((rating.effort().unwrap(), *theirs));
        }
        assert!(step_data::spearman(&pairs) > least);
    }
}
