//! Plain text: one-line boards, grids, arrays, links and Killer strings, among titles and comments.

use super::line::Line;
use super::lines::Lines;
use super::nested::{self, Nested};
use super::one_line::{self, Found, Habits};
use super::{InputFormat, Parser, ReadOptions, foreign, grid, links};
use crate::{Draft, Error, Geometry, limits, say};

/// A file in which each line stands alone, so that its lines can be read in any order.
#[derive(Clone, Debug)]
pub(crate) struct OnePerLine {
    pub habits: Habits,
    pub options: ReadOptions,
}

impl OnePerLine {
    /// Whether it holds 9 × 9 boards in the usual spelling.
    pub(crate) fn is_classic(&self) -> bool {
        let ReadOptions {
            alphabet,
            blank,
            boxes,
            ..
        } = &self.options;
        let is_usual = alphabet.is_none()
            && blank.is_none()
            && boxes.as_ref().is_none_or(Geometry::is_classic);
        is_usual && self.habits.side == Some(9)
    }

    /// The board on `line`, unless it is blank, a comment or a title.
    pub(crate) fn read(&self, line: &Line) -> Option<Result<Draft, Error>> {
        let OnePerLine { habits, options } = self;
        let is_usual = |found: &Found| Some(found.side) == habits.side && found.is_whole();
        let found = match one_line::is_comment(line.text().as_bytes()) {
            // A board whose first cell became a `#` is damaged, not a comment.
            true => whole_but_first(line, habits, options)?,
            false => match habits.whole(line, options) {
                Some(found) if is_usual(&found) => found,
                found => match foreign_or_link(line, options) {
                    Some(read) => return Some(read),
                    None => found.or_else(|| habits.damaged(line, true, options))?,
                },
            },
        };
        Some(habits.draft(found, line, options))
    }
}

fn whole_but_first<'a>(
    line: &'a Line,
    habits: &Habits,
    options: &ReadOptions,
) -> Option<Found<'a>> {
    let area = habits.side?.pow(2);
    let is_one_field = line.words().count() == 1 && line.trimmed().span.width() as usize == area;
    is_one_field.then(|| habits.whole(line, options))?
}

fn foreign_or_link(line: &Line, options: &ReadOptions) -> Option<Result<Draft, Error>> {
    if links::starts_on(line) {
        let mut lines = Lines::of_text(line.raw().into(), line.number);
        return links::take(&mut lines, options).into_iter().next();
    }
    foreign::refusal(line).map(Err)
}

impl Parser for OnePerLine {
    fn next(&mut self, lines: &mut Lines) -> Option<Result<Draft, Error>> {
        lines.find_map(|line| self.read(&line))
    }
}

/// A file that may hold anything.
pub(super) struct Mixed {
    habits: Habits,
    options: ReadOptions,
    /// The array that is being read.
    array: Option<Nested>,
    found_any: bool,
    ready: std::vec::IntoIter<Result<Draft, Error>>,
}

impl Parser for Mixed {
    fn next(&mut self, lines: &mut Lines) -> Option<Result<Draft, Error>> {
        lines.allow_pieces();
        let read = loop {
            if let Some(read) = self.ready.next() {
                break read;
            }
            if let Some(read) = self.array.as_mut().and_then(|array| array.next(lines)) {
                break read;
            }
            let line = lines.peek(0)?.clone();
            let is_array = self.options.format.is_none()
                && is_array(&line, &self.habits, &self.options, lines);
            self.array = is_array.then(|| Nested::embedded(self.options.clone()));
            if is_array {
                continue;
            }
            if self.options.format != Some(InputFormat::Grid)
                && !line.runs_on
                && links::starts_on(&line)
            {
                self.ready = links::take(lines, &self.options).into_iter();
                continue;
            }
            if let Some(read) = self.board_at(&line, lines) {
                break read.and_then(|draft| links::take_rules_for(draft, lines, &self.options));
            }
            lines.next();
        };
        self.found_any = true;
        Some(read)
    }
}

/// Whether an array starts on `line`, the next of `lines`, and not a board with a bracketed remark.
pub(super) fn is_array(
    line: &Line,
    habits: &Habits,
    options: &ReadOptions,
    lines: &mut Lines,
) -> bool {
    let is_board = || {
        habits
            .whole(line, options)
            .is_some_and(|found| found.is_one_field(line))
    };
    !one_line::is_comment(line.text().as_bytes())
        && nested::opens(lines)
        && (line.text().trim_start().starts_with(['[', '{'])
            || !is_board() && !links::starts_on(line))
}

impl Mixed {
    pub fn new(habits: Habits, options: ReadOptions) -> Self {
        Mixed {
            habits,
            options,
            array: None,
            found_any: false,
            ready: Vec::new().into_iter(),
        }
    }

    /// The board that starts at `line`, the next of `lines`. If none does, the line that is then
    /// next is to be passed over.
    fn board_at(&self, line: &Line, lines: &mut Lines) -> Option<Result<Draft, Error>> {
        let Mixed {
            habits, options, ..
        } = self;
        let span = line.trimmed().span;
        if line.runs_on {
            lines.refuse(Error::limit(say::line_too_long(limits::LINE_BYTES)).at(span));
            return None;
        }
        if line.is_blank() {
            return None;
        }
        if options.format != Some(InputFormat::Grid)
            && !one_line::is_comment(line.text().as_bytes())
        {
            if options.format == Some(InputFormat::Link) {
                return None;
            }
            if let Some(refusal) = foreign::refusal(line) {
                lines.next();
                return Some(Err(refusal));
            }
            let found = habits
                .whole(line, options)
                .or_else(|| habits.damaged(line, false, options));
            if let Some(found) =
                found.filter(|found| !grid::has_rows_of(found.side, lines, options))
            {
                lines.next();
                return Some(habits.draft(found, line, options));
            }
        }
        grid::take(lines, self.found_any, options)
    }
}
