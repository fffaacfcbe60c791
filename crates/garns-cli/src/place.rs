//! The keys with which every record of JSON starts.

use serde::Serialize;

/// Where a board stands in the input. In a picture, the line is the page.
#[derive(Serialize)]
pub struct Place<S> {
    pub source: S,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sheet: Option<S>,
    pub index: u64,
    pub line: Option<u64>,
    /// The source that `--entries` names.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub attempt: Option<S>,
}
