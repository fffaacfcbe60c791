//! One row on each line: bare or framed grids, Markdown and LaTeX tables, and spreadsheets.
//!
//! The first rows suggest a few [`Layout`]s. Each is fitted to the lines and given a cost, which is
//! how much must be called damage for that reading to hold. The cheapest reading wins, and if even
//! that one is mostly damage, there is no grid here.

mod columns;
mod cut;
mod plain;
mod rows;
mod table;

use itertools::Itertools;

use super::build::{Context, USUAL_SIDES, Written};
use super::line::Line;
use super::options::{InputFormat, ReadOptions};
use super::prose::{self, LineKind};
use super::spelling;
use crate::draft::{Draft, Excerpt};
use crate::error::Error;
use crate::lang::say;
use crate::limits;
use cut::Cut;
pub(super) use cut::delimited;
pub(super) use plain::read_plain;
use rows::Rows;
use table::{Role, Table};

/// The cost of a row that is missing or surplus. Every other cost is a share of it.
const ROW: u32 = 1000;
/// The cost of a rare side, or of any side but 9 inside a wider table. It only breaks ties.
const UNUSUAL_SIDE: u32 = ROW / 5;
/// Whole boards with no gap between them are hardly damaged, so their cost is divided by this.
const WHOLE_DISCOUNT: u32 = 8;
/// Repeats count up to this share of the cells. A board that is merely very faulty must still cost
/// less than a reading with a slip in every row.
const MOST_REPEATS_PERCENT: u32 = 8;
/// A 9 × 9 board with a blank that Garns does not know has up to this many for each value.
const ODD_BLANKS_PER_VALUE: usize = 4;
/// This many of the first rows suggest layouts, so that a heading and a slip leave a good one.
const ROWS_SAMPLED: usize = 4;
/// Fewer rows than this are too little to tell a board by.
const FEWEST_ROWS: usize = 3;
/// The most empty rows and headings that may stand above a board's first sure row.
const MOST_LEADING_LINES: usize = limits::BOX_SIDE as usize;
/// The largest side for which there is an alphabet of single characters.
const LARGEST_ALPHABET: usize = 35;
/// The most fields that a row has beyond its board's cells, or its boards'.
const WIDEST_TABLE: usize = 4 * limits::BOX_SIDE as usize;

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
                return Some(grid);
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

    /// The damage in a hundred rows of the board, so that boards of different sides compare fairly.
    fn cost(&self) -> u32 {
        let Layout { width, side, .. } = self.layout();
        let damage = if self.is_whole() {
            self.rows.cost / WHOLE_DISCOUNT
        } else {
            self.rows.cost
        };
        let mut cost = damage * limits::BOX_SIDE as u32 / side as u32;
        if side != 9 {
            // A table that is taken for a board of the wrong side is full of repeats.
            let percent = self.count_repeats() * 100 / (side * side) as u32;
            cost += percent.min(if self.is_square_table() {
                1
            } else {
                MOST_REPEATS_PERCENT
            }) * ROW;
            if width > side || !USUAL_SIDES.contains(&side) {
                cost += UNUSUAL_SIDE;
            }
        }
        cost
    }

    /// Whether every field of the table is a cell of one whole board, which repeats then say little
    /// against.
    fn is_square_table(&self) -> bool {
        let Layout { cut, width, side } = self.layout();
        let has_heading = self.row_lines().any(|row| row.role == Role::Heading);
        let has_gaps_around = self.rows.cost < side as u32;
        width == side
            && !matches!(cut, Cut::Fixed(_))
            && self.is_whole()
            && has_gaps_around
            && !has_heading
    }

    /// How many cells repeat one above them.
    fn count_repeats(&self) -> u32 {
        let mut cells = Vec::new();
        for row in self.row_lines() {
            let fields = self.table.fields(row);
            for &column in self.table.columns.boards.iter().flatten() {
                match fields.get(column) {
                    Some(cell) if !spelling::is_blank(cell.text) => cells.push((column, cell.text)),
                    _ => {}
                }
            }
        }
        let total = cells.len();
        cells.sort_unstable();
        cells.dedup();
        (total - cells.len()) as u32
    }

    /// Whether no row is missing, surplus or damaged.
    pub fn is_whole(&self) -> bool {
        self.rows.lines.len() == self.layout().side && self.row_lines().all(|row| row.damage == 0)
    }

    fn row_lines(&self) -> impl Iterator<Item = &table::TableLine> {
        self.rows.lines.iter().map(|&nth| &self.table.lines[nth])
    }

    /// Whether this reading explains enough to be believed.
    fn is_plausible(&self, previous: Option<Layout>, options: &ReadOptions) -> bool {
        let Layout { cut, side, .. } = self.layout();
        let count = self.rows.lines.len();
        let sure = self.row_lines().filter(|row| row.role == Role::Row).count();
        if self.is_one_line_boards(options) {
            return false;
        }
        if self.row_lines().all(|row| row.role == Role::Empty) {
            // A sheet with nothing on it is a board only if it is just that and nothing else.
            let is_alone = previous.is_none() && self.table.lines.len() == side;
            return is_alone && side > 4 && matches!(cut, Cut::Delimited(',' | ';'));
        }
        if self.has_no_values(options) {
            return false;
        }
        if self.is_whole() {
            return true;
        }
        // What is left of a board that was cut off is known by the board before it.
        let first = self.window[self.lines().start].text();
        if previous == Some(self.layout())
            && sure > 0
            && prose::could_be_cells(first, side, options)
        {
            return true;
        }
        let is_half_there = self.rows.cost * 2 <= side as u32 * ROW;
        if side == 9 || options.side() == Some(side) {
            is_half_there && count >= FEWEST_ROWS || side == 9 && sure >= FEWEST_ROWS
        } else if USUAL_SIDES.contains(&side) {
            let is_bare = self.layout().width == side || cut != Cut::Characters;
            is_half_there && sure >= FEWEST_ROWS && sure * 4 >= count * 3 && is_bare
        } else {
            self.rows.cost <= 2 * ROW && sure >= FEWEST_ROWS
        }
    }

    /// Whether what is not blank is mostly unreadable, or is decimal numbers cut into characters.
    fn has_no_values(&self, options: &ReadOptions) -> bool {
        let Layout { cut, side, .. } = self.layout();
        let (mut values, mut unreadable, mut decimal_rows) = (0, 0, 0);
        for row in self.row_lines() {
            let fields = self.table.fields(row);
            let columns = self.table.columns.boards.iter().flatten();
            for cell in columns.filter_map(|&column| fields.get(column)) {
                if !options.is_cell(cell.text, side) {
                    unreadable += 1;
                } else if !spelling::is_blank(cell.text) {
                    values += 1;
                }
            }
            let mut words = cut::words(self.window[row.position].text());
            decimal_rows += usize::from(words.any(prose::is_decimal_number));
        }
        let is_cut_small = matches!(cut, Cut::Characters | Cut::Fixed(_));
        is_cut_small && decimal_rows * 2 >= self.rows.lines.len() && self.rows.cost > 0
            || unreadable > values * if side == 9 { ODD_BLANKS_PER_VALUE } else { 1 }
    }

    /// Whether rows of sixteen characters hold no value above 4, as 4 × 4 boards do.
    fn is_one_line_boards(&self, options: &ReadOptions) -> bool {
        let Layout { cut, side, .. } = self.layout();
        let is_settled = options.format == Some(InputFormat::Grid) || options.side().is_some();
        if side != 16 || is_settled || cut != Cut::Characters && self.is_whole() {
            return false;
        }
        let mut cells = self.row_lines().flat_map(|row| self.table.fields(row));
        cells.all(|cell| options.is_cell(cell.text, 4) || !options.is_cell(cell.text, side))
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

/// Whether the first line of `window` may be a grid's first row, or stand just above that.
pub(super) fn may_start_at(window: &[Line], options: &ReadOptions) -> bool {
    let text = window[0].text();
    match LineKind::of(text) {
        LineKind::Gap => false,
        LineKind::Comment if table::has_comment_beside(window, 0) => false,
        LineKind::Symbols | LineKind::Uniform | LineKind::Number => true,
        // Words may label a row or the columns, or be a row of letters.
        LineKind::Text | LineKind::Comment => {
            let symbols = text.chars().filter(|&c| options.is_symbol(c, 9)).count();
            let separators = text.matches([',', ';', '\t', '|']).count();
            let is_one_word = text.len() > 9 && !text.trim().contains(' ');
            (symbols >= 4 || separators >= 3 || is_one_word || options.alphabet.is_some())
                && !prose::is_date(text.trim())
        }
    }
}

/// How many lines at the start of `window` are empty rows or borders that no grid can reach.
/// A spreadsheet may end in a million empty rows, and this passes over them quickly.
pub(super) fn idle_lines(window: &[Line]) -> usize {
    let idle = window
        .iter()
        .take_while(|line| matches!(LineKind::of(line.text()), LineKind::Gap | LineKind::Uniform));
    idle.count().saturating_sub(MOST_LEADING_LINES)
}

/// The layouts that the first rows suggest, the likeliest first.
fn layouts(window: &[Line], options: &ReadOptions) -> Vec<Layout> {
    let mut layouts = Vec::new();
    let mut fields = Vec::new();
    for line in sample_rows(window) {
        for cut in Cut::candidates(line.text()) {
            fields.clear();
            cut.apply(line, &mut fields);
            let width = fields.len();
            let cells = fields
                .iter()
                .filter(|field| options.is_cell(field.text, width.max(9)));
            let cells = cells.count();
            if width > WIDEST_TABLE || cells * 4 < width {
                continue;
            }
            let sides = [width, 9]
                .into_iter()
                .chain(options.side())
                .chain(USUAL_SIDES);
            // A label or two is all that a board of a rare side is looked for beside.
            for side in sides.chain([width.saturating_sub(1), width.saturating_sub(2)]) {
                let has_alphabet = side <= LARGEST_ALPHABET || cut != Cut::Characters;
                if side <= width && cells * 2 >= side && options.allows(side) && has_alphabet {
                    layouts.push(Layout { cut, width, side });
                }
            }
            // Every row may have the wrong length, as on a badly scanned page.
            let side = options.side().unwrap_or(9);
            if width.abs_diff(side) * 2 < side || matches!(cut, Cut::Fixed(_)) && width < side {
                layouts.push(Layout {
                    cut,
                    width: side,
                    side,
                });
            }
        }
    }
    let mut distinct = Vec::new();
    for layout in layouts {
        if !distinct.contains(&layout) {
            distinct.push(layout);
        }
    }
    distinct
}

/// The first few lines that may be rows. If there is none, an empty row stands in.
fn sample_rows(window: &[Line]) -> Vec<&Line> {
    let mut rows = Vec::new();
    for line in window.iter().take(MOST_LEADING_LINES + ROWS_SAMPLED) {
        let kind = LineKind::of(line.text());
        let has_long_word = cut::words(line.text())
            .any(|word| word.len() > LARGEST_ALPHABET && !word.contains([',', ';', '&']));
        if line.runs_on || has_long_word || rows.len() == ROWS_SAMPLED {
            break;
        }
        match kind {
            LineKind::Symbols | LineKind::Number => rows.push(line),
            // Text may be a row of letters. If it is not, no table gets past it.
            LineKind::Text => {
                rows.push(line);
                break;
            }
            _ => {}
        }
    }
    if rows.is_empty() {
        rows.extend(window.first());
    }
    rows
}

/// If a grid of pencil marks starts here, the lines that it takes: nine rows of nine groups of
/// digits, of which several are lists of candidates such as `1359`.
pub(super) fn pencil_marks(window: &[Line]) -> Option<usize> {
    const FEWEST_LISTS: usize = 5;
    /// A spaced row of single digits is no longer than this.
    const PLAIN_ROW: usize = 17;
    if window
        .iter()
        .take(3)
        .all(|line| line.text().len() <= PLAIN_ROW)
    {
        return None;
    }
    let (mut rows, mut lists) = (0, 0);
    for (position, line) in window.iter().enumerate() {
        if matches!(LineKind::of(line.text()), LineKind::Gap | LineKind::Uniform) {
            continue;
        }
        if cut::words(line.text()).count() != 9 {
            return None;
        }
        for word in cut::words(line.text()).filter(|word| !word.contains(['.', ',', ';'])) {
            let digits = word.bytes().filter(|byte| matches!(byte, b'1'..=b'9'));
            lists += usize::from(digits.clone().count() > 1 && digits.is_sorted());
        }
        rows += 1;
        if rows == 9 {
            return (lists >= FEWEST_LISTS).then_some(position + 1);
        }
    }
    None
}
