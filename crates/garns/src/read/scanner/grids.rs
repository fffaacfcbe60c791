//! The scanner's readers of boards that have a line for each row.

use super::{Previous, Scanner};
use crate::limits;
use crate::read::grid::{self, Grid};
use crate::read::line::Line;
use crate::read::lines::Lines;
use crate::read::marks::{self, MarksGrid};
use crate::read::options::InputFormat;
use crate::read::prose::{self, LineKind};

impl Scanner {
    /// A shortcut for one more grid like the last, with nothing amiss.
    pub(super) fn take_plain_grid(&mut self, lines: &mut Lines) -> bool {
        let Previous::Grid(layout) = self.previous else {
            return false;
        };
        let Some(board) = grid::read_plain(lines.window(), layout, &self.options) else {
            return false;
        };
        lines.advance(layout.side);
        self.add_with_rules(board, lines);
        self.note_board(self.previous);
        true
    }

    pub(super) fn take_pencil_marks(&mut self, lines: &mut Lines) -> bool {
        let Some(grid) = MarksGrid::find(lines.window(), &self.options) else {
            return false;
        };
        let (board, length) = (grid.draft(&self.options), grid.length);
        lines.advance(length);
        self.results.push_back(board);
        self.note_board(Previous::Other);
        true
    }

    pub(super) fn take_grid(&mut self, lines: &mut Lines) -> bool {
        let window = lines.window();
        if !grid::may_start_at(window, &self.options) {
            return false;
        }
        let idle = grid::idle_lines(window, self.previous != Previous::Nothing);
        if idle > 0 {
            lines.advance(idle);
            return true;
        }
        let previous = match self.previous {
            Previous::Grid(layout) => Some(layout),
            _ => None,
        };
        let Some(grid) = Grid::find(window, previous, &self.options) else {
            return false;
        };
        // A line above the first row may be a board in another format, or a header.
        let rows = grid.lines();
        if (0..rows.start).any(|position| !grid.is_decoration(position)) {
            return false;
        }
        let length = rows.end + usize::from(grid.has_separator_below());
        let layout = grid.layout();
        self.results.extend(grid.drafts(&self.options));
        lines.advance(length);
        let mut has_marks = false;
        if let Some(mut board) = self.results.pop_back() {
            if let Ok(puzzle) = &mut board {
                let length = marks::add_progress(puzzle, lines.window(), &self.options);
                lines.advance(length);
                has_marks = length > 0;
            }
            self.add_with_rules(board, lines);
        }
        // The shortcut for one more plain grid would not look for the marks below it.
        self.note_board(if has_marks {
            Previous::Other
        } else {
            Previous::Grid(layout)
        });
        true
    }

    /// Keeps a grid whose rows all start with `#` or `//`, in case the input has no other board.
    pub(super) fn look_in_comments(&mut self, lines: &mut Lines) {
        if self.previous != Previous::Nothing
            || !self.commented_out.is_empty()
            || !self.options.permits(InputFormat::Grid)
        {
            return;
        }
        let first = lines.peek(0).and_then(without_comment_mark);
        if !first.is_some_and(|row| LineKind::of(row.text()) == LineKind::Symbols) {
            return;
        }
        // The rows of one grid are not looked at again.
        let number = lines.peek(0).map_or(0, |line| line.number);
        if self.last_commented_row.replace(number) == Some(number - 1) {
            return;
        }
        let comments = lines.window().iter().map_while(without_comment_mark);
        let rows: Vec<Line> = comments.take(limits::BOX_SIDE.into()).collect();
        if let Some(grid) = Grid::find(&rows, None, &self.options)
            && grid.is_whole()
        {
            self.commented_out.extend(grid.drafts(&self.options));
        }
    }
}

fn without_comment_mark(line: &Line) -> Option<Line> {
    let rest = line.text().trim_start_matches([' ', '\t', '#', '/']);
    let is_comment = prose::is_comment(line.text().as_bytes());
    is_comment.then(|| line.blanked_before(line.token(rest).span.column()))
}
