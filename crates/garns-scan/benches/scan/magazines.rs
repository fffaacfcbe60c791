//! How well whole magazines are archived. `cargo xtask bench scan` has them drawn first.

use std::path::Path;

use crate::magazine::MagazineScore;

pub fn run() {
    let drawn = std::fs::read_dir(Path::new(env!("CARGO_TARGET_TMPDIR")).join("magazines"));
    let drawn = drawn.expect("`cargo xtask bench scan` should have drawn the magazines");
    let drawn: Vec<_> = drawn.map(|entry| entry.unwrap().path()).collect();
    let shared = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/magazine");
    println!(
        "\n| Magazines | Puzzles | Exact | Number right | Answer right | Left in doubt | Errata | Found | False |"
    );
    println!("|---|---|---|---|---|---|---|---|---|");
    let mut sets = vec![(format!("{} drawn in random styles", drawn.len()), drawn)];
    sets.extend(
        shared
            .exists()
            .then(|| ("One from `../shared`".to_owned(), vec![shared])),
    );
    for (name, folders) in sets {
        let mut score = MagazineScore::default();
        folders.iter().for_each(|folder| score.add(folder));
        let MagazineScore {
            puzzles,
            exact,
            numbers,
            answers,
            in_doubt,
            errata,
            errata_found,
            false_errata,
        } = score;
        println!(
            "| {name} | {puzzles} | {exact} | {numbers} | {answers} | {in_doubt} | {errata} | {errata_found} | {false_errata} |"
        );
    }
}
