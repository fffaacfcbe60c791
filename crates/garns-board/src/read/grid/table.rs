//! The next lines, cut into fields in one way.

use super::columns::Columns;
use super::cut::Cut;
use crate::read::build::USUAL_SIDES;
use crate::read::kind::{self, LineKind};
use crate::read::line::{Line, Token};
use crate::read::options::ReadOptions;
use crate::read::{leftover, spelling};

/// The size given to the gap after a table that ends at a title, another format or the end of
/// input.
const END_GAP: u32 = u32::MAX / 2;
/// A line with this many times the fields of a row is not a row. The factor is above 2 because two
/// rows may have run together.
const TOO_LONG: usize = 3;
/// Fewer rows than this agree in many columns by chance, so they cannot show which are margins.
const ROWS_FOR_MARGINS: usize = 3;

/// One way to read lines as the rows of a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct RowFormat {
    pub cut: Cut,
    /// The fields of a row, with its labels and margins.
    pub width: usize,
    pub side: usize,
    /// Whether the rows stand in comments, or in a frame of `#`.
    pub in_comments: bool,
}

/// A line that may be a row.
#[derive(Clone)]
pub struct TableRow<'a> {
    /// Its position in the window.
    pub position: usize,
    /// The number of blank lines and borders above the row.
    pub gap: u32,
    pub role: Role,
    /// A garbled row may have none.
    pub fields: Vec<Token<'a>>,
}

impl TableRow<'_> {
    /// Whether it is an empty row of a sheet, and not a row of written blanks such as dots.
    pub fn is_unwritten(&self) -> bool {
        self.role == Role::Empty && self.fields[0].text.trim().is_empty()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    /// It has about the fields of a row.
    Row,
    /// An empty row, or the space between bands or boards.
    Empty,
    /// `1 2 3 4` or `A B C D`, which is a row or the labels of the columns.
    Labels,
    /// A garbled row, a short title or a page number.
    Doubtful,
}

#[derive(Clone)]
pub(super) struct Table<'a> {
    pub rows: Vec<TableRow<'a>>,
    /// The gap after the last row.
    last_gap: u32,
}

/// The part of a line that may be a row.
pub(super) fn row_text(line: &Line, in_comments: bool) -> &str {
    if in_comments {
        let text = line.text().trim_start().trim_start_matches(['#', '/']);
        text.trim_end().trim_end_matches('#')
    } else {
        line.text()
    }
}

impl<'a> Table<'a> {
    /// Cuts the lines of `window` into fields, as far as one board could reach.
    pub fn cut(window: &'a [Line], format: RowFormat, options: &ReadOptions) -> Self {
        let mut table = Table {
            rows: Vec::with_capacity(2 * format.side),
            last_gap: END_GAP,
        };
        let mut gap = 0;
        for (position, line) in window.iter().enumerate() {
            let text = row_text(line, format.in_comments);
            let kind = match line.kind() {
                LineKind::Comment if format.in_comments => LineKind::of(text),
                _ if format.in_comments || line.runs_on => break,
                LineKind::Comment if has_comment_beside(window, position) => LineKind::Gap,
                kind => kind,
            };
            if kind == LineKind::Gap {
                gap += 1;
                continue;
            }
            if table.has_enough_rows(format.side, gap) {
                table.last_gap = gap;
                break;
            }
            let fields = format.cut.apply(line, text);
            match role_of(text, kind, &fields, format, options) {
                Some(role) => {
                    table.rows.push(TableRow {
                        position,
                        gap,
                        role,
                        fields,
                    });
                    gap = 0;
                }
                None if matches!(kind, LineKind::Comment | LineKind::Uniform) => gap += 1,
                None => break,
            }
        }
        table.restore_trailing_blanks(window, format);
        // A line of one mark is a border, unless the other rows use that mark as their blank.
        let borders: Vec<usize> = table
            .rows
            .iter()
            .filter(|row| table.is_border(row))
            .map(|row| row.position)
            .collect();
        table.without(|row| borders.contains(&row.position))
    }

    /// Whether the first board must have ended, before a row that has this gap above it.
    fn has_enough_rows(&self, side: usize, gap: u32) -> bool {
        let rows = self.rows.iter().filter(|row| row.role != Role::Empty);
        let is_widest = self.rows.iter().skip(1).all(|row| row.gap < gap);
        self.rows.len() >= 3 * side || rows.count() >= if is_widest { side } else { 2 * side }
    }

    /// Text editors strip trailing spaces and tabs, which are blanks in some grids. If the table
    /// has such blanks and no line ends in one, this pads the short rows with blanks.
    fn restore_trailing_blanks(&mut self, window: &'a [Line], format: RowFormat) {
        if !matches!(format.cut, Cut::Fixed { .. } | Cut::Delimited('\t')) {
            return;
        }
        let mut texts = self.rows.iter().map(|row| window[row.position].text());
        let has_blanks = texts
            .clone()
            .any(|text| text.contains("  ") || text.contains("\t\t"));
        if !has_blanks || texts.any(|text| text.ends_with([' ', '\t', '|', '│'])) {
            return;
        }
        for row in &mut self.rows {
            let line = &window[row.position];
            if row.fields.len() < format.width {
                row.fields
                    .resize(format.width, line.token(&line.text()[line.text().len()..]));
                row.role = Role::Row;
            }
        }
    }

    fn is_border(&self, row: &TableRow) -> bool {
        if row.role != Role::Empty {
            return false;
        }
        let mark = spelling::normalized(row.fields[0].text);
        let others = self.rows.iter().filter(|other| other.role == Role::Row);
        let mut cells = others.flat_map(|other| &other.fields).peekable();
        cells.peek().is_some() && !cells.any(|cell| spelling::normalized(cell.text) == mark)
    }

    /// The same table, in which the rows that `is_gap` picks count as gaps.
    pub fn without(mut self, is_gap: impl Fn(&TableRow<'a>) -> bool) -> Self {
        let mut gap = 0;
        self.rows.retain_mut(|row| {
            let is_kept = !is_gap(row);
            row.gap += gap;
            gap = if is_kept { 0 } else { row.gap + 1 };
            is_kept
        });
        self.last_gap += gap;
        self
    }

    /// The gap after this many rows. It counts as wider if the next line need not be a row.
    pub fn gap_after(&self, count: usize) -> u32 {
        match self.rows.get(count) {
            Some(next) if next.role == Role::Empty => next.gap + u32::from(next.is_unwritten()),
            Some(next) => next.gap + u32::from(next.role != Role::Row),
            None => self.last_gap,
        }
    }

    /// The columns of each board. Fails if the table is wider than a board, and neither labels,
    /// margins nor other boards explain that.
    pub fn columns(&self, format: RowFormat) -> Option<Columns> {
        let RowFormat {
            cut, width, side, ..
        } = format;
        if width == side {
            return Some(Columns::all(side));
        }
        let rows = self
            .rows
            .iter()
            .filter(|row| row.role == Role::Row)
            .take(side);
        let rows: Vec<&[Token]> = rows
            .map(|row| &row.fields[..])
            .filter(|row| row.len() == width)
            .collect();
        if rows.len() < ROWS_FOR_MARGINS {
            return None;
        }
        let columns = Columns::find(&rows, side)?;
        let is_sheet = matches!(cut, Cut::Delimited(_));
        // Blank columns are the board's own, unless it is 9 × 9 or they are the margins of a sheet.
        let is_small_sheet = is_sheet && USUAL_SIDES.contains(&side) && width != 9;
        if columns.leaves_out_blanks && side != 9 && !is_small_sheet {
            return None;
        }
        (is_sheet && side >= 9 || columns.are_parted(rows[0])).then_some(columns)
    }
}

/// Whether the line above or below `position` is a comment. A single line that starts with `#` may
/// be a row with an OCR speck, but two together are comments.
pub(super) fn has_comment_beside(window: &[Line], position: usize) -> bool {
    let neighbours = [position.wrapping_sub(1), position + 1];
    let mut lines = neighbours.iter().filter_map(|&other| window.get(other));
    lines.any(|line| line.kind() == LineKind::Comment)
}

/// What a line with these fields may be. `None` if it is no part of the table.
fn role_of(
    text: &str,
    kind: LineKind,
    fields: &[Token],
    format: RowFormat,
    options: &ReadOptions,
) -> Option<Role> {
    let RowFormat { width, side, .. } = format;
    if fields.len() >= TOO_LONG * width || leftover::is_sum_then_cells(text) {
        return None;
    }
    let is_near_width = fields.len().abs_diff(width) * 4 <= width;
    match kind {
        LineKind::Symbols if kind::counts_up(text) && kind::parts(text).count() * 2 > side => {
            Some(Role::Labels)
        }
        LineKind::Symbols | LineKind::Number if is_near_width => Some(Role::Row),
        LineKind::Symbols | LineKind::Number => Some(Role::Doubtful),
        LineKind::Uniform => {
            let is_empty_row =
                fields.len() == width && fields.iter().all(|field| spelling::is_blank(field.text));
            is_empty_row.then_some(Role::Empty)
        }
        // A line with a word in it is a row only if it has nearly all of a row's cells. The title of a
        // sheet, such as `Puzzle,12,,,`, has its empty fields but hardly a value.
        LineKind::Text | LineKind::Comment => {
            let cells = fields
                .iter()
                .filter(|field| options.is_cell(field.text, side));
            let values = cells.clone().filter(|cell| !cell.text.is_empty()).count();
            let first = fields.iter().find(|field| !field.text.is_empty())?.text;
            let is_title = kind::is_word(first) && !spelling::is_blank(first) && values < 2;
            let is_row = is_near_width && cells.count() + 1 >= side && values > 0;
            match kind {
                _ if !is_row || is_title || kind::is_date(text.trim()) => None,
                LineKind::Text => Some(Role::Row),
                _ => (fields.len() == side).then_some(Role::Doubtful),
            }
        }
        LineKind::Gap => None,
    }
}
