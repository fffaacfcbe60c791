//! Rules in prose, cell colours and fog. Garns cannot interpret them, and any of them may state a
//! rule. The code calls all three *prose*, as the option `--ignore-prose` does.

use garns_base::Message;
use garns_base::phrase::joined;

use super::Board;
use crate::say;

impl Board {
    /// Whether it has [rules in prose](Board::rules), or [cell colours or fog](Board::markings).
    pub fn has_prose(&self) -> bool {
        self.has_written_rules() || !self.markings().is_empty()
    }

    /// The same board without its rules in prose, its cell colours and its fog.
    pub fn without_prose(&self) -> Board {
        let mut board = self.clone();
        board.notes.rules.clear();
        board.notes.markings.clear();
        board
    }

    fn has_written_rules(&self) -> bool {
        !self.notes.rules.trim().is_empty()
    }

    /// Names the kinds of prose that the board has, as in "written rules, cell colours", or returns
    /// `None` if it has none. Unless `names_written_rules` is set, only colours and fog count.
    #[doc(hidden)]
    pub fn prose_in_words(&self, names_written_rules: bool) -> Option<Message> {
        let mut kinds = Vec::new();
        if names_written_rules && self.has_written_rules() {
            kinds.push(Message::new(say::written_rules()));
        }
        kinds.extend(self.markings().iter().map(|marking| marking.in_words()));
        (!kinds.is_empty()).then(|| Message::new(joined(&kinds, ", ")))
    }
}
