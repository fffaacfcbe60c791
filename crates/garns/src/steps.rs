//! Hints, explanations and ratings. The solver proves a puzzle sound, and `garns_steps` does the rest.

use garns_base::{Error, limits};
use garns_board::Board;
use garns_steps::{Explanation, Fit, Grade, Lesson, Obstacle, Rating, StepOptions, Technique};

use crate::say;
use crate::solve::{Outcome, Solver};

impl Solver<'_> {
    /// The easiest way to the next digit from a board's entries and pencil marks, with only the steps
    /// that this digit needs. If an entry or a mark is wrong, it says that instead. Fails on a board
    /// above 25 × 25.
    ///
    /// ```
    /// use garns::{Board, Solver, StepOptions};
    ///
    /// let board: Board = "123....2.1..4...".parse()?;
    /// let hint = Solver::new().hint(&board, StepOptions::new())?;
    /// assert_eq!(
    ///     hint.steps()[0].message().to_string(),
    ///     "Row 1 lacks only 4, so r1c4 is 4."
    /// );
    /// # Ok::<(), garns::Error>(())
    /// ```
    pub fn hint(&self, board: &Board, options: StepOptions) -> Result<Explanation, Error> {
        Ok(match self.lesson(board, options)? {
            Ok(lesson) => lesson.hint(),
            Err(obstacle) => Explanation::blocked(board, obstacle),
        })
    }

    /// Every instance of every technique short of forcing chains, in the position that
    /// [`Solver::hint`] starts from. They are alternatives, and the easiest techniques come first.
    pub fn all_steps(&self, board: &Board, options: StepOptions) -> Result<Explanation, Error> {
        Ok(match self.lesson(board, options)? {
            Ok(lesson) => lesson.all_steps(),
            Err(obstacle) => Explanation::blocked(board, obstacle),
        })
    }

    /// Every step from the clues to the solution. Fails on a board above 25 × 25.
    pub fn explain(&self, board: &Board, options: StepOptions) -> Result<Explanation, Error> {
        self.explain_from(&board.puzzle(), options)
    }

    /// Every step from a board's entries and pencil marks to the solution. If an entry or a mark is wrong, it
    /// says that instead.
    pub fn explain_from(&self, board: &Board, options: StepOptions) -> Result<Explanation, Error> {
        Ok(match self.lesson(board, options)? {
            Ok(lesson) => lesson.explain(),
            Err(obstacle) => Explanation::blocked(board, obstacle),
        })
    }

    /// Rates a board's clues and rules. Fails on a board above 25 × 25.
    ///
    /// ```
    /// use garns::{Board, Grade, Solver, StepOptions};
    ///
    /// let board: Board =
    ///     ".6.9.2.3.92.....17..3.1.2..2...5...96.......138..6..52...4.3....9.8.1.4..........".parse()?;
    /// let rating = Solver::new().rate(&board, StepOptions::new())?;
    /// assert_eq!((rating.grade(), rating.se()), (Some(Grade::Expert), Some(4.7)));
    /// # Ok::<(), garns::Error>(())
    /// ```
    pub fn rate(&self, board: &Board, options: StepOptions) -> Result<Rating, Error> {
        Ok(match self.lesson(board, options)? {
            Ok(lesson) => lesson.rate(None),
            Err(obstacle) => Rating::blocked(obstacle),
        })
    }

    /// The grade of [`Solver::rate`] alone, which is much quicker to find for a hard puzzle. `None` if
    /// the puzzle is unsound or above 25 × 25, or if time runs out.
    pub fn grade(&self, board: &Board) -> Option<Grade> {
        self.grade_up_to(board, Grade::Extreme).ok().flatten()
    }

    /// As [`Solver::grade`], but it may stop early: a puzzle that is harder than `limit` gets some
    /// grade above `limit`, which need not be its own.
    pub(crate) fn grade_up_to(&self, board: &Board, limit: Grade) -> Result<Option<Grade>, Error> {
        // Whatever is harder than expert is extreme, so the solve can stop there.
        let limit = Some(limit.min(Grade::Expert));
        let lesson = self.lesson(board, StepOptions::new())?;
        Ok(lesson.ok().and_then(|lesson| lesson.rate(limit).grade()))
    }

    /// If the solve of [`Solver::explain`] needs `technique` and nothing harder, the position just before that
    /// step, with the candidates as pencil marks. `None` also if the puzzle is unsound, or if time runs out.
    /// Fails on a board above 25 × 25.
    pub fn practice(&self, board: &Board, technique: Technique) -> Result<Option<Board>, Error> {
        Ok(match self.fit(board, technique)? {
            Fit::Right(position) => Some(*position),
            _ => None,
        })
    }

    /// A puzzle that is not proved sound counts as out of time.
    pub(crate) fn fit(&self, board: &Board, technique: Technique) -> Result<Fit, Error> {
        Ok(self
            .lesson(board, StepOptions::new())?
            .map_or(Fit::OutOfTime, |lesson| lesson.fit(technique)))
    }

    /// Fails on a board that is too large, and gives an obstacle for one that is not proved sound.
    fn lesson<'a>(
        &'a self,
        board: &'a Board,
        options: StepOptions,
    ) -> Result<Result<Lesson<'a>, Obstacle>, Error> {
        if board.size() > limits::EXPLAINED_SIDE {
            let cause = say::too_large_to_explain(limits::EXPLAINED_SIDE, board.size());
            return Err(Error::limit(cause));
        }
        let area = board.geometry().area();
        if area > limits::EXPLAINED_CELLS {
            return Err(Error::limit(say::too_many_cells(
                limits::EXPLAINED_CELLS,
                area,
            )));
        }
        let soundness = self.soundness(board)?;
        if let Some(caveat) = soundness.caveat() {
            return Ok(Err(Obstacle::Prose(caveat.clone())));
        }
        Ok(match soundness.outcome() {
            Outcome::Unique(solution) => Ok(Lesson::new(board, solution, options, self.stop())),
            Outcome::Unsolvable => {
                let finding = board.puzzle().findings().next();
                Err(finding.map_or(Obstacle::Unsolvable, Obstacle::Broken))
            }
            Outcome::Ambiguous(..) => Err(Obstacle::Ambiguous),
            Outcome::Unknown(_) if board.unchecked().is_empty() => Err(Obstacle::OutOfTime),
            Outcome::Unknown(_) => Err(Obstacle::Unchecked(board.unchecked().to_vec())),
        })
    }
}
