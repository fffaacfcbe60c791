use garns::{Board, ErrorKind, Geometry, Outcome, Reader, Solver};
use itertools::Itertools;

use crate::corpus::{shared, table};
use crate::{board, cell, codes};

fn solve(board: &Board) -> Outcome {
    Solver::new().solve(board).unwrap()
}

fn line(grid: &garns::Grid) -> String {
    grid.values().join("")
}

#[test]
fn known_counts() {
    let count = |board: &Board| Solver::new().count_solutions(board, u64::MAX).unwrap();
    assert_eq!(count(&board(&".".repeat(16), "")), Some(288));
    assert_eq!(count(&board("12343...........", "")), Some(6));
    assert_eq!(
        count(&board("12343...........", "diagonal main anti")),
        Some(1)
    );
    assert_eq!(count(&board("12....3.........", "")), Some(0));
    assert_eq!(
        count(&board("2...............", "cage 4 r1c1 r1c2")),
        Some(0)
    );
    assert_eq!(count(&board(&format!("{:.<81}", "11"), "")), Some(0));
    assert_eq!(
        count(&board(&".".repeat(16), "cage ? r1c1 r1c2 r1c3 r1c4 r2c1")),
        Some(0)
    );
    assert_eq!(
        count(&board(&".".repeat(16), "cage 4000000000 r1c1 r1c2")),
        Some(0)
    );
}

#[test]
fn an_ambiguous_puzzle_shows_two_solutions_and_where_they_differ() {
    let outcome = solve(&board("..343412..434321", ""));
    let Outcome::Ambiguous(first, second) = &outcome else {
        panic!("{outcome:?}")
    };
    assert_eq!(
        [first, second].map(line).into_iter().sorted().collect_vec(),
        ["1234341221434321", "2134341212434321"]
    );
    assert_eq!(
        outcome.differing(),
        ["r1c1", "r1c2", "r3c1", "r3c2"].map(cell)
    );
}

#[test]
fn entries_do_not_count_and_are_held_to_the_solution() {
    let board = board(".2.43.....4..3.1", "entries r2c3=2");
    let outcome = solve(&board);
    assert_eq!(
        outcome.unique().map(line).as_deref(),
        Some("1234341221434321")
    );
    assert!(board.is_valid());
    assert_eq!(codes(board.mistakes(outcome.unique().unwrap())), ["w2,3"]);
}

#[test]
fn a_sparse_board_with_no_solution_is_settled_in_any_shuffle() {
    let norvig =
        ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........";
    let mut rng = fastrand::Rng::with_seed(12);
    for round in 0..20 {
        let [rows, cols] = [(); 2].map(|()| {
            let mut groups = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
            groups.iter_mut().for_each(|group| rng.shuffle(group));
            rng.shuffle(&mut groups);
            groups.concat()
        });
        let at = |(row, col): (&usize, &usize)| {
            if round % 2 == 0 {
                row * 9 + col
            } else {
                col * 9 + row
            }
        };
        let cells = rows
            .iter()
            .cartesian_product(&cols)
            .map(|pair| &norvig[at(pair)..][..1])
            .join("");
        assert_eq!(solve(&board(&cells, "")), Outcome::Unsolvable);
    }
}

#[test]
fn empty_and_nearly_empty_boards_are_ambiguous_up_to_the_limit() {
    for (size, clue) in [
        (9, None),
        (16, Some(7)),
        (25, Some(7)),
        (36, Some(7)),
        (64, None),
    ] {
        let mut board = Board::new(Geometry::new(size).unwrap());
        board.set_clue(cell("r2c3"), clue).unwrap();
        let Outcome::Ambiguous(first, second) = solve(&board) else {
            panic!("{size}")
        };
        assert_ne!(first, second);
        assert!(
            Board::with_clues(board.geometry().clone(), &second.values().collect_vec())
                .unwrap()
                .is_valid()
        );
    }
    let too_large = Board::new(Geometry::new(81).unwrap());
    assert_eq!(
        Solver::new().solve(&too_large).unwrap_err().kind(),
        ErrorKind::Limit
    );
}

#[test]
fn a_stopped_search_and_an_unchecked_rule_give_unknown() {
    let stopped = Solver::new().stop_when(|| true);
    for size in [9, 12, 25] {
        assert_eq!(
            stopped.count_solutions(&Board::new(Geometry::new(size).unwrap()), u64::MAX),
            Ok(None)
        );
    }
    assert_eq!(
        solve(&board(".2.43.....4..3.1", "unchecked: thermometer")),
        Outcome::Unknown(None)
    );
}

#[test]
fn a_value_out_of_range_makes_only_its_own_puzzle_unsolvable() {
    let mut clues = [0; 3 * 81];
    clues[100] = 10;
    let counts = Solver::new().count_solutions_each(&Geometry::new(9).unwrap(), &clues, 3);
    assert_eq!(counts, Ok(vec![Some(3), Some(0), Some(3)]));
}

#[test]
#[ignore = "reads ../shared"]
fn the_killers_have_their_known_answers() {
    let (puzzles, answers) = (shared("puzzles/killers.txt"), table("puzzles/killers.tsv"));
    for (draft, answer) in Reader::new(&puzzles[..]).zip_eq(answers) {
        let (board, name) = (draft.unwrap().into_board().unwrap(), &answer["name"]);
        let found = match solve(&board) {
            Outcome::Unique(solution) => vec![solution],
            Outcome::Ambiguous(first, second) => vec![first, second],
            _ => vec![],
        };
        assert_eq!(found.len().to_string(), answer["solutions"], "{name}");
        if let [only] = &found[..] {
            assert_eq!(line(only), answer["solution"], "{name}");
        }
        // An ambiguous puzzle may have further solutions, so the published one need not be among these.
        let published: Board = answer["solution"].parse().unwrap();
        let mut solutions = found.iter().chain([published.clues()]);
        assert!(solutions.all(|grid| board.is_solved_by(grid)), "{name}");
        assert!(found.iter().map(line).all_unique(), "{name}");
    }
}

#[test]
#[ignore = "reads ../shared"]
fn the_sets_are_unique_or_ambiguous_as_known() {
    for (set, status, most) in [
        ("17-clue", "unique", 1000),
        ("hardest-1106", "unique", 375),
        ("ambiguous", "ambiguous", 1000),
        ("16x16", "unique", 12),
        ("25x25", "unique", 3),
    ] {
        let puzzles = shared(&format!("puzzles/{set}.txt"));
        let statuses = Reader::new(&puzzles[..])
            .take(most)
            .map(|draft| solve(draft.unwrap().board()).status());
        assert_eq!(statuses.collect_vec(), vec![status; most], "{set}");
    }
}
