//! Requests to a live board.

use garns::{Lang, LiveBoard, json};

use crate::board::LoadedBoard;
use crate::failure::Failure;
use crate::messages::answers::{Answer, Change, Finding};
use crate::messages::model::{Board, Cell, Unit};
use crate::messages::requests::LiveRequest;
use crate::messages::{from_library, parse_request, to_json};
use crate::say;

/// Starts a live board. A damaged board is refused.
pub fn live_board(loaded: &LoadedBoard) -> Result<LiveBoard, Failure> {
    match loaded.draft.whole_board() {
        Ok(board) => Ok(LiveBoard::new(board.clone())),
        Err(error) => Err(Failure::from(error).with_place_if(loaded.from_text)),
    }
}

/// Makes an edit, or answers a question.
pub fn ask_live(live: &mut LiveBoard, request: &str, lang: Lang) -> Result<String, Failure> {
    to_json(match parse_request(request)? {
        LiveRequest::Board(_) => Answer::Board(Board::from_board(live.board())?),
        LiveRequest::Findings(_) => {
            let found: Vec<_> = live.board().findings().collect();
            Answer::Findings(findings(&found, lang)?)
        }
        LiveRequest::IsSolved(_) => Answer::IsSolved(live.is_solved()),
        LiveRequest::SetClue(edit) => {
            let made = live.set_clue(edit.cell.parse()?, unless_zero(edit.value))?;
            Answer::SetClue(change(made, lang)?)
        }
        LiveRequest::SetEntry(edit) => {
            let made = live.set_entry(edit.cell.parse()?, unless_zero(edit.value))?;
            Answer::SetEntry(change(made, lang)?)
        }
        LiveRequest::Clashes(request) => {
            let clashes = live.clashes(request.cell.parse()?, request.value)?;
            let clashes: Vec<_> = clashes.iter().map(json::clash).collect();
            Answer::Clashes(from_library(clashes)?)
        }
        LiveRequest::Candidates(request) => {
            Answer::Candidates(live.candidates(request.cell.parse()?)?)
        }
        LiveRequest::Cells(unit) => Answer::Cells(cells_of(live, unit)?),
    })
}

/// Grids hold 0 for an empty cell, so 0 clears a cell too.
fn unless_zero(value: Option<u16>) -> Option<u16> {
    value.filter(|&value| value != 0)
}

fn cells_of(live: &LiveBoard, wanted: Unit) -> Result<Vec<Cell>, Failure> {
    let geometry = live.board().geometry();
    for unit in geometry.units() {
        if unit.kind() == wanted.kind && unit.number() == wanted.number {
            return Ok(geometry.cells(unit).into_iter().map(Cell::from).collect());
        }
    }
    Err(Failure::argument(say::no_such_unit()))
}

fn findings(found: &[garns::Finding], lang: Lang) -> Result<Vec<Finding>, Failure> {
    found
        .iter()
        .map(|finding| from_library(json::finding(finding, lang)))
        .collect()
}

fn change(change: &garns::Change, lang: Lang) -> Result<Change, Failure> {
    Ok(Change {
        appeared: findings(change.appeared(), lang)?,
        vanished: findings(change.vanished(), lang)?,
    })
}
