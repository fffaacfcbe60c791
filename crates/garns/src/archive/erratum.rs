//! One misprint.

use garns_base::Message;
use garns_board::Board;
use garns_rules::Cell;

use super::printed::set_clue;
use super::say;

/// A value that is printed wrongly, in a puzzle or in its answer.
#[derive(Clone, Debug)]
pub struct Erratum {
    pub(super) kind: Misprinted,
    pub(super) cell: Cell,
    pub(super) printed: u32,
    pub(super) meant: u32,
    pub(super) is_proved: bool,
    /// Where the answer stands, such as "page 11".
    pub(super) answer_place: Message,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Misprinted {
    Clue,
    /// The sum of the cage at this position in the puzzle's list.
    Sum(usize),
    Answer,
}

impl Erratum {
    /// Whether the answer is at fault, rather than the puzzle.
    pub fn is_in_answer(&self) -> bool {
        self.kind == Misprinted::Answer
    }

    /// Whether it is a cage's sum, rather than the value of a cell.
    pub fn is_sum(&self) -> bool {
        matches!(self.kind, Misprinted::Sum(_))
    }

    /// Its cell. For a sum, that is the first cell of the cage.
    pub fn cell(&self) -> Cell {
        self.cell
    }

    /// What is printed, or 0 for nothing.
    pub fn printed(&self) -> u32 {
        self.printed
    }

    /// What should be printed, or 0 for nothing.
    pub fn meant(&self) -> u32 {
        self.meant
    }

    /// Whether this is the one mend that makes the puzzle and its answer agree. Otherwise it is a
    /// suggestion, such as one of several clues that would each leave one solution.
    pub fn is_proved(&self) -> bool {
        self.is_proved
    }

    /// Such as "r4c2 is printed 3, but its answer on page 11 needs 8".
    pub fn message(&self) -> Message {
        let Erratum {
            cell,
            printed,
            meant,
            ..
        } = *self;
        let place = &self.answer_place;
        match (self.kind, printed, meant) {
            (Misprinted::Answer, 0, _) => Message::new(say::empty_in_answer(cell, place, meant)),
            (Misprinted::Answer, ..) => {
                Message::new(say::wrong_in_answer(cell, place, printed, meant))
            }
            (Misprinted::Sum(_), ..) => Message::new(say::wrong_sum(cell, printed, place, meant)),
            (_, 0, _) if self.is_proved => Message::new(say::lost_clue(cell, place, meant)),
            (_, 0, _) => Message::new(say::some_lost_clue(meant, cell, place)),
            (_, _, 0) => Message::new(say::surplus_clue(cell, printed, place)),
            _ => Message::new(say::wrong_clue(cell, printed, place, meant)),
        }
    }

    /// Puts what was meant into a puzzle.
    pub(super) fn mend(&self, puzzle: &mut Board) {
        match self.kind {
            Misprinted::Clue => set_clue(puzzle, self.cell, self.meant as u16),
            Misprinted::Sum(cage) => {
                let geometry = puzzle.geometry().with_sum(cage, Some(self.meant));
                *puzzle = puzzle.with_puzzle(geometry, puzzle.clues().clone());
            }
            Misprinted::Answer => {}
        }
    }
}
