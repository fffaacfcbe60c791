//! One round of deduction on several 9 × 9 boards at once, with no branches and no tables. It
//! finds naked singles, hidden singles and locked candidates.
//!
//! A *band* is three rows of the board, and a *stack* is three columns. A *word* is a `u32` that
//! holds the places left for one digit in one band, as three rows of nine bits. In octal, a word of
//! `0o007` says that the digit can only be in the first three cells of the band's first row.
//!
//! The rows are ten bits apart. The *guard bit* above each row stops a borrow from reaching the
//! next row, so one subtraction works on all three rows at once. A vector holds the same word of
//! every board, each in its own *lane*.

use fearless_simd::prelude::*;

/// The first cell of each row of a word.
pub(super) const ROW_STARTS: u32 = 1 | 1 << 10 | 1 << 20;
pub(super) const ALL_CELLS: u32 = ROW_STARTS * 0o777;
const GUARD_BITS: u32 = ROW_STARTS << 9;

/// A vector of words, of any width.
pub(super) trait Vector<S: Simd>: SimdInt<S, Element = u32> {}

impl<S: Simd, V: SimdInt<S, Element = u32>> Vector<S> for V {}

/// One board for each lane of the vector `V`.
pub(super) struct BandVectors<V> {
    /// The places left for each digit in each band, at index `3 * digit + band`.
    pub words: [V; 27],
    /// For each band, the cells whose digit was found settled in the last round.
    pub solved: [V; 3],
    /// For each band, the unsettled cells that are known to have one candidate.
    pub naked: [V; 3],
}

/// What a round found. Each mask has one bit for each lane.
pub(super) struct Round {
    /// The board has no solution.
    pub contradicted: u64,
    /// No cell was settled and none is about to be.
    pub stalled: u64,
    /// It stalled with every cell settled, so it is a solution.
    pub solved: u64,
}

/// Sets all nine bits of each row whose guard bit is set, and clears the other rows.
#[inline(always)]
fn rows_of<S: Simd, V: Vector<S>>(guards: V) -> V {
    let guards = guards & GUARD_BITS;
    guards - (guards >> 9)
}

/// Rotates a word's rows, so that each row holds what the next one held.
#[inline(always)]
fn next_row<S: Simd, V: Vector<S>>(word: V) -> V {
    word >> 10 | word << 20
}

/// Finds each entry of a 3 × 3 matrix of bits whose other two rows and columns hold two set entries,
/// one in each row and each column. Several matrices are packed side by side, and are given with their
/// columns rotated once, as `second`, and twice, as `third`. Row 2 of the result answers for row 1,
/// row 3 for row 2, and row 1 for row 3.
///
/// The three rows of a band must have a digit in three different boxes, so each place that it takes is
/// such an entry.
#[inline(always)]
fn completable<S: Simd, V: Vector<S>>(second: V, third: V) -> V {
    second & next_row(third) | third & next_row(second)
}

/// Applies locked candidates (pointing and claiming) to the three words of one digit.
///
/// Within a band, the three rows must have the digit in three different boxes. So if row 1 can only
/// have it in box 1, rows 2 and 3 cannot have it there. In the same way, within a stack, the three
/// bands must have it in three different columns. This also removes a settled digit from the rest
/// of its box and column.
#[inline(always)]
fn locked_candidates<S: Simd, V: Vector<S>>(words: [V; 3]) -> [V; 3] {
    const TRIADS: u32 = ROW_STARTS * 0o111;
    let [top, middle, bottom] = words;
    // A triad is the three cells that a row shares with a box. Bit `10 row + 3 box + band` of
    // `triads`, and bit `10 band + column` of `columns`, is set if the digit has a place there.
    let triads = (top | top >> 1 | top >> 2) & TRIADS
        | (middle << 1 | middle | middle >> 1) & (TRIADS << 1)
        | (bottom << 2 | bottom << 1 | bottom) & (TRIADS << 2);
    let columns = (top | top >> 10 | top >> 20) & 0o777
        | (middle << 10 | middle | middle >> 10) & (0o777 << 10)
        | (bottom << 20 | bottom << 10 | bottom) & (0o777 << 20);
    let triads = next_row(completable(
        triads >> 3 & (ROW_STARTS * 0o077) | triads << 6 & (ROW_STARTS * 0o700),
        triads >> 6 & (ROW_STARTS * 0o007) | triads << 3 & (ROW_STARTS * 0o770),
    ));
    let columns = completable(
        columns >> 1 & (TRIADS * 3) | columns << 2 & (TRIADS * 4),
        columns >> 2 & TRIADS | columns << 1 & (TRIADS * 6),
    );
    let mut kept = words;
    for (band, word) in (0..).zip(&mut kept) {
        let triads = triads >> band & TRIADS;
        let columns = columns >> (10 * ((band + 1) % 3)) & 0o777;
        *word &= ((triads << 3) - triads) & (columns * ROW_STARTS);
    }
    kept
}

impl<V> BandVectors<V> {
    /// Boards that have no candidates.
    #[inline(always)]
    pub fn new<S: Simd>(simd: S) -> Self
    where
        V: Vector<S>,
    {
        let zero = V::splat(simd, 0);
        BandVectors {
            words: [zero; 27],
            solved: [zero; 3],
            naked: [zero; 3],
        }
    }

    /// Runs one round.
    #[inline(always)]
    pub fn deduce<S: Simd>(&mut self, simd: S) -> Round
    where
        V: Vector<S>,
    {
        let zero = V::splat(simd, 0);
        let solved = self.settle_cells(simd);
        // `least` is the smallest word, which is 0 if some digit has no place in some band.
        let (mut moving, mut least, mut covered) = (zero, !zero, !zero);
        for (band, solved) in solved.into_iter().enumerate() {
            // These collect the cells with at least one and at least two candidates.
            let (mut once, mut twice) = (zero, zero);
            for digit in (0..9).rev() {
                // The digits after the one that settled a cell have lost it already. So the last
                // digit that has a settled cell is the one that keeps it.
                let word = &mut self.words[3 * digit + band];
                *word &= !(solved & once);
                twice |= once & *word;
                once |= *word;
                least = least.min(*word);
            }
            self.naked[band] = once & !(twice | solved);
            moving |= self.naked[band] | solved & !self.solved[band];
            covered &= once;
        }
        self.solved = solved;

        let contradicted = least.simd_eq(0) | !covered.simd_eq(ALL_CELLS);
        let stalled = moving.simd_eq(0).to_bitmask();
        let is_full = (solved[0] & solved[1] & solved[2]).simd_eq(ALL_CELLS);
        Round {
            contradicted: contradicted.to_bitmask(),
            stalled,
            solved: stalled & is_full.to_bitmask(),
        }
    }

    /// Narrows the places of each digit in turn, and returns the cells of each band that are the only
    /// place of some digit in their row. Such a cell is taken from the digits that follow.
    #[inline(always)]
    fn settle_cells<S: Simd>(&mut self, simd: S) -> [V; 3]
    where
        V: Vector<S>,
    {
        let (zero, guards) = (V::splat(simd, 0), V::splat(simd, GUARD_BITS));
        // A digit starts from `solved_earlier`, which lacks the cells of the digit just before it. The
        // processor can then work on both digits at once.
        let (mut solved, mut solved_earlier) = ([zero; 3], [zero; 3]);
        for stored in self.words.chunks_exact_mut(3) {
            let mut words = [zero; 3];
            for band in 0..3 {
                let word = stored[band] & !solved_earlier[band];
                // A naked single removes its digit from the rest of its row. If a row has two of the
                // same digit, the first removes the second, whose empty cell is a contradiction.
                let singles = word & self.naked[band];
                let negated = guards - singles;
                words[band] = word & (rows_of(negated) | singles & negated);
            }
            solved_earlier = solved;
            for (band, word) in locked_candidates(words).into_iter().enumerate() {
                let word = word & !solved[band];
                // After locked candidates, the only place in a box or a column is also the only
                // place in its row. So looking at rows finds every hidden single.
                solved[band] |= word & rows_of(guards - (word & (word - ROW_STARTS)));
                stored[band] = word;
            }
        }
        solved
    }
}
