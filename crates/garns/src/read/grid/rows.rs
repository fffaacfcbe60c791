//! Which of a window's lines are the rows of its grid.

use itertools::Itertools;

use super::kind::Kind;
use super::shape::{self, Shape};
use super::window::Window;
use crate::read::line::{Line, Token};
use crate::read::spelling;
use crate::{Error, Geometry, say};

impl Window<'_> {
    /// The rows of a grid that closes after just the right number, counting empty ones if need be.
    pub fn whole(&self, shape: &Shape, sure: &[usize]) -> Option<Result<Vec<usize>, Error>> {
        let with_empty = self.positions(0, |at| {
            self.is(at, Kind::Row) || self.is_empty_row(at, shape, sure)
        });
        let leading = with_empty
            .iter()
            .take_while(|&&at| !self.is(at, Kind::Row))
            .count();
        let readings =
            (0..=leading).filter_map(|skip| self.closed(&with_empty[skip..], shape.side));
        let readings = readings.collect_vec();
        // Empty rows that only part the bands, or all the rows, come at even intervals.
        let parts_evenly = |rows: &&[usize]| {
            let is_parted = |pair: &[usize]| {
                with_empty
                    .iter()
                    .any(|at| (pair[0] + 1..pair[1]).contains(at))
            };
            let parts = rows.chunk_by(|&a, &b| !is_parted(&[a, b]));
            parts.map(<[usize]>::len).all_equal()
        };
        match (
            self.closed(sure, shape.side).filter(parts_evenly),
            &readings[..],
        ) {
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
        let (line, Kind::Uniform(mark)) = &self.lines[at] else {
            return false;
        };
        let is_mark = |cell: &Token| match mark {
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
    pub fn rows(&self, shape: &Shape, sure: &[usize]) -> Option<Result<Vec<usize>, Error>> {
        let side = shape.side;
        let is_inside = |at| self.is(at, Kind::Doubtful) && sure.first() < Some(&at);
        let garbled = self.positions(0, |at| self.is(at, Kind::Row) || is_inside(at));
        let whole = self
            .whole(shape, sure)
            .or_else(|| (sure.len() == side).then(|| Ok(sure.to_vec())));
        // A garbled line among the rows is one of them, unless the grid is whole before it.
        let skips_one = |rows: &[usize]| {
            garbled
                .iter()
                .any(|at| at < &rows[rows.len() - 1] && !rows.contains(at))
        };
        if whole
            .as_ref()
            .is_some_and(|rows| !rows.as_ref().is_ok_and(|rows| skips_one(rows)))
        {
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
        let count = cuts
            .min_by_key(|count| count.abs_diff(side))
            .unwrap_or(side.min(all.len()));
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
