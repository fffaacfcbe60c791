//! Holds the quick search to the exhaustive one, and every form to the twins that must share it.

use fastrand::Rng;
use garns::{Recipe, Solver};
use garns_rules::{Cage, Cell, Diagonal, Geometry};

use super::{ClueMatrix, exhaustive, minlex};
use crate::board::Board;

fn shuffled(count: usize, rng: &mut Rng) -> Vec<usize> {
    let mut items: Vec<usize> = (0..count).collect();
    rng.shuffle(&mut items);
    items
}

fn shuffled_lines(groups: u16, lines: u16, rng: &mut Rng) -> Vec<usize> {
    let (mut order, lines) = (Vec::new(), usize::from(lines));
    for group in shuffled(groups.into(), rng) {
        order.extend(shuffled(lines, rng).iter().map(|line| group * lines + line));
    }
    order
}

fn random_twin(board: &Board, rng: &mut Rng) -> Board {
    let (height, width) = board.geometry.box_shape().unwrap();
    let side = board.geometry.side();
    let (rows, cols) = (
        shuffled_lines(width, height, rng),
        shuffled_lines(height, width, rng),
    );
    let (labels, transposes) = (shuffled(side, rng), rng.bool());
    let mut clues = vec![0; side * side];
    for (cell, value) in board.clues.filled() {
        let (row, col) = (rows[cell.index(side) / side], cols[cell.index(side) % side]);
        let index = if transposes {
            col * side + row
        } else {
            row * side + col
        };
        clues[index] = labels[usize::from(value) - 1] as u16 + 1;
    }
    let (height, width) = if transposes {
        (width, height)
    } else {
        (height, width)
    };
    Board::with_clues(Geometry::with_boxes(height, width).unwrap(), &clues).unwrap()
}

/// Some cells of a solved grid.
fn random_board(height: u16, width: u16, percent: u32, rng: &mut Rng) -> Board {
    let geometry = Geometry::with_boxes(height, width).unwrap();
    let solver = Solver::new();
    let mut board = garns::Board::new(geometry.clone());
    if geometry.size() <= 9 {
        let recipe = Recipe::new(geometry.clone()).seed(rng.u64(..));
        board = solver.generate(&recipe, 0..1).unwrap().remove(0);
    }
    let outcome = solver.solve(&board).unwrap();
    let solution = outcome.any().unwrap().values();
    let clues: Vec<u16> = solution
        .map(|value| if rng.u32(..100) < percent { value } else { 0 })
        .collect();
    Board::with_clues(geometry, &clues).unwrap()
}

#[test]
fn the_quick_search_agrees_with_the_exhaustive_one() {
    let mut rng = Rng::with_seed(1);
    for (height, width, boards) in [(2, 2, 300), (2, 3, 100), (3, 2, 20), (2, 4, 5), (3, 3, 5)] {
        for nth in 0..boards {
            let board = random_board(height, width, [30, 100, 8, 50, 20][nth % 5], &mut rng);
            let puzzle = ClueMatrix::new(&board.clues, height.into(), width.into());
            let quick = minlex::least(&puzzle);
            assert!(quick.is_some(), "{board}");
            assert_eq!(quick, exhaustive::least(&puzzle), "{board}");
        }
    }
}

#[test]
fn twins_share_their_form_and_other_puzzles_do_not() {
    let mut rng = Rng::with_seed(2);
    for (height, width, boards) in [(3, 3, 200), (3, 2, 50), (3, 4, 10), (4, 4, 10)] {
        for _ in 0..boards {
            let board = random_board(height, width, rng.u32(20..45), &mut rng);
            let mut twin = random_twin(&board, &mut rng);
            assert_eq!(twin.canonical(), board.canonical(), "{board}");
            assert_eq!(twin.twin_key(), board.twin_key());
            let (clue, _) = twin.clues.filled().next().unwrap();
            twin.set_clue(clue, None).unwrap();
            assert_ne!(twin.twin_key(), board.twin_key());
        }
    }
}

#[test]
fn full_grids_have_one_key_exactly_when_they_have_one_form() {
    let mut rng = Rng::with_seed(4);
    let mut sorted = 0;
    for (height, width, boards) in [(2, 2, 20), (3, 2, 60), (2, 4, 10), (3, 3, 40)] {
        let grids = Vec::from_iter((0..boards).map(|_| random_board(height, width, 100, &mut rng)));
        let mut seen = Vec::new();
        for grid in grids
            .iter()
            .flat_map(|grid| [grid.clone(), random_twin(grid, &mut rng)])
        {
            sorted += usize::from(super::full::sorted(&ClueMatrix::of(&grid).unwrap()).is_some());
            let (key, form) = (grid.twin_key(), grid.canonical());
            for (other_key, other_form) in &seen {
                assert_eq!(*other_key == key, *other_form == form, "{grid}");
            }
            seen.push((key, form));
        }
    }
    assert!(sorted > 70, "{sorted}");
}

#[test]
fn a_board_that_repeats_a_value_has_a_least_form_too() {
    let with_clues = |clues| Board::with_clues(Geometry::new(4).unwrap(), clues).unwrap();
    let board = with_clues(&[3, 3, 0, 0, 0, 0, 0, 0, 0, 2, 0, 0, 0, 0, 0, 0]);
    let least = with_clues(&[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 2, 0, 1]);
    assert_eq!(board.canonical(), least);
    assert_eq!(
        random_twin(&board, &mut Rng::with_seed(3)).canonical(),
        board.canonical()
    );
}

#[test]
fn other_rules_turn_with_the_board_and_sums_keep_their_values() {
    let board = |diagonal, cage: [(u16, u16); 2], clue: (u16, u16), value| {
        let mut geometry = Geometry::new(6).unwrap();
        geometry.add_diagonal(diagonal);
        let cells = cage.map(|(row, col)| Cell::new(row, col));
        geometry
            .add_cage(Cage::new(Some(5), cells).unwrap())
            .unwrap();
        let mut board = Board::new(geometry);
        board
            .set_clue(Cell::new(clue.0, clue.1), Some(value))
            .unwrap();
        board.twin_key()
    };
    let original = board(Diagonal::Main, [(1, 1), (1, 2)], (2, 3), 4);
    assert_eq!(original, board(Diagonal::Anti, [(1, 6), (1, 5)], (2, 4), 4));
    assert_ne!(original, board(Diagonal::Main, [(1, 6), (1, 5)], (2, 4), 4));
    assert_ne!(original, board(Diagonal::Main, [(1, 1), (1, 2)], (2, 3), 3));
}

#[test]
fn every_form_keeps_the_number_of_solutions() {
    for text in [
        include_str!("../../../../examples/jigsaw.txt"),
        include_str!("../../../../examples/killer.txt"),
        include_str!("../../../../examples/thermometer.txt"),
        include_str!("../../../../examples/large.txt"),
    ] {
        let board: garns::Board = text.parse().unwrap();
        let (canonical, solver) = (board.canonical(), Solver::new());
        assert_eq!(canonical.canonical(), canonical);
        assert_eq!(
            solver.count_solutions(&canonical, 5),
            solver.count_solutions(&board, 5)
        );
    }
}

#[test]
fn a_board_with_an_unchecked_rule_is_the_twin_of_none() {
    let mut board: garns::Board = "3...........4..2".parse().unwrap();
    board.add_unchecked("zipper").unwrap();
    assert_eq!((board.canonical(), board.twin_key()), (board, None));
}

#[test]
fn fog_sets_a_puzzle_apart() {
    let plain: garns::Board = "3...........4..2".parse().unwrap();
    let json = garns::Writer::new(garns::OutputFormat::Json)
        .text(&plain)
        .unwrap();
    let foggy: garns::Board = json
        .replacen('{', r#"{"markings":["fog"],"#, 1)
        .parse()
        .unwrap();
    assert_ne!(foggy.twin_key(), plain.twin_key());
}
