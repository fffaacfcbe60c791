//! Plain text: one-line boards, grids, links and Killer strings, among titles and comments.

use super::line::Line;
use super::lines::Lines;
use super::one_line::{self, Habits};
use super::{InputFormat, Parser, ReadOptions, foreign, grid, killer};
use crate::{Draft, Error};

/// A file in which each line stands alone, so that its lines can be read in any order.
#[derive(Clone, Debug)]
pub(crate) struct OnePerLine {
    pub habits: Habits,
    pub options: ReadOptions,
}

impl OnePerLine {
    /// The board on `line`, unless it is blank, a comment or a title.
    pub(crate) fn read(&self, line: &Line) -> Option<Result<Draft, Error>> {
        let OnePerLine { habits, options } = self;
        let whole = || habits.whole(line, options);
        let found = match one_line::is_comment(line.text().as_bytes()) {
            // A board whose first cell became a `#` is damaged, not a comment.
            true => whole_but_first(line, habits, options)?,
            false => match foreign_or_killer(line) {
                Some(read) => return Some(read),
                None => whole().or_else(|| habits.damaged(line, true, options))?,
            },
        };
        Some(habits.draft(found, line, options))
    }
}

fn whole_but_first<'a>(
    line: &'a Line,
    habits: &Habits,
    options: &ReadOptions,
) -> Option<one_line::Found<'a>> {
    let area = habits.side?.pow(2);
    let is_one_field = line.words().count() == 1 && line.trimmed().span.width() as usize == area;
    is_one_field.then(|| habits.whole(line, options))?
}

fn foreign_or_killer(line: &Line) -> Option<Result<Draft, Error>> {
    killer::read(std::slice::from_ref(line)).or_else(|| foreign::refusal(line).map(Err))
}

impl Parser for OnePerLine {
    fn next(&mut self, lines: &mut Lines) -> Option<Result<Draft, Error>> {
        lines.find_map(|line| self.read(&line))
    }
}

/// A file that may hold anything.
pub(super) struct Mixed {
    pub habits: Habits,
    pub options: ReadOptions,
}

impl Parser for Mixed {
    fn next(&mut self, lines: &mut Lines) -> Option<Result<Draft, Error>> {
        loop {
            lines.peek(0)?;
            if let Some(read) = self.board_here(lines) {
                return Some(read);
            }
            lines.next();
        }
    }
}

impl Mixed {
    /// The board that starts at the next line. If none does, no line is taken.
    fn board_here(&self, lines: &mut Lines) -> Option<Result<Draft, Error>> {
        let Mixed { habits, options } = self;
        let line = lines.peek(0).filter(|line| !line.is_blank())?.clone();
        let is_comment = one_line::is_comment(line.text().as_bytes());
        if options.format != Some(InputFormat::Grid) && !is_comment {
            if let Some(read) = killer::take(lines) {
                return Some(read);
            }
            if options.format == Some(InputFormat::Link) {
                return None;
            }
            if let Some(refusal) = foreign::refusal(&line) {
                lines.next();
                return Some(Err(refusal));
            }
            let found =
                habits.whole(&line, options).or_else(|| habits.damaged(&line, false, options));
            if let Some(found) =
                found.filter(|found| !grid::has_rows_of(found.side, lines, options))
            {
                lines.next();
                return Some(habits.draft(found, &line, options));
            }
        }
        grid::take(lines, options)
    }
}
