//! One round of deduction on eight 9 × 9 boards at once, with no branch and no table.
//!
//! A *word* holds the places left for one digit in one band: three rows of nine bits, ten bits
//! apart. The spare bit above each row stops a borrow, so arithmetic works on all three rows at
//! once. A vector holds the same word of eight boards.

use fearless_simd::prelude::*;
use fearless_simd::u32x8;

pub(super) const LANES: usize = 8;
/// The first cell of each row of a word.
pub(super) const FIRSTS: u32 = 1 | 1 << 10 | 1 << 20;
pub(super) const ALL: u32 = FIRSTS * 0o777;
const SPARES: u32 = FIRSTS << 9;

/// Eight boards. Each array ends in the lane.
#[derive(Clone, Default)]
#[repr(align(32))]
pub(super) struct Boards {
    /// By `3 * digit + band`.
    pub words: [[u32; LANES]; 27],
    /// By band: the cells whose digit is settled.
    pub solved: [[u32; LANES]; 3],
    /// By band: unsettled cells that are known to have one candidate.
    pub naked: [[u32; LANES]; 3],
    /// The cells that each word settled in the last round, which the other digits may still claim.
    recent: [[u32; LANES]; 27],
}

/// What a round found, a bit a lane.
pub(super) struct Round {
    /// The board has no solution.
    pub dead: u64,
    /// No cell was settled and none is about to be.
    pub stalled: u64,
    /// It stalled with every cell settled, so it is a solution.
    pub solved: u64,
}

type Vector<S> = u32x8<S>;

/// Each row's nine bits where its spare bit is set.
#[inline(always)]
fn rows_of<S: Simd>(spares: Vector<S>) -> Vector<S> {
    let spares = spares & SPARES;
    spares - (spares >> 9)
}

#[inline(always)]
fn next_row<S: Simd>(word: Vector<S>) -> Vector<S> {
    word >> 10 | word << 20
}

/// The entries of 3 × 3 matrices that lie on a permutation. `second` and `third` are the same
/// matrices with their columns rotated once and twice.
#[inline(always)]
fn on_a_permutation<S: Simd>(
    matrices: Vector<S>,
    second: Vector<S>,
    third: Vector<S>,
) -> Vector<S> {
    matrices & next_row(second & next_row(third) | third & next_row(second))
}

/// Keeps the places that fit both ways in which a digit is shared out: in a band each row has it
/// in another box, and in a stack each band has it in another column. This covers pointing and
/// claiming, and takes a settled digit out of its box and column.
#[inline(always)]
fn share_out<S: Simd>(words: [Vector<S>; 3]) -> [Vector<S>; 3] {
    const TRIADS: u32 = FIRSTS * 0o111;
    let zero = Vector::splat(words[0].simd, 0);
    // Bit `10 row + 3 box + band` and bit `10 band + column`: the digit has a place there.
    let (mut triads, mut columns) = (zero, zero);
    for (band, word) in (0..).zip(words) {
        triads |= ((word | word >> 1 | word >> 2) & TRIADS) << band;
        columns |= ((word | word >> 10 | word >> 20) & 0o777) << (10 * band);
    }
    let triads = on_a_permutation(
        triads,
        triads >> 3 & (FIRSTS * 0o077) | triads << 6 & (FIRSTS * 0o700),
        triads >> 6 & (FIRSTS * 0o007) | triads << 3 & (FIRSTS * 0o770),
    );
    let columns = on_a_permutation(
        columns,
        columns >> 1 & (TRIADS * 3) | columns << 2 & (TRIADS * 4),
        columns >> 2 & TRIADS | columns << 1 & (TRIADS * 6),
    );
    let mut kept = words;
    for (band, word) in (0..).zip(&mut kept) {
        let triads = triads >> band & TRIADS;
        *word &= ((triads << 3) - triads) & ((columns >> (10 * band) & 0o777) * FIRSTS);
    }
    kept
}

impl Boards {
    /// Visits each digit in turn, so that it already sees what the digits before it settled.
    #[inline(always)]
    pub fn sweep<S: Simd>(&mut self, simd: S) -> Round {
        let (zero, spares) = (Vector::splat(simd, 0), Vector::splat(simd, SPARES));
        let (mut solved, mut claimed, mut naked) = ([zero; 3], [zero; 3], [zero; 3]);
        for band in 0..3 {
            solved[band] = self.solved[band].simd_into(simd);
            naked[band] = self.naked[band].simd_into(simd);
            for digit in 0..9 {
                claimed[band] |= Vector::load_array(simd, self.recent[3 * digit + band]);
            }
        }
        let (mut once, mut twice, mut least) = ([zero; 3], [zero; 3], !zero);
        for (stored, recent) in self
            .words
            .chunks_exact_mut(3)
            .zip(self.recent.chunks_exact_mut(3))
        {
            let mut words = [zero; 3];
            for band in 0..3 {
                claimed[band] ^= Vector::load_array(simd, recent[band]);
                let word = Vector::load_array(simd, stored[band]) & !claimed[band];
                // A naked single clears its row. Of two in one row the first clears the second,
                // which is then found empty.
                let singles = word & naked[band];
                let negated = spares - singles;
                words[band] = word & (rows_of(negated) | singles & negated);
            }
            for (band, word) in share_out(words).into_iter().enumerate() {
                // After sharing out, the only place in a box or a column is the only one in a row.
                let alone = word & rows_of(spares - (word & (word - FIRSTS)));
                let settled = alone & !solved[band];
                solved[band] |= settled;
                claimed[band] |= settled;
                twice[band] |= once[band] & word;
                once[band] |= word;
                least = least.min(word);
                (stored[band], recent[band]) = (word.into(), settled.into());
            }
        }

        let mut moving = zero;
        for band in 0..3 {
            let naked = once[band] & !(twice[band] | solved[band]);
            moving |= naked | claimed[band];
            (self.solved[band], self.naked[band]) = (solved[band].into(), naked.into());
        }
        let dead = least.simd_eq(0) | !(once[0] & once[1] & once[2]).simd_eq(ALL);
        for recent in &mut self.recent {
            *recent = dead.select(zero, Vector::load_array(simd, *recent)).into();
        }
        let stalled = moving.simd_eq(0).to_bitmask();
        let is_full = (solved[0] & solved[1] & solved[2])
            .simd_eq(ALL)
            .to_bitmask();
        Round {
            dead: dead.to_bitmask(),
            stalled,
            solved: stalled & is_full,
        }
    }

    /// By band: the cells with exactly two candidates.
    #[inline(always)]
    pub fn pairs<S: Simd>(&self, simd: S) -> [[u32; LANES]; 3] {
        let mut pairs = [[0; LANES]; 3];
        for (band, pairs) in pairs.iter_mut().enumerate() {
            let [mut once, mut twice, mut thrice] = [Vector::splat(simd, 0); 3];
            for digit in 0..9 {
                let word = Vector::load_array(simd, self.words[3 * digit + band]);
                thrice |= twice & word;
                twice |= once & word;
                once |= word;
            }
            *pairs = (twice & !thrice).into();
        }
        pairs
    }
}
