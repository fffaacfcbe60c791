//! The next lines, cut into fields in one way, and what each of them then is.

use std::ops::Range;

use super::columns::Columns;
use super::cut::Cut;
use super::{Layout, ROW};
use crate::read::build::USUAL_SIDES;
use crate::read::line::{Line, Token};
use crate::read::options::ReadOptions;
use crate::read::prose::{self, LineKind};
use crate::read::{nested, spelling};

/// The gap that stands for a title, another format or the end of the input.
pub(super) const END_GAP: u32 = u32::MAX / 2;
/// A line with a slip in up to one cell of this many is still surely a row.
const CELLS_PER_SLIP: usize = 4;
/// A line this many times the length of a row is something else. Two rows may have run together.
const TOO_LONG: usize = 3;
/// The most that a garbled row costs. It is less than a missing one, so that it is taken as a row.
const GARBLED_ROW: u32 = ROW * 3 / 4;

/// What a line is to a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    /// Surely a row.
    Row,
    /// `1 2 3 4` or `A B C D`: the labels of the columns, or a row.
    Heading,
    /// An empty row, or the space between bands or boards.
    Empty,
    /// A row that a scanner ruined, or a short title.
    Garbled,
    /// A page number, or what a scanner left of a row.
    Number,
}

/// A line that is not just a gap.
pub(super) struct TableLine {
    /// Its position in the window.
    pub position: usize,
    pub role: Role,
    /// The blank lines and borders above it.
    pub gap: u32,
    /// The cost of taking it as a row.
    pub damage: u32,
    fields: Range<usize>,
}

pub(super) struct Table<'a> {
    pub layout: Layout,
    pub lines: Vec<TableLine>,
    /// The gap after the last line, or `None` if rows go on past it.
    pub last_gap: Option<u32>,
    pub columns: Columns,
    fields: Vec<Token<'a>>,
}

impl<'a> Table<'a> {
    /// Cuts the lines of `window` as far as a board of this layout could reach. Fails if the table
    /// is wider than the board, and no choice of columns explains that.
    pub fn cut(window: &'a [Line], layout: Layout, options: &ReadOptions) -> Option<Self> {
        let mut table = Table {
            layout,
            lines: Vec::with_capacity(layout.side + 1),
            last_gap: Some(END_GAP),
            columns: Columns::all(layout.side),
            fields: Vec::with_capacity((layout.side + 1) * layout.width),
        };
        table.gather(window, options);
        table.restore_trailing_blanks(window);
        if layout.width > layout.side {
            table.columns = table.find_columns()?;
        }
        for nth in 0..table.lines.len() {
            table.judge(nth, options);
        }
        table.drop_borders();
        table.end_before_whole_board();
        Some(table)
    }

    pub fn fields(&self, line: &TableLine) -> &[Token<'a>] {
        &self.fields[line.fields.clone()]
    }

    fn gather(&mut self, window: &'a [Line], options: &ReadOptions) {
        let Layout { cut, width, side } = self.layout;
        let (mut gap, mut narrowest_gap, mut widest_gap, mut rows) = (0, END_GAP, 0, 0);
        for (position, line) in window.iter().enumerate() {
            if line.runs_on || position > 0 && nested::opens(&window[position..]) {
                return;
            }
            let kind = LineKind::of(line.text());
            if kind == LineKind::Gap {
                gap += 1;
                continue;
            }
            if prose::is_sum_then_cells(line.text())
                || kind == LineKind::Text && prose::is_date(line.text().trim())
            {
                return;
            }
            if kind == LineKind::Comment && has_comment_beside(window, position) {
                gap += 1;
                continue;
            }
            let start = self.fields.len();
            cut.apply(line, &mut self.fields);
            let Some(role) = role_of(kind, &self.fields[start..], self.layout, options) else {
                if !matches!(kind, LineKind::Comment | LineKind::Uniform) {
                    return;
                }
                gap += 1;
                continue;
            };
            if self.fields.len() - start >= TOO_LONG * width {
                return;
            }
            // After a wider gap than this one, the rows may be the start of a whole board.
            if rows >= side && gap > narrowest_gap && gap >= widest_gap {
                self.last_gap = Some(gap);
                return;
            }
            // Twice the side shows whether a second board follows straight on.
            if rows > 2 * side + 1 || self.lines.len() > 4 * side + super::MOST_LEADING_LINES {
                self.last_gap = None;
                return;
            }
            if rows > 0 {
                (narrowest_gap, widest_gap) = (narrowest_gap.min(gap), widest_gap.max(gap));
            }
            rows += usize::from(role == Role::Row);
            let fields = start..self.fields.len();
            self.lines.push(TableLine {
                position,
                role,
                gap,
                damage: 0,
                fields,
            });
            gap = 0;
        }
    }

    /// Editors strip the spaces and tabs from the ends of lines. Where those were blanks and no
    /// line has one left, a short row gets them back.
    fn restore_trailing_blanks(&mut self, window: &'a [Line]) {
        let Layout { cut, width, .. } = self.layout;
        if !matches!(cut, Cut::Fixed(_) | Cut::Delimited('\t')) {
            return;
        }
        let mut texts = self.lines.iter().map(|line| window[line.position].text());
        let has_blanks = texts
            .clone()
            .any(|text| text.contains("  ") || text.contains("\t\t"));
        if !has_blanks || texts.any(|text| text.ends_with([' ', '\t', '|', '│'])) {
            return;
        }
        for line in &mut self.lines {
            let text = window[line.position].text();
            let end = window[line.position].token(&text[text.len()..]);
            let start = self.fields.len();
            self.fields.extend_from_within(line.fields.clone());
            self.fields
                .resize(start + width.max(line.fields.len()), end);
            line.fields = start..self.fields.len();
        }
    }

    fn find_columns(&self) -> Option<Columns> {
        let Layout { cut, width, side } = self.layout;
        let rows = self
            .lines
            .iter()
            .filter(|line| line.role == Role::Row)
            .take(side);
        let rows: Vec<&[Token]> = rows
            .map(|line| self.fields(line))
            .filter(|row| row.len() == width)
            .collect();
        // One or two rows agree in many columns by chance.
        if rows.len() < super::FEWEST_ROWS {
            return None;
        }
        let columns = Columns::find(&rows, side)?;
        // Blank columns are the board's own, unless it is 9 × 9 or they are the margins of a sheet.
        let is_small_sheet =
            matches!(cut, Cut::Delimited(_)) && USUAL_SIDES.contains(&side) && width != 9;
        if columns.leaves_out_blanks && side != 9 && !is_small_sheet {
            return None;
        }
        let is_sheet = matches!(cut, Cut::Delimited(_)) && side >= 9;
        (is_sheet || columns.are_parted(rows[0])).then_some(columns)
    }

    /// Counts the slips of a line, now that the board's columns are known.
    fn judge(&mut self, nth: usize, options: &ReadOptions) {
        let Layout { width, side, .. } = self.layout;
        let row = self.fields(&self.lines[nth]);
        let mut slips = 0;
        if !(self.columns.needed..=width).contains(&row.len()) {
            slips += row.len().abs_diff(width);
        }
        for board in &self.columns.boards {
            let cells = board.iter().filter_map(|&column| row.get(column));
            slips += cells
                .filter(|cell| !options.is_cell(cell.text, side))
                .count();
        }
        let cells = side * self.columns.boards.len();
        let line = &mut self.lines[nth];
        line.damage = GARBLED_ROW.min(ROW * slips.min(cells) as u32 / cells as u32);
        let is_sure = slips * CELLS_PER_SLIP <= cells;
        match line.role {
            Role::Row if !is_sure => line.role = Role::Garbled,
            Role::Garbled if is_sure => line.role = Role::Row,
            _ => {}
        }
    }

    /// A line of one mark is an empty row only if the other rows use that mark as their blank.
    /// Otherwise it is a border, and counts as a gap.
    fn drop_borders(&mut self) {
        let mut nth = 0;
        while nth < self.lines.len() {
            if self.lines[nth].role != Role::Empty || self.is_blank_of_rows(&self.lines[nth]) {
                nth += 1;
                continue;
            }
            let gap = self.lines.remove(nth).gap + 1;
            match self.lines.get_mut(nth) {
                Some(next) => next.gap += gap,
                None => self.last_gap = self.last_gap.map(|last| last + gap),
            }
        }
    }

    /// Rows that make just one board between two gaps are that board, whatever stands above them.
    fn end_before_whole_board(&mut self) {
        let side = self.layout.side;
        let Some(first_row) = self.lines.iter().position(|line| line.role == Role::Row) else {
            return;
        };
        for start in first_row + 1..self.lines.len() {
            let (gap, Some(rows)) = (
                self.lines[start].gap,
                self.lines.get(start + 1..start + side),
            ) else {
                return;
            };
            let gap_after = self
                .lines
                .get(start + side)
                .map_or(self.last_gap, |line| Some(line.gap));
            let widest = rows.iter().map(|line| line.gap).max();
            if Some(gap) > widest && gap_after > widest {
                self.lines.truncate(start);
                self.last_gap = Some(END_GAP);
                return;
            }
        }
    }

    fn is_blank_of_rows(&self, empty: &TableLine) -> bool {
        let mark = spelling::plain(self.fields(empty)[0].text);
        let rows = self.lines.iter().filter(|line| line.role == Role::Row);
        let mut cells = rows.flat_map(|row| self.fields(row)).peekable();
        cells.peek().is_none() || cells.any(|cell| spelling::plain(cell.text) == mark)
    }
}

/// One row may start with a speck that looks like `#`. Two such lines together are comments.
pub(super) fn has_comment_beside(window: &[Line], position: usize) -> bool {
    let neighbours = [position.wrapping_sub(1), position + 1];
    let mut lines = neighbours.iter().filter_map(|&other| window.get(other));
    lines.any(|line| prose::is_comment(line.text().as_bytes()))
}

/// What a line with these fields may be. `None` if it is no part of the table.
fn role_of(
    kind: LineKind,
    fields: &[Token],
    layout: Layout,
    options: &ReadOptions,
) -> Option<Role> {
    let Layout { cut, width, side } = layout;
    let is_near_width = fields.len().abs_diff(width) * CELLS_PER_SLIP <= width;
    if kind != LineKind::Comment && is_heading(fields, side) {
        return Some(Role::Heading);
    }
    match kind {
        LineKind::Symbols if is_near_width || cut.has_empty_fields() => Some(Role::Row),
        LineKind::Symbols => Some(Role::Garbled),
        LineKind::Number if is_near_width || matches!(cut, Cut::Fixed(_)) => Some(Role::Row),
        LineKind::Number => Some(Role::Number),
        LineKind::Uniform => {
            let is_empty_row =
                fields.len() == width && fields.iter().all(|field| spelling::is_blank(field.text));
            is_empty_row.then_some(Role::Empty)
        }
        // A line with a word in it is a row only if it has nearly all of a row's cells.
        LineKind::Text | LineKind::Comment => {
            let cells = fields
                .iter()
                .filter(|field| options.is_cell(field.text, side));
            let (count, filled) = (
                cells.clone().count(),
                cells.filter(|cell| !cell.text.is_empty()),
            );
            let is_row = is_near_width && count + 1 >= side && filled.count() > 0;
            match kind {
                LineKind::Text if is_row && !is_title_of_sheet(fields) => Some(Role::Row),
                // A scanner may have seen the first cell of a row as `#`.
                LineKind::Comment if is_row && fields.len() == side => Some(Role::Garbled),
                _ => None,
            }
        }
        LineKind::Gap => None,
    }
}

/// Whether a row of a sheet starts with words, as `Puzzle,12,,` does, and not with a row's label.
fn is_title_of_sheet(fields: &[Token]) -> bool {
    let mut filled = fields.iter().filter(|field| !field.text.is_empty());
    let first = filled.next().map_or("", |field| field.text);
    prose::is_word(first) && !spelling::is_blank(first) && filled.count() < 2
}

/// Whether the fields are the labels of a board's columns, perhaps after one for the corner.
fn is_heading(fields: &[Token], side: usize) -> bool {
    let labels = fields
        .iter()
        .rev()
        .filter(|field| !field.text.trim().is_empty());
    let mut later = None;
    let mut count = 0;
    for label in labels.take(side) {
        match (prose::ordinal(label.text), later) {
            (Some(number), None) => later = Some(number),
            (Some(number), Some(next)) if prose::follows(number, next) => later = Some(number),
            _ => return false,
        }
        count += 1;
    }
    count == side && later <= Some(1)
}
