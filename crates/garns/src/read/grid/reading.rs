//! The first rows of a table, weighed as one board or as several side by side.

use itertools::Itertools;

use super::columns::Columns;
use super::cut::Cut;
use super::table::{Layout, Role, Row, Table};
use crate::board::Geometry;
use crate::draft::Draft;
use crate::error::Error;
use crate::lang::say;
use crate::read::build::{Context, USUAL_SIDES, Written};
use crate::read::evidence::{self, Weight};
use crate::read::kind::is_bar;
use crate::read::line::Line;
use crate::read::maps::Map;
use crate::read::proposal::{self, Proposal};
use crate::read::setting::{Form, Setting};

/// Fewer rows than this are too little to tell a board by.
const FEWEST_ROWS: usize = 3;
/// The evidence of rows that make just one board between two gaps.
const SETTLED: f32 = 12.0;
/// Nine rows with this much evidence are a board, whatever slips they have.
const SURE: f32 = 30.0;
/// The cost of each board beside the first, which keeps a wide grid from being read as several.
const BOARD_BESIDE: f32 = 4.0;
/// The cost of taking `1 2 3 4` as a row, and not as the labels of the columns.
const LABELS_AS_ROW: f32 = 6.0;
/// The cost of ending a board where no gap does.
const NO_BOUNDARY: f32 = 6.0;
/// The cost of a gap inside a board, other than between its bands.
const STRAY_GAP: f32 = 4.0;
/// The cost of spaces as blanks, since any short lines of digits can be padded to fit that.
const SPACES_AS_BLANKS: f32 = 6.0;

pub(super) struct Reading<'t, 'a> {
    pub layout: Layout,
    pub table: &'t Table<'a>,
    pub columns: &'t Columns,
    /// How many of the table's rows it takes.
    pub count: usize,
}

impl<'a> Reading<'_, 'a> {
    /// The proposal, if there is more evidence for this reading than against it.
    pub fn propose(&self, window: &'a [Line], setting: &Setting) -> Option<Proposal> {
        let Layout {
            side,
            cut,
            in_comments,
            ..
        } = self.layout;
        let rows = &self.table.rows[..self.count];
        let gaps = rows[1..].iter().map(|row| row.gap);
        let narrowest = gaps.clone().min().unwrap_or(0);
        let gap_after = self.table.gap_after(self.count);
        let has_boundary = gap_after > narrowest;
        // One or two rows are too little to tell a board by, unless others like it stand above.
        let fewest_rows = if setting.series == Some((Form::Grid, side)) {
            1
        } else {
            FEWEST_ROWS
        };
        let sure_rows = rows
            .iter()
            .filter(|row| matches!(row.role, Role::Row | Role::Empty))
            .count();
        if !has_boundary && self.count.abs_diff(side) > 1
            || self.count < side && sure_rows < fewest_rows
        {
            return None;
        }
        // Grids side by side end with a gap. Otherwise they are the top of some larger layout.
        let next = self.table.rows.get(self.count);
        let goes_on = next.is_some_and(|next| next.gap == 0 && next.role != Role::Empty);
        if self.columns.boards.len() > 1 && goes_on {
            return None;
        }
        let boards = self.cells(rows);
        let weights = self.weigh(&boards, setting);
        let is_whole = weights.iter().all(|weight| weight.is_whole);
        let is_flawless = weights.iter().all(|weight| weight.is_flawless());
        let wider_than_last = gaps.clone().filter(|&gap| has_boundary && gap > gap_after);
        let stray_gaps = self
            .count_stray_gaps(rows, narrowest)
            .max(wider_than_last.count());
        let mut cost = STRAY_GAP * stray_gaps as f32;
        if !has_boundary {
            cost += NO_BOUNDARY;
        }
        if matches!(cut, Cut::Fixed { .. }) {
            cost += SPACES_AS_BLANKS;
        }
        // Comments hold all sorts of things, and so do a few columns of a wider table. Only a whole grid
        // counts there.
        let must_be_whole = in_comments || side < 9 && self.layout.width > side * boards.len();
        let total: f32 = weights.iter().map(|weight| weight.evidence).sum();
        if total <= cost || (must_be_whole || self.columns.is_ambiguous) && !is_whole {
            return None;
        }

        let lines = &window[..=rows[self.count - 1].position];
        let has_separator = next.is_some_and(|next| next.role == Role::Empty && next.gap == 0);
        // With an empty row above and below, either of them could be the board's.
        let may_be_lower = has_separator && rows[0].role == Role::Empty;
        let is_ambiguous = self.columns.is_ambiguous
            || may_be_lower && is_flawless && self.is_flawless_lower(setting);
        let boards = if is_ambiguous {
            vec![Err(Error::input(
                lines[0].trimmed().span,
                say::margin_or_empty_cells(),
            ))]
        } else {
            boards
                .iter()
                .map(|cells| self.draft(cells, lines, setting))
                .collect()
        };
        let has_clear_end = gaps.clone().all(|gap| gap < gap_after) && !may_be_lower;
        let is_classic = side == 9 && self.count == side && sure_rows == side && total >= SURE;
        let has_margins = self.layout.width > side || rows[0].fields[0].text.is_empty();
        let is_square =
            is_whole && (side == 9 || setting.is_data && !has_margins && sure_rows == side);
        let is_certain = is_flawless && has_boundary && USUAL_SIDES.contains(&side);
        let is_settled =
            stray_gaps == 0 && (is_certain || has_clear_end && (is_classic || is_square));

        let mut evidence = weights.iter().map(|weight| weight.fit).sum::<f32>() - cost;
        evidence -= BOARD_BESIDE * (weights.len() - 1) as f32;
        for row in rows {
            evidence += match row.role {
                Role::Empty if !is_whole => 0.0,
                Role::Labels => -LABELS_AS_ROW,
                _ => proposal::ROW,
            };
        }
        Some(Proposal {
            lines: lines.len() + usize::from(has_separator),
            evidence: evidence + if is_settled { SETTLED } else { 0.0 },
            is_settled,
            form: Form::Grid,
            boards,
        })
    }

    /// The cells that each board has in `rows`, from left to right.
    fn cells(&self, rows: &[Row<'a>]) -> Vec<Written<'a>> {
        let of_board = |board| {
            rows.iter()
                .map(|row| self.columns.cells(board, &row.fields))
                .collect()
        };
        (0..self.columns.boards.len())
            .map(of_board)
            .map(Written::Rows)
            .collect()
    }

    fn weigh(&self, boards: &[Written], setting: &Setting) -> Vec<Weight> {
        let weigh = |cells| evidence::weigh(cells, self.layout.side, Form::Grid, setting);
        boards.iter().map(weigh).collect()
    }

    /// Whether the boards would be flawless too if they started a row lower.
    fn is_flawless_lower(&self, setting: &Setting) -> bool {
        let weights = self.weigh(&self.cells(&self.table.rows[1..=self.count]), setting);
        self.table.gap_after(self.count + 1) > 0
            && weights.iter().all(|weight| weight.is_flawless())
    }

    /// How many gaps are wider than the narrowest, and are not between two bands. Where a row is lost
    /// or surplus, one such gap is allowed for each band.
    fn count_stray_gaps(&self, rows: &[Row], narrowest: u32) -> usize {
        let side = self.layout.side;
        let (wide, tall) = Geometry::usual_box(side as u16)
            .map_or((side, side), |(rows, cols)| (rows.into(), cols.into()));
        let gaps = (1..rows.len()).filter(|&nth| rows[nth].gap > narrowest);
        if rows.len() != side {
            return gaps
                .count()
                .saturating_sub(rows.len().saturating_sub(1) / wide);
        }
        gaps.filter(|nth| nth % wide != 0 && nth % tall != 0)
            .count()
    }

    fn draft(&self, cells: &Written, lines: &[Line], setting: &Setting) -> Result<Draft, Error> {
        let side = self.layout.side;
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
        let (side, Written::Rows(rows)) = (self.layout.side, cells) else {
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
        let table = &self.table.rows[..self.count];
        let narrowest = table[1..].iter().map(|row| row.gap).min()?;
        let borders = table[1..].iter().positions(|row| row.gap > narrowest);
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

/// How many cells stand between two lines, if the lines part `side` cells evenly. Each line is given
/// by the position of the cell before it.
fn period(lines: impl Iterator<Item = usize>, side: usize) -> Option<usize> {
    let lines = lines.collect_vec();
    let period = lines.first()? + 1;
    let is_even = lines
        .iter()
        .copied()
        .eq((period - 1..side - 1).step_by(period));
    (period > 1 && side.is_multiple_of(period) && is_even).then_some(period)
}
