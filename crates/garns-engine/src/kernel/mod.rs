//! Checks many 9 × 9 boards at once. Each board has one byte lane of a vector.
//!
//! Two table look-ups turn each cell into a pair of bytes. In the first, each of the digits 1 to 8
//! has its own bit. The second is a tally: 1 for such a digit, 16 for a 9, and 32 for anything
//! unreadable. A blank is 0 in both. Over a unit, the first bytes are ORed and the tallies added.
//! The unit is clean when the tally, ignoring one 9, equals the number of bits that are set.
//!
//! For example, `1 3 9` gives the bits `101` and the tally 18, which is 2 without the 9, so it is
//! clean. `1 3 3` gives the same two bits but the tally 3, so a digit is repeated.

mod lanes;
mod plain;

use fearless_simd::prelude::*;
use fearless_simd::{Level, u8x16};

use lanes::Lanes;

/// One board, with a byte for each cell.
pub type Cells = [u8; 81];

/// The boards in one call: as many as the widest vector has lanes.
pub const GROUP: usize = 64;

/// The look-up tables for one way of writing cells as bytes. A byte's distance from the blank is
/// its index in the tables.
#[derive(Clone, Copy)]
pub struct Encoding {
    /// The byte of an empty cell.
    pub blank: u8,
    bits: [u8; 16],
    tallies: [u8; 16],
}

const NINE: u8 = 16;
const UNREADABLE: u8 = 32;

impl Encoding {
    /// Text with `.` for an empty cell.
    pub const DOTS: Encoding = Encoding::new(b'.', b'1');
    /// Text with `0` for an empty cell.
    pub const ZEROS: Encoding = Encoding::new(b'0', b'1');
    /// Values as numbers and not as text.
    pub const RAW: Encoding = Encoding::new(0, 1);

    const fn new(blank: u8, one: u8) -> Self {
        let (mut bits, mut tallies) = ([0; 16], [UNREADABLE; 16]);
        let (first, mut digit) = ((one - blank) as usize, 0);
        while digit < 8 {
            (bits[first + digit], tallies[first + digit]) = (1 << digit, 1);
            digit += 1;
        }
        (tallies[0], tallies[first + 8]) = (0, NINE);
        Encoding {
            blank,
            bits,
            tallies,
        }
    }
}

/// For each board, the digit bits and the tally of some of its cells.
#[derive(Clone, Copy)]
struct Summary<V>(V, V);

/// The 16 cells from `first` on. Each vector holds one cell of every board.
#[inline(always)]
fn sixteen_cells<S: Simd, V: Lanes<S>>(simd: S, boards: &[&Cells], first: usize) -> [V; 16] {
    V::transposed(
        #[inline(always)]
        |lane| u8x16::from_slice(simd, &boards[lane][first..first + 16]),
    )
}

/// Boards with a vector for each cell and a lane for each board. Every index into them is a
/// constant, so no loop is left at run time.
struct Transposed<'a, V> {
    blocks: &'a [[V; 16]; 5],
    last: V,
    zero: V,
    encoding: &'a Encoding,
    tables: Summary<V>,
}

impl<V> Transposed<'_, V> {
    #[inline(always)]
    fn cell<S: Simd>(&self, index: usize) -> Summary<V>
    where
        V: Lanes<S>,
    {
        let byte = if index == 80 {
            self.last
        } else {
            self.blocks[index / 16][index % 16]
        };
        let (Summary(bits, tallies), place) = (self.tables, (byte - self.encoding.blank).min(15));
        Summary(
            bits.swizzle_dyn_within_blocks(place),
            tallies.swizzle_dyn_within_blocks(place),
        )
    }

    /// Summarises the three cells from `top` down, and adds them to their rows and their column.
    #[inline(always)]
    fn triple<S: Simd>(
        &self,
        top: usize,
        rows: &mut [Summary<V>; 3],
        columns: &mut [Summary<V>; 9],
    ) -> Summary<V>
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
    fn box_faults<S: Simd>(
        &self,
        corner: usize,
        rows: &mut [Summary<V>; 3],
        columns: &mut [Summary<V>; 9],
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
    fn band_faults<S: Simd, const FIRST: usize>(&self, columns: &mut [Summary<V>; 9]) -> V
    where
        V: Lanes<S>,
    {
        let zero = self.zero;
        let mut rows = [Summary(zero, zero); 3];
        let boxes = self.box_faults(FIRST, &mut rows, columns)
            | self.box_faults(FIRST + 3, &mut rows, columns)
            | self.box_faults(FIRST + 6, &mut rows, columns);
        boxes | faults(rows[0]) | faults(rows[1]) | faults(rows[2])
    }
}

#[inline(always)]
fn merged<S: Simd, V: Lanes<S>>(a: Summary<V>, b: Summary<V>) -> Summary<V> {
    Summary(a.0 | b.0, a.1.saturating_add(b.1))
}

/// Not zero in the lanes where the unit is faulty.
#[inline(always)]
fn faults<S: Simd, V: Lanes<S>>(unit: Summary<V>) -> V {
    unit.0.count_ones() ^ (unit.1 & !NINE)
}

/// Bit `i` is set if board `i` is clean.
#[inline(always)]
fn clean<S: Simd, V: Lanes<S>>(simd: S, boards: &[&Cells; GROUP], encoding: &Encoding) -> u64 {
    let mut mask = 0;
    for (nth, boards) in boards.chunks_exact(V::LEN).enumerate() {
        mask |= clean_in_lanes::<S, V>(simd, boards, encoding) << (nth * V::LEN);
    }
    mask
}

#[inline(always)]
fn clean_in_lanes<S: Simd, V: Lanes<S>>(simd: S, boards: &[&Cells], encoding: &Encoding) -> u64 {
    let zero = V::splat(simd, 0);
    let boards = &boards[..V::LEN];
    let blocks = [
        sixteen_cells::<S, V>(simd, boards, 0),
        sixteen_cells::<S, V>(simd, boards, 16),
        sixteen_cells::<S, V>(simd, boards, 32),
        sixteen_cells::<S, V>(simd, boards, 48),
        sixteen_cells::<S, V>(simd, boards, 64),
    ];
    let last = V::from_fn(
        simd,
        #[inline(always)]
        |lane| boards[lane][80],
    );

    let bits = V::block_splat(u8x16::from_slice(simd, &encoding.bits));
    let tallies = V::block_splat(u8x16::from_slice(simd, &encoding.tallies));
    let tables = Summary(bits, tallies);
    let cells = Transposed {
        blocks: &blocks,
        last,
        zero,
        encoding,
        tables,
    };
    let mut columns = [Summary(zero, zero); 9];
    let mut bad = cells.band_faults::<S, 0>(&mut columns)
        | cells.band_faults::<S, 27>(&mut columns)
        | cells.band_faults::<S, 54>(&mut columns);
    for column in columns {
        bad |= faults(column);
    }
    bad.simd_eq(zero).to_bitmask()
}

/// Bit `i` is set if board `i` is clean. It uses the widest lanes of `level`.
pub fn clean_at(level: Level, boards: &[&Cells; GROUP], encoding: &Encoding) -> u64 {
    match level {
        #[cfg(target_arch = "x86_64")]
        Level::Avx512(simd) => simd.vectorize(
            #[inline(always)]
            || clean::<_, fearless_simd::u8x64<_>>(simd, boards, encoding),
        ),
        #[cfg(target_arch = "x86_64")]
        Level::Avx2(simd) => simd.vectorize(
            #[inline(always)]
            || clean::<_, fearless_simd::u8x32<_>>(simd, boards, encoding),
        ),
        #[cfg(target_arch = "x86_64")]
        Level::Sse4_2(simd) => clean_in_16_lanes(simd, boards, encoding),
        #[cfg(target_arch = "aarch64")]
        Level::Neon(simd) => clean_in_16_lanes(simd, boards, encoding),
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        Level::WasmSimd128(simd) => clean_in_16_lanes(simd, boards, encoding),
        #[allow(unreachable_patterns, reason = "some targets have only one level")]
        _ => plain::clean(boards, encoding),
    }
}

fn clean_in_16_lanes<S: Simd>(simd: S, boards: &[&Cells; GROUP], encoding: &Encoding) -> u64 {
    simd.vectorize(
        #[inline(always)]
        || clean::<_, u8x16<_>>(simd, boards, encoding),
    )
}
