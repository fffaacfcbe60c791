//! How hard a puzzle is.

use garns_base::Message;
use garns_board::Draft;

use crate::effort::Effort;
use crate::grade::Grade;
use crate::ladder::{self, Ladder};
use crate::lesson::Lesson;
use crate::model::{Deduction, Position, Purpose, Technique};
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
    is_lower_bound: bool,
}

impl Lesson<'_> {
    /// Rates the puzzle by the solve that [`Lesson::explain`] shows. With a `limit`, it stops at the first step that is harder than
    /// that grade, and only the rating's grade means anything.
    pub fn rate(&self, limit: Option<Grade>) -> Rating {
        let mut position = self.position(&self.board.puzzle());
        let is_ruled = position.structure.is_ruled();
        let ladder = ladder::for_people(&position);
        let ladder = if limit.is_some() {
            ladder::without_assumptions(ladder)
        } else {
            ladder
        };
        let most_difficulty = limit.unwrap_or(Grade::Extreme).most_difficulty(is_ruled);
        let mut tally = Tally {
            hardest: None,
            effort: limit.is_none().then(|| Effort::new(&position)),
        };
        let mut explainer = None;
        if is_ruled {
            let solve = self.solve(&position, ladder, Purpose::Measure, most_difficulty);
            solve
                .steps
                .iter()
                .for_each(|step| tally.take(&mut position, step));
            tally.finish(&position, most_difficulty);
        } else {
            // Sudoku Explainer's solve goes its own way only after the steps that it shares with a person's.
            self.climb(
                &mut position,
                ladder::COMMON,
                Purpose::Measure,
                most_difficulty,
                &mut tally,
            );
            if self.board.geometry().is_classic() && limit.is_none() {
                let (mut position, mut own) = (
                    position.clone(),
                    Tally {
                        effort: tally.effort.take(),
                        ..tally
                    },
                );
                self.climb(
                    &mut position,
                    ladder::EXPLAINER,
                    Purpose::Explainer,
                    u8::MAX,
                    &mut own,
                );
                own.finish(&position, u8::MAX);
                explainer = Some(own);
            }
            self.climb(
                &mut position,
                ladder,
                Purpose::Measure,
                most_difficulty,
                &mut tally,
            );
            tally.finish(&position, most_difficulty);
        }
        let is_lower_bound = explainer.iter().chain([&tally]).any(Tally::is_stuck);
        if is_lower_bound && self.is_stopped() {
            return Rating::blocked(Obstacle::OutOfTime);
        }
        Rating {
            status: RatingStatus::Rated,
            message: None,
            grade: Some(Grade::of(tally.difficulty(), is_ruled)),
            se: explainer
                .as_ref()
                .map(|own| f64::from(own.difficulty()) / 10.0),
            effort: explainer
                .as_ref()
                .unwrap_or(&tally)
                .effort
                .as_ref()
                .map(Effort::total),
            hardest: tally.hardest.map(|(_, technique)| technique),
            is_lower_bound,
        }
    }

    /// Takes one step after another, until there is none, or one is harder than `most_difficulty`.
    fn climb(
        &self,
        position: &mut Position,
        ladder: Ladder,
        purpose: Purpose,
        most_difficulty: u8,
        tally: &mut Tally,
    ) {
        while tally.difficulty() <= most_difficulty
            && let Some(step) = ladder::first(position, ladder, self.finds(purpose))
        {
            tally.take(position, &step);
        }
    }
}

/// What is counted of a solve.
struct Tally {
    /// The first of the hardest steps.
    hardest: Option<(u8, Technique)>,
    effort: Option<Effort>,
}

impl Tally {
    fn difficulty(&self) -> u8 {
        self.hardest.map_or(0, |(difficulty, _)| difficulty)
    }

    fn take(&mut self, position: &mut Position, step: &Deduction) {
        if step.difficulty > self.difficulty() {
            self.hardest = Some((step.difficulty, step.technique));
        }
        if let Some(effort) = &mut self.effort {
            effort.add(position, step);
        }
        position.apply(step);
    }

    /// Counts what is left of a solve that found no next step.
    fn finish(&mut self, position: &Position, most_difficulty: u8) {
        if position.empty_count() > 0 && self.difficulty() <= most_difficulty {
            self.hardest = Some((
                self.difficulty().max(NESTED_CHAIN.difficulty()),
                NESTED_CHAIN,
            ));
            if let Some(effort) = &mut self.effort {
                effort.add_unfinished(position, NESTED_CHAIN);
            }
        }
    }

    fn is_stuck(&self) -> bool {
        self.hardest
            .is_some_and(|(_, technique)| technique == NESTED_CHAIN)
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
            is_lower_bound: false,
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
        self.is_lower_bound
    }
}
