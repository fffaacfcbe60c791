//! Holds every technique to the checker, and each fast path to its plain version.

mod checker;
mod guide;

use std::collections::BTreeSet;

use garns::{Grade, Recipe, Solver};
use garns_board::Board;
use garns_rules::{Cage, Cell, Diagonal, Geometry, Variant};
use itertools::Itertools;

use super::StepOptions;
use super::chains::forcing::{self, Strength};
use super::chains::{either_end, simple};
use super::ladder::{self, Ladder};
use super::lesson::Lesson;
use super::model::{Candidate, Deduction, Finds, Flow, Position, Premise, Purpose};
use checker::Checker;

/// From the Sudoku Exchange puzzle bank, which is in the public domain. They need forcing chains.
const HARD: [&str; 3] = [
    "..27.9.3.73....49..9..1...71..5.7..2..9.6.1..2..1.4..99...7..1..81....24.4.2.19..",
    ".2..3..188.....6...31...9...7...3...9.5.2.7.4...7...9...4...86...3.....978..4..2.",
    ".5.9.86..8....6..7..6.2......9....7.2.3...8.9.1....4......3.7..9..8....4..56.4.3.",
];

/// Arto Inkala's puzzle of 2012.
const NESTED: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

fn lesson(board: &Board) -> Lesson<'_> {
    let outcome = Solver::new().solve(board).unwrap();
    Lesson::new(
        board,
        outcome.unique().unwrap(),
        StepOptions::new(),
        &|| false,
    )
}

fn generated(recipe: Recipe, count: u64) -> Vec<Board> {
    Solver::new().generate(&recipe.seed(17), 0..count).unwrap()
}

fn assert_sound(checker: &Checker, step: &Deduction, lesson: &Lesson, board: &Board) {
    let is_right =
        |candidate: &Candidate| usize::from(lesson.solution[candidate.cell]) == candidate.value;
    assert!(
        step.place.iter().all(is_right) && !step.remove.iter().any(is_right),
        "{board}{step:?}"
    );
    if let Err(fault) = checker.check(step) {
        panic!("{fault}\n{board}{step:?}");
    }
}

/// Checks each step of a solve and, after every `list_every` steps, all the steps on offer. Gives the
/// names of their techniques.
fn check_solve(board: &Board, by: Option<Ladder>, list_every: usize) -> BTreeSet<&'static str> {
    let lesson = lesson(board);
    let mut position = lesson.position(board);
    let mut checker = Checker::new(board, position.structure);
    let solve = match by {
        Some(ladder) => lesson.solve(&position, ladder, Purpose::Explainer, u8::MAX),
        None => lesson.solve(
            &position,
            ladder::for_people(&position),
            Purpose::Teach,
            u8::MAX,
        ),
    };
    let mut seen = BTreeSet::new();
    for (step, number) in solve.steps.iter().zip(1..) {
        let mut on_offer = Vec::new();
        if number % list_every == 0 {
            on_offer = ladder::all(&position, lesson.finds(Purpose::List));
        }
        for step in on_offer.iter().chain([step]) {
            assert_sound(&checker, step, &lesson, board);
            seen.insert(step.technique.name());
        }
        checker.apply(step);
        position.apply(step);
    }
    assert_eq!(solve.is_finished, position.empty_count() == 0);
    seen
}

#[test]
fn classic_steps_follow_from_their_premises() {
    let mut boards = generated(Recipe::new(Geometry::CLASSIC).difficulty(Grade::Expert), 8);
    boards.extend(HARD.map(|line| line.parse::<Board>().unwrap()));
    let mut seen = BTreeSet::new();
    for board in &boards {
        seen.extend(check_solve(board, Some(ladder::EXPLAINER), usize::MAX));
        seen.extend(check_solve(board, None, 25));
    }
    for name in ["als-xz", "unique-rectangle", "nishio", "unit-forcing-chain"] {
        assert!(seen.contains(name), "{name}");
    }
}

#[test]
fn nested_chains_follow_from_their_premises() {
    let board: Board = NESTED.parse().unwrap();
    assert!(check_solve(&board, None, usize::MAX).contains("nested-forcing-chain"));
    // A cage, even one around a clue, calls for the techniques of Killers.
    let mut geometry = Geometry::CLASSIC;
    geometry
        .add_cage(Cage::new(Some(8), [Cell::new(1, 1)]).unwrap())
        .unwrap();
    let classic = board;
    let mut board = Board::new(geometry);
    for cell in classic.geometry().all_cells() {
        board.set_clue(cell, classic.value(cell)).unwrap();
    }
    assert!(check_solve(&board, None, usize::MAX).contains("nested-forcing-chain"));
}

#[test]
fn steps_hold_on_other_boards() {
    let mut diagonals = Geometry::CLASSIC;
    diagonals.add_diagonal(Diagonal::Main);
    diagonals.add_diagonal(Diagonal::Anti);
    let jigsaw: Board = include_str!("../../../../examples/jigsaw.txt")
        .parse()
        .unwrap();
    let mut knights = Geometry::CLASSIC;
    knights
        .add_variant(Variant::new("anti-knight", [], []).unwrap())
        .unwrap();
    let mut thermometers = Geometry::CLASSIC;
    for row in [1, 5] {
        let cells = (2..7).map(|col| Cell::new(row + col % 2, col));
        thermometers
            .add_variant(Variant::new("thermometer", cells, []).unwrap())
            .unwrap();
    }
    let sizes = [6, 8, 12].map(|size| Geometry::new(size).unwrap());
    let mut seen = BTreeSet::new();
    for geometry in
        sizes
            .into_iter()
            .chain([diagonals, jigsaw.geometry().clone(), knights, thermometers])
    {
        let count = if geometry.size() > 9 { 1 } else { 3 };
        for board in generated(Recipe::new(geometry), count) {
            seen.extend(check_solve(&board, None, 30));
        }
    }
    assert!(seen.contains("thermometer") && seen.len() > 25, "{seen:?}");
}

#[test]
fn steps_hold_on_fresh_jigsaws() {
    let mut seen = BTreeSet::new();
    for killer in [false, true] {
        for board in generated(
            Recipe::new(Geometry::CLASSIC).jigsaw(true).killer(killer),
            if killer { 1 } else { 3 },
        ) {
            seen.extend(check_solve(&board, None, 40));
        }
    }
    assert!(seen.contains("leftovers"), "{seen:?}");
}

#[test]
fn steps_hold_on_overlapping_grids() {
    let mut seen = BTreeSet::new();
    for (layout, rows, cols) in [
        ("samurai", 3, 3),
        ("butterfly", 3, 3),
        ("flower", 3, 3),
        ("samurai", 2, 3),
    ] {
        let recipe =
            Recipe::new(Geometry::with_layout(&layout.parse().unwrap(), rows, cols).unwrap());
        let mut boards = generated(recipe.clone().diagonal(rows == 2), 1);
        if layout == "butterfly" {
            boards.extend(generated(recipe.killer(true), 1));
        }
        for board in boards {
            seen.extend(check_solve(&board, None, 170));
        }
    }
    assert!(
        seen.contains("x-wing") && seen.contains("empty-rectangle") && seen.len() > 25,
        "{seen:?}"
    );
}

#[test]
#[ignore = "takes a minute"]
fn steps_hold_on_a_board_with_hundreds_of_houses() {
    let shogun = Geometry::with_layout(&"shogun".parse().unwrap(), 3, 3).unwrap();
    let board = Solver::new()
        .generate(&Recipe::new(shogun).seed(14), 0..1)
        .unwrap()
        .swap_remove(0);
    assert!(check_solve(&board, None, usize::MAX).contains("dynamic-forcing-chain"));
}

#[test]
fn steps_hold_under_every_variant_rule() {
    for kind in garns_rules::VARIANT_KINDS {
        let example = kind.form().example;
        let empty: Board = format!("2x3\n{}\n{example}", ". ".repeat(36))
            .parse()
            .unwrap();
        for board in generated(Recipe::new(empty.geometry().clone()), 2) {
            assert!(!check_solve(&board, None, 12).is_empty(), "{example}");
        }
    }
}

#[test]
fn a_claim_of_one_diagonal_leaves_the_middle_cell_to_the_other() {
    let line = ".......2....93..8........757.9.8.....856........3......2....6.1...........4.....7";
    let board: Board = format!(
        "3\n{}\ndiagonal main\ndiagonal anti",
        line.chars().join(" ")
    )
    .parse()
    .unwrap();
    assert!(check_solve(&board, None, 20).contains("hidden-single"));
}

/// A Killer in which some cages have no sum or are gone, two overlap, and clues make up for that.
fn untidy(killer: &Board) -> Board {
    let solution = Solver::new()
        .solve(killer)
        .unwrap()
        .unique()
        .unwrap()
        .clone();
    let mut geometry = killer.geometry().without_cages();
    let mut given = Vec::new();
    for (nth, cage) in killer.geometry().cages().iter().enumerate() {
        let cells = cage.cells().iter().copied();
        match nth % 8 {
            0 => given.extend(cells.skip(1)),
            1 => {
                geometry
                    .add_cage(Cage::new(None, cells.clone()).unwrap())
                    .unwrap();
                given.extend(cells.skip(1));
            }
            _ => geometry.add_cage(cage.clone()).unwrap(),
        }
    }
    let across = [3, 4, 5, 6].map(|col| Cell::new(5, col));
    let sum = across
        .iter()
        .map(|&cell| u32::from(solution.get(cell).unwrap()))
        .sum();
    geometry
        .add_cage(Cage::new(Some(sum), across).unwrap())
        .unwrap();
    let mut board = Board::new(geometry);
    for cell in given {
        board.set_clue(cell, solution.get(cell)).unwrap();
    }
    for (cell, value) in solution.filled() {
        if Solver::new().solve(&board).unwrap().unique().is_none() {
            board.set_clue(cell, Some(value)).unwrap();
        }
    }
    board
}

#[test]
fn killer_steps_follow_from_their_premises() {
    let killers = Recipe::new(Geometry::CLASSIC).killer(true);
    let mut boards = generated(killers.clone().difficulty(Grade::Expert), 2);
    boards.extend(boards.iter().map(untidy).collect::<Vec<_>>());
    boards.extend(generated(killers.difficulty(Grade::Extreme), 1));
    boards.extend(generated(
        Recipe::new(Geometry::new(6).unwrap()).killer(true),
        3,
    ));
    let mut seen = BTreeSet::new();
    for board in &boards {
        seen.extend(check_solve(board, None, 60));
    }
    for name in [
        "cage-split",
        "innie-outie-difference",
        "combination-conflict",
        "killer-triple",
        "contradiction",
    ] {
        assert!(seen.contains(name), "{name}");
    }
}

#[test]
fn the_steps_that_a_digit_needs_are_enough_for_it() {
    let classic = Recipe::new(Geometry::CLASSIC).difficulty(Grade::Expert);
    for puzzle in [
        generated(classic.clone(), 4),
        generated(classic.killer(true), 2),
    ]
    .concat()
    {
        let (lesson, mut board) = (lesson(&puzzle), puzzle.clone());
        for _ in 0..30 {
            let start = lesson.position(&board);
            let steps = lesson.hinted_steps(&start).steps;
            let mut checker = Checker::new(&board, start.structure);
            for step in &steps {
                assert_sound(&checker, step, &lesson, &board);
                checker.apply(step);
            }
            let placed = steps[steps.len() - 1].place.unwrap();
            board
                .set_entry(Cell::at(placed.cell, 9), Some(placed.value as u16))
                .unwrap();
        }
    }
}

#[test]
#[ignore = "reads ../shared"]
fn steps_hold_on_real_variant_puzzles() {
    let mut seen = BTreeSet::new();
    let path = concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/../../../shared/variants/approachable.tsv"
    );
    for line in std::fs::read_to_string(path).unwrap().lines().skip(1) {
        let board: Board = line.rsplit('\t').next().unwrap().parse().unwrap();
        seen.extend(check_solve(&board, None, usize::MAX));
    }
    assert!(seen.len() > 30, "{seen:?}");
}

#[test]
fn the_checker_refuses_a_step_that_lacks_a_premise_or_claims_too_much() {
    let board: Board = HARD[0].parse().unwrap();
    let lesson = lesson(&board);
    let position = lesson.position(&board);
    let checker = Checker::new(&board, position.structure);
    let steps = ladder::all(&position, lesson.finds(Purpose::List));
    let step = steps
        .iter()
        .find(|step| step.technique.name() == "xy-chain" || step.technique.name() == "x-chain")
        .unwrap();
    assert_eq!(checker.check(step), Ok(()));

    let is_needed = |premise| {
        let mut lacking = step.clone();
        lacking.premises.remove(premise);
        checker.check(&lacking).is_err()
    };
    assert!((0..step.premises.len()).any(is_needed));

    let mut greedy = step.clone();
    greedy.remove = position.all_candidates().collect();
    assert!(checker.check(&greedy).is_err());

    let Candidate { cell, value } = step.remove[0];
    let mut circular = step.clone();
    circular.premises.push(Premise::Cell {
        cell,
        values: position.candidates(cell).without(value),
    });
    assert!(checker.check(&circular).is_err());
}

#[test]
fn the_quick_searches_for_chains_agree_with_the_plain_ones() {
    let mut boards = generated(Recipe::new(Geometry::CLASSIC).difficulty(Grade::Expert), 10);
    boards.extend(generated(
        Recipe::new(Geometry::CLASSIC).difficulty(Grade::Extreme),
        2,
    ));
    boards.extend(generated(Recipe::new(Geometry::new(12).unwrap()), 1));
    let mut compared = 0;
    for board in &boards {
        let lesson = lesson(board);
        let mut position = lesson.position(board);
        while let Some(step) = ladder::first(
            &position,
            ladder::EXPLAINER,
            lesson.finds(Purpose::Explainer),
        ) {
            let found_by = |finder: &dyn Fn(&Position, &mut Finds) -> Flow| {
                let mut finds = lesson.finds(Purpose::Explainer);
                let _ = finder(&position, &mut finds);
                format!("{:?}", finds.found)
            };
            if step.difficulty >= 62 {
                assert_eq!(found_by(&simple::find), found_by(&simple::find_plainly));
                for finder in [
                    either_end::x_chain,
                    either_end::xy_chain,
                    either_end::alternating_chain,
                ] {
                    let [quick, plain] = [Purpose::Measure, Purpose::List].map(|purpose| {
                        let mut finds = lesson.finds(purpose);
                        let _ = finder(&position, &mut finds);
                        finds.found.first().map(|chain| chain.premises.len())
                    });
                    assert_eq!(quick, plain);
                }
                compared += 1;
            }
            if step.difficulty >= 75 {
                for strength in [Strength::Nishio, Strength::Static, Strength::DYNAMIC] {
                    assert_eq!(
                        found_by(&|position, finds| forcing::find(position, strength, finds)),
                        found_by(&|position, finds| forcing::find_plainly(
                            position, strength, finds
                        ))
                    );
                }
            }
            position.apply(&step);
        }
    }
    assert!(compared > 100, "{compared}");
}
