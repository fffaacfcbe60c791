//! How hard a puzzle is.

use super::effort::Effort;
use super::explanation::StepStatus;
use super::grade::Grade;
use super::ladder;
use super::lesson::{Lesson, Obstacle, StepOptions};
use super::model::{Purpose, Technique};
use crate::board::Board;
use crate::draft::Draft;
use crate::error::Error;
use crate::lang::Message;
use crate::solve::Solver;

/// What Sudoku Explainer uses where Garns's techniques end. It serves only to name a lower bound.
const NESTED_CHAIN: Technique = Technique::new(
    95,
    &[
        "nested-forcing-chain",
        "nested forcing chain",
        "cadena forzada anidada",
    ],
);

/// What [`Solver::rate`] found. A puzzle that was not rated has no grade, and a message instead.
#[derive(Clone, Debug, PartialEq)]
pub struct Rating {
    status: StepStatus,
    message: Option<Message>,
    grade: Option<Grade>,
    se: Option<f64>,
    effort: Option<f64>,
    hardest: Option<Technique>,
}

impl Solver<'_> {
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
        self.climb(board, options, None)
    }

    /// The grade of [`Solver::rate`] alone, which is much quicker to find for a hard puzzle. `None` if
    /// the puzzle is unsound or above 25 × 25, or if time runs out.
    pub fn grade(&self, board: &Board) -> Option<Grade> {
        self.grade_up_to(board, Grade::Extreme).ok().flatten()
    }

    /// The same, but of a puzzle that is harder than `limit` it may give any grade above that.
    pub(crate) fn grade_up_to(&self, board: &Board, limit: Grade) -> Result<Option<Grade>, Error> {
        // Whatever is harder than expert is extreme.
        Ok(self
            .climb(board, StepOptions::new(), Some(limit.min(Grade::Expert)))?
            .grade)
    }

    /// Solves by a ladder, until a step is harder than `limit`.
    fn climb(
        &self,
        board: &Board,
        options: StepOptions,
        limit: Option<Grade>,
    ) -> Result<Rating, Error> {
        let lesson = match Lesson::new(self, board, options)? {
            Ok(lesson) => lesson,
            Err(obstacle) => return Ok(Rating::blocked(obstacle)),
        };
        let mut position = lesson.position(&board.puzzle());
        let (is_classic, is_ruled) = (board.geometry.is_classic(), position.structure.is_ruled());
        let (ladder, purpose) = if is_classic {
            (ladder::EXPLAINER, Purpose::Explainer)
        } else {
            (ladder::for_people(&position), Purpose::Measure)
        };
        let (mut hardest, mut difficulty, mut effort) = (None, 0, Effort::new(&position));
        let ladder = if limit.is_some() {
            ladder::without_assumptions(ladder)
        } else {
            ladder
        };
        let most_difficulty = limit.unwrap_or(Grade::Extreme).most_difficulty(is_ruled);
        while position.empty_count() > 0 && difficulty <= most_difficulty {
            let Some(deduction) = ladder::first(&position, ladder, lesson.finds(purpose)) else {
                if lesson.is_stopped() {
                    return Ok(Rating::blocked(lesson.dead_end()));
                }
                hardest = Some(NESTED_CHAIN);
                difficulty = difficulty.max(NESTED_CHAIN.difficulty());
                effort.add_unfinished(&position, NESTED_CHAIN);
                break;
            };
            if deduction.difficulty > difficulty {
                (hardest, difficulty) = (Some(deduction.technique), deduction.difficulty);
            }
            effort.add(&position, &deduction);
            position.apply(&deduction);
        }
        Ok(Rating {
            status: StepStatus::Solved,
            message: None,
            grade: Some(Grade::of(difficulty, is_ruled)),
            se: is_classic.then_some(f64::from(difficulty) / 10.0),
            effort: Some(effort.total()),
            hardest,
        })
    }
}

impl Rating {
    fn blocked(obstacle: Obstacle) -> Self {
        Rating {
            status: obstacle.status,
            message: Some(obstacle.cause),
            grade: None,
            se: None,
            effort: None,
            hardest: None,
        }
    }

    /// For a draft that [is damaged](Draft::is_damaged), and so is not the board that was meant: the
    /// rating that says so.
    pub fn of_damage(draft: &Draft) -> Option<Self> {
        Obstacle::damage(draft).map(Rating::blocked)
    }

    /// Its word in JSON: `rated`, `unsound` or `stuck`.
    pub fn status(&self) -> &'static str {
        match self.status {
            StepStatus::Solved => "rated",
            other => other.name(),
        }
    }

    /// Why the puzzle was not rated.
    pub fn message(&self) -> Option<&Message> {
        self.message.as_ref()
    }

    /// The grade, which follows from the hardest step.
    pub fn grade(&self) -> Option<Grade> {
        self.grade
    }

    /// The rating on the scale of Sudoku Explainer 1.2.1. Only a classic 9 × 9 puzzle has one.
    pub fn se(&self) -> Option<f64> {
        self.se
    }

    /// A model of a person's work over the whole solve. It has no unit, and serves to compare puzzles
    /// of one kind.
    pub fn effort(&self) -> Option<f64> {
        self.effort
    }

    /// The technique of the hardest step. A full grid has none.
    pub fn hardest(&self) -> Option<Technique> {
        self.hardest
    }

    /// Whether the puzzle is beyond Garns's techniques, so that its SE number is only a lower bound,
    /// and its effort an estimate.
    pub fn is_lower_bound(&self) -> bool {
        self.hardest == Some(NESTED_CHAIN)
    }
}
