//! Transposes boards, so that each byte lane of a vector belongs to one board.
//!
//! The rows `a0 a1 …` and `b0 b1 …` of boards `a` and `b` become the vectors `a0 b0 …`, `a1 b1 …`
//! and so on. This is the only part of the kernel that differs between processors. It uses x86
//! instructions that interleave within each 128-bit block, because the portable interleave also moves
//! bytes between blocks, which costs twice as much and is not needed here.

use fearless_simd::prelude::*;
use fearless_simd::u8x16;

/// A vector of bytes that is made of 128-bit blocks.
pub(super) trait Lanes<S: Simd>:
    SimdInt<S, Element = u8, ByteVector = Self, Block = u8x16<S>>
{
    /// The vector whose 128-bit block number `b` is `block(b)`.
    fn from_blocks(block: impl Fn(usize) -> u8x16<S>) -> Self;

    /// Interleaves the low halves, and the high halves, of each block of two vectors.
    fn zip_blocks(self, other: Self) -> (Self, Self);

    /// Lane `16 b + i` of vector `k` is byte `k` of `row(16 b + i)`.
    #[inline(always)]
    fn transposed(row: impl Fn(usize) -> u8x16<S>) -> [Self; 16] {
        let mut rows = [Self::from_blocks(
            #[inline(always)]
            |block| row(16 * block),
        ); 16];
        for (i, vector) in rows.iter_mut().enumerate().skip(1) {
            *vector = Self::from_blocks(
                #[inline(always)]
                |block| row(16 * block + i),
            );
        }
        // Four perfect shuffles of sixteen rows make a transposition.
        shuffled(shuffled(shuffled(shuffled(rows))))
    }
}

#[inline(always)]
fn shuffled<S: Simd, V: Lanes<S>>(rows: [V; 16]) -> [V; 16] {
    let mut next = rows;
    for i in 0..8 {
        (next[2 * i], next[2 * i + 1]) = rows[i].zip_blocks(rows[i + 8]);
    }
    next
}

impl<S: Simd> Lanes<S> for u8x16<S> {
    #[inline(always)]
    fn from_blocks(block: impl Fn(usize) -> u8x16<S>) -> Self {
        block(0)
    }

    #[inline(always)]
    fn zip_blocks(self, other: Self) -> (Self, Self) {
        self.interleave(other)
    }
}

#[cfg(target_arch = "x86_64")]
mod x86 {
    use std::arch::x86_64::*;

    use fearless_simd::prelude::*;
    use fearless_simd::{Avx2, Avx512, u8x16, u8x32, u8x64};

    use super::Lanes;

    fearless_simd::kernel!(
        #[inline(always)]
        fn zip_256(avx2: Avx2, a: __m256i, b: __m256i) -> [__m256i; 2] {
            [_mm256_unpacklo_epi8(a, b), _mm256_unpackhi_epi8(a, b)]
        }
    );

    fearless_simd::kernel!(
        #[inline(always)]
        fn zip_512(avx512: Avx512, a: __m512i, b: __m512i) -> [__m512i; 2] {
            [_mm512_unpacklo_epi8(a, b), _mm512_unpackhi_epi8(a, b)]
        }
    );

    impl Lanes<Avx2> for u8x32<Avx2> {
        #[inline(always)]
        fn from_blocks(block: impl Fn(usize) -> u8x16<Avx2>) -> Self {
            block(0).combine(block(1))
        }

        #[inline(always)]
        fn zip_blocks(self, other: Self) -> (Self, Self) {
            let [low, high] = zip_256(self.simd, self.into(), other.into());
            (low.simd_into(self.simd), high.simd_into(self.simd))
        }
    }

    impl Lanes<Avx512> for u8x64<Avx512> {
        #[inline(always)]
        fn from_blocks(block: impl Fn(usize) -> u8x16<Avx512>) -> Self {
            block(0)
                .combine(block(1))
                .combine(block(2).combine(block(3)))
        }

        #[inline(always)]
        fn zip_blocks(self, other: Self) -> (Self, Self) {
            let [low, high] = zip_512(self.simd, self.into(), other.into());
            (low.simd_into(self.simd), high.simd_into(self.simd))
        }
    }
}

/// The 64 lanes of AVX-512 made of narrow blocks, so that other machines test that width's logic.
#[cfg(all(test, target_arch = "x86_64"))]
mod imitation {
    use fearless_simd::prelude::*;
    use fearless_simd::{Sse4_2, u8x16, u8x64};

    use super::Lanes;

    impl Lanes<Sse4_2> for u8x64<Sse4_2> {
        fn from_blocks(block: impl Fn(usize) -> u8x16<Sse4_2>) -> Self {
            let low = block(0).combine(block(1));
            low.combine(block(2).combine(block(3)))
        }

        fn zip_blocks(self, other: Self) -> (Self, Self) {
            let zipped = [0, 1, 2, 3].map(|nth| block(self, nth).interleave(block(other, nth)));
            (
                Self::from_blocks(|nth| zipped[nth].0),
                Self::from_blocks(|nth| zipped[nth].1),
            )
        }
    }

    fn block(vector: u8x64<Sse4_2>, nth: usize) -> u8x16<Sse4_2> {
        u8x16::from_slice(vector.simd, &vector.as_slice()[16 * nth..][..16])
    }
}
