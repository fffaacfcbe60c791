//! Works out the text edits that change the values of a grid in the input.
//!
//! The user's own layout and spelling are kept. The tokens of each row are compared with the new
//! values, and only those that differ are replaced. In a file that writes `0` for an empty cell, for
//! example, a clue that is taken away becomes `0` and not `.`.

use garns_base::Span;
use itertools::Itertools;

use super::{Draft, SourceToken, TokenRow};

/// A stretch of the input, and the text to put in its place.
pub type Replacement = (Span, String);

/// The tokens of one of a draft's grids: its clues, or its entries.
#[doc(hidden)]
pub struct GridEditor<'a> {
    pub draft: &'a Draft,
    pub rows: &'a [TokenRow],
}

impl GridEditor<'_> {
    /// The replacements that make the row `number`, from 0, hold `values`, or `None` if there is no way to write them.
    /// A value of 0 is an empty cell, and `None` is an unreadable token that stays as it is.
    pub fn replace_row(&self, number: usize, values: &[Option<u16>]) -> Option<Vec<Replacement>> {
        let row = &self.rows[number].tokens;
        // Adding or deleting a cell would shift the pencil marks after it to other cells.
        if self.draft.has_marks_among_cells && row.len() != values.len() {
            return None;
        }
        // Tokens after the last change are left alone, so that they stay between the same bars of a
        // frame. At least one token is not counted among them, so that added cells have a token to
        // follow.
        let from_the_end = row.iter().rev().zip(values.iter().rev());
        let matching = from_the_end
            .take_while(|(token, value)| token.value == **value)
            .count();
        let untouched = matching.min(row.len().min(values.len()).checked_sub(1)?);
        let untouched = untouched.min(self.tokens_after_hole(number));
        let tokens = &row[..row.len() - untouched];
        let values = &values[..values.len() - untouched];

        let mut replacements = Vec::new();
        for (token, &value) in tokens.iter().zip(values) {
            if token.value != value {
                replacements.push((token.span, self.spelling(value?)?));
            }
        }
        let end = tokens.last()?.span.end();
        if tokens.len() > values.len() {
            // Each token goes with one separator. Whatever else stands before it, such as a hole
            // between grids, stays.
            let separator = self.separator(row)?.chars().count() as u32;
            for pair in tokens[values.len() - 1..].windows(2) {
                let (after_previous, token) = (pair[0].span.end(), pair[1].span);
                let start = Span::new(token.line(), token.column().saturating_sub(separator), 0);
                replacements.push((start.max(after_previous).up_to(token.end())?, String::new()));
            }
        } else if tokens.len() < values.len() {
            let added = self.written_like(row, &values[tokens.len()..])?;
            replacements.push((end, self.separator(row)? + &added));
        }
        Some(replacements)
    }

    /// How many tokens of a row follow the first one after its last hole that is in the right place.
    /// A cell must not be added or deleted before such a hole, since that would move it.
    fn tokens_after_hole(&self, number: usize) -> usize {
        let (row, geometry) = (&self.rows[number].tokens, &self.draft.board.geometry);
        if geometry.layout().is_none() || self.rows.len() == 1 {
            return row.len();
        }
        let indexes = geometry.footprint().row_indexes(number);
        let cells = indexes.map(|index| geometry.cell_at(index)).collect_vec();
        let gap_before = |nth: usize| {
            row[nth]
                .span
                .column()
                .saturating_sub(row[nth - 1].span.end().column())
        };
        let follows_hole = |&nth: &usize| {
            !cells[nth].touches(cells[nth - 1])
                && gap_before(nth) > gap_before(nth - 1).max(gap_before(nth + 1))
        };
        let last = (2..cells.len().min(row.len().saturating_sub(1))).rfind(follows_hole);
        last.map_or(row.len(), |nth| row.len() - 1 - nth)
    }

    /// The text of `values`, spaced as the tokens of `row` are.
    pub fn written_like(&self, row: &[SourceToken], values: &[Option<u16>]) -> Option<String> {
        let mut texts = Vec::new();
        for &value in values {
            texts.push(self.spelling(value?)?);
        }
        Some(texts.join(&self.separator(row)?))
    }

    /// Whether each cell has its own stretch of plain text that can be replaced. That is not so in
    /// a link, where all cells share one span, nor where a cell is an escape sequence or a JSON
    /// object.
    pub fn cells_are_editable(&self) -> bool {
        let mut neighbours = self.tokens().tuple_windows();
        let are_apart = neighbours.all(|(a, b)| a.span.end() <= b.span && a.span != b.span);
        let mut texts = self.tokens().map(|token| self.draft.text_at(token.span));
        are_apart && texts.all(|text| text.is_some_and(|text| !text.contains(['{', '\\'])))
    }

    fn tokens(&self) -> impl Iterator<Item = &SourceToken> + Clone {
        self.rows.iter().flat_map(|row| &row.tokens)
    }

    /// The text that this grid uses for `value`. Above 9 × 9 it is known only if the grid already
    /// holds the value, since 10 could be written `10` or `A`.
    fn spelling(&self, value: u16) -> Option<String> {
        // In a grid of pencil marks, a cell with no clue shows its own marks or entry, so there is
        // no blank to copy.
        let has_marks = self.draft.has_marks_among_cells;
        if has_marks && value == 0 {
            return None;
        }
        match self.tokens().find(|token| token.value == Some(value)) {
            Some(token) => self.draft.text_at(token.span),
            None if has_marks => None,
            None if value == 0 => Some(self.blank_of_clues().unwrap_or_else(|| ".".to_owned())),
            None if self.draft.board.size() <= 9 => Some(value.to_string()),
            None => None,
        }
    }

    /// The text that the clues use for an empty cell. A full grid of entries has no blank of its
    /// own to copy.
    fn blank_of_clues(&self) -> Option<String> {
        let rows = self.draft.clues.rows_as_written(&self.draft.board.clues);
        let mut tokens = rows.iter().flat_map(|row| &row.tokens);
        self.draft
            .text_at(tokens.find(|token| token.value == Some(0))?.span)
    }

    /// What stands between the first two tokens of a row.
    fn separator(&self, row: &[SourceToken]) -> Option<String> {
        match row.first()?.span.end().up_to(row.get(1)?.span) {
            Some(gap) => self.draft.text_at(gap),
            None => Some(" ".to_owned()),
        }
    }
}
