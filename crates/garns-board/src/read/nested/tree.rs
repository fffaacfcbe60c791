//! Nested values with their places. `serde_json` keeps no places, and reads no C or Python.

use std::collections::HashSet;

use compact_str::CompactString;
use garns_base::phrase::quoted;
use garns_base::{Error, Span};
use garns_rules::Cell;

use super::square::Square;
use crate::draft::Tokens;
use crate::read::line::Token;
use crate::read::spelling::normalized;
use crate::say;

pub(super) struct Node {
    /// Its key, in an object.
    pub key: Option<CompactString>,
    pub span: Span,
    pub value: Value,
}

pub(super) enum Value {
    Atom(CompactString),
    /// A 9 × 9 array that the fast path took as text, without making a node of each cell.
    Square(Square),
    /// The string `"null"`, which is not null.
    QuotedNull,
    List(Vec<Node>),
    Object(Vec<Node>),
    /// A long row of a Garns board, packed since such a board may have 10⁸ cells.
    Numbers(Box<Tokens>),
}

impl Node {
    /// The items of a list or the members of an object.
    pub fn children(&self) -> &[Node] {
        match &self.value {
            Value::List(nodes) | Value::Object(nodes) => nodes,
            _ => &[],
        }
    }

    pub fn is_list(&self) -> bool {
        matches!(self.value, Value::List(_))
    }

    pub fn is_object(&self) -> bool {
        matches!(self.value, Value::Object(_))
    }

    pub fn name(&self) -> &str {
        self.key.as_deref().unwrap_or_default()
    }

    /// A member of an object, even one that is null.
    pub fn member(&self, key: &str) -> Option<&Node> {
        self.children().iter().find(|node| node.name() == key)
    }

    /// A member of an object, unless it is null.
    pub fn get(&self, key: &str) -> Option<&Node> {
        self.member(key)
            .filter(|node| !matches!(&node.value, Value::Atom(text) if text == "null"))
    }

    pub fn require(&self, key: &str) -> Result<&Node, Error> {
        self.get(key)
            .ok_or_else(|| Error::input(self.span, say::missing_key(key)))
    }

    /// Fails if an object in it has a key twice, since one of the two values would be lost.
    pub fn require_distinct_keys(&self) -> Result<(), Error> {
        if self.is_object() {
            let mut seen = HashSet::new();
            if let Some(second) = self
                .children()
                .iter()
                .find(|node| !seen.insert(node.name()))
            {
                return Err(Error::input(
                    second.span,
                    say::key_twice(quoted(second.name())),
                ));
            }
        }
        let mut inner = self.children().iter();
        inner.try_for_each(Node::require_distinct_keys)
    }

    /// The items of a member that is a list.
    pub fn items(&self, key: &str) -> &[Node] {
        self.get(key).map_or(&[], Node::children)
    }

    /// The text of a member, empty if there is none.
    pub fn text_of(&self, key: &str) -> &str {
        self.get(key).and_then(Node::text).unwrap_or_default()
    }

    pub fn text(&self) -> Option<&str> {
        match &self.value {
            Value::Atom(text) => Some(text),
            Value::QuotedNull => Some("null"),
            _ => None,
        }
    }

    pub fn token(&self) -> Option<Token<'_>> {
        self.text().map(|text| Token {
            text,
            span: self.span,
        })
    }

    /// A number, or a string that holds one.
    pub fn number<T: std::str::FromStr>(&self) -> Result<T, Error> {
        self.text()
            .and_then(|text| normalized(text).parse().ok())
            .ok_or_else(|| self.malformed())
    }

    /// Whether it says anything: it is not null, false, or empty.
    pub fn is_set(&self) -> bool {
        match self.text() {
            Some(text) => !matches!(text, "" | "null" | "false"),
            None => !self.children().is_empty() || matches!(self.value, Value::Square(_)),
        }
    }

    pub fn is_true(&self, key: &str) -> bool {
        self.get(key).is_some_and(Node::is_set)
    }

    pub fn malformed(&self) -> Error {
        Error::input(
            self.span,
            say::malformed(quoted(self.text().unwrap_or(self.name()))),
        )
    }
}

/// Cells that are written as names such as `r1c2`, or as objects with a `row` and a `col`.
pub fn cells(nodes: &[Node]) -> Result<Vec<Cell>, Error> {
    let mut cells = Vec::new();
    for cell in nodes {
        cells.push(match cell.text() {
            Some(name) => name.parse().map_err(|error: Error| error.at(cell.span))?,
            None => Cell::new(
                cell.require("row")?.number()?,
                cell.require("col")?.number()?,
            ),
        });
    }
    Ok(cells)
}
