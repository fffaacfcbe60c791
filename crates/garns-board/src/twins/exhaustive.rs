//! Finds the lexicographically least arrangement by trying them all. It is the plain version of
//! `minlex`, and also handles the boards on which `minlex` gives up.

use itertools::{Itertools, iproduct};

use super::{ClueMatrix, relabelled};

/// The limit on the number of row orders times the number of column orders. A 9 × 9 has this many.
const MOST_ARRANGEMENTS: f64 = 1296.0 * 1296.0;

/// The least arrangement in reading order, or `None` if there are too many to try.
pub(super) fn least(puzzle: &ClueMatrix) -> Option<Vec<u8>> {
    let (height, width) = (puzzle.band_height, puzzle.stack_width);
    if count_orders(width, height) * count_orders(height, width) > MOST_ARRANGEMENTS {
        return None;
    }
    let (row_orders, column_orders) = (orders(width, height), orders(height, width));
    let mut least = vec![u16::MAX];
    for (view, rows, columns) in iproduct!(puzzle.usable_views(), &row_orders, &column_orders) {
        let values = iproduct!(rows, columns).map(|(&row, &col)| u16::from(view[row][col]));
        if relabelled(values.clone(), puzzle.side).lt(least.iter().copied()) {
            least = relabelled(values, puzzle.side).collect();
        }
    }
    Some(least.into_iter().map(|value| value as u8).collect())
}

fn count_orders(groups: usize, lines_in_group: usize) -> f64 {
    factorial(groups) * factorial(lines_in_group).powi(groups as i32)
}

fn factorial(number: usize) -> f64 {
    (1..=number).map(|factor| factor as f64).product()
}

/// Every order of the lines that keeps each group of them together.
fn orders(groups: usize, lines_in_group: usize) -> Vec<Vec<usize>> {
    let mut orders = Vec::new();
    for group_order in (0..groups).permutations(groups) {
        let within_groups = group_order.iter().map(|group| {
            (group * lines_in_group..(group + 1) * lines_in_group).permutations(lines_in_group)
        });
        orders.extend(
            within_groups
                .multi_cartesian_product()
                .map(|order| order.concat()),
        );
    }
    orders
}
