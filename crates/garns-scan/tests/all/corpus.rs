//! Holds the scanner to its accuracy on the labelled pictures.

use std::path::Path;

use crate::magazine::MagazineScore;
use crate::truth::score;

/// Each folder comes with how many of its boards must be exact, must have exact clues too, and must be sure.
fn require(folders: &[(&str, [usize; 3])]) {
    for (folder, least) in folders {
        let score = score(folder);
        let counts = [score.exact, score.exact_clues, score.sure];
        let is_enough = counts
            .iter()
            .zip(least)
            .all(|(count, least)| count >= least);
        assert!(score.boards > 0 && is_enough, "{folder}: {counts:?}");
        assert_eq!(score.wrongly_sure, 0, "{folder}");
    }
}

#[test]
#[ignore = "reads ../shared, or the clones in GARNS_CLONES"]
fn held_out_puzzles_are_read() {
    require(&[
        ("wicht", [35, 33, 32]),
        ("kubiesa", [48, 45, 31]),
        ("rozet", [18, 18, 0]),
    ]);
}

#[test]
#[ignore = "reads ../shared, or the clones in GARNS_CLONES"]
fn other_sources_are_read() {
    require(&[
        // All that is asked here is that no wrong board is called sure.
        ("wicht-mixed", [0, 0, 0]),
        ("alexdej", [28, 24, 21]),
        ("seavey", [24, 24, 17]),
        ("jigsaw", [19, 19, 19]),
        ("pdf", [18, 18, 17]),
    ]);
}

#[test]
#[ignore = "reads ../shared"]
fn a_scanned_magazine_gives_every_puzzle_number_answer_and_erratum() {
    let mut score = MagazineScore::default();
    score.add(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/magazine"));
    assert_eq!(
        [score.puzzles, score.exact, score.numbers, score.answers],
        [25; 4]
    );
    assert_eq!(
        [
            score.errata,
            score.errata_found,
            score.false_errata,
            score.in_doubt
        ],
        [3, 3, 0, 0]
    );
}
