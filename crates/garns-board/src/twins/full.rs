//! A quick common form for the twins of a full grid, whose minlex form takes a millisecond to find.
//!
//! Two rows hold the same values, so one is a permutation of the other. The lengths of its cycles stay the
//! same when values are relabelled and columns are moved. They give each line a *fingerprint*, which is the same
//! in every twin. If no two lines share one, sorting the lines by it arranges all twins alike.

use itertools::Itertools;

use super::{ClueMatrix, MOST_LINES, Rows, relabelled};

/// The values in that arrangement. `None` unless each line holds every value, and for the few grids in which
/// two fingerprints are equal. Either holds for all of a grid's twins or for none.
pub(super) fn sorted(grid: &ClueMatrix) -> Option<Vec<u16>> {
    let rows = order_of_lines(&grid.views[0], grid.side, grid.band_height)?;
    let columns = order_of_lines(&grid.views[1], grid.side, grid.stack_width)?;
    let views = grid.usable_views().iter();
    let forms = views.zip([(&rows, &columns), (&columns, &rows)]);
    let forms = forms.map(|(view, (rows, columns))| {
        let cells = rows.iter().cartesian_product(columns);
        relabelled(
            cells.map(|(&row, &column)| view[row][column].into()),
            grid.side,
        )
        .collect()
    });
    forms.min()
}

/// Sorts the lines within each band, and then the bands.
fn order_of_lines(lines: &Rows, side: usize, band_height: usize) -> Option<Vec<usize>> {
    let every_value = (2u32 << side) - 2;
    let values_of = |line: usize| {
        lines[line][..side]
            .iter()
            .fold(0, |all, value| all | 1 << value)
    };
    if (0..side).any(|line| values_of(line) != every_value) {
        return None;
    }
    let mut relations = [[0; MOST_LINES]; MOST_LINES];
    for (a, b) in (0..side).tuple_combinations() {
        let shares_band = a / band_height == b / band_height;
        relations[a][b] = mixed(
            cycles(&lines[a][..side], &lines[b][..side]),
            shares_band.into(),
        );
        relations[b][a] = relations[a][b];
    }
    // The second round takes in the other lines' fingerprints, which settles nearly all ties.
    let mut prints = vec![0; side];
    for _ in 0..2 {
        let print = |a: usize| {
            (0..side)
                .map(|b| mixed(relations[a][b], prints[b]))
                .fold(0, u64::wrapping_add)
        };
        prints = (0..side).map(print).collect();
    }
    if !prints.iter().all_unique() {
        return None;
    }
    let least_in_band = |line: usize| {
        prints
            .chunks(band_height)
            .nth(line / band_height)?
            .iter()
            .min()
    };
    Some(
        (0..side)
            .sorted_by_key(|&line| (least_in_band(line), prints[line]))
            .collect(),
    )
}

/// A number that stands for the lengths of the cycles that turn one line into the other.
fn cycles(first: &[u8], second: &[u8]) -> u64 {
    let mut next = [0; MOST_LINES + 1];
    for (&from, &to) in first.iter().zip(second) {
        next[usize::from(from)] = usize::from(to);
    }
    let mut all = 0;
    for start in 1..=first.len() {
        let (mut value, mut length) = (start, 0);
        while next[value] != 0 {
            value = std::mem::take(&mut next[value]);
            length += 1;
        }
        all += 1 << (3 * length);
    }
    all
}

/// A hash of two numbers.
fn mixed(a: u64, b: u64) -> u64 {
    const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
    let product = (a.wrapping_mul(ODD).rotate_left(29) ^ b).wrapping_mul(ODD);
    product ^ product >> 32
}
