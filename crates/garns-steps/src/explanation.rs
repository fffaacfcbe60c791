//! The result of asking for a hint or a whole solve.

use std::str::FromStr;

use garns_base::phrase::{Say, joined};
use garns_base::{Error, Message, parse_name};
use garns_board::{Board, Draft};
use garns_rules::Cell;
use itertools::Itertools;

use crate::model::words::all_of;
use crate::obstacle::Obstacle;
use crate::step::Step;

mod say {
    garns_base::catalogue! {
        look_at(area) { en: "Look at {area}.", es: "Fíjese en {area}." }
        start_at(count, area) {
            en: "The next digit takes {count} steps. Start by looking at {area}.",
            es: "El siguiente dígito requiere {count} pasos. Empiece por fijarse en {area}.",
        }
        technique(place, name) { en: "{place} The technique is: {name}.", es: "{place} La técnica es: {name}." }
        techniques(place, names) { en: "{place} The techniques are: {names}.", es: "{place} Las técnicas son: {names}." }
    }
}

/// Some steps, or the reason why there are none. `Solver::hint` and `Solver::explain` make one.
#[derive(Clone, Debug)]
pub struct Explanation {
    board: Board,
    status: StepStatus,
    message: Option<Message>,
    mistakes: Vec<Cell>,
    steps: Vec<Step>,
}

garns_base::named_enum! {
    /// How a search for steps ended.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    #[non_exhaustive]
    pub enum StepStatus {
        /// There is a next step.
        Step = "step",
        /// An entry or a pencil mark is wrong.
        Mistake = "mistake",
        /// The board is full and right, or the steps make it so.
        Solved = "solved",
        /// The puzzle is damaged, or is not proved to have exactly one solution.
        Unsound = "unsound",
        /// Time ran out, or no technique applies.
        Stuck = "stuck",
    }
}

garns_base::named_enum! {
    /// How much of a hint is revealed.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
    #[non_exhaustive]
    pub enum HintLevel {
        /// `where`: the part of the board to look at.
        Where = "where",
        /// `technique`: that, and the technique to look for.
        Technique = "technique",
        /// `full`: the steps.
        Full = "full",
    }
}

impl FromStr for HintLevel {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        parse_name(name)
    }
}

impl Explanation {
    pub(super) fn new(board: &Board, status: StepStatus) -> Self {
        Explanation {
            board: board.clone(),
            status,
            message: None,
            mistakes: Vec::new(),
            steps: Vec::new(),
        }
    }

    /// The explanation that says why there are no steps.
    #[doc(hidden)]
    pub fn blocked(board: &Board, obstacle: Obstacle) -> Self {
        let status = if obstacle.is_unsound() {
            StepStatus::Unsound
        } else {
            StepStatus::Stuck
        };
        Explanation::new(board, status).saying(obstacle.message())
    }

    pub(super) fn saying(self, message: impl Say) -> Self {
        Explanation {
            message: Some(Message::new(message)),
            ..self
        }
    }

    pub(super) fn with_steps(self, steps: Vec<Step>) -> Self {
        Explanation { steps, ..self }
    }

    pub(super) fn with_mistakes(self, mistakes: Vec<Cell>) -> Self {
        Explanation { mistakes, ..self }
    }

    /// If a draft [is damaged](Draft::is_damaged), an explanation with no steps that says so. A damaged
    /// draft is not the board that was meant, so it should not be solved.
    pub fn of_damage(draft: &Draft) -> Option<Self> {
        Some(Explanation::blocked(
            draft.board(),
            Obstacle::damage(draft)?,
        ))
    }

    /// How it ended.
    pub fn status(&self) -> StepStatus {
        self.status
    }

    /// The cells whose entry or pencil marks are wrong.
    pub fn mistakes(&self) -> &[Cell] {
        &self.mistakes
    }

    /// The steps. If the status is [`StepStatus::Stuck`], these are the steps that were found before
    /// that.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// What to tell a player: as much of a hint as `level` allows, or else how it ended.
    pub fn message(&self, level: HintLevel) -> Message {
        let (None, Some(first)) = (&self.message, self.steps.first()) else {
            return self.message.clone().unwrap_or_else(|| Message::new(""));
        };
        let place = match self.steps.len() {
            1 => Message::new(say::look_at(first.area())),
            count => Message::new(say::start_at(count, first.area())),
        };
        let techniques = self
            .steps
            .iter()
            .map(Step::technique)
            .unique()
            .collect_vec();
        match (level, techniques.as_slice()) {
            (HintLevel::Where, _) => place,
            (HintLevel::Technique, [only]) => Message::new(say::technique(place, only)),
            (HintLevel::Technique, _) => Message::new(say::techniques(place, all_of(techniques))),
            (HintLevel::Full, _) => Message::new(joined(
                &self.steps.iter().map(Step::message).collect_vec(),
                " ",
            )),
        }
    }

    /// The cells of the rows, columns, boxes or cage in which to look for the first step.
    pub fn area(&self) -> Vec<Cell> {
        self.steps
            .first()
            .map_or(&[][..], Step::area_cells)
            .to_vec()
    }

    /// The board that it starts from.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The board on which one of its steps is taken, with the candidates as pencil marks.
    pub fn board_before(&self, step: &Step) -> Board {
        step.fill_in(self.board.puzzle())
    }
}
