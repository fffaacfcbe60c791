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
    /// For each band, the cells whose digit is settled.
    pub solved: [V; 3],
    /// For each band, the unsettled cells that are known to have one candidate.
    pub naked: [V; 3],
    /// For each word, the cells that it settled in the last round. Other digits may still have
    /// those cells as places.
    recent: [V; 27],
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

/// Keeps each entry of a 3 × 3 matrix of bits that can be completed to three set entries, one in
/// each row and each column. Several matrices are packed side by side. `second` and `third` are the
/// same matrices with their columns rotated once and twice.
///
/// The three rows of a band must have a digit in three different boxes, so the places that they take
/// form such a permutation.
#[inline(always)]
fn on_a_permutation<S: Simd, V: Vector<S>>(matrices: V, second: V, third: V) -> V {
    matrices & next_row(second & next_row(third) | third & next_row(second))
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
    let zero = V::splat(words[0].token(), 0);
    // A triad is the three cells that a row shares with a box. Bit `10 row + 3 box + band` of
    // `triads`, and bit `10 band + column` of `columns`, is set if the digit has a place there.
    let (mut triads, mut columns) = (zero, zero);
    for (band, word) in (0..).zip(words) {
        triads |= ((word | word >> 1 | word >> 2) & TRIADS) << band;
        columns |= ((word | word >> 10 | word >> 20) & 0o777) << (10 * band);
    }
    let triads = on_a_permutation(
        triads,
        triads >> 3 & (ROW_STARTS * 0o077) | triads << 6 & (ROW_STARTS * 0o700),
        triads >> 6 & (ROW_STARTS * 0o007) | triads << 3 & (ROW_STARTS * 0o770),
    );
    let columns = on_a_permutation(
        columns,
        columns >> 1 & (TRIADS * 3) | columns << 2 & (TRIADS * 4),
        columns >> 2 & TRIADS | columns << 1 & (TRIADS * 6),
    );
    let mut kept = words;
    for (band, word) in (0..).zip(&mut kept) {
        let triads = triads >> band & TRIADS;
        *word &= ((triads << 3) - triads) & ((columns >> (10 * band) & 0o777) * ROW_STARTS);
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
            recent: [zero; 27],
        }
    }

    /// Runs one round. The digits are visited in turn, so each already sees the cells that the
    /// digits before it have settled.
    #[inline(always)]
    pub fn deduce<S: Simd>(&mut self, simd: S) -> Round
    where
        V: Vector<S>,
    {
        let (zero, guards) = (V::splat(simd, 0), V::splat(simd, GUARD_BITS));
        let (mut solved, mut claimed, naked) = (self.solved, [zero; 3], self.naked);
        for recent in self.recent.chunks_exact(3) {
            for band in 0..3 {
                claimed[band] |= recent[band];
            }
        }
        // `once` and `twice` collect the cells with at least one and at least two candidates. `least`
        // is the smallest word, which is 0 if some digit has no place in some band.
        let (mut once, mut twice, mut least) = ([zero; 3], [zero; 3], !zero);
        for (stored, recent) in self
            .words
            .chunks_exact_mut(3)
            .zip(self.recent.chunks_exact_mut(3))
        {
            let mut words = [zero; 3];
            for band in 0..3 {
                claimed[band] ^= recent[band];
                let word = stored[band] & !claimed[band];
                // A naked single removes its digit from the rest of its row. If a row has two of the
                // same digit, the first removes the second, whose empty cell is a contradiction.
                let singles = word & naked[band];
                let negated = guards - singles;
                words[band] = word & (rows_of(negated) | singles & negated);
            }
            for (band, word) in locked_candidates(words).into_iter().enumerate() {
                // After locked candidates, the only place in a box or a column is also the only
                // place in its row. So looking at rows finds every hidden single.
                let alone = word & rows_of(guards - (word & (word - ROW_STARTS)));
                let settled = alone & !solved[band];
                solved[band] |= settled;
                claimed[band] |= settled;
                twice[band] |= once[band] & word;
                once[band] |= word;
                least = least.min(word);
                (stored[band], recent[band]) = (word, settled);
            }
        }

        let mut moving = zero;
        for band in 0..3 {
            let naked = once[band] & !(twice[band] | solved[band]);
            moving |= naked | claimed[band];
            (self.solved[band], self.naked[band]) = (solved[band], naked);
        }
        let contradicted = least.simd_eq(0) | !(once[0] & once[1] & once[2]).simd_eq(ALL_CELLS);
        for recent in &mut self.recent {
            *recent = contradicted.select(zero, *recent);
        }
        let stalled = moving.simd_eq(0).to_bitmask();
        let is_full = (solved[0] & solved[1] & solved[2])
            .simd_eq(ALL_CELLS)
            .to_bitmask();
        Round {
            contradicted: contradicted.to_bitmask(),
            stalled,
            solved: stalled & is_full,
        }
    }

    /// Gives up a stalled lane's board, by making it a contradiction. This is needed because an idle
    /// lane still takes part in every round. If its board went on settling cells, they would stay in
    /// `recent`, and be removed from the next board that is loaded into the lane.
    #[inline(always)]
    pub fn abandon<S: Simd>(&mut self, lane: usize)
    where
        V: Vector<S>,
    {
        self.words[0][lane] = 0;
    }
}
