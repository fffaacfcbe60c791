//! The formats of a 9 × 9 position with its pencil marks: forum grids and .sdx, strings of 729
//! characters, and the lines of HoDoKu's library.
//!
//! Each reader finds a [`Group`] for every cell, and `cells` makes a draft of them.

mod candidate_string;
mod cells;
mod clipboard;
mod grid;
mod hodoku;

pub(super) use clipboard::add_progress;
pub(super) use grid::propose;

use garns_base::Error;
use garns_rules::ValueSet;

use super::line::{Line, Token};
use super::one_line;
use super::setting::Setting;
use crate::draft::Draft;
use crate::say;

const SIDE: usize = 9;
const AREA: usize = SIDE * SIDE;

/// The text of one cell, and what it says.
#[derive(Clone, Copy)]
struct Group<'a> {
    token: Token<'a>,
    content: Content,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Content {
    /// An empty cell with no marks.
    Blank,
    /// A digit on its own, which is a clue or else the cell's last candidate.
    Digit(u16),
    /// A digit that the format calls a player's.
    Entry(u16),
    /// Several candidates, or none.
    Marks(ValueSet),
    Unreadable,
}

impl Content {
    fn of_candidates(values: ValueSet) -> Self {
        match values.iter().next() {
            Some(digit) if values.len() == 1 => Content::Digit(digit),
            _ => Content::Marks(values),
        }
    }
}

/// The value of a digit from 1 to 9.
fn digit_of(byte: u8) -> Option<u16> {
    matches!(byte, b'1'..=b'9').then(|| u16::from(byte - b'0'))
}

/// Whether `line` holds a position in one of the one-line formats, whole or damaged.
pub(super) fn is_on(line: &Line) -> bool {
    hodoku::is_on(line) || candidate_string::find(line).is_some()
}

/// Reads `line` if it is a line of HoDoKu's library.
pub(super) fn read_hodoku(line: &Line, setting: &Setting) -> Option<Result<Draft, Error>> {
    hodoku::is_on(line).then(|| hodoku::read(line, &setting.options))
}

/// Reads `line` if it holds a string of candidates.
pub(super) fn read_string(line: &Line, setting: &Setting) -> Option<Result<Draft, Error>> {
    let string = candidate_string::find(line)?;
    let board = candidate_string::read(line, string, &setting.options);
    if board.is_ok() && one_line::has_classic_board(line) {
        return Some(Err(Error::input(
            line.trimmed().span,
            say::board_beside_candidates(),
        )));
    }
    Some(board)
}
