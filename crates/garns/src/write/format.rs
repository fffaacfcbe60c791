//! The output formats, and what each can hold.

use std::str::FromStr;

use itertools::Itertools;

use super::fpuzzles;
use crate::board::{ExtraRule, Geometry, SUKAKU};
use crate::error::{Error, ErrorKind};
use crate::lang::phrase::{escaped, quoted};
use crate::lang::{Message, say};
use crate::limits;

/// A format that Garns writes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum OutputFormat {
    /// `sized`: holds any board.
    Sized,
    /// `line`: one character a cell, `.` for empty.
    Line,
    /// `grid`: a framed grid, as forums like it.
    Grid,
    /// `csv`: a cell a field, 0 for empty.
    Csv,
    /// `json`: holds any board, an object a line.
    Json,
    /// `fpuzzles`: the JSON of f-puzzles and SudokuPad.
    FPuzzles,
    /// `svg`: a picture for print.
    Svg,
    /// `pencilmarks`: a framed 9 × 9 grid with each cell's digit or candidates, as forums like it.
    PencilMarks,
    /// `sdx`: SudoCue's rows of digits and candidates, with `u` before an entry.
    Sdx,
    /// `candidates`: 729 characters, nine for the candidates of each cell.
    Candidates,
    /// `hodoku`: a line of HoDoKu's library, with `+` before an entry and the struck candidates.
    HoDoKu,
}

const ALL: [OutputFormat; 11] = [
    OutputFormat::Sized,
    OutputFormat::Line,
    OutputFormat::Grid,
    OutputFormat::Csv,
    OutputFormat::Json,
    OutputFormat::FPuzzles,
    OutputFormat::Svg,
    OutputFormat::PencilMarks,
    OutputFormat::Sdx,
    OutputFormat::Candidates,
    OutputFormat::HoDoKu,
];

impl FromStr for OutputFormat {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match ALL
            .into_iter()
            .find(|format| format.name().eq_ignore_ascii_case(text))
        {
            Some(format) => Ok(format),
            None => {
                let names = ALL.map(OutputFormat::name).join(", ");
                Err(Error::argument(say::not_one_of(quoted(text), names)))
            }
        }
    }
}

impl OutputFormat {
    /// Its name on the command line.
    pub fn name(self) -> &'static str {
        match self {
            OutputFormat::Sized => "sized",
            OutputFormat::Line => "line",
            OutputFormat::Grid => "grid",
            OutputFormat::Csv => "csv",
            OutputFormat::Json => "json",
            OutputFormat::FPuzzles => "fpuzzles",
            OutputFormat::Svg => "svg",
            OutputFormat::PencilMarks => "pencilmarks",
            OutputFormat::Sdx => "sdx",
            OutputFormat::Candidates => "candidates",
            OutputFormat::HoDoKu => "hodoku",
        }
    }

    /// Whether it keeps a board's entries and pencil marks. Where it does not, the clues alone are
    /// written. `pencilmarks` and `candidates` write an entry just as they write a clue.
    pub fn holds_entries(self) -> bool {
        !self.holds_only_clues()
    }

    /// Whether it keeps the names of a board's [unchecked](crate::Board::unchecked) rules.
    pub fn holds_unchecked(self) -> bool {
        matches!(self, OutputFormat::Sized | OutputFormat::Json)
    }

    /// Refuses a board whose [unchecked](crate::Board::unchecked) rules it would lose. A
    /// [`Writer`](crate::Writer) drops them, so call this first if nobody will be warned of that.
    pub fn require_keeps_unchecked(self, board: &crate::board::Board) -> Result<(), Error> {
        // A Sukaku's rule is its candidates, and is recognised again by them.
        let keeps_sukaku = self.is_for_positions() && board.unchecked() == [SUKAKU];
        if self.holds_unchecked() || board.unchecked().is_empty() || keeps_sukaku {
            return Ok(());
        }
        let rules = board.unchecked().join(", ");
        let cause = say::loses_unchecked(self.name(), escaped(&rules));
        Err(Error::new(ErrorKind::Loss, cause))
    }

    /// A warning, if it would drop some of a board's [prose](crate::Board::has_prose). What is
    /// written may then be judged otherwise than the board.
    pub fn prose_warning(self, board: &crate::board::Board) -> Option<Message> {
        let dropped = match self {
            OutputFormat::Json => None,
            OutputFormat::Sized | OutputFormat::FPuzzles => board.prose_in_words(false),
            _ => board.prose_in_words(true),
        }?;
        Some(Message::new(say::drops_prose(self.name(), dropped)))
    }

    fn holds_only_clues(self) -> bool {
        matches!(
            self,
            OutputFormat::Line | OutputFormat::Grid | OutputFormat::Csv
        )
    }

    /// Whether it is one of the formats for a classic 9 × 9 with its pencil marks.
    fn is_for_positions(self) -> bool {
        matches!(
            self,
            OutputFormat::PencilMarks
                | OutputFormat::Sdx
                | OutputFormat::Candidates
                | OutputFormat::HoDoKu
        )
    }

    /// Refuses a board whose clues it cannot hold.
    pub(super) fn check_size(self, size: u16) -> Result<(), Error> {
        let (least, most) = match self {
            OutputFormat::Sized | OutputFormat::Json => (1, u16::MAX),
            OutputFormat::Line => (4, 25),
            OutputFormat::Grid | OutputFormat::Csv => (4, limits::BOX_SIDE),
            OutputFormat::FPuzzles | OutputFormat::Svg => (1, limits::BOX_SIDE),
            OutputFormat::PencilMarks
            | OutputFormat::Sdx
            | OutputFormat::Candidates
            | OutputFormat::HoDoKu => (9, 9),
        };
        if self.is_for_positions() && size != most {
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
        if self.holds_only_clues() || self.is_for_positions() {
            match geometry.box_shape() {
                None => losses.push(Message::new(say::the_regions())),
                shape if shape != Geometry::usual_box(geometry.size()) => {
                    losses.push(Message::new(say::the_box_shape()))
                }
                _ => {}
            }
            let rules = geometry.extra_rules().map(|rule| rule.plural());
            losses.extend(rules.unique_by(Message::to_string));
        } else if self == OutputFormat::FPuzzles {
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
