//! Builds values out of tokens. A board is handed out as soon as its bracket closes, so that a
//! long list of boards takes no more memory than one.

use compact_str::CompactString;
use garns_base::{Error, Span, limits};

use super::frame::Frame;
use super::lexer::{Lexeme, text_of_string, text_of_word};
use super::square::Square;
use super::tree::{Node, Value};
use super::{arrays, boards_in, garns, opening};
use crate::draft::{Draft, Excerpt};
use crate::read::kind::LineKind;
use crate::read::line::Line;
use crate::read::one_line::names_puzzle;
use crate::read::setting::Setting;
use crate::read::{Bounds, Results, spelling};
use crate::say;

/// Memory is bounded by a limit on the number of values. A long string counts as one more value for
/// every this many bytes.
const BYTES_PER_VALUE: usize = 64;
/// A very long row that has been packed to save memory counts as this many values.
const VALUES_PER_PACKED_ROW: usize = 64;

#[derive(Default)]
pub(super) struct Parser {
    /// The brackets that are still open, from the outermost to the innermost.
    open: Vec<Frame>,
    /// How many values the open brackets hold.
    held: usize,
    /// The lines since the last board.
    pub excerpt: Excerpt,
    /// The bounds of the results that are items of a list.
    pub item_bounds: Vec<Bounds>,
    /// The bounds of the latest item of a list. Those of the next item are derived from them.
    pub latest: Bounds,
}

impl Parser {
    pub fn is_closed(&self) -> bool {
        self.open.is_empty()
    }

    /// Takes the next token, and adds to `results` what it completes. Fails at a limit.
    #[inline]
    pub fn take(
        &mut self,
        lexeme: Lexeme,
        span: Span,
        setting: &Setting,
        results: &mut Results,
    ) -> Result<(), Error> {
        match (lexeme, self.open.last_mut()) {
            (Lexeme::Open(bracket), parent) => {
                let key = parent.and_then(|parent| parent.next_key.take());
                self.open.push(Frame::new(bracket, span, key, self.held));
                if self.open.len() > limits::NESTING {
                    return Err(Error::limit(say::nested_too_deep(limits::NESTING)).at(span));
                }
            }
            (_, None) => {}
            (Lexeme::Close(bracket), Some(frame)) if frame.is_closed_by(bracket) => {
                self.close(span, setting, results);
            }
            (Lexeme::Close(bracket), Some(frame)) => {
                let cause = say::wrong_bracket(bracket, frame.bracket, frame.span.line());
                results.push_back(Err(Error::input(span, cause)));
                self.abandon();
            }
            (Lexeme::Colon, Some(frame)) => frame.make_key(),
            (Lexeme::Comma, Some(frame)) => {
                frame.last_comma = span;
                // Nothing between two commas is an empty cell.
                if std::mem::replace(&mut frame.expects_value, true) {
                    let value = Value::Atom(CompactString::default());
                    frame.items.push(Node {
                        key: None,
                        span,
                        value,
                    });
                    self.held += 1;
                }
            }
            (Lexeme::Word(word), _) => self.add(Value::Atom(text_of_word(word)), span),
            (Lexeme::Quoted("null"), _) => self.add(Value::QuotedNull, span),
            (Lexeme::Quoted(string), _) => {
                self.held += string.len() / BYTES_PER_VALUE;
                self.add(Value::Atom(text_of_string(string)), span);
                if string.len() >= arrays::SHORTEST_REMNANT && self.may_stream() {
                    let closing_quote = span.end().with_width(1);
                    self.stream_string(closing_quote, setting, results);
                }
            }
        }
        if self.held > limits::NESTED_VALUES {
            return Err(Error::limit(say::too_many_values(limits::NESTED_VALUES)).at(span));
        }
        Ok(())
    }

    /// Whether the [`Square`] fast path may be tried on the list that has just opened. It is not
    /// used under the key `grid`, because the f-puzzles reader needs that list's items.
    pub fn may_take_square(&self, setting: &Setting) -> bool {
        let key = self.open.last().and_then(|list| list.key.as_deref());
        setting.is_data
            && !setting.options.avoids_shortcuts
            && setting.options.side().is_none()
            && matches!(setting.options.blank, None | Some('0'))
            && key.is_none_or(|key| key != "grid" && names_puzzle(key))
    }

    /// Ends the list that has just opened, whose whole text is `square`.
    pub fn take_square(
        &mut self,
        square: Square,
        closing: Span,
        setting: &Setting,
        results: &mut Results,
    ) {
        if let Some(list) = self.open.last_mut() {
            list.square = Some(square);
        }
        self.close(closing, setting, results);
    }

    #[inline]
    fn add(&mut self, value: Value, span: Span) {
        if let Some(frame) = self.open.last_mut() {
            let key = frame.next_key.take();
            frame.items.push(Node { key, span, value });
            frame.expects_value = false;
            self.held += 1;
        }
    }

    /// Hands out the string that was just added to a list, if it is a board.
    fn stream_string(&mut self, closing_quote: Span, setting: &Setting, results: &mut Results) {
        let Some(list) = self.open.last_mut() else {
            return;
        };
        let Some(string) = list.items.last() else {
            return;
        };
        let boards = boards_in(string, setting, true);
        if !boards.is_empty() {
            list.items.pop();
            self.hand_out(boards, closing_quote, results);
        }
    }

    /// Ends the innermost bracket. Its value is handed out if it is a board, and otherwise becomes an
    /// item of the bracket around it.
    fn close(&mut self, bracket: Span, setting: &Setting, results: &mut Results) {
        let Some(mut frame) = self.open.pop() else {
            return;
        };
        if frame.had_boards && !frame.is_object {
            report_items_without_board(&mut frame, results);
            self.end_items_before(bracket, results);
        }
        let (held_before, had_boards) = (frame.held_before, frame.had_boards);
        let mut node = frame.into_node();
        if self.may_stream() {
            let boards = boards_in(&node, setting, !self.is_closed());
            if had_boards || !boards.is_empty() {
                self.held = held_before;
                self.hand_out(boards, bracket, results);
                if had_boards && self.is_closed() {
                    self.latest.syntax_end = Span::after_line(bracket.line());
                } else if had_boards {
                    self.latest.syntax_end = bracket.end();
                }
                return;
            }
        }
        let Some(parent) = self.open.last_mut() else {
            self.held = 0;
            return results.extend(arrays::without_board(&node).map(Err));
        };
        if garns::holds_rows(parent.key.as_deref()) && garns::pack(&mut node) {
            self.held = held_before + VALUES_PER_PACKED_ROW;
        }
        self.held += 1;
        parent.expects_value = false;
        parent.had_boards |= had_boards;
        parent.items.push(node);
    }

    /// Whether a value that ends here may be handed out as a board at once. Inside an object it must
    /// wait for the other keys, unless it is an item of a list of puzzles.
    fn may_stream(&self) -> bool {
        match &self.open[..] {
            [object, list] if object.is_object => {
                !list.is_object && arrays::names_collection(list.key.as_deref())
            }
            frames => !frames.iter().any(|frame| frame.is_object),
        }
    }

    /// Adds `boards`, whose text ends with `last`, to the results, and frees the items that the
    /// enclosing list has held so far.
    fn hand_out(&mut self, boards: Vec<Result<Draft, Error>>, last: Span, results: &mut Results) {
        let Some(list) = self.open.last_mut() else {
            return results.extend(boards);
        };
        if !list.had_boards {
            self.latest.syntax_end = self.latest.syntax_end.max(list.span.end());
        }
        report_items_without_board(list, results);
        (list.had_boards, list.expects_value) = (true, false);
        self.held = list.held_before;
        let comma = list.last_comma;
        self.end_items_before(comma, results);
        results.extend(boards);
        self.end_items_before(last.end(), results);
    }

    /// Gives bounds to the results that have none yet. They are items of a list, and end before
    /// `next`.
    fn end_items_before(&mut self, next: Span, results: &Results) {
        self.latest.end = next.with_width(0);
        self.item_bounds.resize(results.len(), self.latest);
    }

    /// Gives the new boards the source lines that their findings will quote. The next excerpt starts
    /// with the current `line`, since another board may begin on it.
    pub fn quote_in(&mut self, results: &mut Results, line: &Line) {
        for draft in results.iter_mut().flatten() {
            draft.excerpt = self.excerpt.clone();
        }
        self.excerpt.clear();
        line.quote_in(&mut self.excerpt);
    }

    /// Drops the open brackets, and returns an error that one was never closed. It names the
    /// outermost one that has given no board, if there is such a one.
    pub fn abandon(&mut self) -> Option<Error> {
        self.held = 0;
        let frames = std::mem::take(&mut self.open);
        let frame = frames
            .iter()
            .find(|frame| !frame.had_boards)
            .or(frames.first())?;
        Some(Error::input(frame.span, say::never_closed(frame.bracket)))
    }

    /// Whether the first line of `window` cannot continue the open brackets. In that case a closing
    /// bracket was lost, or the text was cut off.
    pub fn ends_before(&self, window: &[Line]) -> bool {
        let (Some(outer), Some(inner), Some(line)) =
            (self.open.first(), self.open.last(), window.first())
        else {
            return true;
        };
        let text = line.text().trim_start();
        if !text.starts_with(['[', '{', '(']) {
            return !inner.is_object && is_other_text(text, inner, window);
        }
        if inner.is_object {
            // The next record of JSON Lines may follow one that was cut off after a key.
            let is_next_record =
                line.text().starts_with("{\"") && outer.span.line() + 1 == line.number;
            return inner.next_key.is_none() || is_next_record && outer.span.column() == 1;
        }
        // The next record may also follow one that was cut off inside its list of cells.
        if text.starts_with('{') && outer.is_object && outer.span.line() + 1 == line.number {
            let is_in_cells = inner.items.first().is_none_or(|item| !item.is_object());
            return line.text().starts_with("{\"")
                && is_in_cells
                && self.open.len() + inner.items.len() > 2;
        }
        // A whole new board cannot start inside a list of cells or of rows. But a wide row looks like a
        // flat board.
        let width = inner.items.first().map_or(0, |row| row.children().len());
        let may_be_row = width >= opening::SHORTEST_FLAT_LIST
            && !text.starts_with("[[")
            && !text.starts_with("{\"");
        holds_cells_or_rows(inner) && !may_be_row && opening::opens(window)
    }
}

fn holds_cells_or_rows(frame: &Frame) -> bool {
    let mut first_items = frame.items.iter().take(2);
    first_items.any(|item| match item.text() {
        Some(text) => !text.is_empty() && text != "null" && spelling::is_cell(text),
        None => arrays::is_row(item) && !item.children().iter().any(Node::is_object),
    })
}

/// Whether a line that starts with no bracket is a title, a statement or another format's board.
fn is_other_text(text: &str, list: &Frame, window: &[Line]) -> bool {
    if text.starts_with([']', '}', ')', ',', '"', '\'', '/', '#', '*']) {
        return false;
    }
    let first_word = text
        .split([' ', ',', '(', '[', ']'])
        .next()
        .unwrap_or_default();
    if opening::is_type_name(first_word) && !text.contains('=')
        || spelling::is_blank(first_word) && first_word.len() > 2
    {
        return false;
    }
    let follows_list =
        !list.expects_value && list.items.last().is_none_or(|item| item.text().is_none());
    match LineKind::of(text) {
        LineKind::Text => {
            follows_list || !text.contains(',') && !text.contains('"') || opening::opens(window)
        }
        LineKind::Symbols => follows_list,
        _ => false,
    }
}

/// Empties a list of boards, with an error for each item that looks like a record but gave no board.
fn report_items_without_board(list: &mut Frame, results: &mut Results) {
    for item in list.items.drain(..) {
        let is_record = match item.text() {
            Some(text) => {
                matches!(text, "null" | "None") || text.len() > 4 && spelling::is_cell_text(text)
            }
            None => !item.children().is_empty() || item.is_object(),
        };
        if is_record {
            results.push_back(Err(Error::input(item.span, say::record_without_board())));
        }
    }
}
