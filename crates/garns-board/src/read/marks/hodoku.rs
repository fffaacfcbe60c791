//! A line of HoDoKu's library: `:technique:digits:board:struck:…`.
//!
//! In the board, `+` before a digit makes it a player's entry. `struck` lists the candidates that are
//! gone although no digit on the board rules them out, each as its value, row and column: `436` is
//! the 4 of r3c6. The other fields describe a step to take, and are no part of the position. People
//! also post the board and the struck candidates alone.

use garns_base::Error;
use garns_base::phrase::{count, quoted};
use garns_rules::Cell;
use itertools::Itertools;

use super::cells::{MarkedCells, name_sukaku};
use super::{AREA, Content, Group, SIDE, digit_of};
use crate::board::{Board, Candidates};
use crate::draft::Draft;
use crate::read::line::{Line, Token};
use crate::read::{ReadOptions, sparse};
use crate::say;

/// The position of the board, counting the empty field before the first colon as 0.
const BOARD_FIELD: usize = 3;
/// The code of a technique starts with this many digits.
const CODE_DIGITS: usize = 4;

/// Whether `line` starts with a colon and the code of a technique, and goes on as far as a board.
pub(super) fn is_on(line: &Line) -> bool {
    let Some(rest) = line.text().trim_ascii_start().strip_prefix(':') else {
        return starts_with_entries(line);
    };
    let has_code = rest.bytes().take_while(u8::is_ascii_digit).count() == CODE_DIGITS;
    let mut fields = rest.split(':').skip(BOARD_FIELD - 1);
    let Some(board) = fields.next() else {
        return false;
    };
    // Even if the code is damaged, a whole board with more fields after it identifies the format.
    let has_board = board.len() >= AREA && fields.nth(1).is_some();
    !line.runs_on && (has_code || has_board)
}

/// Whether `line` starts with a whole board that has entries.
fn starts_with_entries(line: &Line) -> bool {
    let board = line
        .text()
        .trim_ascii()
        .split(':')
        .next()
        .unwrap_or_default();
    board.len() > AREA
        && board
            .bytes()
            .all(|byte| matches!(byte, b'+' | b'.' | b'0'..=b'9'))
        && board.len() - board.matches('+').count() == AREA
}

pub(super) fn read(line: &Line, options: &ReadOptions) -> Result<Draft, Error> {
    let fields = line.tokens(line.text().split(':')).collect_vec();
    let is_short = starts_with_entries(line);
    let (board, rest) = match is_short {
        true => (fields[0], &fields[1..]),
        false => (fields[BOARD_FIELD], &fields[BOARD_FIELD + 1..]),
    };
    let groups = groups_of(line, board, options);
    if groups.len() != AREA {
        let cause = say::wrong_cell_count(count(groups.len(), say::cells()), SIDE);
        return Err(Error::input(board.span, cause));
    }
    // In a full library line a colon follows the struck candidates. Without it, some may be lost.
    if !is_short && rest.len() < 2 {
        let end = line.trimmed().span.end();
        return Err(Error::input(end, say::hodoku_line_is_cut()));
    }
    let words = line.tokens(
        rest.first()
            .map_or("", |struck| struck.text)
            .split_ascii_whitespace(),
    );
    let struck: Vec<_> = words.map(struck_candidate).try_collect()?;

    let mut draft = MarkedCells::on_line(line, &groups).draft_with(&[], options)?;
    if !struck.is_empty() {
        mark_all_but(&struck, &mut draft.board)?;
        if !draft.is_damaged() {
            name_sukaku(&mut draft)?;
        }
    }
    Ok(draft)
}

fn groups_of<'a>(line: &'a Line, board: Token<'a>, options: &ReadOptions) -> Vec<Group<'a>> {
    let mut groups = Vec::with_capacity(AREA);
    let mut characters = board.chars().filter(|character| character.text != " ");
    while let Some(mut token) = characters.next() {
        if token.text == "+"
            && let Some(digit) = characters.next()
        {
            token = line.between(token, digit);
        }
        let content = match *token.text.as_bytes() {
            _ if sparse::is_chosen_blank(token.text, options) => Some(Content::Blank),
            [b'.' | b'0'] => Some(Content::Blank),
            [digit] => digit_of(digit).map(Content::Digit),
            [b'+', digit] => digit_of(digit).map(Content::Entry),
            _ => None,
        };
        groups.push(Group {
            token,
            content: content.unwrap_or(Content::Unreadable),
        });
    }
    groups
}

fn struck_candidate(word: Token) -> Result<(Cell, u16), Error> {
    match word.text.bytes().map(digit_of).collect_array() {
        Some([Some(value), Some(row), Some(col)]) => Ok((Cell::new(row, col), value)),
        _ => Err(Error::input(
            word.span,
            say::not_a_struck_candidate(quoted(word.text)),
        )),
    }
}

/// Marks every empty cell with the candidates that the board leaves it, less those that are `struck`.
fn mark_all_but(struck: &[(Cell, u16)], board: &mut Board) -> Result<(), Error> {
    let candidates = Candidates::of(board);
    for cell in board.geometry.all_cells() {
        if board.value(cell).is_none() {
            let mut marks = candidates.at(cell.index(SIDE)).to_vec();
            marks.retain(|&value| !struck.contains(&(cell, value)));
            board.set_marks(cell, Some(&marks))?;
        }
    }
    Ok(())
}
