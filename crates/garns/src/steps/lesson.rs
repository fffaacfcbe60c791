//! A puzzle that has been proved sound, ready to be solved step by step.

use std::sync::Arc;

use super::explanation::StepStatus;
use super::model::words::sentence;
use super::model::{Finds, Position, Purpose, Structure};
use crate::board::Board;
use crate::draft::Draft;
use crate::error::Error;
use crate::lang::Message;
use crate::lang::phrase::{Say, escaped, phrase};
use crate::limits;
use crate::solve::{Outcome, Solver};

mod say {
    crate::catalogue! {
        too_large(most, side) {
            en: "steps are worked out on boards of up to {most} × {most}, and this one is {side} × {side}",
            es: "los pasos se calculan en tableros de hasta {most} × {most}, y este es de {side} × {side}",
        }
        broken(cell, finding) {
            en: "The puzzle breaks a rule at {cell}: {finding}. `garns repair` suggests what it should have been.",
            es: "El sudoku incumple una regla en {cell}: {finding}. `garns repair` sugiere cómo debería ser.",
        }
        damaged(cell, finding) {
            en: "The board is damaged at {cell}: {finding}. `garns repair` suggests what it should have been.",
            es: "El tablero está dañado en {cell}: {finding}. `garns repair` sugiere cómo debería ser.",
        }
        damaged_attempt(cell, finding) {
            en: "The attempt cannot be read at {cell}: {finding}.",
            es: "El intento no se puede leer en {cell}: {finding}.",
        }
        only_searches() {
            en: "No technique short of a forcing chain applies here.",
            es: "Aquí no se aplica ninguna técnica más sencilla que una cadena forzada.",
        }
        unsolvable() {
            en: "The puzzle has no solution. `garns audit` shows why, and `garns repair` looks for a misprint.",
            es: "El sudoku no tiene solución. `garns audit` muestra por qué, y `garns repair` busca una errata.",
        }
        ambiguous() {
            en: "The puzzle has more than one solution. `garns audit` shows which clues would mend it.",
            es: "El sudoku tiene más de una solución. `garns audit` muestra qué pistas lo arreglarían.",
        }
        unchecked(rules) {
            en: "The puzzle has rules that Garns does not check ({rules}), so it cannot be proved sound.",
            es: "El sudoku tiene reglas que Garns no comprueba ({rules}), así que no se puede demostrar que es correcto.",
        }
        out_of_time() {
            en: "Time ran out before the next step was found.",
            es: "Se agotó el tiempo antes de encontrar el siguiente paso.",
        }
        too_hard() {
            en: "The next step is harder than any technique that Garns knows.",
            es: "El siguiente paso es más difícil que cualquier técnica que Garns conozca.",
        }
    }
}

/// How steps are chosen, for [`Solver::hint`], [`Solver::explain`] and [`Solver::rate`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct StepOptions {
    avoids_uniqueness: bool,
}

impl StepOptions {
    /// Every technique is allowed.
    pub fn new() -> Self {
        Self::default()
    }

    /// Allows or forbids the techniques which assume that the puzzle has one solution.
    #[must_use]
    pub fn uniqueness(self, is_allowed: bool) -> Self {
        StepOptions {
            avoids_uniqueness: !is_allowed,
        }
    }
}

/// Why there are no steps, or no more.
pub(super) struct Obstacle {
    pub status: StepStatus,
    pub cause: Message,
}

impl Obstacle {
    fn new(status: StepStatus, cause: impl Say) -> Self {
        Obstacle {
            status,
            cause: Message::new(cause),
        }
    }

    /// The first damaged cell of a draft, if it has one.
    pub fn damage(draft: &Draft) -> Option<Self> {
        if !draft.is_damaged() {
            return None;
        }
        let finding = draft.findings().next()?;
        let (cell, cause) = (finding.cell(), finding.message());
        Some(if finding.is_in_attempt() {
            Obstacle::new(StepStatus::Unsound, say::damaged_attempt(cell, cause))
        } else {
            Obstacle::new(StepStatus::Unsound, say::damaged(cell, cause))
        })
    }
}

pub(super) struct Lesson<'a> {
    solver: &'a Solver<'a>,
    options: StepOptions,
    structure: Arc<Structure>,
    pub solution: Vec<u8>,
}

impl<'a> Lesson<'a> {
    /// Fails on a board that is too large, and gives an obstacle for one that is not proved sound.
    pub fn new(
        solver: &'a Solver<'a>,
        board: &Board,
        options: StepOptions,
    ) -> Result<Result<Self, Obstacle>, Error> {
        if board.size() > limits::EXPLAINED_SIDE {
            return Err(Error::limit(say::too_large(
                limits::EXPLAINED_SIDE,
                board.size(),
            )));
        }
        let soundness = solver.soundness(board)?;
        if let Some(caveat) = soundness.caveat() {
            let cause = sentence(phrase(|lang, f| write!(f, "{}.", caveat.get(lang))));
            return Ok(Err(Obstacle::new(StepStatus::Unsound, cause)));
        }
        let obstacle = match soundness.outcome() {
            Outcome::Unique(solution) => {
                let (structure, solution) = (Structure::of(&board.geometry), solution.bytes());
                return Ok(Ok(Lesson {
                    solver,
                    options,
                    structure,
                    solution,
                }));
            }
            Outcome::Unsolvable => match board.puzzle().findings().next() {
                Some(finding) => Obstacle::new(
                    StepStatus::Unsound,
                    say::broken(finding.cell(), finding.message()),
                ),
                None => Obstacle::new(StepStatus::Unsound, say::unsolvable()),
            },
            Outcome::Ambiguous(..) => Obstacle::new(StepStatus::Unsound, say::ambiguous()),
            Outcome::Unknown(_) if board.unchecked().is_empty() => {
                Obstacle::new(StepStatus::Stuck, say::out_of_time())
            }
            Outcome::Unknown(_) => Obstacle::new(
                StepStatus::Unsound,
                say::unchecked(escaped(&board.unchecked().join(", "))),
            ),
        };
        Ok(Err(obstacle))
    }

    pub fn position(&self, board: &Board) -> Position<'_> {
        Position::of(board, &self.structure)
    }

    pub fn finds(&self, purpose: Purpose) -> Finds<'_> {
        Finds {
            allows_uniqueness: !self.options.avoids_uniqueness,
            solution: Some(&self.solution),
            stop: self.solver.stop(),
            ..Finds::new(purpose)
        }
    }

    pub fn is_stopped(&self) -> bool {
        self.solver.is_stopped()
    }

    /// Why a list of all steps is empty or cut short.
    pub fn no_easy_step(&self) -> Obstacle {
        if self.is_stopped() {
            self.dead_end()
        } else {
            Obstacle::new(StepStatus::Stuck, say::only_searches())
        }
    }

    /// Why a ladder gave no step.
    pub fn dead_end(&self) -> Obstacle {
        if self.is_stopped() {
            Obstacle::new(StepStatus::Stuck, say::out_of_time())
        } else {
            Obstacle::new(StepStatus::Stuck, say::too_hard())
        }
    }
}
