//! Makes drafts of tokens, for the formats that have no header.

use super::ReadOptions;
use super::line::Token;
use super::spelling::{Alphabet, Census, Spelling};
use crate::draft::{Layer, Row};
use crate::{Draft, Error, Grid, Span};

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
