//! The first rows of a table, weighed as one board or as several side by side.

use garns_base::Error;
use garns_rules::Geometry;
use itertools::Itertools;

use super::columns::Columns;
use super::cut::Cut;
use super::table::{Role, RowFormat, Table, TableRow};
use crate::draft::Draft;
use crate::read::build::{Context, USUAL_SIDES, Written};
use crate::read::evidence::{self, Weight};
use crate::read::kind::is_bar;
use crate::read::line::Line;
use crate::read::maps::Map;
use crate::read::proposal::{self, Proposal};
use crate::read::setting::{BoardStyle, Setting};
use crate::say;

/// A board is not recognised from fewer rows than this, unless it continues a series of grids.
const FEWEST_ROWS: usize = 3;
/// The extra evidence of rows that make a whole board with a clear end.
const SETTLED: f32 = 12.0;
/// Nine rows with this much evidence are a board, whatever slips they have.
const SURE: f32 = 30.0;
/// The cost of each further board side by side, which keeps a wide grid from being read as several.
const BOARD_BESIDE: f32 = 4.0;
/// The cost of taking `1 2 3 4` as a row, and not as the labels of the columns.
const LABELS_AS_ROW: f32 = 6.0;
/// The cost of starting with a line that may be a title or a page number.
const TITLE_AS_ROW: f32 = 6.0;
/// The cost of ending a board where no gap does.
const NO_BOUNDARY: f32 = 6.0;
/// The cost of a gap inside a board, other than between its bands.
const STRAY_GAP: f32 = 4.0;
/// The cost of leaving some columns out, as labels, margins or the marks of comments.
const MARGINS: f32 = 2.0;
/// The cost of spaces as blanks, since any short lines of digits can be padded to fit that.
const SPACES_AS_BLANKS: f32 = 6.0;

pub(super) struct TableReading<'t, 'a> {
    pub format: RowFormat,
    pub table: &'t Table<'a>,
    pub columns: &'t Columns,
    /// How many of the table's rows it takes.
    pub count: usize,
}

impl<'a> TableReading<'_, 'a> {
    /// The proposal, if there is more evidence for this reading than against it.
    pub fn propose(&self, window: &'a [Line], setting: &Setting) -> Option<Proposal> {
        let (side, rows) = (self.format.side, self.rows());
        if !self.has_likely_length(setting) {
            return None;
        }
        let boards = self.cells(rows);
        let weights = self.weigh(&boards, setting);
        let is_whole = weights.iter().all(|weight| weight.is_whole);
        let is_flawless = weights.iter().all(|weight| weight.is_flawless());
        let total: f32 = weights.iter().map(|weight| weight.evidence).sum();
        let cost = self.cost();
        if total <= cost || !is_whole && !self.may_be_damaged(&weights) {
            return None;
        }

        // An empty spreadsheet row after the board separates it from the next. If the first row is
        // empty too, the board could equally start one row lower.
        let next = self.table.rows.get(self.count);
        let has_separator = next.is_some_and(|next| next.gap == 0 && next.is_unwritten());
        let may_be_lower = has_separator && rows[0].role == Role::Empty;
        let lines = &window[..=rows[self.count - 1].position];
        let mut boards =
            Vec::from_iter(boards.iter().map(|cells| self.draft(cells, lines, setting)));
        if weights[0].is_overlap {
            boards = vec![Err(setting.options.unknown_layout(lines[0].trimmed().span))];
        } else if self.columns.is_ambiguous
            || may_be_lower && is_flawless && self.is_flawless_lower(setting)
        {
            let cause = say::margin_or_empty_cells();
            boards = vec![Err(Error::input(lines[0].trimmed().span, cause))];
        }

        let is_square = self.sure_rows() == side && self.count == side;
        let starts_with_cell = rows[0]
            .fields
            .first()
            .is_some_and(|field| !field.text.is_empty());
        let is_tidy = setting.is_data && !self.has_margins() && starts_with_cell;
        let is_sure = match side {
            9 => is_whole || is_square && total >= SURE,
            _ => is_whole && is_square && is_tidy,
        };
        let is_settled = self.stray_gaps() == 0
            && (is_flawless && self.has_boundary() && USUAL_SIDES.contains(&side)
                || is_sure && self.has_clear_end() && !may_be_lower);

        let mut evidence = weights.iter().map(|weight| weight.fit).sum::<f32>() - cost;
        for (nth, row) in rows.iter().enumerate() {
            evidence += match row.role {
                Role::Doubtful if nth == 0 => -TITLE_AS_ROW,
                Role::Empty if !is_whole && row.is_unwritten() => 0.0,
                Role::Labels => -LABELS_AS_ROW,
                _ => proposal::ROW,
            };
        }
        Some(Proposal {
            lines: lines.len() + usize::from(has_separator),
            evidence: evidence + if is_settled { SETTLED } else { 0.0 },
            is_settled,
            style: BoardStyle::Grid,
            boards,
        })
    }

    fn rows(&self) -> &[TableRow<'a>] {
        &self.table.rows[..self.count]
    }

    /// How many of the rows are surely rows, and not labels or titles.
    fn sure_rows(&self) -> usize {
        let is_sure = |row: &&TableRow| matches!(row.role, Role::Row | Role::Empty);
        self.rows().iter().filter(is_sure).count()
    }

    /// The gap above each row but the first.
    fn gaps(&self) -> impl Iterator<Item = u32> + Clone {
        self.rows()[1..].iter().map(|row| row.gap)
    }

    /// The positions of the rows whose gap is wider than the narrowest.
    fn rows_after_gaps(&self) -> impl Iterator<Item = usize> {
        let narrowest = self.gaps().min().unwrap_or(0);
        self.gaps()
            .positions(move |gap| gap > narrowest)
            .map(|above| above + 1)
    }

    /// Whether the gap after the last row is wider than some gap between the rows.
    fn has_boundary(&self) -> bool {
        self.table.gap_after(self.count) > self.gaps().min().unwrap_or(0)
    }

    /// Whether the gap after the last row is wider than every gap between the rows.
    fn has_clear_end(&self) -> bool {
        self.table.gap_after(self.count) > self.gaps().max().unwrap_or(0)
    }

    fn has_margins(&self) -> bool {
        self.format.width > self.format.side * self.columns.boards.len()
    }

    /// Whether a board could end after this many rows, whatever its cells are.
    fn has_likely_length(&self, setting: &Setting) -> bool {
        let side = self.format.side;
        let is_in_series = setting.series == Some((BoardStyle::Grid, side));
        let fewest = if is_in_series { 1 } else { FEWEST_ROWS };
        // The last row may have been cut short.
        let is_cut =
            self.count >= FEWEST_ROWS && self.rows()[self.count - 1].role == Role::Doubtful;
        let has_rows = self.count >= side || self.sure_rows() + usize::from(is_cut) >= fewest;
        // Grids side by side end with a gap. Otherwise they are the top of some larger layout.
        let next = self.table.rows.get(self.count);
        let goes_on = next.is_some_and(|next| next.gap == 0 && !next.is_unwritten());
        let ends = match self.columns.boards.len() {
            1 => self.has_boundary() || self.count.abs_diff(side) <= 1,
            _ => !goes_on && self.count.abs_diff(side) <= 1,
        };
        has_rows && ends
    }

    /// Whether this reading may be accepted although its boards are damaged. It may not if it is
    /// doubtful already: if it is inside comments, its margins are ambiguous, it is a small board
    /// cut out of a wider table, or every one of several boards is damaged.
    fn may_be_damaged(&self, weights: &[Weight]) -> bool {
        let are_all_damaged = weights.len() > 1
            && self.count == self.format.side
            && !weights.iter().any(|weight| weight.is_whole);
        let is_small_part = self.format.side < 9 && self.has_margins();
        !(self.format.in_comments || self.columns.is_ambiguous || is_small_part || are_all_damaged)
    }

    /// The cost of all that is unusual in how the rows stand on the page.
    fn cost(&self) -> f32 {
        let oddities = [
            (!self.has_boundary(), NO_BOUNDARY),
            (self.has_margins() || self.format.in_comments, MARGINS),
            (
                matches!(self.format.cut, Cut::Fixed { .. }),
                SPACES_AS_BLANKS,
            ),
        ];
        let costs = oddities
            .iter()
            .map(|&(is_so, cost)| if is_so { cost } else { 0.0 });
        let beside = self.columns.boards.len() - 1;
        costs.sum::<f32>() + BOARD_BESIDE * beside as f32 + STRAY_GAP * self.stray_gaps() as f32
    }

    /// The cells that each board has in `rows`, from left to right.
    fn cells(&self, rows: &[TableRow<'a>]) -> Vec<Written<'a>> {
        let whole = rows
            .iter()
            .find(|row| row.fields.len() == self.format.width);
        let mut boards = vec![Vec::new(); self.columns.boards.len()];
        for row in rows {
            match whole.and_then(|whole| self.columns.sole_board(&row.fields, &whole.fields)) {
                Some(board) => boards[board].push(row.fields.clone()),
                None => boards
                    .iter_mut()
                    .enumerate()
                    .for_each(|(nth, board)| board.push(self.columns.cells(nth, &row.fields))),
            }
        }
        boards.into_iter().map(Written::Rows).collect()
    }

    fn weigh(&self, boards: &[Written], setting: &Setting) -> Vec<Weight> {
        let weigh = |cells| evidence::weigh(cells, self.format.side, BoardStyle::Grid, setting);
        boards.iter().map(weigh).collect()
    }

    /// Whether the boards would be flawless too if they started a row lower.
    fn is_flawless_lower(&self, setting: &Setting) -> bool {
        let weights = self.weigh(&self.cells(&self.table.rows[1..=self.count]), setting);
        self.table.gap_after(self.count + 1) > 0
            && weights.iter().all(|weight| weight.is_flawless())
    }

    /// Counts the gaps that a board should not have: those that are not between two bands, or else
    /// those that are wider than the gap after the board. If a row is missing or surplus, the bands
    /// cannot be located, so the gaps between bands may be anywhere.
    fn stray_gaps(&self) -> usize {
        let side = self.format.side;
        let (wide, tall) = Geometry::usual_box(side as u16).unwrap_or((side as u16, side as u16));
        let (wide, tall) = (usize::from(wide), usize::from(tall));
        let off_bands = if self.count == side {
            self.rows_after_gaps()
                .filter(|row| row % wide != 0 && row % tall != 0)
                .count()
        } else {
            self.rows_after_gaps()
                .count()
                .saturating_sub((self.count - 1) / wide)
        };
        let last = self.table.gap_after(self.count);
        off_bands.max(
            self.gaps()
                .filter(|&gap| self.has_boundary() && gap > last)
                .count(),
        )
    }

    fn draft(&self, cells: &Written, lines: &[Line], setting: &Setting) -> Result<Draft, Error> {
        let side = self.format.side;
        let start = cells.start().unwrap_or(lines[0].trimmed().span);
        let draft = match Map::of(cells, side, setting) {
            Some(map) => map.jigsaw_draft(setting),
            None => {
                let mut context = Context::new(&setting.options, side, start);
                context.drawn_boxes = self.drawn_boxes(cells, &lines[0]);
                context.draft(cells, None)
            }
        };
        Ok(Line::quoted_in(lines, draft?))
    }

    /// The rows and columns of a box, if the frame draws them: by bars between the boxes of the first
    /// row, and by borders between the bands.
    fn drawn_boxes(&self, cells: &Written, first_line: &Line) -> Option<(u16, u16)> {
        let (side, Written::Rows(rows)) = (self.format.side, cells) else {
            return None;
        };
        let bars = first_line
            .text()
            .chars()
            .zip(first_line.column..)
            .filter(|&(c, _)| is_bar(c));
        let bars = bars.map(|(_, column)| column).collect_vec();
        let walls = rows[0].windows(2).positions(|pair| {
            let between = pair[0].span.column()..pair[1].span.column();
            bars.iter().any(|bar| between.contains(bar))
        });
        let borders = self.rows_after_gaps().map(|row| row - 1);
        let (height, width) = match (period(borders, side), period(walls, side)) {
            (Some(height), Some(width)) => (height, width),
            (None, Some(width)) => (side / width, width),
            (Some(height), None) => (height, side / height),
            (None, None) => return None,
        };
        // Lines that part a grid into halves or thirds may be no boxes at all.
        let usual = Geometry::usual_box(side as u16)?;
        let shape = (height as u16, width as u16);
        (shape == usual || shape == (usual.1, usual.0)).then_some(shape)
    }
}

/// The spacing of a frame's dividing lines, if they divide `side` cells into equal groups. Each
/// line is given by the index of the cell before it, so lines 2 and 5 among 9 cells give 3.
fn period(lines: impl Iterator<Item = usize>, side: usize) -> Option<usize> {
    let lines = lines.collect_vec();
    let period = lines.first()? + 1;
    let is_even = lines
        .iter()
        .copied()
        .eq((period - 1..side - 1).step_by(period));
    (period > 1 && side.is_multiple_of(period) && is_even).then_some(period)
}
