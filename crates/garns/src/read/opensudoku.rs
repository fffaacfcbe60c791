//! OpenSudoku's XML: a `game` element for each board. Entities are never expanded.

use std::io::{self, BufRead, Read};

use itertools::Itertools;
use quick_xml::events::{BytesStart, Event};

use super::build::{Context, Sparse, Written};
use super::line::{Line, Token};
use super::lines::Lines;
use super::{Parser, ReadOptions};
use crate::phrase::{count, escaped, quoted};
use crate::{Cell, Draft, Error, Geometry, Span, limits, say};

pub(super) fn is_xml(sample: &[Line]) -> bool {
    let opens = |line: &Line| {
        let text = line.text().trim_start();
        ["<?xml", "<!DOCTYPE", "<opensudoku", "<ksudoku"]
            .iter()
            .any(|tag| text.starts_with(tag))
    };
    sample.iter().take(4).any(opens)
}

pub(super) struct OpenSudoku {
    options: ReadOptions,
    /// The line in hand, and how many of its bytes are used.
    line: Line,
    used: usize,
    depth: usize,
    ended: bool,
}

impl OpenSudoku {
    pub fn new(options: ReadOptions) -> Self {
        OpenSudoku {
            options,
            line: Line::new(1, b""),
            used: 1,
            depth: 0,
            ended: false,
        }
    }

    fn next_game(&mut self, lines: &mut Lines) -> Result<Option<Result<Draft, Error>>, Error> {
        let mut buffer = Vec::new();
        loop {
            let mut feed = Feed {
                seen: vec![self.line.clone()],
                used: self.used,
                lines,
                bytes: 0,
            };
            let mut xml = quick_xml::Reader::from_reader(&mut feed);
            let config = xml.config_mut();
            (
                config.check_end_names,
                config.allow_unmatched_ends,
                config.allow_dangling_amp,
            ) = (false, true, true);
            let event = loop {
                buffer.clear();
                match xml.read_event_into(&mut buffer) {
                    Ok(
                        event @ (Event::Start(_) | Event::Empty(_) | Event::End(_) | Event::Eof),
                    ) => {
                        break Ok(event.into_owned());
                    }
                    Ok(_) => {}
                    Err(error) => break Err(error.to_string()),
                }
            };
            let Feed {
                seen, used, bytes, ..
            } = feed;
            (self.line, self.used) = (seen[seen.len() - 1].clone(), used);
            let here = Span::new(self.line.number, self.line.column, 0);
            if bytes > limits::LINE_BYTES * 2 {
                return Err(Error::limit(say::line_too_long(limits::LINE_BYTES)).at(here));
            }
            match event.map_err(|cause| Error::input(here, say::bad_xml(escaped(&cause))))? {
                Event::Eof if self.depth == 0 => return Ok(None),
                Event::Eof => return Err(Error::input(here, say::cut_off())),
                Event::End(_) => self.depth = self.depth.saturating_sub(1),
                ref event @ (Event::Start(ref tag) | Event::Empty(ref tag)) => {
                    let name = tag.name().as_ref().to_ascii_lowercase();
                    if self.depth == 0 && !name.starts_with("opensudoku") {
                        return Err(Error::input(here, say::format_not_read(quoted(&name))));
                    }
                    self.depth += usize::from(matches!(event, Event::Start(_)));
                    if name == "game" {
                        return Ok(Some(self.game(tag, &seen, here)));
                    }
                }
                _ => {}
            }
        }
    }

    fn game(&self, tag: &BytesStart, seen: &[Line], here: Span) -> Result<Draft, Error> {
        let data = tag.try_get_attribute("data").ok().flatten();
        let data = data
            .ok_or_else(|| Error::input(here, say::missing_key("data")))?
            .value;
        // The value's own place: its last occurrence before the end of the tag.
        let found = seen.iter().rev().find_map(|line| {
            let end = if line.number == self.line.number {
                self.used
            } else {
                usize::MAX
            };
            let at = line
                .text()
                .get(..end)
                .unwrap_or(line.text())
                .rfind(data.trim())?;
            Some((line, line.token(&line.text()[at..at + data.trim().len()])))
        });
        let value = found.map_or(
            Token {
                text: data.trim(),
                span: here,
            },
            |(_, token)| token,
        );
        let mut draft = match value.text.starts_with("version") {
            true => saved_game(value)?,
            false => {
                let context = Context::new(&self.options, 9, value.span);
                context.draft(&Written::Run(value.chars().take(1024).collect()), None)?
            }
        };
        if let Some((line, _)) = found {
            draft.excerpt.keep(line.number, line.raw());
        }
        Ok(draft)
    }
}

/// The app's own export: a version line, then `value|notes|editable|` for each cell.
fn saved_game(data: Token) -> Result<Draft, Error> {
    let body = data
        .text
        .trim_start_matches(|c: char| c.is_alphabetic() || ": ".contains(c));
    let body = body
        .trim_start_matches(|c: char| c.is_ascii_digit())
        .trim_start_matches("&#10;");
    let cells = body.split('|').map(str::trim).tuples().collect_vec();
    if cells.len() != 81 {
        return Err(Error::input(
            data.span,
            say::wrong_cell_count(count(cells.len(), say::cells()), 9u16),
        ));
    }
    let mut board = Sparse::new(Geometry::new(9)?, data.span);
    for (index, (value, _notes, editable)) in cells.into_iter().enumerate() {
        board.put(
            Cell::at(index, 9),
            if value == "0" { "" } else { value },
            data.span,
            editable == "0",
        )?;
    }
    Ok(board.into_draft())
}

impl Parser for OpenSudoku {
    fn next(&mut self, lines: &mut Lines) -> Option<Result<Draft, Error>> {
        lines.allow_pieces();
        if self.ended {
            return None;
        }
        let next = self.next_game(lines);
        self.ended = next.is_err();
        next.unwrap_or_else(|error| Some(Err(error)))
    }
}

/// Gives the XML parser the lines for one tag, and remembers them.
struct Feed<'a, 'b> {
    lines: &'a mut Lines<'b>,
    /// Never empty. The last is in hand.
    seen: Vec<Line>,
    /// Bytes used of the line in hand, whose line break counts as one.
    used: usize,
    bytes: usize,
}

impl BufRead for Feed<'_, '_> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        let line = &self.seen[self.seen.len() - 1];
        if self.used >= line.text().len() + usize::from(!line.runs_on) {
            let next = (self.bytes <= limits::LINE_BYTES * 2)
                .then(|| self.lines.next())
                .flatten();
            let Some(next) = next else { return Ok(&[]) };
            self.bytes += next.raw().len() + size_of::<Line>();
            self.seen.push(next);
            self.used = 0;
        }
        let rest = &self.seen[self.seen.len() - 1].text().as_bytes()[self.used..];
        Ok(if rest.is_empty() { b"\n" } else { rest })
    }

    fn consume(&mut self, bytes: usize) {
        self.used += bytes;
    }
}

impl Read for Feed<'_, '_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let read = self.fill_buf()?.read(buffer)?;
        self.consume(read);
        Ok(read)
    }
}
