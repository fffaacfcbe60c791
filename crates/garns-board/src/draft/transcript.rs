//! Gives a layer's tokens back as they were written, to be repaired or saved.

use garns_base::Span;
use garns_rules::{Cell, Grid};
use serde::Serialize;

use super::{Flaw, Layer, Row};

/// One token as the input had it.
#[doc(hidden)]
pub struct SourceToken {
    /// The value, which is 0 for a blank and `None` for an unreadable token.
    pub value: Option<u16>,
    /// The text of an unreadable token. For any other token this is empty.
    pub text: String,
    pub span: Span,
}

/// The tokens of one row, or of a whole board that has no line breaks, and the number of cells that
/// they should fill.
#[doc(hidden)]
pub struct TokenRow {
    pub tokens: Vec<SourceToken>,
    pub cells: usize,
}

/// All of a damaged grid, in a shape that reads back with the same findings: rows of any length, or
/// one list where nothing shows the ends of the rows.
#[derive(Serialize)]
#[serde(untagged)]
pub enum Transcript {
    Rows(Vec<Vec<Token>>),
    Unbroken(Vec<Token>),
}

/// A cell as it was written: a value, 0 for empty, or what could not be read. A hole between
/// overlapping grids is null.
#[derive(Serialize)]
#[serde(untagged)]
pub(crate) enum Token {
    Value(u16),
    #[doc(hidden)]
    Hole,
    Unreadable(Unreadable),
}

/// What stood in a cell that could not be read.
#[derive(Serialize)]
pub(crate) struct Unreadable {
    token: String,
}

impl From<SourceToken> for Token {
    fn from(source: SourceToken) -> Self {
        match source.value {
            Some(value) => Token::Value(value),
            None => Token::Unreadable(Unreadable { token: source.text }),
        }
    }
}

/// A transcript has at most this many times the expected number of rows, or of tokens in a row.
/// That is enough to show the flaw, and it bounds the transcript's size.
const MAX_EXCESS: usize = 2;

/// In each of these methods, `grid` is the grid that was made together with the layer.
impl Layer {
    /// The tokens row by row. Returns `None` if some were not kept, if a row is missing or surplus,
    /// or if they do not show all the flaws.
    pub fn token_rows(&self, grid: &Grid) -> Option<Vec<TokenRow>> {
        if let Some(len) = self.wrong_length {
            let whole = self.token_row(Row { start: 0, len }, self.footprint.area(), grid)?;
            return Some(vec![whole]);
        }
        if self.lacks_rows() || !self.other_flaws.is_empty() {
            return None;
        }
        let rows = self.all_rows().into_iter();
        rows.map(|(row, cells)| self.token_row(row, cells, grid))
            .collect()
    }

    /// Whether the tokens are too few or too many, with nothing to show where a row ends.
    pub fn is_one_run(&self) -> bool {
        matches!(self.shape_flaws.last(), Some((_, Flaw::Length { .. }, _)))
    }

    /// The tokens that were kept of each row, or of the whole layer if it [is one run](Self::is_one_run).
    pub fn rows_as_written(&self, grid: &Grid) -> Vec<TokenRow> {
        let rows = match self.wrong_length {
            Some(len) if self.is_one_run() => vec![(Row { start: 0, len }, self.footprint.area())],
            _ => self.all_rows(),
        };
        let kept = rows.into_iter().map(|(row, cells)| TokenRow {
            tokens: self.kept_tokens(row, cells, grid),
            cells,
        });
        kept.collect()
    }

    /// The tokens in a shape that can be saved. Returns `None` if the layer has no flaw.
    pub(crate) fn transcript(&self, grid: &Grid) -> Option<Transcript> {
        self.flaws().next()?;
        let written = self.rows_as_written(grid).into_iter();
        let tokens = |row: TokenRow| row.tokens.into_iter().map(Token::from).collect();
        let mut rows: Vec<Vec<Token>> = written.map(tokens).collect();
        if self.is_one_run() {
            return rows.pop().map(Transcript::Unbroken);
        }
        for (tokens, number) in rows.iter_mut().zip(1..) {
            self.add_holes(tokens, number);
        }
        for (cell, flaw, _) in &self.other_flaws {
            let token = match flaw {
                Flaw::InHole { text } | Flaw::Disagreement { text } => text.to_string(),
                Flaw::Unreadable { text: Some(text) } => text.to_string(),
                _ => "?".to_owned(),
            };
            let row = rows.get_mut(usize::from(cell.row() - 1));
            let col = usize::from(cell.col().min(self.footprint.width()) - 1);
            if let Some(place) = row.and_then(|row| row.get_mut(col)) {
                *place = Token::Unreadable(Unreadable { token });
            }
        }
        if let Some(&(_, Flaw::RowCount { found, due }, _)) = self.shape_flaws.last() {
            rows.resize_with(found.min(MAX_EXCESS * due), Vec::new);
        }
        Some(Transcript::Rows(rows))
    }

    /// Puts the holes among the tokens of a row, which is counted from 1, as far as the tokens reach.
    /// A row of the wrong length is therefore still of the wrong length.
    fn add_holes(&self, tokens: &mut Vec<Token>, number: u16) {
        for (position, col) in (1..=self.footprint.width()).enumerate() {
            if position <= tokens.len() && !self.footprint.has_cell(Cell::new(number, col)) {
                tokens.insert(position, Token::Hole);
            }
        }
    }

    /// The tokens of a row that should fill `cells` cells, if all of them were kept.
    fn token_row(&self, row: Row, cells: usize, grid: &Grid) -> Option<TokenRow> {
        let tokens = self.kept_tokens(row, cells, grid);
        if tokens.len() < row.len {
            return None;
        }
        Some(TokenRow { tokens, cells })
    }

    /// As many tokens as were kept of a row that should fill `cells` cells.
    fn kept_tokens(&self, row: Row, cells: usize, grid: &Grid) -> Vec<SourceToken> {
        let positions = row.start..row.start + row.len.min(MAX_EXCESS * cells);
        positions
            .map_while(|position| self.token(position, grid))
            .collect()
    }

    /// Each row that was written, with the number of cells that it should fill.
    fn all_rows(&self) -> Vec<(Row, usize)> {
        let lengths = (0..self.height()).map(|number| self.footprint.row_indexes(number).len());
        let rows = if self.rows.is_empty() {
            Row::in_turn(lengths.clone())
        } else {
            self.rows.clone()
        };
        rows.into_iter().zip(lengths).collect()
    }

    fn token(&self, position: usize, grid: &Grid) -> Option<SourceToken> {
        // Where the tokens simply fill the board, their values were moved into the grid.
        let values = if self.rows.is_empty() {
            grid.stored()
        } else {
            &self.tokens.values
        };
        let value = *values.get(position)?;
        let span = self.tokens.spans.get(position)?;
        let (value, text) = match self.tokens.unreadable.binary_search(&(position as u32)) {
            Ok(nth) => (None, self.tokens.texts.get(nth).map_or("?", |text| text)),
            Err(_) => (Some(value), ""),
        };
        Some(SourceToken {
            value,
            text: text.into(),
            span,
        })
    }
}
