//! Chooses the cell in which a stalled board guesses.
//!
//! Of the cells with the fewest candidates, it takes the one that sees the most unsolved cells,
//! because a guess there has the most consequences. Each cell that it sees scores two points, or
//! three if that cell also has the fewest candidates, since the guess is then likely to settle it.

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
    pub fn best<S: Simd>(&self, boards: &BandVectors<V>, lane: usize) -> Guess
    where
        V: Vector<S>,
    {
        let (mut cells, mut unsolved) = (0, 0);
        for band in 0..3 {
            cells |= u128::from(self.cells[band][lane]) << (32 * band);
            unsolved |= u128::from(!boards.solved[band][lane]) << (32 * band);
        }
        let (mut best, mut left) = (0, cells);
        while left != 0 {
            let bit = left.trailing_zeros();
            left &= left - 1;
            let seen = SEEN_FROM[bit as usize];
            let score = 2 * (seen & unsolved).count_ones() + (seen & cells).count_ones();
            // The score and the bit are packed into one number, so `max` keeps both.
            best = best.max(score << 7 | bit);
        }
        Guess {
            band: (best >> 5 & 3) as usize,
            cell: 1 << (best & 31),
            is_pair: self.pair_lanes >> lane & 1 == 1,
        }
    }
}

/// For each cell, the cells of its row, column and box. The words of the three bands lie side by side
/// in a `u128`, and a cell is known by its bit there.
const SEEN_FROM: [u128; 128] = {
    let mut seen = [0; 128];
    let mut index = 0;
    while index < 81 {
        let (band, row, column) = (index / 27, index / 9 % 3, index % 9);
        let row_and_box = 0o777 << (10 * row) | (ROW_STARTS * 7) << (column / 3 * 3);
        let in_column = (ROW_STARTS as u128) << column;
        seen[32 * band + 10 * row + column] =
            (row_and_box as u128) << (32 * band) | in_column | in_column << 32 | in_column << 64;
        index += 1;
    }
    seen
};
