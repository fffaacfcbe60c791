//! Holds the scanner to its accuracy on the labelled pictures.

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
        ("wicht", [35, 32, 22]),
        ("kubiesa", [48, 47, 31]),
        ("rozet", [15, 15, 0]),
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
        ("pdf", [18, 18, 17]),
    ]);
}
