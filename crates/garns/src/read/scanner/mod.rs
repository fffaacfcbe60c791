//! Goes through the lines of a text, and finds what each belongs to.
//!
//! At each line that no board has taken yet, the readers of [`READERS`] are asked in turn whether a
//! board starts there. The first that says so takes the board's lines. If none does, the line is
//! reported when it could be cells or a rule, and passed over as a title, a comment, a page number,
//! prose or program code when it could not. So every line is accounted for, and formats can follow
//! each other freely.

mod grids;
mod one_line;

use std::collections::VecDeque;

use super::bounds::Bounds;
use super::grid;
use super::line::Line;
use super::lines::Lines;
use super::nested::{self, Nested};
use super::one_line::LineLayout;
use super::options::{InputFormat, ReadOptions};
use super::prose;
use super::{Results, foreign, leftover, links, sized};
use crate::draft::Draft;
use crate::error::Error;
use crate::lang::say;
use crate::limits;
use crate::span::Span;

/// A reader takes the lines of a board that starts on the next line, and tells whether one does.
type Take = fn(&mut Scanner, &mut Lines) -> bool;

/// The readers, from the surest sign of a board to the faintest.
const READERS: [(InputFormat, Take); 15] = [
    (InputFormat::Grid, Scanner::take_plain_grid),
    (InputFormat::Line, Scanner::take_bare_line),
    (InputFormat::Line, Scanner::take_hodoku_line),
    (InputFormat::Line, Scanner::take_usual_line),
    (InputFormat::Sized, Scanner::take_sized),
    (InputFormat::Json, Scanner::take_array),
    (InputFormat::Link, Scanner::take_links),
    (InputFormat::Line, Scanner::take_candidate_string),
    (InputFormat::Line, Scanner::take_foreign),
    (InputFormat::Line, Scanner::take_whole_line),
    (InputFormat::Line, Scanner::take_nearly_whole_line),
    (InputFormat::Grid, Scanner::take_pencil_marks),
    (InputFormat::Grid, Scanner::take_grid),
    (InputFormat::Json, Scanner::take_short_list),
    (InputFormat::Line, Scanner::take_remnant),
];

/// What the last board was. It settles what a lone number is, and what is left of a cut board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Previous {
    /// Only titles and comments have come so far.
    Nothing,
    Sized,
    Grid(grid::Layout),
    Other,
}

pub(super) struct Scanner {
    pub options: ReadOptions,
    pub previous: Previous,
    /// The last lone number that was passed over as a page's or a puzzle's.
    pub last_number: Option<u16>,
    /// The last title or comment since the previous board.
    pub title: Option<Line>,
    /// The title that stood above the board which has just been read.
    heading: Option<Line>,
    /// How many lines of titles, prose and code have been passed over.
    pub text_lines: usize,
    /// False while it only looks ahead, to see what other formats would make of some lines.
    pub reads_sized: bool,
    /// The layout of the current run of one-line boards.
    line_layout: Option<LineLayout>,
    /// Whether that layout holds for the whole input.
    keeps_layout: bool,
    /// The array or JSON document that is being read, which may hold many boards.
    array: Option<Nested>,
    /// The boards of a grid that stands in comments. They count only if there is no other.
    commented_out: Results,
    /// The last comment that looked like a row. The rows of one grid are searched only once.
    last_commented_row: Option<u64>,
    /// How many lone numbers have been passed over, one straight after another.
    numbers_in_a_row: usize,
    /// The last line that was reported as left over. The lines straight after it go with it.
    last_leftover: Option<u64>,
    results: Results,
    /// The bounds of the first results, where they are items of a list. The others end with the last
    /// line that was taken.
    item_bounds: VecDeque<Bounds>,
    /// Where the syntax of the last list of boards ends.
    syntax_end: Span,
    /// The bounds of the result that was given last.
    pub bounds: Bounds,
}

impl Scanner {
    /// `line_layout` is given if it holds for the whole input.
    pub fn new(options: ReadOptions, line_layout: Option<LineLayout>) -> Self {
        Scanner {
            options,
            previous: if line_layout.is_some() {
                Previous::Other
            } else {
                Previous::Nothing
            },
            last_number: None,
            title: None,
            heading: None,
            text_lines: 0,
            reads_sized: true,
            keeps_layout: line_layout.is_some(),
            line_layout,
            array: None,
            commented_out: Results::new(),
            last_commented_row: None,
            numbers_in_a_row: 0,
            last_leftover: None,
            results: Results::new(),
            item_bounds: VecDeque::new(),
            syntax_end: Bounds::default().syntax_end,
            bounds: Bounds::default(),
        }
    }

    /// Forgets what came before, at the start of a section of a collection.
    pub fn restart(&mut self) {
        self.move_past(Previous::Other);
        self.last_number = None;
        self.last_leftover = None;
    }

    /// Drops what is half read, after the input has failed.
    pub fn discard(&mut self) {
        self.array = None;
        self.results.clear();
        self.item_bounds.clear();
        self.bounds = self.bounds.to_end_of_input();
        self.commented_out.clear();
    }

    /// The next board, or the next thing to report.
    pub fn next(&mut self, lines: &mut Lines) -> Option<Result<Draft, Error>> {
        while self.results.is_empty() {
            if let Some(array) = &mut self.array {
                let has_more = array.read_on(lines, &self.options, &mut self.results);
                array.take_bounds(&mut self.item_bounds, &mut self.syntax_end);
                if !has_more {
                    self.array = None;
                }
                if !self.results.is_empty() {
                    self.note_board(Previous::Other);
                }
            } else if lines.peek(0).is_some() {
                self.step(lines);
            } else {
                // Asking for a line that is not there brings a failure of the input to light.
                lines.next();
                self.bounds.end = Span::after_line(lines.last_taken);
                return self.commented_out.pop_front();
            }
        }
        self.bounds = self.item_bounds.pop_front().unwrap_or(Bounds {
            end: Span::after_line(lines.last_taken),
            syntax_end: self.syntax_end,
            ..self.bounds
        });
        let mut result = self.results.pop_front();
        if self.options.labels_as_titles
            && let Some(Ok(draft)) = &mut result
        {
            draft.take_label_as_title(self.heading.take().as_ref().map(Line::raw));
        }
        result
    }

    fn step(&mut self, lines: &mut Lines) {
        // A line of tabs may be an empty row.
        if lines
            .peek(0)
            .is_some_and(|line| line.is_blank() && !line.text().contains('\t') && !line.runs_on)
        {
            return lines.advance(1);
        }
        for (format, take) in READERS {
            if self.options.permits(format) && take(self, lines) {
                return;
            }
        }
        self.look_in_comments(lines);
        self.pass_over(lines);
    }

    /// Forgets the text that stood before `board`, which has just been read.
    fn move_past(&mut self, board: Previous) {
        self.previous = board;
        self.numbers_in_a_row = 0;
        self.heading = self.title.take();
        self.commented_out.clear();
    }

    /// The same after a board that is not on one line, which also ends a run of such boards.
    fn note_board(&mut self, board: Previous) {
        self.move_past(board);
        if !self.keeps_layout {
            self.line_layout = None;
        }
    }

    /// Takes the next line as no part of a board, and reports it if it could be one.
    fn pass_over(&mut self, lines: &mut Lines) {
        let Some(line) = lines.next() else { return };
        if line.runs_on {
            let limit = Error::limit(say::line_too_long(limits::LINE_BYTES));
            return lines.refuse(limit.at(line.trimmed().span));
        }
        let side = match self.previous {
            Previous::Grid(layout) => layout.side,
            _ => self
                .line_layout
                .as_ref()
                .and_then(|layout| layout.side)
                .unwrap_or(9),
        };
        if sized::is_surely_a_rule(&line) && sized::is_title_of_next(&line, lines) {
            self.title = Some(line);
        } else if let Some(error) = leftover::report(&line, side, &self.options) {
            if self.last_leftover != Some(line.number - 1) {
                self.results.push_back(Err(error));
            } else {
                self.bounds.previous_end = Span::after_line(line.number);
            }
            self.last_leftover = Some(line.number);
        } else if let Ok(number) = line.text().trim().parse() {
            self.last_number = Some(number);
            self.numbers_in_a_row += 1;
            if self.numbers_in_a_row == nested::SHORTEST_FLAT_LIST {
                self.results
                    .push_back(Err(leftover::unused_cells(line.trimmed().span)));
            }
        } else if !line.is_blank() {
            self.numbers_in_a_row = 0;
            self.text_lines += usize::from(!prose::is_comment(line.text().as_bytes()));
            self.title = Some(line);
        }
    }

    fn take_sized(&mut self, lines: &mut Lines) -> bool {
        if !self.reads_sized || !sized::starts_here(lines, self) {
            return false;
        }
        let (board, next_title) = sized::read(lines, self);
        self.results.push_back(board);
        self.note_board(Previous::Sized);
        self.title = next_title;
        true
    }

    fn take_array(&mut self, lines: &mut Lines) -> bool {
        let is_link = lines
            .peek(0)
            .is_some_and(|line| line.text().contains("://") && links::starts_on(line));
        !is_link && self.open_array(lines, nested::SURE_FLAT_LIST)
    }

    /// A list of sixteen cells is a board once it is known not to be a row of a grid.
    fn take_short_list(&mut self, lines: &mut Lines) -> bool {
        self.open_array(lines, nested::SHORTEST_FLAT_LIST)
    }

    fn open_array(&mut self, lines: &mut Lines, flat_cells: usize) -> bool {
        self.array = Nested::open(lines, flat_cells, &self.options, &mut self.results);
        self.array.is_some()
    }

    fn take_links(&mut self, lines: &mut Lines) -> bool {
        if !lines
            .peek(0)
            .is_some_and(|line| !line.runs_on && links::starts_on(line))
        {
            return false;
        }
        self.results.extend(links::take(lines, &self.options));
        self.note_board(Previous::Other);
        true
    }

    fn take_foreign(&mut self, lines: &mut Lines) -> bool {
        let Some(refusal) = lines.peek(0).and_then(foreign::refusal) else {
            return false;
        };
        self.refuse_lines(lines, 1, refusal)
    }

    fn refuse_lines(&mut self, lines: &mut Lines, count: usize, refusal: Error) -> bool {
        lines.advance(count);
        self.results.push_back(Err(refusal));
        true
    }

    fn add_with_rules(&mut self, board: Result<Draft, Error>, lines: &mut Lines) {
        let board = board.and_then(|draft| links::take_rules_for(draft, lines, &self.options));
        self.results.push_back(board);
    }
}
