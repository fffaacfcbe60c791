//! The tokens of JSON, and of array literals in Python, C, Java and their kin.

use crate::Span;
use crate::draft::Excerpt;
use crate::read::decode::fold;
use crate::read::line::Line;
use crate::read::lines::Lines;
use crate::read::spelling::is_cell_char;

pub(super) enum Lexeme {
    Open(char),
    Close(char),
    Comma,
    Colon,
    EndOfLine,
    /// A number, a name, or the content of a string.
    Atom(String),
    /// The string `"null"`.
    QuotedNull,
}

pub(super) struct Lexer {
    line: Line,
    /// The next byte of the raw line, and its column.
    offset: usize,
    column: u32,
    /// Whether the end of the line has been told.
    at_end: bool,
    /// The lines since the last board.
    excerpt: Excerpt,
}

impl Lexer {
    pub fn new() -> Self {
        Lexer {
            line: Line::new(0, b""),
            offset: 0,
            column: 1,
            at_end: true,
            excerpt: Excerpt::default(),
        }
    }

    /// The lines read since the last call, the one in hand included.
    pub fn take_excerpt(&mut self) -> Excerpt {
        let excerpt = std::mem::take(&mut self.excerpt);
        self.excerpt.keep(self.line.number, self.line.raw());
        excerpt
    }

    pub fn has_used_a_line(&self) -> bool {
        self.at_end && self.line.number > 0
    }

    fn rest(&self) -> &str {
        &self.line.raw()[self.offset..]
    }

    fn next_line(&mut self, lines: &mut Lines) -> Option<()> {
        self.line = lines.next()?;
        (self.offset, self.column, self.at_end) = (0, self.line.column, false);
        self.excerpt.keep(self.line.number, self.line.raw());
        Some(())
    }

    /// The next character of this line, which may be in its next piece.
    fn bump(&mut self, lines: &mut Lines) -> Option<char> {
        if self.rest().is_empty() && self.line.runs_on {
            self.next_line(lines)?;
        }
        let c = self.rest().chars().next()?;
        self.offset += c.len_utf8();
        self.column = self.column.saturating_add(1);
        Some(c)
    }

    /// The next token. Outside all brackets a quote is just an apostrophe in a sentence.
    pub fn next(&mut self, lines: &mut Lines, in_brackets: bool) -> Option<(Lexeme, Span)> {
        loop {
            let Some(raw) = self.bump(lines) else {
                if !std::mem::replace(&mut self.at_end, true) {
                    return Some((
                        Lexeme::EndOfLine,
                        Span::new(self.line.number, self.column, 0),
                    ));
                }
                self.next_line(lines)?;
                continue;
            };
            let (line, column) = (self.line.number, self.column - 1);
            let lexeme = match fold(raw) {
                c if c.is_whitespace() => continue,
                c @ ('[' | '{' | '(') => Lexeme::Open(c),
                c @ (']' | '}' | ')') => Lexeme::Close(c),
                ',' | ';' => Lexeme::Comma,
                ':' => Lexeme::Colon,
                '/' if self.rest().starts_with('*') => {
                    self.skip_block_comment(lines)?;
                    continue;
                }
                c if c == '#' && !self.rest().starts_with([',', ']', '}'])
                    || c == '/' && self.rest().starts_with('/') =>
                {
                    while self.bump(lines).is_some() {}
                    continue;
                }
                quote @ ('"' | '\'') if in_brackets && self.closes(quote) => {
                    let text = self.string(raw, lines);
                    let width = self.column.saturating_sub(column + 2);
                    let lexeme = if text == "null" {
                        Lexeme::QuotedNull
                    } else {
                        Lexeme::Atom(text)
                    };
                    return Some((lexeme, Span::new(line, column + 1, width)));
                }
                first => Lexeme::Atom(self.word(first)),
            };
            return Some((
                lexeme,
                Span::new(line, column, self.column.saturating_sub(column)),
            ));
        }
    }

    fn closes(&self, quote: char) -> bool {
        self.line.runs_on || self.rest().contains(|c| fold(c) == quote)
    }

    fn skip_block_comment(&mut self, lines: &mut Lines) -> Option<()> {
        self.bump(lines);
        loop {
            match self.bump(lines) {
                Some('*') if self.rest().starts_with('/') => return self.bump(lines).map(drop),
                Some(_) => {}
                None => self.next_line(lines)?,
            }
        }
    }

    fn word(&mut self, first: char) -> String {
        let ends = |c| {
            let c = fold(c);
            c.is_whitespace() || "[]{}(),;:/".contains(c)
        };
        let rest = self.rest();
        let rest = &rest[..rest.find(ends).unwrap_or(rest.len())];
        let word: String = [first].into_iter().chain(rest.chars().map(fold)).collect();
        self.offset += rest.len();
        self.column = self.column.saturating_add(word.chars().count() as u32 - 1);
        word
    }

    /// The rest of a string. What passes the limit of a line is dropped.
    fn string(&mut self, opening: char, lines: &mut Lines) -> String {
        let closes = |c| c == opening || !opening.is_ascii() && fold(c) == fold(opening);
        let (mut text, mut escaped) = (String::new(), false);
        while let Some(c) = self.bump(lines).filter(|&c| escaped || !closes(c)) {
            escaped = c == '\\' && !escaped;
            if text.len() < crate::limits::LINE_BYTES {
                text.push(c);
            }
        }
        if text.chars().all(|c| is_cell_char(fold(c))) {
            return text.chars().map(fold).collect();
        }
        match text.contains('\\') {
            true => serde_json::from_str(&format!("\"{text}\"")).unwrap_or(text),
            false => text,
        }
    }
}
