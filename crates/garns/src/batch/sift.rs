//! Sorts the lines of a collection into "clean" and "look closer".

use std::io::{self, Read};

use fearless_simd::{Level, Simd, dispatch};

use super::kernel::{self, Cells, Code, GROUP};
use super::locate::{self, Located, REACH};
use crate::limits;

/// Bytes read at a time: few enough to stay in the processor's second-level cache.
const CHUNK: usize = 128 << 10;

const PAGE: usize = 4096;

/// A stretch of a [`Collection`](super::Collection), with its clean lines reduced to counts.
#[derive(Debug, Default)]
pub struct Sifted {
    pub(super) parts: Vec<Part>,
    /// The text of the parts that need a closer look, one after another.
    pub(super) text: Vec<u8>,
    /// The clean lines, if they are kept: their text, and where each has its board.
    pub(super) clean_text: Vec<u8>,
    pub(super) clean_lines: Vec<Located>,
    pub(super) failure: Option<io::Error>,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Part {
    Clean(u64),
    /// Whole lines in this many bytes, and where the board is if they looked like one line.
    Text {
        length: usize,
        located: Option<Located>,
    },
}

impl Sifted {
    fn add_clean(&mut self, count: usize) {
        match self.parts.last_mut() {
            Some(Part::Clean(so_far)) => *so_far += count as u64,
            _ if count > 0 => self.parts.push(Part::Clean(count as u64)),
            _ => {}
        }
    }

    fn add_text(&mut self, text: &[u8], located: Option<Located>) {
        self.text.extend_from_slice(text);
        self.parts.push(Part::Text {
            length: text.len(),
            located,
        });
    }
}

/// Sifts streams. It keeps its buffer, and the blank that the last lines used.
pub(super) struct Sieve {
    level: Level,
    paired: bool,
    keeps_clues: bool,
    codes: [Code; 2],
    buffer: Vec<u8>,
    /// Where reads land in `buffer`. It is the start of a page, since some processors copy several
    /// times more slowly to just past one.
    landing: usize,
    /// Bytes before the landing that are the beginning of a line.
    held: usize,
}

impl Sieve {
    pub fn new(level: Level, paired: bool, keeps_clues: bool) -> Self {
        Sieve {
            level,
            paired,
            keeps_clues,
            codes: [Code::DOTS, Code::ZEROS],
            buffer: Vec::new(),
            landing: 0,
            held: 0,
        }
    }

    /// Reads once from `input` and sifts the lines that are whole. Tells whether to go on.
    pub fn step(&mut self, input: &mut dyn Read, sifted: &mut Sifted) -> bool {
        if self.buffer.is_empty() {
            self.hold(&[]);
        }
        let read = match input.read(&mut self.buffer[self.landing..][..CHUNK]) {
            Ok(read) => read,
            Err(error) if error.kind() == io::ErrorKind::Interrupted => return true,
            Err(error) => {
                (sifted.failure, self.held) = (Some(error), 0);
                return false;
            }
        };
        let (bytes, filled) = (&self.buffer[self.landing - self.held..], self.held + read);
        // A CR at the very end may be half of a CRLF.
        let settled = &bytes[..filled - usize::from(bytes[..filled].ends_with(b"\r"))];
        let whole = memchr::memrchr2(b'\n', b'\r', settled).map_or(0, |end| end + 1);
        // The ordinary reader refuses a line past the limit, and nothing is read after that.
        let ends = read == 0 || filled - whole > limits::LINE_BYTES + 1;
        let whole = if ends { filled } else { whole };

        let (paired, codes, level) = (self.paired, &mut self.codes, self.level);
        let mut pass = Pass {
            bytes,
            end: whole,
            paired,
            keeps_clues: self.keeps_clues,
            codes,
            level,
            sifted,
        };
        dispatch!(level, simd => pass.run(simd));
        let beginning = bytes[whole..filled].to_vec();
        self.hold(&beginning);
        !ends
    }

    /// Puts the beginning of a line just before the landing, making room if need be.
    fn hold(&mut self, beginning: &[u8]) {
        if self.buffer.is_empty() || beginning.len() > self.landing {
            let room = (2 * beginning.len()).next_multiple_of(PAGE) + PAGE;
            self.buffer = vec![0; room + PAGE + CHUNK + REACH];
            self.landing = room + self.buffer.as_ptr().addr().wrapping_neg() % PAGE;
        }
        self.held = beginning.len();
        self.buffer[self.landing - self.held..self.landing].copy_from_slice(beginning);
    }
}

/// One pass over the whole lines in `bytes[..end]`, after which [`REACH`] more bytes are readable.
struct Pass<'a> {
    bytes: &'a [u8],
    end: usize,
    paired: bool,
    keeps_clues: bool,
    codes: &'a mut [Code; 2],
    level: Level,
    sifted: &'a mut Sifted,
}

/// A line, or what was taken for one.
#[derive(Clone, Copy, Default)]
struct Candidate {
    start: u32,
    located: Option<Located>,
}

impl<'a> Pass<'a> {
    #[inline(always)]
    fn run<S: Simd>(&mut self, simd: S) {
        const NO_BOARD: &Cells = &[0; 81];
        let mut lines = [Candidate::default(); GROUP + 1];
        let mut boards = [NO_BOARD; GROUP];
        let mut at = 0;
        while at < self.end {
            let mut count = 0;
            if let Some(width) = self.bare_group(at, &mut lines, &mut boards) {
                (count, at) = (GROUP, at + GROUP * width);
            }
            while count < GROUP && at < self.end {
                let Some(line) = self.bytes[at..].first_chunk::<REACH>() else {
                    return;
                };
                let length = locate::likely_length(simd, line, self.paired);
                let located = match locate::bare(line) {
                    Some(located) if !self.paired => Some(located),
                    _ => locate::among_fields(simd, line, self.paired),
                };
                let located = located.filter(|located| {
                    usize::from(located.next_line) == length && at + length <= self.end
                });
                lines[count] = Candidate {
                    start: at as u32,
                    located,
                };
                at += match located {
                    Some(located) => {
                        boards[count] = cells(line, located.filled).unwrap_or(NO_BOARD);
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
            if clean.count_ones() as usize + 4 < count {
                // Many failures may just mean the other blank.
                let other = self.clean(simd, &lines[..count], &boards, 1);
                if other.count_ones() > clean.count_ones() {
                    self.codes.swap(0, 1);
                }
                clean |= other;
            }
            self.record(&lines[..=count], clean);
        }
    }

    /// Fills a whole group at once, and gives its lines' width, if they are all bare and alike.
    #[inline(always)]
    fn bare_group(
        &self,
        at: usize,
        lines: &mut [Candidate],
        boards: &mut [&'a Cells; GROUP],
    ) -> Option<usize> {
        let first = self.bytes[at..].first_chunk()?;
        let located = locate::bare(first).filter(|_| !self.paired)?;
        let width = usize::from(located.next_line);
        let mut differs = 0;
        let group = self.bytes[..self.end]
            .get(at..at + GROUP * width)?
            .chunks_exact(width);
        for (nth, line) in group.enumerate().take(GROUP) {
            differs |= (line[81] ^ first[81]) | (line[width - 1] ^ b'\n');
            boards[nth] = line.first_chunk()?;
            lines[nth] = Candidate {
                start: (at + nth * width) as u32,
                located: Some(located),
            };
        }
        (differs == 0).then_some(width)
    }

    #[cold]
    fn line_length(&self, at: usize) -> usize {
        let rest = &self.bytes[at..self.end];
        memchr::memchr(b'\n', rest).map_or(rest.len(), |end| end + 1)
    }

    #[inline(always)]
    fn clean<S: Simd>(
        &self,
        simd: S,
        lines: &[Candidate],
        boards: &[&Cells; GROUP],
        code: usize,
    ) -> u64 {
        let code = &self.codes[code];
        let mut clean = kernel::clean_at(self.level, boards, code);
        if self.paired {
            for (nth, line) in lines.iter().enumerate() {
                let clues = line
                    .located
                    .and_then(|at| cells(&self.bytes[line.start as usize..], at.clues));
                let Some(clues) = clues else { continue };
                let is_partial = self.keeps_clues && boards[nth].contains(&code.blank);
                let agrees = locate::agrees(simd, clues, boards[nth], code.blank) && !is_partial;
                clean &= !(u64::from(!agrees) << nth);
            }
        }
        clean
    }

    /// `lines` ends with the start of the line after the last.
    fn record(&mut self, lines: &[Candidate], clean: u64) {
        let (count, mut done) = (lines.len() - 1, 0);
        while done < count {
            let run = (clean >> done).trailing_ones() as usize;
            self.sifted.add_clean(run);
            if self.keeps_clues {
                let text = lines[done].start as usize..lines[done + run].start as usize;
                self.sifted.clean_text.extend_from_slice(&self.bytes[text]);
                self.sifted.clean_lines.extend(
                    lines[done..done + run]
                        .iter()
                        .filter_map(|line| line.located),
                );
            }
            done += run;
            if let [line, next, ..] = &lines[done..] {
                self.sifted.add_text(
                    &self.bytes[line.start as usize..next.start as usize],
                    line.located,
                );
                done += 1;
            }
        }
    }
}

#[inline(always)]
fn cells(line: &[u8], at: u16) -> Option<&Cells> {
    line.get(at.into()..)?.first_chunk()
}
