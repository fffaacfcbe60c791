//! Finds the board on a line quickly, without parsing the line.
//!
//! In `17,4.....8.5…,hard`, for example, the board starts at byte 3. These functions may give up on
//! any line, which then goes to the ordinary reader. When they do find a board, the ordinary reader
//! must find that same board and nothing else. So the text around it has to be ASCII, must not be
//! a comment, and must have no field long enough to be part of another grid. The kernel checks
//! later that the 81 bytes really are cells.

use fearless_simd::prelude::*;
use fearless_simd::{u8x32, u8x64};

use crate::read::{SOLUTION_REMNANT, half_board, is_comment, separates};

/// This many bytes from the start of a line must be readable: 64 for the fields before the board,
/// the puzzle, a separator of up to 3, the solution, and 128 for the fields after it.
pub(super) const LOOKAHEAD: usize = 64 + 81 + 3 + 81 + 128;
/// A field this long may be half a board.
const HALF_BOARD: usize = half_board(9);

/// Offsets from the start of a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct LineOffsets {
    pub clues: u16,
    /// The grid that the kernel checks: the solution if there is one, else the clues again.
    pub filled: u16,
    pub next_line: u16,
}

/// The length of the line ending at `at`, if there is an LF or a CRLF.
#[inline(always)]
fn line_ending_length(line: &[u8; LOOKAHEAD], at: usize) -> Option<usize> {
    match line.get(at..at + 2)? {
        [b'\n', _] => Some(1),
        [b'\r', b'\n'] => Some(2),
        _ => None,
    }
}

/// A line of 81 characters and nothing else.
#[inline(always)]
pub(super) fn bare(line: &[u8; LOOKAHEAD]) -> Option<LineOffsets> {
    Some(LineOffsets {
        clues: 0,
        filled: 0,
        next_line: (81 + line_ending_length(line, 81)?) as u16,
    })
}

/// Finds a board among other fields, as in `17,<board>,hard`. If `paired`, the field after the
/// board must be its solution.
#[inline(always)]
pub(super) fn among_fields<S: Simd>(
    simd: S,
    line: &[u8; LOOKAHEAD],
    paired: bool,
) -> Option<LineOffsets> {
    let head = u8x64::from_slice(simd, &line[..64]);
    // A board that starts in the first 64 bytes runs past their end. So it starts just after the
    // last of those bytes that is outside the range `.` to `9`.
    let clues = 64
        - (head - b'.')
            .simd_gt(b'9' - b'.')
            .to_bitmask()
            .leading_zeros() as usize;
    let mut quotes = 0;
    if clues > 0 {
        quotes += count_quotes(head, clues);
        let is_plain = stop_bytes(head) << (64 - clues) == 0
            && (clues < SOLUTION_REMNANT || has_only_short_fields(head, head, clues));
        let may_be_comment = line[0] < b'0' && is_comment(line);
        // Setting this bit turns `[` into `{`.
        let may_be_array = line[0] | 0x20 == b'{';
        if !is_plain || may_be_comment || may_be_array || !ends_field(line[clues - 1]) {
            return None;
        }
    }

    let mut filled = clues;
    if paired {
        let gap = line[clues + 81..][..3]
            .iter()
            .take_while(|&&byte| ends_field(byte))
            .count();
        if gap == 0 {
            return None;
        }
        quotes += line[clues + 81..][..gap]
            .iter()
            .filter(|&&byte| byte == b'"')
            .count() as u32;
        filled += 81 + gap;
    }
    let rest = filled + 81;
    let mut length = 0;
    if line_ending_length(line, rest).is_none() {
        let tail = u8x64::from_slice(simd, &line[rest..][..64]);
        length = stop_bytes(tail).trailing_zeros() as usize;
        quotes += count_quotes(tail, length);
        if length >= SOLUTION_REMNANT {
            let more = u8x64::from_slice(simd, &line[rest + 64..][..64]);
            if length == 64 {
                length += stop_bytes(more).trailing_zeros() as usize;
                quotes += count_quotes(more, length - 64);
            }
            if !has_only_short_fields(tail, more, length) {
                return None;
            }
        }
        if !ends_field(line[rest]) {
            return None;
        }
    }
    let next_line = rest + length + line_ending_length(line, rest + length)?;
    // With an odd number of quotes, the line may be a part of a record that has several lines.
    if quotes % 2 == 1 {
        return None;
    }
    Some(LineOffsets {
        clues: clues as u16,
        filled: filled as u16,
        next_line: next_line as u16,
    })
}

/// The length of a line, assuming that it has a board. It does not depend on where the board is, so
/// the processor can start on the next line while it is still working on this one.
#[inline(always)]
pub(super) fn likely_length<S: Simd>(simd: S, line: &[u8; LOOKAHEAD], paired: bool) -> usize {
    let mut at = if paired { 2 * 81 } else { 81 };
    loop {
        let ends = u8x64::from_slice(simd, &line[at..][..64])
            .simd_eq(b'\n')
            .to_bitmask();
        if ends != 0 || at + 128 > LOOKAHEAD {
            return at + ends.trailing_zeros() as usize + 1;
        }
        at += 64;
    }
}

#[inline(always)]
fn ends_field(byte: u8) -> bool {
    const TABLE: [bool; 256] = {
        let (mut table, mut byte) = ([false; 256], 0);
        while byte < 256 {
            table[byte] = separates(byte as u8) && byte as u8 != b'\n' && byte as u8 != b'\r';
            byte += 1;
        }
        table
    };
    TABLE[usize::from(byte)]
}

/// The quotes among the first `length` of 64 bytes.
#[inline(always)]
fn count_quotes<S: Simd>(bytes: u8x64<S>, length: usize) -> u32 {
    let quotes = bytes.simd_eq(b'"').to_bitmask();
    quotes.unbounded_shl(64 - length as u32).count_ones()
}

/// The bytes that end a line or are not ASCII.
#[inline(always)]
fn stop_bytes<S: Simd>(bytes: u8x64<S>) -> u64 {
    (bytes.simd_eq(b'\n') | bytes.simd_eq(b'\r') | bytes.simd_gt(127)).to_bitmask()
}

/// Whether the first `length` of the 128 bytes in `low` and `high` are free of anything that could
/// be a piece of another grid. That is a field as long as half a board, or [`SOLUTION_REMNANT`]
/// bytes of a field with no letter among them.
#[inline(always)]
fn has_only_short_fields<S: Simd>(low: u8x64<S>, high: u8x64<S>, length: usize) -> bool {
    let [(low_gaps, low_letters), (high_gaps, high_letters)] = [breaks(low), breaks(high)];
    let within = u128::MAX >> (128 - length);
    let in_field = within & !(u128::from(high_gaps) << 64 | u128::from(low_gaps));
    let in_cells = in_field & !(u128::from(high_letters) << 64 | u128::from(low_letters));
    !has_run(in_field, HALF_BOARD) && !has_run(in_cells, SOLUTION_REMNANT)
}

/// Two bit masks: the bytes that are common separators, and the letters `a` to `w` in either case.
/// `x` is left out because it can be a blank.
#[inline(always)]
fn breaks<S: Simd>(bytes: u8x64<S>) -> (u64, u64) {
    let gaps = bytes.simd_eq(b' ')
        | bytes.simd_eq(b',')
        | bytes.simd_eq(b'\t')
        | (bytes - b':').simd_lt(2);
    (
        gaps.to_bitmask(),
        ((bytes | 0x20) - b'a').simd_lt(b'x' - b'a').to_bitmask(),
    )
}

/// Whether `length` bits in a row are set. Each step doubles the length of the runs that remain.
#[inline(always)]
fn has_run(mut bits: u128, length: usize) -> bool {
    let mut known = 1;
    while known < length {
        let step = known.min(length - known);
        bits &= bits >> step;
        known += step;
    }
    bits != 0
}

/// Whether each of the clues is `blank` or is repeated in the solution.
#[inline(always)]
pub(super) fn agrees<S: Simd>(simd: S, clues: &[u8; 81], solution: &[u8; 81], blank: u8) -> bool {
    let mut all = true;
    for at in [0, 32, 81 - 32] {
        let clues = u8x32::from_slice(simd, &clues[at..at + 32]);
        let solution = u8x32::from_slice(simd, &solution[at..at + 32]);
        all &= (clues.simd_eq(blank) | clues.simd_eq(solution)).all_true();
    }
    all
}

/// The 81 bytes of a line from `offset` on.
#[inline(always)]
pub(super) fn cells_at(line: &[u8], offset: u16) -> Option<&[u8; 81]> {
    line.get(offset.into()..)?.first_chunk()
}
