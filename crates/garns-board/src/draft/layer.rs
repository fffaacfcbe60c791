//! Lays tokens out on a board, so that one mistake in the input gives one flaw.
//!
//! A *token* is the text of one cell. A *layer* is one grid of them: a board's clues, or its
//! entries. If row 2 of a 9 × 9 grid has only eight tokens, the layer records one flaw for that
//! row, and row 3 still starts in column 1. The holes between overlapping grids have no tokens.

use garns_base::Span;
use garns_rules::{Cell, Footprint, Grid};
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
    /// A row with `found` cells, where it should have `due`.
    RowLength { found: usize, due: usize },
    /// A board with a wrong number of rows.
    RowCount { found: usize, due: usize },
    /// A board with a wrong number of cells, and nothing to show which row is at fault.
    Length { found: usize, due: usize },
    /// A token in a hole between overlapping grids.
    InHole { text: Box<str> },
    /// A cell that was written once for each grid that shares it, as `5 / 3` for example.
    Disagreement { text: Box<str> },
}

/// Where the clues of a board, or its entries, stood in the input, and what was wrong with them.
#[derive(Clone, Debug)]
#[doc(hidden)]
pub struct Layer {
    pub(super) footprint: Footprint,
    pub(super) tokens: Tokens,
    /// The tokens of each row. Empty where they simply fill the board in order.
    pub(super) rows: Vec<Row>,
    /// Flaws other than unreadable tokens, in reading order.
    pub(super) shape_flaws: Vec<(Cell, Flaw, Span)>,
    /// Flaws in text that has no token here, in reading order. See [`Layer::add_flaw`].
    pub(super) other_flaws: Vec<(Cell, Flaw, Span)>,
    /// The rows, from 0 and ascending, whose cells belong to no known column.
    misaligned_rows: Vec<usize>,
    /// The number of tokens, where it is wrong and no line shows which row is at fault.
    pub(super) wrong_length: Option<usize>,
}

impl Layer {
    /// Lays out tokens that fill the board in reading order, whatever the line breaks. The input
    /// had `total` tokens, of which `tokens` may hold only the first. If there is none, the flaw is
    /// reported at `start`.
    pub fn in_order(
        footprint: &Footprint,
        tokens: Tokens,
        total: usize,
        start: Span,
    ) -> (Grid, Layer) {
        let mut layer = Layer::plain(footprint, tokens);
        if total == footprint.area() {
            let values = std::mem::take(&mut layer.tokens.values);
            return (Grid::new(footprint, values), layer);
        }
        let surplus = total.saturating_sub(footprint.area());
        let surplus_rows = surplus.div_ceil(footprint.width().into());
        let mut rows = Vec::new();
        for row in 0..layer.height() {
            let indexes = footprint.row_indexes(row);
            if indexes.start < total {
                let (start, len) = (indexes.start, indexes.end.min(total) - indexes.start);
                rows.push(Row { start, len });
            }
        }
        let row_count = rows.len() + surplus_rows;
        if surplus > 0 {
            let (start, len) = (footprint.area(), surplus);
            rows.push(Row { start, len });
        }
        let (grid, mut layer) = Layer::by_rows(footprint, layer.tokens, rows, row_count, start);
        layer.wrong_length = Some(total);
        (grid, layer)
    }

    /// Tokens with no line breaks among them. If there are too few or too many, the slip may be
    /// anywhere, so no cell has a known place and the board is left empty.
    pub fn unbroken(footprint: &Footprint, tokens: Tokens, start: Span) -> (Grid, Layer) {
        let (found, due) = (tokens.len(), footprint.area());
        if found == due {
            return Layer::in_order(footprint, tokens, found, start);
        }
        let end = tokens.spans.last().unwrap_or(start).end();
        let span = tokens.spans.get(due).unwrap_or(end);
        let cell = if found < due {
            footprint.cell_at(found)
        } else {
            Cell::new(footprint.height() + 1, 1)
        };
        let layer = Layer {
            rows: vec![Row { start: 0, len: 0 }],
            shape_flaws: vec![(cell, Flaw::Length { found, due }, span)],
            wrong_length: Some(found),
            ..Layer::plain(footprint, tokens)
        };
        (Grid::new(footprint, Vec::new()), layer)
    }

    /// Moves every place to `span`.
    pub fn all_at(&mut self, span: Span) {
        self.tokens.spans.all_at(span);
        for (_, _, place) in self.shape_flaws.iter_mut().chain(&mut self.other_flaws) {
            *place = span;
        }
    }

    /// Lays out tokens that were written in rows. The input had `row_count` rows. Surplus rows
    /// after the first may be left out of `rows`.
    pub fn by_rows(
        footprint: &Footprint,
        tokens: Tokens,
        rows: Vec<Row>,
        row_count: usize,
        start: Span,
    ) -> (Grid, Layer) {
        let mut layer = Layer::plain(footprint, tokens);
        let height = layer.height();
        let end = layer.tokens.spans.last().unwrap_or(start).end();
        // Whether the input ends in the middle of a row. That one flaw explains the missing rows too.
        let mut cut_off = false;
        if footprint.layout().is_some() && row_count != height {
            // A lost row moves others into rows of another shape, where none of their cells fit.
            layer.misaligned_rows.extend(0..height);
        } else {
            for (index, &row) in rows.iter().enumerate().take(height) {
                let due = footprint.row_indexes(index).len();
                if row.len == due {
                    continue;
                }
                layer.add_row_of_wrong_length(index, row, end);
                cut_off = row.len < due && index + 1 == row_count;
                if !cut_off {
                    layer.misaligned_rows.push(index);
                }
            }
        }
        if row_count != height && !cut_off {
            let cell = Cell::new(row_count.min(height) as u16 + 1, 1);
            let span = rows
                .get(height)
                .and_then(|surplus| layer.tokens.spans.get(surplus.start));
            let flaw = Flaw::RowCount {
                found: row_count,
                due: height,
            };
            layer.shape_flaws.push((cell, flaw, span.unwrap_or(end)));
        }
        layer.rows = rows;
        layer.rows.truncate(height);
        (layer.grid(), layer)
    }

    /// Records the flaw of a row, at its first missing or surplus cell. `end` is where the tokens end.
    fn add_row_of_wrong_length(&mut self, number: usize, row: Row, end: Span) {
        let (indexes, spans) = (self.footprint.row_indexes(number), &self.tokens.spans);
        let (found, due) = (row.len, indexes.len());
        let cell = if found < due {
            self.footprint.cell_at(indexes.start + found)
        } else {
            self.footprint.cell_at(indexes.end - 1).moved((0, 1))
        };
        let span = match found {
            0 => spans
                .get(row.start)
                .map(|next| Span::new(next.line(), next.column(), 0)),
            _ if found < due => spans.get(row.start + found - 1).map(Span::end),
            _ => spans.get(row.start + due),
        };
        let flaw = Flaw::RowLength { found, due };
        self.shape_flaws.push((cell, flaw, span.unwrap_or(end)));
    }

    /// Records a flaw that the layer's own tokens do not show, such as a digit in a hole between
    /// overlapping grids.
    pub(crate) fn add_flaw(&mut self, cell: Cell, flaw: Flaw, span: Span) {
        let position = self.other_flaws.partition_point(|other| other.0 <= cell);
        self.other_flaws.insert(position, (cell, flaw, span));
    }

    #[inline]
    fn plain(footprint: &Footprint, tokens: Tokens) -> Self {
        Layer {
            footprint: footprint.clone(),
            tokens,
            rows: Vec::new(),
            shape_flaws: Vec::new(),
            other_flaws: Vec::new(),
            misaligned_rows: Vec::new(),
            wrong_length: None,
        }
    }

    pub(super) fn height(&self) -> usize {
        self.footprint.height().into()
    }

    /// The values of a row, which is counted from 0, without any surplus.
    fn values_on_board(&self, number: usize) -> &[u16] {
        let (row, due) = (self.rows[number], self.footprint.row_indexes(number).len());
        &self.tokens.values[row.start..][..row.len.min(due)]
    }

    fn grid(&self) -> Grid {
        let has_value = |number: &usize| {
            self.values_on_board(*number)
                .iter()
                .any(|&value| value != 0)
        };
        let Some(last) = (0..self.rows.len()).rfind(has_value) else {
            return Grid::new(&self.footprint, Vec::new());
        };
        // A zeroed allocation costs no physical memory until a row is written to it.
        let mut values = vec![0; self.footprint.row_indexes(last).end];
        for number in 0..=last {
            let (kept, start) = (
                self.values_on_board(number),
                self.footprint.row_indexes(number).start,
            );
            values[start..][..kept.len()].copy_from_slice(kept);
        }
        Grid::new(&self.footprint, values)
    }

    /// Where the token of a cell on the board stood.
    pub fn span(&self, cell: Cell) -> Option<Span> {
        let mut position = self.footprint.index_of(cell);
        if !self.rows.is_empty() {
            let number = usize::from(cell.row() - 1);
            let nth = position - self.footprint.row_indexes(number).start;
            position = self.rows.get(number).filter(|row| nth < row.len)?.start + nth;
        }
        self.tokens.spans.get(position)
    }

    /// The cell on which a token lies. A surplus token lies on none.
    fn cell_of(&self, position: usize) -> Option<Cell> {
        if self.rows.is_empty() {
            return Some(self.footprint.cell_at(position));
        }
        let number = self
            .rows
            .partition_point(|row| row.start <= position)
            .checked_sub(1)?;
        let (row, indexes) = (self.rows[number], self.footprint.row_indexes(number));
        let nth = position - row.start;
        (nth < row.len.min(indexes.len())).then(|| self.footprint.cell_at(indexes.start + nth))
    }

    /// Every flaw, in reading order.
    pub fn flaws(&self) -> impl Iterator<Item = (Cell, Flaw, Span)> {
        let unreadable = (0..self.tokens.unreadable.len()).filter_map(|nth| self.unreadable(nth));
        let of_shape = self
            .shape_flaws
            .iter()
            .merge_by(&self.other_flaws, |a, b| a.0 <= b.0);
        unreadable.merge_by(of_shape.cloned(), |a, b| a.0 <= b.0)
    }

    /// Whether it has any flaw.
    #[inline]
    pub fn is_flawed(&self) -> bool {
        let may_be_unreadable = !self.tokens.unreadable.is_empty();
        !self.shape_flaws.is_empty()
            || !self.other_flaws.is_empty()
            || may_be_unreadable && self.flaws().next().is_some()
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
            || (1..self.height()).contains(&self.rows.len())
            || self
                .shape_flaws
                .iter()
                .any(|(_, flaw, _)| matches!(flaw, Flaw::RowCount { .. }))
    }

    /// How many rows are missing or surplus, or are more than a cell too long or too short.
    pub fn rows_amiss(&self) -> usize {
        let garbled = self.rows.iter().enumerate().filter(|(number, row)| {
            row.len.abs_diff(self.footprint.row_indexes(*number).len()) > 1
        });
        let missing = if self.rows.is_empty() {
            0
        } else {
            self.height() - self.rows.len()
        };
        garbled.count() + missing
    }

    pub fn misaligned_rows(&self) -> &[usize] {
        &self.misaligned_rows
    }
}
