//! How hard a puzzle is.

use garns_base::Message;
use garns_board::Draft;

use crate::effort::Effort;
use crate::grade::Grade;
use crate::ladder;
use crate::lesson::Lesson;
use crate::model::{Purpose, Technique};
use crate::obstacle::Obstacle;

/// The technique that Sudoku Explainer tries after the last one that Garns has. Garns never finds such
/// a step, and uses it only as the lower bound for a puzzle that it cannot finish.
const NESTED_CHAIN: Technique = Technique::new(
    95,
    &[
        "nested-forcing-chain",
        "nested forcing chain",
        "cadena forzada anidada",
    ],
);

garns_base::named_enum! {
    /// Whether a puzzle was rated. `unsound` and `stuck` are as for a hint.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    #[doc(hidden)]
    pub enum RatingStatus { Rated = "rated", Unsound = "unsound", Stuck = "stuck" }
}

impl RatingStatus {
    pub fn of(rating: &Rating) -> Self {
        rating.status
    }
}

/// How hard a puzzle is. A puzzle that was not rated has no grade, and a message instead.
#[derive(Clone, Debug, PartialEq)]
pub struct Rating {
    status: RatingStatus,
    message: Option<Message>,
    grade: Option<Grade>,
    se: Option<f64>,
    effort: Option<f64>,
    hardest: Option<Technique>,
}

impl Lesson<'_> {
    /// Rates the puzzle by solving it. With a `limit`, it stops at the first step that is harder than
    /// that grade, and only the rating's grade means anything.
    pub fn rate(&self, limit: Option<Grade>) -> Rating {
        let board = self.board;
        let mut position = self.position(&board.puzzle());
        let (is_classic, is_ruled) = (board.geometry().is_classic(), position.structure.is_ruled());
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
            let Some(deduction) = ladder::first(&position, ladder, self.finds(purpose)) else {
                if self.is_stopped() {
                    return Rating::blocked(Obstacle::OutOfTime);
                }
                hardest = Some(NESTED_CHAIN);
                difficulty = difficulty.max(NESTED_CHAIN.difficulty());
                effort.add_unfinished(&position, NESTED_CHAIN);
                break;
            };
            if deduction.difficulty > difficulty {
                (hardest, difficulty) = (Some(deduction.technique), deduction.difficulty);
            }
            if limit.is_none() {
                effort.add(&position, &deduction);
            }
            position.apply(&deduction);
        }
        Rating {
            status: RatingStatus::Rated,
            message: None,
            grade: Some(Grade::of(difficulty, is_ruled)),
            se: is_classic.then_some(f64::from(difficulty) / 10.0),
            effort: Some(effort.total()),
            hardest,
        }
    }
}

impl Rating {
    /// The rating of a puzzle that cannot be rated.
    #[doc(hidden)]
    pub fn blocked(obstacle: Obstacle) -> Self {
        Rating {
            status: if obstacle.is_unsound() {
                RatingStatus::Unsound
            } else {
                RatingStatus::Stuck
            },
            message: Some(obstacle.message()),
            grade: None,
            se: None,
            effort: None,
            hardest: None,
        }
    }

    /// If a draft [is damaged](Draft::is_damaged), a rating with no grade that says so. A damaged draft
    /// is not the board that was meant, so it should not be rated.
    pub fn of_damage(draft: &Draft) -> Option<Self> {
        Obstacle::damage(draft).map(Rating::blocked)
    }

    /// Its word in JSON: `rated`, `unsound` or `stuck`.
    pub fn status(&self) -> &'static str {
        self.status.name()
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
