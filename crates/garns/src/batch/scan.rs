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

/// One pass over the whole lines in `bytes[..end]`. After them, [`LOOKAHEAD`] more bytes must be
/// readable.
pub(super) struct Scan<'a> {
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
struct Line {
    start: u32,
    offsets: Option<LineOffsets>,
}

impl<'a> Scan<'a> {
    #[inline(always)]
    pub fn run<S: Simd>(&mut self, simd: S) {
        // Zero bytes are unreadable in both encodings, so the kernel never calls this clean.
        const NO_BOARD: &Cells = &[0; 81];
        let mut lines = [Line::default(); GROUP + 1];
        let mut boards = [NO_BOARD; GROUP];
        let mut at = 0;
        while at < self.end {
            let mut count = 0;
            if let Some(width) = self.uniform_group(at, &mut lines, &mut boards) {
                (count, at) = (GROUP, at + GROUP * width);
            }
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
                lines[count] = Line {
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

            let mut clean = self.clean(simd, &lines[..count], &boards, 0);
            if clean.count_ones() as usize + FAILURES_BEFORE_RETRY < count {
                let other = self.clean(simd, &lines[..count], &boards, 1);
                if other.count_ones() > clean.count_ones() {
                    self.encodings.swap(0, 1);
                }
                clean |= other;
            }
            self.record(&lines[..=count], clean);
        }
    }

    /// The shortcut for the commonest file. If the next 64 lines each have 81 characters and the
    /// same line ending, it fills `lines` and `boards` and returns the width of a line.
    #[inline(always)]
    fn uniform_group(
        &self,
        at: usize,
        lines: &mut [Line],
        boards: &mut [&'a Cells; GROUP],
    ) -> Option<usize> {
        let first = self.bytes[at..].first_chunk()?;
        if self.paired {
            return None;
        }
        let offsets = locate::bare(first)?;
        let width = usize::from(offsets.next_line);
        let mut differs = 0;
        let group = self.bytes[..self.end]
            .get(at..at + GROUP * width)?
            .chunks_exact(width);
        for (nth, line) in group.enumerate().take(GROUP) {
            differs |= (line[81] ^ first[81]) | (line[width - 1] ^ b'\n');
            boards[nth] = line.first_chunk()?;
            lines[nth] = Line {
                start: (at + nth * width) as u32,
                offsets: Some(offsets),
            };
        }
        (differs == 0).then_some(width)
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
        lines: &[Line],
        boards: &[&Cells; GROUP],
        encoding: usize,
    ) -> u64 {
        let encoding = &self.encodings[encoding];
        let mut clean = kernel::clean_at(self.level, boards, encoding);
        if self.paired {
            for (nth, line) in lines.iter().enumerate() {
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

    /// Adds a checked group to the result. `lines` has one extra element, which marks where the
    /// last line ends.
    fn record(&mut self, lines: &[Line], clean: u64) {
        let (count, mut done) = (lines.len() - 1, 0);
        while done < count {
            let run = (clean >> done).trailing_ones() as usize;
            let text = lines[done].start as usize..lines[done + run].start as usize;
            self.filtered.add_clean(run, text.len());
            if self.keeps_clues {
                self.filtered
                    .clean_text
                    .extend_from_slice(&self.bytes[text]);
                self.filtered.clean_lines.extend(
                    lines[done..done + run]
                        .iter()
                        .filter_map(|line| line.offsets),
                );
            }
            done += run;
            if let [line, next, ..] = &lines[done..] {
                self.filtered.add_text(
                    &self.bytes[line.start as usize..next.start as usize],
                    line.offsets,
                );
                done += 1;
            }
        }
    }
}
