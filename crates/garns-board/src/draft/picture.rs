//! Drafts of boards that were read from pictures, and so have no text.

use garns_base::{Error, Span};

use super::{Draft, Layer, Tokens};
use crate::board::Board;
use crate::say;

impl Draft {
    /// A board that was recognised in a picture. All of its findings are placed at `place`.
    pub fn from_picture(board: Board, place: Span) -> Self {
        let mut tokens = Tokens::default();
        for value in board.clues.values() {
            tokens.push(Some(value), "", place);
        }
        let layer = Layer::unbroken(board.geometry.footprint(), tokens, place);
        let mut draft = Draft::new(board.geometry.clone(), layer, place);
        draft.cage_spans = vec![place; board.geometry.cages().len()];
        draft.variant_spans = vec![place; board.geometry.variants().len()];
        // The layer looks up its tokens' values in the grid that was made with it, so keep that
        // grid.
        draft.board = Board {
            clues: draft.board.clues,
            ..board
        };
        draft.all_at(place)
    }

    /// Tells `Solver::repair` how likely each other reading of each cell is.
    ///
    /// There is a list for each cell, in reading order. It has the chance, from 0 to 1, that the cell
    /// shows no clue, then that it shows a 1, and so on up to the board's size.
    pub fn with_likelihoods(self, likelihoods: Vec<Vec<f32>>) -> Result<Self, Error> {
        let (cells, chances) = (self.board.geometry.area(), self.board.geometry.side() + 1);
        let mut all = likelihoods.iter().flatten();
        if likelihoods.len() != cells
            || likelihoods.iter().any(|cell| cell.len() != chances)
            || !all.all(|chance| (0.0..=1.0).contains(chance))
        {
            return Err(Error::argument(say::bad_likelihoods(cells, chances)));
        }
        Ok(Draft {
            likelihoods,
            ..self
        })
    }
}
