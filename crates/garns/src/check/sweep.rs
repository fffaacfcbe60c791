//! Picks the units that may hold a repeat, in one pass over the cells.
//!
//! Walking a column of a large board misses the cache at every step, and a sweep in reading order
//! does not. Its plain twin is "every unit".

use crate::{Board, Unit, UnitKind};

/// The units that need a closer look, in order: all that hold a repeat, and perhaps others.
pub(super) fn suspects(board: &Board) -> Vec<Unit> {
    let geometry = &board.geometry;
    let Some((box_rows, box_cols)) = geometry.box_shape() else {
        return geometry.units().collect();
    };
    let (side, box_rows, box_cols) =
        (geometry.side(), usize::from(box_rows), usize::from(box_cols));
    let filled = board.clues.stored().len().max(board.entries.stored().len());
    if filled == 0 {
        return Vec::new();
    }

    // A bit for each value: in this row, in each box of this band, and in each column. Bit 0 stands
    // for an empty cell, and is never set.
    let words = side / 64 + 1;
    let mut bits = vec![0u64; (1 + box_rows + side.min(filled)) * words];
    let (in_row, rest) = bits.split_at_mut(words);
    let (in_boxes, in_columns) = rest.split_at_mut(box_rows * words);
    let mut suspects = Vec::new();
    let mut clashes = Clashes::default();
    for row in 0..filled.div_ceil(side) {
        in_row.fill(0);
        if row % box_rows == 0 {
            in_boxes.fill(0);
        }
        let mut columns = in_columns.chunks_exact_mut(words).enumerate();
        for (stack, in_box) in in_boxes.chunks_exact_mut(words).enumerate() {
            for (col, in_column) in columns.by_ref().take(box_cols) {
                let value = usize::from(board.at(row * side + col));
                let (word, bit) = (value / 64, u64::from(value != 0) << (value % 64));
                let seen = [in_row[word], in_column[word], in_box[word]];
                if (seen[0] | seen[1] | seen[2]) & bit != 0 {
                    let units = [row, col, row / box_rows * box_rows + stack];
                    clashes.note(seen.map(|seen| seen & bit != 0), units, side, &mut suspects);
                }
                (in_row[word], in_column[word], in_box[word]) =
                    (seen[0] | bit, seen[1] | bit, seen[2] | bit);
            }
        }
    }
    suspects.sort_unstable();
    suspects.extend(geometry.extra_units());
    suspects
}

/// Which rows, columns and boxes are already suspects.
#[derive(Default)]
struct Clashes(Vec<bool>);

impl Clashes {
    #[cold]
    fn note(
        &mut self,
        clashes: [bool; 3],
        units: [usize; 3],
        side: usize,
        suspects: &mut Vec<Unit>,
    ) {
        self.0.resize(3 * side, false);
        for (nth, kind) in [UnitKind::Row, UnitKind::Column, UnitKind::Box].into_iter().enumerate()
        {
            if clashes[nth] && !std::mem::replace(&mut self.0[nth * side + units[nth]], true) {
                suspects.push(Unit::new(kind, units[nth]));
            }
        }
    }
}

#[test]
fn every_unit_with_a_repeat_is_a_suspect() {
    use super::repeats::Scanner;

    let mut random = fastrand::Rng::with_seed(4);
    for _ in 0..300 {
        let geometry = crate::Geometry::with_boxes(random.u16(1..10), random.u16(1..10)).unwrap();
        let mut board = Board::new(geometry.clone());
        let end = random.usize(1..=geometry.area());
        for _ in 0..random.usize(..geometry.side() * 4) {
            board.clues.put(random.usize(..end), random.u16(1..=geometry.size()));
        }
        let has_repeat = |&unit: &Unit| {
            let mut found = Vec::new();
            Scanner::new(&geometry).scan(&geometry, unit, |index| board.at(index), &mut found);
            !found.is_empty()
        };
        assert_eq!(suspects(&board), geometry.units().filter(has_repeat).collect::<Vec<_>>());
    }
}
