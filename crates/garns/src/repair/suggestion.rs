//! One suggestion, and the sentences that explain it.

use garns_base::phrase::joined;
use garns_base::{Message, Span};
use garns_board::Board;
use garns_rules::Grid;
use itertools::Itertools;

use super::edits::{self, Edit};
use super::search::{Fix, SearchResult};
use super::slip::{Slip, SlipMessage};
use super::{Case, replacements};
use crate::say;

/// What a damaged board may have been. It has exactly one solution.
#[derive(Clone, Debug, PartialEq)]
pub struct Suggestion {
    board: Board,
    edits: Vec<Edit>,
    reason: Message,
    confidence: f32,
    replacements: Option<Vec<(Span, String)>>,
}

impl Suggestion {
    pub(super) fn new(case: &Case, found: &SearchResult, fix: &Fix, confidence: f32) -> Self {
        let (as_read, reading) = (case.draft.board(), &fix.reading);
        Suggestion {
            board: as_read.with_puzzle(
                reading.geometry(as_read.geometry()),
                Grid::of_bytes(as_read.geometry().footprint(), &reading.cells),
            ),
            edits: edits::edits(case, reading),
            reason: reason(case, found, fix),
            confidence,
            replacements: replacements::replacements(case, reading),
        }
    }

    /// The repaired board.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// What to change.
    pub fn edits(&self) -> &[Edit] {
        &self.edits
    }

    /// Why, in words that a person can check against the page.
    pub fn reason(&self) -> &Message {
        &self.reason
    }

    /// An estimate, from 0 to 1, of the chance that every edit restores what the page said. A
    /// further slip that leaves no trace, such as the loss of a needless clue, may remain.
    pub fn confidence(&self) -> f32 {
        self.confidence
    }

    /// The stretches of the input to replace, in order, for [`rewrite`](crate::rewrite). `None` if the
    /// input cannot be edited cell by cell, as a link cannot.
    pub fn replacements(&self) -> Option<&[(Span, String)]> {
        self.replacements.as_deref()
    }
}

/// A sentence for each slip, and then what undoing them achieves.
fn reason(case: &Case, found: &SearchResult, fix: &Fix) -> Message {
    let (board, reading) = (case.draft.board(), &fix.reading);
    let geometry = board.geometry();
    let slips = reading.slips.iter();
    let mut sentences = slips
        .map(|slip| Message::new(SlipMessage { slip, geometry }))
        .collect_vec();
    let moves_a_clue = reading.slips.iter().any(Slip::changes_pattern);
    if moves_a_clue && case.scorer.patterns.is_off_by(&reading.cells, 0) {
        sentences.push(Message::new(say::makes_symmetric()));
    }
    if is_only_single_change(case, found, fix) {
        sentences.push(Message::new(say::only_single_change()));
    } else {
        sentences.push(Message::new(say::leaves_one_solution()));
    }
    if !fix.fits_entries {
        sentences.push(Message::new(say::differs_from_entries()));
    } else if !board.entries().is_blank() {
        sentences.push(Message::new(say::agrees_with_entries()));
    }
    Message::new(joined(&sentences, " "))
}

fn is_only_single_change(case: &Case, found: &SearchResult, fix: &Fix) -> bool {
    let singles = found
        .fixes
        .iter()
        .filter(|other| other.reading.slips.len() == 1);
    found.has_every_single_change
        && case.flaws <= 1
        && fix.reading.slips.len() == 1
        && singles.count() == 1
}
