//! The changes of a suggestion, each with its place in the input, for showing to a person.

use garns_base::Span;
use garns_board::TokenRow;
use garns_rules::Cell;

use super::Case;
use super::readings::{Reading, is_unreadable_zero};
use super::replacements::sum_span;
use super::slip::Slip;

/// One change to what was read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edit {
    cell: Cell,
    cage: Option<usize>,
    from: String,
    to: Option<u32>,
    span: Span,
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

/// The edits that undo the slips of a reading.
pub(super) fn edits(case: &Case, reading: &Reading) -> Vec<Edit> {
    let mut list = EditList {
        case,
        reading,
        edits: Vec::new(),
    };
    for slip in &reading.slips {
        list.undo(slip);
    }
    list.edits
}

struct EditList<'a> {
    case: &'a Case<'a>,
    reading: &'a Reading,
    edits: Vec<Edit>,
}

impl EditList<'_> {
    fn undo(&mut self, slip: &Slip) {
        match *slip {
            Slip::Value {
                index,
                read,
                printed,
            } => self.set(index, &shown(read), printed),
            Slip::Exchange { cells, read } => {
                self.set(cells[0], &shown(read[0]), read[1]);
                self.set(cells[1], &shown(read[1]), read[0]);
            }
            Slip::Token {
                index,
                ref read,
                printed,
            } => self.set(index, read, printed),
            Slip::Skipped { index, printed } => self.set(index, "", printed),
            Slip::Extra {
                index,
                ref read,
                is_last,
            } => self.delete(index, read, is_last),
            Slip::RunTogether { index, ref read } => {
                self.set(index, read, self.reading.cells[index]);
                self.set(index + 1, "", self.reading.cells[index + 1]);
            }
            Slip::Sum {
                cage,
                first,
                ref read,
                printed,
            } => {
                let draft = self.case.draft;
                let whole_cage = draft.cage_span(cage).unwrap_or(draft.start());
                self.edits.push(Edit {
                    cell: first,
                    cage: Some(cage),
                    from: read.to_string(),
                    to: Some(printed),
                    span: sum_span(draft, cage, read).unwrap_or(whole_cage),
                });
            }
            Slip::Zeros => {
                let last_cell = self.reading.cells.len() - 1;
                for (index, token) in self.case.tokens().enumerate() {
                    if is_unreadable_zero(token) {
                        self.set(index.min(last_cell), "0", 0);
                    }
                }
            }
        }
    }

    fn set(&mut self, index: usize, from: &str, to: u8) {
        self.push(index, from, Some(to.into()), self.span_of(index));
    }

    fn delete(&mut self, index: usize, from: &str, is_last: bool) {
        let (token_row, _) = self.row_of(index);
        let span = match token_row.tokens.last() {
            Some(last) if is_last => last.span,
            _ => self.span_of(index),
        };
        self.push(index, from, None, span);
    }

    fn push(&mut self, index: usize, from: &str, to: Option<u32>, span: Span) {
        self.edits.push(Edit {
            cell: self.case.draft.board().geometry().cell_at(index),
            cage: None,
            from: from.into(),
            to,
            span,
        });
    }

    /// The tokens of the row that holds a cell, and the index of that row's first cell.
    fn row_of(&self, index: usize) -> (&TokenRow, usize) {
        let geometry = self.case.draft.board().geometry();
        match self.case.token_rows {
            [whole] => (whole, 0),
            rows => {
                let number = usize::from(geometry.cell_at(index).row() - 1);
                (
                    &rows[number],
                    geometry.footprint().row_indexes(number).start,
                )
            }
        }
    }

    /// Where the token of a cell stands, allowing for skipped and surplus ones before it in its row.
    fn span_of(&self, index: usize) -> Span {
        let (TokenRow { tokens, .. }, start) = self.row_of(index);
        let before = start..index;
        let shifts = self.reading.slips.iter().map(|slip| match slip {
            Slip::Skipped { index, .. } | Slip::RunTogether { index, .. }
                if before.contains(index) =>
            {
                -1
            }
            Slip::Extra { index, .. } if before.contains(index) => 1,
            _ => 0,
        });
        let position = before.len().saturating_add_signed(shifts.sum());
        match (tokens.get(position), tokens.last()) {
            (Some(token), _) => token.span,
            (None, Some(last)) => last.span.end(),
            (None, None) => self.case.draft.start(),
        }
    }
}

fn shown(value: u8) -> String {
    match value {
        0 => ".".to_owned(),
        _ => value.to_string(),
    }
}
