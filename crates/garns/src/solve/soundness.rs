//! What may be said of a puzzle whose file may state more rules than Garns checks.
//!
//! A setter can write "digits may not repeat on the diagonals" in prose, colour the cells of an extra
//! region, or hide clues under fog. Such a puzzle often has many solutions by the rules that Garns
//! checks, and is sound all the same. Prose can also change what a drawing means, so that the checked
//! rules leave no solution. Garns therefore never calls such a puzzle ambiguous or unsolvable.
//! Every verdict, hint, rating, audit and repair gets that rule from here.

use garns_base::{Error, Message};
use garns_board::{Board, OutputFormat};

use super::{Outcome, Solver};
use crate::say;

/// An [`Outcome`], together with what the checked rules alone give.
///
/// The two differ only for a puzzle that [has prose](Board::has_prose), and that has no solution or
/// several by the checked rules. Its outcome is then unknown, and a caveat says why.
///
/// ```
/// use garns::{Board, Solver};
///
/// let board: Board = "2\n. . 3 4\n3 4 1 2\n. . 4 3\n4 3 2 1\nrules: r1c1 is odd.".parse()?;
/// let soundness = Solver::new().soundness(&board)?;
/// assert_eq!(soundness.outcome().status(), "unknown");
/// assert_eq!(soundness.checked_outcome().status(), "ambiguous");
/// assert_eq!(Solver::new().ignore_prose(true).solve(&board)?.status(), "ambiguous");
/// # Ok::<(), garns::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Soundness {
    checked: Outcome,
    caveat: Option<Message>,
}

impl Soundness {
    /// The verdict, as [`Solver::solve`] gives it.
    pub fn outcome(&self) -> &Outcome {
        match self.caveat {
            Some(_) => &Outcome::Unknown(None),
            None => &self.checked,
        }
    }

    /// What the rules that Garns checks give on their own.
    pub fn checked_outcome(&self) -> &Outcome {
        &self.checked
    }

    /// If the puzzle's prose makes its outcome unknown, a sentence that says so, and says what the
    /// checked rules alone give.
    pub fn caveat(&self) -> Option<&Message> {
        self.caveat.as_ref()
    }

    pub(super) fn into_outcome(self) -> Outcome {
        match self.caveat {
            Some(_) => Outcome::Unknown(None),
            None => self.checked,
        }
    }
}

/// An outcome that needs no caveat.
impl From<Outcome> for Soundness {
    fn from(checked: Outcome) -> Self {
        Soundness {
            checked,
            caveat: None,
        }
    }
}

impl Solver<'_> {
    /// Judges and repairs by the checked rules alone, whatever [prose](Board::has_prose) a board
    /// has. A board with [unchecked](Board::unchecked) rules is still unknown.
    #[must_use]
    pub fn ignore_prose(self, ignores_prose: bool) -> Self {
        Solver {
            ignores_prose,
            ..self
        }
    }

    /// [`Solver::solve`], with the reason for an outcome that the board's prose leaves unknown.
    pub fn soundness(&self, board: &Board) -> Result<Soundness, Error> {
        let checked = super::outcome(self.tally(board, 2, 2)?, board.geometry());
        let caveat = self.doubt_about(board).and_then(|cause| match checked {
            Outcome::Unsolvable => Some(Message::new(say::none_by_checked_rules(cause))),
            Outcome::Ambiguous(..) => Some(Message::new(say::several_by_checked_rules(cause))),
            Outcome::Unique(_) | Outcome::Unknown(_) => None,
        });
        Ok(Soundness { checked, caveat })
    }

    /// The solution to write with a board: the one that its file has `stated`, or else, for a link, the
    /// true one. The error warns that a link must go without.
    #[doc(hidden)]
    pub fn solution_to_write(
        &self,
        board: &Board,
        stated: Option<Vec<u16>>,
        format: OutputFormat,
    ) -> Result<Option<Vec<u16>>, Message> {
        if stated.is_some() || format != OutputFormat::Link {
            return Ok(stated);
        }
        match self.solve(board) {
            Ok(Outcome::Unique(solution)) => Ok(Some(solution.values().collect())),
            _ => Err(Message::new(say::link_lacks_solution())),
        }
    }

    /// If the board has prose that this solver does not ignore, a clause that says so.
    pub(crate) fn doubt_about(&self, board: &Board) -> Option<Message> {
        if self.ignores_prose {
            return None;
        }
        let prose = board.prose_in_words(true)?;
        Some(Message::new(say::may_have_more_rules(prose)))
    }
}
