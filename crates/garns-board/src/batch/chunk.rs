//! The prefilter's output for one chunk of a collection.

use std::io;

use super::locate::LineOffsets;

/// A chunk of a [`Collection`](super::Collection) after the prefilter: its clean lines are reduced
/// to counts, and the other lines are kept for the ordinary reader.
#[derive(Debug, Default)]
pub struct FilteredChunk {
    pub(super) segments: Vec<Segment>,
    /// The text of the segments that need a closer look, one after another.
    pub(super) text: Vec<u8>,
    /// The text of the clean lines, and the offsets of the board on each. Both are empty unless the
    /// caller wants the clues.
    pub(super) clean_text: Vec<u8>,
    pub(super) clean_lines: Vec<LineOffsets>,
    /// All of the chunk's text, if it is to be cut into records.
    pub(super) whole_text: Vec<u8>,
    /// The error that ended the reading, if one did.
    pub(super) failure: Option<io::Error>,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Segment {
    /// This many clean lines in a row, which take up `length` bytes.
    Clean { count: u64, length: usize },
    /// Whole lines that need a closer look, and take up `length` bytes. `offsets` is present if
    /// they looked like a single line with a board.
    Text {
        length: usize,
        offsets: Option<LineOffsets>,
    },
}

impl FilteredChunk {
    pub(super) fn add_clean(&mut self, lines: usize, bytes: usize) {
        match self.segments.last_mut() {
            Some(Segment::Clean { count, length }) => {
                *count += lines as u64;
                *length += bytes;
            }
            _ if lines > 0 => self.segments.push(Segment::Clean {
                count: lines as u64,
                length: bytes,
            }),
            _ => {}
        }
    }

    pub(super) fn add_text(&mut self, text: &[u8], offsets: Option<LineOffsets>) {
        self.text.extend_from_slice(text);
        self.segments.push(Segment::Text {
            length: text.len(),
            offsets,
        });
    }
}
