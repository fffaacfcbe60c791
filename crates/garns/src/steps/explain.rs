//! Hints from a player's position, and whole solves.

use super::classic::singles;
use super::explanation::{Explanation, StepStatus};
use super::killer::forty_five::{self, Rung};
use super::ladder::{self, Ladder};
use super::lesson::{Lesson, StepOptions};
use super::model::words::sentence;
use super::model::{Deduction, Position, Purpose};
use super::step::Step;
use super::trail::Trail;
use crate::board::{Board, Cell};
use crate::error::Error;
use crate::lang::Message;
use crate::lang::phrase::joined;
use crate::solve::Solver;

mod say {
    crate::catalogue! {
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

/// One sum gives a digit at once, which is easier than several steps of a lower rung.
const SHORT_CUT: Ladder = &[&[|position, finds| forty_five::find(position, Rung::OneCell, finds)]];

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
    ///     "r1c4 is the last empty cell of row 1, which lacks only 4, so r1c4 is 4."
    /// );
    /// # Ok::<(), garns::Error>(())
    /// ```
    pub fn hint(&self, board: &Board, options: StepOptions) -> Result<Explanation, Error> {
        self.ask_about(board, options, next_digit)
    }

    /// Every instance of every technique short of forcing chains, in the position that
    /// [`Solver::hint`] starts from. They are alternatives, and the easiest techniques come first.
    pub fn all_steps(&self, board: &Board, options: StepOptions) -> Result<Explanation, Error> {
        self.ask_about(board, options, |lesson, board| {
            let position = lesson.position(board);
            let deductions = ladder::all(&position, lesson.finds(Purpose::List));
            let steps = Step::alternatives(&position, deductions);
            if steps.is_empty() || lesson.is_stopped() {
                return Explanation::blocked(board, lesson.no_easy_step()).with_steps(steps);
            }
            Explanation::new(board, StepStatus::Step).with_steps(steps)
        })
    }

    /// Every step from the clues to the solution. Fails on a board above 25 × 25.
    pub fn explain(&self, board: &Board, options: StepOptions) -> Result<Explanation, Error> {
        let puzzle = &board.puzzle();
        let lesson = match Lesson::new(self, puzzle, options)? {
            Ok(lesson) => lesson,
            Err(obstacle) => return Ok(Explanation::blocked(puzzle, obstacle)),
        };
        let (mut position, mut steps) = (lesson.position(puzzle), Vec::new());
        while position.empty_count() > 0 {
            let Some(deduction) = next_step(&lesson, &position) else {
                return Ok(Explanation::blocked(puzzle, lesson.dead_end()).with_steps(steps));
            };
            steps.push(Step::taken(&mut position, deduction));
        }
        Ok(Explanation::new(puzzle, StepStatus::Solved)
            .saying(say::solved())
            .with_steps(steps))
    }

    /// Asks `find_steps` about a position, if it is one from which to go on.
    fn ask_about(
        &self,
        board: &Board,
        options: StepOptions,
        find_steps: fn(&Lesson, &Board) -> Explanation,
    ) -> Result<Explanation, Error> {
        let lesson = match Lesson::new(self, board, options)? {
            Ok(lesson) => lesson,
            Err(obstacle) => return Ok(Explanation::blocked(board, obstacle)),
        };
        let (cells, sentences): (Vec<Cell>, Vec<Message>) =
            mistakes(board, &lesson.solution).unzip();
        if !cells.is_empty() {
            let explanation = Explanation::new(board, StepStatus::Mistake).with_mistakes(cells);
            return Ok(explanation.saying(joined(&sentences, " ")));
        }
        if board
            .geometry
            .all_cells()
            .all(|cell| board.value(cell).is_some())
        {
            return Ok(Explanation::new(board, StepStatus::Solved).saying(say::solved()));
        }
        Ok(find_steps(&lesson, board))
    }
}

/// The cells whose entry or marks go against the solution. The words do not give the solution away.
fn mistakes(board: &Board, solution: &[u8]) -> impl Iterator<Item = (Cell, Message)> {
    board
        .geometry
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

fn next_digit(lesson: &Lesson, board: &Board) -> Explanation {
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
            Err(deductions) => (deductions, Some(lesson.dead_end())),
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

/// The steps that the next digit needs, or else all the steps that could be taken.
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
