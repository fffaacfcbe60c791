//! Makes drafts of tokens, for the formats that have no header.

use super::ReadOptions;
use super::line::Token;
use super::spelling::{Alphabet, Census, Spelling};
use crate::draft::{Layer, Row, Tokens};
use crate::{Cell, Draft, Error, Geometry, Grid, Span};

/// The cells of one grid, as a format found them.
pub(super) enum Written<'a> {
    /// One after another, with nothing to show where a row ends.
    Run(Vec<Token<'a>>),
    Rows(Vec<Vec<Token<'a>>>),
}

/// What a board is read against.
#[derive(Clone, Copy)]
pub(super) struct Context<'a> {
    pub options: &'a ReadOptions,
    pub side: usize,
    pub usual_alphabet: Option<Alphabet>,
    pub start: Span,
}

impl<'a> Written<'a> {
    pub fn tokens(&self) -> impl Iterator<Item = Token<'a>> {
        let rows = match self {
            Written::Run(tokens) => std::slice::from_ref(tokens),
            Written::Rows(rows) => rows,
        };
        rows.iter().flatten().copied()
    }

    fn layer(&self, spelling: &Spelling, context: Context) -> (Grid, Layer) {
        let (size, tokens) = (context.side as u16, spelling.read(self.tokens()));
        match self {
            Written::Run(_) => Layer::unbroken(size, tokens, context.start),
            Written::Rows(rows) => {
                let layout = Row::in_turn(rows.iter().map(Vec::len));
                Layer::by_rows(size, tokens, layout, rows.len(), context.start)
            }
        }
    }
}

impl<'a> Context<'a> {
    pub fn new(options: &'a ReadOptions, side: usize, start: Span) -> Self {
        Context {
            options,
            side,
            usual_alphabet: None,
            start,
        }
    }

    /// A puzzle, with its claimed solution as its entries.
    pub fn draft(self, clues: &Written, entries: Option<&Written>) -> Result<Draft, Error> {
        let placed = |error: Error| error.at(self.start);
        let geometry = self.options.geometry(self.side).map_err(placed)?;
        // The two share one spelling, so a mark that is a blank in neither is a slip in both.
        let both = clues
            .tokens()
            .chain(entries.into_iter().flat_map(Written::tokens));
        let census = Census::of(both.map(|token| token.text));
        let spelling =
            Spelling::new(&census, self.side, self.usual_alphabet, self.options).map_err(placed)?;
        let mut draft = Draft::new(geometry, clues.layer(&spelling, self), self.start);
        if let Some(entries) = entries {
            draft.set_entries(entries.layer(&spelling, self));
        }
        Ok(draft)
    }
}

/// A board whose format names its filled cells one by one, in decimal.
pub(super) struct Sparse {
    geometry: Geometry,
    start: Span,
    /// Each cell's text and place, and whether it is a clue.
    cells: Vec<(String, Span, bool)>,
}

impl Sparse {
    pub fn new(geometry: Geometry, start: Span) -> Self {
        Sparse {
            cells: vec![(String::new(), start, true); geometry.area()],
            geometry,
            start,
        }
    }

    /// Fills a cell, or with no text just places it.
    pub fn put(&mut self, cell: Cell, text: &str, span: Span, is_clue: bool) -> Result<(), Error> {
        let index = cell
            .checked_index(self.geometry.side())
            .map_err(|error| error.at(span))?;
        self.cells[index] = (text.to_owned(), span, is_clue);
        Ok(())
    }

    pub fn into_draft(self) -> Draft {
        let size = self.geometry.size();
        let layer = |of_clues: bool| {
            let mut tokens = Tokens::default();
            for (text, span, is_clue) in &self.cells {
                let value = match text.is_empty() || *is_clue != of_clues {
                    true => Some(0),
                    false => text.parse().ok().filter(|value| (1..=size).contains(value)),
                };
                tokens.push(value, text, *span);
            }
            Layer::unbroken(size, tokens, self.start)
        };
        let mut draft = Draft::new(self.geometry.clone(), layer(true), self.start);
        draft.set_entries(layer(false));
        draft
    }
}
