//! Damages puzzles, for the benchmark of repairs.

use garns::Board;
use itertools::{Itertools, iproduct};

const DIGITS: [&str; 9] = ["1", "2", "3", "4", "5", "6", "7", "8", "9"];
/// A token that cannot be read, and looks like no digit.
const UNREADABLE: &str = "W";

/// One way to misread a cell. An empty cell is `.`.
pub struct Slip {
    pub printed: String,
    pub read: String,
}

/// Slips that are equally often a wrong digit, an unreadable one, a dropped clue or a spurious clue.
/// Every digit is as likely as the next, so Garns's knowledge of their shapes is no help.
pub fn even_slips() -> Vec<Slip> {
    let mut slips = Vec::new();
    for (digit, other) in iproduct!(DIGITS, DIGITS).filter(|(a, b)| a != b) {
        for (printed, read) in [
            (digit, other),
            (digit, UNREADABLE),
            (digit, "."),
            (".", digit),
        ] {
            slips.push(Slip {
                printed: printed.into(),
                read: read.into(),
            });
        }
    }
    slips
}

/// Where the neighbour lies that a clue may change places with.
#[derive(Clone, Copy)]
pub enum Neighbours {
    InRow,
    InRowOrColumn,
}

/// The tokens of a puzzle after `count` slips of a typist, each in cells of its own. Half of them put
/// any digit for a clue, and half make a clue change places with a neighbour, which may be empty.
pub fn mistype(
    puzzle: &Board,
    count: usize,
    neighbours: Neighbours,
    random: &mut fastrand::Rng,
) -> Vec<String> {
    let printed = tokens(puzzle);
    let mut read = printed.clone();
    for _ in 0..count {
        let is_intact = |index: usize| read[index] == printed[index];
        if random.bool() {
            let clues = (0..81).filter(|&index| is_intact(index) && printed[index] != ".");
            let index = random.choice(clues.collect_vec()).expect("a clue is left");
            let others = DIGITS.into_iter().filter(|digit| *digit != printed[index]);
            let other = random.choice(others.collect_vec());
            read[index] = other.expect("there are nine digits").into();
        } else {
            let mut pairs = (0..81)
                .filter(|a| a % 9 < 8)
                .map(|a| (a, a + 1))
                .collect_vec();
            if matches!(neighbours, Neighbours::InRowOrColumn) {
                pairs.extend((0..72).map(|a| (a, a + 9)));
            }
            pairs.retain(|&(a, b)| is_intact(a) && is_intact(b) && printed[a] != printed[b]);
            let (a, b) = random.choice(pairs).expect("a clue is left");
            read.swap(a, b);
        }
    }
    read
}

/// The clues of a 9 × 9 puzzle, one token for each cell.
pub fn tokens(puzzle: &Board) -> Vec<String> {
    let tokens = puzzle.clues().values().map(|value| match value {
        0 => ".".to_owned(),
        _ => value.to_string(),
    });
    tokens.collect()
}

/// The tokens of a puzzle after `count` slips from `pool`, each in a different cell.
pub fn damage(
    puzzle: &Board,
    count: usize,
    pool: &[Slip],
    random: &mut fastrand::Rng,
) -> Vec<String> {
    let printed = tokens(puzzle);
    let mut read = printed.clone();
    let mut made = 0;
    while made < count {
        let slip = &pool[random.usize(..pool.len())];
        let cells = printed.iter().zip(&read);
        let intact = cells.positions(|(printed, read)| printed == read && *read == slip.printed);
        if let Some(index) = random.choice(intact.collect_vec()) {
            read[index] = slip.read.clone();
            made += 1;
        }
    }
    read
}
