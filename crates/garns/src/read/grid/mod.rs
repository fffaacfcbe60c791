//! One row a line: bare or framed grids, Markdown tables and spreadsheets.
//!
//! Nothing marks where such a grid begins and ends, so the reader looks at a window of lines and
//! prefers the reading in which a square grid closes at a natural boundary.

mod kind;
mod shape;
mod split;

use itertools::Itertools;

use super::build::{Context, Written};
use super::line::Line;
use super::lines::Lines;
use super::{ReadOptions, spelling};
use crate::{Draft, Error, Geometry, limits, say};
pub(super) use kind::is_date;
use kind::{Kind, kind_of};
use shape::Shape;

/// The most lines that are looked at for one grid.
const WINDOW: usize = 640;

/// Takes the grid that starts at the next line. If none does, the line that is then next starts none.
///
/// `follows_one` tells that a board came before, so that a stump at the very end is one cut off.
pub(super) fn take(
    lines: &mut Lines,
    follows_one: bool,
    options: &ReadOptions,
) -> Option<Result<Draft, Error>> {
    if matches!(kind::undressed(lines.peek(0)?, options).1, Kind::Gap | Kind::Prose) {
        return None;
    }
    let mut window = Window::at(lines, options);
    window.is_last = follows_one && lines.peek(window.lines.len()).is_none();
    let has_no_row =
        window.lines.iter().all(|(_, kind)| matches!(kind, Kind::Gap | Kind::Uniform(_)));
    let Some((read, used)) = window.read().filter(|_| !(has_no_row && follows_one)) else {
        // A spreadsheet may end in a million empty rows. Only the last few of a long run can be the
        // first rows of a grid, and none of them is an empty board.
        let kept = if window.lines.len() == WINDOW { limits::BOX_SIDE.into() } else { 1 };
        lines
            .take(if has_no_row { window.lines.len().saturating_sub(kept) } else { 0 })
            .for_each(drop);
        return None;
    };
    lines.nth(used - 1);
    Some(read)
}

/// Whether the next lines are the rows of a large grid, each with as many cells as a whole board
/// of this side has: sixteen rows of a 16 × 16 grid, and not sixteen 4 × 4 boards.
pub(super) fn has_rows_of(side: usize, lines: &mut Lines, options: &ReadOptions) -> bool {
    if side > 10 || options.side() == Some(side) {
        return false;
    }
    let (mut rows, mut too_high, mut spaced_run) = (0, 0, 0);
    for distance in 0..side * side + 4 {
        let Some(line) = lines.peek(distance) else { break };
        let cells = split::Style::of(&[line]).fields(line);
        if cells.len() == side * side {
            let value = |text: &str| text.parse().ok().or(usize::from_str_radix(text, 33).ok());
            rows += 1;
            spaced_run +=
                usize::from(spaced_run == distance && line.text().trim().len() > cells.len());
            too_high += usize::from(cells.iter().any(|cell| value(cell.text) > Some(side)));
        } else if distance == 0 {
            return false;
        }
    }
    let is_square = spaced_run == side * side || options.side() == Some(side * side);
    rows * 2 > side * side && (too_high * 4 >= rows || is_square)
}

/// Whether the lines hold a grid: three rows running that are not one-line boards.
pub(super) fn is_among<'a>(lines: impl Iterator<Item = &'a Line>, options: &ReadOptions) -> bool {
    let rows = lines.filter(|line| matches!(kind_of(line, options), Kind::Row));
    let rows = rows.filter(|row| split::Style::of(&[row]).fields(row).len() <= 26);
    rows.tuple_windows().any(|(a, _, c)| c.number - a.number <= 4)
}

/// The lines from a possible first row up to prose, or to well past the end of one grid.
struct Window<'a> {
    lines: Vec<(Line, Kind)>,
    /// Whether it ends a file of several boards.
    is_last: bool,
    options: &'a ReadOptions,
}

impl<'a> Window<'a> {
    fn at(lines: &mut Lines, options: &'a ReadOptions) -> Self {
        let mut window = Window { lines: Vec::new(), is_last: false, options };
        let (mut rows, mut enough) = (0, 12);
        while let Some(line) = lines.peek(window.lines.len()) {
            let (ref line, kind) = kind::undressed(line, options);
            let cells =
                if kind == Kind::Row { split::Style::of(&[line]).fields(line).len() } else { 0 };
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
                enough = if rows < 4 { enough.max(cells.min(100) * 3 / 2 + 2) } else { enough };
                rows += 1;
            }
            window.lines.push((line.clone(), kind));
        }
        window
    }

    fn positions(&self, from: usize, counts: impl Fn(usize) -> bool) -> Vec<usize> {
        (from..self.lines.len()).filter(|&at| counts(at)).collect()
    }

    fn is(&self, at: usize, kind: Kind) -> bool {
        self.lines.get(at).is_some_and(|(_, found)| *found == kind)
    }

    fn lines_at(&self, positions: &[usize]) -> Vec<&Line> {
        positions.iter().map(|&at| &self.lines[at].0).collect()
    }

    /// The first `count` of `rows`, if the next row stands further off than they do from each other.
    fn closed<'r>(&self, rows: &'r [usize], count: usize) -> Option<&'r [usize]> {
        let rows = rows.get(..count)?;
        let spacing = rows.windows(2).map(|pair| pair[1] - pair[0]).min().unwrap_or(1);
        let last = *rows.last()?;
        let next = (last + 1..=last + spacing).find(|&at| !self.is(at, Kind::Gap));
        (!next.is_some_and(|next| self.is(next, Kind::Row))).then_some(rows)
    }

    /// The board, and the number of lines that it takes. `None` if the first line is no part of one.
    fn read(&self) -> Option<(Result<Draft, Error>, usize)> {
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
        let from = sure.first().map_or(0, |&first| if self.is(0, Kind::Row) { first } else { 0 });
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
        let below = self.lines[1..].iter().take_while(|(line, _)| line.text() != heading);
        let rest = Window { lines: below.cloned().collect(), ..*self };
        let rest_sure = rest.positions(0, |at| rest.is(at, Kind::Row));
        let Some(shape) = rest.shape(&rest_sure) else { return false };
        let fields = shape.style.fields(&self.lines[0].0);
        let labels =
            fields.iter().map(|field| field.text).filter(|text| !text.is_empty()).collect_vec();
        let corner = labels.len().saturating_sub(shape.side).min(1);
        let is_header =
            labels.len() >= shape.side && split::is_series(labels[corner..].iter().copied());
        let is_title = fields.len().abs_diff(shape.side) > 2 && !shape.style.has_empty_fields()
            || labels.len() == 1 && !spelling::is_cell(labels[0])
            || self.lines[0].0.text().contains(|c: char| c.is_alphabetic() && shape.side <= 9)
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
        let words = self.lines_at(rows).into_iter().map(split::words).collect_vec();
        let is_list = |text: &str| {
            let digits = text.bytes().filter(|byte| matches!(byte, b'1'..=b'9')).collect_vec();
            digits.len() > 1 && digits.is_sorted() && !text.contains(['.', ',', ';'])
        };
        let lists = words.iter().flatten().filter(|word| is_list(word.text)).count();
        (words.iter().all(|row| row.len() == 9) && lists > 4).then_some(rows)
    }

    /// The rows of a grid that closes after just the right number, counting empty ones if need be.
    fn whole(&self, shape: &Shape, sure: &[usize]) -> Option<Result<Vec<usize>, Error>> {
        let with_empty =
            self.positions(0, |at| self.is(at, Kind::Row) || self.is_empty_row(at, shape, sure));
        let leading = with_empty.iter().take_while(|&&at| !self.is(at, Kind::Row)).count();
        let readings =
            (0..=leading).filter_map(|skip| self.closed(&with_empty[skip..], shape.side));
        let readings = readings.collect_vec();
        // Empty rows that only part the bands, or all the rows, come at even intervals.
        let parts_evenly = |rows: &&[usize]| {
            let is_parted =
                |pair: &[usize]| with_empty.iter().any(|at| (pair[0] + 1..pair[1]).contains(at));
            let parts = rows.chunk_by(|&a, &b| !is_parted(&[a, b]));
            parts.map(<[usize]>::len).all_equal()
        };
        match (self.closed(sure, shape.side).filter(parts_evenly), &readings[..]) {
            (Some(rows), _) | (None, &[rows]) => Some(Ok(rows.to_vec())),
            (None, [rows, _, ..]) => {
                let span = self.lines[rows[0]].0.trimmed().span;
                Some(Err(Error::input(span, say::margin_or_empty_cells())))
            }
            (None, []) => None,
        }
    }

    /// Whether a uniform line has a row's length, in a mark that the other rows use as a blank.
    fn is_empty_row(&self, at: usize, shape: &Shape, sure: &[usize]) -> bool {
        let (line, Kind::Uniform(mark)) = &self.lines[at] else { return false };
        let is_mark = |cell: &super::line::Token| match mark {
            ' ' => shape::is_empty(cell),
            _ => cell.text.starts_with(*mark) && cell.text.len() == 1,
        };
        let uses_mark = |row: &&Line| shape.fields(row).iter().any(is_mark);
        let cells = shape.fields(line);
        let has_length = cells.len() == shape.side || *mark == ' ' && cells.len() > shape.side;
        has_length
            && cells.iter().all(is_mark)
            && (sure.is_empty() || self.lines_at(sure).iter().any(uses_mark))
    }

    /// The positions of the grid's rows, however damaged it is.
    fn rows(&self, shape: &Shape, sure: &[usize]) -> Option<Result<Vec<usize>, Error>> {
        let side = shape.side;
        let is_inside = |at| self.is(at, Kind::Doubtful) && sure.first() < Some(&at);
        let garbled = self.positions(0, |at| self.is(at, Kind::Row) || is_inside(at));
        let whole =
            self.whole(shape, sure).or_else(|| (sure.len() == side).then(|| Ok(sure.to_vec())));
        // A garbled line among the rows is one of them, unless the grid is whole before it.
        let skips_one = |rows: &[usize]| {
            garbled.iter().any(|at| at < &rows[rows.len() - 1] && !rows.contains(at))
        };
        if whole.as_ref().is_some_and(|rows| !rows.as_ref().is_ok_and(|rows| skips_one(rows))) {
            return whole;
        }
        let counts = |at| {
            self.is(at, Kind::Row)
                || self.is(at, Kind::Doubtful)
                || self.is_empty_row(at, shape, sure)
        };
        let all = self.positions(0, counts);
        if self.is(0, Kind::Doubtful) && self.closed(&garbled, side).is_some() && all.len() > side {
            return None;
        }
        // Cut at a gap less than a band away from where the grid should end, or else just there.
        let band = Geometry::usual_box(side as u16).map_or(2, |(rows, _)| usize::from(rows));
        let is_cut = |&count: &usize| {
            count == all.len() || count.abs_diff(side) < band && all[count] > all[count - 1] + 1
        };
        let cuts = (1..=(side + side / 2).min(all.len())).filter(is_cut);
        let count = cuts.min_by_key(|count| count.abs_diff(side)).unwrap_or(side.min(all.len()));
        let rows = all[..count].to_vec();
        let has_length = |&&at: &&usize| shape.fields(&self.lines[at].0).len() == side;
        let sure_rows = || rows.iter().filter(|&&at| self.is(at, Kind::Row));
        let is_stump = |&at: &usize| {
            let text = self.lines[at].0.text().trim();
            text.len() > 4 && text.chars().all(|c| c == ' ' || spelling::is_cell_char(c))
        };
        let is_grid = self.is_last && sure_rows().any(is_stump)
            || sure_rows().count() >= 3 && count * 2 >= side
            || sure_rows().filter(has_length).count() >= if side >= 9 { 1 } else { 2 };
        is_grid.then_some(Ok(rows))
    }
}
