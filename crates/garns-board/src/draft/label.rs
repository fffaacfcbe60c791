//! The words beside a board that name it, in formats that have no title.

use super::{Draft, Layer};

/// A label is cut after this many characters.
const LONGEST_LABEL: usize = 300;

impl Draft {
    /// Gives a title to a board that has none. The title is the other fields on the board's line
    /// or, if there are none, `heading`, which is the line of text next to the board.
    pub(crate) fn take_label_as_title(&mut self, heading: Option<&str>) {
        if self.board.title().is_some() {
            return;
        }
        let fields = self.other_fields().unwrap_or_default();
        let label = match heading {
            Some(heading) if fields.is_empty() => heading.trim_matches([' ', '\t', '#', '/', ':']),
            _ => &fields,
        };
        let label = if is_data(label) { "" } else { label };
        self.board.notes.title = label.chars().take(LONGEST_LABEL).collect();
    }

    /// What shares the line of a one-line board, such as `17 · hard` for `17,<cells>,hard`.
    fn other_fields(&self) -> Option<String> {
        let mut line: Vec<char> = self.source_line(self.start.line())?.chars().collect();
        for layer in self.layers() {
            let columns = columns_on_line(layer, self.start.line())?;
            line.get_mut(columns)?.fill('\t');
        }
        // The text around a board in JSON, XML or a program is syntax, not a label. Nor are the
        // other fields of a HoDoKu line, which starts with a colon.
        if line.first() == Some(&':') || line.iter().any(|c| "{[<=".contains(*c)) {
            return None;
        }
        let has_other_delimiter =
            line.contains(&';') || self.source_line(self.start.line())?.contains('\t');
        for at in 0..line.len() {
            // A comma between a word and a space is a part of a sentence, and ends no field.
            let is_in_sentence =
                at > 0 && line[at - 1].is_alphabetic() && line.get(at + 1) == Some(&' ');
            if matches!(line[at], ';' | '|')
                || line[at] == ',' && !is_in_sentence && !has_other_delimiter
            {
                line[at] = '\t';
            }
        }
        let line: String = line.into_iter().collect();
        let fields: Vec<&str> = line
            .split('\t')
            .map(|field| field.trim_matches([' ', '"', '\'', '#', ':']))
            .filter(|field| !field.is_empty() && !is_data(field))
            .collect();
        Some(fields.join(" · "))
    }
}

/// Whether a text is a grid or a link, such as a table's column of solutions, and no name.
fn is_data(text: &str) -> bool {
    const SMALLEST_GRID: usize = 16;
    const LONGEST_WORD: usize = 40;
    let is_cells = text
        .bytes()
        .all(|byte| byte.is_ascii_digit() || byte == b'.');
    is_cells && text.len() >= SMALLEST_GRID
        || text.is_ascii() && !text.contains(' ') && text.len() > LONGEST_WORD
}

/// The characters, counted from 0, that a layer takes up, if all of it is on the line `number`.
fn columns_on_line(layer: &Layer, number: u64) -> Option<std::ops::Range<usize>> {
    let (first, last) = (layer.tokens.spans.get(0)?, layer.tokens.spans.last()?);
    if first.line() != number || last.line() != number {
        return None;
    }
    Some(first.column() as usize - 1..last.end().column() as usize - 1)
}
