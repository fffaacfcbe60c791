//! Reads a collection block by block, and hands each block's whole lines to a [`Triage`].
//!
//! A read usually ends in the middle of a line. That unfinished line is moved to just before the
//! place where the next read lands, so the two halves join up in the buffer.

use std::io::{self, Read};

use fearless_simd::{Level, dispatch};
use garns_base::limits;
use garns_engine::kernel::Encoding;

use super::chunk::FilteredChunk;
use super::locate::LOOKAHEAD;
use super::triage::Triage;

/// Bytes read at a time: few enough to stay in the processor's second-level cache.
const READ_BYTES: usize = 128 << 10;

/// The size of a page of memory.
const PAGE: usize = 4096;

/// The state that lasts from one read to the next.
pub(super) struct Prefilter {
    level: Level,
    /// Whether each line has a solution after its puzzle.
    paired: bool,
    keeps_clues: bool,
    /// The two ways of writing a blank. The one that recent lines used comes first.
    encodings: [Encoding; 2],
    buffer: Vec<u8>,
    /// The offset in `buffer` at which reads land. It is aligned to a page, because some processors
    /// copy several times more slowly to an address just past the start of a page.
    read_at: usize,
    /// The length of the unfinished line that ends at `read_at`.
    held: usize,
}

impl Prefilter {
    pub fn new(level: Level, paired: bool, keeps_clues: bool) -> Self {
        Prefilter {
            level,
            paired,
            keeps_clues,
            encodings: [Encoding::DOTS, Encoding::ZEROS],
            buffer: Vec::new(),
            read_at: 0,
            held: 0,
        }
    }

    /// Reads once from `input` and filters the lines that are whole. Returns whether there may be
    /// more to read.
    pub fn step(&mut self, input: &mut dyn Read, filtered: &mut FilteredChunk) -> bool {
        if self.buffer.is_empty() {
            self.hold(&[]);
        }
        let read = match input.read(&mut self.buffer[self.read_at..][..READ_BYTES]) {
            Ok(read) => read,
            Err(error) if error.kind() == io::ErrorKind::Interrupted => return true,
            Err(error) => {
                (filtered.failure, self.held) = (Some(error), 0);
                return false;
            }
        };
        let (bytes, filled) = (&self.buffer[self.read_at - self.held..], self.held + read);
        // A CR at the very end may be half of a CRLF.
        let settled = &bytes[..filled - usize::from(bytes[..filled].ends_with(b"\r"))];
        let whole = memchr::memrchr2(b'\n', b'\r', settled).map_or(0, |end| end + 1);
        // The ordinary reader refuses a line past the limit, and nothing is read after that.
        let is_last = read == 0 || filled - whole > limits::LINE_BYTES + 1;
        let whole = if is_last { filled } else { whole };

        let (paired, encodings, level) = (self.paired, &mut self.encodings, self.level);
        let mut triage = Triage {
            bytes,
            end: whole,
            paired,
            keeps_clues: self.keeps_clues,
            encodings,
            level,
            filtered,
        };
        dispatch!(level, simd => triage.run(simd));
        let unfinished = bytes[whole..filled].to_vec();
        self.hold(&unfinished);
        !is_last
    }

    /// Puts an unfinished line just before `read_at`, and grows the buffer if it does not fit.
    fn hold(&mut self, unfinished: &[u8]) {
        if self.buffer.is_empty() || unfinished.len() > self.read_at {
            let room = (2 * unfinished.len()).next_multiple_of(PAGE) + PAGE;
            self.buffer = vec![0; room + PAGE + READ_BYTES + LOOKAHEAD];
            self.read_at = room + self.buffer.as_ptr().addr().wrapping_neg() % PAGE;
        }
        self.held = unfinished.len();
        self.buffer[self.read_at - self.held..self.read_at].copy_from_slice(unfinished);
    }
}
