//! Hands text to the XML parser one piece at a time, and knows where each piece stood.
//!
//! A piece runs from one `<` to the next. XML allows no `<` inside a tag, so a tag that is still
//! open at the end of its piece is damaged. The feed closes it there. Otherwise one lost quote
//! would make the parser swallow the rest of the file.

use std::io::{self, BufRead, BufReader, Read};

use garns_base::{Span, limits};
use quick_xml::parser::{ElementParser, Parser};

use crate::draft::Excerpt;
use crate::read::decode::Input;
use crate::read::line::Line;

/// A line is quoted in findings only if a piece starts within this many of its bytes.
const QUOTED_BYTES: usize = 4096;

pub(super) struct Feed<'a> {
    input: BufReader<Input<'a>>,
    /// The current piece, as the file has it. It may hold line breaks.
    piece: Line,
    /// Where the current piece starts.
    start: Span,
    /// The text before the piece on its first line, unless that is too long to quote.
    line_so_far: Option<String>,
    /// The piece as the parser gets it, and how many bytes of that the parser has used.
    text: String,
    used: usize,
    /// Whether the tag of this piece had to be closed.
    pub is_damaged: bool,
    /// The bytes read since the caller last reset this to 0. Once it passes the limit on a line's
    /// length, the feed acts as if the input had ended.
    pub bytes_read: usize,
}

impl<'a> Feed<'a> {
    pub fn new(input: Input<'a>) -> Self {
        Feed {
            input: BufReader::new(input),
            piece: Line::new(1, b""),
            start: Span::new(1, 1, 0),
            line_so_far: Some(String::new()),
            text: String::new(),
            used: 0,
            is_damaged: false,
            bytes_read: 0,
        }
    }

    /// The part of the piece that the parser has not used. After a tag, it is the text that follows.
    pub fn rest(&self) -> &str {
        self.piece.text().get(self.used..).unwrap_or_default()
    }

    /// The place of the first `part` in the piece, or else that of the piece.
    pub fn span_of(&self, part: &str) -> Span {
        let offset = self.piece.text().find(part).unwrap_or(0);
        let start = after(self.start, &self.piece.text()[..offset]);
        let width = part.chars().take_while(|c| !is_break(*c)).count();
        Span::new(start.line(), start.column(), width as u32)
    }

    /// The place of the piece's `<`.
    pub fn tag_span(&self) -> Span {
        self.span_of("<")
    }

    /// The place just after the tag that the parser has read.
    pub fn end_of_tag(&self) -> Span {
        let text = self.piece.text();
        after(
            self.start,
            text[..text.len() - self.rest().len()].trim_end(),
        )
    }

    /// The place just after the last of the piece's text.
    pub fn end_of_text(&self) -> Span {
        after(self.start, self.piece.text().trim_end())
    }

    pub fn into_input(self) -> Input<'a> {
        self.input.into_inner()
    }

    /// The lines of the piece, for quoting.
    pub fn excerpt(&self) -> Excerpt {
        let mut excerpt = Excerpt::default();
        let text = self.piece.raw().replace("\r\n", "\n");
        let mut lines = text.split(is_break).zip(self.start.line()..);
        if let (Some((first, number)), Some(before)) = (lines.next(), &self.line_so_far) {
            excerpt.keep(number, format!("{before}{first}"));
        }
        for (line, number) in lines {
            excerpt.keep(number, line);
        }
        excerpt
    }

    fn next_piece(&mut self) -> io::Result<()> {
        self.move_past_piece();
        let bytes = self.read_piece()?;
        self.piece = Line::new(self.start.line(), &bytes);
        let ending = missing_ending(self.piece.text());
        self.text = [self.piece.text(), ending].concat();
        self.is_damaged = !ending.is_empty();
        self.used = 0;
        Ok(())
    }

    fn move_past_piece(&mut self) {
        let text = self.piece.raw();
        self.start = after(self.start, text);
        match (text.rsplit_once(is_break), &mut self.line_so_far) {
            (Some((_, last_line)), _) => self.line_so_far = Some(last_line.to_owned()),
            (None, Some(line)) if line.len() + text.len() <= QUOTED_BYTES => line.push_str(text),
            (None, _) => self.line_so_far = None,
        }
    }

    fn read_piece(&mut self) -> io::Result<Vec<u8>> {
        let mut piece = Vec::new();
        while self.bytes_read <= limits::LINE_BYTES {
            let buffer = self.input.fill_buf()?;
            let next_tag = memchr::memchr_iter(b'<', buffer).find(|&at| piece.len() + at > 0);
            let length = next_tag.unwrap_or(buffer.len());
            piece.extend_from_slice(&buffer[..length]);
            self.input.consume(length);
            self.bytes_read += length;
            if next_tag.is_some() || length == 0 {
                break;
            }
        }
        Ok(piece)
    }
}

/// What would close the tag that `piece` starts with. It is empty if nothing is missing.
fn missing_ending(piece: &str) -> &'static str {
    if piece.starts_with("<?") {
        return if piece.contains("?>") { "" } else { "?>" };
    }
    // A comment, a CDATA section or a DOCTYPE may well hold a `<`.
    if !piece.starts_with('<') || piece.starts_with("<!") {
        return "";
    }
    let mut tag = ElementParser::default();
    if tag.feed(piece.as_bytes()).is_some() {
        return "";
    }
    match tag {
        ElementParser::Outside => ">",
        ElementParser::SingleQ => "'>",
        ElementParser::DoubleQ => "\">",
    }
}

fn is_break(c: char) -> bool {
    matches!(c, '\n' | '\r')
}

/// The place just after `text`, which stands at `start`.
fn after(start: Span, text: &str) -> Span {
    let Some((_, last_line)) = text.rsplit_once(is_break) else {
        let column = start.column().saturating_add(text.chars().count() as u32);
        return Span::new(start.line(), column, 0);
    };
    let breaks = text.matches(is_break).count() - text.matches("\r\n").count();
    let column = 1 + last_line.chars().count() as u32;
    Span::new(start.line() + breaks as u64, column, 0)
}

impl BufRead for Feed<'_> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        if self.used == self.text.len() {
            self.next_piece()?;
        }
        // The first piece may have been a byte-order mark alone, which decodes to nothing.
        if self.text.is_empty() {
            self.next_piece()?;
        }
        Ok(&self.text.as_bytes()[self.used..])
    }

    fn consume(&mut self, bytes: usize) {
        self.used += bytes;
    }
}

impl Read for Feed<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.fill_buf()?.read(buffer)?;
        self.consume(length);
        Ok(length)
    }
}
