//! Bracketed text: arrays pasted from source code, and the JSON of Garns and of puzzle editors.
//!
//! A board is handed out as soon as its bracket closes, so a long array of boards streams.

mod arrays;
mod fpuzzles;
mod frame;
mod garns;
mod lexer;
mod opening;
mod sudokumaker;
mod tree;

use std::collections::VecDeque;

use super::lines::Lines;
use super::{Parser, ReadOptions};
use crate::{Draft, Error, Span, limits, say};
use frame::Frame;
pub(crate) use garns::VERSION as JSON_VERSION;
use lexer::{Lexeme, Lexer};
pub(super) use opening::opens;
use opening::opens_after_blanks;
use tree::{Node, Value};

/// The first board of the JSON inside a link.
pub(super) fn read_packed(json: &str, options: &ReadOptions) -> Option<Result<Draft, Error>> {
    let mut lines = Lines::new(Box::new(json.as_bytes()));
    let read = Nested::new(options.clone()).next(&mut lines);
    lines.take_failure().map(Err).or(read)
}

pub(super) struct Nested {
    options: ReadOptions,
    lexer: Lexer,
    open: Vec<Frame>,
    /// Rows that stand alone outside all brackets, as when a program prints them one by one.
    loose_rows: Vec<Node>,
    held: usize,
    ready: VecDeque<Result<Draft, Error>>,
    /// Whether it stands in other text, and so ends with the line on which its brackets close.
    embedded: bool,
    ended: bool,
}

impl Parser for Nested {
    fn next(&mut self, lines: &mut Lines) -> Option<Result<Draft, Error>> {
        lines.allow_pieces();
        while self.ready.is_empty() && !self.ended {
            let is_over = self.embedded && self.open.is_empty() && self.lexer.has_used_a_line();
            let goes_on = !is_over || !self.loose_rows.is_empty() && opens_after_blanks(lines);
            let step = match goes_on
                .then(|| self.lexer.next(lines, !self.open.is_empty()))
                .flatten()
            {
                Some((lexeme, span)) => self.step(lexeme, span),
                None => self.end(),
            };
            if let Err(error) = step {
                self.ready.push_back(Err(error));
                self.ended = true;
            }
        }
        self.ready.pop_front()
    }
}

impl Nested {
    pub fn new(options: ReadOptions) -> Self {
        Nested {
            options,
            lexer: Lexer::new(),
            open: Vec::new(),
            loose_rows: Vec::new(),
            held: 0,
            ready: VecDeque::new(),
            embedded: false,
            ended: false,
        }
    }

    /// For the array that [`opens`] on the next line.
    pub fn embedded(options: ReadOptions) -> Self {
        Nested {
            embedded: true,
            ..Nested::new(options)
        }
    }

    fn step(&mut self, lexeme: Lexeme, span: Span) -> Result<(), Error> {
        match (lexeme, self.open.last_mut()) {
            (Lexeme::Open(bracket), parent) => {
                let key = parent.and_then(|parent| parent.next_key.take());
                self.open.push(Frame::new(bracket, span, key, self.held));
            }
            (Lexeme::EndOfLine, _) | (_, None) => {}
            (Lexeme::Close(bracket), Some(frame)) => {
                if !matches!(
                    (frame.bracket, bracket),
                    ('[', ']') | ('{', '}') | ('(', ')')
                ) {
                    return Err(Error::input(
                        span,
                        say::wrong_bracket(bracket, frame.bracket, frame.span.line()),
                    ));
                }
                self.close();
            }
            (Lexeme::Colon, Some(frame)) => frame.make_key(),
            // Nothing between two commas is an empty cell.
            (Lexeme::Comma, Some(frame)) if frame.after_comma => self.add(String::new(), span),
            (Lexeme::Comma, Some(frame)) => frame.after_comma = true,
            (Lexeme::QuotedNull, Some(frame)) => {
                frame.after_comma = false;
                let key = frame.next_key.take();
                frame.items.push(Node {
                    key,
                    span,
                    value: Value::QuotedNull,
                });
                self.held += 1;
            }
            (Lexeme::Atom(text), Some(frame)) => {
                frame.after_comma = false;
                self.add(text, span);
            }
        }
        if self.open.len() > limits::NESTING {
            return Err(Error::limit(say::nested_too_deep(limits::NESTING)).at(span));
        }
        if self.held > limits::NESTED_VALUES {
            return Err(Error::limit(say::too_many_values(limits::NESTED_VALUES)).at(span));
        }
        Ok(())
    }

    fn add(&mut self, text: String, span: Span) {
        if let Some(frame) = self.open.last_mut() {
            self.held += 1 + text.len() / 64;
            frame.items.push(Node {
                key: frame.next_key.take(),
                span,
                value: Value::Atom(text),
            });
        }
    }

    fn close(&mut self) {
        let Some(frame) = self.open.pop() else { return };
        let held_before = frame.held_before;
        let mut node = frame.into_node();
        if self.may_stream() {
            let boards = boards_in(&node, &self.options, !self.open.is_empty());
            if !boards.is_empty() {
                self.flush_loose_rows();
                self.held = held_before;
                return self.hand_out(boards);
            }
        }
        if self
            .open
            .last()
            .is_some_and(|parent| garns::holds_rows(parent.key.as_deref()))
            && garns::pack(&mut node)
        {
            self.held = held_before + 64;
        }
        self.held += 1;
        match self.open.last_mut() {
            Some(parent) => {
                parent.after_comma = false;
                parent.items.push(node);
            }
            None => {
                self.held = 0;
                self.add_loose_row(node);
            }
        }
    }

    /// Whether a value that closes here stands on its own, and not as a part of some object.
    fn may_stream(&self) -> bool {
        let lists = match &self.open[..] {
            [object, list, rest @ ..]
                if object.is_object && arrays::names_collection(list.key.as_deref()) =>
            {
                return !list.is_object && rest.is_empty();
            }
            all => all,
        };
        !lists.iter().any(|frame| frame.is_object)
    }

    fn add_loose_row(&mut self, node: Node) {
        if !arrays::is_row(&node) || node.children().len() > limits::BOX_SIDE.into() {
            return;
        }
        self.loose_rows.push(node);
        if self.loose_rows.len() >= arrays::usual_length(&self.loose_rows).max(4) {
            self.flush_loose_rows();
        }
    }

    fn flush_loose_rows(&mut self) {
        if let Some(first) = self.loose_rows.first() {
            let span = first.span;
            let rows = Node {
                key: None,
                span,
                value: Value::List(std::mem::take(&mut self.loose_rows)),
            };
            self.hand_out(boards_in(&rows, &self.options, false));
        }
    }

    fn hand_out(&mut self, boards: Vec<Result<Draft, Error>>) {
        let excerpt = self.lexer.take_excerpt();
        let quoted = |draft: Draft| Draft {
            excerpt: excerpt.since(draft.start.line()),
            ..draft
        };
        self.ready
            .extend(boards.into_iter().map(|board| board.map(quoted)));
    }

    fn end(&mut self) -> Result<(), Error> {
        self.ended = true;
        self.flush_loose_rows();
        // A lone parenthesis is prose.
        match self
            .open
            .iter()
            .find(|frame| frame.bracket != '(' || self.open.len() > 1)
        {
            Some(frame) => Err(Error::input(frame.span, say::never_closed(frame.bracket))),
            None => Ok(()),
        }
    }
}

/// The boards that a value holds. `is_inner` tells that it may be a mere row of one.
fn boards_in(node: &Node, options: &ReadOptions, is_inner: bool) -> Vec<Result<Draft, Error>> {
    if garns::is_one(node) {
        vec![garns::read(node, options)]
    } else if fpuzzles::is_one(node) {
        vec![fpuzzles::read(node, options)]
    } else if sudokumaker::is_one(node) {
        vec![sudokumaker::read(node, options)]
    } else {
        arrays::read(node, options, is_inner)
    }
}
