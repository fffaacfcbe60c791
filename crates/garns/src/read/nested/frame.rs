use super::tree::{Node, Value};
use crate::Span;

/// A bracket that is still open.
pub(super) struct Frame {
    pub bracket: char,
    pub span: Span,
    pub key: Option<Box<str>>,
    pub items: Vec<Node>,
    /// The key that waits for its value.
    pub next_key: Option<Box<str>>,
    pub is_object: bool,
    pub after_comma: bool,
    /// The values held before it opened.
    pub held_before: usize,
}

impl Frame {
    pub fn new(bracket: char, span: Span, key: Option<Box<str>>, held_before: usize) -> Self {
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
    pub fn make_key(&mut self) {
        let is_key =
            |node: &mut Node| self.bracket == '{' && node.text().is_some() && node.key.is_none();
        if let Some(key) = self.items.pop_if(is_key) {
            self.next_key = key.text().map(Box::from);
            self.is_object = true;
        }
    }

    pub fn into_node(self) -> Node {
        let value = if self.is_object {
            Value::Object(self.items)
        } else {
            Value::List(self.items)
        };
        Node {
            key: self.key,
            span: self.span,
            value,
        }
    }
}
