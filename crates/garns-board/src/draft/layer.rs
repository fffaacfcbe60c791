//! Lays tokens out on a board, so that one mistake in the input gives one flaw.
//!
//! A *token* is the text of one cell. A *layer* is one grid of them: a board's clues, or its
//! entries. If row 2 of a 9 × 9 grid has only eight tokens, the layer records one flaw for that
//! row, and row 3 still starts in column 1.

use garns_base::Span;
use garns_rules::{Cell, Grid};
use itertools::Itertools;

use super::{Row, Tokens};

/// Something wrong with how a board was written, rather than with its values.
#[derive(Clone, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub enum Flaw {
    /// A token that is neither a value nor a blank. Its text is kept unless there are very many.
    Unreadable { text: Option<Box<str>> },
    /// The sum of the cage at this position in the geometry's list is not a number.
    UnreadableSum { cage: usize, text: Box<str> },
    /// A row with this many cells.
    RowLength(usize),
    /// A board with this many rows.
    RowCount(usize),
    /// A board of this many cells, with nothing to show which row is at fault.
    Length(usize),
}

/// Where the clues of a board, or its entries, stood in the input, and what was wrong with them.
#[derive(Clone, Debug)]
#[doc(hidden)]
pub struct Layer {
    pub(super) side: usize,
    pub(super) tokens: Tokens,
    /// The tokens of each row. Empty where they simply fill the board in order.
    pub(super) rows: Vec<Row>,
    /// Flaws other than unreadable tokens, in reading order.
    pub(super) shape_flaws: Vec<(Cell, Flaw, Span)>,
    /// The rows, from 0 and ascending, whose cells belong to no known column.
    misaligned_rows: Vec<usize>,
    /// The number of tokens, where it is wrong and no line shows which row is at fault.
    pub(super) wrong_length: Option<usize>,
}

impl Layer {
    /// Lays out tokens that fill the board in reading order, whatever the line breaks. The input
    /// had `total` tokens, of which `tokens` may hold only the first. If there is none, the flaw is
    /// reported at `start`.
    pub fn in_order(size: u16, tokens: Tokens, total: usize, start: Span) -> (Grid, Layer) {
        let side = usize::from(size);
        if total == side * side {
            let mut layer = Layer::plain(side, tokens);
            return (
                Grid::new(size, std::mem::take(&mut layer.tokens.values)),
                layer,
            );
        }
        let starts = (0..total).step_by(side).take(side + 1);
        let rows = starts
            .map(|start| Row {
                start,
                len: side.min(total - start),
            })
            .collect();
        let (grid, layer) = Layer::by_rows(size, tokens, rows, total.div_ceil(side), start);
        (
            grid,
            Layer {
                wrong_length: Some(total),
                ..layer
            },
        )
    }

    /// Tokens with no line breaks among them. If there are too few or too many, the slip may be
    /// anywhere, so no cell has a known place and the board is left empty.
    pub fn unbroken(size: u16, tokens: Tokens, start: Span) -> (Grid, Layer) {
        let (side, total) = (usize::from(size), tokens.len());
        if total == side * side {
            return Layer::in_order(size, tokens, total, start);
        }
        let end = tokens.spans.last().unwrap_or(start).end();
        let span = tokens.spans.get(side * side).unwrap_or(end);
        let shape_flaws = vec![(
            Cell::at(total.min(side * side), side),
            Flaw::Length(total),
            span,
        )];
        let rows = vec![Row { start: 0, len: 0 }];
        (
            Grid::new(size, Vec::new()),
            Layer {
                rows,
                shape_flaws,
                wrong_length: Some(total),
                ..Layer::plain(side, tokens)
            },
        )
    }

    /// Moves every place to `span`.
    pub fn all_at(&mut self, span: Span) {
        self.tokens.spans.all_at(span);
        for (_, _, place) in &mut self.shape_flaws {
            *place = span;
        }
    }

    /// Lays out tokens that were written in rows. The input had `row_count` rows. Surplus rows
    /// after the first may be left out of `rows`.
    pub fn by_rows(
        size: u16,
        tokens: Tokens,
        rows: Vec<Row>,
        row_count: usize,
        start: Span,
    ) -> (Grid, Layer) {
        let side = usize::from(size);
        let mut layer = Layer::plain(side, tokens);
        let spans = &layer.tokens.spans;
        let end = spans.last().unwrap_or(start).end();
        // Whether the input ends in the middle of a row. That one flaw explains the missing rows too.
        let mut cut_off = false;
        for (index, row) in rows.iter().enumerate().take(side) {
            if row.len == side {
                continue;
            }
            let cell = Cell::new(index as u16 + 1, row.len.min(side) as u16 + 1);
            let span = match row.len {
                0 => spans
                    .get(row.start)
                    .map(|next| Span::new(next.line(), next.column(), 0)),
                len if len < side => spans.get(row.start + len - 1).map(Span::end),
                _ => spans.get(row.start + side),
            };
            layer
                .shape_flaws
                .push((cell, Flaw::RowLength(row.len), span.unwrap_or(end)));
            cut_off = row.len < side && index + 1 == row_count;
            if !cut_off {
                layer.misaligned_rows.push(index);
            }
        }
        if row_count != side && !cut_off {
            let cell = Cell::new(row_count.min(side) as u16 + 1, 1);
            let span = rows.get(side).and_then(|surplus| spans.get(surplus.start));
            layer
                .shape_flaws
                .push((cell, Flaw::RowCount(row_count), span.unwrap_or(end)));
        }
        layer.rows = rows;
        layer.rows.truncate(side);
        (layer.grid(), layer)
    }

    fn plain(side: usize, tokens: Tokens) -> Self {
        Layer {
            side,
            tokens,
            rows: Vec::new(),
            shape_flaws: Vec::new(),
            misaligned_rows: Vec::new(),
            wrong_length: None,
        }
    }

    /// The values of a row, without any surplus.
    fn values_on_board(&self, row: &Row) -> &[u16] {
        &self.tokens.values[row.start..][..row.len.min(self.side)]
    }

    fn grid(&self) -> Grid {
        let used = self
            .rows
            .iter()
            .rposition(|row| self.values_on_board(row).iter().any(|&value| value != 0));
        // A zeroed allocation costs no physical memory until a row is written to it.
        let mut values = vec![0; used.map_or(0, |last| last + 1) * self.side];
        for (cells, row) in values.chunks_mut(self.side).zip(&self.rows) {
            let kept = self.values_on_board(row);
            cells[..kept.len()].copy_from_slice(kept);
        }
        Grid::new(self.side as u16, values)
    }

    /// Where the token of a cell on the board stood.
    pub fn span(&self, cell: Cell) -> Option<Span> {
        let (row, col) = (usize::from(cell.row() - 1), usize::from(cell.col() - 1));
        let position = if self.rows.is_empty() {
            cell.index(self.side)
        } else {
            self.rows.get(row).filter(|row| col < row.len)?.start + col
        };
        self.tokens.spans.get(position)
    }

    /// The cell on which a token lies. A surplus token lies on none.
    fn cell_of(&self, position: usize) -> Option<Cell> {
        if self.rows.is_empty() {
            return Some(Cell::at(position, self.side));
        }
        let index = self
            .rows
            .partition_point(|row| row.start <= position)
            .checked_sub(1)?;
        let (row, col) = (self.rows[index], position - self.rows[index].start);
        if col >= row.len.min(self.side) {
            return None;
        }
        Some(Cell::new(index as u16 + 1, col as u16 + 1))
    }

    /// Every flaw, in reading order.
    pub fn flaws(&self) -> impl Iterator<Item = (Cell, Flaw, Span)> {
        let unreadable = (0..self.tokens.unreadable.len()).filter_map(|nth| self.unreadable(nth));
        unreadable.merge_by(self.shape_flaws.iter().cloned(), |a, b| a.0 <= b.0)
    }

    /// The flaw of the `nth` unreadable token, unless that token is surplus.
    fn unreadable(&self, nth: usize) -> Option<(Cell, Flaw, Span)> {
        let position = self.tokens.unreadable[nth] as usize;
        let cell = self.cell_of(position)?;
        let text = self.tokens.texts.get(nth).cloned();
        Some((
            cell,
            Flaw::Unreadable { text },
            self.tokens.spans.get(position)?,
        ))
    }

    /// Whether rows are missing or surplus, or could not be told apart.
    pub fn lacks_rows(&self) -> bool {
        self.wrong_length.is_some()
            || (1..self.side).contains(&self.rows.len())
            || self
                .shape_flaws
                .iter()
                .any(|(_, flaw, _)| matches!(flaw, Flaw::RowCount(_)))
    }

    /// How many rows are missing or surplus, or are more than a cell too long or too short.
    pub fn rows_amiss(&self) -> usize {
        let garbled = self
            .rows
            .iter()
            .filter(|row| row.len.abs_diff(self.side) > 1);
        let missing = if self.rows.is_empty() {
            0
        } else {
            self.side - self.rows.len()
        };
        garbled.count() + missing
    }

    pub fn misaligned_rows(&self) -> &[usize] {
        &self.misaligned_rows
    }
}
