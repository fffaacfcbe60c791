//! A scan as JSON.

use garns::{Cell, Grid, Lang};
use serde::Serialize;

use crate::scan::Scan;

#[derive(Serialize)]
struct Json<'a, B, F> {
    page: usize,
    corners: [[i32; 2]; 4],
    status: &'static str,
    doubtful: &'a [Cell],
    changed: &'a [Cell],
    answer: bool,
    unread: Vec<&'a str>,
    reason: Option<&'a str>,
    findings: Vec<F>,
    #[serde(flatten)]
    board: B,
    /// A board's own JSON leaves out entries that are all empty, but a scan always has them.
    #[serde(rename = "entries", skip_serializing_if = "Option::is_none")]
    empty_entries: Option<&'a Grid>,
}

impl Scan {
    /// The keys of [`garns::json::board`], with `page`, `corners`, `status`, `doubtful`, `changed`,
    /// `answer`, `unread`, `reason` and `findings`.
    pub fn json(&self, lang: Lang) -> impl Serialize {
        let entries = self.board().entries();
        let findings = self.board().findings();
        Json {
            page: self.page(),
            corners: (self.corners()).map(|(x, y)| [x.round() as i32, y.round() as i32]),
            status: self.status().name(),
            doubtful: self.doubtful(),
            changed: self.changed(),
            answer: self.is_answer(),
            unread: self.unread().iter().map(|name| name.get(lang)).collect(),
            reason: self.reason().map(|reason| reason.get(lang)),
            findings: findings
                .map(|found| garns::json::finding(&found, lang))
                .collect(),
            board: garns::json::board(self.board()),
            empty_entries: entries.filled().next().is_none().then_some(entries),
        }
    }
}
