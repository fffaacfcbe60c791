//! What a board would lose in each format.

use garns_base::phrase::{escaped, joined};
use garns_base::{Error, ErrorKind, Message};
use garns_rules::{ExtraRule, Geometry};
use itertools::Itertools;

use super::{fpuzzles, positions};
use crate::board::{Board, SUKAKU};
use crate::draft::Draft;
use crate::formats::{Holds, OutputFormat};
use crate::read::shape_shows_layout;
use crate::say;

/// A part of a draft that a format leaves out, and that is worth a warning but no refusal.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Omission {
    /// A player's entries, in a format that holds only clues.
    Entries,
    /// A player's pencil marks, in a format that holds only clues.
    Marks,
    /// The format holds pencil marks, but not all of these.
    SomeMarks,
    /// Entries, or cells with one candidate, would be read back as clues.
    WhichAreClues,
    /// The solution that the file states.
    Solution,
    /// The cells of that solution which cannot be read.
    UnreadableSolution,
}

impl Omission {
    /// Every kind.
    pub const ALL: [Omission; 6] = [
        Omission::Entries,
        Omission::Marks,
        Omission::SomeMarks,
        Omission::WhichAreClues,
        Omission::Solution,
        Omission::UnreadableSolution,
    ];

    /// The warning.
    pub fn message(self, format: OutputFormat) -> Message {
        let format = format.in_words();
        match self {
            Omission::Entries => Message::new(say::entries_left_out(format)),
            Omission::Marks => Message::new(say::marks_left_out(format)),
            Omission::SomeMarks => Message::new(say::some_marks_left_out(format)),
            Omission::WhichAreClues => Message::new(say::look_like_clues(format)),
            Omission::Solution => Message::new(say::solution_left_out(format)),
            Omission::UnreadableSolution => Message::new(say::unreadable_solution_left_out()),
        }
    }
}

impl OutputFormat {
    /// What a message about a loss calls it. A PNG is made by the writer of SVG, so both are "a picture".
    fn in_words(self) -> Message {
        match self {
            OutputFormat::Svg => Message::new(say::a_picture()),
            _ => Message::new(say::the_format(self.name())),
        }
    }

    /// Whether this format would leave `omission` out of `draft`. It is false if the format cannot
    /// hold a board of that shape at all, since nothing is written then.
    #[doc(hidden)]
    pub fn omits(self, omission: Omission, draft: &Draft) -> bool {
        let board = draft.board();
        if self.check_shape(&board.geometry).is_err() {
            return false;
        }
        match omission {
            Omission::Entries => !self.holds_entries() && !board.entries.is_blank(),
            Omission::Marks => !self.holds_entries() && !board.marks.is_empty(),
            Omission::SomeMarks if self.facts().holds == Holds::Progress => {
                positions::drops_marks(board, self)
            }
            Omission::SomeMarks => {
                self.is_fpuzzles() && board.marked_cells().any(|(_, marks)| marks.is_empty())
            }
            Omission::WhichAreClues => positions::adds_clues(board, self),
            Omission::Solution => {
                draft.stated_solution.is_some() && self != OutputFormat::Json && !self.is_fpuzzles()
            }
            Omission::UnreadableSolution => {
                let stated = draft.stated_solution.as_ref();
                stated.is_some_and(|stated| !stated.unreadable.is_empty())
                    && !self.omits(Omission::Solution, draft)
            }
        }
    }

    /// Whether it keeps a board's entries and pencil marks. Where it does not, the clues alone are
    /// written. `pencilmarks` and `candidates` write an entry just as they write a clue.
    pub fn holds_entries(self) -> bool {
        self.facts().holds != Holds::Clues
    }

    /// Whether it keeps the names of a board's [unchecked](crate::Board::unchecked) rules.
    pub fn holds_unchecked(self) -> bool {
        self.facts().holds == Holds::Everything
    }

    /// Refuses a board whose [unchecked](crate::Board::unchecked) rules it would lose. A
    /// [`Writer`](crate::Writer) drops them, so call this first if nobody will be warned of that.
    pub fn require_keeps_unchecked(self, board: &Board) -> Result<(), Error> {
        // These formats keep the candidates, from which the rule `sukaku` is inferred again on
        // reading.
        let keeps_sukaku = self.facts().holds == Holds::Progress && board.unchecked() == [SUKAKU];
        if self.holds_unchecked() || board.unchecked().is_empty() || keeps_sukaku {
            return Ok(());
        }
        let rules = board.unchecked().join(", ");
        let cause = say::loses_unchecked(self.in_words(), escaped(&rules));
        Err(Error::new(ErrorKind::Loss, cause))
    }

    /// A warning, if this format would drop some of a board's [prose](crate::Board::has_prose). The
    /// written board may then get a different verdict from the original.
    pub fn prose_warning(self, board: &Board) -> Option<Message> {
        let dropped = match self {
            OutputFormat::Json => None,
            OutputFormat::Sized | OutputFormat::FPuzzles | OutputFormat::Link => {
                board.prose_in_words(false)
            }
            _ => board.prose_in_words(true),
        }?;
        Some(Message::new(say::drops_prose(self.in_words(), dropped)))
    }

    /// Refuses a board whose clues it cannot hold.
    pub(super) fn check_shape(self, geometry: &Geometry) -> Result<(), Error> {
        let size = geometry.size();
        let holds_one_grid = self.facts().holds == Holds::Progress || self.is_fpuzzles();
        if holds_one_grid && geometry.layout().is_some() {
            return Err(Error::new(
                ErrorKind::Loss,
                say::only_one_grid(self.in_words()),
            ));
        }
        let (least, most) = self.facts().sides.into_inner();
        if self.facts().holds == Holds::Progress && size != most {
            let cause = say::only_nine_by_nine(self.in_words(), size);
            return Err(Error::new(ErrorKind::Loss, cause));
        }
        if !(least..=most).contains(&size) {
            let cause = say::cannot_hold_size(self.in_words(), least, most, size);
            return Err(Error::new(ErrorKind::Loss, cause));
        }
        Ok(())
    }

    /// Refuses a board that has a rule which it cannot hold, or a fault which it would hide.
    pub(super) fn check_losses(self, board: &Board) -> Result<(), Error> {
        let (geometry, mut losses) = (&board.geometry, Vec::new());
        if matches!(self.facts().holds, Holds::Clues | Holds::Progress) {
            match geometry.box_shape() {
                None => losses.push(Message::new(say::the_regions())),
                shape if shape != Geometry::usual_box(geometry.size()) => {
                    losses.push(Message::new(say::the_box_shape()))
                }
                _ => {}
            }
            if geometry.layout().is_some() && !shape_shows_layout(geometry) {
                losses.push(Message::new(say::the_layout()));
            }
            let rules = geometry.extra_rules().map(|rule| rule.plural());
            losses.extend(rules.unique_by(Message::to_string));
        } else if self.is_fpuzzles() {
            if geometry.cages().iter().any(|cage| cage.sum() == Some(0)) {
                losses.push(Message::new(say::a_zero_sum()));
            }
            let unknown = geometry
                .variants()
                .iter()
                .filter(|rule| fpuzzles::entries(rule, geometry).is_none());
            losses.extend(unknown.unique_by(|rule| rule.kind()).map(ExtraRule::plural));
        }
        // These formats seem to keep the entries, but have room for only one digit in a cell.
        if self.facts().holds == Holds::Progress || self.is_fpuzzles() {
            let mut entries = board.entries.filled();
            let contradiction = entries
                .find(|&(cell, entry)| board.clues.get(cell).is_some_and(|clue| clue != entry));
            losses.extend(contradiction.map(|(cell, _)| Message::new(say::entry_over_clue(cell))));
        }
        if losses.is_empty() {
            return Ok(());
        }
        let cause = say::cannot_hold(self.in_words(), joined(&losses, ", "));
        Err(Error::new(ErrorKind::Loss, cause))
    }
}
