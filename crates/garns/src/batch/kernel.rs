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
        Code {
            blank,
            bits,
            tallies,
        }
    }
}

/// The two bytes of each board, for some cells together.
#[derive(Clone, Copy)]
struct Seen<V>(V, V);

/// Cells from `first` on, a vector for each.
#[inline(always)]
fn sixteen<S: Simd, V: Lanes<S>>(simd: S, boards: &[&Cells], first: usize) -> [V; 16] {
    V::transposed(
        #[inline(always)]
        |lane| u8x16::from_slice(simd, &boards[lane][first..first + 16]),
    )
}

/// Boards turned sideways. Every index into them is a constant, so no loop is left at run time.
struct Sideways<'a, V> {
    blocks: &'a [[V; 16]; 5],
    last: V,
    zero: V,
    code: &'a Code,
    tables: Seen<V>,
}

impl<V> Sideways<'_, V> {
    #[inline(always)]
    fn cell<S: Simd>(&self, index: usize) -> Seen<V>
    where
        V: Lanes<S>,
    {
        let byte = if index == 80 {
            self.last
        } else {
            self.blocks[index / 16][index % 16]
        };
        let (Seen(bits, tallies), place) = (self.tables, (byte - self.code.blank).min(15));
        Seen(
            bits.swizzle_dyn_within_blocks(place),
            tallies.swizzle_dyn_within_blocks(place),
        )
    }

    /// The three cells from `top` down, which it adds to `rows` and to their column.
    #[inline(always)]
    fn triple<S: Simd>(
        &self,
        top: usize,
        rows: &mut [Seen<V>; 3],
        columns: &mut [Seen<V>; 9],
    ) -> Seen<V>
    where
        V: Lanes<S>,
    {
        let cells = [self.cell(top), self.cell(top + 9), self.cell(top + 18)];
        *rows = [
            merged(rows[0], cells[0]),
            merged(rows[1], cells[1]),
            merged(rows[2], cells[2]),
        ];
        let triple = merged(merged(cells[0], cells[1]), cells[2]);
        columns[top % 9] = merged(columns[top % 9], triple);
        triple
    }

    /// The faults of the box whose first cell is `corner`.
    #[inline(always)]
    fn square<S: Simd>(
        &self,
        corner: usize,
        rows: &mut [Seen<V>; 3],
        columns: &mut [Seen<V>; 9],
    ) -> V
    where
        V: Lanes<S>,
    {
        let two = merged(
            self.triple(corner, rows, columns),
            self.triple(corner + 1, rows, columns),
        );
        faults(merged(two, self.triple(corner + 2, rows, columns)))
    }

    /// The faults of the boxes and rows of the band whose first cell is `FIRST`.
    #[inline(always)]
    fn band<S: Simd, const FIRST: usize>(&self, columns: &mut [Seen<V>; 9]) -> V
    where
        V: Lanes<S>,
    {
        let zero = self.zero;
        let mut rows = [Seen(zero, zero); 3];
        let boxes = self.square(FIRST, &mut rows, columns)
            | self.square(FIRST + 3, &mut rows, columns)
            | self.square(FIRST + 6, &mut rows, columns);
        boxes | faults(rows[0]) | faults(rows[1]) | faults(rows[2])
    }
}

#[inline(always)]
fn merged<S: Simd, V: Lanes<S>>(a: Seen<V>, b: Seen<V>) -> Seen<V> {
    Seen(a.0 | b.0, a.1.saturating_add(b.1))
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
    let boards = &boards[..V::LEN];
    let blocks = [
        sixteen::<S, V>(simd, boards, 0),
        sixteen::<S, V>(simd, boards, 16),
        sixteen::<S, V>(simd, boards, 32),
        sixteen::<S, V>(simd, boards, 48),
        sixteen::<S, V>(simd, boards, 64),
    ];
    let last = V::from_fn(
        simd,
        #[inline(always)]
        |lane| boards[lane][80],
    );

    let bits = V::block_splat(u8x16::from_slice(simd, &code.bits));
    let tallies = V::block_splat(u8x16::from_slice(simd, &code.tallies));
    let tables = Seen(bits, tallies);
    let cells = Sideways {
        blocks: &blocks,
        last,
        zero,
        code,
        tables,
    };
    let mut columns = [Seen(zero, zero); 9];
    let mut bad = cells.band::<S, 0>(&mut columns)
        | cells.band::<S, 27>(&mut columns)
        | cells.band::<S, 54>(&mut columns);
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
