//! The tokens of JSON, and of array literals in Python, C, Java and their kin.

use compact_str::CompactString;
use garns_base::Span;

use crate::read::decode::fold;
use crate::read::line::Line;
use crate::read::spelling::is_cell_char;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Lexeme<'a> {
    Open(char),
    Close(char),
    Comma,
    Colon,
    /// A number or a name.
    Word(&'a str),
    /// What stands between two quotes, with its escapes.
    Quoted(&'a str),
}

/// A place in a line, from which tokens are read.
#[derive(Clone, Copy)]
pub(super) struct Lexer {
    /// The next byte of the raw line.
    pub offset: usize,
    pub column: u32,
    /// Whether that byte is inside `/* … */`.
    in_comment: bool,
}

impl Lexer {
    /// The place of the first character of `line` that has not been blanked out.
    pub fn at_text_of(line: &Line) -> Self {
        let spaces = line.text().len() - line.text().trim_start_matches(' ').len();
        let offset = line.raw().chars().take(spaces).map(char::len_utf8).sum();
        Lexer {
            offset,
            column: line.column.saturating_add(spaces as u32),
            in_comment: false,
        }
    }

    /// Goes to the start of `line`. A comment that was open stays open.
    pub fn start(&mut self, line: &Line) {
        (self.offset, self.column) = (0, line.column);
    }

    /// The next token of the line. Quotes mark strings only `in_brackets`, since outside them they
    /// are apostrophes. It stops before a string that goes on in the line's next piece.
    #[inline]
    pub fn next<'a>(&mut self, line: &'a Line, in_brackets: bool) -> Option<(Lexeme<'a>, Span)> {
        loop {
            let rest = &line.raw()[self.offset..];
            let first = rest.chars().next()?;
            if self.in_comment {
                let end = rest.find("*/");
                self.in_comment = end.is_none();
                self.pass(&rest[..end.map_or(rest.len(), |end| end + 2)]);
                continue;
            }
            let span = Span::new(line.number, self.column, 1);
            let lexeme = match fold(first) {
                bracket @ ('[' | '{' | '(') => Some(Lexeme::Open(bracket)),
                bracket @ (']' | '}' | ')') => Some(Lexeme::Close(bracket)),
                ',' | ';' => Some(Lexeme::Comma),
                ':' => Some(Lexeme::Colon),
                // MiniZinc parts the rows of an array with bars.
                ' ' | '\t'..='\r' | '|' => None,
                '/' if rest.starts_with("/*") => {
                    self.in_comment = true;
                    self.pass("/*");
                    continue;
                }
                '#' | '/' if starts_line_comment(rest) => {
                    self.pass(rest);
                    return None;
                }
                '"' | '\'' if in_brackets => return self.string(line, first),
                _ => return Some(self.word(line, first)),
            };
            self.offset += first.len_utf8();
            self.column = self.column.saturating_add(1);
            if let Some(lexeme) = lexeme {
                return Some((lexeme, span));
            }
        }
    }

    /// Moves past ASCII text of this width, whose opening bracket has been read. It gives the place of
    /// the closing bracket.
    pub fn pass_brackets(&mut self, width: usize, line: &Line) -> Span {
        self.offset += width - 1;
        self.column = self.column.saturating_add(width as u32 - 1);
        Span::new(line.number, self.column - 1, 1)
    }

    /// Moves past `text`, and gives its width.
    #[inline]
    fn pass(&mut self, text: &str) -> u32 {
        let width = if text.len() == 1 {
            1
        } else {
            text.chars().count() as u32
        };
        self.offset += text.len();
        self.column = self.column.saturating_add(width);
        width
    }

    #[inline]
    fn word<'a>(&mut self, line: &'a Line, first: char) -> (Lexeme<'a>, Span) {
        let rest = &line.raw()[self.offset..];
        let after_first = &rest[first.len_utf8()..];
        let length = first.len_utf8() + after_first.find(ends_word).unwrap_or(after_first.len());
        let (word, column) = (&rest[..length], self.column);
        (
            Lexeme::Word(word),
            Span::new(line.number, column, self.pass(word)),
        )
    }

    /// The string that `quote` opens. A quote that is never closed is the start of a word.
    fn string<'a>(&mut self, line: &'a Line, quote: char) -> Option<(Lexeme<'a>, Span)> {
        let inside = &line.raw()[self.offset + quote.len_utf8()..];
        let mut is_escaped = false;
        // Nothing before the first quote or backslash matters, and most strings end there.
        let plain = if quote == '"' {
            memchr::memchr2(b'"', b'\\', inside.as_bytes()).unwrap_or(0)
        } else {
            0
        };
        for (offset, c) in inside[plain..].char_indices() {
            let at = plain + offset;
            if !is_escaped && (c == quote || !quote.is_ascii() && fold(c) == fold(quote)) {
                let column = self.column.saturating_add(1);
                let width = self.pass(&inside[..at]);
                self.offset += quote.len_utf8() + c.len_utf8();
                self.column = self.column.saturating_add(2);
                return Some((
                    Lexeme::Quoted(&inside[..at]),
                    Span::new(line.number, column, width),
                ));
            }
            is_escaped = c == '\\' && !is_escaped;
        }
        if line.runs_on {
            None
        } else {
            Some(self.word(line, quote))
        }
    }
}

/// Whether `rest` starts with `//` or with a `#` that begins a comment. A `#` just before a comma
/// or a closing bracket is a cell that OCR software misread, and `#(` and `#2A(` open arrays in
/// Lisp.
fn starts_line_comment(rest: &str) -> bool {
    rest.starts_with("//")
        || rest.starts_with('#')
            && !rest[1..].starts_with([',', ']', '}', '('])
            && !rest.starts_with("#2A(")
}

#[inline]
fn ends_word(c: char) -> bool {
    matches!(
        fold(c),
        ' ' | '\t'..='\r' | '[' | ']' | '{' | '}' | '(' | ')' | ',' | ';' | ':' | '/' | '|'
    )
}

/// A word with full-width digits and the like made plain.
#[inline]
pub(super) fn text_of_word(word: &str) -> CompactString {
    if word.is_ascii() {
        word.into()
    } else {
        word.chars().map(fold).collect()
    }
}

/// A string with its escapes undone. If it holds only cells, those are made plain.
pub(super) fn text_of_string(quoted: &str) -> CompactString {
    if quoted.contains('\\') {
        serde_json::from_str::<String>(&format!("\"{quoted}\"")).map_or(quoted.into(), Into::into)
    } else if !quoted.is_ascii() && quoted.chars().all(|c| is_cell_char(fold(c))) {
        text_of_word(quoted)
    } else {
        quoted.into()
    }
}
