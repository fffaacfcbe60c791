//! Bracketed text: arrays pasted from source code, and the JSON of Garns and of puzzle editors.
//!
//! [`Nested`] reads from a bracket that opens data to the end of the line on which it closes. If
//! the brackets turn out not to match, it reports that and stops early, and the boards further on
//! are found afresh by their own brackets. So one slip never spoils the rest of a file.

mod arrays;
mod arrows;
pub(crate) mod fpuzzles;
mod frame;
mod garns;
mod lexer;
mod marks;
mod opening;
mod overlapping;
mod parser;
mod square;
mod sudokumaker;
mod tree;

use std::collections::VecDeque;

use garns_base::{Error, Span, limits};

use super::bounds::Bounds;
use super::line::Line;
use super::lines::{LineStream, Lines};
use super::options::ReadOptions;
use super::setting::Setting;
use super::{Results, leftover};
use crate::draft::Draft;
use crate::say;
pub(crate) use garns::VERSION as JSON_VERSION;
use lexer::{Lexeme, Lexer};
pub(super) use opening::{SHORTEST_FLAT_LIST, SURE_FLAT_LIST, opens};
use parser::Parser;
use square::Square;
use tree::Node;

/// The first board of the JSON inside a link.
pub(super) fn read_packed(json: &str, options: &ReadOptions) -> Option<Result<Draft, Error>> {
    let setting = &Setting::of_data(options.clone());
    let mut lines = LineStream::new(json.as_bytes());
    let mut nested = Nested::open(&mut lines, SURE_FLAT_LIST, setting, &mut Results::new())?;
    let mut results = Results::new();
    while results.is_empty() && nested.read_on(&mut lines, setting, &mut results) {}
    lines.take_failure().map(Err).or(results.pop_front())
}

/// An array or an object that is being read.
pub(super) struct Nested {
    line: Line,
    lexer: Lexer,
    parser: Parser,
}

impl Nested {
    /// Starts on the next line, if data opens there.
    pub fn open(
        lines: &mut Lines,
        flat_cells: usize,
        setting: &Setting,
        results: &mut Results,
    ) -> Option<Self> {
        let lexer = opening::find(lines.window(), flat_cells)?;
        let line = lines.next()?;
        report_cells(
            &line,
            Lexer::at_text_of(&line).offset,
            lexer.offset,
            setting,
            results,
        );
        let mut parser = Parser::default();
        line.quote_in(&mut parser.excerpt);
        Some(Nested {
            line,
            lexer,
            parser,
        })
    }

    /// Reads until there is a new result. Tells whether there is more to read after that.
    pub fn read_on(&mut self, lines: &mut Lines, setting: &Setting, results: &mut Results) -> bool {
        while results.is_empty() {
            let Some((lexeme, span)) = self.lexer.next(&self.line, true) else {
                if self.next_line(lines) {
                    continue;
                }
                results.extend(self.parser.abandon().map(Err));
                return false;
            };
            if let Err(limit) = self.parser.take(lexeme, span, setting, results) {
                lines.refuse(limit);
                return false;
            }
            if lexeme == Lexeme::Open('[')
                && self.parser.may_take_square(setting)
                && let Some(square) = self
                    .line
                    .raw()
                    .get(self.lexer.offset - 1..)
                    .and_then(Square::at)
            {
                let closing = self.lexer.pass_brackets(square.width(), &self.line);
                self.parser.take_square(square, closing, setting, results);
            }
            if !results.is_empty() {
                self.parser.quote_in(results, &self.line);
            }
            if self.parser.is_closed() && !self.reopen(lines, setting, results) {
                return false;
            }
        }
        true
    }

    /// Moves the bounds of the new results that are items of a list into `item_bounds`. Also
    /// advances `syntax_end` past any list brackets read since the last call.
    pub fn take_bounds(&mut self, item_bounds: &mut VecDeque<Bounds>, syntax_end: &mut Span) {
        item_bounds.extend(self.parser.item_bounds.drain(..));
        *syntax_end = self.parser.latest.syntax_end.max(*syntax_end);
    }

    /// Moves to the next line, or to the next piece of a long one, if the array goes on there.
    fn next_line(&mut self, lines: &mut Lines) -> bool {
        if !self.line.runs_on && self.parser.ends_before(lines.window()) {
            return false;
        }
        let Some(next) = lines.next() else {
            return false;
        };
        // If the lexer stopped early, the rest of this piece is a string that continues in the
        // next.
        let left = &self.line.raw()[self.lexer.offset..];
        if left.len() > limits::LINE_BYTES {
            let span = self.line.trimmed().span;
            lines.refuse(Error::limit(say::line_too_long(limits::LINE_BYTES)).at(span));
            return false;
        }
        self.line = if left.is_empty() {
            next
        } else {
            next.after(left)
        };
        self.lexer.start(&self.line);
        self.line.quote_in(&mut self.parser.excerpt);
        true
    }

    /// Looks for more data after the last bracket has closed. If the line has none, what is left of
    /// it goes back to be read like any other line.
    fn reopen(&mut self, lines: &mut Lines, setting: &Setting, results: &mut Results) -> bool {
        loop {
            let (from, end) = (self.lexer.offset, self.line.raw().len());
            if from == end && !self.line.runs_on {
                return false;
            }
            if let Some(lexer) =
                opening::find_from(self.lexer, &self.line, lines.window(), SURE_FLAT_LIST)
            {
                report_cells(&self.line, from, lexer.offset, setting, results);
                self.lexer = lexer;
                return true;
            }
            if !self.line.runs_on && self.line.column == 1 {
                if self.has_more_than_brackets() {
                    lines.put_back(self.line.blanked_before(self.lexer.column));
                }
                return false;
            }
            report_cells(&self.line, from, end, setting, results);
            self.lexer.offset = end;
            if !self.line.runs_on || !self.next_line(lines) {
                return false;
            }
        }
    }

    fn has_more_than_brackets(&self) -> bool {
        let mut lexer = self.lexer;
        let mut rest = std::iter::from_fn(|| lexer.next(&self.line, false));
        rest.any(|(lexeme, _)| matches!(lexeme, Lexeme::Word(_)))
    }
}

/// Reports the bytes `from..to` of a line, which are outside all brackets, if they could be cells.
fn report_cells(line: &Line, from: usize, to: usize, setting: &Setting, results: &mut Results) {
    let text = &line.raw()[from..to];
    if !text.is_empty() && leftover::text_could_be_cells(text, &setting.options) {
        results.push_back(Err(leftover::unused_cells(line.trimmed().span)));
    }
}

/// The boards that a value holds. `is_inner` means that the value is an item of a list, and so may
/// be just one row of a board.
fn boards_in(node: &Node, setting: &Setting, is_inner: bool) -> Vec<Result<Draft, Error>> {
    let read = if !node.is_object() {
        return arrays::read(node, setting, is_inner);
    } else if garns::is_one(node) {
        garns::read
    } else if fpuzzles::is_one(node) {
        fpuzzles::read
    } else if sudokumaker::is_one(node) {
        sudokumaker::read
    } else {
        return arrays::read(node, setting, is_inner);
    };
    vec![
        node.require_distinct_keys()
            .and_then(|()| read(node, &setting.options)),
    ]
}
