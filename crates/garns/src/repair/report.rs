//! The result of a repair.

use garns_base::Message;

use super::suggestion::Suggestion;

/// What [`Solver::repair`](crate::Solver::repair) makes of a board.
#[derive(Clone, Debug, PartialEq)]
pub struct Repair {
    pub(super) status: RepairStatus,
    pub(super) suggestions: Vec<Suggestion>,
    pub(super) rows: Vec<u16>,
    pub(super) advice: Option<Message>,
    pub(super) is_clear: bool,
    pub(super) is_close: bool,
}

garns_base::named_enum! {
    /// What state a board is in.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    #[non_exhaustive]
    pub enum RepairStatus {
        /// It has one solution, and nothing about it is suspect.
        Clean = "clean",
        /// It has one solution, but is one clue off a symmetric pattern. It may be meant that way.
        Asymmetric = "asymmetric",
        /// It is unsound, and there are suggestions.
        Damaged = "damaged",
        /// It is unsound, and a few slips cannot explain it.
        BeyondRepair = "beyond-repair",
        /// Time ran out, or it has or may have rules that Garns does not check.
        Unknown = "unknown",
    }
}

impl Repair {
    /// A status, with no suggestions and no advice.
    pub(super) fn bare(status: RepairStatus) -> Self {
        Repair {
            status,
            suggestions: Vec::new(),
            rows: Vec::new(),
            advice: None,
            is_clear: false,
            is_close: false,
        }
    }

    /// No verdict, perhaps with the reason for that.
    pub(super) fn unknown(advice: Option<Message>) -> Self {
        Repair {
            advice,
            ..Repair::bare(RepairStatus::Unknown)
        }
    }

    /// The state of the board.
    pub fn status(&self) -> RepairStatus {
        self.status
    }

    /// The suggestions, best first.
    pub fn suggestions(&self) -> &[Suggestion] {
        &self.suggestions
    }

    /// The best suggestion, if it is safe to apply unseen: it clearly leads, it is nearly sure
    /// to overwrite no correct cell, and its solution agrees with every entry.
    ///
    /// A puzzle that has one solution has none, unless
    /// [`RepairOptions::restore_symmetry`](crate::RepairOptions::restore_symmetry) asks for it.
    pub fn clear_choice(&self) -> Option<&Suggestion> {
        if self.is_clear {
            self.suggestions.first()
        } else {
            None
        }
    }

    /// Whether another suggestion, listed or not, is nearly as likely as the best.
    pub fn is_close(&self) -> bool {
        self.is_close
    }

    /// For a board that is beyond repair, the rows to read again. If one row is missing, these are
    /// the places where it may belong. It is empty if the number of rows is wrong and nothing shows
    /// where.
    pub fn rows(&self) -> &[u16] {
        &self.rows
    }

    /// For a board that is beyond repair, what a person should look at, in words. For one whose
    /// [prose](crate::Board::has_prose) leaves it unknown, why it is left alone.
    pub fn advice(&self) -> Option<&Message> {
        self.advice.as_ref()
    }
}
