//! The scanner's readers of boards that stand on one line.

use super::{Previous, Scanner};
use crate::draft::Draft;
use crate::error::Error;
use crate::lang::say;
use crate::read::line::Line;
use crate::read::lines::Lines;
use crate::read::one_line::{self, Found, LineLayout};
use crate::read::options::ReadOptions;
use crate::read::{marks, prose};

impl Scanner {
    /// A shortcut for one more line with nothing but a board on it.
    pub(super) fn take_bare_line(&mut self, lines: &mut Lines) -> bool {
        let (Some(line), Some(layout)) = (lines.peek(0), &self.line_layout) else {
            return false;
        };
        let Some(board) = layout.bare(line, &self.options) else {
            return false;
        };
        self.add_line(board, lines)
    }

    pub(super) fn take_hodoku_line(&mut self, lines: &mut Lines) -> bool {
        let line = lines.peek(0);
        let Some(board) = line.and_then(|line| marks::read_hodoku(line, &self.options)) else {
            return false;
        };
        self.add_line(board, lines)
    }

    pub(super) fn take_candidate_string(&mut self, lines: &mut Lines) -> bool {
        let Some(line) = lines.peek(0) else {
            return false;
        };
        let Some(board) = marks::read_string(line, &self.options) else {
            return false;
        };
        if one_line::has_classic_board(line) && board.is_ok() {
            let refusal = Error::input(line.trimmed().span, say::board_beside_candidates());
            return self.refuse_lines(lines, 1, refusal);
        }
        self.add_line(board, lines)
    }

    /// The commonest case by far: one more whole board like those on the lines before.
    pub(super) fn take_usual_line(&mut self, lines: &mut Lines) -> bool {
        self.line_layout.is_some()
            && self.take_line(lines, |layout, line, options| layout.usual(line, options))
    }

    pub(super) fn take_whole_line(&mut self, lines: &mut Lines) -> bool {
        let Some(line) = lines.peek(0) else {
            return false;
        };
        let names_columns =
            line.text().contains([',', ';', '\t']) && one_line::is_column_names(line);
        if !names_columns && !one_line::is_long_enough(line) && !one_line::has_huge_number(line) {
            return false;
        }
        let window = lines.window();
        let side = LineLayout::default()
            .whole(&window[0], &self.options)
            .map(|found| found.side);
        let is_in_run =
            side.is_some() && side == self.line_layout.as_ref().and_then(|layout| layout.side);
        if let Some(side) = side
            && !is_in_run
        {
            match one_line::is_row_of_grid(window, side, &self.options) {
                Ok(false) => {}
                Ok(true) => return self.take_grid(lines),
                Err(ambiguity) => return self.refuse_lines(lines, side * side, ambiguity),
            }
        }
        let has_layout = self
            .line_layout
            .as_ref()
            .is_some_and(|layout| layout.side.is_some());
        if !self.keeps_layout && (names_columns || side.is_some() && !has_layout) {
            self.line_layout = Some(LineLayout::learn(window, &self.options));
        }
        if names_columns && side.is_none() {
            lines.advance(1);
            return true;
        }
        self.take_line(lines, |layout, line, options| layout.whole(line, options))
    }

    pub(super) fn take_nearly_whole_line(&mut self, lines: &mut Lines) -> bool {
        self.take_damaged_line(lines, |layout, line, options| {
            layout.nearly_whole(line, options)
        })
    }

    pub(super) fn take_remnant(&mut self, lines: &mut Lines) -> bool {
        if self.take_damaged_line(lines, |layout, line, options| layout.remnant(line, options)) {
            return true;
        }
        match (lines.peek(0), &self.line_layout) {
            (Some(line), Some(layout)) if layout.is_cut_record(line) => {
                let refusal = Error::input(line.trimmed().span, say::record_without_board());
                self.refuse_lines(lines, 1, refusal)
            }
            _ => false,
        }
    }

    /// A damaged line that starts a run is measured against the lines after it.
    fn take_damaged_line(&mut self, lines: &mut Lines, find: FindOnLine) -> bool {
        let Some(line) = lines.peek(0) else {
            return false;
        };
        if prose::is_comment(line.text().as_bytes()) {
            return false;
        }
        if self.line_layout.is_none() && one_line::may_be_damaged_board(line) {
            self.line_layout = Some(LineLayout::learn(lines.window(), &self.options));
        }
        self.take_line(lines, find)
    }

    fn take_line(&mut self, lines: &mut Lines, find: FindOnLine) -> bool {
        let (Some(line), Some(layout)) = (lines.peek(0), &self.line_layout) else {
            return false;
        };
        if line.runs_on {
            return false;
        }
        let Some(found) = find(layout, line, &self.options) else {
            return false;
        };
        let board = layout.draft(found, line, &self.options);
        self.add_line(board, lines)
    }

    fn add_line(&mut self, board: Result<Draft, Error>, lines: &mut Lines) -> bool {
        lines.advance(1);
        self.add_with_rules(board, lines);
        self.move_past(Previous::Other);
        true
    }
}

/// One of the ways in which a [`LineLayout`] finds cells on a line.
type FindOnLine = for<'a> fn(&LineLayout, &'a Line, &ReadOptions) -> Option<Found<'a>>;
