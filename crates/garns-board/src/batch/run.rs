//! Runs of clean boards, which the prefilter accepted without the ordinary reader.

use std::ops::RangeInclusive;

use garns_base::Span;
use garns_rules::{Footprint, Geometry, Grid};

use super::locate::{LineOffsets, cells_at};
use crate::draft::{Draft, Layer, Tokens};

#[cfg(doc)]
use crate::read::Reader;

/// Clean boards on consecutive lines.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Run {
    first_line: u64,
    count: u64,
    bytes: usize,
    clues: Vec<[u8; 81]>,
    text: Vec<u8>,
    lines: Vec<LineOffsets>,
}

impl Run {
    pub(super) fn counted(first_line: u64, count: u64, bytes: usize) -> Self {
        Run {
            first_line,
            count,
            bytes,
            ..Run::default()
        }
    }

    /// A run that keeps its `lines`, which are at the start of `text`.
    pub(super) fn kept(first_line: u64, lines: &[LineOffsets], text: &[u8]) -> Self {
        let (mut clues, mut length) = (vec![[0; 81]; lines.len()], 0);
        for (clues, line) in clues.iter_mut().zip(lines) {
            let cells = &text[length + usize::from(line.clues)..][..81];
            for (clue, byte) in clues.iter_mut().zip(cells) {
                // Both `.` and `0` become 0.
                *clue = byte.saturating_sub(b'0');
            }
            length += usize::from(line.next_line);
        }
        Run {
            first_line,
            count: lines.len() as u64,
            bytes: length,
            clues,
            text: text[..length].to_vec(),
            lines: lines.to_vec(),
        }
    }

    /// The total length of the run's lines, in bytes.
    pub(super) fn bytes(&self) -> usize {
        self.bytes
    }

    /// The line of the first board, counted from 1.
    pub fn first_line(&self) -> u64 {
        self.first_line
    }

    /// The number of boards.
    pub fn count(&self) -> u64 {
        self.count
    }

    /// The clues of each board in reading order, with 0 for an empty cell. The list is empty unless
    /// the run came from [`Reader::puzzles`].
    pub fn clues(&self) -> &[[u8; 81]] {
        &self.clues
    }

    /// Each board as a [`Reader`] would give it. There are none unless the run came from
    /// [`Reader::puzzles`].
    pub fn into_drafts(self) -> impl Iterator<Item = Draft> {
        let mut end = 0;
        self.lines
            .into_iter()
            .zip(self.first_line..)
            .filter_map(move |(offsets, line)| {
                let start = end;
                end += usize::from(offsets.next_line);
                quick_draft(&self.text[start..end], offsets, line)
            })
    }
}

/// Builds a line's draft without the ordinary reader. This works if the cells are only digits and
/// one kind of blank, as in most faulty lines, and if any solution on the line is full.
pub(super) fn quick_draft(text: &[u8], offsets: LineOffsets, line: u64) -> Option<Draft> {
    let clues = cells_at(text, offsets.clues)?;
    let blanks = count_in(clues, b'.'..=b'.').max(count_in(clues, b'0'..=b'0'));
    if count_in(clues, b'1'..=b'9') + blanks != 81 {
        return None;
    }
    let start = span_at(line, offsets.clues);
    let mut draft = Draft::new(Geometry::CLASSIC, layer(clues, start), start);
    if offsets.filled != offsets.clues {
        let solution = cells_at(text, offsets.filled)?;
        if count_in(solution, b'1'..=b'9') != 81 {
            return None;
        }
        draft.set_entries(layer(solution, span_at(line, offsets.filled)));
    }
    let text = str::from_utf8(text).ok()?;
    draft
        .excerpt
        .keep(line, text.trim_end_matches(['\r', '\n']));
    Some(draft)
}

#[inline]
fn count_in(cells: &[u8; 81], range: RangeInclusive<u8>) -> u8 {
    cells
        .iter()
        .map(|byte| u8::from(range.contains(byte)))
        .sum()
}

/// The span of the character at a byte offset. The line is ASCII, so each byte is one column.
fn span_at(line: u64, offset: u16) -> Span {
    Span::new(line, u32::from(offset) + 1, 1)
}

fn layer(cells: &[u8; 81], start: Span) -> (Grid, Layer) {
    let values = cells.map(|byte| u16::from(byte.saturating_sub(b'0')));
    Layer::unbroken(
        &Footprint::square(9),
        Tokens::side_by_side(values.to_vec(), start),
        start,
    )
}
