use fastrand::Rng;
use garns::{Clash, LiveBoard, Rule};
use itertools::Itertools;

use crate::{naive, random};

#[test]
fn the_changes_add_up_to_a_full_check() {
    let mut rng = Rng::with_seed(3);
    for _ in 0..200 {
        let mut live = LiveBoard::new(random::board(&mut rng, 9));
        let size = live.board().size();
        let mut tracked = live.board().findings().collect_vec();
        for _ in 0..60 {
            let cell = rng.choice(random::cells(size)).unwrap();
            let value = Some(rng.u16(..=size)).filter(|&value| value > 0);
            let change = match rng.bool() || live.board().clues().get(cell).is_some() {
                true => live.set_clue(cell, value).unwrap(),
                false => live.set_entry(cell, value).unwrap(),
            };
            for gone in change.vanished() {
                assert!(!change.appeared().contains(gone));
                tracked.remove(tracked.iter().position(|found| found == gone).unwrap());
            }
            tracked.extend_from_slice(change.appeared());
            tracked.sort_by_key(|found| (found.rule(), found.cell(), found.unit()));
            assert_eq!(tracked, live.board().findings().collect_vec());
        }
    }
}

#[test]
fn a_value_fits_when_it_clashes_with_nothing_and_keeps_the_sums() {
    let mut rng = Rng::with_seed(4);
    for _ in 0..400 {
        let live = LiveBoard::new(random::board(&mut rng, 9));
        let (board, all) = (live.board(), random::cells(live.board().size()));
        let cell = *rng.choice(&all).unwrap();
        for value in 1..=board.size() {
            let seen = all.iter().filter(|&&other| {
                board.value(other) == Some(value)
                    && naive::see_each_other(board.geometry(), cell, other)
            });
            let clashes = live.clashes(cell, value).unwrap();
            let clashing = clashes.iter().flat_map(Clash::cells).sorted().dedup();
            assert_eq!(clashing.collect_vec(), seen.collect_vec());

            let mut tried = live.clone();
            tried.set_clue(cell, Some(value)).unwrap();
            let breaks_sum = tried.board().findings().any(|found| {
                found.rule() == Rule::Sum
                    && (found.cell() == cell || found.related().contains(&cell))
            });
            let fits = live.candidates(cell).unwrap().contains(&value);
            assert_eq!(fits, clashes.is_empty() && !breaks_sum);
        }
    }
}

#[test]
fn it_says_when_it_is_solved() {
    let last = crate::cell("r4c4");
    let mut live = LiveBoard::new(crate::board("123434122143432.", ""));
    for (value, is_solved) in [(None, false), (Some(2), false), (Some(1), true)] {
        live.set_entry(last, value).unwrap();
        assert_eq!(live.is_solved(), is_solved);
    }
    assert!(!LiveBoard::new(crate::board("1234341221434321", "unchecked: fog")).is_solved());
}
