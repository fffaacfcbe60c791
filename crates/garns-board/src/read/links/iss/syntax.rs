//! Splits an ISS string into constraints. A dot starts each, a tilde starts each argument, and
//! white space means nothing, not even a line break in the middle of a word.

use garns_base::phrase::quoted;
use garns_base::{Error, Span};
use garns_rules::Cell;

use crate::read::line::Line;
use crate::say;

/// A name or an argument.
pub(super) struct Word {
    pub text: String,
    /// Its place, as far as it lies on its first line.
    pub span: Span,
}

pub(super) struct IssConstraint {
    pub name: Word,
    pub arguments: Vec<Word>,
}

impl Word {
    /// An empty word, just after the mark that starts it.
    fn after(mark: Span) -> Self {
        Word {
            text: String::new(),
            span: mark.end(),
        }
    }

    fn push(&mut self, text: &str, span: Span) {
        if self.text.is_empty() {
            self.span = span;
        }
        self.span = self.span.up_to(span.end()).unwrap_or(self.span);
        self.text.push_str(text);
    }

    /// The cell that it names. In a clue, such as `R1C3_5`, values follow the cell.
    pub fn cell(&self) -> Option<Cell> {
        cell_named(self.text.split('_').next()?)
    }

    pub fn malformed(&self) -> Error {
        Error::input(self.span, say::malformed(quoted(&self.text)))
    }
}

impl IssConstraint {
    /// Whether it has this name, in either letter case.
    pub fn is(&self, name: &str) -> bool {
        self.name.text.eq_ignore_ascii_case(name)
    }

    /// Whether it opens a group whose contents are no rules. What stands in an `.Or` need not hold,
    /// and what stands in a `.Replicate` is only a pattern.
    pub fn opens_unchecked_group(&self) -> bool {
        self.is("Or") || self.is("Replicate")
    }
}

/// The constraints on `lines`. Text before the first dot is taken for one too.
pub(super) fn constraints<'a>(lines: impl IntoIterator<Item = &'a Line>) -> Vec<IssConstraint> {
    let mut constraints: Vec<IssConstraint> = Vec::new();
    for c in lines.into_iter().flat_map(|line| line.trimmed().chars()) {
        if c.text == "." || constraints.is_empty() {
            constraints.push(IssConstraint {
                name: Word::after(c.span),
                arguments: Vec::new(),
            });
        }
        let last = constraints.len() - 1;
        let IssConstraint { name, arguments } = &mut constraints[last];
        match c.text {
            "." | " " | "\t" => {}
            "~" => arguments.push(Word::after(c.span)),
            text => arguments.last_mut().unwrap_or(name).push(text, c.span),
        }
    }
    constraints
}

/// The cell of a name such as `R1C3`, where a row or a column above 9 is one letter.
pub(super) fn cell_named(name: &str) -> Option<Cell> {
    let &[b'R' | b'r', row, b'C' | b'c', col] = name.as_bytes() else {
        return None;
    };
    let row = char::from(row).to_digit(36)?;
    let col = char::from(col).to_digit(36)?;
    Some(Cell::new(row as u16, col as u16))
}

/// The rows and columns of a shape such as `6x6`.
pub(super) fn dimensions(text: &str) -> Option<(u16, u16)> {
    let (rows, cols) = text.split_once(['x', 'X'])?;
    Some((rows.parse().ok()?, cols.parse().ok()?))
}
