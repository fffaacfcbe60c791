//! Bracketed text: arrays pasted from source code, and the JSON of Garns and of puzzle editors.
//!
//! A board is handed out as soon as its bracket closes, so a long array of boards streams.

mod arrays;
mod fpuzzles;
mod garns;
mod lexer;
mod sudokumaker;
mod tree;

use std::collections::VecDeque;

use itertools::Itertools;

use super::lines::Lines;
use super::{Parser, ReadOptions};
use crate::{Draft, Error, Span, limits, say};
pub(crate) use garns::VERSION as JSON_VERSION;
use lexer::{Lexeme, Lexer};
use tree::{Node, Value};

/// Whether an array of cells, or a JSON object, opens on the next line.
pub(super) fn opens(lines: &mut Lines) -> bool {
    const BRACKETS: [char; 3] = ['[', '{', '('];
    if !lines.peek(0).is_some_and(|line| line.text().contains(BRACKETS)) {
        return false;
    }
    let mut code = |distance| lines.peek(distance).map(|line| without_comments(line.text()));
    let first = code(0).unwrap_or_default();
    let text = (0..16).filter_map(code).join(" ");
    let mut openings = first.match_indices(BRACKETS).take(64);
    openings.any(|(offset, bracket)| opens_data(bracket, &text[offset + 1..]))
}

fn opens_after_blanks(lines: &mut Lines) -> bool {
    while lines.peek(0).is_some_and(|line| line.is_blank()) {
        lines.next();
    }
    opens(lines)
}

/// The start of a line of source code, less its comments.
fn without_comments(text: &str) -> String {
    let start: String = text.chars().take(1024).collect();
    let mut parts = start.split("/*");
    let first = parts.next().into_iter();
    let code = first.chain(parts.filter_map(|part| Some(part.split_once("*/")?.1))).join(" ");
    code.split("//")
        .next()
        .unwrap_or_default()
        .split(" # ")
        .next()
        .unwrap_or_default()
        .replace('\t', " ")
}

fn opens_data(bracket: &str, inside: &str) -> bool {
    if inside.starts_with("[[[") || inside.starts_with("{{{") {
        return true;
    }
    let inside = inside.trim_start_matches(['[', '{', '(', ' ']);
    let first_items = inside.split([',', ' ']).filter(|item| !item.is_empty()).take(4);
    let items: Vec<&str> = first_items.map(|item| item.trim_end_matches([']', '}', ')'])).collect();
    let is_cell = |item: &&str| {
        super::spelling::is_cell(item) && !item.starts_with(char::is_alphabetic)
            || ["None", "null", "'", "\""].contains(item)
    };
    let is_string = inside.starts_with(['"', '\'']) && bracket != "(";
    let closes_early = inside.split([']', '}', ')']).next().is_some_and(|list| list.len() < 7);
    is_string || items.len() == 4 && items.iter().all(is_cell) && !closes_early
}

/// The first board of the JSON inside a link.
pub(super) fn read_packed(json: &str) -> Option<Result<Draft, Error>> {
    let mut lines = Lines::new(Box::new(json.as_bytes()));
    let read = Nested::new(ReadOptions::new()).next(&mut lines);
    lines.take_failure().map(Err).or(read)
}

/// A bracket that is still open.
struct Frame {
    bracket: char,
    span: Span,
    key: Option<Box<str>>,
    items: Vec<Node>,
    /// The key that waits for its value.
    next_key: Option<Box<str>>,
    is_object: bool,
    after_comma: bool,
    /// The values held before it opened.
    held_before: usize,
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
            let step =
                match goes_on.then(|| self.lexer.next(lines, !self.open.is_empty())).flatten() {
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
        Nested { embedded: true, ..Nested::new(options) }
    }

    fn step(&mut self, lexeme: Lexeme, span: Span) -> Result<(), Error> {
        match (lexeme, self.open.last_mut()) {
            (Lexeme::Open(bracket), parent) => {
                let key = parent.and_then(|parent| parent.next_key.take());
                self.open.push(Frame::new(bracket, span, key, self.held));
            }
            (Lexeme::EndOfLine, _) | (_, None) => {}
            (Lexeme::Close(bracket), Some(frame)) => {
                if !matches!((frame.bracket, bracket), ('[', ']') | ('{', '}') | ('(', ')')) {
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
            frame.items.push(Node { key: frame.next_key.take(), span, value: Value::Atom(text) });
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
        if self.open.last().is_some_and(|parent| garns::holds_rows(parent.key.as_deref()))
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
            let rows =
                Node { key: None, span, value: Value::List(std::mem::take(&mut self.loose_rows)) };
            self.hand_out(boards_in(&rows, &self.options, false));
        }
    }

    fn hand_out(&mut self, boards: Vec<Result<Draft, Error>>) {
        let excerpt = self.lexer.take_excerpt();
        let quoted = |draft: Draft| Draft { excerpt: excerpt.since(draft.start.line()), ..draft };
        self.ready.extend(boards.into_iter().map(|board| board.map(quoted)));
    }

    fn end(&mut self) -> Result<(), Error> {
        self.ended = true;
        self.flush_loose_rows();
        // A lone parenthesis is prose.
        match self.open.iter().find(|frame| frame.bracket != '(' || self.open.len() > 1) {
            Some(frame) => Err(Error::input(frame.span, say::never_closed(frame.bracket))),
            None => Ok(()),
        }
    }
}

impl Frame {
    fn new(bracket: char, span: Span, key: Option<Box<str>>, held_before: usize) -> Self {
        let items = Vec::new();
        Frame {
            bracket,
            span,
            key,
            items,
            next_key: None,
            is_object: false,
            after_comma: true,
            held_before,
        }
    }

    /// Turns the value before a colon into a key.
    fn make_key(&mut self) {
        let is_key =
            |node: &mut Node| self.bracket == '{' && node.text().is_some() && node.key.is_none();
        if let Some(key) = self.items.pop_if(is_key) {
            self.next_key = key.text().map(Box::from);
            self.is_object = true;
        }
    }

    fn into_node(self) -> Node {
        let value =
            if self.is_object { Value::Object(self.items) } else { Value::List(self.items) };
        Node { key: self.key, span: self.span, value }
    }
}

/// The boards that a value holds. `is_inner` tells that it may be a mere row of one.
fn boards_in(node: &Node, options: &ReadOptions, is_inner: bool) -> Vec<Result<Draft, Error>> {
    if garns::is_one(node) {
        vec![garns::read(node, options)]
    } else if fpuzzles::is_one(node) {
        vec![fpuzzles::read(node)]
    } else if sudokumaker::is_one(node) {
        vec![sudokumaker::read(node)]
    } else {
        arrays::read(node, options, is_inner)
    }
}
