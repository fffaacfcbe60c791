//! A bracket that is still open, and the values read inside it so far.

use compact_str::CompactString;
use garns_base::Span;

use super::square::Square;
use super::tree::{Node, Value};

pub(super) struct Frame {
    pub bracket: char,
    pub span: Span,
    /// The place of its latest comma, or else of its bracket.
    pub last_comma: Span,
    pub key: Option<CompactString>,
    pub items: Vec<Node>,
    /// The list's whole text, if the fast path took it at once instead of item by item.
    pub square: Option<Square>,
    /// A key that has been read, and whose value comes next.
    pub next_key: Option<CompactString>,
    pub is_object: bool,
    /// Whether a value is due, because a comma or the bracket itself came last.
    pub expects_value: bool,
    /// Whether boards have been taken out of it, which shows that its items are records.
    pub had_boards: bool,
    /// The parser's count of held values just before this bracket opened.
    pub held_before: usize,
}

impl Frame {
    pub fn new(bracket: char, span: Span, key: Option<CompactString>, held_before: usize) -> Self {
        Frame {
            bracket,
            span,
            last_comma: span,
            key,
            items: Vec::new(),
            square: None,
            next_key: None,
            is_object: false,
            expects_value: true,
            had_boards: false,
            held_before,
        }
    }

    pub fn is_closed_by(&self, bracket: char) -> bool {
        matches!(
            (self.bracket, bracket),
            ('[', ']') | ('{', '}') | ('(', ')')
        )
    }

    /// Turns the value before a colon into a key.
    pub fn make_key(&mut self) {
        let last = self
            .items
            .pop_if(|node| self.bracket == '{' && node.text().is_some() && node.key.is_none());
        if let Some(key) = last {
            self.next_key = key.text().map(Into::into);
            self.is_object = true;
        }
    }

    pub fn into_node(self) -> Node {
        let value = match self.square {
            Some(square) => Value::Square(square),
            None if self.is_object => Value::Object(self.items),
            None => Value::List(self.items),
        };
        Node {
            key: self.key,
            span: self.span,
            value,
        }
    }
}
