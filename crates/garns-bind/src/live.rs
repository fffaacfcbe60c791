//! Requests to a live board.

use garns::{Change, Draft, Finding, Lang, LiveBoard, UnitKind, json};
use serde::{Deserialize, Serialize};

use crate::{Answer, Failure, answer, request, say, written};

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Request {
    Board {},
    Findings {},
    SetClue { cell: String, value: Option<u16> },
    SetEntry { cell: String, value: Option<u16> },
    Clashes { cell: String, value: u16 },
    Candidates { cell: String },
    Cells { kind: UnitKind, number: usize },
}

/// Starts from a draft that is not damaged.
pub fn live_board(draft: &Draft) -> Result<LiveBoard, Failure> {
    Ok(LiveBoard::new(draft.whole_board()?.clone()))
}

/// Makes an edit, or answers a question.
pub fn ask_live(live: &mut LiveBoard, json: &str, lang: Lang) -> Answer {
    // Grids hold 0 for an empty cell, so it clears one too.
    let nonzero = |value: Option<u16>| value.filter(|&value| value != 0);
    match request(json)? {
        Request::Board {} => written(live.board()),
        Request::Findings {} => answer(listed(&live.board().findings().collect::<Vec<_>>(), lang)),
        Request::SetClue { cell, value } => {
            change(live.set_clue(cell.parse()?, nonzero(value))?, lang)
        }
        Request::SetEntry { cell, value } => {
            change(live.set_entry(cell.parse()?, nonzero(value))?, lang)
        }
        Request::Clashes { cell, value } => answer(
            live.clashes(cell.parse()?, value)?
                .iter()
                .map(json::clash)
                .collect::<Vec<_>>(),
        ),
        Request::Candidates { cell } => answer(live.candidates(cell.parse()?)?),
        Request::Cells { kind, number } => {
            let geometry = live.board().geometry();
            let unit = geometry
                .units()
                .find(|unit| (unit.kind(), unit.number()) == (kind, number));
            answer(geometry.cells(unit.ok_or_else(|| Failure::argument(say::no_such_unit()))?))
        }
    }
}

fn listed(findings: &[Finding], lang: Lang) -> Vec<impl Serialize + use<>> {
    findings
        .iter()
        .map(|finding| json::finding(finding, lang))
        .collect()
}

fn change(change: &Change, lang: Lang) -> Answer {
    #[derive(Serialize)]
    struct Json<L> {
        appeared: L,
        vanished: L,
    }
    answer(Json {
        appeared: listed(change.appeared(), lang),
        vanished: listed(change.vanished(), lang),
    })
}
