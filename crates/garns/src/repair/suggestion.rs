//! A suggestion, and its edits as they fall on the input.

use super::readings::Reading;
use super::slip::Slip;
use crate::draft::{Stretch, Written};
use crate::{Board, Cell, Draft, Message, Span};

/// What a damaged board may have been. It has exactly one solution.
#[derive(Clone, Debug, PartialEq)]
pub struct Suggestion {
    pub(super) board: Board,
    pub(super) edits: Vec<Edit>,
    pub(super) reason: Message,
    pub(super) confidence: f32,
    pub(super) replacements: Option<Vec<(Span, String)>>,
}

/// One change to what was read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edit {
    cell: Cell,
    cage: Option<usize>,
    from: String,
    to: Option<u32>,
    span: Span,
}

impl Suggestion {
    /// The repaired board.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// What to change.
    pub fn edits(&self) -> &[Edit] {
        &self.edits
    }

    /// Why, in words that a person can check against the page.
    pub fn reason(&self) -> &Message {
        &self.reason
    }

    /// An estimate, from 0 to 1, of the chance that this is what the page said.
    pub fn confidence(&self) -> f32 {
        self.confidence
    }

    /// The stretches of the input to replace, in order, for [`rewrite`](crate::rewrite). `None` where
    /// the cells do not stand there one by one, as in a link.
    pub fn replacements(&self) -> Option<&[(Span, String)]> {
        self.replacements.as_deref()
    }
}

impl Edit {
    /// The cell that changes, or the first cell of the cage whose sum does.
    pub fn cell(&self) -> Cell {
        self.cell
    }

    /// If it changes a sum, the cage's position in the geometry's list.
    pub fn cage(&self) -> Option<usize> {
        self.cage
    }

    /// What was read: `.` for an empty cell, and nothing for one that was left out.
    pub fn from(&self) -> &str {
        &self.from
    }

    /// The value or the sum to put there: 0 for an empty cell, and `None` to delete a surplus token.
    pub fn to(&self) -> Option<u32> {
        self.to
    }

    /// Its place in the input.
    pub fn span(&self) -> Span {
        self.span
    }
}

/// A draft with its tokens, against which a reading is set out.
pub(super) struct Page<'a> {
    pub draft: &'a Draft,
    pub stretches: &'a [Stretch],
}

impl Page<'_> {
    pub fn edits(&self, reading: &Reading) -> Vec<Edit> {
        let side = self.draft.board.geometry.side();
        let edit = |index: usize, from: &str, to: Option<u8>| Edit {
            cell: Cell::at(index, side),
            cage: None,
            from: from.into(),
            to: to.map(u32::from),
            span: self.span_near(index, reading),
        };
        let shown = |value: u8| {
            if value == 0 {
                ".".to_owned()
            } else {
                value.to_string()
            }
        };
        let edits = reading.slips.iter().flat_map(|slip| match *slip {
            Slip::Value {
                index,
                read,
                printed,
            } => vec![edit(index, &shown(read), Some(printed))],
            Slip::Exchange {
                index,
                read: [a, b],
            } => {
                vec![
                    edit(index, &shown(a), Some(b)),
                    edit(index + 1, &shown(b), Some(a)),
                ]
            }
            Slip::Token {
                index,
                ref read,
                printed,
            } => vec![edit(index, read, Some(printed))],
            Slip::Skipped { index, printed } => vec![edit(index, "", Some(printed))],
            Slip::Extra {
                index,
                ref read,
                is_last,
            } => {
                let last = self.stretches[index / self.stretches[0].cells]
                    .tokens
                    .last()
                    .filter(|_| is_last);
                let edit = edit(index, read, None);
                vec![Edit {
                    span: last.map_or(edit.span, |last| last.span),
                    ..edit
                }]
            }
            Slip::RunTogether { index, ref read } => {
                vec![
                    edit(index, read, Some(reading.cells[index])),
                    edit(index + 1, "", Some(reading.cells[index + 1])),
                ]
            }
            Slip::Sum {
                cage,
                first,
                read,
                printed,
            } => {
                let span = self
                    .sum_span(cage, read)
                    .or(self.draft.cage_spans.get(cage).copied());
                vec![Edit {
                    cell: first,
                    cage: Some(cage),
                    from: read.to_string(),
                    to: Some(printed),
                    span: span.unwrap_or(self.draft.start),
                }]
            }
            Slip::Zeros => {
                let zeros = self
                    .tokens()
                    .enumerate()
                    .filter(|(_, token)| token.value.is_none() && token.text == "0");
                zeros
                    .map(|(index, _)| edit(index.min(side * side - 1), "0", Some(0)))
                    .collect()
            }
        });
        edits.collect()
    }

    fn tokens(&self) -> impl Iterator<Item = &Written> {
        self.stretches.iter().flat_map(|stretch| &stretch.tokens)
    }

    /// The token of a cell, allowing for those that were skipped or extra before it in its stretch.
    fn span_near(&self, index: usize, reading: &Reading) -> Span {
        let length = self.stretches[0].cells;
        let shift = reading.slips.iter().map(|slip| match *slip {
            Slip::Skipped { index: at, .. } | Slip::RunTogether { index: at, .. }
                if at < index && at / length == index / length =>
            {
                -1
            }
            Slip::Extra { index: at, .. } if at < index && at / length == index / length => 1,
            _ => 0,
        });
        let tokens = &self.stretches[index / length].tokens;
        let token = tokens.get((index % length).saturating_add_signed(shift.sum()));
        token
            .map(|token| token.span)
            .or(tokens.last().map(|last| last.span.end()))
            .unwrap_or(self.draft.start)
    }

    /// The sum itself, in the formats that write it after the word `cage`.
    fn sum_span(&self, cage: usize, sum: u32) -> Option<Span> {
        let start = *self.draft.cage_spans.get(cage)?;
        let text = self
            .draft
            .text_at(Span::new(start.line(), start.column(), 40))?;
        let mut words = text.split([' ', '\t', '~']);
        words
            .next()
            .filter(|word| word.eq_ignore_ascii_case("cage"))?;
        let (gap, digits) = words.enumerate().find(|(_, word)| !word.is_empty())?;
        (digits == sum.to_string()).then(|| {
            Span::new(
                start.line(),
                start.column() + 5 + gap as u32,
                digits.len() as u32,
            )
        })
    }

    /// Writes the reading over the tokens, in the board's own spelling of each value.
    pub fn replacements(&self, reading: &Reading) -> Option<Vec<(Span, String)>> {
        let spelling = |value: u8| match self
            .tokens()
            .find(|token| token.value == Some(value.into()))
        {
            Some(token) => self.draft.text_at(token.span),
            None if value == 0 => Some(".".to_owned()),
            None => (self.draft.board.size() <= 9).then(|| value.to_string()),
        };
        let is_one_by_one = self
            .tokens()
            .zip(self.tokens().skip(1))
            .all(|(a, b)| a.span.end() <= b.span && a.span != b.span);
        // An escape is longer than what it stands for, and an editor's empty cell is an object.
        let is_plain = |token: &Written| {
            self.draft
                .text_at(token.span)
                .is_some_and(|text| !text.contains(['{', '\\']))
        };
        let mut replacements = Vec::new();
        for (Stretch { tokens: all, .. }, cells) in self
            .stretches
            .iter()
            .zip(reading.cells.chunks(self.stretches[0].cells))
        {
            // What follows the last slip stays where it is, between the same bars of a frame.
            let agrees = |(token, value): &(&Written, &u8)| token.value == Some((**value).into());
            let after = all
                .iter()
                .rev()
                .zip(cells.iter().rev())
                .take_while(agrees)
                .count()
                .min(all.len().min(cells.len()).checked_sub(1)?);
            let (tokens, cells) = (&all[..all.len() - after], &cells[..cells.len() - after]);
            for (token, &value) in tokens
                .iter()
                .zip(cells)
                .filter(|(token, value)| token.value != Some((**value).into()))
            {
                replacements.push((token.span, spelling(value)?));
            }
            let (last_kept, end) = (
                tokens[..tokens.len().min(cells.len())].last()?.span.end(),
                tokens.last()?.span.end(),
            );
            if tokens.len() > cells.len() {
                replacements.push((last_kept.up_to(end)?, String::new()));
            } else if tokens.len() < cells.len() {
                let gap = all[0]
                    .span
                    .end()
                    .up_to(all.get(1)?.span)
                    .map_or(Some(" ".into()), |gap| self.draft.text_at(gap))?;
                let added = cells[tokens.len()..]
                    .iter()
                    .map(|&value| Some(format!("{gap}{}", spelling(value)?)));
                replacements.push((end, added.collect::<Option<String>>()?));
            }
        }
        (replacements.is_empty() || is_one_by_one && self.tokens().all(is_plain)).then_some(())?;
        for slip in &reading.slips {
            if let Slip::Sum {
                cage,
                read,
                printed,
                ..
            } = *slip
            {
                replacements.push((self.sum_span(cage, read)?, printed.to_string()));
            }
        }
        replacements.sort_by_key(|(span, _)| *span);
        Some(replacements)
    }
}
