//! Chooses the cell in which a stalled board guesses.
//!
//! Of the cells with the fewest candidates, it takes the one that sees the most unsolved cells,
//! because a guess there has the most consequences.

use fearless_simd::prelude::*;

use super::deduce::{ALL_CELLS, BandVectors, ROW_STARTS, Vector};

/// The cell to guess in.
#[derive(Clone, Copy)]
pub(super) struct Guess {
    pub band: usize,
    /// The cell's bit in a word.
    pub cell: u32,
    /// Whether it has only two candidates.
    pub is_pair: bool,
}

/// The cells in which a guess may be made, for the board in each lane.
pub(super) struct GuessCells<V> {
    /// For each band, the cells with the fewest candidates.
    cells: [V; 3],
    /// A bit for each lane in which those cells have exactly two candidates.
    pair_lanes: u64,
}

impl<V> GuessCells<V> {
    /// Takes the cells with two candidates, or else those with three, or else all unsolved cells.
    /// Looking for cells with three saves a sixth of the guesses on hard puzzles.
    #[inline(always)]
    pub fn of<S: Simd>(simd: S, boards: &BandVectors<V>) -> Self
    where
        V: Vector<S>,
    {
        let zero = V::splat(simd, 0);
        let (mut pairs, mut triples) = ([zero; 3], [zero; 3]);
        for band in 0..3 {
            let [mut once, mut twice, mut thrice, mut more] = [zero; 4];
            for digit in 0..9 {
                let word = boards.words[3 * digit + band];
                more |= thrice & word;
                thrice |= twice & word;
                twice |= once & word;
                once |= word;
            }
            pairs[band] = twice & !thrice;
            triples[band] = thrice & !more;
        }
        let has_pair = !(pairs[0] | pairs[1] | pairs[2]).simd_eq(0);
        let has_triple = !(triples[0] | triples[1] | triples[2]).simd_eq(0);
        let mut cells = [zero; 3];
        for band in 0..3 {
            let unsolved = !boards.solved[band] & ALL_CELLS;
            cells[band] = has_pair.select(pairs[band], has_triple.select(triples[band], unsolved));
        }
        GuessCells {
            cells,
            pair_lanes: has_pair.to_bitmask(),
        }
    }

    /// The guess for one lane.
    #[inline(always)]
    pub fn best<S: Simd>(&self, simd: S, boards: &BandVectors<V>, lane: usize) -> Guess
    where
        V: Vector<S>,
    {
        let (mut cells, mut unsolved) = ([0; 3], [0; 3]);
        for band in 0..3 {
            cells[band] = self.cells[band][lane];
            unsolved[band] = !boards.solved[band][lane] & ALL_CELLS;
        }
        let (band, bit) = most_connected(simd, cells, unsolved);
        Guess {
            band,
            cell: 1 << bit,
            is_pair: self.pair_lanes >> lane & 1 == 1,
        }
    }
}

/// Four tables with an entry for each bit of a word.
struct BitTables {
    positions: [u32; 32],
    /// The bit's own cell, the cells of its row and box, and the cells of its column.
    cells: [u32; 32],
    rows_and_boxes: [u32; 32],
    columns: [u32; 32],
}

const TABLES: BitTables = {
    let mut tables = BitTables {
        positions: [0; 32],
        cells: [0; 32],
        rows_and_boxes: [0; 32],
        columns: [0; 32],
    };
    let mut bit = 0;
    while bit < 29 {
        let (row, column) = (bit / 10, bit % 10);
        tables.positions[bit] = bit as u32;
        tables.cells[bit] = 1 << bit;
        tables.rows_and_boxes[bit] = 0o777 << (10 * row) | (ROW_STARTS * 7) << (column / 3 * 3);
        tables.columns[bit] = ROW_STARTS << column;
        bit += 1;
    }
    tables
};

/// The band and the bit of the one among `cells` that sees the most unsolved cells. The last wins a
/// tie. Here each lane of a vector is a cell, and all cells are scored, which needs no branch.
#[inline(always)]
fn most_connected<S: Simd>(simd: S, cells: [u32; 3], unsolved: [u32; 3]) -> (usize, u32) {
    let (width, zero) = (S::u32s::LEN, S::u32s::splat(simd, 0));
    let mut best = zero;
    for first in (0..32).step_by(width) {
        let bits = first..first + width;
        let position = S::u32s::from_slice(simd, &TABLES.positions[bits.clone()]);
        let cell = S::u32s::from_slice(simd, &TABLES.cells[bits.clone()]);
        let row_and_box = S::u32s::from_slice(simd, &TABLES.rows_and_boxes[bits.clone()]);
        let column = S::u32s::from_slice(simd, &TABLES.columns[bits]);
        let mut in_column = [zero; 3];
        for band in 0..3 {
            in_column[band] = (column & unsolved[band]).count_ones();
        }
        for band in 0..3 {
            let in_band = (row_and_box & unsolved[band]).count_ones();
            let seen = in_band + in_column[(band + 1) % 3] + in_column[(band + 2) % 3];
            // The count, the band and the bit are packed into one number, so `max` keeps all three.
            let score = seen << 8 | (band as u32) << 5 | position;
            best = best.max((cell & cells[band]).simd_eq(0).select(zero, score));
        }
    }
    let best = best.reduce_max();
    ((best >> 5 & 3) as usize, best & 31)
}

#[cfg(test)]
mod tests {
    use fearless_simd::{Level, dispatch};

    use super::*;

    fn has(words: [u32; 3], (row, column): (u32, u32)) -> bool {
        words[row as usize / 3] >> (row % 3 * 10 + column) & 1 == 1
    }

    fn plain_most_connected(cells: [u32; 3], unsolved: [u32; 3]) -> (usize, u32) {
        let all = || (0..81).map(|index| (index / 9, index % 9));
        let sees = |a: (u32, u32), b: (u32, u32)| {
            a.0 == b.0 || a.1 == b.1 || (a.0 / 3, a.1 / 3) == (b.0 / 3, b.1 / 3)
        };
        let (row, column) = all()
            .filter(|&cell| has(cells, cell))
            .max_by_key(|&cell| {
                all()
                    .filter(|&other| has(unsolved, other) && sees(cell, other))
                    .count()
            })
            .unwrap();
        (row as usize / 3, row % 3 * 10 + column)
    }

    #[test]
    fn the_vectors_choose_the_cell_that_plain_counting_does() {
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..500 {
            let unsolved = [(); 3].map(|()| random.u32(..) & ALL_CELLS);
            let cells = unsolved.map(|word| word & random.u32(..));
            for level in [Level::new(), Level::baseline()] {
                let chosen = dispatch!(level, simd => most_connected(simd, cells, unsolved));
                assert_eq!(chosen, plain_most_connected(cells, unsolved));
            }
        }
    }
}
