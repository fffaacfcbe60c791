//! Whole solves as a learner meets them: their order, their words, and puzzles for practice.

use garns::{
    Board, Draft, Explanation, Filter, Grade, Lang, Recipe, Rejection, Solver, Step, StepOptions,
    StepStatus, Technique, Walkthrough,
};

use crate::steps::{RATED, SHARED, SMALL, nine, rate};
use crate::{board, cell, step_data};

fn explain(board: &Board) -> Explanation {
    Solver::new().explain(board, StepOptions::new()).unwrap()
}

/// An empty 9 × 9 with some rules, filled with clues until it is sound.
fn puzzle_with(rules: &str) -> Board {
    let empty: Board = format!("3\n{}\n{rules}", ". ".repeat(81)).parse().unwrap();
    Solver::new()
        .generate(&Recipe::like(&empty).unwrap(), 0..1)
        .unwrap()
        .remove(0)
}

#[test]
fn the_rating_names_the_hardest_step_of_the_solve_that_is_shown() {
    let mut boards: Vec<Board> = RATED
        .iter()
        .map(|(puzzle, _)| puzzle.parse().unwrap())
        .collect();
    boards.extend(Solver::new().generate(&nine().killer(true), 0..6).unwrap());
    boards.push(puzzle_with(
        "thermo r1c1 r2c2 r3c3 r4c4\narrow r7c7 r6c7 r5c7\nanti-king",
    ));
    for board in &boards {
        let (solve, rating) = (explain(board), rate(board));
        let hardest = solve
            .steps()
            .iter()
            .rev()
            .max_by(|a, b| a.difficulty().total_cmp(&b.difficulty()));
        assert_eq!(rating.hardest(), hardest.map(Step::technique), "{board}");
        assert_eq!(rating.grade(), Solver::new().grade(board), "{board}");
    }
}

#[test]
fn a_killer_solve_goes_straight_for_a_digit_and_its_page_is_small() {
    let killer: Board = include_str!("../../../../examples/techniques/killer-20.json")
        .parse()
        .unwrap();
    let solve = explain(&killer);
    let first = &solve.steps()[0];
    assert_eq!(
        first.message().to_string(),
        "Box 3 totals 45. The cages there make 41 without r3c9, so r3c9 is 4."
    );
    let picture = solve.picture(first);
    assert!(!picture.contains("class=\"mark\""));
    assert!(picture.find("class=\"placed\"").unwrap() < picture.find("class=\"sum\"").unwrap());
    assert!(Walkthrough::new(Lang::English).add(&solve).len() < 500_000);
}

#[test]
fn a_step_quotes_its_clue_in_both_languages() {
    let solve = explain(&puzzle_with("sandwich 35 r1c4 r2c4"));
    let step = solve
        .steps()
        .iter()
        .find(|step| !step.rules().is_empty())
        .unwrap();
    assert_eq!(step.technique().name(), "sandwich");
    assert!(
        step.message()
            .get(Lang::English)
            .starts_with("The sandwich of column 4 is 35, which puts 7 cells between")
    );
    assert!(
        step.message()
            .get(Lang::Spanish)
            .starts_with("El sándwich de la columna 4 es 35, lo que pone 7 casillas")
    );
}

#[test]
fn what_follows_from_an_assumption_is_indented() {
    let hard = ".5.9.86..8....6..7..6.2......9....7.2.3...8.9.1....4......3.7..9..8....4..56.4.3.";
    let solve = explain(&hard.parse().unwrap());
    let step = solve
        .steps()
        .iter()
        .find(|step| step.technique().name().ends_with("forcing-chain"))
        .unwrap();
    for (line, &indent) in step.details().iter().zip(step.indents()) {
        assert_eq!(
            indent,
            u8::from(!line.to_string().starts_with("Suppose")),
            "{line}"
        );
    }
    assert!(step.indents().contains(&1));
}

#[test]
fn a_solve_can_start_from_the_players_position() {
    let mut position = board(SMALL, "");
    position.set_entry(cell("r1c4"), Some(4)).unwrap();
    let rest = Solver::new()
        .explain_from(&position, StepOptions::new())
        .unwrap();
    assert_eq!(
        (rest.status(), rest.steps().len() + 1),
        (StepStatus::Solved, explain(&position).steps().len())
    );
    position.set_entry(cell("r2c3"), Some(2)).unwrap();
    let refused = Solver::new()
        .explain_from(&position, StepOptions::new())
        .unwrap();
    assert_eq!(refused.mistakes(), [cell("r2c3")]);
}

#[test]
fn a_puzzle_for_practice_needs_its_technique_and_can_start_there() {
    let solver = Solver::new();
    for name in ["naked-pair", "skyscraper", "outies", "leftovers"] {
        let technique: Technique = name.parse().unwrap();
        let recipe = nine().technique(technique).seed(1);
        let puzzle = solver.generate(&recipe, 0..1).unwrap().remove(0);
        let steps = explain(&puzzle).steps().to_vec();
        let hardest = steps.iter().map(Step::difficulty).fold(0.0, f64::max);
        assert!(
            steps
                .iter()
                .any(|step| (step.technique(), step.difficulty()) == (technique, hardest)),
            "{name}"
        );
        let position = solver
            .generate(&recipe.at_step(true), 0..1)
            .unwrap()
            .remove(0);
        assert_eq!(
            solver.practice(&puzzle, technique).unwrap().as_ref(),
            Some(&position)
        );
        let on_offer = solver.all_steps(&position, StepOptions::new()).unwrap();
        assert!(
            on_offer
                .steps()
                .iter()
                .any(|step| step.technique() == technique),
            "{name}"
        );

        let drafts: [Draft; 2] = [
            puzzle.to_string().parse().unwrap(),
            RATED[0].0.parse().unwrap(),
        ];
        let rejections = solver
            .screen(&drafts, &Filter::new().technique(Some(technique)))
            .unwrap();
        assert_eq!(rejections, [None, Some(Rejection::Technique)]);
    }
    let without_rule = solver.generate(
        &nine().technique("arrow".parse::<Technique>().unwrap()),
        0..1,
    );
    assert!(
        without_rule
            .unwrap_err()
            .to_string()
            .contains("a board with that rule")
    );
}

#[test]
fn a_variants_finding_names_the_digits_to_change() {
    let rows = ". ".repeat(72);
    for (first_row, suspects) in [
        ("1 5 3 . . . . . .", &["r1c2", "r1c3"][..]),
        ("1 2 3 9 5 . . . .", &["r1c4"]),
    ] {
        let board: Board = format!("3\n{first_row}\n{rows}\nthermo r1c1 r1c2 r1c3 r1c4 r1c5")
            .parse()
            .unwrap();
        let finding = board.findings().next().unwrap();
        assert_eq!(finding.to_string(), "v1,1");
        assert!(
            finding
                .suspects()
                .iter()
                .copied()
                .eq(suspects.iter().copied().map(cell))
        );
    }
}

#[test]
#[ignore = "reads ../shared"]
fn approachable_variants_are_not_extreme_and_killers_are_told_briefly() {
    let puzzles = step_data::variant_puzzles(SHARED, "approachable.tsv");
    let too_hard = puzzles.iter().filter(|board| {
        rate(board)
            .grade()
            .is_none_or(|grade| grade == Grade::Extreme)
    });
    assert!(too_hard.count() <= 2);
    let [first, words, agreement] = step_data::played_killers(SHARED).map(|mut values| {
        values.sort_by(f64::total_cmp);
        values[values.len() / 2]
    });
    assert!(
        first <= 3.0 && words < 2000.0 && agreement > 0.65,
        "{first} {words} {agreement}"
    );
}
