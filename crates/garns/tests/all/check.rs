use fastrand::Rng;
use garns::{Cell, Geometry, Rule};

use crate::{board, codes, naive, random};

#[test]
fn the_checker_agrees_with_all_pairs() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..1500 {
        let board = random::board(&mut rng, 12);
        let mut found = codes(board.findings());
        found.dedup();
        assert_eq!(found, naive::codes(&board), "{board:?}");
    }
}

#[test]
fn one_cell_agrees_with_all_pairs() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..1500 {
        let board = random::board(&mut rng, 9);
        let all = random::cells(board.size());
        let cell = *rng.choice(&all).unwrap();
        let repeats = |&letter: &char| {
            let equal =
                |other: &&Cell| **other != cell && board.value(**other) == board.value(cell);
            all.iter()
                .filter(equal)
                .any(|&other| naive::share(board.geometry(), letter, cell, other))
        };
        let expected: String = match board.value(cell) {
            None => "e".into(),
            Some(_) => "rcbdk".chars().filter(repeats).collect(),
        };
        let failed = board.check_cell(cell).unwrap().failed();
        assert_eq!(
            failed.into_iter().map(Rule::letter).collect::<String>(),
            expected
        );
    }
}

#[test]
fn a_cage_of_7_can_have_a_wrong_sum_or_a_repeat() {
    let cage = "cage 7 r1c3 r1c4 r2c4";
    let with = |values: [char; 3]| {
        let [a, b, c] = values;
        codes(board(&format!("{:.<81}", format!("..{a}{b}........{c}")), cage).findings())
    };
    assert_eq!(with(['1', '2', '5']), ["s1,3"]);
    assert_eq!(with(['2', '3', '2']), ["k2,4"]);
}

#[test]
fn regions_that_are_boxes_are_called_boxes() {
    let labels = [7, 7, 1, 1, 7, 7, 1, 1, 3, 3, 2, 2, 3, 3, 2, 2];
    assert_eq!(Geometry::with_regions(&labels), Geometry::new(4));
    assert!(Geometry::with_regions(&[0, 0, 0, 1]).is_err());
}
