//! The sized format: a header with the side of a box, the cells, then lines for further rules.

mod cells;
mod directives;
mod header;
mod numbers;

use super::line::Line;
use super::lines::Lines;
use super::{Parser, grid};
use crate::phrase::quoted;
use crate::{Draft, Error, say};
use cells::Cells;
use directives::Directives;
use header::Header;

/// How many blank, comment and title lines may stand between a title and its header.
const TITLE_LINES: usize = 32;

#[derive(Default)]
pub(super) struct Sized {
    /// The last comment or title since the previous board's cells.
    title: String,
}

impl Parser for Sized {
    fn next(&mut self, lines: &mut Lines) -> Option<Result<Draft, Error>> {
        lines.allow_pieces();
        let header = loop {
            let line = lines.next()?;
            match Header::of(&line) {
                Some(header) => break header.geometry().map(|geometry| (geometry, line)),
                None if is_comment(&line) || is_title(&line) => self.note_title(&line),
                None => {
                    let line = line.trimmed();
                    break Err(Error::input(
                        line.span,
                        say::header_expected(quoted(line.text)),
                    ));
                }
            }
        };
        let draft = match header {
            Ok((geometry, line)) => self.board(Cells::new(geometry, &line), lines),
            Err(error) => {
                while lines.peek(0).is_some_and(|line| Header::of(line).is_none()) {
                    lines.next();
                }
                Err(error)
            }
        };
        Some(draft)
    }
}

impl Sized {
    /// Reads up to the next header.
    fn board(&mut self, mut cells: Cells, lines: &mut Lines) -> Result<Draft, Error> {
        let mut directives = Directives::new(std::mem::take(&mut self.title));
        while !header::starts_board(lines, 0, &cells) {
            let Some(line) = lines.next() else { break };
            if line.column > 1 || !(self.skips(&line, &cells, lines) || directives.read(&line)) {
                cells.read(&line);
            } else if directives.is_latest(&line) {
                cells.quote(&line);
            }
        }
        directives.apply(cells.into_draft())
    }

    /// Whether `line` is blank, a comment, or the title of the next board.
    fn skips(&mut self, line: &Line, cells: &Cells, lines: &mut Lines) -> bool {
        // Among the cells, `#` is a speck that a scanner saw, and the line is a row like another.
        let skipped = line.is_blank()
            || (is_comment(line) && cells.has_all_rows())
            || ((is_comment(line) || is_title(line))
                && !cells.could_use(line)
                && header_follows(lines, cells));
        if skipped {
            self.note_title(line);
        }
        skipped
    }

    fn note_title(&mut self, line: &Line) {
        if !line.is_blank() {
            self.title = line
                .raw()
                .trim()
                .trim_start_matches('#')
                .trim_start()
                .to_owned();
        }
    }
}

fn header_follows(lines: &mut Lines, cells: &Cells) -> bool {
    let leads_in = |line: &Line| is_comment(line) || is_title(line) && !is_header(line);
    let header = (0..TITLE_LINES).find(|&distance| !lines.peek(distance).is_some_and(leads_in));
    header.is_some_and(|distance| header::starts_board(lines, distance, cells))
}

pub(super) fn is_header(line: &Line) -> bool {
    Header::of(line).is_some()
}

fn is_comment(line: &Line) -> bool {
    line.text().trim_start().starts_with('#')
}

/// Whether a line is neither cells, however garbled, nor a directive.
fn is_title(line: &Line) -> bool {
    let is_garbled_row =
        line.words().nth(3).is_some() && line.words().all(|word| word.span.width() <= 2);
    !is_row(line) && !is_garbled_row && !directives::is_one(line)
}

/// Whether most of the line's first words are made of digits and dots, and there are enough of
/// them not to be a title such as `No. 12 2024`.
pub(super) fn is_row(line: &Line) -> bool {
    let weigh = |text: &str| match text.chars().filter(|c| c.is_alphabetic()).count() {
        _ if grid::is_date(text) => -1,
        0 if text
            .bytes()
            .all(|byte| byte == b'.' || byte.is_ascii_digit()) =>
        {
            1
        }
        letters => -(letters.clamp(1, 3) as i32),
    };
    line.words()
        .take(16)
        .map(|word| weigh(word.text))
        .sum::<i32>()
        > 0
}
