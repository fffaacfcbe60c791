//! Says which of many 9 × 9 boards are clean, a board to a byte lane.
//!
//! Two table look-ups turn each cell into a pair of bytes. In the first, the digits 1 to 8 are one
//! bit each. The second is a tally: 1 for such a digit, 16 for a 9, 32 for anything unreadable.
//! Over a unit the first bytes are ORed and the second added. The unit is clean when it has as many
//! distinct bits as digits, at most one 9, and nothing unreadable.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x16};

use super::lanes::Lanes;

pub(super) type Cells = [u8; 81];

/// The boards in one call: as many as the widest vector has lanes.
pub(super) const GROUP: usize = 64;

/// How the bytes of a board are spelt. A byte's distance from the blank is its place in the tables.
#[derive(Clone, Copy)]
pub(super) struct Code {
    pub blank: u8,
    bits: [u8; 16],
    tallies: [u8; 16],
}

const NINE: u8 = 16;
const UNREADABLE: u8 = 32;

impl Code {
    pub const DOTS: Code = Code::new(b'.', b'1');
    pub const ZEROS: Code = Code::new(b'0', b'1');
    /// Values as numbers and not as text.
    pub const RAW: Code = Code::new(0, 1);

    const fn new(blank: u8, one: u8) -> Self {
        let (mut bits, mut tallies) = ([0; 16], [UNREADABLE; 16]);
        let (first, mut digit) = ((one - blank) as usize, 0);
        while digit < 8 {
            (bits[first + digit], tallies[first + digit]) = (1 << digit, 1);
            digit += 1;
        }
        (tallies[0], tallies[first + 8]) = (0, NINE);
        Code { blank, bits, tallies }
    }
}

/// The two bytes of each board, for some cells together.
#[derive(Clone, Copy)]
struct Seen<V>(V, V);

#[inline(always)]
fn seen<S: Simd, V: Lanes<S>>(cell: V, code: &Code, tables: Seen<V>) -> Seen<V> {
    let place = (cell - code.blank).min(15);
    Seen(tables.0.swizzle_dyn_within_blocks(place), tables.1.swizzle_dyn_within_blocks(place))
}

#[inline(always)]
fn merged<S: Simd, V: Lanes<S>>(a: Seen<V>, b: Seen<V>, c: Seen<V>) -> Seen<V> {
    Seen(a.0 | b.0 | c.0, a.1.saturating_add(b.1).saturating_add(c.1))
}

/// Not zero in the lanes where the unit is faulty.
#[inline(always)]
fn faults<S: Simd, V: Lanes<S>>(unit: Seen<V>) -> V {
    unit.0.count_ones() ^ (unit.1 & !NINE)
}

/// Bit `i` is set if board `i` is clean.
#[inline(always)]
pub(super) fn clean<S: Simd, V: Lanes<S>>(simd: S, boards: &[&Cells; GROUP], code: &Code) -> u64 {
    let mut mask = 0;
    for (nth, boards) in boards.chunks_exact(V::LEN).enumerate() {
        mask |= clean_in_lanes::<S, V>(simd, boards, code) << (nth * V::LEN);
    }
    mask
}

#[inline(always)]
fn clean_in_lanes<S: Simd, V: Lanes<S>>(simd: S, boards: &[&Cells], code: &Code) -> u64 {
    let zero = V::splat(simd, 0);
    let mut cells = [zero; 81];
    for (nth, sixteen) in cells.chunks_exact_mut(16).enumerate() {
        sixteen.copy_from_slice(&V::transposed(
            #[inline(always)]
            |lane| u8x16::from_slice(simd, &boards[lane][16 * nth..][..16]),
        ));
    }
    cells[80] = V::from_fn(
        simd,
        #[inline(always)]
        |lane| boards[lane][80],
    );

    let bits = V::block_splat(u8x16::from_slice(simd, &code.bits));
    let tallies = V::block_splat(u8x16::from_slice(simd, &code.tallies));
    let tables = Seen(bits, tallies);
    let nothing = Seen(zero, zero);
    let (mut bad, mut columns) = (zero, [nothing; 9]);
    for band in cells.chunks_exact(27) {
        let mut rows = [nothing; 3];
        for stack in 0..3 {
            let mut triples = [nothing; 3];
            for col in 3 * stack..3 * stack + 3 {
                let three = [
                    seen(band[col], code, tables),
                    seen(band[col + 9], code, tables),
                    seen(band[col + 18], code, tables),
                ];
                triples[col % 3] = merged(three[0], three[1], three[2]);
                columns[col] = merged(columns[col], triples[col % 3], nothing);
                for row in 0..3 {
                    rows[row] = merged(rows[row], three[row], nothing);
                }
            }
            bad |= faults(merged(triples[0], triples[1], triples[2]));
        }
        bad |= faults(rows[0]) | faults(rows[1]) | faults(rows[2]);
    }
    for column in columns {
        bad |= faults(column);
    }
    bad.simd_eq(zero).to_bitmask()
}

/// [`clean`] at the widest lanes of `level`.
pub(super) fn clean_at(level: Level, boards: &[&Cells; GROUP], code: &Code) -> u64 {
    match level {
        #[cfg(target_arch = "x86_64")]
        Level::Avx512(simd) => simd.vectorize(
            #[inline(always)]
            || clean::<_, fearless_simd::u8x64<_>>(simd, boards, code),
        ),
        #[cfg(target_arch = "x86_64")]
        Level::Avx2(simd) => simd.vectorize(
            #[inline(always)]
            || clean::<_, fearless_simd::u8x32<_>>(simd, boards, code),
        ),
        _ => dispatch!(level, simd => clean::<_, u8x16<_>>(simd, boards, code)),
    }
}
