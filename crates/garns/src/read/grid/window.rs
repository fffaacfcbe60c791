//! The lines in which a grid is looked for, and its reading.

use itertools::Itertools;

use super::kind::{self, Kind};
use super::shape::Shape;
use super::split;
use crate::read::build::{Context, Written};
use crate::read::line::Line;
use crate::read::{Lines, ReadOptions, spelling};
use crate::{Draft, Error, say};

/// The most lines that are looked at for one grid.
pub(super) const WINDOW: usize = 640;

/// The lines from a possible first row up to prose, or to well past the end of one grid.
pub(super) struct Window<'a> {
    pub lines: Vec<(Line, Kind)>,
    /// Whether it ends a file of several boards.
    pub is_last: bool,
    options: &'a ReadOptions,
}

impl<'a> Window<'a> {
    pub fn at(lines: &mut Lines, options: &'a ReadOptions) -> Self {
        let mut window = Window {
            lines: Vec::new(),
            is_last: false,
            options,
        };
        let (mut rows, mut enough) = (0, 12);
        while let Some(line) = lines.peek(window.lines.len()) {
            let (ref line, kind) = kind::undressed(line, options);
            let cells = if kind == Kind::Row {
                split::Style::of(&[line]).fields(line).len()
            } else {
                0
            };
            let is_whole_board = cells > 64
                && split::words(line).len() <= 4
                && rows < 64
                && !line.text().contains(kind::DELIMITERS);
            if kind == Kind::Prose
                || is_whole_board
                || rows > enough
                || window.lines.len() == WINDOW
            {
                break;
            }
            if kind != Kind::Gap && !matches!(kind, Kind::Uniform(_)) {
                enough = if rows < 4 {
                    enough.max(cells.min(100) * 3 / 2 + 2)
                } else {
                    enough
                };
                rows += 1;
            }
            window.lines.push((line.clone(), kind));
        }
        window
    }

    pub fn positions(&self, from: usize, counts: impl Fn(usize) -> bool) -> Vec<usize> {
        (from..self.lines.len()).filter(|&at| counts(at)).collect()
    }

    pub fn is(&self, at: usize, kind: Kind) -> bool {
        self.lines.get(at).is_some_and(|(_, found)| *found == kind)
    }

    pub fn lines_at(&self, positions: &[usize]) -> Vec<&Line> {
        positions.iter().map(|&at| &self.lines[at].0).collect()
    }

    /// The first `count` of `rows`, if the next row stands further off than they do from each other.
    pub fn closed<'r>(&self, rows: &'r [usize], count: usize) -> Option<&'r [usize]> {
        let rows = rows.get(..count)?;
        let spacing = rows
            .windows(2)
            .map(|pair| pair[1] - pair[0])
            .min()
            .unwrap_or(1);
        let last = *rows.last()?;
        let next = (last + 1..=last + spacing).find(|&at| !self.is(at, Kind::Gap));
        (!next.is_some_and(|next| self.is(next, Kind::Row))).then_some(rows)
    }

    /// The board, and the number of lines that it takes. `None` if the first line is no part of one.
    pub fn read(&self) -> Option<(Result<Draft, Error>, usize)> {
        let sure = self.positions(0, |at| self.is(at, Kind::Row));
        if let Some(rows) = self.pencil_marks(&sure) {
            let span = self.lines[rows[0]].0.trimmed().span;
            return Some((Err(Error::input(span, say::pencil_marks())), rows[8] + 1));
        }
        if self.is(0, Kind::Row) && self.is_heading(&sure) {
            return None;
        }
        let shape = self.shape(&sure)?;
        let rows = match self.rows(&shape, &sure)? {
            Ok(rows) => rows,
            Err(error) => return Some((Err(error), sure.last().map_or(1, |last| last + 1))),
        };
        let lines = self.lines_at(&rows);
        let draft = shape.cells(&lines).and_then(|cells| {
            let start = cells[0].first().unwrap_or(&lines[0].trimmed()).span;
            let context = Context::new(self.options, shape.side, start);
            let mut draft = context.draft(&Written::Rows(cells), None)?;
            for (line, _) in &self.lines[rows[0]..=rows[rows.len() - 1]] {
                draft.excerpt.keep(line.number, line.raw());
            }
            Ok(draft)
        });
        // An empty row straight after a sheet's grid parts it from the next.
        let end = rows[rows.len() - 1] + 1;
        Some((draft, end + usize::from(self.is(end, Kind::Uniform(' ')))))
    }

    fn shape(&self, sure: &[usize]) -> Option<Shape> {
        let from = sure
            .first()
            .map_or(0, |&first| if self.is(0, Kind::Row) { first } else { 0 });
        let any = self.positions(from, |at| !self.is(at, Kind::Gap));
        let closes_after = |count| {
            let with_empty =
                (0..any.len().min(4)).any(|skip| self.closed(&any[skip..], count).is_some());
            let is_empty = |&at: &usize| self.is(at, Kind::Uniform(' '));
            self.closed(sure, count).is_some() || with_empty && any.iter().any(is_empty)
        };
        // An empty sheet has nothing but empty rows to go by.
        let empty = self.positions(0, |at| self.is(at, Kind::Uniform(' ')));
        let rows = if sure.is_empty() { &empty } else { sure };
        let shape = (!rows.is_empty())
            .then(|| Shape::of(&self.lines_at(rows), closes_after, self.options))?;
        (!sure.is_empty() || empty.len() == shape.side && shape.side > 4).then_some(shape)
    }

    /// Whether the first row is a header or a numeric title above a grid that is whole without it.
    fn is_heading(&self, sure: &[usize]) -> bool {
        let heading = self.lines[0].0.text();
        let below = self.lines[1..]
            .iter()
            .take_while(|(line, _)| line.text() != heading);
        let rest = Window {
            lines: below.cloned().collect(),
            ..*self
        };
        let rest_sure = rest.positions(0, |at| rest.is(at, Kind::Row));
        let Some(shape) = rest.shape(&rest_sure) else {
            return false;
        };
        let fields = shape.style.fields(&self.lines[0].0);
        let labels = fields
            .iter()
            .map(|field| field.text)
            .filter(|text| !text.is_empty())
            .collect_vec();
        let corner = labels.len().saturating_sub(shape.side).min(1);
        let is_header =
            labels.len() >= shape.side && split::is_series(labels[corner..].iter().copied());
        let is_title = fields.len().abs_diff(shape.side) > 2 && !shape.style.has_empty_fields()
            || labels.len() == 1 && !spelling::is_cell(labels[0])
            || self.lines[0]
                .0
                .text()
                .contains(|c: char| c.is_alphabetic() && shape.side <= 9)
                && fields.len() != shape.side;
        let cannot_be_cells = labels.get(corner) == Some(&"0") && shape.side <= 9
            || fields.len() > shape.side
            || shape.is_labelled();
        let is_whole = |window: &Window, sure: &[usize]| {
            window.whole(&shape, sure).is_some_and(|rows| rows.is_ok())
        };
        is_header && cannot_be_cells
            || (is_header || is_title) && is_whole(&rest, &rest_sure) && !is_whole(self, sure)
    }

    /// Nine rows of nine groups of digits.
    fn pencil_marks<'r>(&self, sure: &'r [usize]) -> Option<&'r [usize]> {
        let rows = sure.get(..9)?;
        let words = self
            .lines_at(rows)
            .into_iter()
            .map(split::words)
            .collect_vec();
        let is_list = |text: &str| {
            let digits = text
                .bytes()
                .filter(|byte| matches!(byte, b'1'..=b'9'))
                .collect_vec();
            digits.len() > 1 && digits.is_sorted() && !text.contains(['.', ',', ';'])
        };
        let lists = words
            .iter()
            .flatten()
            .filter(|word| is_list(word.text))
            .count();
        (words.iter().all(|row| row.len() == 9) && lists > 4).then_some(rows)
    }
}
