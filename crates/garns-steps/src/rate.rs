//! How hard a puzzle is.

use garns_base::Message;
use garns_board::Draft;

use crate::chains::nested::NESTED_CHAIN;
use crate::effort::Effort;
use crate::grade::Grade;
use crate::ladder::{self, Ladder};
use crate::lesson::Lesson;
use crate::model::{Deduction, Position, Purpose, Technique};
use crate::obstacle::Obstacle;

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
        let position = self.position(&self.board.puzzle());
        let (is_ruled, ladder) = (position.structure.is_ruled(), ladder::for_people(&position));
        let mut tally = Tally {
            hardest: None,
            most_difficulty: limit.unwrap_or(Grade::Extreme).most_difficulty(is_ruled),
            effort: limit.is_none().then(|| Effort::new(&position)),
            position,
        };
        let mut explainer = None;
        if self.board.geometry().is_classic() && limit.is_none() {
            // Sudoku Explainer's solve goes its own way only after the steps that it shares with a person's.
            self.climb(&mut tally, ladder::COMMON, Purpose::Measure);
            explainer = Some(Tally {
                position: tally.position.clone(),
                effort: tally.effort.take(),
                ..tally
            });
        }
        let plain = if limit.is_some() {
            ladder::without_assumptions(ladder)
        } else {
            ladder::without_nesting(ladder)
        };
        self.climb(&mut tally, plain, Purpose::Measure);
        if let Some(explainer) = &mut explainer {
            self.climb(
                explainer,
                ladder::without_nesting(ladder::EXPLAINER),
                Purpose::Explainer,
            );
        }
        if explainer.iter().chain([&tally]).any(Tally::is_unfinished) && self.is_stopped() {
            return Rating::blocked(Obstacle::OutOfTime);
        }

        // What is left needs a nested chain, which settles the grade and the hardest step. Only the SE
        // number and the effort are still open, so only the solve that gives them goes on.
        tally.expect_nesting();
        let (grade, hardest) = (Grade::of(tally.difficulty(), is_ruled), tally.hardest);
        let (has_se, mut counted) = (explainer.is_some(), explainer.unwrap_or(tally));
        counted.expect_nesting();
        if has_se {
            self.climb(&mut counted, ladder::EXPLAINER, Purpose::Explainer);
        } else if counted.is_unfinished() && limit.is_none() {
            self.climb(&mut counted, ladder, Purpose::Measure);
        }
        let is_lower_bound = counted.is_unfinished();
        if let (Some(effort), true) = (&mut counted.effort, is_lower_bound) {
            effort.add_unfinished(&counted.position, NESTED_CHAIN);
        }
        Rating {
            status: RatingStatus::Rated,
            message: None,
            grade: Some(grade),
            se: has_se.then(|| f64::from(counted.difficulty()) / 10.0),
            effort: counted.effort.as_ref().map(Effort::total),
            hardest: hardest.map(|(_, technique)| technique),
            is_lower_bound,
        }
    }

    /// Takes one step after another, until there is none, or one is too hard.
    fn climb(&self, tally: &mut Tally, ladder: Ladder, purpose: Purpose) {
        if tally.position.structure.is_ruled() {
            let solve = self.solve(&tally.position, ladder, purpose, tally.most_difficulty);
            solve.steps.iter().for_each(|step| tally.take(step));
            return;
        }
        while tally.is_unfinished()
            && let Some(step) = ladder::first(&tally.position, ladder, self.finds(purpose))
        {
            tally.take(&step);
        }
    }
}

/// How far a solve has come, and what is counted of it.
struct Tally<'a> {
    position: Position<'a>,
    /// The first of the hardest steps.
    hardest: Option<(u8, Technique)>,
    /// The solve ends with the first step that is harder than this.
    most_difficulty: u8,
    effort: Option<Effort>,
}

impl Tally<'_> {
    fn difficulty(&self) -> u8 {
        self.hardest.map_or(0, |(difficulty, _)| difficulty)
    }

    fn take(&mut self, step: &Deduction) {
        if step.difficulty > self.difficulty() {
            self.hardest = Some((step.difficulty, step.technique));
        }
        if let Some(effort) = &mut self.effort {
            effort.add(&self.position, step);
        }
        self.position.apply(step);
    }

    fn is_unfinished(&self) -> bool {
        self.position.empty_count() > 0 && self.difficulty() <= self.most_difficulty
    }

    /// Counts a nested chain as the hardest step, if the solve is unfinished.
    fn expect_nesting(&mut self) {
        if self.is_unfinished() {
            self.hardest = Some((
                self.difficulty().max(NESTED_CHAIN.difficulty()),
                NESTED_CHAIN,
            ));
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

    /// Whether the solve was not finished, so that the SE number is only a lower bound, and the effort
    /// an estimate. That happens when time runs out among the nested chains.
    pub fn is_lower_bound(&self) -> bool {
        self.is_lower_bound
    }
}
