//! Picks the units that may hold a repeat, in one pass over the cells.
//!
//! Walking a column of a large board misses the cache at every step, and a sweep box by box does
//! not. Its plain twin is "every unit".

use crate::board::{Geometry, Unit, UnitKind};

/// The units that need a closer look, in order: all that hold a repeat in one of the `layers` of
/// values, and perhaps others.
pub(super) fn find(geometry: &Geometry, layers: &[&[u16]]) -> Vec<Unit> {
    let Some((rows, cols)) = geometry.box_shape() else {
        return geometry.units().collect();
    };
    let (mut suspects, shape) = (Vec::new(), (usize::from(rows), usize::from(cols)));
    for values in layers.iter().filter(|values| !values.is_empty()) {
        match geometry.side() {
            9 if shape == (3, 3) && values.len() == 81 => {
                sweep_small::<9>((3, 3), &values[..81], &mut suspects)
            }
            16 if shape == (4, 4) && values.len() == 256 => {
                sweep_small::<16>((4, 4), &values[..256], &mut suspects)
            }
            ..32 => sweep_small::<32>(shape, values, &mut suspects),
            _ => sweep_large(shape, values, &mut suspects),
        }
    }
    suspects.sort_unstable();
    suspects.dedup();
    suspects.extend(geometry.extra_units());
    suspects
}

const KINDS: [UnitKind; 3] = [UnitKind::Row, UnitKind::Column, UnitKind::Box];

/// Gives each value a bit, and keeps the sum and the OR of those bits for each unit. The two differ
/// just when a value repeats: 2 and 2 make a sum of 0b100 and an OR of 0b010.
///
/// The shape is a constant for the commonest boards, so that the loops unroll.
#[inline(always)]
fn sweep_small<const MAX: usize>(
    (box_rows, box_cols): (usize, usize),
    values: &[u16],
    suspects: &mut Vec<Unit>,
) {
    let side = box_rows * box_cols;
    let mut tallies = [[(0u64, 0u64); MAX]; 3];
    for (row, values) in values.chunks(side).enumerate().take(side) {
        for (col, &value) in values.iter().enumerate().take(side) {
            let bit = 1 << (value % 64) >> 1;
            for (tallies, unit) in
                tallies
                    .iter_mut()
                    .zip([row, col, row / box_rows * box_rows + col / box_cols])
            {
                tallies[unit] = (tallies[unit].0 + bit, tallies[unit].1 | bit);
            }
        }
    }
    for (kind, tallies) in KINDS.into_iter().zip(&tallies) {
        let faulty = (0..side).filter(|&index| tallies[index].0 != tallies[index].1);
        suspects.extend(faulty.map(|index| Unit::new(kind, index)));
    }
}

/// With a bit set for each unit. Only those of one band's rows and one stack's columns are in use
/// at a time.
fn sweep_large((box_rows, box_cols): (usize, usize), values: &[u16], suspects: &mut Vec<Unit>) {
    let side = box_rows * box_cols;
    let words = side / 64 + 1;
    let mut in_columns = vec![0u64; side.min(values.len()) * words];
    let mut faulty = KINDS.map(|_| vec![false; side]);
    for (band, values) in values.chunks(side * box_rows).enumerate() {
        let mut in_rows = vec![0u64; box_rows * words];
        for (stack, in_stack) in in_columns.chunks_mut(box_cols * words).enumerate() {
            let mut in_box = vec![0u64; words];
            for ((row, values), in_row) in values
                .chunks(side)
                .enumerate()
                .zip(in_rows.chunks_mut(words))
            {
                let cells = values.get(stack * box_cols..).unwrap_or_default();
                for ((col, &value), in_column) in cells
                    .iter()
                    .enumerate()
                    .zip(in_stack.chunks_exact_mut(words))
                {
                    let (word, bit) = (
                        usize::from(value / 64),
                        u64::from(value != 0) << (value % 64),
                    );
                    let seen = [in_row[word], in_column[word], in_box[word]];
                    (in_row[word], in_column[word], in_box[word]) =
                        (seen[0] | bit, seen[1] | bit, seen[2] | bit);
                    if (seen[0] | seen[1] | seen[2]) & bit != 0 {
                        let units = [
                            band * box_rows + row,
                            stack * box_cols + col,
                            band * box_rows + stack,
                        ];
                        (0..3).for_each(|kind| faulty[kind][units[kind]] |= seen[kind] & bit != 0);
                    }
                }
            }
        }
    }
    for (kind, faulty) in KINDS.into_iter().zip(faulty) {
        suspects.extend(
            (0..side)
                .filter(|&index| faulty[index])
                .map(|index| Unit::new(kind, index)),
        );
    }
}

#[test]
fn every_unit_with_a_repeat_is_a_suspect() {
    use super::repeats::RepeatFinder;

    let mut random = fastrand::Rng::with_seed(4);
    for _ in 0..300 {
        let geometry = Geometry::with_boxes(random.u16(1..10), random.u16(1..10)).unwrap();
        let mut board = crate::board::Board::new(geometry.clone());
        let end = random.usize(1..=geometry.area());
        for _ in 0..random.usize(..geometry.side() * 4) {
            board
                .clues
                .put(random.usize(..end), random.u16(1..=geometry.size()));
        }
        let has_repeat = |&unit: &Unit| {
            let mut found = Vec::new();
            RepeatFinder::new(&geometry).scan(&geometry, unit, |index| board.at(index), &mut found);
            !found.is_empty()
        };
        assert_eq!(
            find(&geometry, &[board.clues.stored()]),
            geometry.units().filter(has_repeat).collect::<Vec<_>>()
        );
    }
}
