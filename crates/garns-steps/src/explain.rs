//! Hints from a player's position, and whole solves.

use garns_base::Message;
use garns_base::phrase::joined;
use garns_board::Board;
use garns_rules::Cell;

use crate::classic::singles;
use crate::explanation::{Explanation, StepStatus};
use crate::killer::forty_five::{self, Rung};
use crate::ladder::{self, Ladder};
use crate::lesson::Lesson;
use crate::model::words::sentence;
use crate::model::{Deduction, Position, Purpose};
use crate::obstacle::Obstacle;
use crate::step::Step;
use crate::trail::Trail;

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

/// A single innie or outie gives a digit in one step. A hint prefers that to several easier steps.
const SHORT_CUT: Ladder = &[&[|position, finds| forty_five::find(position, Rung::OneCell, finds)]];

impl Lesson<'_> {
    /// The steps that the next digit needs, from the board's entries and pencil marks.
    pub fn hint(&self) -> Explanation {
        self.without_steps().unwrap_or_else(|| next_digit(self))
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

    /// Every step from the clues to the solution.
    pub fn explain(&self) -> Explanation {
        let puzzle = &self.board.puzzle();
        let (mut position, mut steps) = (self.position(puzzle), Vec::new());
        while position.empty_count() > 0 {
            let Some(deduction) = next_step(self, &position) else {
                let obstacle = self.out_of_time_or(Obstacle::TooHard);
                return Explanation::blocked(puzzle, obstacle).with_steps(steps);
            };
            steps.push(Step::taken(&mut position, deduction));
        }
        Explanation::new(puzzle, StepStatus::Solved)
            .saying(say::solved())
            .with_steps(steps)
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

fn next_step(lesson: &Lesson, position: &Position) -> Option<Deduction> {
    ladder::first(
        position,
        ladder::for_people(position),
        lesson.finds(Purpose::Teach),
    )
}

fn next_digit(lesson: &Lesson) -> Explanation {
    let board = lesson.board;
    let mut position = lesson.position(board);
    let marked_single =
        ladder::first(&position, WITH_MARKS, lesson.finds(Purpose::Teach)).filter(|single| {
            let cell = single
                .place
                .map(|placed| position.structure.cell(placed.cell));
            cell.is_some_and(|cell| board.marks(cell).is_some())
        });
    let (mut deductions, obstacle) = match marked_single {
        Some(single) => (vec![single], None),
        None => match way_to_a_digit(lesson, &position) {
            Ok(deductions) => (deductions, None),
            Err(deductions) => (deductions, Some(lesson.out_of_time_or(Obstacle::TooHard))),
        },
    };
    if deductions.len() > 1
        && let Some(short_cut) = ladder::first(&position, SHORT_CUT, lesson.finds(Purpose::Teach))
    {
        deductions = vec![short_cut];
    }
    let steps = deductions
        .into_iter()
        .map(|deduction| Step::taken(&mut position, deduction));
    match obstacle {
        Some(obstacle) => Explanation::blocked(board, obstacle),
        None => Explanation::new(board, StepStatus::Step),
    }
    .with_steps(steps.collect())
}

/// The steps that the next digit needs. If no digit can be reached, the error holds all the steps that
/// were taken.
fn way_to_a_digit(lesson: &Lesson, start: &Position) -> Result<Vec<Deduction>, Vec<Deduction>> {
    let mut trail = Trail::new(start);
    while let Some(deduction) = next_step(lesson, &trail.position) {
        if deduction.place.is_some() {
            let mut deductions = trail.needed_for(&deduction.premises);
            deductions.push(deduction);
            return Ok(deductions);
        }
        trail.push(deduction);
    }
    Err(trail.steps)
}
