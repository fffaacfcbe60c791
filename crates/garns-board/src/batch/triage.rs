//! Sorts the lines in a buffer into those that are certainly clean and those that may not be.
//!
//! The lines are taken in groups of 64. [`locate`] finds the board on each line, and [`kernel`]
//! checks the whole group at once. For example, if only the third line of a group repeats a digit,
//! the result is "2 clean lines, the text of line 3, 61 clean lines".

use fearless_simd::{Level, Simd};
use garns_engine::kernel::{self, Cells, Encoding, GROUP};

use super::chunk::FilteredChunk;
use super::locate::{self, LOOKAHEAD, LineOffsets, cells_at};

/// If more lines of a group fail than this, they may only be using the other blank (`0` for `.`, or
/// the reverse), so the group is checked again with that one.
const FAILURES_BEFORE_RETRY: usize = 4;

/// Zero bytes are unreadable in both encodings, so the kernel never calls this clean.
const NO_BOARD: &Cells = &[0; 81];

/// One pass over the whole lines in `bytes[..end]`. After them, [`LOOKAHEAD`] more bytes must be
/// readable.
pub(super) struct Triage<'a> {
    pub bytes: &'a [u8],
    pub end: usize,
    pub paired: bool,
    pub keeps_clues: bool,
    pub encodings: &'a mut [Encoding; 2],
    pub level: Level,
    pub filtered: &'a mut FilteredChunk,
}

/// Where a line starts in the buffer, and where its board is if one was found.
#[derive(Clone, Copy, Default)]
struct LocatedLine {
    start: u32,
    offsets: Option<LineOffsets>,
}

impl<'a> Triage<'a> {
    #[inline(always)]
    pub fn run<S: Simd>(&mut self, simd: S) {
        let mut lines = [LocatedLine::default(); GROUP + 1];
        let mut boards = [NO_BOARD; GROUP];
        let mut at = 0;
        while at < self.end {
            if let Some(offsets) = self.uniform_group(at, &mut boards) {
                let width = usize::from(offsets.next_line);
                let line = |nth: usize| LocatedLine {
                    start: (at + nth * width) as u32,
                    offsets: Some(offsets),
                };
                self.check_group(simd, GROUP, line, &boards);
                at += GROUP * width;
                continue;
            }
            let mut count = 0;
            while count < GROUP && at < self.end {
                let Some(line) = self.bytes[at..].first_chunk::<LOOKAHEAD>() else {
                    return;
                };
                let length = locate::likely_length(simd, line, self.paired);
                let offsets = match locate::bare(line) {
                    Some(offsets) if !self.paired => Some(offsets),
                    _ => locate::among_fields(simd, line, self.paired),
                };
                let offsets = offsets.filter(|offsets| {
                    usize::from(offsets.next_line) == length && at + length <= self.end
                });
                lines[count] = LocatedLine {
                    start: at as u32,
                    offsets,
                };
                at += match offsets {
                    Some(offsets) => {
                        boards[count] = cells_at(line, offsets.filled).unwrap_or(NO_BOARD);
                        length
                    }
                    None => {
                        boards[count] = NO_BOARD;
                        self.line_length(at)
                    }
                };
                count += 1;
            }
            lines[count].start = at as u32;
            boards[count..].fill(NO_BOARD);
            self.check_group(simd, count, |nth| lines[nth], &boards);
        }
    }

    /// A fast path for files with nothing but a board on each line. If the next 64 lines each have
    /// 81 characters and the same line ending, this fills `boards` and returns their common
    /// offsets.
    #[inline(always)]
    fn uniform_group(&self, at: usize, boards: &mut [&'a Cells; GROUP]) -> Option<LineOffsets> {
        if self.paired {
            return None;
        }
        let offsets = locate::bare(self.bytes[at..].first_chunk()?)?;
        let text = &self.bytes[at..self.end];
        let is_uniform = match offsets.next_line {
            82 => cut_evenly::<82>(text, boards),
            _ => cut_evenly::<83>(text, boards),
        };
        is_uniform.then_some(offsets)
    }

    /// Checks and records `count` lines. `line(count)` marks where the last of them ends.
    #[inline(always)]
    fn check_group<S: Simd>(
        &mut self,
        simd: S,
        count: usize,
        line: impl Fn(usize) -> LocatedLine,
        boards: &[&Cells; GROUP],
    ) {
        let mut clean = self.clean(simd, (0..count).map(&line), boards, 0);
        if clean.count_ones() as usize + FAILURES_BEFORE_RETRY < count {
            let other = self.clean(simd, (0..count).map(&line), boards, 1);
            if other.count_ones() > clean.count_ones() {
                self.encodings.swap(0, 1);
            }
            clean |= other;
        }
        self.record(count, line, clean);
    }

    /// The length of the line that starts at `at`, with its ending.
    #[cold]
    fn line_length(&self, at: usize) -> usize {
        let rest = &self.bytes[at..self.end];
        memchr::memchr(b'\n', rest).map_or(rest.len(), |end| end + 1)
    }

    /// A mask with bit `i` set if line `i` is clean in the given one of the two encodings. A line
    /// with a solution is clean only if the solution keeps all of its clues.
    #[inline(always)]
    fn clean<S: Simd>(
        &self,
        simd: S,
        lines: impl Iterator<Item = LocatedLine>,
        boards: &[&Cells; GROUP],
        encoding: usize,
    ) -> u64 {
        let encoding = &self.encodings[encoding];
        let mut clean = kernel::clean_at(self.level, boards, encoding);
        if self.paired {
            for (nth, line) in lines.enumerate() {
                let clues = line
                    .offsets
                    .and_then(|at| cells_at(&self.bytes[line.start as usize..], at.clues));
                let Some(clues) = clues else { continue };
                let is_partial = self.keeps_clues && boards[nth].contains(&encoding.blank);
                let agrees =
                    locate::agrees(simd, clues, boards[nth], encoding.blank) && !is_partial;
                clean &= !(u64::from(!agrees) << nth);
            }
        }
        clean
    }

    /// Adds a checked group to the result.
    fn record(&mut self, count: usize, line: impl Fn(usize) -> LocatedLine, clean: u64) {
        let text = |from: usize, to: usize| {
            &self.bytes[line(from).start as usize..line(to).start as usize]
        };
        let mut done = 0;
        while done < count {
            let end = done + (clean >> done).trailing_ones() as usize;
            self.filtered.add_clean(end - done, text(done, end).len());
            if self.keeps_clues {
                self.filtered.clean_text.extend_from_slice(text(done, end));
                self.filtered
                    .clean_lines
                    .extend((done..end).filter_map(|nth| line(nth).offsets));
            }
            if end < count {
                self.filtered
                    .add_text(text(end, end + 1), line(end).offsets);
            }
            done = end + 1;
        }
    }
}

/// Fills `boards` from the first 64 pieces of `WIDTH` bytes. Returns whether each piece ends in the
/// line ending of that width: LF for 82, and CRLF for 83.
#[inline(always)]
fn cut_evenly<'a, const WIDTH: usize>(text: &'a [u8], boards: &mut [&'a Cells; GROUP]) -> bool {
    let Some(lines) = text.as_chunks::<WIDTH>().0.first_chunk::<GROUP>() else {
        return false;
    };
    let after_board = if WIDTH == 82 { b'\n' } else { b'\r' };
    let mut differs = 0;
    for (board, line) in boards.iter_mut().zip(lines) {
        differs |= (line[81] ^ after_board) | (line[WIDTH - 1] ^ b'\n');
        *board = line.first_chunk().unwrap_or(NO_BOARD);
    }
    differs == 0
}
