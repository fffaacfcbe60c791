//! Lists the sets of distinct values that make a sum, for the engines and the steps.
//!
//! A set of numbers is a `u128` that has bit `n` for the number `n`.
//!
//! `killer/choice.rs` in `garns-rules` answers the same question for users, and must count and list
//! lazily with up to 128 digits. The solvers want only short lists, for many cages, so this version
//! builds no table and gives up on a long list.

/// Every set of `count` of the `free` numbers that adds up to `sum`, with the sets that have the
/// lowest numbers first. Gives `None` if there are more than `most`.
pub fn combinations(free: u128, count: usize, sum: usize, most: usize) -> Option<Vec<u128>> {
    let mut numbers = Vec::with_capacity(free.count_ones() as usize);
    let mut rest = free;
    while rest != 0 {
        numbers.push(rest.trailing_zeros() as usize);
        rest &= rest - 1;
    }
    let mut found = Vec::new();
    extend(0, &numbers, count, sum, &mut |set| {
        found.push(set);
        found.len() <= most
    })
    .then_some(found)
}

/// Visits each way to add `count` of the ascending `numbers` to `chosen`, so that those added make
/// `sum`. As soon as `visit` returns false, the search stops and returns false too.
fn extend(
    chosen: u128,
    numbers: &[usize],
    count: usize,
    sum: usize,
    visit: &mut dyn FnMut(u128) -> bool,
) -> bool {
    let Some(spare) = numbers.len().checked_sub(count) else {
        return true;
    };
    let least: usize = numbers[..count].iter().sum();
    let most: usize = numbers[spare..].iter().sum();
    if sum < least || sum > most {
        return true;
    }
    if count == 0 {
        return visit(chosen);
    }
    let (lowest, others) = (numbers[0], &numbers[1..]);
    extend(chosen | 1 << lowest, others, count - 1, sum - lowest, visit)
        && extend(chosen, others, count, sum, visit)
}

#[test]
fn it_lists_each_set_once_or_gives_up() {
    let all_but_two = 0b11_1111_1010;
    let sets = [1 << 1 | 1 << 9, 1 << 3 | 1 << 7, 1 << 4 | 1 << 6];
    assert_eq!(combinations(all_but_two, 2, 10, 3).unwrap(), sets);
    assert_eq!(combinations(all_but_two, 2, 10, 2), None);
    assert_eq!(combinations(all_but_two, 2, 3, 3), Some(vec![]));
    assert_eq!(combinations(all_but_two, 0, 0, 3), Some(vec![0]));
}
