//! Gives a layer's tokens back as they were written, to be repaired or saved.

use serde::{Serialize, Serializer};

use super::{Flaw, Layer, Row, Span};
use crate::board::Grid;

pub(crate) struct Written {
    /// 0 for a blank, and `None` if it is unreadable.
    pub value: Option<u16>,
    /// Kept only if it is unreadable.
    pub text: String,
    pub span: Span,
}

/// Tokens that should fill so many cells: a row, or a whole board that has no line breaks to go by.
pub(crate) struct Stretch {
    pub tokens: Vec<Written>,
    pub cells: usize,
}

/// All of a layer, in a shape that reads back with the same flaws.
#[derive(Serialize)]
#[serde(untagged)]
pub(crate) enum Transcript {
    Rows(Vec<Vec<Written>>),
    Unbroken(Vec<Written>),
}

/// A number, or `{"token": "S"}`.
impl Serialize for Written {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.value {
            Some(value) => serializer.serialize_u16(value),
            None => serializer.collect_map([("token", &self.text)]),
        }
    }
}

/// In each of these, `grid` is the one that the layer came with.
impl Layer {
    /// The tokens, if all were kept and no row is missing or surplus.
    pub fn stretches(&self, grid: &Grid) -> Option<Vec<Stretch>> {
        let stretch = |Row { start, len }, cells| {
            let tokens = (start..start + len).map(|position| self.written(position, grid));
            (len <= 2 * cells).then_some(Stretch {
                tokens: tokens.collect::<Option<_>>()?,
                cells,
            })
        };
        match self.run {
            Some(len) => Some(vec![stretch(Row { start: 0, len }, self.side * self.side)?]),
            None if self.lacks_rows() => None,
            None => self
                .all_rows()
                .into_iter()
                .map(|row| stretch(row, self.side))
                .collect(),
        }
    }

    /// The tokens, if there is a flaw. Of what is surplus, a row's or a board's worth is enough.
    pub fn transcript(&self, grid: &Grid) -> Option<Transcript> {
        self.flaws().next()?;
        let tokens = |Row { start, len }, cells: usize| {
            let kept = start..start + len.min(2 * cells);
            kept.map_while(|position| self.written(position, grid))
                .collect()
        };
        let mut rows: Vec<_> = self
            .all_rows()
            .into_iter()
            .map(|row| tokens(row, self.side))
            .collect();
        match self.misshapen.last() {
            Some(&(_, Flaw::Length(len), _)) => {
                return Some(Transcript::Unbroken(tokens(
                    Row { start: 0, len },
                    self.side.pow(2),
                )));
            }
            Some(&(_, Flaw::RowCount(count), _)) => {
                rows.resize_with(count.min(2 * self.side), Vec::new)
            }
            _ => {}
        }
        Some(Transcript::Rows(rows))
    }

    fn all_rows(&self) -> Vec<Row> {
        match self.rows.is_empty() {
            true => Row::in_turn(std::iter::repeat_n(self.side, self.side)),
            false => self.rows.clone(),
        }
    }

    fn written(&self, position: usize, grid: &Grid) -> Option<Written> {
        let values = if self.rows.is_empty() {
            grid.stored()
        } else {
            &self.tokens.values
        };
        let nth = self
            .tokens
            .unreadable
            .binary_search(&(position as u32))
            .ok();
        let text = nth.map(|nth| self.tokens.texts.get(nth).map_or("?", |text| text));
        Some(Written {
            value: nth.is_none().then_some(*values.get(position)?),
            text: text.unwrap_or_default().into(),
            span: self.tokens.spans.get(position)?,
        })
    }
}
