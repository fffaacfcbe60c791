//! Checks that a puzzle is fit to print, and finds its answer and its grade.
//!
//! `web/src/book.ts` does the same for the web page, which does not include this crate: it has the
//! browser print the book, and so needs no PDF writer or fonts. Keep the two in step.

use garns::phrase::{Say, escaped};
use garns::{Board, Draft, Error, ErrorKind, Grade, Grid, Outcome, Solver};

use crate::say;

/// A puzzle with exactly one solution, and its grade.
#[derive(Clone, Debug)]
pub struct Puzzle {
    pub(crate) title: String,
    pub(crate) board: Board,
    /// The solution as printed digits. It has no cages or variant rules, which would crowd a small grid.
    pub(crate) answer: Board,
    pub(crate) grade: Option<Grade>,
}

impl Puzzle {
    /// Solves and grades the clues of a draft. The error says why it is not fit to print.
    pub fn prove(draft: &Draft, solver: &Solver) -> Result<Self, Error> {
        let original = draft.whole_board()?;
        let refusal = |cause: &dyn Say| Err(Error::new(ErrorKind::Input, cause).at(draft.start()));
        let soundness = solver.soundness(original)?;
        if let Some(caveat) = soundness.caveat() {
            return refusal(caveat);
        }
        let solution = match soundness.outcome() {
            Outcome::Unique(solution) => solution,
            Outcome::Unsolvable => return refusal(&say::unsolvable()),
            Outcome::Ambiguous(..) => return refusal(&say::ambiguous()),
            Outcome::Unknown(_) if original.unchecked().is_empty() => {
                return refusal(&say::out_of_time());
            }
            Outcome::Unknown(_) => {
                return refusal(&say::unchecked(escaped(&original.unchecked().join(", "))));
            }
        };
        let geometry = original.geometry();
        Ok(Puzzle {
            title: original.title().unwrap_or_default().to_owned(),
            board: Board::with_clues(geometry.clone(), &values(original.clues()))?,
            answer: Board::with_clues(
                geometry.without_cages().without_variants(),
                &values(solution),
            )?,
            grade: solver.grade(original),
        })
    }
}

fn values(grid: &Grid) -> Vec<u16> {
    grid.values().collect()
}
