//! A seed keeps its puzzle. To change `written/seeds.tsv` is a break, which CHANGELOG.md must announce.

use garns::{Board, Geometry, OutputFormat, Recipe, Solver, Writer};
use itertools::Itertools;

/// The 64-bit FNV-1a hash, which is the same everywhere and for ever.
fn digest(text: &str) -> String {
    let mut hash: u64 = 0xcbf2_9ce4_8422_2325;
    for byte in text.bytes() {
        hash = (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    }
    format!("{hash:016x}")
}

fn recipe(shape: &str) -> Recipe {
    let geometry = match shape {
        "fresh-regions" => return Recipe::new(Geometry::CLASSIC).jigsaw(true),
        "samurai" => Geometry::with_layout(&shape.parse().unwrap(), 3, 3).unwrap(),
        "jigsaw" => {
            let board: Board = include_str!("../../../../examples/jigsaw.txt")
                .parse()
                .unwrap();
            board.geometry().clone()
        }
        "diagonals" => return Recipe::new(Geometry::CLASSIC).diagonal(true),
        side => Geometry::new(side.parse().unwrap()).unwrap(),
    };
    Recipe::new(geometry)
}

#[test]
fn seeds_keep_their_puzzles() {
    let mut compared = 0;
    for row in include_str!("../written/seeds.tsv").lines().skip(1) {
        let [shape, symmetry, clues, killer, digests] = row.split('\t').collect_array().unwrap();
        let recipe = recipe(shape)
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
