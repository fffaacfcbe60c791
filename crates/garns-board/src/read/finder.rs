//! Goes through the lines of a text, and finds what each belongs to.
//!
//! At each line that no board has taken yet, there are three steps.
//!
//! 1. A format that says what it is, such as a link or the sized format, takes its lines.
//! 2. Otherwise the readers of plain lines, grids and maps make proposals, and the best one is taken.
//! 3. If none has enough evidence, the line is reported when it could be cells or a rule, and is passed
//!    over as a title, a comment, a page number, prose or program code when it could not.
//!
//! So every line is accounted for, and formats can follow each other freely.

use std::collections::VecDeque;

use garns_base::{Error, Span, limits};

use super::assembly::Assembly;
use super::bounds::Bounds;
use super::guesser::{Guesser, TITLES_IN_SERIES};
use super::kind::{self, LineKind};
use super::line::Line;
use super::lines::Lines;
use super::nested::{self, Nested};
use super::one_line::{self, LineFormat};
use super::proposal::Proposal;
use super::setting::{BoardStyle, Setting};
use super::sized::{self, Before};
use super::{Results, foreign, keywords, leftover, links, marks};
use crate::draft::Draft;
use crate::formats::InputFormat;
use crate::say;

/// After this many consecutive lines of similar length were not understood, they are taken for some
/// other table, and no grid is looked for in its remaining rows.
const ROWS_OF_OTHER_TABLE: usize = 4;
/// This many lone numbers, one below the other, may be a board with a cell on each line.
const NUMBERS_IN_A_COLUMN: usize = 16;

/// Reads a line that is a whole position in a format of its own. It gives `None` for any other line.
type ReadLine = fn(&Line, &Setting) -> Option<Result<Draft, Error>>;

/// The readers of one-line formats that can be recognised for certain, with no need to weigh them.
const SIGNATURES: [ReadLine; 3] = [marks::read_hodoku, marks::read_string, foreign::refusal];

pub(super) struct Finder {
    guesser: Guesser,
    before: Before,
    /// How many lines of text have been passed over since the last board.
    text_since_board: usize,
    /// How many lone numbers have been passed over, one straight after another.
    numbers_in_a_row: usize,
    /// How many consecutive lines were not understood. `unread_length` is the length of the last.
    unread_rows: usize,
    unread_length: usize,
    /// The array or JSON document that is being read, which may hold many boards.
    array: Option<Nested>,
    /// Where the syntax of the last list of boards ends.
    syntax_end: Span,
    assembly: Assembly,
    /// The bounds of the result that was given last.
    pub bounds: Bounds,
}

impl Finder {
    /// `collection` is the format of the lines, if one holds for the whole input.
    pub fn new(setting: Setting, collection: Option<LineFormat>) -> Self {
        let is_collection = collection.is_some();
        let mut finder = Finder {
            guesser: Guesser::new(setting, collection),
            before: Before::default(),
            text_since_board: 0,
            numbers_in_a_row: 0,
            unread_rows: 0,
            unread_length: 0,
            array: None,
            syntax_end: Bounds::default().syntax_end,
            assembly: Assembly::default(),
            bounds: Bounds::default(),
        };
        if is_collection {
            finder.restart();
        }
        finder
    }

    /// Forgets what came before, at the start of a section of a collection.
    pub fn restart(&mut self) {
        self.before = Before::default();
        self.note_board(BoardStyle::Line, 9);
        self.assembly = Assembly::default();
    }

    /// The next board, or the next thing to report.
    pub fn next(&mut self, lines: &mut Lines) -> Option<Result<Draft, Error>> {
        let labels_as_titles = self.guesser.setting.options.labels_as_titles;
        let mut has_ended = false;
        loop {
            if let Some((result, bounds)) = self.assembly.pop(labels_as_titles) {
                self.bounds = bounds;
                return Some(result);
            } else if has_ended {
                return None;
            }
            if self.array.is_some() {
                self.read_array(lines);
            } else if lines.peek(0).is_some() {
                self.step(lines);
            } else {
                // Trying to take another line makes the stream report any pending read error.
                lines.next();
                if let Some(line) = self.assembly.take_last_rule_name() {
                    let error = Error::input(line.trimmed().span, say::rule_or_title());
                    let (error, bounds) = (self.in_context(error), self.bounds_so_far(lines));
                    self.assembly.add_rule(&line, error, bounds);
                }
                self.assembly.close();
                has_ended = true;
            }
            if let Some(failure) = lines.take_failure() {
                self.array = None;
                self.assembly.add_board(
                    Err(failure),
                    BoardStyle::Declared,
                    self.bounds.to_end_of_input(),
                );
            }
        }
    }

    fn step(&mut self, lines: &mut Lines) {
        let window = lines.window();
        let line = &window[0];
        // A line of tabs may be an empty row.
        if line.is_blank() && !line.text().contains('\t') && !line.runs_on {
            self.assembly.add_blank_line();
            self.unread_rows = 0;
            return lines.advance(1);
        }
        if let Some(proposal) = self.guesser.read_quickly(window) {
            return self.take(proposal, lines);
        }
        let length = line.text().len();
        if self.take_declared(lines) {
            return;
        }
        let window = lines.window();
        if kind::is_sentence(window[0].text()) && !one_line::is_column_names(&window[0]) {
            return self.pass_over(lines);
        }
        self.guesser.learn_run(window);
        let is_like_last = length.abs_diff(self.unread_length) * 4 <= length;
        let chosen = if self.unread_rows >= ROWS_OF_OTHER_TABLE && is_like_last {
            let line = self.guesser.propose_line(window);
            line.filter(|line| line.is_settled)
        } else {
            self.guesser.choose(window)
        };
        // Several grids side by side, directly below rows that were not understood, are probably
        // the bottom of a larger layout such as a Samurai.
        let is_apart = |grids: &Proposal| self.unread_rows == 0 || grids.boards.len() == 1;
        match chosen.filter(is_apart) {
            Some(proposal) if !sized::is_comment_above_header(window) => self.take(proposal, lines),
            // No grid starts here, so a list of sixteen cells is not a row and may be a 4 × 4
            // board.
            _ if self.unread_rows == 0 && self.open_array(lines, nested::SHORTEST_FLAT_LIST) => {}
            _ => self.pass_over(lines),
        }
    }

    /// Reads a format that identifies itself, such as a link or a sized board, if one starts on the
    /// next line. Returns whether one does.
    fn take_declared(&mut self, lines: &mut Lines) -> bool {
        let (guesser, window) = (&self.guesser, lines.window());
        let (line, setting, options) = (&window[0], &guesser.setting, &guesser.setting.options);
        let signed = SIGNATURES.iter().find_map(|read| read(line, setting));
        let is_link = !line.runs_on && links::starts_on(line) && options.permits(InputFormat::Link);
        // The brackets in an address open no array.
        let is_address = is_link && line.text().contains("://");
        let is_after_line = matches!(self.before.last_board, Some((BoardStyle::Line, _)));
        if let Some(board) = signed.filter(|_| options.permits(InputFormat::Line)) {
            lines.advance(1);
            self.add([board], BoardStyle::Declared, lines);
        } else if is_after_line && guesser.continues_run(line) {
            return false;
        } else if sized::starts_here(window, &self.before, guesser) {
            let title = self.assembly.title.as_ref();
            let (board, next_titles) = sized::read(lines, title, &self.before, guesser);
            self.add([board], BoardStyle::Declared, lines);
            self.before.is_after_sized = true;
            for line in next_titles {
                self.assembly.add_title(line);
            }
        } else if !is_address && self.open_array(lines, nested::SURE_FLAT_LIST) {
            return true;
        } else if is_link {
            let boards = links::take(lines, &self.guesser.setting.options);
            self.add(boards, BoardStyle::Declared, lines);
        } else {
            return false;
        }
        true
    }

    /// Accepts a proposal and consumes its lines. Entries, pencil marks or ISS constraints that
    /// follow its last board are added to that board.
    fn take(&mut self, mut proposal: Proposal, lines: &mut Lines) {
        let setting = &self.guesser.setting;
        lines.advance(proposal.lines);
        if let Some(last) = proposal.boards.last_mut()
            && let Ok(draft) = last
            && draft.board.geometry.layout().is_none()
        {
            if proposal.style == BoardStyle::Grid {
                let length = marks::add_progress(draft, lines.window(), setting);
                lines.advance(length);
            }
            if let Some(with_rules) = links::take_rules_for(draft, lines, &setting.options) {
                *last = with_rules;
            }
        }
        self.add(proposal.boards, proposal.style, lines);
    }

    /// Starts on an array if one opens on the next line, and tells whether one does.
    fn open_array(&mut self, lines: &mut Lines, flat_cells: usize) -> bool {
        let (setting, mut results) = (&self.guesser.setting, Results::new());
        if setting.options.permits(InputFormat::Json) {
            self.array = Nested::open(lines, flat_cells, setting, &mut results);
        }
        self.add(results, BoardStyle::Array, lines);
        self.array.is_some()
    }

    fn read_array(&mut self, lines: &mut Lines) {
        let Some(array) = &mut self.array else { return };
        let (mut results, mut item_bounds) = (Results::new(), VecDeque::new());
        let has_more = array.read_on(lines, &self.guesser.setting, &mut results);
        array.take_bounds(&mut item_bounds, &mut self.syntax_end);
        if !has_more {
            self.array = None;
        }
        // Items of a list have bounds of their own. The other results end with the last line taken.
        for result in results.into_iter().filter(|_| !lines.is_cut_short()) {
            let bounds = item_bounds.pop_front().unwrap_or(self.bounds_so_far(lines));
            self.add_one(result, BoardStyle::Array, bounds);
        }
    }

    fn add(
        &mut self,
        results: impl IntoIterator<Item = Result<Draft, Error>>,
        style: BoardStyle,
        lines: &Lines,
    ) {
        // If a read error cut the board short, it is dropped, since it is not what the file holds.
        for result in results.into_iter().filter(|_| !lines.is_cut_short()) {
            self.add_one(result, style, self.bounds_so_far(lines));
        }
    }

    fn add_one(&mut self, mut result: Result<Draft, Error>, style: BoardStyle, bounds: Bounds) {
        let is_in_program = style == BoardStyle::Array && !self.guesser.setting.is_data;
        match &result {
            // A damaged array with no clue in a program is probably a template, not a board.
            Ok(draft) if is_in_program && draft.is_damaged() && draft.board.clues.is_blank() => {
                result = Err(self.in_context(leftover::unused_cells(draft.start)));
            }
            Ok(draft) => self.note_board(style, draft.board.geometry.side()),
            Err(_) if style == BoardStyle::Declared => self.note_board(style, 0),
            Err(_) => result = result.map_err(|error| self.in_context(error)),
        }
        self.assembly.add_board(result, style, bounds);
    }

    /// In a file that is neither data nor about Sudoku, stray numbers do not suggest a damaged
    /// board. There the error is marked as meaning only that no board was found.
    fn in_context(&self, error: Error) -> Error {
        let setting = &self.guesser.setting;
        if setting.is_data || setting.is_about_sudoku {
            return error;
        }
        error.finding_nothing()
    }

    fn bounds_so_far(&self, lines: &Lines) -> Bounds {
        Bounds {
            end: Span::after_line(lines.last_taken),
            syntax_end: self.syntax_end,
        }
    }

    fn note_board(&mut self, style: BoardStyle, side: usize) {
        self.before.last_board = Some((style, side));
        self.before.is_after_sized = false;
        (
            self.text_since_board,
            self.numbers_in_a_row,
            self.unread_rows,
        ) = (0, 0, 0);
        self.guesser.note_board(style, side);
    }

    /// Takes the next line as no part of a board, and reports it if it could be one.
    fn pass_over(&mut self, lines: &mut Lines) {
        let Some(line) = lines.next() else { return };
        let span = line.trimmed().span;
        if line.runs_on {
            return lines.refuse(Error::limit(say::line_too_long(limits::LINE_BYTES)).at(span));
        }
        let bounds = self.bounds_so_far(lines);
        let number = line.text().trim().parse().ok();
        self.numbers_in_a_row = if number.is_some() {
            self.numbers_in_a_row + 1
        } else {
            0
        };
        let is_title = keywords::may_be_title(&line)
            && keywords::is_rule_or_title(&line)
            && lines.peek(0).is_some_and(sized::is_header);
        let could_be_cells = leftover::could_be_cells(&line, &self.guesser.setting.options);
        if let Some(error) = leftover::unused_rule(&line).filter(|_| !is_title) {
            let error = self.in_context(error);
            self.assembly.add_rule(&line, error, bounds);
        } else if one_line::is_column_names(&line) {
            // The header of a data set is no board's title.
        } else if could_be_cells || self.numbers_in_a_row >= NUMBERS_IN_A_COLUMN {
            let error = self.in_context(leftover::unused_cells(span));
            self.assembly.add_unread(error, bounds);
            (self.unread_rows, self.unread_length) = (self.unread_rows + 1, line.text().len());
        } else if number.is_some() {
            self.before.last_number = number;
        } else {
            self.unread_rows = 0;
            if matches!(line.kind(), LineKind::Text | LineKind::Symbols) {
                self.before.text_lines += 1;
                self.text_since_board += 1;
            }
            if self.text_since_board > TITLES_IN_SERIES {
                self.guesser.end_series();
            }
            self.assembly.add_text(line);
        }
    }
}
