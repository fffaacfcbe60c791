//! A seed keeps its puzzle. To change `written/seeds.tsv` is a break, which CHANGELOG.md must announce.

use garns::{Board, Diagonal, Geometry, OutputFormat, Recipe, Solver, Writer};
use itertools::Itertools;

/// The 64-bit FNV-1a hash, which is the same everywhere and for ever.
fn digest(text: &str) -> String {
    let mut hash: u64 = 0xcbf2_9ce4_8422_2325;
    for byte in text.bytes() {
        hash = (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    }
    format!("{hash:016x}")
}

fn geometry(name: &str) -> Geometry {
    match name {
        "jigsaw" => {
            let board: Board = include_str!("../../../../examples/jigsaw.txt")
                .parse()
                .unwrap();
            board.geometry().clone()
        }
        "diagonals" => {
            let mut geometry = Geometry::new(9).unwrap();
            geometry.add_diagonal(Diagonal::Main);
            geometry.add_diagonal(Diagonal::Anti);
            geometry
        }
        side => Geometry::new(side.parse().unwrap()).unwrap(),
    }
}

#[test]
fn seeds_keep_their_puzzles() {
    let mut compared = 0;
    for row in include_str!("../written/seeds.tsv").lines().skip(1) {
        let [shape, symmetry, clues, killer, digests] = row.split('\t').collect_array().unwrap();
        let recipe = Recipe::new(geometry(shape))
            .symmetry(symmetry.parse().ok())
            .clues(clues.parse().ok())
            .killer(killer == "killer");
        for (expected, seed) in digests.split(' ').zip(0..) {
            let puzzles = Solver::new()
                .generate(&recipe.clone().seed(seed), 0..1)
                .unwrap();
            let text = Writer::new(OutputFormat::Json).text(&puzzles[0]).unwrap();
            assert_eq!(
                digest(&text),
                expected,
                "{shape} {symmetry} {clues} {killer}, seed {seed}"
            );
            compared += 1;
        }
    }
    assert!(compared > 300);
}
