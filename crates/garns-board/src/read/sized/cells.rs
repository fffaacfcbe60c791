//! Gathers the cells of a sized board, and decides which rows they belong to.

use garns_base::{Error, Message, Span};
use garns_rules::Geometry;

use super::numbers::{leading_number, value_of};
use crate::draft::{Draft, Excerpt, Layer, Row, Tokens};
use crate::read::line::{Line, Token};
use crate::read::options::ReadOptions;
use crate::read::overlap;
use crate::say;

/// Memory is reserved in advance for a board of up to this side.
const USUAL_SIDE: usize = 16;
/// Above this side, runs of plain numbers are read by a fast path.
const QUICK_ABOVE_SIDE: usize = 100;

pub(super) struct CellCollector<'a> {
    options: &'a ReadOptions,
    geometry: Geometry,
    header: Span,
    excerpt: Excerpt,
    /// The tokens so far. Most surplus ones are only counted, so that endless input takes no more
    /// memory.
    tokens: Tokens,
    /// The first N + 1 lines.
    rows: Vec<Row>,
    total: usize,
    lines: usize,
    lines_of_side: usize,
    /// The number of tokens so far on the current line, which may come in pieces.
    on_line: usize,
    has_dot: bool,
}

impl<'a> CellCollector<'a> {
    /// Fails if the options contradict the header.
    pub fn new(geometry: Geometry, header: &Line, options: &'a ReadOptions) -> Result<Self, Error> {
        let span = header.trimmed().span;
        let side = geometry.side();
        if let Some(boxes) = &options.boxes
            && boxes.box_shape() != geometry.box_shape()
        {
            return Err(Error::input(span, say::header_gives_boxes()));
        }
        if let Some(symbols) = &options.alphabet
            && symbols.len() != side
        {
            return Err(Error::input(
                span,
                say::alphabet_does_not_fit(symbols.len(), side),
            ));
        }
        let mut excerpt = Excerpt::default();
        excerpt.reserve(side.min(USUAL_SIDE) + 1);
        header.quote_in(&mut excerpt);
        Ok(CellCollector {
            options,
            geometry,
            header: span,
            excerpt,
            tokens: Tokens::with_capacity(side.min(USUAL_SIDE).pow(2)),
            rows: Vec::new(),
            total: 0,
            lines: 0,
            lines_of_side: 0,
            on_line: 0,
            has_dot: false,
        })
    }

    pub fn has_a_row(&self) -> bool {
        self.lines_of_side > 0
    }

    pub fn is_empty(&self) -> bool {
        self.total == 0
    }

    /// The value of a token, 0 for a blank. Only the user's options make the format less strict.
    #[inline]
    fn value_of(&self, text: &str) -> Option<u16> {
        if self.has_own_symbols()
            && let Ok(symbol) = text.parse::<char>()
            && let Some(value) = self.options.value_of(symbol)
        {
            return Some(value);
        }
        if self.options.alphabet.is_some() && text != "." {
            return None;
        }
        value_of(text, self.geometry.size())
    }

    fn has_own_symbols(&self) -> bool {
        self.options.blank.is_some() || self.options.alphabet.is_some()
    }

    pub fn starts_with_cell(&self, line: &Line) -> bool {
        let first = line.words().next();
        first.is_some_and(|word| word.text == "0" || self.value_of(word.text).is_some())
    }

    /// Takes `line` if it is a tidy row of the board: a digit or a dot for each cell, with one
    /// space between them. It is a fast path for [`CellCollector::read`].
    #[inline]
    pub fn read_tidy_row(&mut self, line: &Line) -> bool {
        let (side, bytes) = (self.geometry.side(), line.text().as_bytes());
        let is_due =
            (2..=9).contains(&side) && self.total == self.lines * side && self.lines < side;
        if !is_due
            || self.geometry.layout().is_some()
            || bytes.len() != 2 * side - 1
            || line.column > 1
            || self.has_own_symbols()
            || self.options.avoids_shortcuts
        {
            return false;
        }
        let is_plain = bytes.chunks(2).all(|pair| {
            (pair[0] == b'.' || (b'1'..=b'0' + side as u8).contains(&pair[0]))
                && pair.get(1).is_none_or(|&gap| gap == b' ')
        });
        if !is_plain {
            return false;
        }
        self.quote(line);
        self.rows.truncate(self.lines);
        self.rows.push(Row {
            start: self.total,
            len: side,
        });
        let values = bytes
            .iter()
            .step_by(2)
            .map(|byte| u16::from(byte.saturating_sub(b'0')));
        self.tokens
            .push_row(values, Span::new(line.number, 1, 1), 2);
        self.has_dot |= bytes.contains(&b'.');
        self.total += side;
        self.lines += 1;
        self.lines_of_side += 1;
        true
    }

    pub fn missing(&self) -> usize {
        self.geometry.area().saturating_sub(self.total)
    }

    /// Whether the board is complete, or would be but for short rows.
    pub fn has_all_rows(&self) -> bool {
        self.missing() == 0
            || (self.lines >= self.geometry.height().into() && self.lines_are_rows())
    }

    pub fn is_one_a_line(&self) -> bool {
        self.lines == self.total && self.geometry.side() > 1
    }

    /// Whether `line` has just the length of a row that the board still lacks.
    pub fn could_use(&self, line: &Line) -> bool {
        let due = self.row_length();
        self.missing() == due && line.words().count() == due
    }

    /// The number of cells in the row that the next line should hold.
    fn row_length(&self) -> usize {
        let last = usize::from(self.geometry.height()) - 1;
        self.geometry
            .footprint()
            .row_indexes(self.lines.min(last))
            .len()
    }

    /// Keeps `line` for quoting.
    pub fn quote(&mut self, line: &Line) {
        line.quote_in(&mut self.excerpt);
    }

    pub fn read(&mut self, line: &Line) {
        self.quote(line);
        let (side, area) = (self.geometry.side(), self.geometry.area());
        let (height, width) = (
            self.geometry.height().into(),
            usize::from(self.geometry.width()),
        );
        if self.on_line == 0 && self.lines <= height {
            self.rows.truncate(self.lines);
            self.rows.push(Row {
                start: self.tokens.len(),
                len: 0,
            });
        }
        let holes = self.holes_on(line);
        let mut words = line.words();
        while let Some(word) = words.next() {
            if holes.contains(&word.span)
                || self.geometry.layout().is_some() && self.is_hole_mark(word)
            {
                continue;
            }
            if self.total <= area || (self.lines <= height && self.on_line < 2 * width) {
                let value = self.value_of(word.text);
                self.has_dot |= value == Some(0);
                self.tokens.push(value, word.text, word.span);
            }
            let room = if side > QUICK_ABOVE_SIDE && !self.has_own_symbols() {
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

    /// Whether a word is one of the marks that may stand in the holes between overlapping grids.
    fn is_hole_mark(&self, word: Token) -> bool {
        matches!(word.text, "_" | "-") && self.value_of(word.text).is_none()
    }

    /// Where the holes are on `line`, if it is a whole row of overlapping grids with blanks in them.
    fn holes_on(&self, line: &Line) -> Vec<Span> {
        if self.geometry.layout().is_none() {
            return Vec::new();
        }
        let words: Vec<Token> = line
            .words()
            .take(usize::from(self.geometry.width()) + 1)
            .collect();
        let in_holes =
            overlap::split_row(&words, self.geometry.footprint(), self.lines, |_| false).in_holes;
        if in_holes
            .iter()
            .any(|(_, word)| self.value_of(word.text) != Some(0))
        {
            return Vec::new();
        }
        in_holes.iter().map(|(_, word)| word.span).collect()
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
        self.lines_of_side += usize::from(self.on_line == self.row_length());
        self.lines += 1;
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
        let footprint = self.geometry.footprint();
        let by_lines = self.lines == usize::from(footprint.height()) || self.lines_are_rows();
        let clues = if self.total != footprint.area() && by_lines {
            Layer::by_rows(footprint, self.tokens, self.rows, self.lines, self.header)
        } else {
            Layer::in_order(footprint, self.tokens, self.total, self.header)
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
        // The header may be wrong if the cells form a square of another size. That is likely if
        // each row has a line, or if the header gave the board's side instead of a box's, as `9`
        // above 81 cells does.
        let other = self.total.isqrt();
        let fits = other * other == self.total && (other == self.lines || other * other == side);
        let boxes = u16::try_from(other).ok().and_then(Geometry::usual_box);
        if let Some((rows, cols)) = boxes
            && fits
            && self.geometry.layout().is_none()
            && other != side
            && other > 1
        {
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
        // Whole rows, or the rows of boxes, may have been written without spaces.
        let runs = unreadable
            .iter()
            .filter(|text| text.len() > 2 && side.is_multiple_of(text.len()));
        if runs.count() * 2 > self.total.max(2) {
            hints.push(Message::new(say::hint_spaces()));
        }
        hints
    }
}
