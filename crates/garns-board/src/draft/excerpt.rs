//! The lines of input that a board keeps, so that a finding can quote them.

use std::sync::Arc;

/// A board keeps this many bytes of its input for quoting. Lines after that are not quoted.
const BYTES_KEPT: usize = 256 << 10;

/// The lines of input that a board was read from.
#[derive(Clone, Debug, Default)]
pub(crate) struct Excerpt {
    lines: Vec<(u64, Arc<str>)>,
    bytes: usize,
}

impl Excerpt {
    /// Makes room for this many more lines.
    pub fn reserve(&mut self, lines: usize) {
        self.lines.reserve_exact(lines);
    }

    /// Keeps a line. Lines come in order, and a later piece of the same line is ignored.
    pub fn keep(&mut self, number: u64, text: impl Into<Arc<str>>) {
        let text = text.into();
        let is_new = self.lines.last().is_none_or(|(last, _)| *last < number);
        let bytes = text.len() + size_of::<(u64, Arc<str>)>();
        self.bytes = self.bytes.saturating_add(bytes);
        if is_new && self.bytes <= BYTES_KEPT {
            self.lines.push((number, text));
        }
    }

    /// Adds the lines of `other`, wherever they belong.
    pub fn merge(&mut self, other: &Excerpt) {
        for line in &other.lines {
            if let Err(position) = self.lines.binary_search_by_key(&line.0, |kept| kept.0) {
                self.lines.insert(position, line.clone());
            }
        }
    }

    pub fn clear(&mut self) {
        self.lines.clear();
        self.bytes = 0;
    }

    /// The number of the last line that was kept.
    pub fn last_line(&self) -> Option<u64> {
        self.lines.last().map(|(number, _)| *number)
    }

    pub fn line(&self, number: u64) -> Option<&str> {
        let index = self.lines.binary_search_by_key(&number, |line| line.0);
        Some(&self.lines[index.ok()?].1)
    }
}
