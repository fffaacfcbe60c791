//! Groups cells into areas, such as cages or patches of one colour.

use itertools::Itertools;

/// Splits the cells `0..count` into connected groups, given the pairs of cells that are joined. The
/// groups are sorted by their first cells.
pub(crate) fn areas(count: usize, joined: impl Iterator<Item = (usize, usize)>) -> Vec<Vec<usize>> {
    let mut first_of: Vec<usize> = (0..count).collect();
    for (a, b) in joined {
        let (kept, gone) = (first_of[a].min(first_of[b]), first_of[a].max(first_of[b]));
        for first in first_of.iter_mut().filter(|first| **first == gone) {
            *first = kept;
        }
    }
    let firsts = (0..count).filter(|&cell| first_of[cell] == cell);
    firsts
        .map(|first| first_of.iter().positions(|&other| other == first).collect())
        .collect()
}
