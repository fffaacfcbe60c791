//! One row on each line: bare or framed grids, Markdown and LaTeX tables, and spreadsheets.
//!
//! The first rows suggest a few [`Layout`]s. Each is fitted to the lines and given a cost, which is
//! how much must be called damage for that reading to hold. The cheapest reading wins, and if even
//! that one is mostly damage, there is no grid here.

mod columns;
mod cut;
mod layouts;
mod plain;
mod rows;
mod score;
mod table;

use itertools::Itertools;

use super::build::{Context, Written};
use super::line::Line;
use super::options::ReadOptions;
use super::prose::LineKind;
use crate::draft::{Draft, Excerpt};
use crate::error::Error;
use crate::lang::say;
use crate::limits;
use cut::Cut;
pub(super) use cut::delimited;
use layouts::layouts;
pub(super) use layouts::{idle_lines, may_start_at};
pub(super) use plain::read_plain;
use rows::Rows;
use table::{Role, Table};

/// The cost of a row that is missing or surplus. Every other cost is a share of it.
const ROW: u32 = 1000;
/// Fewer rows than this are too little to tell a board by.
const FEWEST_ROWS: usize = 3;
/// The most empty rows and headings that may stand above a board's first sure row.
const MOST_LEADING_LINES: usize = limits::BOX_SIDE as usize;

/// One way to read the next lines as a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Layout {
    cut: Cut,
    /// The fields of a row, with its labels and margins.
    width: usize,
    pub side: usize,
}

impl Layout {
    /// Whether the rows look as they do in the sized format.
    pub fn is_spaced(self) -> bool {
        self.cut == Cut::Words && self.width == self.side
    }
}

/// The best reading of the lines at the start of a window.
pub(super) struct Grid<'a> {
    window: &'a [Line],
    table: Table<'a>,
    rows: Rows,
}

impl<'a> Grid<'a> {
    /// Finds a grid at or just below the first line. `previous` is the layout of the grid before.
    pub fn find(
        window: &'a [Line],
        previous: Option<Layout>,
        options: &ReadOptions,
    ) -> Option<Self> {
        let mut best = None;
        if let Some(grid) = previous.and_then(|layout| Grid::fit(window, layout, previous, options))
        {
            if grid.is_whole() && grid.layout().side >= 9 {
                // What this layout takes for headings may be a whole grid in another one.
                let above = &window[..grid.lines().start];
                let earlier = (above.len() > FEWEST_ROWS).then(|| Grid::find(above, None, options));
                return earlier.flatten().filter(Grid::is_whole).or(Some(grid));
            }
            best = Some((grid.cost(), grid));
        }
        for layout in layouts(window, options) {
            let Some(grid) = Grid::fit(window, layout, previous, options) else {
                continue;
            };
            let cost = grid.cost();
            if cost == 0 {
                return Some(grid);
            }
            if best.as_ref().is_none_or(|(lowest, _)| cost < *lowest) {
                best = Some((cost, grid));
            }
        }
        best.map(|(_, grid)| grid)
    }

    fn fit(
        window: &'a [Line],
        layout: Layout,
        previous: Option<Layout>,
        options: &ReadOptions,
    ) -> Option<Self> {
        let table = Table::cut(window, layout, options)?;
        let rows = rows::choose(&table)?;
        let grid = Grid {
            window,
            table,
            rows,
        };
        grid.is_plausible(previous, options).then_some(grid)
    }

    /// Whether no row is missing, surplus or damaged.
    pub fn is_whole(&self) -> bool {
        self.rows.lines.len() == self.layout().side && self.row_lines().all(|row| row.damage == 0)
    }

    fn row_lines(&self) -> impl Iterator<Item = &table::TableLine> {
        self.rows.lines.iter().map(|&nth| &self.table.lines[nth])
    }

    pub fn layout(&self) -> Layout {
        self.table.layout
    }

    /// The lines of the window from the first row to the last.
    pub fn lines(&self) -> std::ops::Range<usize> {
        let (rows, lines) = (&self.rows.lines, &self.table.lines);
        lines[rows[0]].position..lines[rows[rows.len() - 1]].position + 1
    }

    /// Whether an empty row of a sheet comes next, to part this board from the following one.
    pub fn has_separator_below(&self) -> bool {
        let below = self
            .table
            .lines
            .get(self.rows.lines[self.rows.lines.len() - 1] + 1);
        below.is_some_and(|line| line.role == Role::Empty && line.gap == 0)
    }

    /// Whether the line at this position of the window is a border, an empty row, or the labels of
    /// the columns.
    pub fn is_decoration(&self, position: usize) -> bool {
        let mut lines = self.table.lines.iter();
        matches!(
            LineKind::of(self.window[position].text()),
            LineKind::Gap | LineKind::Uniform
        ) || lines.any(|line| line.position == position && line.role == Role::Heading)
    }

    /// Its boards, from left to right.
    pub fn drafts(&self, options: &ReadOptions) -> impl Iterator<Item = Result<Draft, Error>> {
        let is_ambiguous = self.rows.is_ambiguous || self.table.columns.is_ambiguous;
        let count = if is_ambiguous {
            1
        } else {
            self.table.columns.boards.len()
        };
        (0..count).map(move |board| {
            let lines = &self.window[self.lines()];
            let top = lines[0].trimmed().span;
            if is_ambiguous {
                return Err(Error::input(top, say::margin_or_empty_cells()));
            }
            let rows = self.row_lines().map(|row| self.table.fields(row));
            let cells = rows
                .map(|row| self.table.columns.cells(board, row))
                .collect_vec();
            let start = cells[0].first().map_or(top, |cell| cell.span);
            let context = Context::new(options, self.layout().side, start);
            let mut draft = context.draft(&Written::Rows(cells), None)?;
            draft.excerpt = Excerpt::with_capacity(lines.len());
            for line in lines {
                line.quote_in(&mut draft.excerpt);
            }
            Ok(draft)
        })
    }
}
