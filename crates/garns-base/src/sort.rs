//! Sorting for the places where speed does not matter.
//!
//! The standard library's sort is compiled anew, at about 8 KB, for each type and each comparison.
//! These functions share one copy, which shortens the build and the page's download.

use std::cmp::Ordering;

/// The items in ascending order. Equal ones keep their order.
pub fn sorted<T: Ord>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    sorted_by(items, T::cmp)
}

/// The items in ascending order of their keys. Equal ones keep their order.
pub fn sorted_by_key<T, K: Ord>(
    items: impl IntoIterator<Item = T>,
    key: impl Fn(&T) -> K,
) -> Vec<T> {
    sorted_by(items, |a, b| key(a).cmp(&key(b)))
}

/// The items in the order that `compare` gives. Equal ones keep their order.
pub fn sorted_by<T>(
    items: impl IntoIterator<Item = T>,
    compare: impl Fn(&T, &T) -> Ordering,
) -> Vec<T> {
    let mut items: Vec<T> = items.into_iter().collect();
    if items.len() < 2 {
        return items;
    }
    let order = order_of(items.len(), &|a, b| compare(&items[a], &items[b]));
    for (a, b) in swaps_for(order) {
        items.swap(a, b);
    }
    items
}

/// For each place in the sorted list, the position of the item that belongs there.
fn order_of(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut order: Vec<usize> = (0..count).collect();
    order.sort_by(|&a, &b| compare(a, b));
    order
}

/// The swaps that bring the items into `order`, found by following each cycle of that permutation.
fn swaps_for(mut order: Vec<usize>) -> Vec<(usize, usize)> {
    let mut swaps = Vec::new();
    for start in 0..order.len() {
        let mut place = start;
        while order[place] != start {
            let source = std::mem::replace(&mut order[place], place);
            swaps.push((place, source));
            place = source;
        }
        order[place] = place;
    }
    swaps
}

#[test]
fn it_agrees_with_the_standard_sort() {
    let mut random = fastrand::Rng::with_seed(1);
    for length in 0..100 {
        let mut items: Vec<_> = (0..length).map(|nth| (random.u8(..9), nth)).collect();
        let ours = sorted_by_key(items.clone(), |item| item.0);
        items.sort_by_key(|item| item.0);
        assert_eq!(ours, items);
    }
}
