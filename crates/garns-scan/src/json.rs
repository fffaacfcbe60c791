//! A scan as JSON.

use garns::{Cell, Grid, Lang};
use serde::Serialize;

use crate::scan::{Scan, Status as ScanStatus};

/// The keys of a scan that the command line and the bindings share.
#[doc(hidden)]
#[derive(Serialize)]
pub struct ScanSummary {
    /// From 1.
    page: usize,
    /// The number in its caption.
    number: Option<u32>,
    /// `sure`: every cell is clear, so any finding is the page's own. `doubtful`: a person should
    /// compare it with the page. `unreadable`: the board is not to be used.
    status: ScanStatus,
    /// The cells to compare with the page. A cage is given by its first cell.
    doubtful: Vec<Cell>,
    /// The cells in which logic chose another reading than the likeliest.
    changed: Vec<Cell>,
    /// Whether it is a printed answer, with a clue in every cell.
    answer: bool,
    /// The names of what is drawn on it and could not be read, such as a thermometer.
    unread: Vec<String>,
    /// Why it is not sure, where its doubtful cells do not say it all.
    reason: Option<String>,
}

impl ScanSummary {
    pub fn of(scan: &Scan, lang: Lang) -> Self {
        let unread = scan.unread().iter();
        ScanSummary {
            page: scan.page(),
            number: scan.number(),
            status: scan.status(),
            doubtful: scan.doubtful().to_vec(),
            changed: scan.changed().to_vec(),
            answer: scan.is_answer(),
            unread: unread.map(|name| name.get(lang).to_owned()).collect(),
            reason: scan.reason().map(|reason| reason.get(lang).to_owned()),
        }
    }
}

#[derive(Serialize)]
struct Record<'a, B, F> {
    corners: [[i32; 2]; 4],
    #[serde(flatten)]
    summary: ScanSummary,
    findings: Vec<F>,
    #[serde(flatten)]
    board: B,
    /// A board's own JSON leaves out entries that are all empty, but a scan always has them.
    #[serde(rename = "entries", skip_serializing_if = "Option::is_none")]
    empty_entries: Option<&'a Grid>,
}

impl Scan {
    /// The keys of [`garns::json::board`], with `page`, `number`, `corners`, `status`, `doubtful`, `changed`,
    /// `answer`, `unread`, `reason` and `findings`.
    pub fn json(&self, lang: Lang) -> impl Serialize {
        let entries = self.board().entries();
        let findings = self.board().findings();
        Record {
            corners: (self.corners()).map(|(x, y)| [x.round() as i32, y.round() as i32]),
            summary: ScanSummary::of(self, lang),
            findings: findings
                .map(|found| garns::json::finding(&found, lang))
                .collect(),
            board: garns::json::board(self.board()),
            empty_entries: entries.filled().next().is_none().then_some(entries),
        }
    }
}
