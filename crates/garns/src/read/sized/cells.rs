//! Gathers the cells of a sized board, and decides which rows they belong to.

use super::numbers::{leading_number, value_of};
use crate::draft::{Excerpt, Layer, Row, Tokens};
use crate::read::line::Line;
use crate::{Draft, Geometry, Message, Span, say};

pub(super) struct Cells {
    geometry: Geometry,
    header: Span,
    excerpt: Excerpt,
    /// Only those that some layout can use are kept, so endless input takes no more memory.
    tokens: Tokens,
    /// The first N + 1 lines.
    rows: Vec<Row>,
    total: usize,
    lines: usize,
    lines_of_side: usize,
    /// Tokens so far on the line in hand, which may come in pieces.
    on_line: usize,
    has_dot: bool,
}

impl Cells {
    pub fn new(geometry: Geometry, header: &Line) -> Self {
        Cells {
            geometry,
            header: header.trimmed().span,
            excerpt: {
                let mut excerpt = Excerpt::default();
                excerpt.keep(header.number, header.raw());
                excerpt
            },
            tokens: Tokens::default(),
            rows: Vec::new(),
            total: 0,
            lines: 0,
            lines_of_side: 0,
            on_line: 0,
            has_dot: false,
        }
    }

    pub fn missing(&self) -> usize {
        self.geometry.area().saturating_sub(self.total)
    }

    /// Whether the board is complete, or would be but for short rows.
    pub fn has_all_rows(&self) -> bool {
        self.missing() == 0 || (self.lines >= self.geometry.side() && self.lines_are_rows())
    }

    pub fn is_one_a_line(&self) -> bool {
        self.lines == self.total && self.geometry.side() > 1
    }

    /// Whether `line` has just the length of a row that the board still lacks.
    pub fn could_use(&self, line: &Line) -> bool {
        let lacks_one = self.missing() == self.geometry.side();
        lacks_one && line.words().count() == self.geometry.side()
    }

    /// Keeps `line` for quoting.
    pub fn quote(&mut self, line: &Line) {
        self.excerpt.keep(line.number, line.raw());
    }

    pub fn read(&mut self, line: &Line) {
        self.quote(line);
        let (size, side, area) = (
            self.geometry.size(),
            self.geometry.side(),
            self.geometry.area(),
        );
        if self.on_line == 0 && self.lines <= side {
            self.rows.truncate(self.lines);
            self.rows.push(Row {
                start: self.tokens.len(),
                len: 0,
            });
        }
        let mut words = line.words();
        while let Some(word) = words.next() {
            if self.total <= area || (self.lines <= side && self.on_line < 2 * side) {
                let value = value_of(word.text, size);
                self.has_dot |= value == Some(0);
                self.tokens.push(value, word.text, word.span);
            }
            let room = if side > 100 {
                area.saturating_sub(self.total + 1)
            } else {
                0
            };
            let (count, bytes) = self.plain_run(words.rest().as_bytes(), room);
            words.pass_over(bytes);
            self.total += 1 + count;
            self.on_line += 1 + count;
        }
        if !line.runs_on && self.on_line > 0 {
            self.end_line();
        }
    }

    /// Reads up to `room` numbers that each follow one space, and gives their count and their bytes.
    fn plain_run(&mut self, text: &[u8], room: usize) -> (usize, usize) {
        let (size, mut at) = (self.geometry.size(), 0);
        let numbers = std::iter::from_fn(|| {
            let (value, width) = leading_number(*text.get(at + 1..)?.first_chunk()?, size)?;
            at += 1 + width as usize;
            Some((value, width))
        });
        let count = self
            .tokens
            .push_spaced(numbers.take(if text.first() == Some(&b' ') { room } else { 0 }));
        (count, at)
    }

    fn end_line(&mut self) {
        if let Some(row) = self.rows.get_mut(self.lines) {
            row.len = self.on_line;
        }
        self.lines += 1;
        self.lines_of_side += usize::from(self.on_line == self.geometry.side());
        self.on_line = 0;
    }

    fn lines_are_rows(&self) -> bool {
        self.lines_of_side * 2 > self.lines
    }

    pub fn into_draft(mut self) -> Draft {
        if self.on_line > 0 {
            self.end_line();
        }
        self.rows.truncate(self.lines);
        let hints = self.hints();
        let (size, side) = (self.geometry.size(), self.geometry.side());
        let by_lines = self.lines == side || self.lines_are_rows();
        let clues = match self.total != side * side && by_lines {
            true => Layer::by_rows(size, self.tokens, self.rows, self.lines, self.header),
            false => Layer::in_order(size, self.tokens, self.total, self.header),
        };
        Draft {
            excerpt: self.excerpt,
            hints,
            ..Draft::new(self.geometry, clues, self.header)
        }
    }

    fn hints(&self) -> Vec<Message> {
        let (side, unreadable) = (self.geometry.side(), self.tokens.unreadable_texts());
        let mut hints = Vec::new();
        // The cells make a square of another size: with a line for each row, or of the size that
        // the header gives as a box's.
        let other = self.total.isqrt();
        let fits = other * other == self.total && (other == self.lines || other * other == side);
        let boxes = u16::try_from(other).ok().and_then(Geometry::usual_box);
        if let Some((rows, cols)) = boxes.filter(|_| fits && other != side && other > 1) {
            let header = if rows == cols {
                format!("{rows}")
            } else {
                format!("{rows}x{cols}")
            };
            hints.push(Message::new(say::hint_header(side, other, header)));
        }
        if !self.has_dot && unreadable.iter().any(|text| &**text == "0") {
            hints.push(Message::new(say::hint_zeros()));
        }
        let is_run = |text: &str| text.len() > 2 && side.is_multiple_of(text.len());
        if unreadable.iter().filter(|text| is_run(text)).count() * 2 > self.total.max(2) {
            hints.push(Message::new(say::hint_spaces()));
        }
        hints
    }
}
