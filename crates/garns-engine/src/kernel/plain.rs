//! Checks one board at a time. This is the plain version of the kernel, and it also serves processors
//! that have no instruction to shuffle the bytes of a vector.

use super::{Cells, Encoding, GROUP, NINE};

/// Bit `i` is set if board `i` is clean.
pub(super) fn clean(boards: &[&Cells; GROUP], encoding: &Encoding) -> u64 {
    let mut mask = 0;
    for (nth, board) in boards.iter().enumerate() {
        mask |= u64::from(is_clean(board, encoding)) << nth;
    }
    mask
}

fn is_clean(board: &Cells, encoding: &Encoding) -> bool {
    // The digits seen so far in each row, each column and each box.
    let mut seen = [0u16; 27];
    for (index, byte) in board.iter().enumerate() {
        let place = usize::from(byte.wrapping_sub(encoding.blank).min(15));
        let digit = match encoding.tallies[place] {
            0 => continue,
            1 => u16::from(encoding.bits[place]),
            NINE => 1 << 8,
            _ => return false,
        };
        let (row, col) = (index / 9, index % 9);
        for unit in [row, 9 + col, 18 + row / 3 * 3 + col / 3] {
            if seen[unit] & digit != 0 {
                return false;
            }
            seen[unit] |= digit;
        }
    }
    true
}

/// The kernel at 64 lanes, made of narrow blocks so that machines without AVX-512 test it too.
#[cfg(target_arch = "x86_64")]
#[test]
fn the_widest_kernel_agrees_with_the_plain_one() {
    use fearless_simd::{Level, Simd, u8x64};

    let simd = Level::new().as_sse4_2().unwrap();
    let mut random = fastrand::Rng::with_seed(1);
    let mut clean_boards = 0;
    for _ in 0..200 {
        let mut boards = [[0; 81]; GROUP];
        for board in &mut boards {
            for _ in 0..random.u8(..12) {
                board[random.usize(..81)] = random.u8(..11);
            }
        }
        let boards = boards.each_ref();
        let wide = simd.vectorize(
            #[inline(always)]
            || super::clean::<_, u8x64<_>>(simd, &boards, &Encoding::RAW),
        );
        assert_eq!(wide, clean(&boards, &Encoding::RAW));
        clean_boards += wide.count_ones();
    }
    assert!((2000..10_000).contains(&clean_boards), "{clean_boards}");
}
