//! Picks the units that may hold a repeat, in a few quick passes over the cells.
//!
//! Walking down a column of a large board misses the cache at every step, so these passes go row by
//! row or box by box instead. The plain version is to check every unit.

use garns_rules::{Geometry, Unit, UnitKind};
use itertools::Itertools;

/// The units that need a closer look, in order: all that hold a repeat in one of the `layers` of
/// values, and perhaps others.
pub(super) fn find(geometry: &Geometry, layers: &[&[u16]]) -> Vec<Unit> {
    let Some((rows, cols)) = geometry.box_shape().filter(|_| geometry.layout().is_none()) else {
        return geometry.units().collect();
    };
    let (mut suspects, shape) = (Vec::new(), (usize::from(rows), usize::from(cols)));
    for values in layers.iter().filter(|values| !values.is_empty()) {
        match geometry.side() {
            9 if shape == (3, 3) && values.len() == 81 => sweep_classic(values, &mut suspects),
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

/// Counts each value of a unit in four bits of one number. A count above 1 is a repeat.
fn sweep_classic(values: &[u16], suspects: &mut Vec<Unit>) {
    // The lowest four bits count the empty cells.
    const ABOVE_ONE: u64 = 0xee_eeee_eee0;
    let mut counts = [[0u64; 9]; 3];
    for (row, values) in values.chunks_exact(9).enumerate().take(9) {
        for (col, &value) in values.iter().enumerate() {
            let one = 1 << (4 * (value % 16));
            counts[0][row] += one;
            counts[1][col] += one;
            counts[2][row / 3 * 3 + col / 3] += one;
        }
    }
    // The faulty units are first gathered as bits, since a branch for each would often be mispredicted.
    let mut faulty = 0u32;
    for (nth, count) in counts.as_flattened().iter().enumerate() {
        faulty |= u32::from(count & ABOVE_ONE != 0) << nth;
    }
    while faulty != 0 {
        let nth = faulty.trailing_zeros() as usize;
        suspects.push(Unit::new(KINDS[nth / 9], nth % 9));
        faulty &= faulty - 1;
    }
}

/// Gives each value a bit, and keeps the sum and the OR of those bits for each unit. The two differ
/// just when a value repeats: 2 and 2 make a sum of 0b100 and an OR of 0b010.
///
/// The shape is a constant for 16 × 16 boards, so that the loops unroll.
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

/// Goes through the board one band at a time, and through each band one box at a time.
fn sweep_large((box_rows, box_cols): (usize, usize), values: &[u16], suspects: &mut Vec<Unit>) {
    let side = box_rows * box_cols;
    let mut marks = vec![0; side + 1];
    let mut columns = ColumnSets::new(side, side.min(values.len()));
    for (band, values) in values.chunks(side * box_rows).enumerate() {
        for (row, values) in (band * box_rows..).zip(values.chunks(side)) {
            if has_repeat([values].into_iter(), &mut marks) {
                suspects.push(Unit::new(UnitKind::Row, row));
            }
        }
        for (stack, left) in (0..side.min(values.len())).step_by(box_cols).enumerate() {
            let pieces = values[left..]
                .chunks(side)
                .map(|rest| &rest[..box_cols.min(rest.len())]);
            if has_repeat(pieces.clone(), &mut marks) {
                suspects.push(Unit::new(UnitKind::Box, band * box_rows + stack));
            }
            for piece in pieces {
                columns.add(left, piece);
            }
        }
    }
    let faulty = columns
        .has_repeat
        .iter()
        .positions(|&has_repeat| has_repeat);
    suspects.extend(faulty.map(|col| Unit::new(UnitKind::Column, col)));
}

/// Whether the unit made of `pieces` repeats a value. It sets a flag in `marks` for each value, and
/// there is a repeat if fewer flags are set than cells are filled. No flag is read until all are
/// written, so the processor never waits for a store.
fn has_repeat<'a>(pieces: impl Iterator<Item = &'a [u16]>, marks: &mut [u8]) -> bool {
    marks.fill(0);
    let mut filled = 0;
    for piece in pieces {
        for &value in piece {
            marks[usize::from(value)] = 1;
        }
        filled += piece
            .iter()
            .map(|&value| u16::from(value != 0))
            .sum::<u16>();
    }
    marks[1..].iter().map(|&mark| u16::from(mark)).sum::<u16>() < filled
}

/// The values that each column has shown so far, as a set of bits.
struct ColumnSets {
    words_each: usize,
    seen: Vec<u64>,
    has_repeat: Vec<bool>,
}

impl ColumnSets {
    fn new(side: usize, count: usize) -> Self {
        let words_each = side / 64 + 1;
        ColumnSets {
            words_each,
            seen: vec![0; count * words_each],
            has_repeat: vec![false; count],
        }
    }

    /// Adds a piece of a row that starts in the column `left`.
    fn add(&mut self, left: usize, piece: &[u16]) {
        let sets = self.seen[left * self.words_each..].chunks_exact_mut(self.words_each);
        for ((col, &value), set) in (left..).zip(piece).zip(sets) {
            let (word, bit) = (
                &mut set[usize::from(value / 64)],
                u64::from(value != 0) << (value % 64),
            );
            if *word & bit != 0 {
                self.has_repeat[col] = true;
            }
            *word |= bit;
        }
    }
}

#[test]
fn every_unit_with_a_repeat_is_a_suspect() {
    use super::repeats::RepeatFinder;

    let mut random = fastrand::Rng::with_seed(4);
    for round in 0..400 {
        let (rows, cols) = match round % 8 {
            0 => (3, 3),
            1 => (4, 4),
            _ => (random.u16(1..10), random.u16(1..10)),
        };
        let geometry = Geometry::with_boxes(rows, cols).unwrap();
        let mut board = crate::board::Board::new(geometry.clone());
        let end = if random.bool() {
            geometry.area()
        } else {
            random.usize(1..=geometry.area())
        };
        board.clues.put(end - 1, 1);
        for _ in 0..random.usize(..geometry.side() * 4) {
            board
                .clues
                .put(random.usize(..end), random.u16(1..=geometry.size()));
        }
        let has_repeat = |&unit: &Unit| {
            let mut found = Vec::new();
            RepeatFinder::new(&geometry).add_repeats(
                &geometry,
                unit,
                |index| board.at(index),
                &mut found,
            );
            !found.is_empty()
        };
        assert_eq!(
            find(&geometry, &[board.clues.stored()]),
            geometry.units().filter(has_repeat).collect::<Vec<_>>()
        );
    }
}
