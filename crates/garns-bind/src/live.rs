//! Requests to a live board.

use garns::json::shapes::Finding;
use garns::{Cell, Lang, LiveBoard, json};

use crate::answers::{Answer, Change, plain_board, to_json};
use crate::board::LoadedBoard;
use crate::failure::Failure;
use crate::requests::{LiveRequest, UnitRequest, parse_request};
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
        LiveRequest::Board(_) => Answer::Board(plain_board(live.board())?),
        LiveRequest::Findings(_) => {
            let found: Vec<_> = live.board().findings().collect();
            Answer::Findings(findings(&found, lang))
        }
        LiveRequest::IsSolved(_) => Answer::IsSolved(live.is_solved()),
        LiveRequest::SetClue(edit) => {
            let made = live.set_clue(edit.cell.parse()?, unless_zero(edit.value))?;
            Answer::SetClue(change(made, lang))
        }
        LiveRequest::SetEntry(edit) => {
            let made = live.set_entry(edit.cell.parse()?, unless_zero(edit.value))?;
            Answer::SetEntry(change(made, lang))
        }
        LiveRequest::Clashes(request) => {
            let clashes = live.clashes(request.cell.parse()?, request.value)?;
            Answer::Clashes(clashes.iter().map(json::clash).collect())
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

fn cells_of(live: &LiveBoard, wanted: UnitRequest) -> Result<Vec<Cell>, Failure> {
    let geometry = live.board().geometry();
    let grid = wanted.grid.as_deref().map(str::parse).transpose()?;
    for unit in geometry.units() {
        if (unit.kind(), unit.number(), unit.grid()) == (wanted.kind, wanted.number, grid) {
            return Ok(geometry.cells(unit));
        }
    }
    Err(Failure::argument(say::no_such_unit()))
}

fn findings(found: &[garns::Finding], lang: Lang) -> Vec<Finding> {
    found.iter().map(|each| json::finding(each, lang)).collect()
}

fn change(change: &garns::Change, lang: Lang) -> Change {
    Change {
        appeared: findings(change.appeared(), lang),
        vanished: findings(change.vanished(), lang),
    }
}
