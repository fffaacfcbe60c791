use fastrand::Rng;
use garns::CageQuery;
use itertools::Itertools;

use crate::{board, cell, naive, random};

#[test]
fn combinations_agree_with_brute_force() {
    let mut rng = Rng::with_seed(5);
    for _ in 0..3000 {
        let (max, size) = (rng.u16(1..=12), rng.usize(1..=6));
        let sum = rng.u32(..=size as u32 * u32::from(max));
        let [exclude, require] =
            [4, 3].map(|most| (0..rng.u8(..most)).map(|_| rng.u16(1..=max)).collect_vec());
        let expected = (1..=max)
            .combinations(size)
            .filter(|digits| u32::from(digits.iter().sum::<u16>()) == sum)
            .filter(|digits| !exclude.iter().any(|digit| digits.contains(digit)))
            .filter(|digits| require.iter().all(|digit| digits.contains(digit)))
            .collect_vec();
        let query = CageQuery::new(sum, size)
            .max(max)
            .exclude(exclude)
            .require(require);
        let found = query.combinations().unwrap();
        assert_eq!(found.iter().collect_vec(), expected, "{query:?}");
        assert_eq!(found.count(), expected.len() as u128);
        assert_eq!(found.reason().is_some(), expected.is_empty());
        let having = |digit: &u16| {
            expected
                .iter()
                .filter(|digits| digits.contains(digit))
                .count()
        };
        let in_every = (1..=max).filter(|digit| having(digit) == expected.len().max(1));
        assert_eq!(found.in_every(), in_every.collect_vec());
        assert_eq!(
            found.in_none(),
            (1..=max).filter(|digit| having(digit) == 0).collect_vec()
        );
    }
}

#[test]
fn the_counts_of_all_sums_make_the_binomial() {
    let count = |sum| {
        CageQuery::new(sum, 10)
            .max(100)
            .combinations()
            .unwrap()
            .count()
    };
    assert_eq!((0..1000).map(count).sum::<u128>(), 17_310_309_456_440);
}

#[test]
fn a_vast_list_streams() {
    let found = CageQuery::new(2525, 50).max(100).combinations().unwrap();
    assert_eq!(
        found.iter().next(),
        Some((1..=25).chain(76..=100).collect())
    );
}

#[test]
fn placement_agrees_with_brute_force() {
    let mut rng = Rng::with_seed(6);
    for _ in 0..1500 {
        let board = random::board(&mut rng, 8);
        let Some(cage) = board.geometry().cages().first() else {
            continue;
        };
        let all = random::cells(board.size());
        let allows = |cell, value| match board.value(cell) {
            Some(held) => held == value,
            None => !all.iter().any(|&other| {
                board.value(other) == Some(value)
                    && naive::see_each_other(board.geometry(), cell, other)
            }),
        };
        let fillings = (1..=board.size())
            .permutations(cage.cells().len())
            .filter(|values| {
                cage.sum()
                    .is_none_or(|sum| sum == u32::from(values.iter().sum::<u16>()))
            })
            .filter(|values| {
                cage.cells()
                    .iter()
                    .zip(values)
                    .all(|(&cell, &value)| allows(cell, value))
            })
            .collect_vec();

        let fit = board.cage_fits(cage.cells()[0]).unwrap().remove(0);
        let sets = fillings
            .iter()
            .map(|values| values.iter().copied().sorted().collect_vec());
        assert_eq!(
            fit.combinations().collect_vec(),
            sets.sorted().dedup().collect_vec()
        );
        assert_eq!(fit.reason().is_some(), fillings.is_empty());
        for (cell, candidates) in fit.candidates() {
            let position = cage.cells().iter().position(|other| other == cell).unwrap();
            let expected = fillings
                .iter()
                .map(|values| values[position])
                .sorted()
                .dedup();
            assert_eq!(*candidates, expected.collect_vec());
        }
    }
}

#[test]
fn placement_is_a_matching_and_not_a_filter() {
    // Each of 1, 2 and 4 has a cell, but r1c1 and r1c2 can both take only the 4.
    let board = board(&format!("{:.<81}", ".........12"), "cage 7 r1c1 r1c2 r1c4");
    assert_eq!(
        board.cage_fits(cell("r1c1")).unwrap()[0]
            .combinations()
            .len(),
        0
    );
}

#[test]
fn a_cage_with_more_cells_than_values_is_told_so() {
    let cause = "a cage of 5 cells needs that many distinct digits, and has only 4 to choose from";
    for sum in ["?", "15"] {
        let cage = format!("cage {sum} r1c1 r1c2 r1c3 r2c1 r2c2");
        let board = crate::board(&".".repeat(16), &cage);
        let fits = board.cage_fits(crate::cell("r1c1")).unwrap();
        assert_eq!(fits[0].reason().unwrap().to_string(), cause);
        let audit = garns::Solver::new().audit(&board).unwrap();
        assert!(audit.reason().unwrap().to_string().ends_with(cause));
    }
}
