//! Hints from a player's position, and whole solves.

use garns_base::Message;
use garns_base::phrase::joined;
use garns_board::Board;
use garns_rules::Cell;

use crate::classic::singles;
use crate::explanation::{Explanation, StepStatus};
use crate::ladder::{self, Ladder};
use crate::lesson::Lesson;
use crate::model::words::sentence;
use crate::model::{Position, Purpose};
use crate::obstacle::Obstacle;
use crate::solve::{Sightings, Solve};
use crate::step::Step;
use crate::tidy::{in_sequence, without_unused};

mod say {
    garns_base::catalogue! {
        wrong_entry(value, cell) { en: "the {value} in {cell} is wrong.", es: "el {value} de {cell} no es correcto." }
        wrong_marks(cell) {
            en: "the pencil marks of {cell} leave out its right digit.",
            es: "a las marcas de lápiz de {cell} les falta el dígito correcto.",
        }
        solved() { en: "The puzzle is solved.", es: "El sudoku está resuelto." }
    }
}

/// A player with pencil marks sees a cell's last candidate before anything else.
const WITH_MARKS: Ladder = &[&[singles::last_cell, singles::naked]];

impl Lesson<'_> {
    /// The steps that the next digit needs, from the board's entries and pencil marks.
    pub fn hint(&self) -> Explanation {
        self.without_steps().unwrap_or_else(|| {
            let solve = self.hinted_steps(&self.position(self.board));
            self.explanation(solve, Explanation::new(self.board, StepStatus::Step))
        })
    }

    /// Every step that can be taken now, short of forcing chains.
    pub fn all_steps(&self) -> Explanation {
        if let Some(explanation) = self.without_steps() {
            return explanation;
        }
        let position = self.position(self.board);
        let deductions = ladder::all(&position, self.finds(Purpose::List));
        let steps = Step::alternatives(&position, deductions);
        if steps.is_empty() || self.is_stopped() {
            let obstacle = self.out_of_time_or(Obstacle::OnlySearches);
            return Explanation::blocked(self.board, obstacle).with_steps(steps);
        }
        Explanation::new(self.board, StepStatus::Step).with_steps(steps)
    }

    /// Every step from the board's entries and pencil marks to the solution.
    pub fn explain(&self) -> Explanation {
        if let Some(explanation) = self.without_steps() {
            return explanation;
        }
        let start = self.position(self.board);
        let solve = self.solve(&start, ladder::for_people(&start), Purpose::Teach, u8::MAX);
        self.explanation(
            solve,
            Explanation::new(self.board, StepStatus::Solved).saying(say::solved()),
        )
    }

    /// The steps of a hint, in a position of the lesson's puzzle.
    pub(crate) fn hinted_steps(&self, start: &Position) -> Solve {
        let board = self.board;
        let marked_single =
            ladder::first(start, WITH_MARKS, self.finds(Purpose::Teach)).filter(|single| {
                let cell = single.place.map(|placed| start.structure.cell(placed.cell));
                cell.is_some_and(|cell| board.marks(cell).is_some())
            });
        let mut solve = match marked_single {
            Some(single) => Solve {
                steps: vec![single],
                is_finished: true,
            },
            None => self.next_digit(
                start,
                ladder::for_people(start),
                Purpose::Teach,
                &mut Sightings::new(),
            ),
        };
        if solve.is_finished && start.structure.is_ruled() {
            solve.steps = without_unused(start, solve.steps, &[]);
        }
        solve.steps = in_sequence(start, solve.steps);
        solve
    }

    /// The steps of a solve from the board. They are added to `success` if the solve reached its goal.
    fn explanation(&self, solve: Solve, success: Explanation) -> Explanation {
        let mut position = self.position(self.board);
        let steps = solve
            .steps
            .into_iter()
            .map(|deduction| Step::taken(&mut position, deduction));
        match solve.is_finished {
            true => success,
            false => Explanation::blocked(self.board, self.out_of_time_or(Obstacle::TooHard)),
        }
        .with_steps(steps.collect())
    }

    /// What to say in place of a step, if the player has made a mistake or has finished.
    fn without_steps(&self) -> Option<Explanation> {
        let board = self.board;
        let (cells, sentences): (Vec<Cell>, Vec<Message>) = mistakes(board, &self.solution).unzip();
        if !cells.is_empty() {
            let explanation = Explanation::new(board, StepStatus::Mistake).with_mistakes(cells);
            return Some(explanation.saying(joined(&sentences, " ")));
        }
        let mut cells = board.geometry().all_cells();
        let is_full = cells.all(|cell| board.value(cell).is_some());
        is_full.then(|| Explanation::new(board, StepStatus::Solved).saying(say::solved()))
    }
}

/// The cells whose entry or marks go against the solution. The words do not give the solution away.
fn mistakes(board: &Board, solution: &[u8]) -> impl Iterator<Item = (Cell, Message)> {
    board
        .geometry()
        .all_cells()
        .zip(solution)
        .filter_map(|(cell, &right)| {
            let right = u16::from(right);
            match (board.value(cell), board.marks(cell)) {
                (Some(value), _) if value != right => {
                    Some((cell, sentence(say::wrong_entry(value, cell))))
                }
                (None, Some(marks)) if !marks.contains(&right) => {
                    Some((cell, sentence(say::wrong_marks(cell))))
                }
                _ => None,
            }
        })
}
