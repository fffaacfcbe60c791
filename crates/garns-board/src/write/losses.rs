//! What a board would lose in each format.

use garns_base::phrase::escaped;
use garns_base::{Error, ErrorKind, Message};
use garns_rules::{ExtraRule, Geometry};
use itertools::Itertools;

use super::fpuzzles;
use crate::board::{Board, SUKAKU};
use crate::formats::{Holds, OutputFormat};
use crate::read::shape_shows_layout;
use crate::say;

impl OutputFormat {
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
        let cause = say::loses_unchecked(self.name(), escaped(&rules));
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
        Some(Message::new(say::drops_prose(self.name(), dropped)))
    }

    /// Refuses a board whose clues it cannot hold.
    pub(super) fn check_shape(self, geometry: &Geometry) -> Result<(), Error> {
        let size = geometry.size();
        let holds_one_grid = self.facts().holds == Holds::Progress || self.is_fpuzzles();
        if holds_one_grid && geometry.layout().is_some() {
            return Err(Error::new(ErrorKind::Loss, say::only_one_grid(self.name())));
        }
        let (least, most) = self.facts().sides.into_inner();
        if self.facts().holds == Holds::Progress && size != most {
            let cause = say::only_nine_by_nine(self.name(), size);
            return Err(Error::new(ErrorKind::Loss, cause));
        }
        if !(least..=most).contains(&size) {
            let cause = say::cannot_hold_size(self.name(), least, most, size);
            return Err(Error::new(ErrorKind::Loss, cause));
        }
        Ok(())
    }

    /// The rules of `geometry` that it cannot hold.
    pub(super) fn losses(self, geometry: &Geometry) -> Vec<Message> {
        let mut losses = Vec::new();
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
        losses
    }
}
