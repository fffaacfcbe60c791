//! Lines whose boards were found without reading them.

use std::ops::RangeInclusive;

use super::locate::Located;
use crate::board::{Geometry, Grid};
use crate::draft::{Draft, Layer, Span, Tokens};
#[cfg(doc)]
use crate::read::Reader;

/// Clean boards on consecutive lines.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Run {
    first_line: u64,
    count: u64,
    clues: Vec<[u8; 81]>,
    text: Vec<u8>,
    lines: Vec<Located>,
}

impl Run {
    pub(super) fn counted(first_line: u64, count: u64) -> Self {
        Run {
            first_line,
            count,
            ..Run::default()
        }
    }

    /// A run that keeps its `lines`, which are at the start of `text`.
    pub(super) fn kept(first_line: u64, lines: &[Located], text: &[u8]) -> Self {
        let (mut clues, mut length) = (vec![[0; 81]; lines.len()], 0);
        for (clues, line) in clues.iter_mut().zip(lines) {
            let cells = &text[length + usize::from(line.clues)..][..81];
            clues
                .iter_mut()
                .zip(cells)
                .for_each(|(clue, byte)| *clue = byte.saturating_sub(b'0'));
            length += usize::from(line.next_line);
        }
        Run {
            first_line,
            count: lines.len() as u64,
            clues,
            text: text[..length].to_vec(),
            lines: lines.to_vec(),
        }
    }

    pub(super) fn bytes(&self) -> usize {
        self.text.len()
    }

    /// The line of the first.
    pub fn first_line(&self) -> u64 {
        self.first_line
    }

    /// How many there are.
    pub fn count(&self) -> u64 {
        self.count
    }

    /// Each one's clues, 0 for an empty cell, if the run came from [`Reader::puzzles`].
    #[doc(hidden)]
    pub fn clues(&self) -> &[[u8; 81]] {
        &self.clues
    }

    /// Each one as a [`Reader`] would give it, if the run came from [`Reader::puzzles`].
    #[doc(hidden)]
    pub fn into_drafts(self) -> impl Iterator<Item = Draft> {
        let mut end = 0;
        self.lines
            .into_iter()
            .zip(self.first_line..)
            .filter_map(move |(located, line)| {
                let start = end;
                end += usize::from(located.next_line);
                all_digits(&self.text[start..end], located, line)
            })
    }
}

/// The draft of a line that has nothing but digits and one kind of blank for cells, as most faulty
/// lines do. A solution, if there is one, must be full.
pub(super) fn all_digits(text: &[u8], located: Located, line: u64) -> Option<Draft> {
    let start = |at: u16| Span::new(line, u32::from(at) + 1, 1);
    let layer_at = |at: u16, may_have_blanks: bool| {
        let cells: &[u8; 81] = text.get(at.into()..)?.first_chunk()?;
        let count = |range: RangeInclusive<u8>| {
            cells
                .iter()
                .map(|byte| u8::from(range.contains(byte)))
                .sum::<u8>()
        };
        let blanks = if may_have_blanks {
            count(b'.'..=b'.').max(count(b'0'..=b'0'))
        } else {
            0
        };
        (count(b'1'..=b'9') + blanks == 81).then(|| {
            layer(
                cells.map(|byte| byte.saturating_sub(b'0').into()),
                start(at),
            )
        })
    };
    let mut draft = Draft::new(
        Geometry::CLASSIC,
        layer_at(located.clues, true)?,
        start(located.clues),
    );
    if located.filled != located.clues {
        draft.set_entries(layer_at(located.filled, false)?);
    }
    draft.excerpt.keep(
        line,
        str::from_utf8(text).ok()?.trim_end_matches(['\r', '\n']),
    );
    Some(draft)
}

fn layer(values: [u16; 81], start: Span) -> (Grid, Layer) {
    Layer::unbroken(9, Tokens::side_by_side(values.to_vec(), start), start)
}
