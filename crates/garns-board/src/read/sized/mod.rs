//! The sized format: a header with the side of a box, the cells, then lines for further rules.

mod cells;
mod directives;
mod header;
mod layout;
mod marks;
mod numbers;
mod start;

use garns_base::Error;

use super::guesser::Guesser;
use super::kind::{self, LineKind};
use super::line::Line;
use super::lines::Lines;
use super::options::ReadOptions;
use super::{keywords, leftover};
use crate::draft::Draft;
use cells::CellCollector;
use directives::Directives;
use header::Header;
pub(super) use start::{Before, starts_here};

/// How many blank, comment and title lines may stand between a title and its header.
const TITLE_LINES: usize = 32;
/// While one sized board is read, the search for a following board in another format runs at most
/// this many times.
const MOST_LOOKS: usize = 8;
/// Only this many words at the start of a line are used to judge whether it is a row.
const WORDS_WEIGHED: usize = 16;

/// Reads the board whose header is the next line. It also gives the title of the board after it,
/// preceded by any earlier lines there that may be rules.
pub(super) fn read(
    lines: &mut Lines,
    title: Option<&Line>,
    before: &Before,
    guesser: &Guesser,
) -> (Result<Draft, Error>, Vec<Line>) {
    let options = &guesser.setting.options;
    let cells = lines.next().and_then(|line| {
        let geometry = Header::of(&line)?.geometry();
        let geometry = geometry.and_then(|single| layout::with_layout(single, lines, options));
        Some(geometry.and_then(|geometry| CellCollector::new(geometry, &line, options)))
    });
    let cells = match cells.unwrap_or_else(|| Err(super::no_board())) {
        Ok(cells) => cells,
        Err(error) => {
            while lines.peek(0).is_some_and(|line| !is_header(line)) {
                lines.next();
            }
            return (Err(error), Vec::new());
        }
    };
    let title = title.map_or("", |line| line.raw().trim());
    let mut board = BoardReader {
        cells,
        directives: Directives::new(title.trim_start_matches('#').trim_start().to_owned()),
        has_neighbour: before.last_board.is_some(),
        guesser,
        follows_gap: false,
        looks: 0,
        next_titles: Vec::new(),
    };
    board.read_lines(lines);
    (
        board.directives.apply(board.cells.into_draft()),
        board.next_titles,
    )
}

struct BoardReader<'a> {
    cells: CellCollector<'a>,
    directives: Directives,
    guesser: &'a Guesser,
    /// Whether another board came before this one.
    has_neighbour: bool,
    /// Whether the last line was blank or a comment.
    follows_gap: bool,
    /// How often a board in another format has been looked for.
    looks: usize,
    next_titles: Vec<Line>,
}

impl BoardReader<'_> {
    /// Reads up to the next board.
    fn read_lines(&mut self, lines: &mut Lines) {
        while let Some(line) = lines.peek(0) {
            if self.cells.read_tidy_row(line) {
                self.follows_gap = false;
                lines.advance(1);
                continue;
            }
            if header::starts_board(lines, 0, &self.cells) || self.other_format_follows(lines) {
                return;
            }
            let last_of_board = lines.last_taken;
            let Some(line) = lines.next() else { return };
            let touches_board = !self.follows_gap && !lines.peek(0).is_some_and(is_header);
            self.follows_gap = line.column == 1 && self.is_no_part(&line, lines);
            if self.follows_gap && touches_board && keywords::names_a_rule(&line) {
                self.directives.add(&line);
            } else if self.follows_gap {
                lines.last_taken = last_of_board;
                if !line.is_blank() {
                    self.next_titles.retain(keywords::is_rule_or_title);
                    self.next_titles.push(line);
                }
            } else if line.column == 1 && keywords::is_directive(&line) {
                self.directives.add(&line);
                self.cells.quote(&line);
            } else {
                self.cells.read(&line);
            }
        }
        // Trying to take another line makes the stream report any pending read error.
        lines.next();
    }

    /// Whether `line` is blank, a comment, or the title of the next board.
    fn is_no_part(&self, line: &Line, lines: &mut Lines) -> bool {
        // Before the board is complete, a leading `#` may be a cell that OCR software misread.
        if line.is_blank() || starts_with_hash(line) && self.cells.has_all_rows() {
            return true;
        }
        let is_rule_as_title = self.cells.has_all_rows() && is_title_of_next(line, lines);
        (starts_with_hash(line) || is_title(line) || is_rule_as_title)
            && !self.cells.could_use(line)
            && header_follows(lines, &self.cells)
    }

    /// Whether a whole board that has no header starts on the next line.
    fn other_format_follows(&mut self, lines: &mut Lines) -> bool {
        let Some(line) = lines.peek(0) else {
            return false;
        };
        if self.looks == MOST_LOOKS
            || line.is_blank()
            || line.column > 1
            || starts_with_hash(line)
            || keywords::is_directive(line)
        {
            return false;
        }
        let looks_like_row = self.cells.starts_with_cell(line);
        if self.cells.is_empty() || !self.cells.has_all_rows() && looks_like_row {
            return false;
        }
        let is_parted = self.follows_gap || line.kind() == LineKind::Text;
        let may_have_ended = self.cells.has_all_rows() || is_parted && self.cells.has_a_row();
        if !may_have_ended {
            return false;
        }
        self.looks += 1;
        let window = lines.window();
        let length = window.iter().take_while(|line| !is_header(line)).count();
        // If this is the file's only board, rows that follow it with no gap are surplus rows.
        let is_alone = !self.has_neighbour && length == window.len();
        if is_alone && looks_like_row && !self.follows_gap {
            return false;
        }
        let boards = self.guesser.boards_ahead(&window[..length], 1);
        boards.iter().any(|board| board.is_whole)
    }
}

/// Whether `line`, which was just taken, is a one-word title with its header straight below.
fn is_title_of_next(line: &Line, lines: &mut Lines) -> bool {
    keywords::may_be_title(line) && lines.peek(0).is_some_and(is_header)
}

fn header_follows(lines: &mut Lines, cells: &CellCollector) -> bool {
    for distance in 0..TITLE_LINES {
        match lines.peek(distance) {
            Some(line) if starts_with_hash(line) || is_title(line) && !is_header(line) => {}
            _ => return header::starts_board(lines, distance, cells),
        }
    }
    false
}

pub(super) fn is_header(line: &Line) -> bool {
    Header::of(line).is_some()
}

/// Whether the first line of `window` is one of the comments above a header. A grid inside such
/// comments is not read as a board.
pub(super) fn is_comment_above_header(window: &[Line]) -> bool {
    let mut below = window
        .iter()
        .skip_while(|line| starts_with_hash(line) || line.is_blank());
    starts_with_hash(&window[0]) && below.next().is_some_and(is_header)
}

fn starts_with_hash(line: &Line) -> bool {
    line.text().trim_start().starts_with('#')
}

/// Whether `line` is a title: it is not a row of cells, even a garbled one, nor a directive or a
/// link.
fn is_title(line: &Line) -> bool {
    let is_garbled_row =
        line.words().nth(3).is_some() && line.words().all(|word| word.span.width() <= 2);
    !is_mostly_cells(line)
        && !is_garbled_row
        && !keywords::is_directive(line)
        && !leftover::could_be_cells(line, &ReadOptions::new())
        && !super::links::starts_on(line)
}

/// Whether most of the line's first words are made of digits and dots, and there are enough of
/// them not to be a title such as `No. 12 2024`.
fn is_mostly_cells(line: &Line) -> bool {
    let words = line.words().take(WORDS_WEIGHED);
    words.map(|word| weight_as_cell(word.text)).sum::<i32>() > 0
}

/// A word's vote on whether its line is a row: 1 if it could be a cell, and otherwise -1 to -3,
/// depending on how many letters it has.
fn weight_as_cell(word: &str) -> i32 {
    if word
        .bytes()
        .all(|byte| byte == b'.' || byte.is_ascii_digit())
    {
        return if kind::is_date(word) { -1 } else { 1 };
    }
    let letters = word.chars().filter(|c| c.is_alphabetic()).count();
    -(letters.clamp(1, 3) as i32)
}
